package perceptron

import "math/bits"

// hurry makes up to n steps of a plain sweep for as long as nothing can end the run, and so nothing needs judging:
// within one lap, short of the limits, and away from the places and times that the watch for cycles cares about.
// It returns how many it made, and leaves the next mistake found.
func (r *run) hurry(n int) (made int) {
	const most = 1 << 16 // between looks at the context
	f, isLinear := r.f.(*linear)
	size, age := r.data.Len(), r.progress.Step-r.watchedFrom
	if n < 2 || !isLinear || !r.plain || age < mostRemembered {
		return 0
	}
	n = min(n, most, r.config.MaxSteps-r.progress.Step-1, 1<<bits.Len(uint(age))-age-1)
	s := r.next
	for made < n && !r.pastLastEpoch(r.progress.Examined+s.examined+size) {
		cursor := r.placeOf(s.pick[0]) + 1
		if cursor == size || r.watches(cursor) {
			break
		}
		f.update(s.pick)
		r.cursor, r.progress.Examined = cursor, r.progress.Examined+s.examined
		r.progress.Step++
		r.progress.Updates++
		made++
		point := s.pick[0]
		found, stop := f.findMistakes(s.pick[:0], cursor, size, 1)
		if len(found) == 0 { // this step may be the last
			*r.made = search{append(r.made.pick[:0], point), s.from, s.examined, false}
			r.judge()
			break
		}
		s.from, s.examined = cursor, stop-cursor
	}
	return made
}
