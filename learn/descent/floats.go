package descent

import (
	"math"
	"runtime"
	"slices"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// weights are w = scale·v and b. With the scale kept apart, the penalty costs one product and not one for each feature.
type weights struct {
	v        []float64
	scale, b float64
}

func weightsOf(m learn.Model) weights { return weights{m.W.Floats(), 1, m.B.Float()} }

func (u weights) w() []float64 { return floats.ScaleTo(make([]float64, len(u.v)), u.scale, u.v) }

// descend is the rule in floats, for the steps from t on that take some rows in turn.
// It reports whether any row had a slope.
func (p *problem) descend(u *weights, rows []int, t int, slopes []float64) (sloped bool) {
	const minUncachedCells, blockRows = 100_000, 64
	isShuffled := p.Order == Shuffle || p.Order == Reshuffle || p.Order == Random
	if !isShuffled || len(p.cells) < minUncachedCells || p.Batch > blockRows {
		return p.descendBatches(u, rows, t, slopes)
	}
	for block := range slices.Chunk(rows, blockRows/p.Batch*p.Batch) {
		p.prefetchRows(block)
		sloped = p.descendBatches(u, block, t, slopes) || sloped
		t += len(block) / p.Batch
	}
	return sloped
}

// prefetchRows loads one value from each cache line of rows. These loads overlap, whereas
// each step would wait for its own, since it depends on the step before.
func (p *problem) prefetchRows(rows []int) {
	const cellsPerLine = 8
	dim, bits := p.Data.Dim(), uint64(0)
	for _, i := range rows {
		row := p.cells[i*dim:][:dim]
		bits |= math.Float64bits(p.Data.Y[i]) | math.Float64bits(row[dim-1])
		for k := 0; k < dim; k += cellsPerLine {
			bits |= math.Float64bits(row[k])
		}
	}
	runtime.KeepAlive(bits)
}

func (p *problem) descendBatches(u *weights, rows []int, t int, slopes []float64) (sloped bool) {
	if p.Batch == 1 && p.cells != nil {
		return p.descendByRows(u, rows, t)
	}
	v, scale, b := u.v, u.scale, u.b
	rate, lambda, loss, labels := p.Rate.Float(), p.Lambda.Float(), p.Loss, p.Data.Y
	for ; len(rows) > 0; t++ {
		batch := rows[:min(p.Batch, len(rows))]
		rows = rows[len(batch):]
		for k, i := range batch {
			slopes[k] = loss.Slope(labels[i], scale*p.Data.Dot(v, i)+b)
		}
		each := rate // what each row's gradient is multiplied by
		if p.decays {
			each /= p.slowing(t)
		}
		if len(batch) > 1 && !p.Sum {
			each /= float64(len(batch))
		}
		scale = shrink(v, scale, each*float64(len(batch))*lambda)
		inV := each / scale
		for k, i := range batch {
			g := slopes[k]
			if g == 0 {
				continue
			}
			sloped = true
			addPoint(p.Data, v, -inV*g, i)
			if !p.NoBias {
				b -= each * g
			}
		}
	}
	u.scale, u.b = scale, b
	return sloped
}

// shrink returns the scale after the penalty has taken a share of w. It moves the scale into v before it can underflow.
func shrink(v []float64, scale, share float64) float64 {
	const farFromOne = 1e18
	scale *= 1 - share
	if square := scale * scale; square > 1/farFromOne && square < farFromOne {
		return scale
	}
	for k := range v {
		v[k] *= scale
	}
	return 1
}

// descendByRows is descend for one dense row to a step. Runs spend their time here, where a call or a loop over a batch would show.
func (p *problem) descendByRows(u *weights, rows []int, t int) (sloped bool) {
	var pushed uint64
	v, scale, b := u.v, u.scale, u.b
	rate, lambda, labels, cells, dim := p.Rate.Float(), p.Lambda.Float(), p.Data.Y, p.cells, len(u.v)
	_, isHinge := p.Loss.(Hinge)
	_, isSquared := p.Loss.(Squared)
	for k, i := range rows {
		x, y, dot := cells[i*dim:][:len(v)], labels[i], 0.0
		if dim >= manyFeatures {
			dot = floats.Dot(v, x)
		} else {
			for feature, value := range x {
				dot += v[feature] * value
			}
		}
		f, each := scale*dot+b, rate
		if p.decays {
			each /= p.slowing(t + k)
		}
		scale = shrink(v, scale, each*lambda)
		var g float64
		switch {
		case isHinge:
			g = Hinge{}.Slope(y, f)
		case isSquared:
			g = Squared{}.Slope(y, f)
		default:
			g = Logistic{}.Slope(y, f)
		}
		if dim >= manyFeatures && g == 0 { // with few, adding 0 is quicker than a branch that cannot be foreseen
			continue
		}
		if inV := each / scale; dim >= manyFeatures {
			floats.AddScaled(v, -inV*g, x)
		} else {
			for feature, value := range x {
				v[feature] -= inV * value * g
			}
		}
		if !p.NoBias {
			b -= each * g
		}
		pushed |= math.Float64bits(g)
	}
	u.scale, u.b = scale, b
	return pushed<<1 != 0 // -0 is no slope
}
