package perceptron

import "hyperplane/learn"

// A landmark is a moment of the run to watch out for. Lists of them are shared between states.
type landmark struct {
	step, cursor int
	model        learn.Model
	earlier      *landmark
}

const mostRemembered = 1 << 10

// forget starts the watch afresh, as a step that the algorithm did not choose proves no cycle.
func (r *run) forget() { r.landmarks, r.watchedFrom = nil, r.progress.Step }

// cycleLength returns how many steps ago the run had the same (w, b, cursor), or 0.
// The first steps are all remembered, so that a short run ends on its first repeat.
// After them only each power of two is, which finds any cycle (Brent, 1980).
// On large data exact weights cost a few laps, so that waits until the run has made more.
func (r *run) cycleLength() int {
	const cellsRemembered, lapsFirst = 1 << 19, 16
	now, hasWeights := r.f.(*linear)
	if !hasWeights || r.drawn || r.config.Epochs > 0 {
		return 0
	}
	step := r.progress.Step
	for v := r.landmarks; v != nil; v = v.earlier {
		if v.cursor == r.cursor && now.Equals(v.model) {
			return step - v.step
		}
	}
	switch age := step - r.watchedFrom; {
	case age < mostRemembered && age*r.data.Len()*r.data.Dim() < cellsRemembered:
		r.landmarks = &landmark{step, r.cursor, now.Model(), r.landmarks}
	case age&(age-1) == 0 && r.progress.Examined >= lapsFirst*r.data.Len():
		r.landmarks = &landmark{step, r.cursor, now.Model(), nil}
	}
	return 0
}

// watches reports whether any landmark has the cursor at a place.
func (r *run) watches(cursor int) bool {
	for v := r.landmarks; v != nil; v = v.earlier {
		if v.cursor == cursor {
			return true
		}
	}
	return false
}
