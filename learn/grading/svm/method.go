// Package svm gives the grader the expected values and the error causes of SMO.
package svm

import (
	"context"
	"iter"
	"maps"
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
	"hyperplane/learn/svm"
)

// method grades SMO.
type method struct {
	*learn.Dataset
	svm.Config
}

func (m method) GetValues(s learn.State) grading.FieldValues {
	return grading.GetModelValues(s, m.Len(), true)
}

func (m method) GetTransition(s learn.State) grading.Transition {
	next := s.Advance(context.Background(), 1)
	return grading.Transition{Before: s, Next: next, IsFinished: next.Progress().Updates == s.Progress().Updates}
}

func (m method) ApplyPick(t grading.Transition, pick learn.Pick) grading.SolverStep {
	s, after := t.Before, t.Next
	if after.(*svm.State).Joint() != nil && grading.AreSetsEqual(t.GetSolverPick(), pick) {
		return grading.SolverStep{Pick: pick, After: after, Expected: m.GetValues(after)}
	}
	if !slices.Equal(t.GetSolverPick(), pick) {
		var stuck error
		after, stuck = s.Apply(pick)
		if stuck != nil {
			after = s
		}
	}
	var p svm.PairStep
	right := m.GetValues(after)
	if after != s {
		p = *after.(*svm.State).Last()
	} else {
		p = s.(*svm.State).Work(pick[0], pick[1])
		right[quantity.B] = grading.NewScalar(p.B)
	}
	for f, value := range map[quantity.Field]float64{quantity.Ei: p.Ei, quantity.Ej: p.Ej, quantity.Low: p.L, quantity.High: p.H, quantity.Eta: p.Eta, quantity.AlphaI: p.NewI, quantity.AlphaJ: p.NewJ, quantity.B1: p.B1, quantity.B2: p.B2} {
		right[f] = grading.NewScalar(value)
	}
	if p.Eta > 0 { // otherwise the parabola has no extremum
		right[quantity.Unclipped] = grading.NewScalar(p.Unclipped)
	}
	return grading.SolverStep{Pick: pick, After: after, Expected: right}
}

// ApplyNoPick is the closing step. With no free vector, any b in the interval is right.
func (m method) ApplyNoPick(t grading.Transition, written map[quantity.Field]expression.Values) grading.SolverStep {
	s, closed := t.Before, t.Next
	closing := closed.(*svm.State).Closing()
	if closing == nil { // the given pairs have run out after an error, so b is read off the α that there are
		right := m.GetValues(s)
		if b := (grading.Simulation{}).Run(m, right, nil)[quantity.B]; t.IsFinished && !written[quantity.B].IsBlank() && written[quantity.B].Matches(b) {
			right[quantity.B] = b
		}
		return grading.SolverStep{After: s, Expected: right}
	}
	right := m.GetValues(closed)
	if b := written[quantity.B]; !b.IsBlank() && b.Matches(getNearestBias(closing, b)) {
		right[quantity.B] = getNearestBias(closing, b)
	}
	return grading.SolverStep{After: closed, Expected: right}
}

func (m method) ResumeFrom(s learn.State, v grading.FieldValues) learn.State {
	return s.(*svm.State).With(v[quantity.Alpha].Floats(), v[quantity.B][0].Float())
}

func (m method) ValidatePick(s learn.State, pick learn.Pick) grading.ErrorCause {
	if p := s.(*svm.State).Work(pick[0], pick[1]); !p.Moves() {
		return grading.NewCause("marking.pair-stuck", "Points", grading.FormatPoints(pick))
	}
	return grading.ErrorCause{}
}

// ListCandidatePicks pairs the points whose α changed or, if the row does not show two, all of them.
func (m method) ListCandidatePicks(s learn.State, written map[quantity.Field]expression.Values) iter.Seq[learn.Pick] {
	var all, changed []int
	for i, old := range m.GetValues(s)[quantity.Alpha] {
		all = append(all, i)
		if written[quantity.Alpha] != nil && !written[quantity.Alpha][i].Matches(old) {
			changed = append(changed, i)
		}
	}
	if len(changed) < 2 {
		changed = all
	}
	return func(yield func(learn.Pick) bool) {
		for k, j := range changed {
			for _, i := range changed[:k] {
				if !yield(learn.Pick{i, j}) || !yield(learn.Pick{j, i}) {
					return
				}
			}
		}
	}
}

func (m method) ListHypotheses(s learn.State, pick learn.Pick) []grading.Hypothesis {
	support := slices.Clone(pick)
	for _, term := range s.Support() {
		if !slices.Contains(pick, term.Point) {
			support = append(support, term.Point)
		}
	}
	signs := grading.ListSignHypotheses(m.Dataset, support)
	if pick == nil {
		var bound []grading.Hypothesis
		for _, term := range s.Support() {
			if !m.isFree(term.Alpha) {
				bound = append(bound, grading.Hypothesis{ErrorKind: grading.BFromBound, Points: []int{term.Point}, Cause: grading.NewCause("marking.b-from-bound", "Points", learn.PointName(term.Point))})
			}
		}
		return slices.Concat([]grading.Hypothesis{{ErrorKind: grading.BKept, Cause: grading.NewCause("marking.pair-b-kept")}}, bound, signs)
	}
	return slices.Concat([]grading.Hypothesis{
		{ErrorKind: grading.NotClipped, Cause: grading.NewCause("marking.no-clipping")},
		{ErrorKind: grading.ErrorsReversed, Cause: grading.NewCause("marking.errors-reversed")},
		{ErrorKind: grading.ErrorNegated, Cause: grading.NewCause("marking.error-negated")},
		{ErrorKind: grading.LabelForgotten, Cause: grading.NewCause("marking.label-forgotten")},
		{ErrorKind: grading.BoundsSwapped, Cause: grading.NewCause("marking.bounds-swapped")},
		{ErrorKind: grading.EtaNegated, Cause: grading.NewCause("marking.eta-negated")},
		{ErrorKind: grading.EtaWithoutTwo, Cause: grading.NewCause("marking.eta-without-two")},
		{ErrorKind: grading.PartnerKept, Cause: grading.NewCause("marking.partner-kept")},
		{ErrorKind: grading.PartnerReversed, Cause: grading.NewCause("marking.partner-reversed")},
		{ErrorKind: grading.TookB1, Cause: grading.NewCause("marking.b-rule", "Taken", "b1")},
		{ErrorKind: grading.TookB2, Cause: grading.NewCause("marking.b-rule", "Taken", "b2")},
		{ErrorKind: grading.TookMean, Cause: grading.NewCause("marking.b-rule", "Taken", "(b1 + b2)/2")},
		{ErrorKind: grading.BKept, Cause: grading.NewCause("marking.b-not-updated")},
	}, signs)
}

// computeKernelSum returns f(x_i) without b.
func (m method) computeKernelSum(simulation *grading.Simulation, alpha, w learn.Vector, i int) float64 {
	if simulation.UsesWeights && w != nil {
		return w.Dot(m.Point(i)).Float()
	}
	var sum float64
	for k, a := range alpha {
		if a.Sign() != 0 {
			sum += a.Float() * m.Y[k] * m.computeKernel(k, i)
		}
	}
	return sum
}

func (m method) computeKernel(i, j int) float64 { return m.Kernel.At(m.Row(i), m.Row(j)) }

func (m method) isFree(alpha learn.Number) bool {
	return alpha.Float() > expression.GetNoise(alpha) && alpha.Float() < m.C-expression.GetNoise(alpha)
}

func (m method) SimulateStep(simulation *grading.Simulation, from grading.FieldValues, pick learn.Pick) {
	if pick == nil {
		m.simulateClosing(simulation, from)
		return
	}
	i, j, b := pick[0], pick[1], from[quantity.B][0].Float()
	errorAt := func(field quantity.Field, k int) float64 {
		f := m.computeKernelSum(simulation, from[quantity.Alpha], from[quantity.W], k) + b
		if simulation.StaleValues[field] != nil {
			return simulation.StaleValues[field][0].Float()
		} else if simulation.StaleValues[quantity.B] != nil {
			f = m.computeKernelSum(simulation, simulation.StaleValues[quantity.Alpha], simulation.StaleValues[quantity.W], k) + simulation.StaleValues[quantity.B][0].Float()
		}
		return selectValue(simulation, f-m.Y[k], map[grading.ErrorKind]float64{grading.ErrorNegated: m.Y[k] - f, grading.LabelForgotten: f})
	}
	ei, ej := simulation.RecordFloat(quantity.Ei, errorAt(quantity.Ei, i)), simulation.RecordFloat(quantity.Ej, errorAt(quantity.Ej, j))
	alpha := m.simulateAlpha(simulation, from[quantity.Alpha], i, j, ei-ej)
	w := m.simulateWeights(simulation, alpha)

	pushI, pushJ := m.Y[i]*alpha[i].Sub(from[quantity.Alpha][i]).Float(), m.Y[j]*alpha[j].Sub(from[quantity.Alpha][j]).Float()
	zeroing := func(k int, e float64) float64 {
		if simulation.UsesWeights {
			return m.Y[k] - m.computeKernelSum(simulation, alpha, w, k)
		}
		return b - e - pushI*m.computeKernel(i, k) - pushJ*m.computeKernel(j, k)
	}
	b1, b2 := simulation.RecordFloat(quantity.B1, zeroing(i, ei)), simulation.RecordFloat(quantity.B2, zeroing(j, ej))
	ruled := (b1 + b2) / 2
	if m.isFree(alpha[i]) {
		ruled = b1
	} else if m.isFree(alpha[j]) {
		ruled = b2
	}
	simulation.RecordFloat(quantity.B, selectValue(simulation, ruled, map[grading.ErrorKind]float64{grading.TookB1: b1, grading.TookB2: b2, grading.TookMean: (b1 + b2) / 2, grading.BKept: b}))
}

// selectValue returns the right value, unless the student's kind of error gives another.
func selectValue(simulation *grading.Simulation, right float64, wrong map[grading.ErrorKind]float64) float64 {
	if value, slips := wrong[simulation.ErrorKind]; slips {
		return value
	}
	return right
}

func (m method) simulateAlpha(simulation *grading.Simulation, old learn.Vector, i, j int, gap float64) learn.Vector {
	oldI, oldJ := old[i].Float(), old[j].Float()
	low, high := max(0, oldI+oldJ-m.C), min(m.C, oldI+oldJ)
	if (m.Y[i] != m.Y[j]) != (simulation.ErrorKind == grading.BoundsSwapped) {
		low, high = max(0, oldJ-oldI), min(m.C, m.C+oldJ-oldI)
	}
	low, high = simulation.RecordFloat(quantity.Low, low), simulation.RecordFloat(quantity.High, high)

	eta := m.computeKernel(i, i) + m.computeKernel(j, j) - 2*m.computeKernel(i, j)
	eta = simulation.RecordFloat(quantity.Eta, selectValue(simulation, eta, map[grading.ErrorKind]float64{grading.EtaNegated: -eta, grading.EtaWithoutTwo: eta + m.computeKernel(i, j)}))
	unclipped := oldJ
	if slope := selectValue(simulation, m.Y[j]*gap, map[grading.ErrorKind]float64{grading.ErrorsReversed: -m.Y[j] * gap}); slope != 0 {
		unclipped += slope / eta
	}
	unclipped = simulation.RecordFloat(quantity.Unclipped, unclipped)
	newJ := simulation.RecordFloat(quantity.AlphaJ, selectValue(simulation, min(max(unclipped, low), high), map[grading.ErrorKind]float64{grading.NotClipped: unclipped}))

	shift := m.Y[i] * m.Y[j] * (newJ - oldJ)
	newI := simulation.RecordFloat(quantity.AlphaI, selectValue(simulation, oldI-shift, map[grading.ErrorKind]float64{grading.PartnerKept: oldI, grading.PartnerReversed: oldI + shift}))
	alpha := slices.Clone(old)
	alpha[i], alpha[j] = learn.Rounded(newI), learn.Rounded(newJ)
	return simulation.Record(quantity.Alpha, alpha)
}

func (m method) simulateWeights(simulation *grading.Simulation, alpha learn.Vector) learn.Vector {
	if !m.Kernel.IsLinear() {
		return nil
	}
	return simulation.Record(quantity.W, simulation.ComputeWeights(m.Dataset, alpha))
}

func (m method) simulateClosing(simulation *grading.Simulation, from grading.FieldValues) {
	alpha := simulation.Record(quantity.Alpha, from[quantity.Alpha])
	w := m.simulateWeights(simulation, alpha)
	sum, count, low, high := 0.0, 0.0, math.Inf(-1), math.Inf(1)
	for i, a := range alpha {
		switch v := m.Y[i] - m.computeKernelSum(simulation, alpha, w, i); {
		case m.isFree(a):
			sum, count = sum+v, count+1
		case (m.Y[i] > 0) == (a.Float() <= expression.GetNoise(a)): // y·α can rise
			low = max(low, v)
		default:
			high = min(high, v)
		}
	}
	if simulation.ErrorKind == grading.BFromBound {
		sum, count = m.Y[simulation.Points[0]]-m.computeKernelSum(simulation, alpha, w, simulation.Points[0]), 1
	} else if count == 0 {
		sum, count = learn.Rounded(low).Float()+learn.Rounded(high).Float(), 2
	}
	simulation.RecordFloat(quantity.B, selectValue(simulation, sum/count, map[grading.ErrorKind]float64{grading.BKept: from[quantity.B][0].Float()}))
}

// NewMethod returns the grading method for run, which must be of this family.
func NewMethod(run *setup.Run) grading.Method {
	return method{run.Data.Dataset, run.At(0).(*svm.State).Config()}
}

func (method) HasSlopes() bool { return false }

func (method) IsJointStep(state learn.State, pick learn.Pick) bool {
	joint := state.(*svm.State).Joint()
	return joint != nil && grading.AreSetsEqual(joint.Points, pick)
}

func (method) ListViolators(state learn.State) []int {
	report := state.(*svm.State).Report().Points
	return grading.FilterPoints(learn.Indices(len(report)), func(i int) bool { return !report[i].Satisfied })
}

func (m method) AdjustForNoise(step grading.SolverStep, cells map[quantity.Field]expression.Values) grading.SolverStep {
	if step.Expected[quantity.B1] == nil || cells[quantity.B].Matches(step.Expected[quantity.B]) {
		return step
	}
	for k, field := range []quantity.Field{quantity.AlphaI, quantity.AlphaJ} {
		written, expected := cells[field], step.Expected[field][0]
		if all := cells[quantity.Alpha]; written == nil && all != nil {
			written = all[step.Pick[k]:][:1]
		}
		if written.IsBlank() || m.isFree(expected) || !expression.AreEqual(written[0].Number, expected) {
			continue
		}
		if alpha, bias := written[0].Number.Float(), step.Expected[[]quantity.Field{quantity.B1, quantity.B2}[k]]; alpha > 0 && alpha < m.C && cells[quantity.B].Matches(bias) {
			step.Expected = maps.Clone(step.Expected)
			step.Expected[quantity.B] = bias
		}
	}
	return step
}
