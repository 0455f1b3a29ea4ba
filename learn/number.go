package learn

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strings"
)

// A Number is exact, as a hand calculation is, unless it came from Rounded or Approximate.
// Arithmetic stays exact while both operands are. The zero value is exactly 0.
type Number struct {
	float float64
	// An exact number is ratio or, when that is nil, ±digits·10^exponent with float's sign.
	ratio  *big.Rat
	digits uint64
	tag
}

// A tag keeps Number to four fields, the most that the compiler holds in registers.
type tag struct {
	exponent int8
	rounded  bool
	// approximate marks a ratio that stands in for an irrational number. See Approximate.
	approximate bool
}

// Int returns n as an exact Number.
func Int(n int) Number {
	return Number{float: float64(n), digits: uint64(max(n, -n))}
}

// Ratio returns r as an exact Number. The caller must not change r afterwards.
func Ratio(r *big.Rat) Number {
	nearest, _ := r.Float64()
	return Number{float: finite(nearest), ratio: r}
}

// Rounded returns the result of a floating-point calculation.
func Rounded(f float64) Number {
	return Number{float: finite(f), tag: tag{rounded: true}}
}

// Approximate returns a fraction that stands in for the irrational number nearest to f, such as e or √2.
// Arithmetic on it is done in fractions, so its terms cancel exactly where they do by hand. A result
// from which they have cancelled is short, and is Exact again. Any other result prints as a Rounded one does.
func Approximate(f float64) Number { return newRatio(Decimal(f).Rat(), true) }

func newRatio(r *big.Rat, approximate bool) Number {
	const maxCancelledBits = 64 // a stand-in has over 100, in its numerator and denominator together
	n := Ratio(r)
	n.approximate = approximate && n.Bits() > maxCancelledBits
	return n
}

// IsApproximate reports whether n depends on a result of Approximate, and on none of Rounded.
func (n Number) IsApproximate() bool { return n.approximate }

// finite keeps infinities and -0 out of every output.
func finite(f float64) float64 {
	if f == 0 {
		return 0
	}
	return max(-math.MaxFloat64, min(f, math.MaxFloat64))
}

// Float returns the nearest float64.
func (n Number) Float() float64 { return n.float }

// Exact reports whether n is free of rounding.
func (n Number) Exact() bool { return !n.rounded && !n.approximate }

// Rat returns n's value, which the caller must not change.
func (n Number) Rat() *big.Rat {
	switch {
	case n.ratio != nil:
		return n.ratio
	case n.rounded:
		return new(big.Rat).SetFloat64(n.float)
	}
	digits := new(big.Int).SetUint64(n.digits)
	if n.float < 0 {
		digits.Neg(digits)
	}
	return timesPowerOfTen(digits, int(n.exponent))
}

func timesPowerOfTen(digits *big.Int, exponent int) *big.Rat {
	if exponent == 0 {
		return new(big.Rat).SetInt(digits)
	}
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(exponent, -exponent))), nil)
	if exponent < 0 {
		return new(big.Rat).SetFrac(digits, power)
	}
	return new(big.Rat).SetInt(power.Mul(power, digits))
}

// Sign returns -1, 0 or +1.
func (n Number) Sign() int {
	switch {
	case n.ratio != nil:
		return n.ratio.Sign()
	case n.float < 0:
		return -1
	case n.float > 0:
		return 1
	}
	return 0
}

// Cmp returns the sign of n - m.
func (n Number) Cmp(m Number) int { return n.Sub(m).Sign() }

// Neg returns -n.
func (n Number) Neg() Number {
	n.float = finite(-n.float)
	if n.ratio != nil {
		n.ratio = new(big.Rat).Neg(n.ratio)
	}
	return n
}

// Abs returns |n|.
func (n Number) Abs() Number {
	if n.Sign() < 0 {
		return n.Neg()
	}
	return n
}

// Add returns n + m.
func (n Number) Add(m Number) Number {
	switch {
	case n.rounded || m.rounded:
		return Rounded(n.float + m.float)
	case n.Sign() == 0:
		return m
	case m.Sign() == 0:
		return n
	}
	if sum, fits := addDecimals(n, m); fits {
		return sum
	}
	return newRatio(new(big.Rat).Add(n.Rat(), m.Rat()), n.approximate || m.approximate)
}

// Sub returns n - m.
func (n Number) Sub(m Number) Number { return n.Add(m.Neg()) }

// Mul returns n·m.
func (n Number) Mul(m Number) Number {
	if n.rounded || m.rounded {
		return Rounded(n.float * m.float)
	}
	if product, fits := multiplyDecimals(n, m); fits {
		return product
	}
	return newRatio(new(big.Rat).Mul(n.Rat(), m.Rat()), n.approximate || m.approximate)
}

// Div returns n/m, for m other than 0.
func (n Number) Div(m Number) Number {
	if n.rounded || m.rounded {
		return Rounded(n.float / m.float)
	}
	return newRatio(new(big.Rat).Quo(n.Rat(), m.Rat()), n.approximate || m.approximate)
}

// A Vector is a point or a list of weights.
type Vector []Number

// RoundedVector wraps each value with Rounded.
func RoundedVector(values []float64) Vector {
	v := make(Vector, len(values))
	for k, value := range values {
		v[k] = Rounded(value)
	}
	return v
}

// Floats returns the nearest float64 values, or nil for a nil vector.
func (v Vector) Floats() []float64 {
	if v == nil {
		return nil
	}
	floats := make([]float64, len(v))
	for k, n := range v {
		floats[k] = n.float
	}
	return floats
}

// Dot returns v·u.
func (v Vector) Dot(u Vector) Number {
	var sum Number
	for k := range v {
		sum = sum.Add(v[k].Mul(u[k]))
	}
	return sum
}

// Add returns v + u.
func (v Vector) Add(u Vector) Vector {
	sum := make(Vector, len(v))
	for k := range v {
		sum[k] = v[k].Add(u[k])
	}
	return sum
}

// Scale returns factor·v.
func (v Vector) Scale(factor Number) Vector {
	scaled := make(Vector, len(v))
	for k := range v {
		scaled[k] = factor.Mul(v[k])
	}
	return scaled
}

// Map returns the vector with each entry changed, or nil for a nil vector.
func (v Vector) Map(change func(Number) Number) Vector {
	changed := slices.Clone(v)
	for k, n := range v {
		changed[k] = change(n)
	}
	return changed
}

// Join writes the entries so that ParseNumber reads each back, with a separator between them.
func (v Vector) Join(separator string) string {
	numbers := make([]string, len(v))
	for k, n := range v {
		numbers[k] = n.String()
	}
	return strings.Join(numbers, separator)
}

// IsZero reports whether every entry is 0.
func (v Vector) IsZero() bool {
	for _, n := range v {
		if n.Sign() != 0 {
			return false
		}
	}
	return true
}

// Bits measures how long an exact number is to write.
func (n Number) Bits() int {
	if n.ratio == nil {
		return bits.Len64(n.digits) + 4*int(max(n.exponent, -n.exponent))
	}
	return n.ratio.Num().BitLen() + n.ratio.Denom().BitLen()
}
