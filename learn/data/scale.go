package data

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// Scaling maps a value x to (x - Mean) / Scale, rounded to six decimal places.
// Short decimals keep the perceptron exact and fast.
type Scaling struct{ Mean, Scale learn.Vector }

const (
	scaledSteps   = 1e6
	scalingDigits = 8 // of Scale; Mean is rounded at the same place
)

var scaledStep = learn.Decimal(1 / scaledSteps)

// computeMoments returns each feature's mean and population standard deviation.
func (s *Set) computeMoments() (means, deviations []float64) {
	n, first := float64(s.Len()), s.Row(0)
	// Measuring from the first point keeps a large offset out of the sums.
	means, deviations = make([]float64, s.Dim()), make([]float64, s.Dim())
	for i := range s.Len() {
		for k, x := range s.Row(i) {
			means[k] += (x - first[k]) / n
		}
	}
	for i := range s.Len() {
		for k, x := range s.Row(i) {
			deviation := x - first[k] - means[k]
			deviations[k] += float64(deviation * deviation)
		}
	}
	for k := range means {
		means[k], deviations[k] = first[k]+means[k], math.Sqrt(deviations[k]/n)
	}
	return means, deviations
}

// IsBadlyScaled reports whether the unit or offset of some feature would slow gradient descent.
// Standardising sparse data stores every cell, so sparse data is judged by its largest magnitude alone.
func (s *Set) IsBadlyScaled() bool {
	const minDeviation, maxDeviation, maxSparseRatio = 0.6, 1.6, 10
	if s.Scaling != nil {
		return false
	}
	if s.IsSparse() {
		low, high := s.Ranges()
		magnitude := max(-slices.Min(low), slices.Max(high))
		return magnitude > maxSparseRatio || magnitude*maxSparseRatio < 1
	}
	means, deviations := s.computeMoments()
	for k, deviation := range deviations {
		if deviation == 0 {
			deviation = 1 // a constant feature matters only if it is large beside b's constant 1
		}
		if deviation < minDeviation || deviation > maxDeviation || math.Abs(means[k]) > deviation {
			return true
		}
	}
	return false
}

// Standardized returns a standardised copy whose Source is s. It returns s itself if s is standardised already.
func (s *Set) Standardized() *Set {
	if s.Scaling != nil {
		return s
	}
	scaled := *s
	scaled.source, scaled.Notes = s, slices.Clip(s.Notes)
	scaled.standardize()
	return &scaled
}

// Source returns the set as it was loaded or edited: the receiver of Standardized, or else s.
func (s *Set) Source() *Set { return cmp.Or(s.source, s) }

// standardize gives each feature mean 0 and population standard deviation 1. A constant feature is only centred.
func (s *Set) standardize() {
	means, deviations := s.computeMoments()
	s.Scaling = &Scaling{Mean: s.Point(0), Scale: make(learn.Vector, s.Dim())}
	for k := range s.Dim() {
		s.Scaling.Scale[k] = learn.Int(1)
		if spread := deviations[k]; spread > 0 {
			place := magnitude(spread) - scalingDigits + 1
			s.Scaling.Mean[k], s.Scaling.Scale[k] = roundAt(means[k], place), roundAt(spread, place)
		}
	}
	s.Dataset = s.Scaling.Apply(s.Dataset)
	s.Notes = append(s.Notes, tabular.NewNote("data.read.standardized"))
}

// magnitude returns the power of ten of f's first digit.
func magnitude(f float64) int {
	power := int(math.Round(math.Log10(math.Abs(f))))
	if math.Abs(f) < math.Pow10(power) {
		power--
	}
	return power
}

// roundAt rounds f to a multiple of 10^place.
func roundAt(f float64, place int) learn.Number {
	steps := strconv.FormatFloat(math.Round(f/math.Pow10(place)), 'f', 0, 64)
	rounded, _ := strconv.ParseFloat(steps+"e"+strconv.Itoa(place), 64) // just spelt
	return learn.Decimal(rounded)
}

func (s *Scaling) apply(k int, x float64) learn.Number {
	const wholeInFloat = 1 << 53
	z := (x - s.Mean[k].Float()) / s.Scale[k].Float()
	if steps := math.Round(z * scaledSteps); math.Abs(steps) < wholeInFloat {
		return learn.Int(int(steps)).Mul(scaledStep)
	}
	return learn.Decimal(z)
}

// Apply returns the standardised points, or raw itself if s is nil.
func (s *Scaling) Apply(raw *learn.Dataset) *learn.Dataset {
	if s == nil {
		return raw
	}
	scaled := &learn.Dataset{Features: raw.Features, Y: raw.Y}
	scaled.Grow(raw.Len() * raw.Dim())
	for i := range raw.Len() {
		for k, x := range raw.Row(i) {
			scaled.Append(s.apply(k, x))
		}
	}
	return scaled
}

// OriginalModel returns the model that gives the same scores on points in the source's own units.
// A kernel's model has no such form, and is returned as it is.
func (s *Set) OriginalModel(m learn.Model) learn.Model {
	if s.Scaling == nil || m.W == nil {
		return m
	}
	w := make(learn.Vector, len(m.W))
	for k := range w {
		w[k] = learn.Rounded(m.W[k].Float() / s.Scaling.Scale[k].Float())
	}
	return learn.Model{W: w, B: m.B.Sub(w.Dot(s.Scaling.Mean))}
}

// ScaledModel undoes OriginalModel.
func (s *Set) ScaledModel(original learn.Model) learn.Model {
	w := make(learn.Vector, len(original.W))
	for k := range w {
		w[k] = original.W[k].Mul(s.Scaling.Scale[k])
	}
	return learn.Model{W: w, B: original.Score(s.Scaling.Mean)}
}

// OriginalPoint returns x in the source's own units: the shortest decimals that standardise to x,
// so that 5.1 comes back as 5.1.
func (s *Set) OriginalPoint(x learn.Vector) learn.Vector {
	if s.Scaling == nil {
		return x
	}
	original := make(learn.Vector, len(x))
	for k, z := range x {
		scale := s.Scaling.Scale[k].Float()
		value := float64(z.Float()*scale) + s.Scaling.Mean[k].Float()
		coarsest := magnitude(scale)
		for place := coarsest; place > coarsest-scalingDigits; place-- {
			original[k] = roundAt(value, place)
			if math.Abs(original[k].Float()-value) <= scale/scaledSteps/2 {
				break
			}
		}
	}
	return original
}
