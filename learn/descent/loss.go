package descent

import (
	"math"

	"hyperplane/learn"
)

// A Loss is the price ℓ(y, f) of giving the score f to a point with label y = ±1.
type Loss interface {
	Value(y, f float64) float64
	// Slope returns g = ∂ℓ/∂f.
	Slope(y, f float64) float64
	// ExactSlope is Slope in fractions, where there is such a thing.
	ExactSlope(y, f learn.Number) learn.Number
}

// Losses maps each spelling of --loss to its loss.
var Losses = map[string]Loss{"perceptron": Perceptron{}, "hinge": Hinge{}, "logistic": Logistic{}, "squared": Squared{}}

// Hinge is max(0, 1 - y·f).
type Hinge struct{}

// Value implements Loss.
func (Hinge) Value(y, f float64) float64 { return max(0, 1-y*f) }

// Slope implements Loss. At the corner it takes the steep side.
func (Hinge) Slope(y, f float64) float64 {
	flat := uint64(int64(math.Float64bits(1-y*f)) >> 63) // all ones if y·f > 1; a branch here would often be mispredicted
	return math.Float64frombits(math.Float64bits(-y) &^ flat)
}

// ExactSlope implements Loss.
func (Hinge) ExactSlope(y, f learn.Number) learn.Number {
	if y.Mul(f).Cmp(learn.Int(1)) <= 0 {
		return y.Neg()
	}
	return learn.Number{}
}

// Logistic is ln(1 + e^(-y·f)).
type Logistic struct{}

// Value implements Loss, in a form that cannot overflow.
func (Logistic) Value(y, f float64) float64 {
	return max(0, -y*f) + math.Log1p(math.Exp(-math.Abs(f)))
}

// Slope implements Loss.
func (Logistic) Slope(y, f float64) float64 { return -y * sigmoid(-y*f) }

// ExactSlope implements Loss. It keeps σ(0) = ½ and σ(z) + σ(-z) = 1 exactly.
func (Logistic) ExactSlope(y, f learn.Number) learn.Number {
	size := learn.Approximate(sigmoid(-math.Abs(f.Float())))
	if y.Sign()*f.Sign() < 0 {
		size = learn.Int(1).Sub(size)
	}
	return y.Neg().Mul(size)
}

// Probability returns the chance that a point with score f is positive.
func (Logistic) Probability(f float64) float64 { return sigmoid(f) }

// Squared is ½(y - f)².
type Squared struct{}

// Value implements Loss.
func (Squared) Value(y, f float64) float64 { return (y - f) * (y - f) / 2 }

// Slope implements Loss.
func (Squared) Slope(y, f float64) float64 { return f - y }

// ExactSlope implements Loss.
func (Squared) ExactSlope(y, f learn.Number) learn.Number { return f.Sub(y) }

// Perceptron is max(0, -y·f). It is here to be drawn beside the others; its runs have an engine of their own.
type Perceptron struct{}

// Value implements Loss.
func (Perceptron) Value(y, f float64) float64 { return max(0, -y*f) }

// Slope implements Loss.
func (p Perceptron) Slope(y, f float64) float64 {
	return p.ExactSlope(learn.Rounded(y), learn.Rounded(f)).Float()
}

// ExactSlope implements Loss.
func (Perceptron) ExactSlope(y, f learn.Number) learn.Number {
	if y.Mul(f).Sign() <= 0 {
		return y.Neg()
	}
	return learn.Number{}
}
