// Package perceptron explains the steps of the perceptron and its variants.
package perceptron

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/perceptron"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

type explainer struct{ explain.Defaults }

// New returns the perceptrons' explainer.
func New() explain.Explainer { return explainer{} }

func stateOf(snapshot *explain.Snapshot) *perceptron.State { return snapshot.State.(*perceptron.State) }

func (explainer) Stages(d explain.RunFormatter, snapshot *explain.Snapshot) []explain.Stage {
	u := stateOf(snapshot).Last()
	if u.Idle {
		return idleStages(d, snapshot)
	}
	return []explain.Stage{explainFind(d, snapshot, u), explainCorrection(d, snapshot, u), explainMove(d, snapshot, u), explainLook(d, snapshot)}
}

func (explainer) MovesAt(*explain.Snapshot) int { return moveStage }

func (explainer) StagesOf(*explain.Snapshot, quantity.Field) []int {
	return []int{correctionStage, moveStage}
}

func (explainer) Code(d explain.RunFormatter, snapshot *explain.Snapshot) []string {
	s := snapshot.Analysis.Setup
	test := marginMistakeFormula.String()
	if s.Get(setup.Mistake) != "margin" {
		test = signMistakeFormula.String()
	}
	start, find := "w ← 0, b ← 0", d.T("code.next-mistake", "Test", test)
	if s.Given(setup.W0) || s.Given(setup.B0) {
		start = "w ← w0, b ← b0"
	}
	switch {
	case s.Learner().Visits:
		find = d.T("code.visit", "Test", test)
	case s.Learner().KeepsAlpha:
		start = "α ← 0, b ← 0"
	case s.Learner().Takes == setup.EveryMistake:
		find = d.T("code.every-mistake", "Test", test)
	case s.Get(setup.BatchOf) == "rows":
		find = d.T("code.next-rows", "Count", s.Get(setup.Batch))
	case s.Learner().Takes == setup.SomeMistakes:
		find = d.T("code.next-batch", "Count", s.Get(setup.Batch), "Test", test)
	}
	weightLine, biasLine := formatUpdateCode(d, snapshot)
	lines := []string{start, d.T("code.repeat"), "  " + find, "  " + weightLine, "  " + biasLine}
	if s.Learner().KeepsBest {
		lines = append(lines, "  "+d.T("code.pocket"))
	}
	if s.Learner().Averages {
		return append(lines, d.T("code.average", "Count", s.Get(setup.Epochs)))
	}
	return append(lines, d.T("code.until"))
}

// formatUpdateCode returns the lines of pseudo-code that update w (or α) and b.
func formatUpdateCode(d explain.RunFormatter, snapshot *explain.Snapshot) (weightLine, biasLine string) {
	weightRule, biasRule := getLearnerRules(snapshot)
	weightLine = weightRule.formatAssignment()
	if snapshot.Analysis.Learner.KeepsAlpha {
		weightLine = alphaUpdateFormula.FormatAssignment("α_i")
	}
	return d.Symbols(weightLine), d.RuleForB(snapshot, biasRule.formatAssignment())
}

func (explainer) GetLossFormula(*explain.Snapshot) formula.Formula { return lossFormula }

func (explainer) CodeLines(snapshot *explain.Snapshot) [][]int {
	if u := stateOf(snapshot).Last(); u != nil && u.Idle {
		return [][]int{{2}, {5}}
	}
	if snapshot.Analysis.Learner.KeepsBest {
		return [][]int{{2}, {3}, {3, 4}, {5, 6}}
	}
	return [][]int{{2}, {3}, {3, 4}, {5}}
}

func (explainer) LastChange(d explain.RunFormatter, snapshot *explain.Snapshot) []canvas.Line {
	if snapshot.Before == nil {
		return nil
	}
	if stateOf(snapshot).Last().Idle {
		return []canvas.Line{format.Muted(d.T("marking.no-update"))}
	}
	return explainMove(d.Of(snapshot.Analysis), snapshot, stateOf(snapshot).Last()).Brief
}

func (explainer) Measures(d explain.RunFormatter, snapshot *explain.Snapshot) canvas.Line {
	return format.Muted(d.T("model.loss", "Loss", d.Float(snapshot.Assessment.Loss)))
}

func (explainer) Ending(d explain.RunFormatter, snapshot *explain.Snapshot) canvas.Line {
	updates := strconv.Itoa(snapshot.Progress.Updates)
	switch {
	case snapshot.Progress.Status == learn.Converged:
		return canvas.In(theme.Good, d.T("ending.converged", "Count", updates)).Add(theme.Plain, d.T("ending.converged-why"))
	case snapshot.Progress.Status == learn.EpochLimit && snapshot.Analysis.Learner.Averages:
		return canvas.In(theme.Picked, d.T("ending.epochs", "Count", snapshot.Analysis.Setup.Get(setup.Epochs))).Add(theme.Plain, d.T("ending.average", "Visits", strconv.Itoa(stateOf(snapshot).Visits())))
	case snapshot.Progress.Status == learn.EpochLimit:
		return canvas.In(theme.Picked, d.T("ending.epochs", "Count", snapshot.Analysis.Setup.Get(setup.Epochs))).Add(theme.Plain, d.T("ending.still-wrong", "Count", strconv.Itoa(len(snapshot.Assessment.Mistakes))))
	case snapshot.Progress.Status == learn.Cycling && snapshot.Analysis.Learner.Visits:
		return canvas.In(theme.Mistake, d.T("ending.visits-cycle", "Length", strconv.Itoa(snapshot.Progress.Cycle))).Add(theme.Plain, outlook(d, snapshot))
	case snapshot.Progress.Status == learn.Cycling && snapshot.Progress.Cycle == 1:
		return canvas.In(theme.Mistake, d.T("ending.stuck")).Add(theme.Plain, outlook(d, snapshot))
	case snapshot.Progress.Status == learn.Cycling:
		return canvas.In(theme.Mistake, d.T("ending.cycle", "Length", strconv.Itoa(snapshot.Progress.Cycle))).Add(theme.Plain, outlook(d, snapshot))
	}
	return canvas.In(theme.Mistake, d.T("ending.limit", "Count", updates)).Add(theme.Plain, outlook(d, snapshot))
}

// outlook says what to do about a perceptron that did not converge.
func outlook(d explain.RunFormatter, snapshot *explain.Snapshot) string {
	switch {
	case snapshot.Analysis.Learner.KeepsBest:
		answer := d.T("ending.pocket", "Count", strconv.Itoa(snapshot.Progress.Pocket.Mistakes), "Step", strconv.Itoa(snapshot.Progress.Pocket.Step))
		if snapshot.Progress.Status == learn.Cycling {
			return answer + d.T("ending.try-random")
		}
		return answer
	case !snapshot.Analysis.Setup.IsLinear():
		return d.T("ending.kernel")
	case snapshot.Analysis.Proof == nil:
		return ""
	case snapshot.Analysis.Proof.Separable && snapshot.Analysis.Data.Scaling != nil:
		return d.T("ending.separable-scaled")
	case snapshot.Analysis.Proof.Separable:
		return d.T("ending.separable")
	case !snapshot.Analysis.HasBias():
		return d.T("ending.no-plane-through-origin")
	}
	return d.T("ending.overlap")
}

func (explainer) Legal(snapshot *explain.Snapshot, _ learn.Pick) []int {
	return snapshot.Assessment.Mistakes
}

func (explainer) Columns(d explain.RunFormatter, s *explain.Analysis) []explain.TraceColumn {
	columns := []explain.TraceColumn{d.Trace().Column(d.T("column.picked"), false, func(snapshot *explain.Snapshot) string { return d.Points(snapshot.Progress.Picked) })}
	if s.Learner.KeepsAlpha {
		columns = append(columns, d.Trace().AlphaColumn())
	}
	if s.Learner.Visits {
		columns = visitColumns(d)
	}
	return slices.Concat(columns, d.Trace().ModelColumns(s), []explain.TraceColumn{d.Trace().MistakesColumn()})
}

func (explainer) Rules(d explain.RunFormatter, start *explain.Snapshot, picks string) []string {
	s := start.Analysis.Setup
	weightLine, biasLine := formatUpdateCode(d, start)
	take := d.T("exercise.take-one")
	switch {
	case s.Learner().Visits:
		take = d.T("exercise.take-visit")
	case s.Learner().Takes == setup.EveryMistake:
		take = d.T("exercise.take-all")
	case s.Get(setup.BatchOf) == "rows":
		take = d.T("exercise.take-slice", "Size", s.Get(setup.Batch))
	case s.Learner().Takes == setup.SomeMistakes:
		take = d.T("exercise.take-batch", "Size", s.Get(setup.Batch))
	}
	rules := []string{
		d.T("exercise.start", "Rate", d.Number(s.Number(setup.Rate))), d.T("opening." + s.Get(setup.Mistake)),
		d.T("exercise.update", "Take", take, "Moves", weightLine+", "+biasLine),
	}
	switch order := s.Get(setup.Order); {
	case exercise.ListsPicks(s):
		rules = append(rules, d.T("exercise.picks", "Picks", picks))
	case s.Learner().Takes == setup.EveryMistake:
	case s.Learner().Visits && order == "restart":
		rules = append(rules, d.T("exercise.visit-restart"))
	case s.Learner().Visits:
		rules = append(rules, d.T("exercise.visit-sweep", "First", learn.PointName(s.FirstPoint())))
	case order == "restart":
		rules = append(rules, d.T("exercise.restart"))
	default:
		rules = append(rules, d.T("exercise.sweep", "First", learn.PointName(s.FirstPoint())))
	}
	rules = append(rules, d.T("exercise.mistakes"))
	if s.Learner().KeepsBest {
		rules = append(rules, d.T("exercise.pocket"))
	}
	return rules
}

func (explainer) Describe(snapshot *explain.Snapshot, model *explain.ModelJSON) {
	model.Loss = new(explain.Plain(snapshot.Answer().Assessment.Loss))
}
