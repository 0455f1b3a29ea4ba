package svm

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

const (
	rounding  = 1e-14 // of a sum, relative to the size of its terms
	mostNoise = 1e-9  // the estimate of noise is far too gloomy on unscaled data
)

// noise is how far rounding may have moved a v. Values closer than this are tied.
func (s *State) noise() float64 {
	if noise := rounding * (1 + s.peakMass*s.largestK); noise < mostNoise {
		return noise
	}
	return mostNoise
}

// tolerance is --tol with room for rounding, so that a violation of exactly --tol passes.
func (s *State) tolerance() float64 { return s.config.Tol + s.noise() }

// slop is how far rounding may have moved an α of about the given size.
func (s *State) slop(size float64) float64 {
	const relative = 1e-13
	if rounding*s.peakMass*s.largestK < mostNoise {
		return relative*size + rounding*s.peakMass
	}
	return relative * size
}

// snap returns target if value is within reach of it, and otherwise value.
func snap(value, target, reach float64) float64 {
	if math.Abs(value-target) <= reach {
		return target
	}
	return value
}

// roundingError estimates how far rounding moves a v that is computed afresh. No solver can get below it.
func (s *State) roundingError() float64 {
	size := 4 * roundoff
	if s.config.Kernel.IsLinear() {
		for f, weight := range s.origin {
			size += 4 * roundoff * math.Abs(weight) * s.ranges[f]
		}
		return size
	}
	return size + floats.Dot(s.alpha, s.rounded)
}

// addDrift bounds the error that subtracting some rows of K has added to origin.
func (s *solver) addDrift(changes []change) {
	largest := max(floats.Max(s.origin), -floats.Min(s.origin))
	for _, c := range changes {
		s.drift += math.Abs(c.push) * (s.rowErrors[c.point] + 4*s.rounded[c.point])
		largest += math.Abs(c.push) * s.rounded[c.point] / roundoff
	}
	s.drift += roundoff * largest * float64((len(changes)+3)/4) // they are subtracted four at a time
}
