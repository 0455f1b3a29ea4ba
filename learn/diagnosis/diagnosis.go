// Package diagnosis finds out why a run of gradient descent ended far from the minimum of J.
// It gives only advice that it has checked, by making the run that the advice describes.
package diagnosis

import (
	"context"
	"math"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/setup"
)

// A Cause is a reason for ending far from the minimum.
type Cause string

// The spellings are those of the JSON output.
const (
	SortedRows Cause = "sorted-rows"
	SmallRate  Cause = "small-rate"
	LargeRate  Cause = "large-rate"
	Jitter     Cause = "jitter"
	FastDecay  Cause = "fast-decay"
	Scale      Cause = "scale"
	FewEpochs  Cause = "few-epochs"
)

// Causes lists them all.
var Causes = []Cause{SortedRows, SmallRate, LargeRate, Jitter, FastDecay, Scale, FewEpochs}

// Advice is a cause, and the flags that remove it when they are added to the run's own. The zero value is no advice.
type Advice struct {
	Cause     Cause
	Flags     []string
	Objective float64  // the final J with those flags
	OtherBest *float64 // the best J with those flags, if they change the problem
}

// A Result is a run that has ended.
type Result struct {
	Run       *setup.Run
	Status    learn.Status
	Objective float64
	Best      descent.Best
}

// computeRemainingShare returns the share of the way from the starting J to the best that is still to go.
// A way shorter than minDistanceShare of the starting J counts as that long, since the start is then a good model.
func (r Result) computeRemainingShare() float64 {
	const minDistanceShare, negligibleDistance = 0.02, 1e-6
	if r.Status == learn.Diverged {
		return math.Inf(1)
	}
	model := r.Run.At(0).Model()
	start := r.Run.Descent().Value(model.W.Floats(), model.B.Float())
	return (r.Objective - r.Best.Value) / max(start-r.Best.Value, minDistanceShare*start, negligibleDistance)
}

const halfway = 0.5

// IsFarFromBest reports whether the run used the default number of epochs and got less than halfway to the best J.
func (r Result) IsFarFromBest() bool {
	return r.Status == learn.EpochLimit && !r.Run.Setup.Given(setup.Epochs) && r.computeRemainingShare() > halfway
}

// needsAdvice spares a large run that has an answer the cost of the trials.
func (r Result) needsAdvice() bool {
	const minRemainingShare, maxWork = 0.02, 2_000_000 // maxWork is in cells
	isSmall := (r.Run.Data.Stored()+r.Run.Data.Len())*r.Run.Setup.Int(setup.Epochs) <= maxWork
	return r.Status == learn.Diverged || r.IsFarFromBest() || r.Status == learn.EpochLimit && isSmall && r.computeRemainingShare() > minRemainingShare
}

// Advise returns the first candidate that halves the remaining way and gets past halfway. Failing that,
// it returns the one that gets furthest, if that is clearly further than the run did.
func (r Result) Advise(ctx context.Context) (advice Advice) {
	const minImprovement = 0.8
	if !r.needsAdvice() {
		return advice
	}
	remaining := r.computeRemainingShare()
	lowest := minImprovement * min(1, remaining)
	for _, c := range r.listCandidates(ctx) {
		trial, ok := r.runTrial(ctx, c.setup)
		if !ok {
			continue
		}
		if share := trial.computeRemainingShare(); share < lowest {
			advice, lowest = Advice{Cause: c.cause, Flags: c.setup.Subtract(r.Run.Setup.PinAdjusted()).Args(), Objective: trial.Objective}, share
			if r.changesProblem(trial.Run) {
				advice.OtherBest = &trial.Best.Value
			}
		}
		if lowest <= min(halfway, remaining/2) {
			break
		}
	}
	return advice
}

// runTrial makes a whole run of s on the same data. ok is false if s cannot start or ctx ends.
func (r Result) runTrial(ctx context.Context, s setup.Setup) (trial Result, ok bool) {
	run, err := s.Start(ctx, r.Run.Data)
	if err != nil {
		return trial, false
	}
	end := run.Advance(ctx, run.At(0), learn.End)
	trial = Result{run, end.Progress().Status, end.Assess().Loss, r.Best}
	if r.changesProblem(run) {
		trial.Best = run.Descent().Best(ctx)
	}
	return trial, ctx.Err() == nil
}

// changesProblem reports whether trial is standardised, and so has another minimum under its penalty or its fixed b.
func (r Result) changesProblem(trial *setup.Run) bool {
	return trial.Data != r.Run.Data && (!trial.HasBias() || trial.Setup.Number(setup.L2).Sign() > 0)
}

type candidate struct {
	cause Cause
	setup setup.Setup
}

// listCandidates returns the changes whose cause is present, those that change least first.
func (r Result) listCandidates(ctx context.Context) (candidates []candidate) {
	const epochFactor, maxEpochs = 10, 1_000_000_000
	add := func(cause Cause, s setup.Setup) { candidates = append(candidates, candidate{cause, s}) }
	given, config := r.Run.Setup.PinAdjusted(), r.Run.Descent()
	pinned := given.Pin()
	if config.StepsPerEpoch() > 1 && !setup.IsRandom(given.Get(setup.Order)) && isSortedByClass(config.Data.Y) {
		add(SortedRows, given.Must(setup.Order, string(descent.Reshuffle)))
		pinned = pinned.Must(setup.Order, string(descent.Reshuffle))
	}
	rate, stableRate := config.ChooseRate()
	isNoisy := config.StepsPerEpoch() > 1 || config.Loss == descent.Hinge{}
	overshoots := config.Rate.Cmp(stableRate) > 0 && r.computeRemainingShare() > 1
	switch {
	case config.Rate.Cmp(rate) < 0:
		add(SmallRate, pinned.Must(setup.Rate, rate.String()))
	case overshoots || !isNoisy && config.Rate.Cmp(stableRate) > 0:
		add(LargeRate, pinned.Must(setup.Rate, rate.String()))
	case isNoisy && !config.Decays():
		add(Jitter, pinned.Must(setup.Decay, string(descent.Sqrt)))
		add(Jitter, pinned.Must(setup.Rate, rate.String()))
	}
	if config.Decays() {
		add(FastDecay, given.Must(setup.Decay, setup.Find(setup.Decay).Default))
	}
	if r.Run.Data.IsBadlyScaled() {
		scaled := given.Must(setup.Standardize, setup.On)
		if run, err := scaled.Without(setup.Rate).Start(ctx, r.Run.Data); err == nil && given.Given(setup.Rate) {
			scaled = run.Setup.Pin()
		}
		add(Scale, scaled)
	}
	if r.Status == learn.EpochLimit {
		add(FewEpochs, given.Must(setup.Epochs, strconv.Itoa(min(maxEpochs, epochFactor*config.Epochs))))
	}
	return slices.DeleteFunc(candidates, func(c candidate) bool { return c.setup.Subtract(given).Args() == nil })
}

// isSortedByClass reports whether the label changes from row to row less than half as often as in a random order.
func isSortedByClass(labels []float64) bool {
	changeCount, positiveCount := 0.0, 0.0
	for i, y := range labels {
		if y > 0 {
			positiveCount++
		}
		if i > 0 && y != labels[i-1] {
			changeCount++
		}
	}
	rowCount := float64(len(labels))
	return changeCount < positiveCount*(rowCount-positiveCount)/rowCount
}
