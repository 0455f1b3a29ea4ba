package learn

import "math/big"

// Wholes returns every cell, row by row, times a common denominator that makes them all whole.
func (d *Dataset) Wholes() (cells []big.Int, denominator *big.Int) {
	var lowest int8
	for _, exponent := range d.exponents {
		if exponent != isRatio {
			lowest = min(lowest, exponent)
		}
	}
	denominator = new(big.Int).Set(timesPowerOfTen(big.NewInt(1), -int(lowest)).Num())
	for _, r := range d.ratios {
		widen(denominator, r.Denom())
	}
	cells = make([]big.Int, d.Len()*d.Dim())
	factors := map[int8]*big.Int{}
	for i := range d.Y {
		for k, n := range d.Exact(i) {
			cell := &cells[i*d.Dim()+k]
			if n.ratio != nil {
				cell.Mul(n.ratio.Num(), cell.Quo(denominator, n.ratio.Denom()))
				continue
			}
			if factors[n.exponent] == nil {
				factors[n.exponent] = timesPowerOfTen(new(big.Int).Set(denominator), int(n.exponent)).Num()
			}
			cell.Mul(cell.SetUint64(n.digits), factors[n.exponent])
			if n.float < 0 {
				cell.Neg(cell)
			}
		}
	}
	return cells, denominator
}

// Wholes returns the entries times their least common denominator.
func (v Vector) Wholes() (entries []*big.Int, denominator *big.Int) {
	ratios, denominator := make([]*big.Rat, len(v)), big.NewInt(1)
	for k, n := range v {
		ratios[k] = n.Rat()
		widen(denominator, ratios[k].Denom())
	}
	entries = make([]*big.Int, len(v), len(v)+1)
	for k, r := range ratios {
		entries[k] = new(big.Int).Quo(denominator, r.Denom())
		entries[k].Mul(entries[k], r.Num())
	}
	return entries, denominator
}

// widen makes common the least multiple of itself that below divides.
func widen(common, below *big.Int) {
	var factor big.Int
	if factor.Rem(common, below).Sign() != 0 {
		common.Mul(common, factor.Quo(below, factor.GCD(nil, nil, common, below)))
	}
}

// Quotient returns above/below as an exact Number.
func Quotient(above, below *big.Int) Number { return Ratio(new(big.Rat).SetFrac(above, below)) }
