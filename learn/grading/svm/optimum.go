package svm

import (
	"context"
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/svm"
)

// An optimum is the converged model that a final answer is compared with.
type optimum struct {
	method
	state    *svm.State
	closing  *svm.Closing
	expected grading.FieldValues
}

func (m method) GetOptimum(state learn.State) grading.Optimum {
	converged := state.(*svm.State)
	return optimum{m, converged, converged.Closing(), m.GetValues(state)}
}

func (o optimum) ListSupportVectors() []int { return o.closing.SupportVectors() }

func (o optimum) GradeModel(r tableparse.Row, required []quantity.Field) (problems []grading.Problem) {
	for _, f := range []quantity.Field{quantity.Alpha, quantity.W, quantity.B} {
		written, right := r.Cells[f], o.expected[f]
		switch {
		case written == nil || right == nil:
		case written.IsBlank() || f != quantity.Alpha && written.HasBlank():
			if slices.Contains(required, f) {
				problems = append(problems, grading.Problem{Field: f, Expected: right, Cause: grading.CauseBlank})
			}
		case f == quantity.Alpha:
			written = expression.FillBlankValues(written, make(learn.Vector, len(right)))
			if !written.Matches(right) && !o.isOtherAlpha(written) {
				problems = append(problems, grading.Problem{Field: f, Written: written.FillBlanks(right), Expected: right})
			}
		case f == quantity.W && !written.Matches(right):
			problems = append(problems, grading.Problem{Field: f, Written: written.FillBlanks(right), Expected: right, Cause: o.diagnoseWeights(r)})
		case f == quantity.B && !written.Matches(getNearestBias(o.closing, written)) && !written.Matches(right):
			problems = append(problems, grading.Problem{Field: f, Written: written.FillBlanks(right), Expected: right, Cause: o.diagnoseBias(r, len(problems) > 0)})
		}
	}
	return problems
}

// getNearestBias returns the optimal b that is nearest to the one written. With no free vector there is a choice.
func getNearestBias(closing *svm.Closing, written expression.Values) learn.Vector {
	if len(closing.Free) > 0 {
		return learn.Vector{closing.B}
	}
	return grading.NewScalar(min(max(written[0].Number.Float(), closing.Low.Float()), closing.High.Float()))
}

// isOtherAlpha reports whether α, but for its rounding, meets KKT with the same model.
func (o optimum) isOtherAlpha(written expression.Values) bool {
	if unique := o.closing.Unique; unique != nil && *unique {
		return false
	}
	set, k, cost, best := o.Dataset, o.Kernel, o.C, o.expected[quantity.Alpha]
	// Each sum of the differences from the known α must vanish: Σα·y, and then each point's score.
	sums, room := make([]float64, set.Len()+1), make([]float64, set.Len()+1)
	for j, e := range written {
		alpha, slack := e.Number.Float(), 1e-9
		if e.Unit <= expression.DefaultUnit {
			slack += e.Unit / 2
		}
		if alpha < 0 || alpha > cost+slack || !slices.Contains(o.closing.OnMargin, j) && !e.Matches(best[j]) {
			return false
		}
		for i := range sums {
			weight := 1.0
			if i < set.Len() {
				weight = k.At(set.Row(i), set.Row(j))
			}
			sums[i], room[i] = sums[i]+(alpha-best[j].Float())*set.Y[j]*weight, room[i]+slack*(1e-3+math.Abs(weight))
		}
	}
	return slices.EqualFunc(sums, room, func(sum, room float64) bool { return math.Abs(sum) <= room })
}

// diagnoseWeights detects the correct line at a wrong scale, and a w that was correctly calculated from a wrong α.
func (o optimum) diagnoseWeights(r tableparse.Row) grading.ErrorCause {
	w := r.Cells[quantity.W]
	if alpha := r.Cells[quantity.Alpha]; !alpha.IsBlank() && w.Matches(new(grading.Simulation).ComputeWeights(o.Dataset, alpha.ToVector())) {
		return grading.CauseFollows
	}
	line := &tableparse.LinearEquation{Coefficients: w.FillBlanks(o.expected[quantity.W]), Units: make([]float64, len(w))}
	if line.MatchesModel(learn.Model{W: o.expected[quantity.W][:len(w)-1], B: o.expected[quantity.W][len(w)-1]}) && !line.Coefficients.IsZero() {
		return grading.NewCause("marking.not-scaled")
	}
	return grading.ErrorCause{}
}

// diagnoseBias tries reading b off each support vector.
func (o optimum) diagnoseBias(r tableparse.Row, afterAnother bool) grading.ErrorCause {
	set, model := o.Dataset, o.state.Model()
	for _, i := range o.closing.Bound {
		if score, _ := o.state.Classify(set.Point(i)); r.Cells[quantity.B][0].Matches(set.Label(i).Sub(score.Sub(model.B))) {
			return grading.NewCause("marking.b-from-bound", "Points", learn.PointName(i))
		}
	}
	if w := r.Cells[quantity.W]; afterAnother && w != nil && model.W != nil {
		own := w.FillBlanks(model.W)
		scale := learn.Rounded(math.Copysign(grading.ComputeNorm(own)/grading.ComputeNorm(model.W), own.Dot(model.W).Float()))
		support := o.closing.OnMargin
		if len(r.Support.Indices) > 0 {
			support = r.Support.Indices
		}
		if slices.ContainsFunc(support, func(i int) bool { return r.Cells[quantity.B][0].Matches(set.Label(i).Sub(own.Dot(set.Point(i)))) }) ||
			o.diagnoseWeights(r).Kind != "" && r.Cells[quantity.B][0].Matches(model.B.Mul(scale)) {
			return grading.CauseFollows
		}
	}
	return grading.ErrorCause{}
}

func (o optimum) GradeSupport(ctx context.Context, r tableparse.Row, required []quantity.Field) (problems []grading.Problem) {
	support := o.closing.SupportVectors()
	written := r.Support.Indices
	if r.Support.IsAll {
		written = learn.Indices(o.Len())
	}
	switch _, hasColumn := r.Sources[quantity.Support]; {
	case !hasColumn:
	case !r.Support.IsGiven:
		if slices.Contains(required, quantity.Support) && r.Sources[quantity.Support].Text == "" {
			problems = append(problems, grading.Problem{Field: quantity.Support, Expected: grading.NumberPoints(support), Cause: grading.CauseBlank})
		} else if r.Sources[quantity.Support].Text != "" && r.Faults == nil { // cut short, so it cannot be checked
			problems = append(problems, grading.Problem{Field: quantity.Support, Expected: grading.NumberPoints(support)})
		}
	case !grading.AreSetsEqual(written, support) && !o.reachesSameOptimum(ctx, written):
		p := grading.Problem{Field: quantity.Support, Written: grading.NumberPoints(written), Expected: grading.NumberPoints(support)}
		if len(o.closing.Bound) > 0 && grading.AreSetsEqual(written, o.closing.Free) {
			p.Cause = grading.NewCause("marking.bound-left-out", "Points", grading.FormatPoints(o.closing.Bound))
		} else if o.expected[quantity.W] != nil && o.matchesUnsignedBias(r, written) {
			p.Cause = grading.NewCause("marking.bias-unsigned")
		}
		problems = append(problems, p)
	}
	return problems
}

// reachesSameOptimum reports whether some points are all on or inside the margin, and by themselves reach the same optimum.
// That holds for the support of every optimal α, and for the books that count every point on the margin.
func (o optimum) reachesSameOptimum(ctx context.Context, points []int) bool {
	if len(points) < 2 || len(grading.SubtractPoints(points, slices.Concat(o.closing.OnMargin, o.closing.Bound))) > 0 {
		return false
	}
	config := o.state.Config()
	alone := svm.Start(ctx, o.Subset(points), config).Advance(ctx, learn.End)
	dual := o.state.Assess().Dual
	return math.Abs(alone.Assess().Dual-dual) <= 1e-9*dual
}

// GradeWidths grades the margin, half or whole by its heading. Under the bare word either is right, and it says which it found.
func (o optimum) GradeWidths(r tableparse.Row, required []quantity.Field) (problems []grading.Problem, readings []tableparse.Reading) {
	norm := math.Sqrt(2 * o.state.Report().HalfNormSquared)
	for _, f := range []quantity.Field{quantity.Width, quantity.HalfWidth, quantity.Margin} {
		written, times := r.Cells[f], map[quantity.Field]float64{quantity.Width: 2, quantity.HalfWidth: 1, quantity.Margin: 2}[f]
		is := func(times, norm float64) bool { return written.Matches(grading.NewScalar(times / norm)) }
		p := grading.Problem{Field: f, Expected: grading.NewScalar(times / norm)}
		switch {
		case written == nil || norm == 0 || written.IsBlank() && !slices.Contains(required, quantity.Width):
			continue
		case written.IsBlank():
			p.Cause = grading.CauseBlank
		case is(times, norm):
			readings = append(readings, map[float64]tableparse.Reading{1: tableparse.HalfMargin, 2: tableparse.WholeMargin}[times])
			continue
		case is(3-times, norm) && f == quantity.Margin:
			readings = append(readings, tableparse.HalfMargin)
			continue
		case is(3-times, norm):
			p.Cause = grading.NewCause(map[quantity.Field]string{quantity.Width: "marking.half-for-whole", quantity.HalfWidth: "marking.whole-for-half"}[f])
		case r.Cells[quantity.W] != nil && o.expected[quantity.W] != nil && is(times, grading.ComputeNorm(r.Cells[quantity.W].FillBlanks(o.expected[quantity.W]))):
			p.Cause = grading.CauseFollows
		}
		if !written.IsBlank() {
			p.Written = written.FillBlanks(p.Expected)
		}
		problems = append(problems, p)
	}
	return problems, readings
}

func (o optimum) IsWithinTolerance(written learn.Model) bool {
	const scoreFactor = 10 // of the tolerance, by which a score may differ
	if written.W == nil || o.expected[quantity.W] == nil {
		return false
	}
	best := learn.Model{W: o.expected[quantity.W], B: getNearestBias(o.closing, expression.Values{{Number: written.B}})[0]}
	var primals [2]float64
	for k, model := range []learn.Model{written, best} {
		primals[k] = model.W.Dot(model.W).Float() / 2
		for i, y := range o.Y {
			score, bestScore := model.Score(o.Point(i)).Float(), best.Score(o.Point(i)).Float()
			if math.Abs(score-bestScore) > scoreFactor*o.Tol*max(1, math.Abs(bestScore)) {
				return false
			}
			primals[k] += o.C * max(0, 1-y*score)
		}
	}
	return math.IsInf(o.C, 1) || primals[0] <= (1+o.Tol)*primals[1]
}

// matchesUnsignedBias reports whether points are those with y·(w·x) + b below 1, or at most 1: the margin test without y on b.
func (o optimum) matchesUnsignedBias(r tableparse.Row, points []int) bool {
	w, b := r.Cells[quantity.W].FillBlanks(o.expected[quantity.W]), r.Cells[quantity.B].FillBlanks(o.expected[quantity.B])[0]
	return slices.ContainsFunc([]float64{1 - 1e-6, 1 + 1e-6}, func(limit float64) bool {
		return grading.AreSetsEqual(points, grading.FilterPoints(learn.Indices(o.Len()), func(i int) bool { return w.Dot(o.Point(i)).Mul(o.Label(i)).Add(b).Float() < limit }))
	})
}
