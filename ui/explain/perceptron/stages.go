package perceptron

import (
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/perceptron"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

// The stages are counted from 1, as on screen.
const correctionStage, moveStage = 2, 3

// pointSum spells f at a training point as the algorithm works it out: the dual forms use the Gram matrix.
func pointSum(d explain.RunFormatter, snapshot *explain.Snapshot, i int) string {
	if !snapshot.Analysis.Learner.KeepsAlpha && snapshot.Model.W != nil {
		return d.Predictions().ScoreSum(snapshot, snapshot.Analysis.Data.Point(i))
	}
	return d.Predictions().KernelSum(snapshot, func(j int) string {
		return d.Number(perceptron.Gram(snapshot.Analysis.Data.Dataset, snapshot.Analysis.Kernel(), j, i))
	})
}

// marginTest shows why point i is a mistake.
func marginTest(d explain.RunFormatter, snapshot *explain.Snapshot, i int, name string) canvas.Line {
	margin, verdict := snapshot.FunctionalMargin(i), " ≤ 0"
	if snapshot.Analysis.Setup.Get(setup.Mistake) != "margin" && margin.Sign() == 0 {
		verdict = ", sign(0) = " + format.Label(-snapshot.Analysis.Data.Y[i])
	}
	numbers := explain.FunctionalMarginFormula.Substitute(formula.Values{"y": d.Number(snapshot.Analysis.Data.Label(i)), "f": "(" + pointSum(d, snapshot, i) + ")"})
	return d.Calculation(name+explain.FunctionalMarginFormula.String(), numbers, d.Number(margin)+verdict)
}

func explainFind(d explain.RunFormatter, snapshot *explain.Snapshot, u *perceptron.Update) explain.Stage {
	if snapshot.Analysis.Learner.Visits {
		return explainVisit(d, snapshot)
	}
	stage := explain.Stage{Title: d.T("stage.find"), Summary: canvas.In(theme.Picked, d.Points(snapshot.Progress.Picked))}
	switch passed := u.Passed; {
	case u.Manual:
		stage.Full = append(stage.Full, format.Muted(d.T("stage.you-picked")))
	case snapshot.Analysis.Setup.Get(setup.Order) == "random":
		stage.Full = append(stage.Full, format.Muted(d.T("stage.drawn", "Count", strconv.Itoa(len(snapshot.Before.Assessment.Mistakes)))))
	case u.PassedCount > len(passed):
		stage.Full = append(stage.Full, format.Muted(d.T("stage.passed-many", "Count", strconv.Itoa(u.PassedCount))))
	case len(passed) > 0:
		margins := d.List(len(passed), ", ", func(k int) string { return d.Number(snapshot.Before.FunctionalMargin(passed[k])) })
		stage.Full = append(stage.Full, format.Muted(d.T("stage.passed", "Count", strconv.Itoa(len(passed)), "Points", d.Points(passed), "Margins", margins)))
	}
	if snapshot.Analysis.Learner.Batched() {
		stage.Title = d.T("stage.find-batch")
		shown := snapshot.Progress.Picked
		if !d.Whole && len(shown) > 5 {
			shown = shown[:4]
		}
		for _, i := range shown {
			stage.Full = append(stage.Full, marginTest(d, snapshot.Before, i, learn.PointName(i)+": "))
		}
		if rest := len(snapshot.Progress.Picked) - len(shown); rest > 0 {
			stage.Full = append(stage.Full, format.Muted(d.T("stage.more-mistakes", "Count", strconv.Itoa(rest))))
		}
		stage.Brief = []canvas.Line{d.Calculation(explain.FunctionalMarginFormula.String(), d.List(len(snapshot.Progress.Picked), ", ", func(k int) string { return d.Number(snapshot.Before.FunctionalMargin(snapshot.Progress.Picked[k])) }))}
		return stage
	}
	i := snapshot.Progress.Picked[0]
	stage.Brief = []canvas.Line{marginTest(d, snapshot.Before, i, "")}
	stage.Full = append(stage.Full, d.Predictions().PointLine(snapshot, i))
	if snapshot.Analysis.Learner.KeepsAlpha {
		stage.Full = append(stage.Full, format.Muted(d.T("stage.through-gram", "Score", d.FormatBlank(explain.KernelScoreFormula), "Row", strconv.Itoa(i+1))))
	}
	stage.Full = append(stage.Full, stage.Brief...)
	return stage
}

func explainCorrection(d explain.RunFormatter, snapshot *explain.Snapshot, update *perceptron.Update) explain.Stage {
	stage := explain.Stage{Title: d.T("stage.correction")}
	dataset, picked := snapshot.Analysis.Data, snapshot.Progress.Picked
	weightRule, biasRule := getLearnerRules(snapshot)
	rate := d.Number(update.Factor)
	formatCorrection := func(rule updateRule, values formula.Values, result string) canvas.Line {
		values[rule.rate.String()] = rate
		return d.Calculation(rule.getCorrection().String(), rule.getCorrection().Substitute(values), result)
	}
	weightChange := d.Vector(d.WithBias(update.Sum).Scale(update.Factor))
	stage.Summary = canvas.Tight(theme.Plain, weightRule.getCorrection().String()+" = "+weightChange)
	switch first := picked[0]; {
	case snapshot.Analysis.Learner.KeepsAlpha:
		stage.Summary = canvas.Text("η = " + rate)
		stage.Full = []canvas.Line{format.Muted(d.T("stage.counts", "Alpha", d.Alpha(first), "Point", learn.PointName(first), "Rate", rate))}
	case snapshot.Analysis.Learner.Batched():
		direction := weightRule.direction.String()
		terms := d.List(len(picked), " + ", func(k int) string { return format.Signed(dataset.Y[picked[k]], d.X(dataset.Point(picked[k]))) })
		stage.Full = []canvas.Line{
			d.Calculation(direction, format.Tidy(terms), d.W(update.Sum)),
			formatCorrection(weightRule, formula.Values{direction: d.W(update.Sum)}, weightChange),
		}
	default:
		stage.Full = []canvas.Line{formatCorrection(weightRule, formula.Values{"y": d.Number(dataset.Label(first)), "x": d.X(dataset.Point(first))}, weightChange)}
	}
	if d.ShowsB(snapshot) {
		labelSum := format.Tidy(d.List(len(picked), " + ", func(k int) string { return d.Number(dataset.Label(picked[k])) }))
		if len(picked) > 1 {
			labelSum = "(" + labelSum + ")"
		}
		stage.Full = append(stage.Full, formatCorrection(biasRule, formula.Values{biasRule.direction.String(): labelSum}, d.Number(update.Factor.Mul(update.Sum.B))))
	}
	return stage
}

func explainMove(d explain.RunFormatter, snapshot *explain.Snapshot, update *perceptron.Update) explain.Stage {
	stage := explain.Stage{Title: d.T("stage.move")}
	weightRule, biasRule := getLearnerRules(snapshot)
	appendUpdate := func(rule updateRule, oldValue, change, newValue string) {
		numbers := rule.getUpdate().Substitute(formula.Values{rule.parameter.String(): oldValue, rule.getCorrection().String(): change})
		d.Assign(&stage, rule.parameter.String(), rule.getUpdate().String(), numbers, newValue)
	}
	if i := snapshot.Progress.Picked[0]; snapshot.Analysis.Learner.KeepsAlpha {
		numbers := alphaUpdateFormula.Substitute(formula.Values{"α_i": d.Number(snapshot.Before.Alphas()[i]), "η": d.Number(update.Factor)})
		d.Assign(&stage, d.Alpha(i), alphaUpdateFormula.Substitute(formula.Values{"α_i": d.Alpha(i)}), numbers, d.Number(snapshot.Alphas()[i]))
	} else {
		appendUpdate(weightRule, d.W(update.Before), d.Vector(d.WithBias(update.Sum).Scale(update.Factor)), d.W(snapshot.Model))
	}
	if d.ShowsB(snapshot) {
		appendUpdate(biasRule, d.Number(update.Before.B), d.Number(update.Factor.Mul(update.Sum.B)), d.Number(snapshot.Model.B))
	}
	return stage
}

func explainLook(d explain.RunFormatter, snapshot *explain.Snapshot) explain.Stage {
	stage := explain.Stage{Title: d.T("stage.look"), Summary: canvas.In(theme.Good, d.T("stage.none-left"))}
	if len(snapshot.Assessment.Mistakes) > 0 {
		stage.Summary = canvas.In(theme.Mistake, d.T("stage.left", "Count", strconv.Itoa(len(snapshot.Assessment.Mistakes))))
	}
	if i := snapshot.Progress.Picked[0]; len(snapshot.Progress.Picked) == 1 {
		point, margin := learn.PointName(i), snapshot.FunctionalMargin(i)
		text := d.T("stage.fixed", "Point", point, "Margin", d.Number(margin))
		if snapshot.IsMistake(i) && margin.Cmp(snapshot.Before.FunctionalMargin(i)) == 0 {
			text = d.T("stage.no-better", "Point", point, "Margin", d.Number(margin))
		} else if snapshot.IsMistake(i) {
			text = d.T("stage.still-wrong", "Point", point, "Margin", d.Number(margin))
		}
		stage.Full = append(stage.Full, canvas.Text(text))
	}
	var broken, onLine []int
	for _, i := range snapshot.Assessment.Mistakes {
		if snapshot.Assessment.Scores[i] == 0 {
			onLine = append(onLine, i)
		} else if !snapshot.Before.IsMistake(i) {
			broken = append(broken, i)
		}
	}
	if broken != nil {
		stage.Brief = append(stage.Brief, canvas.Text(d.T("stage.broken", "Count", strconv.Itoa(len(broken)), "Points", d.Points(broken))))
	}
	if onLine != nil && (snapshot.Model.W == nil || !snapshot.Model.W.IsZero()) {
		stage.Brief = append(stage.Brief, canvas.Text(d.T("stage.on-line", "Count", strconv.Itoa(len(onLine)), "Points", d.Points(onLine))))
	}
	if snapshot.Progress.Pocket.Step == snapshot.Progress.Step {
		stage.Brief = append(stage.Brief, canvas.In(theme.Good, d.T("stage.pocketed", "Count", strconv.Itoa(snapshot.Progress.Pocket.Mistakes))))
	}
	stage.Full = append(append(stage.Full, stage.Brief...), stage.Summary)
	return stage
}
