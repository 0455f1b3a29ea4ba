package descent

import (
	"fmt"
	"math"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// SafeRate returns the largest of 1, 0.5, 0.2, 0.1, 0.05 … that cannot diverge. No row's loss curves by more
// than R² + λ, so a rate of at most its inverse never overshoots.
func (c Config) SafeRate() learn.Number {
	return roundDown(min(1, 1/((c.radiusSquared()+c.Lambda.Float())*c.weight())), []float64{1, 0.5, 0.2})
}

// lossConstants are what ChooseRate needs of each loss. The curvature is ∂²ℓ/∂f²: 1 for the squared loss, which the hinge
// borrows, and at most 0.25 for the logistic loss. The noise factors were fitted to real data, as docs/descent.md says.
var lossConstants = map[Loss]struct{ curvature, noiseFactor float64 }{Hinge{}: {1, 0.1}, Logistic{}: {0.2, 0.06}, Squared{}: {1, 0.03}}

// ChooseRate returns the rate for a run without --rate, and the largest rate at which its steps are stable.
//
// With the loss's curvature c, a step on all rows is stable below 2/(c·L + λ), where L is the largest eigenvalue of
// the mean of (x, 1)(x, 1)ᵀ. A step on one row never overshoots at 1/(c·R² + λ). Between the two, the limit
// follows the variance of sampling without replacement.
//
// At a constant rate, the noise of the batches keeps J above its minimum, in proportion to the rate. So rate is
// also limited by that noise, the more so the more the classes overlap, and by
// the number of full-batch steps that one epoch should be worth.
func (c Config) ChooseRate() (rate, stableRate learn.Number) {
	const fullBatchFactor, minSignalToNoise, maxEpochLength = 1.5, 0.25, 24
	n, batchSize := float64(c.Data.Len()), float64(c.Batch)
	curvature, noiseFactor := lossConstants[c.Loss].curvature, lossConstants[c.Loss].noiseFactor
	lambda, bias := c.Lambda.Float(), 1.0
	if c.NoBias {
		bias = 0
	}
	noiseShare := (n - batchSize) / (batchSize * (n - 1))
	if c.Order == Random {
		noiseShare = 1 / batchSize
	}
	fullBatch, singleRow := curvature*c.estimateLargestEigenvalue()+lambda, curvature*(c.Data.RadiusSquared()+bias)+lambda
	stable := 1 / ((1-noiseShare)*fullBatch/fullBatchFactor + noiseShare*singleRow)
	limited := stable
	if !c.Decays() && noiseShare > 0 {
		meanSquare := bias
		for i := range c.Data.Y {
			_, x := c.Data.Entries(i)
			meanSquare += floats.Dot(x, x) / n
		}
		noise := noiseFactor * max(minSignalToNoise, c.estimateSignalToNoise())
		limited = min(stable, noise/(noiseShare*curvature*meanSquare), maxEpochLength/(fullBatch*float64(c.StepsPerEpoch())))
	}
	factors := []float64{1, 0.7, 0.5, 0.3, 0.2, 0.15}
	return roundDown(limited/c.weight(), factors), roundDown(stable/c.weight(), factors)
}

// estimateSignalToNoise returns the variance of the labels that least squares explains, over the variance that it leaves.
func (c Config) estimateSignalToNoise() float64 {
	residual := 2 * Objective{Data: c.Data, Loss: Squared{}, NoBias: c.NoBias}.estimateMinimum()
	return (1 - residual) / max(residual, 1e-9)
}

// estimateLargestEigenvalue returns L by power iteration. The estimate is never above L,
// and a rate of 1.5/L leaves a quarter for its error.
func (c Config) estimateLargestEigenvalue() (eigenvalue float64) {
	const iterationCount = 24
	dim, random := c.Data.Dim(), learn.Random(0, 0)
	vector := make([]float64, dim+1)
	for k := range vector {
		vector[k] = random.NormFloat64()
	}
	for range iterationCount {
		product := make([]float64, dim+1)
		for i := range c.Data.Y {
			c.addSlope(product, c.Data.Dot(vector[:dim], i)+vector[dim], i)
		}
		if c.NoBias {
			product[dim] = 0
		}
		length := floats.Norm(product, 2)
		if length == 0 || math.IsInf(length, 1) {
			return length
		}
		floats.ScaleTo(vector, 1/length, product)
		eigenvalue = length / float64(c.Data.Len())
	}
	return eigenvalue
}

// roundDown returns the largest multiple of a power of ten by one of the descending factors that is at most limit.
func roundDown(limit float64, factors []float64) learn.Number {
	const tolerance, maxExponent = 1e-12, 20
	for exponent := maxExponent; exponent > -learn.MaxExponent; exponent-- {
		for _, factor := range factors {
			if factor*math.Pow10(exponent) <= limit*(1+tolerance) {
				rate, _ := learn.ParseNumber(fmt.Sprintf("%ge%d", factor, exponent)) // the exponent is within range
				return rate
			}
		}
	}
	return learn.Decimal(math.Pow10(-learn.MaxExponent)) // Start refuses such data
}
