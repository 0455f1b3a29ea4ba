// Package descent is gradient descent on the mean loss of a linear model. This file is the rule:
//
//	J(w, b) = (1/n) Σ ℓ(y, f) + (λ/2)‖w‖²        f = w·x + b
//
// One step takes a batch B of rows, finds each one's slope g = ∂ℓ/∂f, and goes against their gradient:
//
//	w ← w − η·mean over B of (g·x + λw)        b ← b − η·mean over B of g
//
// The rule runs in fractions while they are short. After that floats.go does the same, quickly.
package descent

import "hyperplane/learn"

// A Step is the working of one update.
type Step struct {
	Scores, Slopes learn.Vector // f and g of each row of the batch
	Gradient       learn.Model
	Rate           learn.Number
	After          learn.Model
}

// Work makes the step that follows s, on some rows.
func (s *State) Work(batch learn.Pick) Step {
	step := Step{Rate: s.RateAt(s.progress.Step + 1)}
	sum := learn.Model{W: s.model.W.Scale(s.Lambda.Mul(learn.Int(len(batch))))} // λw for each row
	for _, i := range batch {
		x, y := s.Data.Point(i), s.Data.Label(i)
		f := s.model.Score(x)
		g := s.Loss.ExactSlope(y, f)
		sum.W = sum.W.Add(x.Scale(g))
		if !s.NoBias {
			sum.B = sum.B.Add(g)
		}
		step.Scores, step.Slopes = append(step.Scores, f), append(step.Slopes, g)
	}
	step.Gradient = sum
	if !s.Sum && len(batch) > 1 {
		step.Gradient = sum.Map(func(n learn.Number) learn.Number { return n.Div(learn.Int(len(batch))) })
	}
	step.After = s.model.Moved(step.Rate.Neg(), step.Gradient)
	return step
}
