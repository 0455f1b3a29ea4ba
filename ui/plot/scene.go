// Package plot draws a Scene, as terminal cells or as SVG.
package plot

import (
	"strings"

	"hyperplane/ui/theme"
)

// A Scene is a picture in the data's own coordinates. It knows no algorithm.
type Scene struct {
	X, Y         Axis
	SameUnits    bool // the axes get one scale if that leaves the data enough room
	Points       Cloud
	Boundaries   []Boundary
	Strokes      []Stroke
	Pins         []Pin
	Sides        []*Surface // tinted by their sign, and marked where they disagree
	Margin       bool       // paler where the first of Sides is between -1 and 1
	Relief       *Relief    // tints instead of Sides
	Arrows       []Arrow
	Weights      bool // the axes are weights, not features
	Notice       string
	Legend       []Key // those of things that are not drawn are left out
	SharesLegend bool  // with other scenes, so it is only returned
}

// An Axis covers at least Min to Max.
type Axis struct {
	Name     string
	Min, Max float64
	Whole    bool // ticks are counts
	Hidden   bool
	Ticks    []Tick // instead of round numbers
}

// A Tick is a labelled place on an axis.
type Tick struct {
	At    float64
	Label string
}

// XY is a place in a scene.
type XY struct{ X, Y float64 }

// A Cloud is the data's points. Its slices run in parallel, and Marks may be nil.
type Cloud struct {
	At          []XY
	Class       []float64
	Marks       []Mark
	DensityName string // for the legend, if a crowd is shaded
	Uncounted   bool   // points that share a cell look like one
	// Name labels points that share a place. Without it they are only counted.
	Name func(points []int) string
}

// A Mark is a set of things that are true of a point.
type Mark uint8

// Each mark has a shape of its own.
const (
	Mistake Mark = 1 << iota
	Picked
	Free
	Bound
	Legal
	Focused
)

func (c Cloud) mark(i int) Mark {
	if c.Marks == nil {
		return 0
	}
	return c.Marks[i]
}

// A Pen is how a line is drawn.
type Pen struct {
	Role  theme.Role
	Style Style
}

// A Style tells lines apart without colour.
type Style uint8

// The styles.
const (
	Thin  Style = iota
	Solid       // the heaviest: blocks, not dots
	Thick
	Dashed
	Dotted
	ThickDashed
)

// A Boundary is where a surface has some value.
type Boundary struct {
	*Surface
	Level float64
	Pen
	OffPlot string // the notice when it is out of view
	Arrow   string // labels the arrow up the slope
	Label   string
}

// A Stroke joins positions with straight lines. A single position is a dot.
type Stroke struct {
	Through []XY
	Pen
}

// A Pin is a labelled glyph.
type Pin struct {
	At           XY
	Glyph, Label string
	Role         theme.Role
	Under        bool // it gives way to a point
}

// A Key is one entry of the legend: a class, a mark, a line, a tint or a glyph.
type Key struct {
	Text  string
	Class float64
	Mark  Mark
	Pen   *Pen
	Tint  theme.Tint
	Glyph string
	Role  theme.Role
}

// strokes returns every line of the scene as it appears in a view, the last on top,
// with the pins that label them and the notice.
func (s *Scene) strokes(th *theme.Theme, v view) (strokes []Stroke, pins []Pin, notice string) {
	notice = s.Notice
	if s.Relief != nil && s.Relief.Smooth && !th.HasTints() {
		strokes = s.Relief.contours(v)
	}
	if !s.Weights {
		strokes = append(strokes, s.Strokes...)
	}
	for k, b := range s.Boundaries {
		paths := b.contour(v, b.Level)
		for _, path := range paths {
			strokes = append(strokes, Stroke{path, b.Pen})
		}
		switch {
		case len(paths) == 0 && b.OffPlot != "":
			notice = strings.TrimPrefix(notice+"; "+b.OffPlot+b.direction(v), "; ")
		case len(paths) == 0:
		case b.Arrow != "" && b.Sample == nil:
			normal := Arrow{between(paths[0][0], paths[0][1], 0.5), XY{b.A, b.B}, Pen{theme.Accent, Thick}}
			arrow, beyond := normal.strokes(v, min(v.w, v.h)/6)
			strokes = append(strokes, arrow...)
			pins = append(pins, Pin{At: beyond, Glyph: b.Arrow, Role: theme.Heading, Under: true})
		case b.Label != "":
			// Near the top, where there are seldom points.
			path := paths[len(paths)-1]
			if path[0].Y < path[1].Y {
				path = []XY{path[1], path[0]}
			}
			pins = append(pins, Pin{At: between(path[0], path[1], 0.07+0.05*float64(k%4)), Label: b.Label, Role: b.Role})
		}
	}
	if s.Weights {
		strokes = append(strokes, s.Strokes...) // the path goes over the points' lines
	}
	for _, a := range s.Arrows {
		shaft, _ := a.strokes(v, min(v.w, v.h)/4)
		strokes = append(strokes, shaft...)
	}
	return strokes, append(pins, s.Pins...), notice
}

// tints returns the tint at each place in a view.
func (s *Scene) tints(v view) func(XY) theme.Tint {
	if s.Relief != nil {
		return s.Relief.tint
	}
	heights := make([]func(XY) float64, len(s.Sides))
	for k, side := range s.Sides {
		heights[k] = side.over(v)
	}
	return func(at XY) theme.Tint {
		if len(heights) == 0 {
			return theme.Clear
		}
		f := heights[0](at)
		for _, other := range heights[1:] {
			if (other(at) >= 0) != (f >= 0) {
				return theme.Disputed
			}
		}
		switch {
		case s.Margin && f >= 0 && f < 1:
			return theme.PositiveMargin
		case s.Margin && f < 0 && f > -1:
			return theme.NegativeMargin
		case f >= 0:
			return theme.PositiveSide
		}
		return theme.NegativeSide
	}
}
