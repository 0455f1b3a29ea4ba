// Package export writes runs as documents: traces, results and summaries.
package export

import (
	"iter"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"
)

// Headings returns those of some columns.
func Headings(columns []explain.TraceColumn) (headings []canvas.Column) {
	for _, column := range columns {
		headings = append(headings, column.Column)
	}
	return headings
}

// WriteTable writes a row for each snapshot, and returns the last.
func WriteTable(out *report.Writer, columns []explain.TraceColumn, snapshots iter.Seq[*explain.Snapshot]) (last *explain.Snapshot) {
	out.Table(Headings(columns), func(yield func([]canvas.Line) bool) {
		for last = range snapshots {
			row := make([]canvas.Line, len(columns))
			for k, column := range columns {
				row[k] = canvas.Text(column.Cell(last))
			}
			if !yield(row) {
				return
			}
		}
	})
	return last
}

// WriteStages writes arithmetic in full.
func WriteStages(out *report.Writer, stages []explain.Stage) {
	for k, stage := range stages {
		out.Paragraph(canvas.In(theme.Heading, strconv.Itoa(k+1)+" "+stage.Title).Add(theme.Muted, strings.TrimRight(" "+stage.Aside, " ")))
		out.List(stage.Full...)
	}
}

// WriteTitle names a run, and then every convention in force.
func WriteTitle(d explain.RunFormatter, out *report.Writer, run *setup.Run) {
	conventions := d.For(out.Format).Conventions(run.Setup, true)
	out.Heading(1, d.DataName(run.Data)+" · "+conventions[0])
	out.Paragraph(format.Muted(strings.Join(conventions[1:], " · ")))
}

// WriteTrace writes a run: its conventions, its table or else its arithmetic, and how it ended.
func WriteTrace(d explain.RunFormatter, out *report.Writer, s *explain.Analysis, snapshots iter.Seq[*explain.Snapshot], arithmetic bool) {
	d = d.For(out.Format)
	WriteTitle(d, out, s.Run)
	var last *explain.Snapshot
	if arithmetic {
		for last = range snapshots {
			out.Heading(2, d.T("model.step", "Step", strconv.Itoa(last.Progress.Step)))
			WriteStages(out, d.Stages(last))
			out.Paragraph(d.Model(last)...)
			if out.Failed() {
				return
			}
		}
	} else {
		last = WriteTable(out, d.Trace().TraceColumns(s), snapshots)
	}
	if last != nil && last.Last {
		out.Paragraph(d.Ending(last))
		if last.Analysis.Learner.Averages {
			out.Paragraph(format.Spaced(d.Weights(last.Answer())))
		}
	}
}

// Result describes a run's answer.
func Result(d explain.RunFormatter, m *explain.Snapshot) []canvas.Line {
	d.Whole = true
	answer := m.Answer()
	lines := d.Model(answer)
	d.Whole = m.Analysis.Data.Len() <= explain.MostAlphas
	if d.Whole && m.Alphas() != nil {
		lines = append(lines, canvas.Text(d.Symbols("α = ")+d.AboutAlpha(m).Vector(m.Alphas())))
	}
	lines = append(lines, m.Explainer.Result(d, m)...)
	if m.Analysis.Proof != nil && !m.Analysis.Proof.Separable && m.Progress.Status != learn.Converged {
		lines = append(lines, d.OverlapProof(m.Analysis)...)
	}
	return lines
}

// WriteSummary writes how each run ended.
func WriteSummary(d explain.RunFormatter, out *report.Writer, runs []*explain.Snapshot) {
	d = d.For(out.Format)
	out.Heading(1, d.SharedTitle(runs))
	out.WholeTable(d.Summary(runs))
	for k, name := range d.Differences(runs) {
		if runs[k].Analysis.Learner.Descends() && !runs[k].HasAnswer() && runs[k].Analysis.Advice != nil && runs[k].Analysis.Advice.Cause != "" {
			out.Paragraph(canvas.Join(format.Muted(name+": "), d.Ending(runs[k])))
		}
	}
}
