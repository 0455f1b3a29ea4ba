package plot

import (
	"math"
	"strconv"

	"hyperplane/learn"
)

// A view maps a rectangle of a scene to w by h square dots, with y downwards.
type view struct {
	low, high XY
	w, h      float64
}

func (s *Scene) view(w, h float64) view {
	const mostStretch = 3 // beyond this, equal scales would squeeze the data into a strip
	v := view{XY{s.X.Min, s.Y.Min}, XY{s.X.Max, s.Y.Max}, w, h}
	width, height := v.high.X-v.low.X, v.high.Y-v.low.Y
	if ratio := width / height; s.SameUnits && ratio < mostStretch && ratio > 1.0/mostStretch {
		unit := max(width/w, height/h)
		spare := XY{(unit*w - width) / 2, (unit*h - height) / 2}
		v.low, v.high = XY{v.low.X - spare.X, v.low.Y - spare.Y}, XY{v.high.X + spare.X, v.high.Y + spare.Y}
	}
	return v
}

func (v view) dot(p XY) XY {
	return XY{(p.X - v.low.X) / (v.high.X - v.low.X) * v.w, (v.high.Y - p.Y) / (v.high.Y - v.low.Y) * v.h}
}

func (v view) place(dot XY) XY {
	return XY{v.low.X + dot.X/v.w*(v.high.X-v.low.X), v.high.Y - dot.Y/v.h*(v.high.Y-v.low.Y)}
}

// clip returns the part of a segment, in dots, that is in view (Liang and Barsky's method).
func (v view) clip(a, b XY) (from, to XY, visible bool) {
	enter, leave := 0.0, 1.0
	for _, side := range [4][2]float64{{a.X - b.X, a.X}, {b.X - a.X, v.w - a.X}, {a.Y - b.Y, a.Y}, {b.Y - a.Y, v.h - a.Y}} {
		switch toward, room := side[0], side[1]; {
		case toward < 0:
			enter = max(enter, room/toward)
		case toward > 0:
			leave = min(leave, room/toward)
		case room < 0:
			return a, b, false
		}
	}
	from, to = between(a, b, enter), between(a, b, leave)
	// A segment astronomically longer than the view can round to anywhere.
	return from, to, enter <= leave && math.Hypot(from.X-to.X, from.Y-to.Y) <= 2*(v.w+v.h)
}

func between(a, b XY, share float64) XY { return XY{a.X + share*(b.X-a.X), a.Y + share*(b.Y-a.Y)} }

// Padded returns an axis that covers low to high with a share of that length to spare at each end.
func Padded(name string, low, high, share float64) Axis {
	spare := (high - low) * share
	if size := max(math.Abs(low), math.Abs(high)); high-low <= 1e-13*size {
		spare = max(1, size*1e-3)
	}
	return Axis{Name: name, Min: low - spare, Max: high + spare}
}

// RoundStep returns the smallest of 1, 2 and 5 times a power of ten that is at least size.
func RoundStep(size float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(size))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= size*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

// Snap returns the multiple of a round step that is nearest to value, as the decimal that it is.
func Snap(value, step float64) learn.Number {
	places := max(0, -int(math.Floor(math.Log10(step)+1e-9)))
	decimal, _ := strconv.ParseFloat(strconv.FormatFloat(math.Round(value/step)*step, 'f', places, 64), 64)
	return learn.Decimal(decimal)
}

// ticks returns at most about so many round ticks.
func (a Axis) ticks(low, high float64, most int) []Tick {
	if a.Hidden || a.Ticks != nil || !(high > low) || math.IsInf(high-low, 0) {
		return a.Ticks
	}
	step := RoundStep((high - low) / float64(max(most, 2)))
	if a.Whole {
		step = max(step, 1)
	}
	var ticks []Tick
	for k := range most + 2 {
		if at := Snap((math.Ceil(low/step)+float64(k))*step, step); at.Float() <= high {
			ticks = append(ticks, Tick{at.Float(), tickLabel(at, step)})
		}
	}
	return ticks
}

func tickLabel(at learn.Number, step float64) string {
	if step >= 1e5 && step < 1e9 && at.Sign() != 0 {
		return learn.Rounded(at.Float()/1e6).Brief() + "M"
	}
	if step >= 1e9 || step < 1e-4 {
		return strconv.FormatFloat(at.Float(), 'g', 12, 64)
	}
	return at.String()
}
