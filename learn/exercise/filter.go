package exercise

import (
	"context"
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/exercise/svm"
	"hyperplane/learn/setup"
)

// selectSteps returns a run's steps if they are few, easy by hand and show what the algorithm is about.
func selectSteps(ctx context.Context, run *setup.Run) []learn.State {
	var steps []learn.State
	most := MostSteps
	if run.Setup.Learner().Visits {
		most *= 2 // many of them are quick
	}
	for s := run.At(0); !s.Progress().Ended(); steps = append(steps, s) {
		s = s.Advance(ctx, 1)
		if len(steps) == most || !hasSmallDenominators(run, s) {
			return nil
		}
	}
	if len(steps) < FewestSteps || !isInstructive(run, steps) {
		return nil
	}
	return steps
}

// selectOptimum returns the optimum if it is the only one, is tidy, and leaves some points out of its support.
func selectOptimum(ctx context.Context, run *setup.Run) []learn.State {
	const mostSteps = 200
	end := run.At(0).Advance(ctx, mostSteps)
	if !svm.HasSimpleOptimum(end, run.Data.Len()) || !hasLine(end) || !hasSmallDenominators(run, end) {
		return nil
	}
	return []learn.State{end}
}

func hasLine(s learn.State) bool {
	return s.Model().W == nil || slices.ContainsFunc(s.Model().W.Floats(), func(w float64) bool { return math.Abs(w) > 1e-9 })
}

func isInstructive(run *setup.Run, steps []learn.State) bool {
	last := steps[len(steps)-1]
	end := last.Progress()
	ends := end.Status == learn.Converged || end.Status == learn.StepLimit || end.Status == learn.EpochLimit
	switch l := run.Setup.Learner(); {
	case l.Takes == setup.OnePair:
		return ends && hasLine(last) && end.Updates >= FewestSteps && slices.ContainsFunc(steps, svm.IsClipped)
	case l.Descends():
		return ends && meetsBothCases(run, steps)
	case l.Visits:
		return ends && end.Updates >= FewestSteps
	case l.KeepsBest:
		// The pocket matters only if the last weights are not the best. A random order proves no cycle.
		kept := end.Pocket.Step
		return kept > 1 && kept < end.Step || ends && run.Setup.Get(setup.Order) == "random"
	case l.Batched():
		return ends && (run.Setup.Int(setup.Batch) == 1 || slices.ContainsFunc(steps[1:], func(s learn.State) bool { return len(s.Progress().Picked) > 1 }))
	}
	return ends
}

// hasSmallDenominators reports whether every number of an SMO step is a fraction with a small denominator.
func hasSmallDenominators(run *setup.Run, s learn.State) bool {
	const largestDenominator = 20
	if !run.Setup.Learner().HasMargin() {
		return true
	}
	numbers, isDefined := svm.ListStepValues(s)
	if !isDefined {
		return false
	}
	// C's own denominator is the instructor's choice.
	cost, _ := run.Setup.Number(setup.Cost).Rat().Denom().Float64()
	return !slices.ContainsFunc(numbers, func(value float64) bool {
		for denominator := 1.0; denominator <= largestDenominator; denominator++ {
			if math.Abs(math.Remainder(value*cost*denominator, 1)) < 1e-10 {
				return false
			}
		}
		return true
	})
}

// meetsBothCases reports whether the first step moves and, under the hinge, some later row lies where the loss is flat.
func meetsBothCases(run *setup.Run, steps []learn.State) bool {
	loss, flat := run.Descent().Loss, false
	for k, s := range steps[1:] {
		scores := steps[k].Assess().Scores
		flat = flat || slices.ContainsFunc(s.Progress().Picked, func(i int) bool { return loss.Slope(run.Data.Y[i], scores[i]) == 0 })
	}
	return hasLine(steps[0]) && (flat || loss != descent.Hinge{} || run.Setup.Number(setup.Rate).Float() < 0.1)
}
