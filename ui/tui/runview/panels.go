package runview

import (
	"slices"

	"hyperplane/learn/panel"
	"hyperplane/ui/canvas"
	"hyperplane/ui/layout"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

func (p Painter) drawTitledPanel(c canvas.Canvas, v *View, topic panel.ID) {
	p.drawPanel(c.Rule(canvas.In(theme.Heading, p.RunFormatter.T("topic."+string(topic)))), v, topic)
}

// drawTabbedPanel draws the open panel under as many of the panels' names as fit.
func (p Painter) drawTabbedPanel(c canvas.Canvas, v *View) {
	topics := v.Now().Analysis.Panels()
	open := slices.Index(topics, v.OpenPanel())
	tabs := make([]canvas.Line, len(topics))
	for k, topic := range topics {
		tabs[k] = canvas.In(theme.Muted, " "+p.RunFormatter.T("topic."+string(topic))+" ")
		if k == open {
			tabs[k] = tabs[k].As(theme.Selected)
		}
	}
	first := 0
	for first < open && canvas.Join(tabs[first:min(open+2, len(tabs))]...).Width(p.Theme) > c.W-1 {
		first++
	}
	inside := c.Rule(nil)
	row, x := c.Sub(0, 0, c.W, 1), 0
	for k := first; k < len(tabs); k++ {
		if k > open && x+tabs[k].Width(p.Theme) > c.W {
			row.Put(c.W-1, 0, theme.Ellipsis, theme.Muted)
			break
		}
		from := x
		x = row.Write(x, 0, tabs[k])
		row.Sub(from, 0, x-from, 1).OnClick(func() { v.Panel, v.Scroll = topics[k], 0 })
	}
	p.drawPanel(inside, v, topics[open])
}

// drawPanel gives room to the lines, then to the table, and what is left to the pictures.
func (p Painter) drawPanel(c canvas.Canvas, v *View, id panel.ID) {
	content := p.RunFormatter.Panels().Panel(id, v.Now(), v.Stage)
	lines := canvas.WrapAll(c.Theme, content.Lines, c.W, 2)
	if len(lines) > c.H {
		c.Scroll(canvas.WrapAll(c.Theme, content.Lines, c.W-1, 2), v.Scroll, func(first int) { v.Scroll = first })
		return
	}
	top, c := c.SplitRows(len(lines))
	top.Lines(lines)
	if t := content.Table; t != nil {
		rows := c.H
		if content.Pictures != nil && c.H >= min(t.Len+1, 14)+layout.MinPanelPlotHeight {
			rows = min(t.Len+1, c.H-layout.MinPanelPlotHeight)
		}
		var table canvas.Canvas
		table, c = c.SplitRows(rows)
		if id == v.OpenPanel() {
			scroll := table.Table(*t, v.Scroll)
			table.OnScroll(func(rows int) { v.Scroll = scroll + rows })
		} else {
			table.Table(*t, 0)
		}
	}
	if c.H < 4 || content.Pictures == nil {
		return
	}
	var legendRow canvas.Canvas
	if content.Legend != nil {
		c, legendRow = c.SplitRows(c.H - 1)
	}
	var frames []plot.Frame
	n := len(content.Pictures)
	for k, picture := range content.Pictures {
		area := column(c, k, n, 1)
		if 2*c.H > c.W { // a cell is twice as tall as it is wide
			area = c.Sub(0, k*c.H/n, c.W, c.H/n)
		}
		picture.Legend, picture.SharesLegend = content.Legend, true
		frames = append(frames, picture.Draw(area))
	}
	legendRow.Write(0, 0, plot.LegendLine(c.Theme, plot.MergeLegends(frames...), false, c.W))
}

// column returns the k-th of n equal columns.
func column(c canvas.Canvas, k, n, gap int) canvas.Canvas {
	width := (c.W - gap*(n-1)) / n
	return c.Sub(k*(width+gap), 0, width, c.H)
}
