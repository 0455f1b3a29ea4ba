package course

import (
	"cmp"
	"math"
	"slices"

	"hyperplane/lessons"
	"hyperplane/ui/explain"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/runview"
)

var distancePen = plot.Pen{Role: theme.Picked, Style: plot.Thick}

// illustrate has a painter draw the page's picture. It reports whether the numbers beside the plot are hidden.
func (p *page) illustrate(painter *runview.Painter) (bare bool) {
	picture, adjust, cover := p.live.Picture, painter.Adjust, painter.Cover
	hidden := picture.Hidden
	if p.asking() {
		hidden = slices.Concat(hidden, picture.Revealed)
	}
	painter.Adjust = func(options *explain.PlotOptions) {
		options.Hidden, options.Focus, options.DataAxes = hidden, picture.Marked, p.live.Knobs != nil
		options.NoProof = true // unless the page asks for it
		if adjust != nil {
			adjust(options)
		}
	}
	painter.Cover = func(scene *plot.Scene) *plot.Scene {
		if cover != nil {
			scene = cover(scene)
		}
		if slices.Contains(hidden, lessons.Data) {
			scene = &plot.Scene{X: plot.Axis{Min: -1, Max: 1}, Y: plot.Axis{Min: -1, Max: 1}, SameUnits: true}
			p.addVectors(scene)
		} else if now := p.view.Now(); !scene.Weights && now.Analysis.Data.Dim() == 2 {
			p.addDistances(scene, now.Shown(p.view.Stage))
			p.addVectors(scene)
		}
		return scene
	}
	return slices.Contains(hidden, lessons.Numbers)
}

func (p *page) addDistances(scene *plot.Scene, now *explain.Snapshot) {
	if p.live.Picture.Distances == nil || now.Model.W.IsZero() {
		return
	}
	w := now.Model.W.Floats()
	for _, i := range p.live.Picture.Distances {
		from, along := scene.Points.At[i], now.Assessment.Scores[i]/(w[0]*w[0]+w[1]*w[1])
		scene.Strokes = append(scene.Strokes, plot.Stroke{Through: []plot.XY{from, {X: from.X - along*w[0], Y: from.Y - along*w[1]}}, Pen: distancePen})
	}
	scene.Legend = slices.Insert(scene.Legend, min(2, len(scene.Legend)), plot.Key{Text: p.T("course.distance"), Pen: &distancePen})
}

func (p *page) addVectors(scene *plot.Scene) {
	for k, vector := range p.live.Picture.Vectors {
		tip, role := placeOf(vector.Places[0]), explain.PaneRole(k%len(theme.PaneMarks))
		hold(scene, plot.XY{}, plot.XY{X: tip.X * 1.2, Y: tip.Y * 1.2}) // with room for its label
		scene.Strokes = append(scene.Strokes, plot.Stroke{Through: []plot.XY{{}, tip}, Pen: plot.Pen{Role: role, Style: plot.Thick}})
		scene.Pins = append(scene.Pins, plot.Pin{At: tip, Glyph: theme.Diamond, Label: p.RunFormatter.Symbols(vector.Label), Role: role, Under: true})
	}
}

func placeOf(place [2]float64) plot.XY { return plot.XY{X: place[0], Y: place[1]} }

// hold widens the axes to some places.
func hold(scene *plot.Scene, places ...plot.XY) {
	for _, at := range places {
		scene.X.Min, scene.X.Max = min(scene.X.Min, at.X), max(scene.X.Max, at.X)
		scene.Y.Min, scene.Y.Max = min(scene.Y.Min, at.Y), max(scene.Y.Max, at.Y)
	}
}

func (p *page) graphScene(g *lessons.Graph) *plot.Scene {
	empty := plot.Axis{Min: math.Inf(1), Max: math.Inf(-1)}
	scene := &plot.Scene{X: empty, Y: empty}
	scene.X.Name = p.RunFormatter.Symbols(g.Across)
	for k, curve := range g.Curves {
		stroke := plot.Stroke{Pen: plot.Pen{Role: explain.PaneRole(k), Style: [...]plot.Style{plot.Thick, plot.Thin, plot.Dashed, plot.Dotted}[k]}}
		for _, place := range curve.Places {
			stroke.Through = append(stroke.Through, placeOf(place))
		}
		hold(scene, stroke.Through...)
		scene.Strokes = append(scene.Strokes, stroke)
		scene.Legend = append(scene.Legend, plot.Key{Text: p.RunFormatter.Symbols(curve.Label), Pen: &stroke.Pen})
	}
	if g.At != nil {
		scene.Pins = []plot.Pin{{At: placeOf(g.At[0]), Glyph: theme.PositivePoint, Role: theme.Strong}}
	}
	if g.Heights != nil {
		scene.Y.Min, scene.Y.Max = g.Heights[0], g.Heights[1]
	}
	room := cmp.Or((scene.Y.Max-scene.Y.Min)/12, 1)
	scene.Y.Min, scene.Y.Max = scene.Y.Min-room, scene.Y.Max+room
	return scene
}
