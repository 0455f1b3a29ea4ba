package learn

import (
	"math"
	"math/big"
	"math/bits"
	"unsafe"
)

// What lets a solver run in floats and still be exact: a bound on the floats' error,
// the spacing of the values that can occur, and a quick exact sum of many points.

// DotError bounds the error of a float dot product of so many terms, whose factors
// are the nearest floats to exact numbers. Size is at least the sum of the terms' sizes.
func DotError(terms int, size float64) float64 {
	const twiceRoundoff, underflow = 0x1p-52, 1e-200
	return float64(terms+4)*twiceRoundoff*size + underflow
}

// Denominator returns a whole number that makes every entry whole when
// multiplied by it, or +Inf if that would be too large to be exact in a float.
func (v Vector) Denominator() float64 {
	var cells Cells
	cells.Grow(len(v))
	for _, n := range v {
		cells.Append(n)
	}
	return cells.Denominator()
}

// Denominator is Vector.Denominator for cells.
func (c *Cells) Denominator() float64 {
	const mostPlaces = 15
	var lowest int8
	for _, exponent := range c.exponents {
		if exponent < lowest && exponent != isRatio {
			lowest = exponent
			if lowest < -mostPlaces {
				return math.Inf(1)
			}
		}
	}
	common := big.NewInt(int64(math.Pow10(-int(lowest))))
	var factor big.Int
	for _, r := range c.ratios {
		if r.Denom().IsInt64() {
			common.Mul(common, factor.Quo(r.Denom(), factor.GCD(nil, nil, common, r.Denom())))
		}
		if !r.Denom().IsInt64() || !common.IsInt64() || common.Int64() >= exactInFloat {
			return math.Inf(1)
		}
	}
	return float64(common.Int64())
}

// Bytes estimates the memory that v holds, long fractions included.
func (v Vector) Bytes() int {
	bytes := len(v) * int(unsafe.Sizeof(Number{}))
	for _, n := range v {
		if n.ratio != nil {
			bytes += int(unsafe.Sizeof(*n.ratio)) + (cap(n.ratio.Num().Bits())+cap(n.ratio.Denom().Bits()))*bits.UintSize/8
		}
	}
	return bytes
}

// SignedSum returns Σ y·x and Σ y exactly, taking point i times[i] times, or once if times is nil.
func (d *Dataset) SignedSum(points []int, times []int32) Model {
	return SignedSum(d, points, times)
}

// SignedSum is the method of that name, for counts of either size.
func SignedSum[T int32 | int64](d *Dataset, points []int, times []T) Model {
	const worthACore = 1 << 18 // cells; exact sums come out the same however they are shared
	dim := d.Dim()
	if half := len(points) / 2; half*dim >= worthACore {
		other := make(chan Model)
		go func() { other <- SignedSum(d, points[half:], times) }()
		first, second := SignedSum(d, points[:half], times), <-other
		return Model{W: first.W.Add(second.W), B: first.B.Add(second.B)}
	}
	sum, labels := make(Vector, dim), 0
	var byExponent [256][]wide
	var exponents []int8
	for _, i := range points {
		count := 1
		if times != nil {
			count = int(times[i])
		}
		y := int(d.Y[i])
		labels += y * count
		from, to := d.span(i)
		features, x := d.Entries(i)
		digits := d.digits[from:to]
		for at, exponent := range d.exponents[from:to] {
			k := features[at]
			if exponent == isRatio {
				sum[k] = sum[k].Add(d.at(from + at).Mul(Int(y * count)))
				continue
			}
			totals := &byExponent[uint8(exponent)]
			if *totals == nil {
				*totals, exponents = make([]wide, dim), append(exponents, exponent)
			}
			(*totals)[k].add(digits[at], uint64(count), math.Float64bits(x[at]*d.Y[i])>>63)
		}
	}
	for _, exponent := range exponents {
		for k, total := range byExponent[uint8(exponent)] {
			sum[k] = sum[k].Add(total.number(int(exponent)))
		}
	}
	return Model{W: sum, B: Int(labels)}
}

// A wide is a 128-bit whole number in two's complement.
type wide struct{ high, low uint64 }

// add adds a·b, or subtracts it if negative is 1. It has no branch, as signs are unpredictable.
func (w *wide) add(a, b, negative uint64) {
	high, low := bits.Mul64(a, b)
	var carry uint64
	w.low, carry = bits.Add64(w.low, low^-negative, negative)
	w.high, _ = bits.Add64(w.high, high^-negative, carry)
}

// number returns w·10^exponent.
func (w wide) number(exponent int) Number {
	if small := int64(w.low); int64(w.high) == small>>63 {
		if n, fits := shortDecimal(small < 0, uint64(max(small, -small)), exponent); fits {
			return n
		}
	}
	digits := big.NewInt(int64(w.high))
	digits.Add(digits.Lsh(digits, 64), new(big.Int).SetUint64(w.low))
	return Ratio(timesPowerOfTen(digits, exponent))
}
