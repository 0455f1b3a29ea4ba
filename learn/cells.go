package learn

import (
	"math"
	"math/big"
)

// Cells is a packed list of exact numbers, with their nearest floats side by side for fast loops.
type Cells struct {
	floats    []float64
	digits    []uint64 // an index into ratios where the exponent is isRatio
	exponents []int8
	ratios    []*big.Rat
}

const isRatio = math.MinInt8

// Grow makes room for n more cells.
func (c *Cells) Grow(n int) {
	c.floats, c.digits, c.exponents = grown(c.floats, n), grown(c.digits, n), grown(c.exponents, n)
}

// grown is slices.Grow without its clearing of memory that is already clear.
func grown[T float64 | uint64 | int8](items []T, n int) []T {
	return append(make([]T, 0, len(items)+n), items...)
}

// Append adds a cell. A rounded number is taken as its shortest decimal.
func (c *Cells) Append(n Number) {
	if !n.Exact() {
		n = Decimal(n.float)
	}
	if n.ratio != nil {
		n.digits, n.exponent = uint64(len(c.ratios)), isRatio
		c.ratios = append(c.ratios, n.ratio)
	}
	c.floats, c.digits, c.exponents = append(c.floats, n.float), append(c.digits, n.digits), append(c.exponents, n.exponent)
}

// Stored returns the number of cells.
func (c *Cells) Stored() int { return len(c.floats) }

func (c *Cells) at(index int) Number {
	if c.exponents[index] == isRatio {
		return Number{float: c.floats[index], ratio: c.ratios[c.digits[index]]}
	}
	return Number{float: c.floats[index], digits: c.digits[index], tag: tag{exponent: c.exponents[index]}}
}
