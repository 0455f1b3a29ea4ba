// Package kernel computes K(x, z), and the models f(x) = Σ α·y·K(x_i, x) + b that are built from it.
package kernel

import "hyperplane/learn"

// A Kind names a kernel as scikit-learn spells it.
type Kind string

// The kernels.
const (
	Linear Kind = "linear" // x·z
	RBF    Kind = "rbf"    // exp(−γ‖x−z‖²)
	Poly   Kind = "poly"   // (γ·x·z + coef0)^degree
)

// A Kernel is a Kind with its parameters. The zero value is linear.
type Kernel struct {
	Kind         Kind
	Gamma, Coef0 float64
	Degree       int
}

// IsLinear reports whether K(x, z) is x·z, so that a model has a w.
func (k Kernel) IsLinear() bool { return k.Kind != RBF && k.Kind != Poly }

// At returns K(x, z).
func (k Kernel) At(x, z []float64) float64 {
	var value [1]float64
	k.Row(value[:], x, z)
	return value[0]
}

// Row sets row[t] to K(x, z_t), where points holds z_0, z_1, … end to end.
// A value does not depend on its place in the row, to the last bit.
func (k Kernel) Row(row, x, points []float64) {
	if k.Kind == RBF {
		squaredDistances(row, x, points)
	} else {
		dots(row, x, points)
	}
	k.fromDots(row)
}

// RowOver sets row[t] to K between x and the points of data, from one on.
func (k Kernel) RowOver(row, x []float64, data *learn.Dataset, from int) {
	if k.Kind != RBF {
		Dots(row, x, data, from)
		k.fromDots(row)
		return
	}
	if !data.IsSparse() {
		k.Row(row, x, data.Rows(from, from+len(row)))
		return
	}
	// The features that a point lacks add all of x that the others have not used up.
	var whole [1]float64
	dots(whole[:], x, x)
	for t := range row {
		features, z := data.Entries(from + t)
		apart, used := 0.0, 0.0
		for at, f := range features {
			apart, used = apart+(x[f]-z[at])*(x[f]-z[at]), used+float64(x[f]*x[f])
		}
		row[t] = apart + max(0, whole[0]-used)
	}
	k.fromDots(row)
}

// fromDots turns each x·z, or for RBF each ‖x−z‖², into K.
func (k Kernel) fromDots(row []float64) {
	switch k.Kind {
	case RBF:
		decay(row, k.Gamma)
	case Poly:
		for t, dot := range row {
			row[t] = power(float64(k.Gamma*dot)+k.Coef0, k.Degree)
		}
	}
}

func power(base float64, degree int) float64 {
	result := 1.0
	for ; degree > 0; degree >>= 1 {
		if degree&1 == 1 {
			result *= base
		}
		base *= base
	}
	return result
}
