package plot

import (
	"image"
	"math"
	"slices"

	"hyperplane/ui/canvas"
	"hyperplane/ui/layout"
	"hyperplane/ui/theme"
)

// A Braille cell is 2 dots by 4, which makes the dots about square.
const dotsAcross, dotsDown = 2, 4

// A Frame says where a scene was drawn, so that a cursor or a click can find its way in it.
type Frame struct {
	Area    image.Rectangle
	Crowded bool  // each point had one cell, with no room for marks round it
	Weights bool  // its axes are weights
	Legend  []Key // of what was drawn
	view    view
}

// Place returns the middle of a cell of the screen in the scene's coordinates.
func (f Frame) Place(cell image.Point) XY {
	cell = cell.Sub(f.Area.Min)
	return f.view.place(XY{(float64(cell.X) + 0.5) * dotsAcross, (float64(cell.Y) + 0.5) * dotsDown})
}

// Cell returns the cell of the screen that shows a place. It may lie outside Area.
func (f Frame) Cell(p XY) image.Point { return f.view.cell(p).Add(f.Area.Min) }

// Grain returns the round steps by which a cursor visibly moves.
func (f Frame) Grain() XY {
	if f.Area.Empty() {
		return XY{1, 1}
	}
	v := f.view
	return XY{RoundStep((v.high.X - v.low.X) / v.w * dotsDown * 0.75), RoundStep((v.high.Y - v.low.Y) / v.h * dotsDown * 0.75)}
}

// A ruler measures places in cells without dividing, since it may do so a million times a frame.
type ruler struct{ corner, scale XY }

func (v view) cells() ruler {
	return ruler{XY{v.low.X, v.high.Y}, XY{v.w / dotsAcross / (v.high.X - v.low.X), v.h / dotsDown / (v.high.Y - v.low.Y)}}
}

func (r ruler) exactly(p XY) XY {
	return XY{(p.X - r.corner.X) * r.scale.X, (r.corner.Y - p.Y) * r.scale.Y}
}

func (v view) cell(p XY) image.Point {
	cell := v.cells().exactly(p)
	within := func(f float64) int { return int(math.Floor(max(-1e6, min(f, 1e6)))) }
	return image.Pt(within(cell.X), within(cell.Y))
}

// Draw fills c with the scene, its axes and its legend.
func (s *Scene) Draw(c canvas.Canvas) Frame {
	crowded := s.Points.crowds(c.W * c.H)
	// The number of rows never depends on the keys, so that the axes hold still.
	legendHeight := min(2, c.H/9)
	if len(s.Legend) == 0 || s.SharesLegend {
		legendHeight = 0
	} else if c.W >= layout.MinOneLineLegendWidth {
		legendHeight = min(legendHeight, 1)
	}
	c, below := c.SplitRows(c.H - legendHeight)
	area, v := s.drawAxes(c)
	if area.W < 1 || area.H < 1 {
		return Frame{}
	}
	strokes, pins, notice := s.strokes(c.Theme, v)
	raster := newRaster(area, v)
	swamps := len(s.Points.At) > mostDecorated
	if swamps {
		raster.points(s.Points, crowded) // under the lines, which so many would hide
	}
	for _, stroke := range strokes {
		raster.stroke(stroke)
	}
	if !swamps {
		raster.points(s.Points, crowded)
	}
	raster.pins(pins)
	if notice != "" && !raster.notice(notice) {
		c.Sub(0, min(area.Bounds().Max.Y-c.Bounds().Min.Y, c.H-1), c.W, 1).WriteRight(0, canvas.In(theme.Picked, " "+notice)) // on the axis
	}
	raster.labels()
	raster.wash(s.tints(v))
	frame := Frame{Area: area.Bounds(), Crowded: crowded, Weights: s.Weights, Legend: s.drawnKeys(v, strokes, pins), view: v}
	if crowded {
		frame.Legend = raster.crowdKeys(frame.Legend, s.Points.DensityName)
	}
	below.Lines(legendRows(c.Theme, frame.Legend, crowded, c.W, legendHeight))
	return frame
}

// drawAxes returns the room inside the axes. A small plot has no names, and a tiny one no axes.
func (s *Scene) drawAxes(c canvas.Canvas) (canvas.Canvas, view) {
	const smallestWithAxes, smallestWithNames = 6, 10
	viewOf := func(w, h int) view { return s.view(float64(max(w, 1)*dotsAcross), float64(max(h, 1)*dotsDown)) }
	if c.H < 3 || s.X.Hidden {
		return c, viewOf(c.W, c.H)
	}
	name := canvas.In(theme.Muted, s.Y.Name)
	inMargin := s.Weights && name.Width(c.Theme) <= 2
	if c.H >= smallestWithNames && s.Y.Name != "" && !inMargin {
		c.Write(0, 0, name)
		_, c = c.SplitRows(1)
	}
	h, margin := c.H-2, 0
	if c.H < smallestWithAxes {
		h = c.H // the axis across has no room
	}
	v := viewOf(c.W-5, h)
	yTicks := s.Y.ticks(v.low.Y, v.high.Y, min(8, max(h/3, 3)))
	for _, tick := range yTicks {
		margin = min(max(margin, canvas.Text(tick.Label).Width(c.Theme)), c.W/3)
	}
	if inMargin {
		margin = max(margin, 2)
		c.Write(0, 0, name.As(theme.Strong))
	}
	area := c.Sub(margin+1, 0, c.W-margin-1, h)
	v = viewOf(area.W, h)

	c.Repeat(margin, h, c.W, theme.Across, theme.Faint)
	if !s.Y.Hidden {
		for y := range h {
			c.Put(margin, y, theme.Down, theme.Faint)
		}
		c.Put(margin, h, theme.AxisCorner, theme.Faint)
	}
	for _, tick := range yTicks {
		if y := v.cell(XY{v.low.X, tick.At}).Y; y >= 0 && y < h && (y > 0 || !inMargin) {
			c.Sub(0, y, margin, 1).WriteRight(0, canvas.In(theme.Muted, tick.Label))
			c.Put(margin, y, theme.TickLeft, theme.Faint)
		}
	}
	s.drawXTicks(c.Sub(0, h, c.W, 2), v, margin+1)
	return area, v
}

func (s *Scene) drawXTicks(c canvas.Canvas, v view, left int) {
	var used []image.Rectangle
	free := 0
	name := canvas.In(theme.Muted, " "+s.X.Name).Cut(c.Theme, c.W/2)
	for _, tick := range s.X.ticks(v.low.X, v.high.X, min(8, max(c.W/8, 3))) {
		x, label := left+v.cell(XY{tick.At, v.low.Y}).X, canvas.In(theme.Muted, tick.Label)
		width := label.Width(c.Theme)
		start := max(0, min(x-width/2, c.W-width))
		if room := image.Rect(start, 0, start+width+1, 1); x >= left && x < c.W && !slices.ContainsFunc(used, room.Overlaps) {
			c.Put(x, 0, theme.TickDown, theme.Faint)
			c.Write(start, 1, label)
			used, free = append(used, room), max(free, room.Max.X)
		}
	}
	if s.X.Name == "" {
		return
	}
	// The name goes after the last tick, or else on the axis itself.
	if free <= c.W-name.Width(c.Theme) {
		c.WriteRight(1, name)
	} else {
		c.WriteRight(0, name)
	}
}
