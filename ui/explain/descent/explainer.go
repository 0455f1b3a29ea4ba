// Package descent explains the steps of gradient descent on a loss.
package descent

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/panel"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

type explainer struct {
	explain.Defaults
	step *descent.Step // worked out when first wanted
}

// New returns an explainer for one snapshot of gradient descent.
func New() explain.Explainer { return &explainer{} }

func stateOf(snapshot *explain.Snapshot) *descent.State { return snapshot.State.(*descent.State) }

func (*explainer) Opening(d explain.RunFormatter, snapshot *explain.Snapshot) []canvas.Line {
	how := d.T("descent.opening-one")
	if snapshot.Analysis.Learner.TakesAll() {
		how = d.T("descent.opening-all")
	} else if snapshot.Analysis.Learner.TakesSome() {
		how = d.T("descent.opening-some", "Count", snapshot.Analysis.Setup.Get(setup.Batch))
	}
	lines := []canvas.Line{canvas.Text(how), format.Muted(formatObjective(d, snapshot))}
	var chosen []string
	for _, key := range []setup.Key{setup.Standardize, setup.Rate, setup.Order} {
		if value := snapshot.Analysis.Setup.Get(key); snapshot.Analysis.Setup.Given(key) || key != setup.Rate && value == setup.Find(key).Default {
			continue
		} else if key == setup.Standardize {
			chosen = append(chosen, d.T("model.standardised"))
		} else {
			chosen = append(chosen, d.Convention(setup.Find(key), value))
		}
	}
	if snapshot.Analysis.Setup.PinAdjusted().IsAutomatic() {
		lines = slices.Insert(lines, 1, canvas.In(theme.Accent, d.T("descent.chosen", "Choices", strings.Join(chosen, " · "))))
	}
	return lines
}

// formatObjective returns the definition of J, with the penalty if the run has one.
func formatObjective(d explain.RunFormatter, snapshot *explain.Snapshot) string {
	objective := d.T("descent.objective", "Loss", lossFormulas[getLossName(snapshot)].loss.String())
	if isPenalised(snapshot) {
		objective += " + " + d.Symbols(penaltyFormula.String())
	}
	return objective
}

func (*explainer) GetLossFormula(snapshot *explain.Snapshot) formula.Formula {
	return lossFormulas[getLossName(snapshot)].loss
}

func (*explainer) ComputeProbability(analysis *explain.Analysis, score learn.Number) *float64 {
	if loss, isLogistic := descent.Losses[analysis.Setup.Get(setup.Loss)].(descent.Logistic); isLogistic {
		return new(loss.Probability(score.Float()))
	}
	return nil
}

func isPenalised(snapshot *explain.Snapshot) bool { return stateOf(snapshot).Lambda.Sign() > 0 }

func (*explainer) MovesAt(*explain.Snapshot) int { return moveStage }

func (*explainer) StagesOf(*explain.Snapshot, quantity.Field) []int {
	return []int{scoreStage, slopeStage, gradientStage, moveStage}
}

// formatUpdateCode returns the lines of pseudo-code that update w and b.
func formatUpdateCode(d explain.RunFormatter, snapshot *explain.Snapshot) (weightLine, biasLine string) {
	weightRule, biasRule := getLearnerRules(snapshot)
	return d.Symbols(weightRule.getExpandedUpdate(d).FormatAssignment("w")), d.RuleForB(snapshot, biasRule.getExpandedUpdate(d).FormatAssignment("b"))
}

func (*explainer) Code(d explain.RunFormatter, snapshot *explain.Snapshot) []string {
	score := d.FormatBlank(explain.ScoreFormula)
	start, take := "w ← 0, b ← 0", d.T("descent.code-one", "Score", score)
	if snapshot.Analysis.Setup.Given(setup.W0) || snapshot.Analysis.Setup.Given(setup.B0) {
		start = "w ← w0, b ← b0"
	}
	if snapshot.Analysis.Learner.TakesAll() {
		take = d.T("descent.code-all", "Score", score)
	} else if snapshot.Analysis.Learner.TakesSome() {
		take = d.T("descent.code-some", "Score", score, "Count", snapshot.Analysis.Setup.Get(setup.Batch))
	}
	weightLine, biasLine := formatUpdateCode(d, snapshot)
	return []string{
		start, d.T("code.repeat"), "  " + take, "  g ← " + formatSlopeRule(d, getLossName(snapshot)), "  " + weightLine, "  " + biasLine,
		d.T("descent.code-until", "Count", snapshot.Analysis.Setup.Get(setup.Epochs)),
	}
}

func (*explainer) CodeLines(*explain.Snapshot) [][]int { return [][]int{{2}, {3}, {4, 5}, {4, 5}, {6}} }

func (*explainer) LastChange(d explain.RunFormatter, snapshot *explain.Snapshot) []canvas.Line {
	if snapshot.Before == nil {
		return nil
	}
	return []canvas.Line{canvas.Text("η = " + d.Number(stateOf(snapshot).RateAt(snapshot.Progress.Step))), objectiveChange(d, snapshot)}
}

func (*explainer) Measures(d explain.RunFormatter, snapshot *explain.Snapshot) canvas.Line {
	line := canvas.In(theme.Accent, "J = "+d.Measure(snapshot.Assessment.Loss))
	if snapshot.Analysis.Best != nil && snapshot.Analysis.Best.Found {
		return line.Add(theme.Muted, " "+d.T("descent.best-is", "Best", d.Measure(bestValue(snapshot))))
	}
	return line
}

// bestValue is never above a J that the run has reached, though the search for it has a tolerance.
func bestValue(snapshot *explain.Snapshot) float64 {
	const noise = 1e-15
	if snapshot.Analysis.Best.Value < noise {
		return 0
	}
	return min(snapshot.Analysis.Best.Value, snapshot.Assessment.Loss)
}

func (*explainer) Legal(snapshot *explain.Snapshot, _ learn.Pick) []int {
	return learn.Indices(snapshot.Analysis.Data.Len())
}

func (*explainer) Panel(d explain.RunFormatter, _ panel.ID, snapshot *explain.Snapshot, stage int) explain.Panel {
	shown := snapshot.Shown(stage)
	return explain.Panel{Pictures: []*plot.Scene{
		d.Plots().ExcessChart(learn.ByEpochs, explain.Series{Now: shown, Role: theme.Accent}),
		d.Plots().Chart(d.T("column.mistakes"), learn.ByEpochs, explain.Series{Now: shown, Measure: explain.MistakesOf, Role: theme.Mistake}),
	}}
}

func (*explainer) Columns(d explain.RunFormatter, s *explain.Analysis) []explain.TraceColumn {
	picked := d.Trace().Column(d.T("column.picked"), false, func(snapshot *explain.Snapshot) string { return d.Points(snapshot.Progress.Picked) })
	objective := d.Trace().Column("J", true, func(snapshot *explain.Snapshot) string { return d.Measure(snapshot.Assessment.Loss) })
	objective.NotAsked = true
	return slices.Concat([]explain.TraceColumn{d.Trace().EpochColumn(), picked}, d.Trace().ModelColumns(s), []explain.TraceColumn{objective, d.Trace().MistakesColumn()})
}

func (*explainer) Rules(d explain.RunFormatter, start *explain.Snapshot, picks string) []string {
	weightLine, biasLine := formatUpdateCode(d, start)
	rules := []string{
		d.T("exercise.start", "Rate", d.Number(start.Analysis.Setup.Number(setup.Rate))),
		d.T("descent.rule-loss", "Loss", lossFormulas[getLossName(start)].loss.String(), "Score", d.FormatBlank(explain.ScoreFormula), "Slope", formatSlopeRule(d, getLossName(start))),
		d.T("descent.rule-step", "Moves", weightLine+", "+biasLine),
	}
	if isPenalised(start) {
		rules = append(rules, d.T("descent.rule-penalty", "Lambda", d.Number(stateOf(start).Lambda)))
	}
	if stateOf(start).Decays() {
		rules = append(rules, d.T("descent.rule-decay"))
	}
	switch {
	case exercise.ListsPicks(start.Analysis.Setup):
		rules = append(rules, d.T("exercise.picks", "Picks", picks))
	case start.Analysis.Learner.TakesAll():
		rules = append(rules, d.T("descent.rule-all"))
	default:
		rules = append(rules, d.T("descent.rule-order", "Count", strconv.Itoa(stateOf(start).Batch)))
	}
	return append(rules, d.T("descent.rule-digits"), d.T("opening.margin"), d.T("exercise.mistakes"))
}

func (*explainer) Describe(snapshot *explain.Snapshot, model *explain.ModelJSON) {
	model.DescentJSON = &explain.DescentJSON{
		Rate: stateOf(snapshot).Rate.Float(), Order: snapshot.Analysis.Setup.Get(setup.Order), Epochs: snapshot.Progress.Epoch, Objective: explain.Plain(snapshot.Assessment.Loss), FarFromBest: snapshot.IsFarFromBest(),
	}
	if snapshot.Analysis.Advice != nil {
		model.Cause, model.Advice = snapshot.Analysis.Advice.Cause, snapshot.Analysis.Advice.Flags
	}
	if snapshot.Analysis.Best == nil || !snapshot.Analysis.Best.Found {
		return
	}
	best := snapshot.Analysis.Best.Model
	model.BestObjective, model.BestW, model.BestB = new(explain.Plain(bestValue(snapshot))), best.W.Floats(), new(best.B.Float())
	if model.Original != nil {
		best = snapshot.Analysis.Data.OriginalModel(best)
		model.Original.BestW, model.Original.BestB = best.W.Floats(), new(best.B.Float())
	}
}
