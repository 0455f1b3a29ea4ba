package svm

import (
	"math"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/svm/rational"
)

// This file turns the solver's numbers into the user's: no centring, and no rounding noise.

// Model implements learn.State.
func (s *State) Model() learn.Model {
	if exact := s.exact(); exact != nil {
		return exact.Model
	}
	model := learn.Model{B: learn.Rounded(s.asIntercept(s.w)(s.b))}
	if s.closing != nil {
		model.B = s.closing.B
	}
	if s.w != nil {
		model.W = learn.RoundedVector(s.w)
	}
	return model
}

// Support implements learn.State.
func (s *State) Support() []learn.Term {
	terms := []learn.Term{}
	for i, alpha := range s.alpha {
		if exact := s.exact(); exact != nil && alpha > 0 {
			terms = append(terms, learn.Term{Point: i, Alpha: exact.Alpha[i]})
		} else if alpha > 0 {
			terms = append(terms, learn.Term{Point: i, Alpha: learn.Rounded(alpha)})
		}
	}
	return terms
}

// exact returns the optimum in fractions, if the closing step found it.
func (s *State) exact() *rational.Solution {
	if s.closing == nil {
		return nil
	}
	return s.closing.exact
}

// A scorer is the expansion of the state that classified last. The states do not keep their own,
// which would outweigh them.
type scorer struct {
	of *State
	*kernel.Expansion
}

// Classify implements learn.State. A score of 0 gives +1.
func (s *State) Classify(x learn.Vector) (learn.Number, int) {
	score := s.score(x)
	if score.Sign() < 0 {
		return score, -1
	}
	return score, 1
}

func (s *State) score(x learn.Vector) learn.Number {
	if exact := s.exact(); exact != nil {
		return exact.Score(x)
	}
	if s.centre != nil {
		x = x.Add(s.centre.Scale(learn.Int(-1)))
	}
	score, size := s.b, 0.0
	if s.config.Kernel.IsLinear() {
		for f, weight := range s.w {
			term := weight * x[f].Float()
			score, size = score+term, size+math.Abs(term)
		}
	} else {
		latest := s.scorer.Load()
		if latest == nil || latest.of != s {
			latest = &scorer{s, kernel.NewExpansion(s.config.Kernel, s.data, s.Support(), s.b)}
			s.scorer.Store(latest)
		}
		score = latest.Score(x.Floats())
	}
	if s.closing != nil { // its numbers are the model, and owe nothing to earlier rounding
		return learn.Rounded(snap(score, 0, rounding/10*size))
	}
	return learn.Rounded(snap(score, 0, s.noise()+rounding*size))
}

// Last returns the step that made this state: nil unless it was a pair step.
func (s *State) Last() *PairStep {
	if s.last == nil {
		return nil
	}
	p := s.shown(*s.last, s.weights(s.pushes(s.last, -1)...), s.w)
	return &p
}

// Work returns the arithmetic of a step on any pair from this state, even one that cannot move.
func (s *State) Work(i, j int) PairStep {
	run := s.thaw()
	defer run.release()
	p, _, _ := run.manual(i, j)
	return s.shown(*p, s.w, s.weights(s.pushes(p, +1)...))
}

// shown puts a step in the user's coordinates, given w before and after it.
func (s *State) shown(p PairStep, before, after []float64) PairStep {
	noise, old, next := s.noise(), s.asIntercept(before), s.asIntercept(after)
	p.Vi, p.Vj, p.OldB = old(p.Vi), old(p.Vj), old(p.OldB)
	p.B1, p.B2, p.B = next(p.B1), next(p.B2), next(p.B)
	p.Ei, p.Ej = snap(p.Ei, 0, noise), snap(p.Ej, 0, noise)
	p.Fi, p.Fj = snap(p.Ei+s.data.Y[p.I], 0, noise), snap(p.Ej+s.data.Y[p.J], 0, noise)
	if p.Clipped && p.Eta > 0 {
		p.Unclipped = snap(p.Unclipped, 0, min(noise/p.Eta, math.Abs(p.Unclipped-p.NewJ)/2))
	}
	p.Gain = snap(p.Gain, 0, 0) // not −0
	if k := s.config.Kernel; k.IsLinear() {
		xi, xj := s.given.Point(p.I), s.given.Point(p.J)
		p.Kii, p.Kjj, p.Kij = xi.Dot(xi).Float(), xj.Dot(xj).Float(), xi.Dot(xj).Float()
	} else if k.Kind == kernel.Poly { // γ·x·z + coef0 may be nothing but rounding
		p.Kij = snap(p.Kij, 0, math.Pow(rounding, float64(k.Degree))*math.Sqrt(math.Abs(p.Kii))*math.Sqrt(math.Abs(p.Kjj)))
	}
	return p
}

// weights returns w = Σ α·y·x after any further changes, or nil under a kernel.
func (s *State) weights(further ...change) []float64 {
	if !s.config.Kernel.IsLinear() {
		return nil
	}
	w, size := s.caughtUp(append(s.changes(), further...), true), make([]float64, s.data.Dim())
	measure := func(point int, alpha float64) {
		features, x := s.data.Entries(point)
		for at, f := range features {
			size[f] += math.Abs(alpha * x[at])
		}
	}
	for i, alpha := range s.alpha {
		if alpha != 0 {
			measure(i, alpha)
		}
	}
	for _, c := range further {
		measure(c.point, c.push)
	}
	for f := range w {
		// A weight is nothing if its terms cancel and it moves no score.
		w[f] = snap(w[f], 0, min(10*rounding*size[f], s.noise()/s.ranges[f]))
		if size[f] == 0 {
			w[f] = 0
		}
	}
	return w
}

// pushes returns what the step changes: forwards for a direction of +1, backwards for −1.
func (p *problem) pushes(step *PairStep, direction float64) []change {
	return []change{
		{step.I, direction * p.data.Y[step.I] * (step.NewI - step.OldI)},
		{step.J, direction * p.data.Y[step.J] * (step.NewJ - step.OldJ)},
	}
}

// shift returns w·centre, by which centring raised b and every v, and the size of its terms.
func (p *problem) shift(w []float64) (shift, size float64) {
	for f := range min(len(w), len(p.centre)) {
		term := w[f] * p.centre[f].Float()
		shift, size = shift+term, size+math.Abs(term)
	}
	return shift, size
}

// asIntercept returns the function that gives the user's b, or v, for the solver's.
func (s *State) asIntercept(w []float64) func(float64) float64 {
	shift, size := s.shift(w)
	reach := s.noise() + rounding*size
	return func(b float64) float64 { return snap(b-shift, 0, reach) }
}
