package explain

import (
	"context"
	"iter"
	"strings"

	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/report"
)

// A TraceFormatter builds the columns of a trace.
type TraceFormatter struct{ RunFormatter }

// Trace returns the TraceFormatter with the language and notation of d.
func (d RunFormatter) Trace() TraceFormatter { return TraceFormatter{d} }

// Snapshots yields every step up to last, keeping none of them. It stops early if ctx ends.
func (analysis *Analysis) Snapshots(ctx context.Context, last int) iter.Seq[*Snapshot] {
	return func(yield func(*Snapshot) bool) {
		snapshot := analysis.Snapshot(analysis.At(0), nil)
		for yield(snapshot) && !snapshot.Last && snapshot.Progress.Step < last && ctx.Err() == nil {
			snapshot = analysis.Snapshot(analysis.Advance(ctx, snapshot.State, 1), snapshot)
		}
	}
}

// A TraceColumn is a column of the table that a student would write.
type TraceColumn struct {
	canvas.Column
	Cell     func(snapshot *Snapshot) string
	NotAsked bool // a worksheet leaves it out
}

// MostAlphas is how many a row of the trace spells out. With more points it gives those that changed.
const MostAlphas = 30

// TraceColumns returns the columns of a run's table.
func (d TraceFormatter) TraceColumns(analysis *Analysis) []TraceColumn {
	step := d.Column(d.T("column.step"), true, func(snapshot *Snapshot) string { return count(snapshot.Progress.Step) })
	return append([]TraceColumn{step}, analysis.newExplainer().Columns(d.RunFormatter, analysis)...)
}

// Column makes one, aligned to the right if it holds a number.
func (d TraceFormatter) Column(title string, right bool, cell func(*Snapshot) string) TraceColumn {
	return TraceColumn{Column: canvas.Column{Title: d.Symbols(title), Right: right}, Cell: cell}
}

// AlphaColumn holds every α.
func (d TraceFormatter) AlphaColumn() TraceColumn {
	return d.Column("α", false, func(snapshot *Snapshot) string { return d.AboutAlpha(snapshot).Vector(snapshot.Alphas()) })
}

// BiasColumn holds b.
func (d TraceFormatter) BiasColumn() TraceColumn {
	return d.Column("b", true, func(snapshot *Snapshot) string { return d.About(snapshot).Number(snapshot.Model.B) })
}

// ModelColumns hold w and, unless it is inside that, b.
func (d TraceFormatter) ModelColumns(analysis *Analysis) []TraceColumn {
	if d.Of(analysis).BiasInW != "" {
		return d.WeightColumns(analysis)
	}
	return append(d.WeightColumns(analysis), d.BiasColumn())
}

// EpochColumn holds the pass that each step is in.
func (d TraceFormatter) EpochColumn() TraceColumn {
	column := d.Column(d.T("column.epoch"), true, func(snapshot *Snapshot) string { return count(snapshot.Progress.Epoch) })
	column.NotAsked = true
	return column
}

// MistakesColumn lists the points that are misclassified after each step.
func (d TraceFormatter) MistakesColumn() TraceColumn {
	return d.Column(d.T("column.misclassified"), false, func(snapshot *Snapshot) string { return d.Points(snapshot.Assessment.Mistakes) })
}

// WeightColumns is empty under a kernel.
func (d TraceFormatter) WeightColumns(analysis *Analysis) []TraceColumn {
	if !analysis.Setup.IsLinear() {
		return nil
	}
	return []TraceColumn{d.Column("w", false, func(snapshot *Snapshot) string { return d.About(snapshot).W(snapshot.Model) })}
}

// For returns the formatter that suits a document in a format.
func (d RunFormatter) For(document report.Format) RunFormatter {
	d.Whole, d.Precise = true, document == report.CSV
	return d
}

// Caption describes a snapshot in one line, for a picture.
func (d RunFormatter) Caption(snapshot *Snapshot) string {
	when := d.T("model.step", "Step", count(snapshot.Progress.Step))
	if snapshot.isAnswer {
		when = d.AnswerName(snapshot)
	}
	return strings.Join([]string{when, format.Spaced(d.Weights(snapshot)).String(), d.Misclassified(snapshot).String()}, "     ")
}
