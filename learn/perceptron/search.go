package perceptron

import (
	"slices"

	"hyperplane/learn"
)

// A search is one look for mistakes, over so many places from a first one, wrapping round.
type search struct {
	pick           learn.Pick
	from, examined int
	manual         bool
}

// find chooses the set M for the next step. It is empty only if there is no mistake.
func (r *run) find() {
	s, n := r.next, r.data.Len()
	s.from = r.cursor
	switch {
	case r.drawn:
		s.pick, s.examined = r.draw(r.lap(s.pick, n))
	case r.byRows:
		s.pick, s.examined = r.lap(s.pick, 1)
		if len(s.pick) > 0 {
			after := r.placeOf(s.pick[0]) + 1
			_, end := r.sliceAround(after - 1)
			s.pick, _ = r.f.findMistakes(s.pick, after, end, n)
			s.examined += end - after
		}
	default:
		s.pick, s.examined = r.lap(s.pick, r.batch)
	}
}

// lap goes round from the cursor, at most once, until it has so many mistakes.
func (r *run) lap(buffer []int, most int) (mistakes []int, examined int) {
	mistakes, stop := r.f.findMistakes(buffer[:0], r.cursor, r.data.Len(), most)
	examined = stop - r.cursor
	if len(mistakes) < most {
		mistakes, stop = r.f.findMistakes(mistakes, 0, r.cursor, most)
		examined += stop
	}
	return mistakes, examined
}

// draw chooses among all the mistakes: a batch of them, or one and the rest of its slice.
func (r *run) draw(mistakes []int, examined int) ([]int, int) {
	if len(mistakes) == 0 {
		return mistakes, examined
	}
	random := learn.Random(r.config.Seed, r.progress.Step)
	if r.byRows {
		first, end := r.sliceAround(mistakes[random.IntN(len(mistakes))])
		return slices.DeleteFunc(mistakes, func(i int) bool { return i < first || i >= end }), examined
	}
	drawn := mistakes[:min(r.batch, len(mistakes))]
	for k := range drawn {
		other := k + random.IntN(len(mistakes)-k)
		mistakes[k], mistakes[other] = mistakes[other], mistakes[k]
	}
	slices.Sort(drawn)
	return drawn, examined
}

// sliceAround returns the fixed slice of rows that holds a place.
func (p *problem) sliceAround(place int) (first, end int) {
	first = place - place%p.batch
	return first, min(first+p.batch, p.data.Len())
}

func (p *problem) firstCursor() int {
	switch {
	case p.config.Algorithm == BGD || p.config.Order == Random:
		return 0
	case p.byRows:
		first, _ := p.sliceAround(p.config.Start)
		return first
	}
	return p.config.Start
}

// cursorAfter returns where the search begins after a step that ended on this point.
func (p *problem) cursorAfter(point int) int {
	place := p.placeOf(point)
	next := place + 1
	if p.byRows {
		_, next = p.sliceAround(place)
	}
	if next == p.data.Len() || p.rewinds {
		return 0
	}
	return next
}

// passedOver returns the first few points that a search found right, and how many there were.
func (p *problem) passedOver(s *search) (first []int, count int) {
	const few = 12
	if s.manual || p.drawn {
		return nil, 0
	}
	wrong := s.pick
	for k := 0; k < s.examined && len(first) < few; k++ {
		if i := p.points.PointAt((s.from + k) % p.data.Len()); len(wrong) > 0 && wrong[0] == i {
			wrong = wrong[1:]
		} else {
			first = append(first, i)
		}
	}
	return first, s.examined - len(s.pick)
}
