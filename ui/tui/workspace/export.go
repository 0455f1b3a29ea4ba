package workspace

import (
	"bytes"
	"context"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/export"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/runview"
)

func (w *Workspace) chooseExport() {
	b := w.Runs()
	name := stem(b.Now().Analysis.Data) + "-" + b.Now().Analysis.Setup.Algorithm()
	tables := []struct {
		name, suffix string
		arithmetic   bool
	}{{w.T("dialog.table"), "", false}, {w.T("dialog.arithmetic"), "-worked", true}}
	if b.Comparing() {
		name, tables = stem(b.Now().Analysis.Data)+"-compare", tables[:1]
	}
	title := w.T("dialog.export")
	var items []dialog.Item
	offer := func(what, about, file string, content func(context.Context) ([]byte, error)) {
		items = append(items, dialog.Item{Name: what, About: about, Act: func() { w.save(title, file, content, func() {}) }})
	}
	for _, table := range tables {
		for _, format := range []report.Format{report.Markdown, report.CSV, report.LaTeX} {
			if format != report.CSV || !table.arithmetic {
				offer(table.name, string(format), name+table.suffix+format.Extension(), document(w.RunFormatter, b.Runs(), format, table.arithmetic))
			}
		}
	}
	items = append(items, dialog.Item{Name: w.T("dialog.picture"), About: "svg", Act: func() {
		picture := w.picture(b)
		w.save(title, name+"-"+strconv.Itoa(b.Time)+".svg", func(context.Context) ([]byte, error) { return picture, nil }, func() {})
	}})
	w.Dialog = dialog.Menu(w.Session, title, "", items, 0)
}

func (w *Workspace) picture(b *runview.View) []byte {
	options := w.Painter(w.tool).PlotOptions(b)
	if !b.Comparing() && b.ShowsWeights() {
		return w.painter().WeightScene(b, 0).SVG(w.RunFormatter.Title(b.Now().Analysis.Run), w.RunFormatter.Caption(b.Now().Shown(b.Stage)))
	} else if !b.Comparing() {
		return w.RunFormatter.Plots().SVG(b.Now(), options)
	}
	options.Roomy = true
	return w.painter().OverlayScene(b, options).SVG(w.RunFormatter.SharedTitle(b.Snapshots), w.clockFace().String())
}

// document writes one run's trace, or the summary of several. It makes analyses of its own,
// since the screen's are not to be shared.
func document(describer explain.RunFormatter, runs []*setup.Run, format report.Format, arithmetic bool) func(context.Context) ([]byte, error) {
	const mostSteps = 20_000
	return func(ctx context.Context) ([]byte, error) {
		var ends []*explain.Snapshot
		for _, run := range runs {
			last, _ := run.Seek(ctx, learn.ByUpdates, learn.End)
			analysis := learners.Analyze(run)
			analysis.Best = analysis.FindBest(ctx)
			end := analysis.Snapshot(last, nil)
			if len(runs) == 1 {
				analysis.Advice = end.FindAdvice(ctx)
			}
			ends = append(ends, end)
		}
		if len(ends) == 1 && ends[0].Progress.Step > mostSteps {
			return nil, learn.Fail("screen.too-long", "Most", strconv.Itoa(mostSteps))
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var content bytes.Buffer
		if format == report.CSV {
			content.Write(textutil.AddByteOrderMark(nil))
		}
		out := report.NewWriter(&content, format, theme.File(), describer.Language == locale.Chinese)
		if analysis := ends[0].Analysis; len(ends) == 1 {
			export.WriteTrace(describer, out, analysis, analysis.Snapshots(ctx, learn.End), arithmetic)
		} else {
			export.WriteSummary(describer, out, ends)
		}
		if err := out.Close(); err != nil {
			return nil, err
		}
		return content.Bytes(), ctx.Err()
	}
}
