package explain

import (
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/panel"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"

	"gonum.org/v1/gonum/floats"
)

// A Plotter builds the plots and charts of a run.
type Plotter struct{ RunFormatter }

// Plots returns the Plotter with the language and notation of d.
func (d RunFormatter) Plots() Plotter { return Plotter{d} }

// PlotOptions is what the reader has asked of the plot.
type PlotOptions struct {
	View
	Stage    int
	Roomy    bool // there is room to label the margin boundaries and the slack
	Hulls    bool
	NoProof  bool           // a run that cannot converge does not bring the hulls up by itself
	Still    bool           // leave out the last step: its picks and the old line
	Probe    learn.Vector   // a point being tried
	Test     *learn.Dataset // other data, drawn faintly
	Legal    []int          // points that may be picked
	Chosen   learn.Pick
	Focus    []int
	Hidden   []panel.Layer
	Beside   []*Snapshot // runs whose lines the axes hold too
	DataAxes bool        // the axes hold the points alone
}

// Shows reports whether a layer is wanted.
func (o PlotOptions) Shows(layer panel.Layer) bool {
	if (layer == panel.Sides || layer == panel.Arrow || layer == panel.LineBefore) && !o.Shows(panel.Line) {
		return false // they would give it away
	}
	return !slices.Contains(o.Hidden, layer)
}

// With more points than these, the plot leaves out their names, their slack and, unless asked, their hulls.
const (
	MostNamed  = 20
	MostSlack  = 60
	mostHulled = 150
)

// The pens.
var (
	linePen   = plot.Pen{Role: theme.Boundary, Style: plot.Solid}
	ghostPen  = plot.Pen{Role: theme.Muted, Style: plot.Dotted}
	MarginPen = plot.Pen{Role: theme.Margin, Style: plot.ThickDashed}
	pocketPen = plot.Pen{Role: theme.Good, Style: plot.ThickDashed}
	SlackPen  = plot.Pen{Role: theme.Slack}
)

// DataScene draws the points alone.
func (d Plotter) DataScene(set *data.Set, options PlotOptions) *plot.Scene {
	return d.pointsScene(set, options.project(set), options)
}

func (d Plotter) pointsScene(set *data.Set, p *projection, options PlotOptions) *plot.Scene {
	scene := &plot.Scene{
		X: p.x, Y: p.y, SameUnits: set.Dim() > 1 && !options.Side,
		Points: plot.Cloud{At: p.at, Class: set.Y, Marks: make([]plot.Mark, set.Len()), DensityName: d.T("legend.density")},
		Legend: []plot.Key{{Text: d.Class(set, 1), Class: 1}, {Text: d.Class(set, -1), Class: -1}},
	}
	scene.X.Name = d.Name(set, set.Features[options.X])
	switch {
	case set.Dim() == 1:
		scene.Strokes = []plot.Stroke{{Through: []plot.XY{{X: p.x.Min}, {X: p.x.Max}}, Pen: plot.Pen{Role: theme.Faint}}}
	case set.Dim() == 2:
		scene.Y.Name = d.Name(set, set.Features[options.Y])
	default:
		scene.Y.Name = d.Language.T("plot.slice", "Feature", d.Name(set, set.Features[options.Y]))
	}
	marks := scene.Points.Marks
	scene.Points.Name = func(points []int) string {
		if !options.Shows(panel.Names) || set.Len() > MostNamed && !slices.ContainsFunc(points, func(i int) bool {
			return marks[i]&(plot.Picked|plot.Focused) != 0 && len(options.Chosen) < format.MostListed
		}) {
			return ""
		}
		return d.CompactPoints(points)
	}
	if len(options.Legal) > 0 {
		scene.Legend = append(scene.Legend, plot.Key{Text: d.T("legend.legal"), Mark: plot.Legal})
	}
	mark(scene, options.Legal, plot.Legal)
	mark(scene, options.Chosen, plot.Picked)
	mark(scene, options.Focus, plot.Focused)
	return scene
}

func mark(scene *plot.Scene, points []int, with plot.Mark) {
	for _, i := range points {
		scene.Points.Marks[i] |= with
	}
}

// Scene draws a snapshot.
func (d Plotter) Scene(now *Snapshot, options PlotOptions) *plot.Scene {
	snapshot := now.Shown(options.Stage)
	if !options.Still && !now.isAnswer && options.Shows(panel.Picks) {
		options.Chosen = now.Progress.Picked
	}
	drawn, p := snapshot.drawing(options.View), snapshot.Analysis.plane(options.View)
	if options.Side {
		p = drawn.side
	}
	scene := d.pointsScene(snapshot.Analysis.Data, p, options)
	if !options.Side && !options.DataAxes {
		holdLines(scene, options.View, append([]*Snapshot{snapshot}, options.Beside...))
	}
	if options.Shows(panel.Mistakes) {
		mark(scene, snapshot.Assessment.Mistakes, plot.Mistake)
	}
	scene.Legend = append(scene.Legend, plot.Key{Text: d.T("legend.mistake"), Mark: plot.Mistake})
	if len(options.Chosen) > 0 {
		scene.Legend = append(scene.Legend, plot.Key{Text: d.T("legend.picked"), Mark: plot.Picked})
	}
	if options.Side {
		scene.X.Name, scene.Y.Name = d.T("plot.distance"), d.T("plot.side")
		if snapshot.Model.W == nil || snapshot.Model.W.IsZero() {
			scene.X.Name = "f(x)"
		}
	}
	snapshot.Explainer.Annotate(d.RunFormatter, scene, snapshot, options, drawn.surface)
	if !options.Side {
		d.addOtherLines(scene, snapshot, options)
	}
	d.addBoundary(scene, snapshot, options, drawn.surface)
	d.addExtraPoints(scene, snapshot, options)
	return scene
}

// Flat reports whether f is the same everywhere, so that there is no boundary.
func (snapshot *Snapshot) Flat() bool {
	if snapshot.Model.W == nil {
		return len(snapshot.State.Support()) == 0
	}
	return snapshot.Model.W.IsZero()
}

func (d Plotter) addBoundary(scene *plot.Scene, snapshot *Snapshot, options PlotOptions, surface *plot.Surface) {
	if snapshot.Flat() && !options.Shows(panel.Line) {
		return
	} else if snapshot.Flat() {
		scene.Notice = d.T("plot.no-line", "B", d.Number(snapshot.Model.B))
		if snapshot.Model.B.Sign() != 0 && options.Shows(panel.Sides) {
			scene.Sides = []*plot.Surface{{C: snapshot.Model.B.Float()}}
		}
		return
	}
	boundary := plot.Boundary{Surface: surface, Pen: linePen, OffPlot: d.T("plot.off")}
	if snapshot.Model.W != nil && (options.Side || snapshot.Analysis.Data.Dim() <= 2) && options.Shows(panel.Arrow) {
		boundary.Arrow = d.Symbols("w")
	}
	if options.Shows(panel.Line) {
		scene.Boundaries = append(scene.Boundaries, boundary)
	}
	if options.Shows(panel.Sides) {
		scene.Sides = []*plot.Surface{surface}
	}
}

// addOtherLines adds the line before this one, the pocket's line and the hulls.
func (d Plotter) addOtherLines(scene *plot.Scene, snapshot *Snapshot, options PlotOptions) {
	before := snapshot.Before
	moved := before != nil && snapshot.Model.W != nil && len(snapshot.Progress.Picked) > 0 && !slices.Equal(before.Model.Floats(), snapshot.Model.Floats())
	if moved && !options.Still && !before.Flat() && options.Shows(panel.LineBefore) {
		scene.Boundaries = slices.Insert(scene.Boundaries, 0, plot.Boundary{Surface: before.drawing(options.View).surface, Pen: ghostPen})
		scene.Legend = append(scene.Legend, plot.Key{Text: d.T("legend.before"), Pen: &ghostPen})
	}
	if pocket := snapshot.Answer(); pocket != snapshot && !pocket.Flat() && options.Shows(panel.Line) {
		scene.Boundaries = append(scene.Boundaries, plot.Boundary{Surface: pocket.drawing(options.View).surface, Pen: pocketPen})
		scene.Legend = slices.Insert(scene.Legend, 2, plot.Key{Text: d.AnswerName(snapshot), Pen: &pocketPen})
	}
	hopeless := snapshot.Last && snapshot.Progress.Status != learn.Converged && snapshot.Analysis.Proof != nil && !snapshot.Analysis.Proof.Separable && !options.Still && !options.NoProof && !snapshot.Analysis.Learner.KeepsAnother() && snapshot.Analysis.Data.Len() <= mostHulled
	if !options.Hulls && !hopeless || snapshot.Analysis.Data.Dim() > 2 || !snapshot.Analysis.HasBias() {
		return
	}
	scene.Strokes = append(scene.Strokes, snapshot.Analysis.plane(options.View).hulls(snapshot.Analysis.Data.Y)...)
	if snapshot.Analysis.Proof != nil && !snapshot.Analysis.Proof.Separable {
		scene.Pins = append(scene.Pins, plot.Pin{At: options.place(snapshot.Analysis.Proof.Common.Floats(), 0), Glyph: theme.Diamond, Label: d.T("legend.common"), Role: theme.Picked})
	}
}

// addExtraPoints adds the points that are not training data.
func (d Plotter) addExtraPoints(scene *plot.Scene, snapshot *Snapshot, options PlotOptions) {
	if options.Test != nil && !options.Side {
		for i, y := range options.Test.Y {
			scene.Pins = append(scene.Pins, plot.Pin{At: options.place(options.Test.Row(i), y), Glyph: theme.Dot, Role: theme.Class(y), Under: true})
		}
		scene.Legend = slices.Insert(scene.Legend, 2, plot.Key{Text: d.T("legend.test"), Glyph: theme.Dot})
	}
	if options.Probe == nil {
		return
	}
	at := options.place(options.Probe.Floats(), 0)
	if options.Side {
		score, _ := snapshot.State.Classify(options.Probe)
		up, place := snapshot.sideways(options.View)
		at = place(floats.Dot(up, options.Probe.Floats()), score.Float())
	}
	scene.Pins = append(scene.Pins, plot.Pin{At: at, Glyph: "?", Role: theme.Selected})
}

// SVG draws a snapshot for a slide.
func (d Plotter) SVG(snapshot *Snapshot, options PlotOptions) []byte {
	options.Roomy = true
	return d.Scene(snapshot, options).SVG(d.Title(snapshot.Analysis.Run), d.Caption(snapshot.Shown(options.Stage)))
}
