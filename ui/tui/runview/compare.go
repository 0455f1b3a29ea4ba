package runview

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/landscape"
	"hyperplane/ui/format"
	"hyperplane/ui/layout"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
)

func (p Painter) drawComparison(c canvas.Canvas, v *View, covered int) {
	below := min(c.H*3/11, 11)
	if v.Brief || v.Zoom == PlotAlone || c.H < layout.MinHeightWithChart {
		below = 0
	}
	title, tool := p.RunFormatter.T("tool.try"), p.toolLines(c.W)
	if p.Tool != nil {
		title = p.Tool.Title
	} else if v.Probe != nil && !v.Brief {
		tool = canvas.WrapAll(p.Theme, p.Verdicts(v, v.Probe), c.W, 2)
	}
	if tool != nil {
		below = max(below, min(len(tool)+1, c.H/2))
	}
	panes, foot := c.SplitRows(c.H - below)
	foot, _ = foot.SplitRows(foot.H - covered)
	var legend canvas.Line
	switch {
	case v.Overlay || v.Brief && c.W < len(v.Snapshots)*layout.MinLessonPaneWidth:
		p.drawOverlay(panes, v)
	case below > 0 && below < tableRows:
		legend = p.drawPanes(panes, v, c.W-16) // it shares the row of the chart's title
	default:
		panes, row := panes.SplitRows(panes.H - 1)
		row.Write(0, 0, p.drawPanes(panes, v, c.W))
	}
	if tool != nil {
		foot.Rule(canvas.In(theme.Heading, title)).Lines(tool)
	} else if foot.H > 0 {
		p.drawProgress(foot, v, below >= tableRows)
		if legend != nil {
			foot.WriteRight(0, canvas.Join(canvas.Text(" "), legend))
		}
	}
}

// With fewer rows than this under the panes, the chart has them to itself.
const tableRows = 8

// drawProgress charts the runs up to now, beside a table of where they stand.
func (p Painter) drawProgress(c canvas.Canvas, v *View, withTable bool) {
	if withTable {
		table := p.RunFormatter.Summary(v.Snapshots)
		table.Columns[len(table.Columns)-2].Optional, table.Columns[5].Optional = true, true // the panes have the model
		rows := [][]canvas.Line{canvas.Heading(table.Columns)}
		for k := range table.Len {
			row := table.Row(k)
			row[0] = canvas.Join(canvas.In(explain.PaneRole(k), theme.PaneMarks[k]+" "), row[0])
			rows = append(rows, row)
		}
		var summary canvas.Canvas
		summary, c = c.SplitColumns(c.W*3/5, 2)
		summary.Rule(canvas.In(theme.Heading, p.RunFormatter.T("screen.summary"))).Lines(canvas.Align(p.Theme, table.Columns, rows, summary.W))
	}
	chart := p.RunFormatter.Plots().CompareChart(v.Snapshots, v.Clock, v.OtherChart)
	name := chart.Y.Name
	chart.Y.Name = ""
	chart.Draw(c.Rule(canvas.In(theme.Heading, name)))
}

func (p Painter) paneTitle(v *View, k int, name string, width int) canvas.Line {
	title := canvas.In(explain.PaneRole(k), name)
	if v.Overlay {
		title = plot.LegendLine(p.Theme, []plot.Key{{Text: name, Pen: new(explain.PanePen(k))}}, false, 2*width).As(explain.PaneRole(k))
	}
	if k == v.Pane && !v.Brief {
		title = canvas.Join(canvas.In(explain.PaneRole(k), theme.Pointer+" "), title)
	}
	updates := format.Muted("  " + p.RunFormatter.T("screen.updates", "Count", strconv.Itoa(v.Snapshots[k].Progress.Updates)))
	if title.Width(p.Theme)+updates.Width(p.Theme) <= width {
		return canvas.Join(title, updates)
	}
	// The count is worth more than a convention, unless that tells the panes apart.
	if at := strings.LastIndex(name, " · "); at >= 0 {
		others := slices.Delete(p.RunFormatter.Differences(v.Snapshots), k, k+1)
		if !slices.ContainsFunc(others, func(other string) bool { return strings.HasPrefix(other, name[:at]) }) {
			return p.paneTitle(v, k, name[:at], width)
		}
	}
	return title
}

// firstThatFits returns the first wording that is no wider than width, or else the last.
func (p Painter) firstThatFits(width int, wordings ...canvas.Line) canvas.Line {
	at := slices.IndexFunc(wordings, func(line canvas.Line) bool { return line.Width(p.Theme) <= width })
	return wordings[keymap.Around(at, len(wordings))]
}

// paneLines returns a pane's model, how it is doing and its last step, always in the same number of rows.
func (p Painter) paneLines(now *explain.Snapshot, width int) []canvas.Line {
	d, shown := p.RunFormatter, now.Outcome()
	count := canvas.In(theme.Good, d.T("screen.wrong", "Count", "0"))
	if len(shown.Assessment.Mistakes) > 0 {
		count = canvas.In(theme.Mistake, d.T("screen.wrong", "Count", strconv.Itoa(len(shown.Assessment.Mistakes))))
	}
	doing := []canvas.Line{d.Misclassified(shown), count}
	if now.Analysis.Learner.Descends() {
		objective := canvas.In(theme.Accent, "J = "+d.Measure(now.Assessment.Loss))
		doing = []canvas.Line{format.Spaced(objective, count), objective}
	}
	last := p.firstThatFits(width, d.LastUpdate(now), format.Muted(d.T("compare.used")+strconv.Itoa(len(now.Progress.Picked))))
	if status := d.Status(now); status != nil {
		examined := format.Muted(d.T("screen.seen", "Count", strconv.Itoa(now.Progress.Examined)))
		last = p.firstThatFits(width, canvas.Join(status, canvas.Text(" "), examined), status)
	}
	w, b := d.WeightsWithin(shown, func(line canvas.Line) bool { return line.Width(p.Theme) <= width })
	lines := []canvas.Line{w, b, p.firstThatFits(width, doing...), last}
	if width >= layout.MinOneLineModelWidth {
		lines = slices.Replace(lines, 0, 2, p.firstThatFits(width, format.Spaced(w, b), w))
	} else if short := doing[len(doing)-1]; width >= layout.MinOneLineStatusWidth { // a row is worth more to the plot
		lines = slices.Replace(lines, 1, 3, p.firstThatFits(width, canvas.Join(b, canvas.Text("  "), doing[0]), canvas.Join(b, canvas.Text("  "), short), b))
	}
	if now.Analysis.Learner.HasMargin() {
		support := format.Muted(d.T("compare.support"))
		forms := []canvas.Line{support.Add(theme.Good, "×"+strconv.Itoa(len(now.State.Support())))}
		d.Narrow = false
		if list := d.CompactPoints(explain.SupportPoints(now)); !strings.Contains(list, theme.Ellipsis) {
			named := support.Add(theme.Good, list)
			forms = slices.Insert(forms, 0, format.Spaced(named, d.Width(now)), named)
		}
		lines = append(lines, p.firstThatFits(width, forms...))
	}
	return lines
}

// drawPanes returns the legend that they share, within some width.
func (p Painter) drawPanes(c canvas.Canvas, v *View, legendWidth int) canvas.Line {
	n := len(v.Snapshots)
	names := p.RunFormatter.Differences(v.Snapshots)
	texts, rows := make([][]canvas.Line, n), 0
	for k, now := range v.Snapshots {
		texts[k] = p.paneLines(now, column(c, k, n, 1+c.W/100).W)
		if c.H >= layout.MinHeightWithLastChange {
			texts[k] = append(texts[k], p.RunFormatter.LastChange(now.Outcome())...)
		}
		rows = max(rows, len(texts[k]))
	}
	for k := range v.Snapshots {
		pane := column(c, k, n, 1+c.W/100)
		pane.OnClick(func() { v.Pane = k })
		picture, text := pane.Rule(p.paneTitle(v, k, names[k], pane.W)).SplitRows(pane.H - 1 - rows)
		text.Lines(texts[k])
		p.DrawPlot(picture, v, k, false)
	}
	return plot.LegendLine(p.Theme, plot.MergeLegends(p.Plots()...), p.Plots()[0].Crowded, legendWidth)
}

func (p Painter) drawOverlay(c canvas.Canvas, v *View) {
	n := len(v.Snapshots)
	names := p.RunFormatter.Differences(v.Snapshots)
	picture, text := c.SplitColumns(c.W-max(26, c.W/4), 2)
	var lines []canvas.Line
	for k, now := range v.Snapshots {
		if c.W < layout.MinWideOverlayWidth {
			w, bias := p.RunFormatter.Weights(now.Outcome())
			lines = append(lines, canvas.Join(canvas.In(explain.PaneRole(k), names[k]+"  "), w, canvas.Text("  "), bias).Wrap(p.Theme, c.W, 2)...)
			picture, text = c.SplitRows(c.H - len(lines))
			continue
		}
		about := append(p.paneLines(now, text.W-2), nil)
		lines = slices.Concat(lines, []canvas.Line{p.paneTitle(v, k, names[k], text.W)}, canvas.Indent(about[:max(0, min(len(about), text.H/n-1))], 2))
	}
	p.drawScene(picture, p.OverlayScene(v, p.PlotOptions(v)), true)
	text.Lines(lines)
}

// OverlayScene returns every run on one plot.
func (p Painter) OverlayScene(v *View, options explain.PlotOptions) *plot.Scene {
	pane := v.Pane // whose present weights the surface passes through
	if !landscape.Has(v.Now()) {
		pane = slices.IndexFunc(v.Snapshots, landscape.Has)
	}
	if !p.showsWeights(v) {
		return p.RunFormatter.Plots().Overlay(v.Snapshots, options)
	} else if l := v.Landscape(pane); l != nil {
		return l.Paths(p.RunFormatter, v.Snapshots, 0)
	}
	return p.WeightScene(v, pane)
}
