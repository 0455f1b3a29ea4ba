package kernel

import (
	"math"
	"slices"

	"hyperplane/learn"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
)

// A Gram computes parts of the matrix K(x_i, x_j) of one data set, as quickly as is safe.
// An entry has the same bits whichever block gives it, and however the data was stored.
type Gram struct {
	kernel Kernel
	data   *learn.Dataset
	terms  int       // the most cells that a point has stored
	norms  []float64 // ‖x‖²
	wide   bool      // gonum's vector routines repay their call; they round otherwise on other processors
	byDots bool      // K follows from x·z, as it does for RBF through ‖x‖² + ‖z‖² − 2x·z
}

// NewGram prepares the matrix of k on data.
func NewGram(k Kernel, data *learn.Dataset) *Gram {
	const mostCancellation = 1e4
	g := &Gram{kernel: k, data: data.Packed(), norms: make([]float64, data.Len())}
	g.wide = !g.data.IsSparse() && (data.Dim() > 64 || data.Dim() >= 4 && data.Len() > 500)
	for i := range g.norms {
		_, x := g.data.Entries(i)
		dots(g.norms[i:i+1], x, x)
		g.terms = max(g.terms, len(x))
	}
	g.byDots = k.Kind != RBF || (g.wide || g.data.IsSparse()) && k.Gamma*slices.Max(g.norms) <= mostCancellation
	if !g.byDots {
		g.data, g.wide = data.Unpacked(), false
	}
	return g
}

// dots gives gonum whole groups of four points, since it rounds any that are left over in another way.
func (g *Gram) dots(row, x, points []float64) {
	const group = 4
	product := func(row, points []float64) {
		matrix := blas64.General{Rows: len(row), Cols: len(x), Stride: len(x), Data: points}
		blas64.Gemv(blas.NoTrans, 1, matrix, blas64.Vector{N: len(x), Inc: 1, Data: x}, 0, blas64.Vector{N: len(row), Inc: 1, Data: row})
	}
	switch n := len(row); {
	case !g.wide:
		dots(row, x, points)
	case n < group:
		padded := make([]float64, group*(1+len(x)))
		copy(padded[group:], points)
		product(padded[:group], padded[group:])
		copy(row, padded)
	default:
		product(row[:n-n%group], points)
		if n%group > 0 {
			product(row[n-group:], points[(n-group)*len(x):])
		}
	}
}

// Dots sets row[t] to w·x_t for every point.
func (g *Gram) Dots(row, w []float64) {
	if g.data.IsSparse() {
		Dots(row, w, g.data, 0)
	} else {
		g.dots(row, w, g.data.Rows(0, len(row)))
	}
}

// Data returns the points, stored in the way that is quickest for this kernel.
func (g *Gram) Data() *learn.Dataset { return g.data }

// Diagonal returns every K(x_i, x_i).
func (g *Gram) Diagonal() []float64 {
	if g.kernel.Kind == RBF {
		return slices.Repeat([]float64{1}, len(g.norms))
	}
	diagonal := slices.Clone(g.norms)
	g.kernel.fromDots(diagonal)
	return diagonal
}

// Row sets row[t] to K between x_i and point t of a block.
func (g *Gram) Row(row []float64, i int, b *Block) {
	features, x := g.data.Entries(i)
	switch {
	case !g.byDots:
		g.kernel.Row(row, x, b.cells)
		return
	case g.data.IsSparse():
		b.sparseDots(row, features, x)
	default:
		g.dots(row, x, b.cells)
	}
	if g.kernel.Kind == RBF {
		own, norms := g.norms[i], b.norms[:len(row)]
		for t, dot := range row {
			row[t] = own + norms[t] - 2*dot
		}
	}
	g.kernel.fromDots(row)
}

// Cost estimates what one entry takes, in multiplications.
func (g *Gram) Cost() float64 {
	const expCost = 16
	cost := float64(g.data.Stored()) / float64(g.data.Len())
	if g.data.IsSparse() { // an indexed product costs several plain ones, but few cells meet
		cost *= 8 * cost / float64(g.data.Dim())
	} else if !g.wide {
		cost *= 3
	}
	if g.kernel.IsLinear() {
		return cost + 1
	}
	return cost + expCost
}

// Error bounds, to first order, how far an entry is from K of the exact points.
func (g *Gram) Error(i, j int, entry float64) float64 {
	const roundoff = 0x1p-53
	k, terms := g.kernel, float64(g.terms+5)
	own, other := math.Sqrt(g.norms[i]), math.Sqrt(g.norms[j])
	switch {
	case k.Kind == Poly:
		return roundoff * terms * float64(k.Degree) * power(k.Gamma*own*other+math.Abs(k.Coef0), k.Degree)
	case k.Kind != RBF:
		return roundoff * terms * own * other
	case g.byDots:
		return roundoff * entry * (6 + terms*k.Gamma*(own+other)*(own+other))
	}
	// With s = γ‖x−z‖², both s·K and √s·K are at most √(K − K²).
	return roundoff * (6*entry + (terms+2*math.Sqrt(k.Gamma)*(own+other))*math.Sqrt(max(0, entry-entry*entry)))
}

// RowErrors returns, for each point, the most that Error can be in its row.
func (g *Gram) RowErrors() []float64 {
	errors, farthest := make([]float64, len(g.norms)), slices.Index(g.norms, slices.Max(g.norms))
	for i := range errors {
		errors[i] = 2 * g.Error(i, farthest, 0.5) // RBF's bound is at most twice its value at a half
	}
	return errors
}
