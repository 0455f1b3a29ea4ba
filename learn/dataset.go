// Package learn holds what every algorithm shares: exact numbers, a Dataset,
// an immutable State and the Timeline of a run. It knows no terminal and no prose.
package learn

import (
	"iter"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Dataset is labelled points in file order. It never changes once built.
// Code counts points from 0; people see them counted from 1.
type Dataset struct {
	Features []string
	Y        []float64 // +1 or -1
	Cells              // row by row
	sparse   *layout   // nil when every cell is stored
}

// NewDataset builds a Dataset from its rows.
func NewDataset(features []string, points []Vector, y []float64) *Dataset {
	data := &Dataset{Features: features, Y: y}
	data.Grow(len(points) * len(features))
	for _, point := range points {
		for _, value := range point {
			data.Append(value)
		}
	}
	return data
}

// Len returns the number of points.
func (d *Dataset) Len() int { return len(d.Y) }

// Dim returns the number of features.
func (d *Dataset) Dim() int { return len(d.Features) }

// Label returns y_i as an exact Number.
func (d *Dataset) Label(i int) Number { return Int(int(d.Y[i])) }

// span returns where point i's cells are stored.
func (d *Dataset) span(i int) (from, to int) {
	if d.sparse != nil {
		return int(d.sparse.starts[i]), int(d.sparse.starts[i+1])
	}
	return i * d.Dim(), (i + 1) * d.Dim()
}

// Entries returns the stored cells of point i and the feature of each, which the caller must not change.
// It copies nothing. Any cell that it leaves out is 0.
func (d *Dataset) Entries(i int) (features []uint16, values []float64) {
	from, to := d.span(i)
	if d.sparse != nil {
		return d.sparse.features[from:to], d.floats[from:to]
	}
	return everyFeature[:to-from], d.floats[from:to]
}

// Exact yields the stored cells of point i exactly, each with its feature.
func (d *Dataset) Exact(i int) iter.Seq2[int, Number] {
	return func(yield func(int, Number) bool) {
		from, _ := d.span(i)
		features, _ := d.Entries(i)
		for at, k := range features {
			if !yield(int(k), d.at(from+at)) {
				return
			}
		}
	}
}

// Point returns point i exactly.
func (d *Dataset) Point(i int) Vector {
	point := make(Vector, d.Dim())
	for k, value := range d.Exact(i) {
		point[k] = value
	}
	return point
}

// Cell returns feature k of point i exactly.
func (d *Dataset) Cell(i, k int) Number {
	from, _ := d.span(i)
	features, _ := d.Entries(i)
	if at, stored := slices.BinarySearch(features, uint16(k)); stored {
		return d.at(from + at)
	}
	return Number{}
}

// Float returns feature k of point i as a float.
func (d *Dataset) Float(i, k int) float64 {
	if d.sparse == nil {
		return d.floats[i*d.Dim()+k]
	}
	return d.Cell(i, k).float
}

// Row returns point i in floats, which the caller must not change.
func (d *Dataset) Row(i int) []float64 { return d.Rows(i, i+1) }

// Rows returns the points from one up to another, end to end. Only for sparse data is it a copy.
func (d *Dataset) Rows(from, to int) []float64 {
	if d.sparse == nil {
		return d.floats[from*d.Dim() : to*d.Dim()]
	}
	rows := make([]float64, (to-from)*d.Dim())
	for i := from; i < to; i++ {
		d.AddTo(rows[(i-from)*d.Dim():], 1, i)
	}
	return rows
}

// Dot returns w·x_i. Its last digit may depend on how the data is stored.
func (d *Dataset) Dot(w []float64, i int) (sum float64) {
	features, values := d.Entries(i)
	if d.sparse == nil {
		return floats.Dot(w, values)
	}
	for at, k := range features {
		sum += w[k] * values[at]
	}
	return sum
}

// AddTo adds factor·x_i to w. The float64(…) stops arm64 from fusing, so every machine gets the same bits.
func (d *Dataset) AddTo(w []float64, factor float64, i int) {
	features, values := d.Entries(i)
	for at, k := range features {
		w[k] += float64(factor * values[at])
	}
}

// Ranges returns each feature's least and greatest value.
func (d *Dataset) Ranges() (low, high []float64) {
	low, high = slices.Clone(d.Row(0)), slices.Clone(d.Row(0))
	stored := make([]int, d.Dim())
	for i := range d.Y {
		features, values := d.Entries(i)
		for at, k := range features {
			stored[k]++
			if values[at] < low[k] {
				low[k] = values[at]
			} else if values[at] > high[k] {
				high[k] = values[at]
			}
		}
	}
	for k, count := range stored {
		if count < d.Len() {
			low[k], high[k] = min(low[k], 0), max(high[k], 0)
		}
	}
	return low, high
}

// RadiusSquared returns the largest ‖x‖².
func (d *Dataset) RadiusSquared() float64 { return d.largestSquare(0, d.Len()) }

func (d *Dataset) largestSquare(from, to int) (largest float64) {
	const worthACore = 1 << 20 // cells
	if half := (from + to) / 2; !d.IsSparse() && (half-from)*d.Dim() >= worthACore {
		other := make(chan float64)
		go func() { other <- d.largestSquare(half, to) }()
		return max(d.largestSquare(from, half), <-other)
	}
	for i := from; i < to; i++ {
		_, x := d.Entries(i)
		if square := floats.Dot(x, x); square > largest {
			largest = square
		}
	}
	return largest
}
