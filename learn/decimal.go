package learn

import (
	"math"
	"math/bits"
)

// Class-sized numbers are short decimals. Adding and multiplying those in
// machine words spares big.Rat's allocations and greatest common divisors.

const (
	exactInFloat = 1 << 53 // whole numbers below this are exact in a float64
	exactPowers  = 22      // and so are the powers of ten up to this one
)

// shortDecimal returns ±digits·10^exponent if one float operation rounds it correctly.
func shortDecimal(negative bool, digits uint64, exponent int) (n Number, fits bool) {
	if digits == 0 {
		return Number{}, true
	}
	if digits >= exactInFloat || exponent < -exactPowers || exponent > exactPowers {
		return Number{}, false
	}
	float := float64(digits)
	if exponent < 0 {
		float /= math.Pow10(-exponent)
	} else {
		float *= math.Pow10(exponent)
	}
	if negative {
		float = -float
	}
	return Number{float: float, digits: digits, tag: tag{exponent: int8(exponent)}}, true
}

func addDecimals(n, m Number) (sum Number, fits bool) {
	if n.ratio != nil || m.ratio != nil {
		return Number{}, false
	}
	if n.exponent < m.exponent {
		n, m = m, n
	}
	a := math.Copysign(float64(n.digits)*math.Pow10(int(n.exponent)-int(m.exponent)), n.float)
	b := math.Copysign(float64(m.digits), m.float)
	if math.Abs(a)+math.Abs(b) >= exactInFloat {
		return Number{}, false
	}
	return shortDecimal(a+b < 0, uint64(math.Abs(a+b)), int(m.exponent))
}

func multiplyDecimals(n, m Number) (product Number, fits bool) {
	high, low := bits.Mul64(n.digits, m.digits)
	if n.ratio != nil || m.ratio != nil || high != 0 {
		return Number{}, false
	}
	return shortDecimal((n.float < 0) != (m.float < 0), low, int(n.exponent)+int(m.exponent))
}
