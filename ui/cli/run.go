package cli

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/descent"
	"hyperplane/learn/geometry"
	"hyperplane/learn/scenefile"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/report"
)

// analysisTimeout limits each of the separability proof, the search for the minimum of J and the trials of advice.
// An exact proof of overlap is slow with many hundreds of features.
const analysisTimeout = 20 * time.Second

// getSource returns the DATA argument, or the default dataset if args is empty.
func getSource(args []string) string {
	if len(args) == 0 {
		return data.Builtins[0]
	}
	return cmp.Or(data.BuiltinName(args[0]), args[0])
}

// loadDataset reads source with the data options of runConfig.
func loadDataset(env *environment, runConfig setup.Setup, source string) (*data.Set, error) {
	if scenefile.Named(source) {
		return nil, learn.Fail("cli.is-a-scene", "Path", source)
	}
	return runConfig.Load(source, env.stdin)
}

// startAnalysis validates runConfig, loads source and starts the run.
func startAnalysis(ctx context.Context, env *environment, runConfig setup.Setup, source string) (*explain.Analysis, error) {
	if err := runConfig.Check(); err != nil {
		return nil, err
	}
	defer env.startBusyTimer()()
	dataset, err := loadDataset(env, runConfig, source)
	if err != nil {
		return nil, err
	}
	run, err := runConfig.Start(ctx, dataset)
	if err != nil {
		return nil, err
	}
	return learners.Analyze(run), nil
}

// advanceWithProgress calls advance with a one-second timeout until it is done, and prints progress between calls.
// SIGINT needs no handler, because no file is partly written.
func advanceWithProgress(ctx context.Context, env *environment, advance func(context.Context) (state learn.State, isDone bool)) learn.State {
	progress := newProgressMeter(env.stderr)
	defer progress.clearLine()
	for {
		intervalCtx, cancel := context.WithTimeout(ctx, time.Second)
		state, isDone := advance(intervalCtx)
		cancel()
		if isDone {
			return state
		}
		progress.updateLine(env.formatter.T("cli.working", "Step", strconv.Itoa(state.Progress().Step)))
	}
}

// seekStep advances run to step and keeps checkpoints, so that earlier steps are cheap to replay.
func seekStep(ctx context.Context, env *environment, run *setup.Run, step int) learn.State {
	return advanceWithProgress(ctx, env, func(ctx context.Context) (learn.State, bool) { return run.Seek(ctx, learn.ByUpdates, step) })
}

// finishAnalysis advances the run to its end without checkpoints, and sets the Proof, Best and Advice of analysis.
func finishAnalysis(ctx context.Context, env *environment, analysis *explain.Analysis) *explain.Snapshot {
	minimum := startMinimumSearch(ctx, analysis)
	state := analysis.At(0)
	snapshot := analysis.Snapshot(advanceWithProgress(ctx, env, func(ctx context.Context) (learn.State, bool) {
		state = analysis.Advance(ctx, state, learn.End-state.Progress().Step)
		return state, analysis.Ends(state)
	}), nil)
	proveSeparability(ctx, env, snapshot)
	defer env.startBusyTimer()()
	analysis.Best = <-minimum
	findAdvice(ctx, snapshot)
	return snapshot
}

// findAdvice sets Advice from the last snapshot of a run whose Best is set.
func findAdvice(ctx context.Context, snapshot *explain.Snapshot) {
	ctx, cancel := context.WithTimeout(ctx, analysisTimeout)
	defer cancel()
	snapshot.Analysis.Advice = snapshot.FindAdvice(ctx)
}

// startMinimumSearch searches for the minimum of J in a goroutine.
func startMinimumSearch(ctx context.Context, analysis *explain.Analysis) <-chan *descent.Best {
	minimum := make(chan *descent.Best, 1)
	go func() {
		ctx, cancel := context.WithTimeout(ctx, analysisTimeout)
		defer cancel()
		minimum <- analysis.FindBest(ctx)
	}()
	return minimum
}

// proveSeparability sets Proof at the last snapshot of a run that needs one. A model without mistakes is itself a proof.
func proveSeparability(ctx context.Context, env *environment, snapshot *explain.Snapshot) {
	switch analysis := snapshot.Analysis; {
	case !analysis.AsksSeparability() || !snapshot.Last:
	case snapshot.Progress.Status == learn.Converged && analysis.Setup.Get(setup.Mistake) == "margin":
		analysis.Proof = &geometry.Proof{Separable: true, Plane: snapshot.Model}
	default:
		defer env.startBusyTimer()()
		ctx, cancel := context.WithTimeout(ctx, analysisTimeout)
		defer cancel()
		if analysis.Proof = analysis.Prove(ctx); analysis.Proof == nil {
			env.printNotice(env.formatter.T("cli.undecided"))
		}
	}
}

// checkHasAnswer returns errNegativeResult if the run ended without an answer. CSV has no field for the reason, so it goes to stderr.
func checkHasAnswer(env *environment, outputFormat report.Format, snapshot *explain.Snapshot) error {
	if snapshot.HasAnswer() {
		return nil
	}
	if outputFormat == report.CSV {
		env.printNotice(env.formatter.Ending(snapshot).String())
	}
	return errNegativeResult
}
