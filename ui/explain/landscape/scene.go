package landscape

import (
	"cmp"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/ui/explain"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

var (
	pathPen     = plot.Pen{Role: theme.Boundary}
	stepPen     = plot.Pen{Role: theme.Picked}
	downhillPen = plot.Pen{Role: theme.Good}
	regionPen   = plot.Pen{Role: theme.Good}
)

// Scene draws a run on the landscape, at a stage of its last step, with that step's arrow beside the way downhill.
func (l *Landscape) Scene(d explain.RunFormatter, now *explain.Snapshot, stage int) *plot.Scene {
	scene := l.background(d, now, now.Progress.Picked)
	l.addPath(d, scene, now.Shown(stage), pathPen)
	if !now.Analysis.Learner.Descends() {
		return scene
	}
	from := cmp.Or(now.Before, now)
	start, end := l.Place(from.Model.Floats()), l.Place(now.Model.Floats())
	if slope := l.Place(from.Gradient()); slope != (plot.XY{}) && !now.Last {
		scene.Arrows = append(scene.Arrows, plot.Arrow{From: start, Along: plot.XY{X: -slope.X, Y: -slope.Y}, Pen: downhillPen})
		scene.Legend = slices.Insert(scene.Legend, 0, plot.Key{Text: d.T("landscape.downhill"), Pen: &downhillPen})
	}
	if start != end && !now.Last && !now.Analysis.Learner.TakesAll() {
		scene.Arrows = append(scene.Arrows, plot.Arrow{From: start, Along: plot.XY{X: end.X - start.X, Y: end.Y - start.Y}, Pen: stepPen})
		scene.Legend = slices.Insert(scene.Legend, 0, plot.Key{Text: d.T("landscape.step"), Pen: &stepPen})
	}
	return scene
}

// Paths draws some panes' runs on the landscape, each in its own colour. First is the number of the first pane.
func (l *Landscape) Paths(d explain.RunFormatter, runs []*explain.Snapshot, first int) *plot.Scene {
	scene := l.background(d, runs[slices.IndexFunc(runs, Has)], nil)
	for k, m := range runs {
		if Has(m) {
			l.addPath(d, scene, m, plot.Pen{Role: explain.PaneRole(first + k)})
		}
	}
	return scene
}

func (l *Landscape) background(d explain.RunFormatter, m *explain.Snapshot, picked learn.Pick) *plot.Scene {
	const mostLines = 12
	scene := &plot.Scene{X: l.X, Y: l.Y, Relief: &l.relief, Weights: true}
	scene.X.Name, scene.Y.Name = l.name(d, l.Across), l.name(d, l.Up)+l.slice(d)
	start := l.Place(m.Analysis.At(0).Model().Floats())
	scene.Pins = []plot.Pin{{At: start, Glyph: theme.Ring, Role: theme.Strong}}
	scene.Legend = []plot.Key{{Text: d.T("landscape.now"), Glyph: theme.Diamond}, {Text: d.T("landscape.start"), Glyph: theme.Ring, Role: theme.Strong}}
	if m.Analysis.Best != nil && m.Analysis.Best.Found {
		scene.Pins = append(scene.Pins, plot.Pin{At: l.Place(m.Analysis.Best.Model.Floats()), Glyph: theme.Star, Role: theme.Positive})
		scene.Legend = slices.Insert(scene.Legend, 0, plot.Key{Text: d.T("landscape.best"), Glyph: theme.Star, Role: theme.Positive})
	}
	if !l.mistakes {
		return scene
	}
	for i := 0; i < len(l.margins) && len(l.margins) <= mostLines; i++ {
		scene.Boundaries = append(scene.Boundaries, plot.Boundary{Surface: &l.margins[i], Pen: plot.Pen{Role: theme.Muted}, Label: learn.PointName(i)})
	}
	if len(picked) == 1 {
		scene.Boundaries = append(scene.Boundaries, plot.Boundary{Surface: &l.margins[picked[0]], Pen: stepPen})
		scene.Legend = append(scene.Legend, plot.Key{Text: d.T("landscape.line-of", "Point", learn.PointName(picked[0])), Pen: &stepPen})
	}
	if l.region != nil {
		scene.Strokes = []plot.Stroke{{Through: append(slices.Clip(l.region), l.region[0]), Pen: regionPen}}
		scene.Legend = slices.Insert(scene.Legend, 0, plot.Key{Text: d.T("landscape.separates"), Tint: theme.Separating, Glyph: theme.Square, Role: theme.Good})
	}
	return scene
}

func (l *Landscape) addPath(d explain.RunFormatter, scene *plot.Scene, m *explain.Snapshot, pen plot.Pen) {
	// Only consecutive steps are joined. A sample that has no neighbour is a dot.
	lastStep := learn.End
	addStep := func(step int, weights []float64) {
		if step == lastStep {
			return
		}
		if step != lastStep+1 {
			scene.Strokes = append(scene.Strokes, plot.Stroke{Pen: pen})
		}
		stroke := &scene.Strokes[len(scene.Strokes)-1]
		stroke.Through, lastStep = append(stroke.Through, l.Place(weights)), step
	}
	for step, weights := range m.Analysis.Curve.Path(m.Progress.Step) {
		addStep(step, weights)
	}
	if m.Before != nil {
		addStep(m.Before.Progress.Step, m.Before.Model.Floats())
	}
	addStep(m.Progress.Step, m.Model.Floats())
	at := l.Place(m.Model.Floats())
	scene.Pins = append(scene.Pins, plot.Pin{At: at, Glyph: theme.Diamond, Role: pen.Role})
	if at.X < l.X.Min || at.X > l.X.Max || at.Y < l.Y.Min || at.Y > l.Y.Max {
		scene.Notice = d.T("landscape.off")
	}
}

func (l *Landscape) name(d explain.RunFormatter, k int) string {
	switch dim := l.objective.Data.Dim(); {
	case k == dim:
		return d.Symbols("b")
	case dim == 1:
		return d.Symbols("w")
	}
	return d.Symbols("w") + strconv.Itoa(k+1)
}

// slice says where the weights that are not shown are held, if the run moves any.
func (l *Landscape) slice(d explain.RunFormatter) string {
	switch dim := l.objective.Data.Dim(); {
	case dim == 1 && l.objective.NoBias:
		return " " + d.T("landscape.fixed")
	case dim == 1 || dim == 2 && l.objective.NoBias:
		return ""
	case l.tilt.hasBest:
		return " " + d.T("landscape.slice-both")
	case dim == 2:
		return " " + d.T("landscape.slice-at", "B", d.Measure(l.through[dim]))
	case l.shared && l.mistakes:
		return " " + d.T("landscape.slice-best")
	}
	return " " + d.T("landscape.slice-here")
}
