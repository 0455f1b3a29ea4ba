// Package exact gives a linear model the speed of floats and the signs of fractions.
// Floats follow every update, and decide each sign that their rounding error cannot change.
// The exact weights lag behind: updates are only counted, and added in when a sign is
// in doubt or the model is asked for.
package exact

import (
	"math"
	"slices"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// Weights are w and b. Whoever changes W and B by Rate()·y·(x, 1) must Record the point.
type Weights struct {
	W []float64
	B float64

	Points
	rate       learn.Number
	hasBias    bool
	floatRate  float64 // rate/divisor
	size       float64 // at least Σ|w·x| + |b| at every point
	errorBound float64 // at least the error of every float score

	exact   learn.Model
	pending int     // updates not yet added in
	times   []int32 // how many of them were on each point
	touched []int   // the points that have any
	divisor int     // of their rate
	grid    float64 // every exact score is a whole multiple of 1/grid; 0 until needed
}

// NewWeights starts from a model. Without a bias, updates leave b as it is.
func NewWeights(points Points, m learn.Model, rate learn.Number, hasBias bool) *Weights {
	v := &Weights{Points: points, rate: rate, hasBias: hasBias, divisor: 1, floatRate: rate.Float()}
	v.set(m)
	return v
}

func (v *Weights) set(m learn.Model) {
	v.exact, v.W, v.B, v.grid = m, m.W.Floats(), m.B.Float(), 0
	v.measure()
	v.errorBound = learn.DotError(len(v.W)+1, v.size)
}

func (v *Weights) measure() { v.size = floats.Norm(v.W, 2)*v.radius + math.Abs(v.B) }

// Rate returns the rate over a divisor, and takes it as that of the updates to come.
func (v *Weights) Rate(divisor int) float64 {
	if divisor != v.divisor {
		v.setDivisor(divisor)
	}
	return v.floatRate
}

func (v *Weights) setDivisor(divisor int) {
	v.Model()
	v.divisor, v.floatRate, v.grid = divisor, v.rate.Float()/float64(divisor), 0
}

// AddToW adds a multiple of point i to W.
func (v *Weights) AddToW(multiple float64, i int) {
	if v.cells != nil && len(v.W) >= manyFeatures {
		floats.AddScaled(v.W, multiple, v.cells[i*len(v.W):][:len(v.W)])
	} else {
		v.data.AddTo(v.W, multiple, i)
	}
}

// Record notes an update on point i that the floats have had and the exact weights have not.
func (v *Weights) Record(i int) {
	const remeasure, mostPending = 1 << 7, math.MaxInt32
	if v.times == nil {
		v.times = make([]int32, v.data.Len())
	}
	v.times[i]++
	if v.times[i] == 1 {
		v.touched = append(v.touched, i)
	}
	// The addition rounds once, and larger weights make later scores round more.
	growth := v.floatRate * (v.radius*v.radius + 1)
	v.size += growth
	v.errorBound += v.size*0x1p-52 + learn.DotError(len(v.W)+4, growth)
	v.pending++
	if v.pending == mostPending {
		v.Model()
	} else if v.pending%remeasure == 0 {
		v.measure()
	}
}

// Model brings the exact weights up to date, and starts the floats afresh from them.
func (v *Weights) Model() learn.Model {
	if v.pending == 0 {
		return v.exact
	}
	model, found := v.nearestOnGrid()
	if !found {
		model = v.summed()
	}
	v.set(model)
	for _, i := range v.touched {
		v.times[i] = 0
	}
	v.pending, v.touched = 0, v.touched[:0]
	return v.exact
}

// nearestOnGrid reads the exact weights off the floats, where short decimals leave only one value that near.
func (v *Weights) nearestOnGrid() (m learn.Model, found bool) {
	const fewUpdates, exactInFloat = 64, 1 << 50
	if v.pending < fewUpdates {
		return m, false
	}
	// An error in w of errorBound/radius moves some score by errorBound.
	gridW, gridB := v.weightGrid(), v.weightGrid()/v.denominator
	if !(v.errorBound*max(gridW/v.radius, gridB) < 0.25 && max(1, v.size)*max(gridW/v.radius, gridW) < exactInFloat) {
		return m, false
	}
	nearest := func(f, grid float64) learn.Number {
		return learn.Int(int(math.Round(f * grid))).Div(learn.Int(int(grid)))
	}
	for _, w := range v.W {
		m.W = append(m.W, nearest(w, gridW))
	}
	m.B = nearest(v.B, gridB)
	return m, true
}

// weightGrid returns a number that makes every exact weight whole.
func (v *Weights) weightGrid() float64 {
	return append(learn.Vector{v.exact.B}, v.exact.W...).Denominator() * learn.Vector{v.rate}.Denominator() * float64(v.divisor) * v.denominator
}

// summed adds the pending updates to the exact weights.
func (v *Weights) summed() learn.Model {
	v.orderTouched()
	sum, rate := v.data.SignedSum(v.touched, v.times), v.rate
	if !v.hasBias {
		sum.B = learn.Number{}
	}
	if v.divisor != 1 {
		rate = rate.Div(learn.Int(v.divisor))
	}
	return v.exact.Moved(rate, sum)
}

// orderTouched lists many points in order, since memory is quickest read that way.
func (v *Weights) orderTouched() {
	if len(v.touched) < len(v.times)/16 {
		return
	}
	for i, k := 0, 0; k < len(v.touched); i++ {
		v.touched[k] = i
		k += int(min(v.times[i], 1))
	}
}

// Score returns f at point i. It has the right sign, and is 0 only on the line.
func (v *Weights) Score(i int) float64 {
	if v.grid == 0 {
		v.grid = v.weightGrid() * v.denominator
	}
	f := v.data.Dot(v.W, i) + v.B
	switch {
	case v.errorBound*v.grid < 0.25: // only one possible score is this near, which settles ties on short decimals
		return learn.Rounded(math.Round(f*v.grid) / v.grid).Float()
	case math.Abs(f) > v.errorBound:
		return f
	case v.pending > 0:
		v.Model()
		return v.Score(i)
	}
	size := math.Abs(v.B) // this point's own, since one far outlier inflates the shared bound
	features, x := v.data.Entries(i)
	for at, k := range features {
		size += math.Abs(v.W[k] * x[at])
	}
	if math.Abs(f) > learn.DotError(len(x)+1, size) {
		return f
	}
	exact := v.exact.B
	for k, value := range v.data.Exact(i) {
		exact = exact.Add(v.exact.W[k].Mul(value))
	}
	return float64(exact.Sign()) * max(math.Abs(exact.Float()), math.SmallestNonzeroFloat64)
}

// Equals reports whether these weights are exactly m.
func (v *Weights) Equals(m learn.Model) bool {
	apart := math.Abs(v.B - m.B.Float())
	for k := 0; k < len(v.W) && apart <= 2*v.errorBound; k++ {
		apart = math.Abs(v.W[k]-m.W[k].Float()) * v.radius
	}
	if apart > 2*v.errorBound {
		return false
	}
	now := v.Model()
	return v.B == m.B.Float() && slices.EqualFunc(now.W, m.W, sameFloat) && now.B.Cmp(m.B) == 0 && slices.EqualFunc(now.W, m.W, same)
}

func sameFloat(n, m learn.Number) bool { return n.Float() == m.Float() }

func same(n, m learn.Number) bool { return n.Cmp(m) == 0 }
