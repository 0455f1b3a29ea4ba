package runview

import (
	"hyperplane/learn/panel"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/layout"
	"hyperplane/ui/theme"
)

// Draw draws a view's runs. The last rows of c may be covered by a banner;
// the plot ignores that, so that its axes hold still.
func (p Painter) Draw(c canvas.Canvas, v *View, covered int) {
	switch {
	case v.Comparing():
		p.drawComparison(c, v, covered)
	case v.Zoom == PanelAlone && v.Brief && v.OpenPanel() != "":
		p.drawTitledPanel(c, v, v.OpenPanel())
	case v.Zoom == PanelAlone && !v.Brief && p.Tool == nil:
		top, rest := c.Sub(0, 0, c.W, c.H-covered).SplitRows(1)
		top.Write(0, 0, p.modelInOneLine(v))
		p.drawTabbedPanel(rest, v)
	case v.Zoom == PlotAlone:
		lines := append([]canvas.Line{p.modelInOneLine(v)}, p.toolLines(c.W)...)
		top, rest := c.SplitRows(len(lines))
		top.Lines(lines)
		p.DrawPlot(rest, v, 0, true)
	case v.Brief && v.Panel == panel.None:
		lines := canvas.WrapAll(p.Theme, p.RunFormatter.Model(v.Now().Shown(v.Stage)), c.W, 2)
		picture, rest := c.SplitRows(c.H - max(3, len(lines)))
		p.DrawPlot(picture, v, 0, true)
		rest.Lines(lines)
	case c.W < layout.MinSideBySideWidth || v.Brief && c.W < layout.MinLessonSideBySideWidth:
		p.drawStacked(c, v)
	default:
		picture, side := c.SplitColumns(c.W-max(min(39, c.W*11/20), min(c.W*9/20, 86))-c.W/50, c.W/50)
		if p.swapsPanel(v) {
			p.drawTitledPanel(picture, v, v.OpenPanel())
		} else {
			p.DrawPlot(picture, v, 0, true)
		}
		p.DrawSide(side.Sub(0, 0, side.W, side.H-covered), v, side.H)
	}
}

func (p Painter) modelInOneLine(v *View) canvas.Line {
	shown := v.Now().Shown(v.Stage)
	w, bias := p.RunFormatter.Weights(shown)
	return canvas.Join(w, canvas.Text("   "), bias, canvas.Text("   "), p.RunFormatter.Misclassified(shown))
}

// PlotOptions returns what is asked of the plot.
func (p Painter) PlotOptions(v *View) explain.PlotOptions {
	options := explain.PlotOptions{View: v.Plane, Stage: v.Stage, Probe: v.Probe, Hidden: v.Hidden, Hulls: !v.Comparing() && v.OpenPanel() == panel.Hulls}
	if test := v.Now().Analysis.Test; test != nil && v.Brief { // a saved scene cannot hold them
		options.Test = test.Dataset
	}
	if v.Comparing() {
		options.Beside = v.Snapshots
	}
	if p.Adjust != nil {
		p.Adjust(&options)
	}
	return options
}

func (p Painter) toolLines(width int) []canvas.Line {
	if p.Tool == nil {
		return nil
	}
	return canvas.WrapAll(p.Theme, p.Tool.Lines(width), width, 0)
}

// panelRows returns the height that a topic deserves in a column of so many rows.
func panelRows(topic panel.ID, rows int) int {
	switch {
	case topic == "":
		return 0
	case topic.IsTall():
		return max(min(13, rows-7), rows*11/25)
	case rows < layout.MinTallPanelColumnHeight:
		return max(7, rows*2/5)
	}
	return rows * 12 / 25
}

// DrawSide draws the model, the step's arithmetic and the panels. They are laid out for so many
// rows, which is more than c has under a banner.
func (p Painter) DrawSide(c canvas.Canvas, v *View, rows int) {
	if p.Tool != nil && p.NoModel {
		c.Rule(canvas.In(theme.Heading, p.Tool.Title)).Lines(p.toolLines(c.W)) // there is no model of these points
		return
	}
	lines := canvas.WrapAll(p.Theme, p.RunFormatter.Model(v.Now().Shown(v.Stage)), c.W, 2)
	if ending := p.Ending(v); ending != nil {
		lines = append(lines, ending.Wrap(p.Theme, c.W, 0)...)
	}
	if rows >= layout.MinSpacedModelHeight {
		lines = append(lines, nil)
	}
	top, rest := c.SplitRows(len(lines))
	top.Lines(lines)
	topic := v.OpenPanel()
	room := rows - len(lines) - panelRows(topic, rows) - 1
	if v.Now().Progress.Step == 0 && topic == panel.History {
		room = max(room, rows-len(lines)-4) // it has one row so far
	}
	title, working := p.working(v, c.W, room)
	middle, panels := rest.SplitRows(max(rows-len(lines)-panelRows(topic, rows), len(working)+1))
	middle.Rule(title).Lines(working)
	switch {
	case topic == "" || panels.H < 3:
	case p.swapsPanel(v):
		p.DrawPlot(panels.Rule(nil), v, 0, false)
	case v.Brief:
		p.drawTitledPanel(panels, v, topic)
	case rows >= layout.MinHeightWithCode && leavesRoomForCode(topic, v.Now()):
		const codeRows = 9
		panels, code := panels.SplitRows(panelRows(topic, rows) - codeRows)
		p.drawTabbedPanel(panels.Sub(0, 0, panels.W, panels.H-1), v)
		p.drawTitledPanel(code, v, panel.Code)
	default:
		p.drawTabbedPanel(panels, v)
	}
}

func leavesRoomForCode(topic panel.ID, now *explain.Snapshot) bool {
	const fewPoints, fewStages = 10, 4
	if now.Analysis.Learner.Stages > fewStages {
		return false // nor would its code fit
	}
	if topic == panel.Gram || topic == panel.Points {
		return now.Analysis.Data.Len() <= fewPoints
	}
	return topic == panel.History || topic == panel.Hulls || topic == panel.Pocket
}

// Ending says why the run ended, once the stepper has come to that.
func (p Painter) Ending(v *View) canvas.Line {
	if v.Brief || v.Comparing() || v.MidStep() || p.Tool != nil {
		return nil
	}
	return p.RunFormatter.Ending(v.Now())
}

// drawStacked fits a run into the narrow column beside a lesson's text.
func (p Painter) drawStacked(c canvas.Canvas, v *View) {
	now, topic := v.Now(), v.OpenPanel()
	w, bias := p.RunFormatter.Weights(now.Shown(v.Stage))
	lines := canvas.Join(w, canvas.Text("  "), bias).Wrap(p.Theme, c.W, 2)
	below := min(panelRows(topic, c.H), c.H-len(lines)-layout.MinStackedPlotHeight)
	var title canvas.Line
	var working []canvas.Line
	if topic == "" && now.Progress.Step > 0 {
		title, working = p.working(v, c.W, c.H*2/5-1)
		below = min(max(c.H*2/5, len(working)+1), c.H-len(lines)-layout.MinStackedPlotHeight)
	}
	picture, rest := c.SplitRows(c.H - len(lines) - below)
	p.DrawPlot(picture, v, 0, true)
	middle, rest := rest.SplitRows(len(lines))
	middle.Lines(lines)
	if topic != "" {
		p.drawTitledPanel(rest, v, topic)
	} else {
		rest.Rule(title).Lines(working)
	}
}

// swapsPanel reports whether the open panel and the plot have changed places.
func (p Painter) swapsPanel(v *View) bool {
	now := v.Now()
	return !v.Brief && p.Tool == nil && v.OpenPanel() == now.Explainer.LargePanel(now, v.Stage)
}
