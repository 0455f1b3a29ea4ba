// Package homework writes worksheets, keys, feedback and mark sheets.
package homework

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/svm"
	"hyperplane/ui/export"
	"hyperplane/ui/format"
	"hyperplane/ui/report"
)

// A Writer words homework for one reader.
type Writer struct{ explain.RunFormatter }

// A Worksheet is one exercise.
type Worksheet struct {
	*explain.Analysis
	exercise.Entry
	Ask grading.WorksheetType
}

// HasFigure reports whether the worksheet shows its points in the plane.
func (w Worksheet) HasFigure() bool { return w.Ask == grading.ModelWorksheet && w.Data.Dim() == 2 }

// Figure draws the points alone, as SVG.
func (d Writer) Figure(w Worksheet) []byte {
	return d.Plots().DataScene(w.Data, explain.PlotOptions{View: explain.View{Y: 1}}).SVG(d.T("exercise.number", "Number", strconv.Itoa(w.Number)), "")
}

func (d Writer) subject(w Worksheet) string {
	if w.Ask == grading.ModelWorksheet {
		return d.T("exercise.subject-model")
	}
	algorithm := d.Word(w.Setup.Algorithm())
	if w.Learner.Descends() {
		algorithm += " · " + d.Word(w.Setup.Get(setup.Loss))
	}
	return d.T("exercise.subject-steps", "Algorithm", algorithm)
}

// WriteWorksheet writes an exercise with a blank table, and the command that marks it unless it has a student.
func (d Writer) WriteWorksheet(ctx context.Context, out *report.Writer, w Worksheet) {
	d.RunFormatter = d.For(out.Format)
	out.Heading(1, d.T("exercise.title", "Number", strconv.Itoa(w.Number), "Subject", d.subject(w)))
	out.Paragraph(canvas.Text(strings.TrimSpace(d.T("exercise.name") + " " + w.Student.String())))
	d.writePoints(out, w.Analysis)
	if w.HasFigure() {
		out.Figure(w.Stem()+".svg", d.T("exercise.figure"), w.Data.Dataset)
	}
	if w.Ask == grading.ModelWorksheet {
		d.writeModelTask(out, w.Analysis)
	} else {
		d.writeStepsTask(ctx, out, w.Analysis)
	}
	flags := " --ask " + string(w.Ask)
	for _, flag := range w.Flags {
		flags += " " + data.ShellWord(flag)
	}
	out.Paragraph(canvas.Text(d.T("exercise.hand-in", "Stem", w.Stem())))
	out.Paragraph(canvas.Text(d.T("exercise.how-to-fill")), canvas.Text("hyperplane practice "+w.Stem()+".csv"+flags))
	if w.Student.String() == "" {
		out.Paragraph(canvas.Text(d.T("exercise.how-to-check")), canvas.Text("hyperplane check "+w.Stem()+".csv table.csv"+flags))
	}
}

func (d Writer) modelHeadings() []canvas.Column {
	return []canvas.Column{{Title: d.Symbols("w")}, {Title: d.Symbols("b")}, {Title: d.T("column.support")}, {Title: d.T("column.width")}}
}

// ModelProblem states what the model that is asked for minimises.
func (d Writer) ModelProblem(s *explain.Analysis) string {
	objective := d.FormatBlank(svm.GetPrimalFormula(s.Setup.IsHard()))
	if s.Setup.IsHard() {
		return d.T("exercise.hard-margin", "Objective", objective)
	}
	return d.T("exercise.soft-margin", "Cost", d.Float(s.Setup.Cost()), "Objective", objective)
}

func (d Writer) writeModelTask(out *report.Writer, s *explain.Analysis) {
	out.Paragraph(canvas.Text(d.T("exercise.model-task", "Score", d.FormatBlank(explain.ScoreFormula))))
	out.List(format.Cells(d.ModelProblem(s), d.T("exercise.model-cells"))...)
	out.Form(d.modelHeadings(), []int{1, 1, 1, 1}, [][]canvas.Line{make([]canvas.Line, 4)})
}

func (d Writer) writeStepsTask(ctx context.Context, out *report.Writer, s *explain.Analysis) {
	snapshots := slices.Collect(s.Snapshots(ctx, learn.End))
	out.Paragraph(canvas.Text(d.T("exercise.task")))
	out.List(d.Worksheets().Rules(snapshots)...)

	// A perceptron's table has spare rows, so that it does not give away the number of steps.
	columns, length := d.Worksheets().WorksheetColumns(s), (len(snapshots)-2)/exercise.MostSteps*exercise.MostSteps+exercise.MostSteps+1
	givesPairs := s.Learner.Takes == setup.OnePair
	if givesPairs || s.Learner.Descends() || s.Learner.Visits {
		length = len(snapshots)
	}
	rows, shares := make([][]canvas.Line, length), make([]int, len(columns))
	for step := range rows {
		rows[step] = make([]canvas.Line, len(columns))
		rows[step][0] = canvas.Text(strconv.Itoa(step))
	}
	for k, column := range columns {
		start := column.Cell(snapshots[0])
		rows[0][k], shares[k] = canvas.Text(start), max(4, 3+len(column.Title)/2, 3+3*strings.Count(start, ","))
		if !givesPairs && k > 0 {
			shares[k] = max(shares[k], 10)
		}
	}
	out.Form(export.Headings(columns), shares, rows)
}

// WriteKey writes an exercise's table, its answer and all of its arithmetic.
func (d Writer) WriteKey(ctx context.Context, out *report.Writer, w Worksheet) {
	d.RunFormatter = d.For(out.Format)
	snapshots := slices.Collect(w.Snapshots(ctx, learn.End))
	last := snapshots[len(snapshots)-1]
	out.Heading(1, d.T("exercise.key", "Number", strconv.Itoa(w.Number), "Subject", d.subject(w)))
	if student := w.Student.String(); student != "" {
		out.Paragraph(canvas.Text(d.T("exercise.name") + " " + student))
	}
	d.writePoints(out, w.Analysis)
	if w.Ask == grading.ModelWorksheet {
		row := format.Cells(d.Vector(last.Model.W), d.Number(last.Model.B), d.Worksheets().SupportVectors(last), d.Float(2*last.Margin()))
		out.Table(d.modelHeadings(), slices.Values([][]canvas.Line{row}))
		out.Paragraph(export.Result(d.RunFormatter, last)...)
		export.WriteStages(out, d.Stages(last)[1:]) // the first tells how the steps ended
		return
	}
	out.Paragraph(canvas.Text(strings.Join(d.Conventions(w.Setup, true), " · ")))
	export.WriteTable(out, d.Worksheets().WorksheetColumns(w.Analysis), slices.Values(snapshots))
	out.Paragraph(export.Result(d.RunFormatter, last)...)
	for _, m := range snapshots[1:] {
		out.Heading(2, d.T("model.step", "Step", strconv.Itoa(m.Progress.Step)))
		export.WriteStages(out, d.Stages(m))
	}
}

// writePoints sets the data out across the page, so many points to a table.
func (d Writer) writePoints(out *report.Writer, s *explain.Analysis) {
	for points := range slices.Chunk(learn.Indices(s.Data.Len()), max(2, 24/max(2, s.Data.Dim()))) {
		columns := []canvas.Column{{}}
		rows := [][]canvas.Line{format.Cells("x"), format.Cells("y")}
		for _, i := range points {
			columns = append(columns, canvas.Column{Title: learn.PointName(i), Right: true})
			rows[0], rows[1] = append(rows[0], canvas.Text(d.Vector(s.Data.Point(i)))), append(rows[1], canvas.Text(format.Label(s.Data.Y[i])))
		}
		out.Table(columns, slices.Values(rows))
	}
}
