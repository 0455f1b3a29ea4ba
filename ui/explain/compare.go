package explain

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/panel"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

// PaneRole returns the colour of the k-th run in a comparison.
func PaneRole(k int) theme.Role { return theme.Pane + theme.Role(k) }

// PanePen returns its line in an overlay.
func PanePen(k int) plot.Pen {
	return plot.Pen{Role: PaneRole(k), Style: [...]plot.Style{plot.Solid, plot.Thick, plot.ThickDashed, plot.Thin}[k]}
}

// Differences names each run by what sets it apart.
func (d RunFormatter) Differences(runs []*Snapshot) (names []string) {
	parts := make([][]string, len(runs))
	for _, o := range setup.Options {
		var values []string
		for _, snapshot := range runs {
			if snapshot.Analysis.Setup.Uses(o) {
				values = append(values, snapshot.Analysis.Setup.Get(o.Key))
			}
		}
		everyRun, varies := len(values) == len(runs), len(slices.Compact(values)) > 1
		for k, snapshot := range runs {
			if value := snapshot.Analysis.Setup.Get(o.Key); snapshot.Analysis.Setup.Uses(o) && value != "" && (varies || !everyRun && value != snapshot.Analysis.Setup.WithTextbookDefaults().Default(o.Key)) {
				parts[k] = append(parts[k], d.Convention(o, value))
			}
		}
	}
	for k, snapshot := range runs {
		names = append(names, strings.Join(parts[k], " · "))
		if names[k] == "" {
			names[k] = d.Word(snapshot.Analysis.Setup.Algorithm())
		}
	}
	return names
}

// LastUpdate says what a pane has just done, or that it has finished.
func (d RunFormatter) LastUpdate(snapshot *Snapshot) canvas.Line {
	if snapshot.Before == nil {
		return format.Muted(d.T("compare.not-started"))
	}
	if len(snapshot.Progress.Picked) == 0 {
		return format.Muted(d.T("compare.read-off"))
	}
	return format.Muted(d.T("compare.used")).Add(theme.Picked, d.CompactPoints(snapshot.Progress.Picked))
}

// LastChange returns the last step's arithmetic, always in two lines.
func (d RunFormatter) LastChange(snapshot *Snapshot) []canvas.Line {
	lines := make([]canvas.Line, 2)
	copy(lines, snapshot.Explainer.LastChange(d, snapshot))
	return lines
}

// Summary tabulates how each run stands.
func (d RunFormatter) Summary(runs []*Snapshot) canvas.Table {
	names, descend := d.Differences(runs), AllDescend(runs)
	for _, snapshot := range runs {
		d = d.Of(snapshot.Analysis)
	}
	columns := []canvas.Column{
		{Title: d.T("column.run")}, {Title: d.T("column.updates"), Right: true}, {Title: d.T("column.examined"), Right: true},
		{Title: d.T("column.mistakes"), Right: true}, {Title: d.T("column.margin"), Right: true},
	}
	if descend {
		columns[4].Title = "J"
	}
	columns = slices.Concat(columns, d.Panels().modelHeadings(), []canvas.Column{{Title: d.T("column.ending"), Optional: true}})
	return canvas.Table{Columns: columns, Len: len(runs), Row: func(k int) []canvas.Line {
		snapshot, name := runs[k], []canvas.Line{canvas.In(PaneRole(k), names[k])}
		ending := format.Muted("-")
		if snapshot.Last {
			ending = canvas.In(d.Status(snapshot)[0].Role, d.statusName(snapshot))
		}
		answer, measure := snapshot.Outcome(), "-"
		d := d.About(answer)
		if descend {
			measure = d.Measure(answer.Assessment.Loss)
		} else if room := answer.Margin(); room > 0 {
			measure = d.Measure(room)
		}
		return slices.Concat(name, format.Cells(count(snapshot.Progress.Updates), count(snapshot.Progress.Examined), count(len(answer.Assessment.Mistakes)), measure),
			d.Panels().modelCells(answer.Model), []canvas.Line{ending})
	}}
}

// AllDescend reports whether every run goes down an objective J.
func AllDescend(runs []*Snapshot) bool {
	return !slices.ContainsFunc(runs, func(snapshot *Snapshot) bool { return !snapshot.Analysis.Learner.Descends() })
}

// CompareChart draws one measure of every run: their mistakes or, for gradient descent, how far J has still to fall.
// With other, it draws the loss, or for gradient descent the mistakes.
func (d Plotter) CompareChart(runs []*Snapshot, clock learn.Clock, other bool) *plot.Scene {
	name, measure := d.T("column.mistakes"), keptOf
	if other && !AllDescend(runs) {
		name, measure = d.T("column.loss"), LossOf
	}
	all := make([]Series, len(runs))
	for k, snapshot := range runs {
		all[k] = Series{Now: snapshot, Measure: measure, Role: PaneRole(k), PastOnly: true}
	}
	if !other && AllDescend(runs) {
		return d.ExcessChart(clock, all...)
	}
	return d.Chart(name, clock, all...)
}

// Overlay draws every run's boundary on one plot, and tints where they disagree.
func (d Plotter) Overlay(runs []*Snapshot, options PlotOptions) *plot.Scene {
	options.Side = false // each model has a side view of its own
	scene := d.pointsScene(runs[0].Analysis.Data, runs[0].Analysis.plane(options.View), options)
	if !options.DataAxes {
		holdLines(scene, options.View, runs)
	}
	names := d.Differences(runs)
	var lineless []string
	for k, snapshot := range runs {
		snapshot = snapshot.Outcome()
		surface, pen := snapshot.drawing(options.View).surface, PanePen(k)
		if options.Roomy {
			scene.Legend = append(scene.Legend, plot.Key{Text: names[k], Pen: &pen})
		}
		if snapshot.Flat() {
			lineless = append(lineless, names[k])
			continue
		}
		if options.Shows(panel.Sides) {
			scene.Sides = append(scene.Sides, surface)
		}
		scene.Boundaries = append(scene.Boundaries, plot.Boundary{Surface: surface, Pen: pen, Label: names[k], OffPlot: d.T("compare.off", "Run", names[k])})
	}
	if lineless != nil {
		scene.Notice = d.T("compare.no-line", "Runs", strings.Join(lineless, ", "))
	}
	scene.Legend = slices.Insert(scene.Legend, 2, plot.Key{Text: d.T("legend.disputed"), Tint: theme.Disputed})
	d.addExtraPoints(scene, runs[0], options)
	return scene
}

// SharedTitle names the data and what the runs have in common.
func (d RunFormatter) SharedTitle(runs []*Snapshot) string {
	shared := d.Conventions(runs[0].Analysis.Setup, false)
	for _, snapshot := range runs[1:] {
		own := d.Conventions(snapshot.Analysis.Setup, false)
		shared = slices.DeleteFunc(shared, func(convention string) bool { return !slices.Contains(own, convention) })
	}
	return strings.Join(append([]string{d.DataName(runs[0].Analysis.Data)}, shared...), " · ")
}
