package setup

import (
	"cmp"
	"context"
	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/perceptron"
	"hyperplane/learn/svm"
)

// solvers gives step 0 of each family's run.
var solvers = map[Family]func(context.Context, *Run) (learn.State, error){
	Perceptrons: startPerceptron, Descents: startDescent, SVMs: startSVM,
}

func startSVM(ctx context.Context, r *Run) (learn.State, error) {
	s := r.Setup
	return svm.Start(ctx, r.Data.Dataset, svm.Config{
		C: s.Cost(), Tol: s.Number(Tol).Float(), Pairs: svm.Rule(s.Get(Pairs)), Kernel: r.Kernel(),
		Seed: uint64(s.Int(Seed)), MaxSteps: s.Int(MaxSteps),
	}), nil
}

func startPerceptron(_ context.Context, r *Run) (learn.State, error) {
	s, points := r.Setup, r.Data.Dataset
	start, _ := learn.ParsePick(s.Get(Start))
	if err := start.Check(points.Len()); err != nil {
		return nil, learn.Wrap(err, "setup.value", "Flag", "--start", "Value", s.Get(Start))
	}
	return perceptron.Start(points, perceptron.Config{
		Algorithm: perceptron.Algorithm(s.Algorithm()), Rate: s.Number(Rate),
		Batch: s.Int(Batch), BatchOfRows: s.Get(BatchOf) == "rows", Mean: s.Get(Combine) == "mean",
		Order: perceptron.Order(s.Get(Order)), Mistake: perceptron.Mistake(s.Get(Mistake)),
		W0: s.w0(), B0: s.Number(B0), Start: start[0], NoBias: !r.HasBias(), Kernel: r.Kernel(),
		Epochs: s.Int(Epochs), Visits: s.Learner().Visits, Average: s.Learner().Averages,
		Seed: uint64(s.Int(Seed)), MaxSteps: s.Int(MaxSteps),
	}), nil
}

func startDescent(_ context.Context, r *Run) (learn.State, error) { return descent.Start(r.Descent()) }

// Descent describes the run as gradient descent. For a perceptron only the Objective has a meaning.
func (r *Run) Descent() descent.Config {
	s := r.Setup
	return descent.Config{
		Objective: descent.Objective{Data: r.Data.Dataset, Loss: descent.Losses[s.Get(Loss)], Lambda: s.Number(L2), NoBias: !r.HasBias(), B0: s.Number(B0)},
		Batch:     min(cmp.Or(s.PickSize(), r.Data.Len()), r.Data.Len()), Sum: s.Get(Combine) == "sum",
		Rate: s.Number(Rate), Decay: descent.Decay(s.Get(Decay)), Order: descent.Order(s.Get(Order)), W0: s.w0(),
		Epochs: s.Int(Epochs), MaxSteps: s.Int(MaxSteps), Tol: s.Number(Tol).Float(), Seed: uint64(s.Int(Seed)),
	}
}

// w0 returns nil unless it was given.
func (s Setup) w0() learn.Vector {
	w0, _ := learn.ParseVector(s.Get(W0)) // With has checked it
	return w0
}
