package runview

import (
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/landscape"
	"hyperplane/ui/layout"
	"hyperplane/ui/plot"
)

// DrawPlot draws a run's data, its weight space, or both where there is room.
func (p Painter) DrawPlot(c canvas.Canvas, v *View, pane int, withLegend bool) {
	const numberLine = 6
	now := v.Snapshots[pane]
	if v.Comparing() {
		now = now.Outcome()
	}
	if !p.showsWeights(v) || !landscape.Has(now) {
		p.drawData(c, v, now, withLegend)
		return
	}
	var data canvas.Canvas
	switch {
	case now.Analysis.Data.Dim() == 1 && c.H >= layout.MinHeightWithNumberLine:
		data, c = c.SplitRows(numberLine + c.H/12)
	case c.W >= layout.MinTwoPlotsWidth && c.W >= 3*c.H:
		data, c = c.SplitColumns(c.W/2-1, 2)
	case c.H >= layout.MinTwoPlotsHeight:
		data, c = c.SplitRows(c.H * 9 / 20)
	case c.H >= layout.MinHeightWithDataStrip && !v.Comparing():
		data, c = c.SplitRows(8)
	}
	if data.H > 0 {
		p.drawData(data, v, now, withLegend && data.H >= layout.MinHeightWithLegend)
	}
	scene := p.WeightScene(v, pane)
	if p.Grab != nil && scene.Weights {
		c.OnClickAt(p.Grab)
	}
	p.drawScene(c, scene, withLegend)
}

func (p Painter) showsWeights(v *View) bool { return v.ShowsWeights() && !p.DataOnly }

// WeightScene returns a run's weight space.
func (p Painter) WeightScene(v *View, pane int) *plot.Scene {
	switch l := v.Landscape(pane); {
	case l == nil:
		return &plot.Scene{X: plot.Axis{Max: 1, Hidden: true}, Y: plot.Axis{Max: 1}, Notice: p.RunFormatter.T("bound.working")}
	case !v.Comparing():
		return l.Scene(p.RunFormatter, v.Now(), v.Stage)
	default:
		return l.Paths(p.RunFormatter, v.Snapshots[pane:pane+1], pane)
	}
}

func (p Painter) drawData(c canvas.Canvas, v *View, now *explain.Snapshot, withLegend bool) {
	options := p.PlotOptions(v)
	options.Roomy = c.W >= layout.MinAnnotatedPlotWidth && c.H >= layout.MinAnnotatedPlotHeight
	p.drawScene(c, p.RunFormatter.Plots().Scene(now, options), withLegend)
}

func (p Painter) drawScene(c canvas.Canvas, scene *plot.Scene, withLegend bool) {
	if p.Cover != nil {
		scene = p.Cover(scene)
	}
	scene.SharesLegend = !withLegend
	*p.plots = append(*p.plots, scene.Draw(c))
}
