package explain

import (
	"cmp"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/panel"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

// A PanelBuilder builds the panels that every family has.
type PanelBuilder struct{ RunFormatter }

// Panels returns the PanelBuilder with the language and notation of d.
func (d RunFormatter) Panels() PanelBuilder { return PanelBuilder{d} }

// A Panel is some lines, then a table, then pictures side by side. Any may be missing.
type Panel struct {
	Lines    []canvas.Line
	Table    *canvas.Table
	Pictures []*plot.Scene
	Legend   []plot.Key
}

// Panels lists the panels that suit the run, the most telling first.
func (analysis *Analysis) Panels() []panel.ID { return panel.Of(analysis.Run) }

// FirstPanel returns the panel to show until the reader chooses one.
func (snapshot *Snapshot) FirstPanel() panel.ID {
	if snapshot.Progress.Status == learn.Infeasible && snapshot.Analysis.AsksSeparability() {
		return panel.Hulls
	}
	return cmp.Or(snapshot.Explainer.SuggestedPanel(snapshot), snapshot.Analysis.Panels()[0])
}

// Panel returns a panel as it stands at a stage of the step that led to m.
func (d PanelBuilder) Panel(id panel.ID, snapshot *Snapshot, stage int) Panel {
	shown := snapshot.Shown(stage)
	switch id {
	case panel.Points:
		return d.pointsPanel(shown, snapshot.Progress.Picked)
	case panel.Code:
		return d.codePanel(snapshot, stage)
	case panel.Loss:
		return d.lossPanel(shown, snapshot.Progress.Picked)
	case panel.Hulls:
		return d.hullsPanel(snapshot.Analysis)
	case panel.Weights:
		return d.weightsPanel(shown)
	case panel.History:
		return d.historyPanel(shown)
	}
	return snapshot.Explainer.Panel(d.RunFormatter, id, snapshot, stage)
}

func (d PanelBuilder) historyPanel(snapshot *Snapshot) Panel {
	d.RunFormatter = d.About(snapshot)
	return Panel{Table: &canvas.Table{
		Columns: append([]canvas.Column{{Title: d.T("column.step"), Right: true}, {Title: d.T("column.picked")}}, d.modelHeadings()...),
		Len:     snapshot.Progress.Step + 1, Lit: []int{snapshot.Progress.Step},
		Row: func(step int) []canvas.Line {
			r := record{snapshot.Progress.Picked, snapshot.Model}
			if step < snapshot.Progress.Step {
				r = snapshot.Analysis.record(step)
			}
			return append(format.Cells(count(step), d.CompactPoints(r.picked)), d.modelCells(r.model)...)
		},
	}}
}

// PointCell names a point, beside its mark.
func PointCell(snapshot *Snapshot, i int) canvas.Line {
	return canvas.In(theme.Class(snapshot.Analysis.Data.Y[i]), theme.Point(snapshot.Analysis.Data.Y[i])).Add(theme.Plain, " "+learn.PointName(i))
}

// litRows keeps a huge batch from being searched for each row in view.
func litRows(picked learn.Pick) []int { return picked[:min(len(picked), 200)] }

func (d PanelBuilder) pointsPanel(snapshot *Snapshot, picked learn.Pick) Panel {
	columns := []canvas.Column{
		{Title: d.T("column.point")}, {Title: "x", Optional: true}, {Title: "y", Right: true},
		{Title: "f", Right: true}, {Title: "y·f", Right: true}, {Title: d.T("column.verdict")}, {Optional: true},
	}
	return Panel{Table: &canvas.Table{Columns: columns, Len: snapshot.Analysis.Data.Len(), Lit: litRows(picked), Needed: snapshot.Assessment.Mistakes, Row: func(i int) []canvas.Line {
		margin, name := snapshot.FunctionalMargin(i), ""
		verdict := canvas.In(theme.Good, theme.Tick+" "+d.T("verdict.right"))
		if snapshot.IsMistake(i) && margin.Sign() == 0 {
			verdict = canvas.In(theme.Mistake, theme.MistakeMark+" "+d.T("verdict.on-line"))
		} else if snapshot.IsMistake(i) {
			verdict = canvas.In(theme.Mistake, theme.MistakeMark+" "+d.T("verdict.wrong"))
		}
		if snapshot.Analysis.Data.Names != nil {
			name = snapshot.Analysis.Data.Names[i]
		}
		numbers := format.Cells(d.Vector(snapshot.Analysis.Data.Point(i)), format.Label(snapshot.Analysis.Data.Y[i]), d.Number(margin.Mul(snapshot.Analysis.Data.Label(i))), d.Number(margin))
		return slices.Concat([]canvas.Line{PointCell(snapshot, i)}, numbers, []canvas.Line{verdict, format.Muted(name)})
	}}}
}

func (d PanelBuilder) weightsPanel(snapshot *Snapshot) Panel {
	columns := []canvas.Column{{Title: d.T("column.feature")}, {Title: d.Symbols("w"), Right: true}, {Right: true, Optional: true}}
	d.RunFormatter = d.About(snapshot)
	var original learn.Vector
	inFile := d
	if snapshot.Analysis.Data.Scaling != nil {
		model := snapshot.Analysis.Data.OriginalModel(snapshot.Model)
		original, inFile, columns[2].Title = model.W, d.aboutOriginal(snapshot, model).Panels(), d.T("column.original")
	}
	return Panel{Table: &canvas.Table{Columns: columns, Len: snapshot.Analysis.Data.Dim(), Row: func(k int) []canvas.Line {
		row := format.Cells(d.Name(snapshot.Analysis.Data, snapshot.Analysis.Data.Features[k]), d.Number(snapshot.Model.W[k]), "")
		if original != nil {
			row[2] = format.Muted(inFile.Number(original[k]))
		}
		return row
	}}}
}

func (d PanelBuilder) modelHeadings() []canvas.Column {
	headings := []canvas.Column{{Title: d.Symbols("w")}, {Title: d.Symbols("b"), Right: true}}
	if d.BiasInW != "" {
		return headings[:1]
	}
	return headings
}

func (d PanelBuilder) modelCells(model learn.Model) []canvas.Line {
	w := "-"
	if model.W != nil {
		w = d.W(model)
	}
	return format.Cells(w, d.Number(model.B))[:len(d.modelHeadings())]
}
