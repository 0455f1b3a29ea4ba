package kernel

import (
	"math"

	"hyperplane/learn"
)

// An Expansion is the model f(x) = Σ α·y·K(x_i, x) + b. It is safe to share between goroutines.
type Expansion struct {
	kernel  Kernel
	data    *learn.Dataset // the support vectors
	weights []float64      // α·y
	b       float64
	exact   func(x []float64) float64
}

// NewExpansion gathers the terms' points from data.
func NewExpansion(k Kernel, data *learn.Dataset, terms []learn.Term, b float64) *Expansion {
	e := &Expansion{kernel: k, b: b, weights: make([]float64, len(terms))}
	points := make([]int, len(terms))
	for t, term := range terms {
		points[t], e.weights[t] = term.Point, term.Alpha.Float()*data.Y[term.Point]
	}
	e.data = data.Subset(points)
	return e
}

// WithExact returns the same model, scored by a function that is right where floats would cancel to nothing.
// That is slow, so it is used only where a Grid needs few scores.
func (e *Expansion) WithExact(score func(x []float64) float64) *Expansion {
	with := *e
	if !math.IsInf(e.kernel.nodesNeeded(0), 1) {
		with.exact = score
	}
	return &with
}

// Score returns f(x), which is exactly 0 when its terms cancel to within rounding.
func (e *Expansion) Score(x []float64) float64 {
	const rounding = 1e-15
	if e.exact != nil {
		return e.exact(x)
	}
	var buffer [256]float64
	sum, size := e.b, math.Abs(e.b)
	for from := 0; from < len(e.weights); from += len(buffer) {
		row := buffer[:min(len(buffer), len(e.weights)-from)]
		e.kernel.RowOver(row, x, e.data, from)
		for t, value := range row {
			term := float64(e.weights[from+t] * value)
			sum, size = sum+term, size+math.Abs(term)
		}
	}
	if math.Abs(sum) < rounding*size {
		return 0
	}
	return sum
}
