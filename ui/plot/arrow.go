package plot

import "math"

// An Arrow shows a direction. Its length on screen says nothing.
type Arrow struct {
	From, Along XY
	Pen
}

// strokes returns those of an arrow of so many dots, and a place just past its tip.
func (a Arrow) strokes(v view, length float64) (strokes []Stroke, beyond XY) {
	foot := v.dot(a.From)
	angle := math.Atan2(-a.Along.Y*v.h/(v.high.Y-v.low.Y), a.Along.X*v.w/(v.high.X-v.low.X))
	step := func(from XY, turn, length float64) XY {
		return XY{from.X + length*math.Cos(angle+turn), from.Y + length*math.Sin(angle+turn)}
	}
	tip, barb := step(foot, 0, length), min(length/2.8, 4+length/10)
	return []Stroke{
		{[]XY{v.place(foot), v.place(tip)}, a.Pen},
		{[]XY{v.place(step(tip, 2.6, barb)), v.place(tip), v.place(step(tip, -2.6, barb))}, a.Pen},
	}, v.place(step(tip, 0, barb))
}
