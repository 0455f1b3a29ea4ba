// Package descent gives the grader the expected values and the error causes of gradient descent.
package descent

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
)

// method grades gradient descent on a loss.
type method struct {
	descent.Config
	start learn.Model
}

// NewMethod returns the grading method for run, which must be of this family.
func NewMethod(run *setup.Run) grading.Method { return method{run.Descent(), run.At(0).Model()} }

// GetValues has the step's number too, on which a decaying rate depends.
func (d method) GetValues(s learn.State) grading.FieldValues {
	v := grading.GetModelValues(s, d.Data.Len(), false)
	v[quantity.StepNumber] = learn.Vector{learn.Int(s.Progress().Step)}
	return v
}

func (method) GetTransition(s learn.State) grading.Transition {
	return grading.Transition{Before: s, Next: s.Advance(context.Background(), 1), IsFinished: s.Progress().Ended()}
}

func (d method) ApplyPick(t grading.Transition, pick learn.Pick) grading.SolverStep {
	after := t.Next
	if !grading.AreSetsEqual(t.GetSolverPick(), pick) {
		after = t.Before.(*descent.State).Force(pick)
	}
	return grading.SolverStep{Pick: pick, After: after, Expected: d.GetValues(after)}
}

func (d method) ApplyNoPick(t grading.Transition, _ map[quantity.Field]expression.Values) grading.SolverStep {
	return grading.SolverStep{After: t.Before, Expected: d.GetValues(t.Before)}
}

func (method) ResumeFrom(s learn.State, v grading.FieldValues) learn.State {
	return s.(*descent.State).With(learn.Model{W: v[quantity.W], B: v[quantity.B][0]})
}

// ValidatePick holds a table to the order of the rows, unless that is random.
func (d method) ValidatePick(s learn.State, pick learn.Pick) grading.ErrorCause {
	own := d.GetTransition(s).GetSolverPick()
	isRandom := slices.Contains([]descent.Order{descent.Shuffle, descent.Reshuffle, descent.Random}, d.Order)
	if isRandom && len(pick) == len(own) {
		return grading.ErrorCause{}
	} else if isRandom {
		return grading.NewCause("marking.row-count", "Count", strconv.Itoa(len(own)))
	}
	return grading.NewCause("marking.rows-in-turn", "Own", grading.FormatPoints(own))
}

// ListCandidatePicks tries the mistakes alone, as the perceptron would take them, and then each single row.
func (d method) ListCandidatePicks(s learn.State, _ map[quantity.Field]expression.Values) iter.Seq[learn.Pick] {
	return func(yield func(learn.Pick) bool) {
		if mistakes := s.Assess().Mistakes; len(mistakes) > 0 && !yield(mistakes) {
			return
		}
		for i := range d.Data.Y {
			if !yield(learn.Pick{i}) {
				return
			}
		}
	}
}

func (d method) ListHypotheses(s learn.State, pick learn.Pick) []grading.Hypothesis {
	if pick == nil {
		return nil
	}
	list := []grading.Hypothesis{{ErrorKind: grading.Subtracted, Cause: grading.NewCause("marking.uphill")}}
	switch d.Loss.(type) {
	case descent.Hinge:
		list = append(list, grading.Hypothesis{ErrorKind: grading.CornerFlat, Cause: grading.NewCause("marking.hinge-corner")}, grading.Hypothesis{ErrorKind: grading.MarginIgnored, Cause: grading.NewCause("marking.hinge-margin")},
			grading.Hypothesis{ErrorKind: grading.AlwaysSloped, Cause: grading.NewCause("marking.hinge-flat")})
	case descent.Logistic:
		list = append(list, grading.Hypothesis{ErrorKind: grading.ExponentNegated, Cause: grading.NewCause("marking.exponent-sign")})
	default:
		list = append(list, grading.Hypothesis{ErrorKind: grading.HalfForgotten, Cause: grading.NewCause("marking.half-forgotten")}, grading.Hypothesis{ErrorKind: grading.SignTaken, Cause: grading.NewCause("marking.sign-taken")},
			grading.Hypothesis{ErrorKind: grading.ZeroOneTargets, Cause: grading.NewCause("marking.targets-0-1")})
	}
	return slices.Concat(list, []grading.Hypothesis{
		{ErrorKind: grading.RateForgotten, Cause: grading.NewCause("marking.rate-forgotten", "Rate", d.Rate.Brief())},
		grading.NewCombineHypothesis(!d.Sum, len(pick)),
		{ErrorKind: grading.PenaltyForgotten, Cause: grading.NewCause("marking.penalty-forgotten")},
		{ErrorKind: grading.BPenalized, Cause: grading.NewCause("marking.b-penalised")},
		{ErrorKind: grading.DecayForgotten, Cause: grading.NewCause("marking.decay-forgotten", "Rate", d.RateAt(s.Progress().Step+1).Brief())},
		{ErrorKind: grading.BKept, Cause: grading.NewCause("marking.b-not-updated")},
		{ErrorKind: grading.BiasAdded, Cause: grading.NewCause("marking.bias-added")},
		{ErrorKind: grading.WKept, Cause: grading.NewCause("marking.not-updated")},
	}, grading.ListSignHypotheses(d.Data, pick), []grading.Hypothesis{
		{ErrorKind: grading.StaleGradient, Cause: grading.NewCause("marking.stale-gradient")},
		{ErrorKind: grading.SequentialBiasFirst, Cause: grading.NewCause("marking.not-simultaneous")},
		{ErrorKind: grading.SequentialBiasLast, Cause: grading.NewCause("marking.not-simultaneous")},
		{ErrorKind: grading.BiasTwice, Cause: grading.NewCause("marking.b-twice")},
		{ErrorKind: grading.BiasTwicePenalized, Cause: grading.NewCause("marking.b-twice")},
	})
}

// computeSlope returns g as the student finds it.
func (d method) computeSlope(simulation *grading.Simulation, y, f learn.Number) learn.Number {
	g, margin := d.Loss.ExactSlope(y, f), y.Mul(f)
	switch kind := simulation.ErrorKind; {
	case kind == grading.CornerFlat && margin.Cmp(learn.Int(1)) == 0, kind == grading.MarginIgnored && margin.Sign() > 0:
		g = learn.Number{}
	case kind == grading.AlwaysSloped:
		g = y.Neg()
	case kind == grading.ExponentNegated:
		g = d.Loss.ExactSlope(y, f.Neg())
	case kind == grading.HalfForgotten:
		g = g.Add(g)
	case kind == grading.SignTaken:
		g = learn.Int(cmp.Or(f.Sign(), 1)).Sub(y)
	case kind == grading.ZeroOneTargets && y.Sign() < 0:
		g = f
	case kind == grading.Subtracted:
		g = g.Neg()
	}
	if simulation.Unit > 0 {
		return expression.RoundLongValues(learn.Vector{g}, simulation.Unit)[0]
	}
	return g
}

func (d method) SimulateStep(simulation *grading.Simulation, from grading.FieldValues, pick learn.Pick) {
	kind, t := simulation.ErrorKind, int(from[quantity.StepNumber][0].Float())+min(1, len(pick))
	rate := d.RateAt(t)
	switch kind {
	case grading.RateForgotten:
		rate = learn.Int(1)
	case grading.DecayForgotten:
		rate = d.Rate
	}
	if len(pick) > 1 && d.Sum == (kind == grading.OtherCombine) {
		rate = rate.Div(learn.Int(len(pick)))
	}
	before := roundLongModel(learn.Model{W: from[quantity.W], B: from[quantity.B][0]})
	after := before.Moved(rate.Neg(), d.sumGradients(simulation, before, pick))
	switch kind {
	case grading.StaleGradient:
		after = before.Moved(rate.Neg(), d.sumGradients(simulation, d.start, pick))
	case grading.SequentialBiasFirst, grading.SequentialBiasLast:
		after = d.updateSequentially(simulation, before, rate, pick)
	case grading.BiasTwice:
		after.B = after.B.Add(after.B.Sub(before.B))
	case grading.BiasTwicePenalized: // once as a weight, and once as the bias
		after.B = after.B.Add(after.B.Sub(before.B)).Sub(rate.Mul(learn.Int(len(pick))).Mul(d.Lambda).Mul(before.B))
	}
	if kind == grading.WKept {
		after.W = before.W
	}
	if kind == grading.BKept || d.NoBias != (kind == grading.BiasAdded) {
		after.B = before.B
	}
	simulation.Record(quantity.W, after.W)
	simulation.Record(quantity.B, learn.Vector{after.B})
	simulation.Record(quantity.StepNumber, learn.Vector{learn.Int(t)})
}

func (method) HasSlopes() bool { return true }

// sumGradients returns the sum over pick of the gradients at model, with the error of simulation.
func (d method) sumGradients(simulation *grading.Simulation, model learn.Model, pick learn.Pick) learn.Model {
	sum, penalized := learn.Model{W: make(learn.Vector, len(model.W))}, learn.Model{W: model.W}
	if simulation.ErrorKind == grading.BPenalized {
		penalized = model
	}
	for _, i := range pick {
		y, x := d.Data.Label(i), d.Data.Point(i)
		if simulation.ErrorKind == grading.SignDropped {
			y = simulation.GetLabel(d.Data, i)
		}
		sum = sum.Moved(d.computeSlope(simulation, y, model.Score(x)), learn.Model{W: x, B: learn.Int(1)})
		if simulation.ErrorKind != grading.PenaltyForgotten {
			sum = sum.Moved(d.Lambda, penalized)
		}
	}
	return sum
}

// updateSequentially updates one parameter at a time, each from the gradient at the model so far.
func (d method) updateSequentially(simulation *grading.Simulation, model learn.Model, rate learn.Number, pick learn.Pick) learn.Model {
	const maxFeatures = 30 // each costs a whole gradient
	updateBias := func(kind grading.ErrorKind) {
		if simulation.ErrorKind == kind && !d.NoBias {
			model.B = model.B.Sub(rate.Mul(d.sumGradients(simulation, model, pick).B))
		}
	}
	model.W = slices.Clone(model.W)
	updateBias(grading.SequentialBiasFirst)
	for k := 0; k < len(model.W) && len(model.W) <= maxFeatures; k++ {
		model.W[k] = model.W[k].Sub(rate.Mul(d.sumGradients(simulation, model, pick).W[k]))
	}
	updateBias(grading.SequentialBiasLast)
	return model
}

// roundLongModel returns model in float64 if it has as many digits as a program prints, since fractions would then be slow.
func roundLongModel(model learn.Model) learn.Model {
	const maxBits = 40
	values := append(slices.Clone(model.W), model.B)
	if !slices.ContainsFunc(values, func(n learn.Number) bool { return n.Rat().Denom().BitLen() > maxBits }) {
		return model
	}
	for k, n := range values {
		values[k] = learn.Rounded(n.Float())
	}
	return learn.Model{W: values[:len(model.W)], B: values[len(model.W)]}
}
