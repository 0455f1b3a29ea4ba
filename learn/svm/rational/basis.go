package rational

import (
	"math/big"
	"slices"
)

// A basis is points of which none is an affine combination of the others in the kernel's space.
// It holds their matrix K + 1, which is then positive definite, eliminated without fractions (Bareiss 1968).
type basis struct {
	*Problem
	points []int
	rows   [][]*big.Int // each ends in its pivot
}

// reduce takes a column through the elimination. An entry past the basis is on the diagonal.
func (b *basis) reduce(column []*big.Int) []*big.Int {
	previous := big.NewInt(1)
	var first, second big.Int
	for t, row := range b.rows {
		for j := t + 1; j < len(column); j++ {
			across := column[t]
			if j < len(b.rows) {
				across = b.rows[j][t]
			}
			first.Sub(b.mul(&first, row[t], column[j]), b.mul(&second, across, column[t]))
			column[j] = new(big.Int).Quo(&first, previous)
		}
		previous = row[t]
	}
	return column
}

// add takes a point in if it is independent, and returns its reduced column either way.
func (b *basis) add(point int) (column []*big.Int, added bool) {
	points := append(slices.Clip(b.points), point)
	for _, other := range points {
		column = append(column, new(big.Int).Add(b.entry(point, other), big.NewInt(1)))
	}
	column = b.reduce(column)
	if column[len(b.points)].Sign() == 0 {
		return column[:len(b.points)], false
	}
	b.points, b.rows = points, append(b.rows, column)
	return column, true
}

func (b *basis) remove(point int) {
	at := slices.Index(b.points, point)
	later := b.points[at+1:]
	b.points, b.rows = b.points[:at], b.rows[:at]
	for _, other := range later {
		b.add(other)
	}
}

func (b *basis) determinant() *big.Int { return b.rows[len(b.rows)-1][len(b.rows)-1] }

// solve returns the solution for a reduced column, times the determinant.
func (b *basis) solve(column []*big.Int) []*big.Int {
	x := make([]*big.Int, len(b.rows))
	var product big.Int
	for j, row := range slices.Backward(b.rows) {
		x[j] = b.mul(new(big.Int), b.determinant(), column[j])
		for l := j + 1; l < len(x); l++ {
			x[j].Sub(x[j], b.mul(&product, b.rows[l][j], x[l]))
		}
		x[j].Quo(x[j], row[j])
	}
	return x
}
