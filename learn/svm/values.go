package svm

import (
	"slices"

	"hyperplane/learn/kernel"
)

// A change is how much one point's y·α has moved.
type change struct {
	point int
	push  float64
}

// changes lists what has moved in this round.
func (s *State) changes() []change {
	var changes []change
	for m, point := range s.members {
		if move := s.alpha[point] - s.began[m]; move != 0 {
			changes = append(changes, change{point, s.data.Y[point] * move})
		}
	}
	return changes
}

// caughtUp returns the round's origin with the changes made. A caller that will ask for the same
// changes again, as the screen does after every step, says so.
func (s *State) caughtUp(changes []change, again bool) []float64 {
	origin := slices.Clone(s.origin)
	if !s.config.Kernel.IsLinear() {
		const keepingCost = 30 // of fresh memory for one entry, in multiplications
		// The solver returns to the free points in turn, so one never displaces another:
		// it would be the very row that is needed next.
		free := func(point int) bool { return s.role(s.alpha[point]) == Free }
		s.rows.subtract(origin, changes,
			func(point int, spent float64) bool { return again || free(point) && spent >= keepingCost },
			func(point int) bool { return again || !free(point) })
		return origin
	}
	// The changes are summed apart from w, since they can be far larger than it and cancel.
	move := make([]float64, len(origin))
	for _, c := range changes {
		s.data.AddTo(move, c.push, c.point)
	}
	kernel.AddScaled(origin, 1, move)
	return origin
}

// freshValues computes every v of a small problem from α alone, which sheds the rounding of earlier steps.
func (s *solver) freshValues() []float64 {
	v := slices.Clone(s.data.Y)
	s.seat(s.members)
	for i, alpha := range s.alpha {
		if alpha != 0 {
			kernel.AddScaled(v, -alpha*s.data.Y[i], s.row(i))
		}
	}
	return v
}

// valuesFrom returns every point's v, using the scratch space if it needs any.
func (p *problem) valuesFrom(origin []float64, scratch *[]float64) []float64 {
	if !p.config.Kernel.IsLinear() {
		return origin
	}
	v := resize(*scratch, p.data.Len())
	p.gram.Dots(v, origin)
	for i, y := range p.data.Y[:len(v)] {
		v[i] = y - v[i]
	}
	*scratch = v
	return v
}

// values returns every point's v now.
func (s *State) values() []float64 {
	return s.valuesFrom(s.caughtUp(s.changes(), true), new([]float64))
}
