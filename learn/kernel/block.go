package kernel

import (
	"slices"

	"hyperplane/learn"
)

// A Block is up to 65,536 points of a Gram, laid out for taking K between them and any other.
type Block struct {
	cells []float64 // point by point or, for sparse data, feature by feature
	norms []float64
	// For sparse data:
	starts []int32  // of each feature's cells, and then their end
	places []uint16 // each cell's point, counted within the block
}

// Stretch returns the block of the points from one up to another.
func (g *Gram) Stretch(from, to int) *Block {
	if !g.data.IsSparse() {
		return &Block{cells: g.data.Rows(from, to), norms: g.norms[from:to]}
	}
	b, points := &Block{}, make([]int, to-from)
	for t := range points {
		points[t] = from + t
	}
	g.Gather(b, points)
	return b
}

// Gather lays out some points in a block that did not come from Stretch, reusing its memory.
func (g *Gram) Gather(b *Block, points []int) {
	b.cells, b.norms = b.cells[:0], b.norms[:0]
	for _, i := range points {
		b.norms = append(b.norms, g.norms[i])
		if !g.data.IsSparse() {
			b.cells = append(b.cells, g.data.Row(i)...)
		}
	}
	if !g.data.IsSparse() {
		return
	}
	// A counting sort. Each start is kept one place late, and filling the cells moves it to its own.
	b.starts = append(b.starts[:0], make([]int32, g.data.Dim()+2)...)
	for _, i := range points {
		features, _ := g.data.Entries(i)
		for _, k := range features {
			b.starts[k+2]++
		}
	}
	for k := range b.starts[1:] {
		b.starts[k+1] += b.starts[k]
	}
	total := int(b.starts[len(b.starts)-1])
	b.cells, b.places = slices.Grow(b.cells, total)[:total], slices.Grow(b.places[:0], total)[:total]
	for t, i := range points {
		features, x := g.data.Entries(i)
		for at, k := range features {
			next := &b.starts[k+1]
			b.cells[*next], b.places[*next] = x[at], uint16(t)
			*next++
		}
	}
}

// sparseDots touches only the cells that share a feature with x.
func (b *Block) sparseDots(row []float64, features []uint16, x []float64) {
	clear(row)
	for at, k := range features {
		from, to := b.starts[k], b.starts[k+1]
		value, cells := x[at], b.cells[from:to]
		for c, t := range b.places[from:to] {
			row[t] += float64(value * cells[c])
		}
	}
}

func sparseDot(w []float64, data *learn.Dataset, i int) (sum float64) {
	features, x := data.Entries(i)
	x = x[:len(features)]
	for at, k := range features {
		sum += float64(w[k] * x[at])
	}
	return sum
}

// Dots sets row[t] to w·x for the points from one on, with the same bits however they are stored.
func Dots(row, w []float64, data *learn.Dataset, from int) {
	if !data.IsSparse() {
		dots(row, w, data.Rows(from, from+len(row)))
		return
	}
	for t := range row {
		row[t] = sparseDot(w, data, from+t)
	}
}
