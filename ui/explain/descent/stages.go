package descent

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

// The stages, counted from 1 as on screen.
const (
	scoreStage = iota + 1
	slopeStage
	gradientStage
	moveStage
)

func (e *explainer) Stages(d explain.RunFormatter, snapshot *explain.Snapshot) []explain.Stage {
	if e.step == nil {
		e.step = new(stateOf(snapshot.Before).Work(snapshot.Progress.Picked))
	}
	formatter := stepFormatter{d, snapshot, *e.step}
	return []explain.Stage{formatter.explainScores(), formatter.explainSlopes(), formatter.explainGradient(), formatter.explainUpdate(), formatter.explainObjective()}
}

// A stepFormatter formats one step of gradient descent.
type stepFormatter struct {
	explain.RunFormatter
	snapshot *explain.Snapshot
	step     descent.Step
}

// formatRows calls formatRow for each row of the batch. Unless Whole is set, it truncates a long batch to maxRows rows.
func (d stepFormatter) formatRows(formatRow func(k, i int, name string) canvas.Line) (lines []canvas.Line) {
	const maxRows = 4
	batch := d.snapshot.Progress.Picked
	for k, i := range batch {
		if k == maxRows && len(batch) > maxRows+1 && !d.Whole {
			return append(lines, format.Muted(d.T("stage.more-mistakes", "Count", strconv.Itoa(len(batch)-maxRows))))
		}
		name := ""
		if len(batch) > 1 {
			name = learn.PointName(i) + ": "
		}
		lines = append(lines, formatRow(k, i, name))
	}
	return lines
}

func (d stepFormatter) formatList(values learn.Vector) string {
	return d.List(len(values), ", ", func(k int) string { return d.Number(values[k]) })
}

func (d stepFormatter) explainScores() explain.Stage {
	snapshot := d.snapshot
	stage := explain.Stage{Title: d.T("descent.score"), Summary: canvas.In(theme.Picked, d.Points(snapshot.Progress.Picked))}
	stage.Brief = d.formatRows(func(k, i int, name string) canvas.Line {
		return d.Calculation(name+"f", d.Predictions().ScoreSum(snapshot.Before, snapshot.Analysis.Data.Point(i)), d.Number(d.step.Scores[k]))
	})
	if stateOf(snapshot).Manual() {
		stage.Full = append(stage.Full, format.Muted(d.T("stage.you-picked")))
	}
	if len(snapshot.Progress.Picked) == 1 {
		stage.Full = append(stage.Full, d.Predictions().PointLine(snapshot, snapshot.Progress.Picked[0]))
	}
	stage.Full = append(stage.Full, stage.Brief...)
	if len(snapshot.Progress.Picked) > 1 {
		stage.Brief = []canvas.Line{d.Calculation("f", d.formatList(d.step.Scores))}
	}
	return stage
}

func (d stepFormatter) explainSlopes() explain.Stage {
	stage := explain.Stage{Title: d.T("descent.slope"), Aside: d.T("descent.slope-is"), Summary: canvas.Text("g = " + d.formatList(d.step.Slopes))}
	definition := lossFormulas[getLossName(d.snapshot)].slope
	stage.Full = d.formatRows(func(k, i int, name string) canvas.Line {
		label, score, slope := d.snapshot.Analysis.Data.Label(i), d.step.Scores[k], d.Number(d.step.Slopes[k])
		margin := d.Number(label.Mul(score))
		if _, isHinge := stateOf(d.snapshot).Loss.(descent.Hinge); !isHinge {
			precise := d.WithDigitsForDifference(score.Float(), label.Float())
			values := formula.Values{"f": precise.Number(score), "y": d.Number(label), "-y": d.Number(label.Neg()), "(y·f)": margin}
			return d.Calculation(name+definition.FormatEquation("g"), definition.Substitute(values), slope)
		}
		if d.step.Slopes[k].Sign() == 0 {
			return canvas.Text(name+d.T("descent.past-margin", "Margin", margin)).Add(theme.Strong, "g = 0")
		}
		return canvas.Text(name+d.T("descent.within-margin", "Margin", margin)).Add(theme.Strong, definition.FormatEquation("g")+" = "+slope)
	})
	return stage
}

// formatGradient returns the line "∇w = formula = numbers = result" for the parameter of rule.
func (d stepFormatter) formatGradient(rule updateRule, result string) canvas.Line {
	snapshot, batchSize := d.snapshot, len(d.snapshot.Progress.Picked)
	lossGradient := format.Tidy(d.List(batchSize, " + ", func(k int) string {
		return rule.lossTerm.Substitute(formula.Values{"g": d.Number(d.step.Slopes[k]), "x": d.X(snapshot.Analysis.Data.Point(snapshot.Progress.Picked[k]))})
	}))
	lambda := d.Number(stateOf(snapshot).Lambda)
	if batchSize > 1 && rule.isSum {
		lambda = format.Product(strconv.Itoa(batchSize), lambda)
	} else if batchSize > 1 {
		lossGradient = "(" + lossGradient + ")/" + strconv.Itoa(batchSize)
	}
	numbers := rule.getRowGradient().Substitute(formula.Values{rule.lossTerm.String(): lossGradient, "λ": lambda, "w": d.W(learn.Model{W: snapshot.Before.Model.W})})
	return d.Calculation(rule.getGradient(d.RunFormatter).FormatEquation(rule.getGradientSymbol()), numbers, result)
}

func (d stepFormatter) explainGradient() explain.Stage {
	snapshot, weightGradient := d.snapshot, d.W(d.step.Gradient)
	weightRule, biasRule := getLearnerRules(snapshot)
	stage := explain.Stage{Title: d.T("descent.gradient"), Summary: canvas.Tight(theme.Plain, weightGradient)}
	stage.Full = []canvas.Line{d.formatGradient(weightRule, weightGradient)}
	if d.ShowsB(snapshot) {
		biasGradient := d.Number(d.step.Gradient.B)
		stage.Summary = canvas.Tight(theme.Plain, d.Symbols("∇w ")+weightGradient+d.Symbols(", ∇b ")+biasGradient)
		stage.Full = append(stage.Full, d.formatGradient(biasRule, biasGradient))
	} else if snapshot.Analysis.HasBias() && isPenalised(snapshot) {
		stage.Full = append(stage.Full, format.Muted(d.T("descent.b-unpenalised", "Penalty", d.FormatBlank(penaltyGradientFormula))))
	}
	return stage
}

func (d stepFormatter) explainUpdate() explain.Stage {
	snapshot, state, rate := d.snapshot, stateOf(d.snapshot), d.Number(d.step.Rate)
	stage := explain.Stage{Title: d.T("descent.move")}
	if decay, found := decayFormulas[state.Decay]; found {
		numbers := decay.Substitute(formula.Values{"η": format.Factor(d.Number(state.Rate)), "t": strconv.Itoa(snapshot.Progress.Step)})
		stage.Full = append(stage.Full, d.Calculation(decay.String(), numbers, rate))
	}
	appendUpdate := func(rule updateRule, oldValue, gradient, newValue string) {
		d.Assign(&stage, rule.parameter.String(), rule.getUpdate().String(), rule.substituteUpdate(oldValue, rate, gradient), newValue)
	}
	weightRule, biasRule := getLearnerRules(snapshot)
	appendUpdate(weightRule, d.W(snapshot.Before.Model), d.W(d.step.Gradient), d.W(snapshot.Model))
	if d.ShowsB(snapshot) {
		appendUpdate(biasRule, d.Number(snapshot.Before.Model.B), d.Number(d.step.Gradient.B), d.Number(snapshot.Model.B))
	}
	return stage
}

func objectiveChange(d explain.RunFormatter, snapshot *explain.Snapshot) canvas.Line {
	role := theme.Good
	if snapshot.Assessment.Loss > snapshot.Before.Assessment.Loss {
		role = theme.Slack
	}
	d.Fractions, d.MoreDigits = false, max(0, format.LostDigits(snapshot.Assessment.Loss, snapshot.Assessment.Loss-snapshot.Before.Assessment.Loss)-2)
	return canvas.Tight(role, "J: "+d.Float(snapshot.Before.Assessment.Loss)+" → "+d.Float(snapshot.Assessment.Loss))
}

func (d stepFormatter) explainObjective() explain.Stage {
	const rounding = 1e-12
	snapshot := d.snapshot
	stage := explain.Stage{Title: d.T("stage.look"), Summary: objectiveChange(d.RunFormatter, snapshot)}
	switch rose := snapshot.Assessment.Loss > snapshot.Before.Assessment.Loss*(1+rounding); {
	case d.step.Gradient.W.IsZero() && d.step.Gradient.B.Sign() == 0:
		stage.Brief = []canvas.Line{format.Muted(d.T("descent.no-move"))}
	case rose && len(snapshot.Progress.Picked) < snapshot.Analysis.Data.Len() && !overshotItsRows(snapshot):
		stage.Brief = []canvas.Line{canvas.Text(d.T("descent.rose-noise"))}
	case rose:
		stage.Brief = []canvas.Line{canvas.Text(d.T("descent.rose-overshoot"))}
	}
	numbers := d.Measure(snapshot.Assessment.Loss)
	if penalty := stateOf(snapshot).Penalty(snapshot.Model.W.Floats()); isPenalised(snapshot) {
		numbers = d.Measure(snapshot.Assessment.Loss-penalty) + " + " + d.Measure(penalty)
	}
	stage.Full = slices.Concat([]canvas.Line{d.Calculation(formatObjective(d.RunFormatter, snapshot), numbers, d.Measure(snapshot.Assessment.Loss)), stage.Summary}, stage.Brief)
	return stage
}

// overshotItsRows reports whether a step raised the loss even of the rows that it looked at.
func overshotItsRows(snapshot *explain.Snapshot) bool {
	loss, change := stateOf(snapshot).Loss, 0.0
	for _, i := range snapshot.Progress.Picked {
		change += loss.Value(snapshot.Analysis.Data.Y[i], snapshot.Assessment.Scores[i]) - loss.Value(snapshot.Analysis.Data.Y[i], snapshot.Before.Assessment.Scores[i])
	}
	return change > 0 && !isPenalised(snapshot) || change > snapshot.Before.Assessment.Loss
}
