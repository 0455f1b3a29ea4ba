package explain

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
)

// A WorksheetFormatter formats the rules, columns and arithmetic of a worksheet.
type WorksheetFormatter struct{ RunFormatter }

// Worksheets returns the WorksheetFormatter with the language and notation of d.
func (d RunFormatter) Worksheets() WorksheetFormatter { return WorksheetFormatter{d} }

// This file holds what worksheets and feedback need to know of a learner.

// Rules states every convention that the answer depends on.
func (d WorksheetFormatter) Rules(snapshots []*Snapshot) []canvas.Line {
	start, last := snapshots[0], snapshots[len(snapshots)-1]
	var picks []string
	for _, snapshot := range snapshots[1 : last.Progress.Updates+1] {
		picks = append(picks, "("+d.Points(snapshot.Progress.Picked)+")")
	}
	var rules []string
	if k := start.Analysis.Kernel(); !k.IsLinear() {
		rules = append(rules, d.T("exercise.kernel", "Formula", d.kernelFormula(k)))
	}
	rules = append(rules, start.Explainer.Rules(d.RunFormatter, start, strings.Join(picks, ", "))...)
	switch {
	case last.Progress.Status != learn.Converged || last.Analysis.Learner.Descends() || last.Analysis.Learner.Visits:
		rules = append(rules, d.T("exercise.stop-after", "Count", count(last.Progress.Step)))
	case last.Progress.Updates < last.Progress.Step:
		rules = append(rules, d.T("exercise.closing"))
	default:
		rules = append(rules, d.T("exercise.stop"))
	}
	return format.Cells(append(rules, d.T("exercise.every-cell"))...)
}

// WorksheetColumns are a trace's, and the pocket's where there is one.
func (d WorksheetFormatter) WorksheetColumns(analysis *Analysis) []TraceColumn {
	columns := slices.DeleteFunc(d.Trace().TraceColumns(analysis), func(c TraceColumn) bool { return c.NotAsked })
	if !analysis.Learner.KeepsBest {
		return columns
	}
	return append(columns, d.Trace().Column(d.T("column.pocket"), true, func(snapshot *Snapshot) string { return count(snapshot.Progress.Pocket.Step) }))
}

// RightArithmetic works out the first wrong number of a row, and all that is wrong for another reason.
func (d WorksheetFormatter) RightArithmetic(analysis *Analysis, row grading.Row) []canvas.Line {
	if row.After == nil {
		return nil
	}
	snapshot := analysis.Snapshot(row.After, analysis.Snapshot(row.Before, nil))
	stages := d.Stages(snapshot)
	var stageNumbers []int
	var expansion []canvas.Line
	for _, p := range row.Problems {
		switch {
		case p.Field.IsPoints() || p.Field == quantity.Equation || p.Field == quantity.Pocket || p.Cause.IsConsequence():
		case p.Field == quantity.W && snapshot.Alphas() != nil:
			expansion = []canvas.Line{d.Predictions().Expansion(snapshot)}
		default:
			stageNumbers = append(stageNumbers, snapshot.Explainer.StagesOf(snapshot, p.Field)...)
		}
	}
	var lines []canvas.Line
	for k, stage := range stages {
		if slices.Contains(stageNumbers, k+1) {
			lines = append(lines, stage.Full...)
		}
	}
	return append(lines, expansion...)
}

// SupportVectors names every one.
func (d WorksheetFormatter) SupportVectors(snapshot *Snapshot) string {
	return d.PointRuns(SupportPoints(snapshot), learn.End, ", ", "x")
}

// SupportPoints returns the points whose α is not 0.
func SupportPoints(snapshot *Snapshot) (points []int) {
	for _, term := range snapshot.State.Support() {
		points = append(points, term.Point)
	}
	return points
}
