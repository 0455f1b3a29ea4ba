package descent

import (
	"cmp"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

func (*explainer) Ending(d explain.RunFormatter, snapshot *explain.Snapshot) canvas.Line {
	epochs := strconv.Itoa(snapshot.Progress.Epoch)
	switch snapshot.Progress.Status {
	case learn.Diverged:
		return canvas.In(theme.Mistake, d.T("descent.diverged", "Step", strconv.Itoa(snapshot.Progress.Step))).Add(theme.Plain, cmp.Or(formatAdvice(d, snapshot), d.T("descent.safe-rate", "Rate", stateOf(snapshot).SafeRate().String())))
	case learn.Converged:
		why := d.T("descent.flat", "Tolerance", snapshot.Analysis.Setup.Get(setup.Tol))
		if excess, _ := snapshot.Analysis.Excess(snapshot.Assessment.Loss); excess > closeEnough || snapshot.Analysis.Best != nil && snapshot.Analysis.Best.Unbounded {
			why += distance(d, snapshot)
		}
		return canvas.In(theme.Good, d.T("descent.converged", "Count", epochs)).Add(theme.Plain, why)
	case learn.EpochLimit:
		if snapshot.IsFarFromBest() {
			return canvas.In(theme.Mistake, d.T("descent.far-from-best", "Count", epochs)).Add(theme.Plain, formatAdvice(d, snapshot))
		}
		return canvas.In(theme.Picked, d.T("ending.epochs", "Count", epochs)).Add(theme.Plain, distance(d, snapshot)+formatAdvice(d, snapshot))
	}
	return canvas.In(theme.Mistake, d.T("ending.limit", "Count", strconv.Itoa(snapshot.Progress.Step))).Add(theme.Plain, distance(d, snapshot))
}

// closeEnough is an excess of J that is not worth mentioning after convergence.
const closeEnough = 1e-4

// distance says how far is left, as far as that is known.
func distance(d explain.RunFormatter, snapshot *explain.Snapshot) string {
	const known = 1e-7
	switch excess, _ := snapshot.Analysis.Excess(snapshot.Assessment.Loss); {
	case snapshot.Analysis.Best == nil:
		return ""
	case snapshot.Analysis.Best.Unbounded && snapshot.Analysis.Data != snapshot.Analysis.Data.Source(): // --l2 alone would run on raw values
		return d.T("descent.no-minimum", "Flags", "--l2 0.01 --standardize")
	case snapshot.Analysis.Best.Unbounded:
		return d.T("descent.no-minimum", "Flags", "--l2 0.01")
	case !snapshot.Analysis.Best.Found:
		return d.T("descent.best-unknown")
	case excess < known:
		return d.T("descent.within", "Excess", "1e-7")
	default:
		return d.T("descent.above-best", "Excess", d.Measure(excess))
	}
}

// formatAdvice names the cause and the flags that remove it. It is empty if there is no advice, or none yet.
func formatAdvice(d explain.RunFormatter, snapshot *explain.Snapshot) string {
	if snapshot.Analysis.Advice == nil || snapshot.Analysis.Advice.Cause == "" {
		return ""
	}
	cause, flags, objective := d.T("descent.cause-"+string(snapshot.Analysis.Advice.Cause)), strings.Join(snapshot.Analysis.Advice.Flags, " "), d.Measure(snapshot.Analysis.Advice.Objective)
	if best := snapshot.Analysis.Advice.OtherBest; best != nil {
		return cause + d.T("descent.advice-other", "Flags", flags, "Objective", objective, "Best", d.Measure(*best))
	}
	return cause + d.T("descent.advice", "Flags", flags, "Objective", objective)
}

// Result shows the best model below the run's own.
func (*explainer) Result(d explain.RunFormatter, snapshot *explain.Snapshot) []canvas.Line {
	if snapshot.Analysis.Best == nil || !snapshot.Analysis.Best.Found {
		return nil
	}
	best := snapshot.Analysis.Snapshot(stateOf(snapshot).With(snapshot.Analysis.Best.Model), nil)
	lines := []canvas.Line{canvas.Join(format.Muted(d.T("descent.best-model")), format.Spaced(d.Weights(best)))}
	if snapshot.Analysis.Data.Scaling != nil && !best.Flat() {
		lines = append(lines, canvas.Join(canvas.Text("  "), d.OriginalBoundary(best)))
	}
	return lines
}
