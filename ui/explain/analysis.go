package explain

import (
	"context"
	"math"
	"slices"
	"sync"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/diagnosis"
	"hyperplane/learn/geometry"
	"hyperplane/learn/setup"

	"gonum.org/v1/gonum/floats"
)

// An Analysis is a run and what has been found out about it. The findings take time,
// so their owner works them out when it suits, and stores them here.
type Analysis struct {
	*setup.Run
	Learner setup.Learner
	Proof   *geometry.Proof
	Bound   *geometry.Bound
	Best    *descent.Best
	Advice  *diagnosis.Advice
	Curve   Curve

	newExplainer func() Explainer
	mutex        sync.Mutex
	records      map[int]record
	planes       map[View]*projection
}

// A record is as much of a step as the history shows.
type record struct {
	picked learn.Pick
	model  learn.Model
}

// NewAnalysis returns an analysis with no findings yet.
func NewAnalysis(run *setup.Run, newExplainer func() Explainer) *Analysis {
	return &Analysis{Run: run, Learner: run.Setup.Learner(), newExplainer: newExplainer, records: map[int]record{}, planes: map[View]*projection{}}
}

// AsksSeparability reports whether the run's fate hangs on a Proof.
func (analysis *Analysis) AsksSeparability() bool {
	return analysis.Setup.IsLinear() && analysis.Setup.NeedsSeparable()
}

// Prove decides separability. It returns nil if ctx ends first.
func (analysis *Analysis) Prove(ctx context.Context) *geometry.Proof {
	if proof, err := geometry.Separate(ctx, analysis.Data.Dataset, analysis.HasBias()); err == nil {
		return &proof
	}
	return nil
}

// FindBound works out Novikoff's bound. It returns nil if there is none, or if ctx ends first.
func (analysis *Analysis) FindBound(ctx context.Context) *geometry.Bound {
	if bound, err := geometry.Novikoff(ctx, analysis.Data.Dataset, analysis.HasBias()); err == nil {
		return &bound
	}
	return nil
}

// Recall makes the history up to a step ready, so that drawing it replays nothing.
func (analysis *Analysis) Recall(step int) {
	const rows = 24
	for at := max(0, step-rows); at <= step; at++ {
		analysis.record(at)
	}
}

func (analysis *Analysis) record(step int) record {
	const mostRecords = 512
	analysis.mutex.Lock()
	r, known := analysis.records[step]
	analysis.mutex.Unlock()
	if known {
		return r
	}
	state := analysis.At(step)
	r = record{state.Progress().Picked, state.Model()}
	analysis.mutex.Lock()
	defer analysis.mutex.Unlock()
	if len(analysis.records) == mostRecords {
		clear(analysis.records)
	}
	analysis.records[step] = r
	return r
}

// A Snapshot is one state of an analysis, with every point scored.
type Snapshot struct {
	Analysis   *Analysis
	Progress   learn.Progress
	Assessment learn.Assessment
	State      learn.State
	Model      learn.Model
	Before     *Snapshot // nil at the start, and where the step itself is not to be explained
	Last       bool
	Explainer  Explainer

	reach    float64 // the largest |f|
	gradient []float64
	digits   *int // further digits for printing the model, once worked out
	answer   *Snapshot
	isAnswer bool // its model is the pocket's or the average, not that of its step
	drawn    drawing
}

// Snapshot assesses a state. before may be nil.
func (analysis *Analysis) Snapshot(state learn.State, before *Snapshot) *Snapshot {
	snapshot := &Snapshot{Analysis: analysis, Progress: state.Progress(), Assessment: state.Assess(), State: state, Model: state.Model(), Last: analysis.Ends(state), Explainer: analysis.newExplainer()}
	snapshot.reach = floats.Norm(snapshot.Assessment.Scores, math.Inf(1))
	if before != nil {
		snapshot.Before = before.withoutPast()
	}
	return snapshot
}

// withoutPast lets go of the past, which would otherwise grow into a chain of every step.
func (snapshot *Snapshot) withoutPast() *Snapshot {
	return &Snapshot{Analysis: snapshot.Analysis, Progress: snapshot.Progress, Assessment: snapshot.Assessment, State: snapshot.State, Model: snapshot.Model, reach: snapshot.reach, Explainer: snapshot.Explainer}
}

// Arrive returns the snapshot of a state with the one before it. near, if it is that one, saves work.
func (analysis *Analysis) Arrive(state learn.State, near *Snapshot) *Snapshot {
	step := state.Progress().Step
	switch {
	case step == 0:
		return analysis.Snapshot(state, nil)
	case near != nil && near.Analysis == analysis && near.Progress.Step == step && near.Before != nil:
		return near
	case near != nil && near.Analysis == analysis && near.Progress.Step == step-1:
		return analysis.Snapshot(state, near)
	}
	return analysis.Snapshot(state, analysis.Snapshot(analysis.At(step-1), nil))
}

// Answer returns the snapshot whose model the run hands in: the pocket's, the average, or else this one.
func (snapshot *Snapshot) Answer() *Snapshot {
	if !snapshot.Analysis.Learner.KeepsAnother() || snapshot.isAnswer {
		return snapshot
	}
	if snapshot.answer == nil {
		snapshot.answer = snapshot.Analysis.Snapshot(snapshot.State.Answer(), nil)
		snapshot.answer.Last, snapshot.answer.isAnswer = snapshot.Last, true
	}
	return snapshot.answer
}

// HasAnswer reports whether a run that ends here has done what it was asked to. A pocket always has.
func (snapshot *Snapshot) HasAnswer() bool {
	return snapshot.Progress.Status == learn.Converged || snapshot.Progress.Status == learn.EpochLimit && !snapshot.IsFarFromBest() || snapshot.Analysis.Learner.KeepsBest
}

// GetResult describes the last snapshot of gradient descent for diagnosis. Best must be known.
func (snapshot *Snapshot) GetResult() diagnosis.Result {
	return diagnosis.Result{Run: snapshot.Analysis.Run, Status: snapshot.Progress.Status, Objective: snapshot.Assessment.Loss, Best: *snapshot.Analysis.Best}
}

// IsFarFromBest is diagnosis.Result.IsFarFromBest. It is false until Best is known.
func (snapshot *Snapshot) IsFarFromBest() bool {
	return snapshot.Analysis.Best != nil && snapshot.GetResult().IsFarFromBest()
}

// FindAdvice diagnoses the last snapshot of a run. It returns nil if there is no Best.
func (snapshot *Snapshot) FindAdvice(ctx context.Context) *diagnosis.Advice {
	if snapshot.Analysis.Best == nil {
		return nil
	}
	return new(snapshot.GetResult().Advise(ctx))
}

// Outcome returns what to show of a run: its answer once it has ended, and until then this snapshot.
func (snapshot *Snapshot) Outcome() *Snapshot {
	if snapshot.Last {
		return snapshot.Answer()
	}
	return snapshot
}

// Margin returns the distance from the boundary to a margin boundary or, for a perceptron, to the nearest point.
// It is 0 when there is no such room.
func (snapshot *Snapshot) Margin() float64 { return snapshot.Explainer.Margin(snapshot) }

// Alphas returns every point's α, or nil for a primal perceptron.
func (snapshot *Snapshot) Alphas() learn.Vector {
	if !snapshot.Analysis.Learner.KeepsAlpha {
		return nil
	}
	return learn.Alphas(snapshot.State, snapshot.Analysis.Data.Len())
}

// FunctionalMargin returns y·f at point i.
func (snapshot *Snapshot) FunctionalMargin(i int) learn.Number {
	return snapshot.Explainer.FunctionalMargin(snapshot, i)
}

// IsMistake reports whether point i is misclassified.
func (snapshot *Snapshot) IsMistake(i int) bool {
	_, found := slices.BinarySearch(snapshot.Assessment.Mistakes, i)
	return found
}

// Norm returns ‖w‖.
func (snapshot *Snapshot) Norm() float64 { return snapshot.Explainer.Norm(snapshot) }

// FindBest looks for the lowest point of J. It returns nil for a learner that has none to look for.
func (analysis *Analysis) FindBest(ctx context.Context) *descent.Best {
	if !analysis.Learner.Descends() {
		return nil
	}
	return new(analysis.Descent().Best(ctx))
}

// Excess returns how far a value of J is above the best, if that is known.
func (analysis *Analysis) Excess(objective float64) (excess float64, known bool) {
	if analysis.Best == nil || !analysis.Best.Found && !analysis.Best.Unbounded {
		return 0, false
	}
	return max(0, objective-analysis.Best.Value), true
}

// Gradient returns that of J over all the data, with b's part last.
func (snapshot *Snapshot) Gradient() []float64 {
	if snapshot.gradient == nil {
		snapshot.gradient = snapshot.Analysis.Descent().Gradient(snapshot.Model.W.Floats(), snapshot.Model.B.Float())
	}
	return snapshot.gradient
}
