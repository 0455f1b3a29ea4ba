package descent

import (
	"context"
	"math"
	"slices"
	"sync"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

// A search minimises J with gonum, over weights for standardised features, so that units and offsets do not slow it.
type search struct {
	Objective
	mean, spread []float64
	at           []float64 // b's part is last
	width        float64   // of the hinge's rounded corner, at first

	evaluationsLeft int
}

func newSearch(o Objective) *search {
	dim, n := o.Data.Dim(), float64(o.Data.Len())
	s := &search{o, make([]float64, dim), make([]float64, dim), make([]float64, dim+1), 1, math.MaxInt}
	for i := 0; i < o.Data.Len() && !o.NoBias; i++ {
		addPoint(o.Data, s.mean, 1/n, i)
	}
	zeros := slices.Repeat([]float64{n}, dim)
	for i := range o.Data.Y {
		features, x := o.Data.Entries(i)
		for at, k := range features {
			s.spread[k] += (x[at] - s.mean[k]) * (x[at] - s.mean[k])
			zeros[k]--
		}
	}
	for k, mean := range s.mean {
		s.spread[k] = math.Sqrt((s.spread[k]+zeros[k]*mean*mean)/n + o.Lambda.Float())
		if s.spread[k] <= 1e-12*math.Abs(mean) { // a constant feature, whose work b can do
			s.spread[k] = math.Inf(1)
		}
	}
	return s
}

func (s *search) model(at []float64) (w []float64, b float64) {
	w = floats.DivTo(make([]float64, len(s.mean)), at[:len(s.mean)], s.spread)
	if s.NoBias {
		return w, s.B0.Float()
	}
	return w, at[len(w)] - floats.Dot(w, s.mean)
}

// A smoothLoss is what the search needs of a loss.
type smoothLoss interface {
	Value(y, f float64) float64
	Slope(y, f float64) float64
}

// evaluate returns J and its gradient, from one pass over the data.
func (s *search) evaluate(loss smoothLoss, at []float64) (float64, []float64) {
	w, b := s.model(at)
	losses, gradient := s.sum(loss, w, b, 0, s.Data.Len())
	s.finishGradient(gradient, w)
	floats.AddScaled(gradient[:len(w)], -gradient[len(w)], s.mean)
	floats.Div(gradient[:len(w)], s.spread)
	return s.total(losses, w), gradient
}

// sum adds up the losses and gradients of some rows. It halves a long range in the same way on every machine.
func (s *search) sum(loss smoothLoss, w []float64, b float64, from, to int) (losses float64, gradient []float64) {
	const worthACore = 10_000 // rows
	if half := (from + to) / 2; half-from >= worthACore {
		var other sync.WaitGroup
		other.Go(func() { losses, gradient = s.sum(loss, w, b, half, to) })
		first, firstGradient := s.sum(loss, w, b, from, half)
		other.Wait()
		floats.Add(gradient, firstGradient)
		return first + losses, gradient
	}
	total, sum := 0.0, make([]float64, len(w)+1)
	for i := from; i < to; i++ {
		y, f := s.Data.Y[i], s.Data.Dot(w, i)+b
		total += loss.Value(y, f)
		s.addSlope(sum, loss.Slope(y, f), i)
	}
	return total, sum
}

// solve starts many rows from the answer for a sample of them.
func (s *search) solve(ctx context.Context) bool {
	const manyRows, oneIn, sampleWidth = 20_000, 16, 0.1
	if n := s.Data.Len(); n >= manyRows {
		sample := *s
		sample.Data = s.Data.Subset(learn.Random(0, 0).Perm(n)[:n/oneIn])
		if s.Loss == (Hinge{}) {
			sample.minimise(ctx, roundedHinge{sampleWidth})
		} else {
			sample.minimise(ctx, s.Loss)
		}
		// A sample that happens to be separable would lead far astray.
		if s.Value(s.model(sample.at)) < s.Value(s.model(s.at)) {
			s.at, s.width = sample.at, sampleWidth/100
		}
	}
	if s.Loss == (Hinge{}) {
		return s.minimiseHinge(ctx)
	}
	return s.minimise(ctx, s.Loss)
}

// minimise goes on from where the search is, and reports whether the gradient has all but vanished.
func (s *search) minimise(ctx context.Context, loss smoothLoss) bool {
	const enough, fewFeatures, mostEvaluations = 1e-5, 200, 20_000
	aim := 1e-9
	if s.Data.Stored() > smallData {
		aim = enough / 2 // J is then wrong by about its square
	}
	var last, gradient []float64
	var value float64
	visit := func(at []float64) {
		if !slices.Equal(at, last) {
			last = slices.Clone(at)
			s.evaluationsLeft--
			value, gradient = s.evaluate(loss, at)
		}
	}
	problem := optimize.Problem{
		Func:   func(at []float64) float64 { visit(at); return value },
		Grad:   func(into, at []float64) { visit(at); copy(into, gradient) },
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}
	var method optimize.Method = &optimize.BFGS{}
	if len(s.at) > fewFeatures {
		method = &optimize.LBFGS{}
	}
	settings := &optimize.Settings{GradientThreshold: aim, FuncEvaluations: max(1, min(mostEvaluations, s.evaluationsLeft)), Converger: &optimize.FunctionConverge{Relative: 1e-14, Iterations: 5}}
	// A line search that runs out of digits is an error, though it may well have arrived.
	if result, _ := optimize.Minimize(problem, s.at, settings, method); result != nil && !math.IsInf(result.F, 1) {
		s.at = result.X
	}
	visit(s.at)
	return ctx.Err() == nil && floats.Norm(gradient, math.Inf(1)) <= enough
}

// A roundedHinge has a parabola of some width in place of the corner.
type roundedHinge struct{ width float64 }

func (h roundedHinge) Value(y, f float64) float64 {
	short := max(0, 1-y*f)
	if short < h.width {
		return short * short / (2 * h.width)
	}
	return short - h.width/2
}

func (h roundedHinge) Slope(y, f float64) float64 { return -y * max(0, min((1-y*f)/h.width, 1)) }

// minimiseHinge narrows the rounded corner until the duality gap is small. The slopes at each minimum are feasible multipliers.
func (s *search) minimiseHinge(ctx context.Context) bool {
	const narrowest, enough = 1e-8, 1e-7
	for h := (roundedHinge{s.width}); h.width >= narrowest && s.evaluationsLeft > 0 && ctx.Err() == nil; h.width /= 10 {
		solved := s.minimise(ctx, h)
		w, b := s.model(s.at)
		gap := 0.0
		for i, y := range s.Data.Y {
			if short := 1 - y*(s.Data.Dot(w, i)+b); short > 0 && short < h.width {
				gap += short * (1 - short/h.width)
			}
		}
		if solved && gap/float64(s.Data.Len()) <= enough {
			return true
		}
	}
	return false
}
