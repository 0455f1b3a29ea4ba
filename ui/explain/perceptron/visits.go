package perceptron

import (
	"hyperplane/learn"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

// idleStages explains a visit to a point that was right.
func idleStages(d explain.RunFormatter, snapshot *explain.Snapshot) []explain.Stage {
	i := snapshot.Progress.Picked[0]
	verdict := canvas.In(theme.Good, d.T("stage.right-already", "Point", learn.PointName(i), "Margin", d.Number(snapshot.FunctionalMargin(i))))
	return []explain.Stage{explainVisit(d, snapshot), {Title: d.T("stage.no-update"), Brief: []canvas.Line{verdict}, Full: []canvas.Line{verdict}}}
}

func explainVisit(d explain.RunFormatter, snapshot *explain.Snapshot) explain.Stage {
	i := snapshot.Progress.Picked[0]
	score, label := snapshot.Before.State.Classify(snapshot.Analysis.Data.Point(i))
	sum := canvas.Join(d.Calculation("f", d.Predictions().ScoreSum(snapshot.Before, snapshot.Analysis.Data.Point(i)), d.Number(score)), canvas.Text(" "),
		canvas.Tight(theme.Class(float64(label)), "→ "+format.Label(float64(label))))
	stage := explain.Stage{Title: d.T("stage.visit"), Summary: canvas.In(theme.Picked, learn.PointName(i)).Add(theme.Plain, ", y = "+format.Label(snapshot.Analysis.Data.Y[i]))}
	stage.Brief = []canvas.Line{sum}
	if snapshot.Before.IsMistake(i) {
		stage.Brief = append(stage.Brief, canvas.In(theme.Mistake, d.T("stage.is-mistake", "Margin", d.Number(snapshot.Before.FunctionalMargin(i)))))
	}
	stage.Full = append([]canvas.Line{d.Predictions().PointLine(snapshot, i)}, stage.Brief...)
	return stage
}

// visitColumns says what was found at each point, before any update.
func visitColumns(d explain.RunFormatter) []explain.TraceColumn {
	found := func(title string, right bool, cell func(score learn.Number, label int, wrong bool) string) explain.TraceColumn {
		return d.Trace().Column(title, right, func(snapshot *explain.Snapshot) string {
			if snapshot.Before == nil {
				return "-"
			}
			score, label := snapshot.Before.State.Classify(snapshot.Analysis.Data.Point(snapshot.Progress.Picked[0]))
			return cell(score, label, snapshot.Before.IsMistake(snapshot.Progress.Picked[0]))
		})
	}
	return []explain.TraceColumn{
		d.Trace().EpochColumn(),
		d.Trace().Column(d.T("column.point"), false, func(snapshot *explain.Snapshot) string { return d.Points(snapshot.Progress.Picked) }),
		found("f", true, func(score learn.Number, _ int, _ bool) string { return d.Number(score) }),
		found(d.T("column.prediction"), true, func(_ learn.Number, label int, _ bool) string { return format.Label(float64(label)) }),
		found(d.T("column.is-mistake"), false, func(_ learn.Number, _ int, wrong bool) string {
			if wrong {
				return d.T("hint.yes")
			}
			return d.T("hint.no")
		}),
	}
}
