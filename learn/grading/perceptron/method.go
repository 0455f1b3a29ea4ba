// Package perceptron gives the grader the expected values and the error causes of the perceptrons.
package perceptron

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/perceptron"
	"hyperplane/learn/setup"

	"gonum.org/v1/gonum/stat/combin"
)

// method grades sgd, bgd, mbgd, dual and pocket.
type method struct {
	*learn.Dataset
	perceptron.Config
}

func (p method) isDual() bool { return p.Algorithm == perceptron.Dual }

func (p method) GetValues(s learn.State) grading.FieldValues {
	return grading.GetModelValues(s, p.Len(), p.isDual())
}

func (p method) GetTransition(s learn.State) grading.Transition {
	from := s
	if s.Progress().Status == learn.Cycling { // a table may repeat a cycle
		from = p.ResumeFrom(s, p.GetValues(s))
	}
	return grading.Transition{Before: s, Next: from.Advance(context.Background(), 1), IsFinished: from.Progress().Ended()}
}

func (p method) ApplyPick(t grading.Transition, pick learn.Pick) grading.SolverStep {
	after := t.Next
	if !grading.AreSetsEqual(t.GetSolverPick(), pick) {
		after = t.Before.(*perceptron.State).Force(pick)
	}
	return grading.SolverStep{Pick: pick, After: after, Expected: p.GetValues(after)}
}

func (p method) ApplyNoPick(t grading.Transition, _ map[quantity.Field]expression.Values) grading.SolverStep {
	return grading.SolverStep{After: t.Before, Expected: p.GetValues(t.Before)}
}

func (p method) ResumeFrom(s learn.State, v grading.FieldValues) learn.State {
	var support []learn.Term
	for i, alpha := range v[quantity.Alpha] {
		if alpha.Sign() != 0 {
			support = append(support, learn.Term{Point: i, Alpha: toExact(alpha)})
		}
	}
	model := learn.Model{B: toExact(v[quantity.B][0])}
	for _, weight := range v[quantity.W] {
		model.W = append(model.W, toExact(weight))
	}
	return s.(*perceptron.State).With(model, support)
}

func toExact(n learn.Number) learn.Number {
	if n.Exact() {
		return n
	}
	return learn.Decimal(n.Float())
}

// getBatchSize returns how many points a step takes when there are the given number of mistakes.
func (p method) getBatchSize(mistakes int) int {
	switch p.Algorithm {
	case perceptron.BGD:
		return mistakes
	case perceptron.MBGD:
		return min(p.Batch, mistakes)
	}
	return 1
}

func (p method) isBatchOfRows() bool {
	return p.Algorithm == perceptron.MBGD && p.BatchOfRows
}

// filterBatch returns the points that share a slice of rows with point i.
func (p method) filterBatch(points []int, i int) []int {
	return grading.FilterPoints(points, func(k int) bool { return k/p.Batch == i/p.Batch })
}

func (p method) ValidatePick(s learn.State, pick learn.Pick) grading.ErrorCause {
	standing := s.Assess()
	mistakes := standing.Mistakes
	for _, i := range pick {
		if _, wrong := slices.BinarySearch(mistakes, i); !wrong {
			score, _ := s.Classify(p.Point(i))
			return grading.NewCause("marking.no-mistake", "Points", learn.PointName(i), "Margin", p.Label(i).Mul(score).Brief())
		}
	}
	size := p.getBatchSize(len(mistakes))
	if p.isBatchOfRows() {
		mistakes = p.filterBatch(mistakes, pick[0])
		size = len(mistakes)
		if !grading.AreSetsEqual(pick, mistakes) {
			return grading.NewCause("marking.batch-rows", "Size", strconv.Itoa(p.Batch))
		}
	}
	switch unused := grading.SubtractPoints(mistakes, pick); {
	case len(pick) == size:
		return grading.ErrorCause{}
	case len(pick) < size && grading.AreAllOnBoundary(standing, unused):
		return grading.NewCause("marking.on-line", "Points", grading.FormatPoints(unused))
	case p.Algorithm == perceptron.BGD:
		return grading.NewCause("marking.batch-incomplete", "Points", grading.FormatPoints(unused))
	case p.Algorithm == perceptron.MBGD:
		return grading.NewCause("marking.batch-size", "Count", strconv.Itoa(len(pick)), "Size", strconv.Itoa(p.Batch), "Mistakes", strconv.Itoa(len(mistakes)))
	}
	return grading.NewCause("marking.one-point", "Algorithm", string(p.Algorithm))
}

func (p method) ListCandidatePicks(s learn.State, _ map[quantity.Field]expression.Values) iter.Seq[learn.Pick] {
	mistakes := s.Assess().Mistakes
	return func(yield func(learn.Pick) bool) {
		if p.isBatchOfRows() {
			for _, i := range mistakes {
				if !yield(p.filterBatch(mistakes, i)) {
					return
				}
			}
			return
		}
		size := p.getBatchSize(len(mistakes))
		if size > 1 && size < len(mistakes) && len(mistakes) <= grading.MaxCombinedPoints {
			for batches := combin.NewCombinationGenerator(len(mistakes), size); batches.Next(); {
				pick := batches.Combination(nil)
				for k, index := range pick {
					pick[k] = mistakes[index]
				}
				if !yield(pick) {
					return
				}
			}
		}
		if !yield(mistakes) {
			return
		}
		for _, i := range mistakes {
			if !yield(learn.Pick{i}) {
				return
			}
		}
		for i := range p.Len() {
			if !yield(learn.Pick{i}) {
				return
			}
		}
	}
}

func (p method) ListHypotheses(s learn.State, pick learn.Pick) []grading.Hypothesis {
	if pick == nil {
		return nil
	}
	list := []grading.Hypothesis{{ErrorKind: grading.RateForgotten, Cause: grading.NewCause("marking.rate-forgotten", "Rate", p.Rate.Brief())}}
	list = append(list,
		grading.NewCombineHypothesis(p.Mean, len(pick)),
		grading.Hypothesis{ErrorKind: grading.BKept, Cause: grading.NewCause("marking.b-not-updated")},
		grading.Hypothesis{ErrorKind: grading.BPerFeature, Cause: grading.NewCause("marking.b-per-feature")},
		grading.Hypothesis{ErrorKind: grading.BiasAdded, Cause: grading.NewCause("marking.bias-added")},
		grading.Hypothesis{ErrorKind: grading.AlphaSigned, Cause: grading.NewCause("marking.alpha-signed")})
	list = append(list, grading.ListSignHypotheses(p.Dataset, pick)...)
	list = append(list, grading.Hypothesis{ErrorKind: grading.Subtracted, Cause: grading.NewCause("marking.subtracted")})
	scores := s.Assess().Scores
	if onLine := grading.FilterPoints(pick, func(i int) bool { return scores[i] == 0 }); len(onLine) > 0 && len(onLine) < len(pick) {
		list = append(list, grading.Hypothesis{ErrorKind: grading.LeftOut, Points: onLine, Cause: grading.NewCause("marking.on-line", "Points", grading.FormatPoints(onLine))})
	}
	list = append(list, grading.Hypothesis{ErrorKind: grading.WKept, Cause: grading.NewCause("marking.not-updated")})
	for _, i := range pick[:min(len(pick), grading.MaxCombinedPoints)] {
		list = append(list, grading.Hypothesis{ErrorKind: grading.LeftOut, Points: []int{i}, Cause: grading.NewCause("marking.left-out", "Points", learn.PointName(i))})
	}
	return list
}

func (p method) SimulateStep(simulation *grading.Simulation, from grading.FieldValues, pick learn.Pick) {
	factor := p.Rate
	if simulation.ErrorKind == grading.RateForgotten {
		factor = learn.Int(1)
	}
	if len(pick) > 1 && p.Mean != (simulation.ErrorKind == grading.OtherCombine) {
		factor = factor.Div(learn.Int(len(pick)))
	}
	w, b, alpha := from[quantity.W], from[quantity.B][0], slices.Clone(from[quantity.Alpha])
	for _, i := range pick {
		push := factor.Mul(simulation.GetLabel(p.Dataset, i))
		if w != nil && simulation.ErrorKind != grading.WKept {
			w = w.Add(p.Point(i).Scale(push))
		}
		if simulation.ErrorKind == grading.BPerFeature {
			b = b.Add(push.Mul(learn.Int(p.Dim())))
		} else if p.NoBias == (simulation.ErrorKind == grading.BiasAdded) && simulation.ErrorKind != grading.BKept {
			b = b.Add(push)
		}
		if alpha != nil && simulation.ErrorKind == grading.AlphaSigned {
			alpha[i] = alpha[i].Add(push)
		} else if alpha != nil && simulation.ErrorKind != grading.WKept {
			alpha[i] = alpha[i].Add(factor)
		}
	}
	if alpha != nil {
		alpha = simulation.Record(quantity.Alpha, alpha)
		if w != nil && !simulation.UsesWeights {
			w = simulation.ComputeWeights(p.Dataset, alpha)
		}
	}
	simulation.Record(quantity.W, w)
	simulation.Record(quantity.B, learn.Vector{b})
}

// NewMethod returns the grading method for run, which must be of this family.
func NewMethod(run *setup.Run) grading.Method {
	return method{run.Data.Dataset, run.At(0).(*perceptron.State).Config()}
}

func (method) HasSlopes() bool { return false }

// ResolvePick takes a whole slice of rows for the mistakes among them.
func (p method) ResolvePick(state learn.State, points learn.Pick) learn.Pick {
	if !p.isBatchOfRows() {
		return points
	}
	first := slices.Min(points)
	if size := min(p.Batch, p.Len()-first); first%p.Batch == 0 && len(points) == size && slices.Max(points) == first+size-1 {
		if mistakes := p.filterBatch(state.Assess().Mistakes, first); len(mistakes) > 0 {
			return mistakes
		}
	}
	return points
}
