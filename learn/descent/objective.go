package descent

import (
	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// An Objective is J: what a run goes down.
type Objective struct {
	Data   *learn.Dataset
	Loss   Loss
	Lambda learn.Number // the penalty on w
	NoBias bool         // b stays at B0
	B0     learn.Number
}

// Value returns J(w, b).
func (o Objective) Value(w []float64, b float64) float64 {
	sum := 0.0
	for i, y := range o.Data.Y {
		sum += o.Loss.Value(y, o.Data.Dot(w, i)+b)
	}
	return o.total(sum, w)
}

func (o Objective) total(losses float64, w []float64) float64 {
	return losses/float64(o.Data.Len()) + o.Penalty(w)
}

// Penalty returns (λ/2)‖w‖².
func (o Objective) Penalty(w []float64) float64 {
	if o.Lambda.Sign() == 0 {
		return 0
	}
	return o.Lambda.Float() / 2 * floats.Dot(w, w)
}

// Gradient returns that of J, with b's part last.
func (o Objective) Gradient(w []float64, b float64) []float64 {
	gradient := make([]float64, len(w)+1)
	for i, y := range o.Data.Y {
		o.addSlope(gradient, o.Loss.Slope(y, o.Data.Dot(w, i)+b), i)
	}
	return o.finishGradient(gradient, w)
}

func (o Objective) addSlope(gradient []float64, g float64, i int) {
	if g != 0 {
		addPoint(o.Data, gradient[:len(gradient)-1], g, i)
		gradient[len(gradient)-1] += g
	}
}

func (o Objective) finishGradient(sum, w []float64) []float64 {
	floats.Scale(1/float64(o.Data.Len()), sum)
	floats.AddScaled(sum[:len(w)], o.Lambda.Float(), w)
	if o.NoBias {
		sum[len(w)] = 0
	}
	return sum
}

// From this many features on, gonum's vector routines repay the cost of a call.
const manyFeatures = 8

func addPoint(data *learn.Dataset, w []float64, factor float64, i int) {
	if len(w) >= manyFeatures && !data.IsSparse() {
		floats.AddScaled(w, factor, data.Row(i))
	} else {
		data.AddTo(w, factor, i)
	}
}
