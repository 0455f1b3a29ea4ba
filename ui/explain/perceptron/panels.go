package perceptron

import (
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/panel"
	"hyperplane/learn/perceptron"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

func (explainer) Panel(d explain.RunFormatter, id panel.ID, snapshot *explain.Snapshot, stage int) explain.Panel {
	shown := snapshot.Shown(stage)
	switch id {
	case panel.Bound:
		return boundPanel(d, shown)
	case panel.Gram:
		return gramPanel(d, shown, snapshot.Progress.Picked)
	case panel.Pocket:
		return pocketPanel(d, shown)
	}
	return explain.Panel{Pictures: []*plot.Scene{
		d.Plots().Chart(d.T("column.mistakes"), learn.ByUpdates, explain.Series{Now: shown, Measure: explain.MistakesOf, Role: theme.Mistake}),
		d.Plots().Chart(d.T("column.loss"), learn.ByUpdates, explain.Series{Now: shown, Measure: explain.LossOf, Role: theme.Accent}),
	}}
}

// gramPanel shows the columns of the points with α > 0 when there is no room for all.
func gramPanel(d explain.RunFormatter, snapshot *explain.Snapshot, picked learn.Pick) explain.Panel {
	const mostColumns = 12
	alphas := snapshot.Alphas()
	columns := []canvas.Column{{Title: "K"}, {Title: d.Symbols("α"), Right: true}}
	var shown []int
	for j := 0; j < len(alphas) && len(shown) < mostColumns; j++ {
		if len(alphas) <= mostColumns || alphas[j].Sign() > 0 || snapshot.Progress.Step == 0 {
			shown = append(shown, j)
			columns = append(columns, canvas.Column{Title: learn.PointName(j), Right: true, Optional: len(shown) > 1})
		}
	}
	return explain.Panel{Table: &canvas.Table{Columns: columns, Len: len(alphas), Lit: picked, Row: func(i int) []canvas.Line {
		row := []canvas.Line{explain.PointCell(snapshot, i), canvas.In(theme.Heading, d.Number(alphas[i]))}
		for _, j := range shown {
			entry := canvas.Text(d.Number(perceptron.Gram(snapshot.Analysis.Data.Dataset, snapshot.Analysis.Kernel(), i, j)))
			if alphas[j].Sign() == 0 && snapshot.Progress.Step > 0 {
				entry = entry.As(theme.Muted) // it adds nothing to any score
			}
			row = append(row, entry)
		}
		return row
	}}}
}

func pocketPanel(d explain.RunFormatter, snapshot *explain.Snapshot) explain.Panel {
	rows := []*explain.Snapshot{snapshot, snapshot.Answer()}
	names := []canvas.Line{canvas.Text(d.T("panel.now")), canvas.In(theme.Good, d.T("legend.pocket"))}
	return explain.Panel{Lines: []canvas.Line{format.Muted(d.T("panel.pocket-holds", "Step", strconv.Itoa(snapshot.Progress.Pocket.Step)))}, Table: &canvas.Table{
		Columns: []canvas.Column{{}, {Title: d.Symbols("w")}, {Title: d.Symbols("b"), Right: true}, {Title: d.T("column.mistakes"), Right: true}},
		Len:     len(rows),
		Row: func(k int) []canvas.Line {
			return append(names[k:k+1:k+1], format.Cells(d.Vector(rows[k].Model.W), d.Number(rows[k].Model.B), strconv.Itoa(len(rows[k].Assessment.Mistakes)))...)
		},
	}}
}
