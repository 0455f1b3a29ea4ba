package svm

import (
	"math"
	"slices"

	"hyperplane/learn/svm"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

var (
	allowed   = plot.Pen{Role: theme.Margin, Style: plot.Thick}
	forbidden = plot.Pen{Role: theme.Muted}
)

// A pairPicture draws one pair step twice, both times with α_j across:
// in the plane of the two multipliers, and as the gain in the dual.
type pairPicture struct {
	explain.RunFormatter
	*svm.PairStep
	cost, yi, yj float64
	stage        int
}

func pairPanel(d explain.RunFormatter, snapshot *explain.Snapshot, stage int) explain.Panel {
	pair := stateOf(snapshot).Last()
	if snapshot.Kind() == explain.JointKind {
		return explain.Panel{Lines: []canvas.Line{format.Muted(d.T("joint.no-pair"))}}
	} else if pair == nil {
		return explain.Panel{Lines: []canvas.Line{format.Muted(d.T("pair.none"))}}
	}
	if stage == 0 {
		stage = snapshot.StageCount()
	}
	p := pairPicture{d, pair, snapshot.Analysis.Setup.Cost(), snapshot.Analysis.Data.Y[pair.I], snapshot.Analysis.Data.Y[pair.J], stage}
	panel := explain.Panel{Pictures: []*plot.Scene{p.box(), p.parabola()}, Legend: []plot.Key{
		{Text: d.T("pair.old"), Glyph: theme.Ring, Role: theme.Strong},
		{Text: d.T("pair.unclipped"), Glyph: theme.Cross, Role: theme.Slack},
		{Text: d.T("pair.new"), Glyph: theme.Diamond, Role: theme.Picked},
		{Text: "[L, H]", Pen: &allowed},
	}}
	if !pair.Clipped && stage >= clipStage { // the new point covers it
		panel.Legend = slices.Delete(panel.Legend, 1, 2)
	}
	if stage < curvatureStage {
		panel.Pictures[1] = &plot.Scene{X: plot.Axis{Max: 1, Hidden: true}, Y: plot.Axis{Max: 1}}
	}
	if p.side() < p.cost {
		panel.Pictures[0].Y.Name = d.T("pair.corner", "Alpha", d.Alpha(pair.I))
	}
	return panel
}

// side returns how much of the box is shown: all of it, unless the step would vanish in its corner.
func (p pairPicture) side() float64 {
	reach := max(p.OldI, p.OldJ, p.NewI, p.NewJ)
	if p.cost <= 6*reach {
		return p.cost
	}
	return 1.8 * reach
}

// pins marks the old, unclipped and new α_j that the stage has reached, each at its height.
func (p pairPicture) pins(height func(alphaJ float64) float64, farthest float64) []plot.Pin {
	at := func(alphaJ float64) plot.XY { return plot.XY{X: alphaJ, Y: height(alphaJ)} }
	pins := []plot.Pin{{At: at(p.OldJ), Glyph: theme.Ring, Role: theme.Strong}}
	if p.stage >= unclippedStage && farthest == p.Unclipped {
		pins = append(pins, plot.Pin{At: at(farthest), Glyph: theme.Cross, Role: theme.Slack})
	} else if p.stage >= unclippedStage {
		pins = append(pins, plot.Pin{At: at(farthest), Glyph: theme.Ellipsis, Label: theme.Cross + " " + p.Float(p.Unclipped), Role: theme.Slack})
	}
	if p.stage >= clipStage {
		pins = append(pins, plot.Pin{At: at(p.NewJ), Glyph: theme.Diamond, Role: theme.Picked})
	}
	return pins
}

// within returns the unclipped value, or the nearest place to it that is worth showing.
func (p pairPicture) within(distance float64) float64 {
	return max(p.NewJ-distance, min(p.Unclipped, p.NewJ+distance))
}

func (p pairPicture) box() *plot.Scene {
	side := p.side()
	partner := func(alphaJ float64) float64 { return p.OldI - p.yi*p.yj*(alphaJ-p.OldJ) }
	along := func(from, to float64) []plot.XY {
		return []plot.XY{{X: from, Y: partner(from)}, {X: to, Y: partner(to)}}
	}
	farthest := p.within(1.5 * side)
	if side == p.cost {
		farthest = p.within(0.7 * side) // the whole box stays large
	}
	scene := &plot.Scene{
		X:         plot.Padded(p.Alpha(p.J), min(0, farthest), max(side, farthest), 0.12),
		Y:         plot.Padded(p.Alpha(p.I), min(0, partner(farthest)), max(side, partner(farthest)), 0.12),
		SameUnits: true, Pins: p.pins(partner, farthest),
	}
	wall := min(p.cost, 9*side)
	scene.Strokes = []plot.Stroke{{Through: []plot.XY{{}, {X: wall}, {X: wall, Y: wall}, {Y: wall}, {}}, Pen: plot.Pen{Role: theme.Accent}}}
	if side == p.cost {
		scene.X.Ticks = []plot.Tick{{At: 0, Label: "0"}, {At: side, Label: "C"}}
		scene.Y.Ticks = scene.X.Ticks
	}
	if p.stage >= boundsStage {
		scene.Strokes = append(scene.Strokes,
			plot.Stroke{Through: along(-9*side, 9*side), Pen: forbidden}, plot.Stroke{Through: along(p.L, min(p.H, 9*side)), Pen: allowed})
	}
	return scene
}

func (p pairPicture) parabola() *plot.Scene {
	gain := func(alphaJ float64) float64 {
		move := alphaJ - p.OldJ
		return p.yj*(p.Ei-p.Ej)*move - p.Eta*move*move/2
	}
	farthest := p.within(8 * math.Abs(p.NewJ-p.OldJ))
	reach := farthest - p.OldJ
	from, to := p.OldJ-0.25*reach, farthest+0.15*reach
	if p.Eta > 0 && farthest == p.Unclipped {
		to = farthest + 1.25*reach // both sides of the summit
	}
	from, to = min(from, to), max(from, to)
	scene := &plot.Scene{
		X:       plot.Padded(p.Alpha(p.J), from, to, 0),
		Y:       plot.Padded(p.T("pair.gain"), min(gain(from), gain(to)), max(gain(farthest), gain(from), gain(to)), 0.14),
		Strokes: []plot.Stroke{{Through: explain.Graph(from, to, gain), Pen: forbidden}},
		Pins:    p.pins(gain, farthest),
	}
	scene.Y.Ticks = []plot.Tick{{At: 0, Label: "0"}}
	scene.X.Ticks = []plot.Tick{{At: p.OldJ, Label: p.Float(p.OldJ)}}
	if p.stage >= clipStage {
		scene.Pins[len(scene.Pins)-1].Label = "+" + p.Measure(p.Gain)
		scene.X.Ticks = append([]plot.Tick{{At: p.NewJ, Label: p.Float(p.NewJ)}}, scene.X.Ticks...)
	}
	if p.stage >= unclippedStage && farthest == p.Unclipped {
		scene.X.Ticks = append(scene.X.Ticks, plot.Tick{At: farthest, Label: p.Float(farthest)})
	}
	for k, end := range []float64{p.L, p.H} {
		if end >= from && end <= to {
			scene.Strokes = append(scene.Strokes, plot.Stroke{Through: []plot.XY{{X: end, Y: scene.Y.Min}, {X: end, Y: scene.Y.Max}}, Pen: plot.Pen{Role: theme.Accent, Style: plot.Dashed}})
			scene.Pins = append(scene.Pins, plot.Pin{At: plot.XY{X: end, Y: 0.99*scene.Y.Min + 0.01*scene.Y.Max}, Glyph: "LH"[k : k+1], Role: theme.Accent})
		}
	}
	scene.Strokes = append(scene.Strokes, plot.Stroke{Through: explain.Graph(max(from, p.L), min(to, p.H), gain), Pen: allowed})
	return scene
}
