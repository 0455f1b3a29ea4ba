// Package tool holds what works on a plot: editing the points, picking some, and trying a new one.
package tool

import (
	"image"
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/ui/plot"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"
)

func arrowKeys(help, hint string, act func(across, up float64)) []keymap.Binding {
	return []keymap.Binding{
		keymap.Bind("right left up down", help, hint, nil),
		keymap.Bind("right", "", "", func() { act(1, 0) }), keymap.Bind("left", "", "", func() { act(-1, 0) }),
		keymap.Bind("up", "", "", func() { act(0, 1) }), keymap.Bind("down", "", "", func() { act(0, -1) }),
	}
}

// A cursor is a place in the data's space that moves over a flat view, by round steps.
type cursor struct {
	session *session.Session
	view    *runview.View
	at      learn.Vector
}

// newCursor starts in the middle of the data, where a slice holds its hidden features too.
func newCursor(s *session.Session, b *runview.View, set *data.Set) cursor {
	c := cursor{s, b, make(learn.Vector, set.Dim())}
	for k := range c.at {
		sum, low, high := 0.0, math.Inf(1), math.Inf(-1)
		for i := range set.Len() {
			x := set.Row(i)[k]
			sum, low, high = sum+x, min(low, x), max(high, x)
		}
		c.at[k] = learn.Decimal(low)
		if high > low {
			c.at[k] = plot.Snap(sum/float64(set.Len()), plot.RoundStep((high-low)/1000))
		}
	}
	if len(s.Plots) > 0 && !s.Plots[0].Weights && !b.Plane.Side {
		c.put(c.place(), s.Plots[0])
	}
	return c
}

func (c *cursor) place() plot.XY {
	if len(c.at) == 1 {
		return plot.XY{X: c.at[0].Float()}
	}
	return plot.XY{X: c.at[c.view.Plane.X].Float(), Y: c.at[c.view.Plane.Y].Float()}
}

func (c *cursor) put(p plot.XY, frame plot.Frame) {
	grain := frame.Grain()
	c.at = slices.Clone(c.at)
	c.at[c.view.Plane.Y] = plot.Snap(p.Y, grain.Y)
	c.at[c.view.Plane.X] = plot.Snap(p.X, grain.X)
}

// nudge moves one round step, unless that would leave the plot.
func (c *cursor) nudge(across, up float64) {
	if len(c.session.Plots) == 0 {
		return
	}
	frame := c.session.Plots[0]
	from, grain := c.place(), frame.Grain()
	to := plot.XY{X: from.X + across*grain.X, Y: from.Y + up*grain.Y}
	if frame.Cell(to).In(frame.Area) || !frame.Cell(from).In(frame.Area) {
		c.put(to, frame)
	}
}

// nearest returns the point drawn closest to a cell, if any is within a finger's width, or else -1.
func nearest(points []plot.XY, at image.Point, frame plot.Frame, except []int) int {
	best, least := -1, 2.3
	for i, p := range points {
		apart := frame.Cell(p).Sub(at)
		if distance := math.Hypot(float64(apart.X), 2*float64(apart.Y)); distance < least && !slices.Contains(except, i) {
			best, least = i, distance
		}
	}
	return best
}
