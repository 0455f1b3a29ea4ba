package svm

import (
	"math"
	"slices"
	"sync/atomic"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
)

// A problem is what all the states of a run share.
type problem struct {
	config    Config
	given     *learn.Dataset // in the user's coordinates
	data      *learn.Dataset // the same points less centre; the solver sees only these
	centre    learn.Vector   // nil when nothing is subtracted
	ranges    []float64      // each feature's largest size in data
	gram      *kernel.Gram
	diagonal  []float64 // K_ii
	largestK  float64
	rowErrors []float64    // a bound on the error of an entry in each row of K
	rounded   []float64    // an estimate of the same
	entryCost float64      // in multiplications
	byPoints  bool         // a joint step factors the points themselves, and not K
	opening   learn.Status // Running, unless no step could help

	rows   rowCache
	scorer atomic.Pointer[scorer]
	idle   atomic.Pointer[workspace]
}

func newProblem(given *learn.Dataset, c Config, centred bool) *problem {
	p := &problem{config: c, given: given, opening: learn.Running}
	low, high := given.Ranges()
	data := given
	if centred && c.Kernel.Kind != kernel.Poly { // a shift would change the polynomial's model
		p.centre = centreOf(given, low, high)
		if p.centre != nil {
			data = subtract(given, p.centre)
			low, high = data.Ranges()
		}
	}
	p.gram = kernel.NewGram(c.Kernel, data)
	p.data, p.diagonal, p.rowErrors, p.rows.gram = p.gram.Data(), p.gram.Diagonal(), p.gram.RowErrors(), p.gram
	p.entryCost = p.gram.Cost()
	for f := range low {
		p.ranges = append(p.ranges, max(-low[f], high[f]))
	}
	p.byPoints = c.Kernel.IsLinear() && (len(p.ranges) <= 32 || unevenlyScaled(p.ranges))
	for _, entry := range p.diagonal {
		p.largestK = max(p.largestK, math.Abs(entry))
	}
	p.rounded = make([]float64, len(p.diagonal))
	for i, entry := range p.diagonal {
		p.rounded[i] = roundoff * math.Sqrt(math.Abs(entry)) * math.Sqrt(p.largestK)
	}
	if !(p.largestK < 1e290) { // a high degree can overflow float64
		p.opening = learn.StepLimit
	}
	return p
}

// unevenlyScaled reports whether some feature is so much larger than most that K would drown those.
func unevenlyScaled(ranges []float64) bool {
	sizes := slices.DeleteFunc(slices.Sorted(slices.Values(ranges)), func(size float64) bool { return size == 0 })
	return len(sizes) > 0 && sizes[len(sizes)-1] > 1000*sizes[len(sizes)/20]
}

// centreOf returns what to subtract from data that lies far from the origin, where K would lose
// its digits, or nil. It takes values from the first point, so that whole numbers stay whole.
func centreOf(data *learn.Dataset, low, high []float64) learn.Vector {
	const far = 4 // times a feature's range
	centre := data.Point(0)
	for f := range centre {
		if math.Abs(centre[f].Float()) <= far*(high[f]-low[f]) {
			centre[f] = learn.Number{}
		}
	}
	if centre.IsZero() {
		return nil
	}
	return centre
}

// subtract moves every point exactly. A feature that is moved has no zeros, so all its cells are stored.
func subtract(data *learn.Dataset, centre learn.Vector) *learn.Dataset {
	moved := data.Blank(data.Stored())
	for i, y := range data.Y {
		for f, value := range data.Exact(i) {
			moved.Put(f, value.Sub(centre[f]))
		}
		moved.EndPoint(y)
	}
	return moved
}

// dot returns w·x at a point.
func (p *problem) dot(w []float64, point int) float64 {
	var sum [1]float64
	kernel.Dots(sum[:], w, p.data, point)
	return sum[0]
}

// canRise reports whether y·α can grow without leaving the box.
func (p *problem) canRise(y, alpha float64) bool {
	return y > 0 && alpha < p.config.C || y < 0 && alpha > 0
}

// canFall reports whether y·α can shrink without leaving the box.
func (p *problem) canFall(y, alpha float64) bool { return p.canRise(-y, alpha) }

func (p *problem) role(alpha float64) Role {
	switch {
	case alpha <= 0:
		return Idle
	case alpha < p.config.C:
		return Free
	}
	return Bound
}

// breach is how far a point with error e is from its KKT condition:
// y·f ≥ 1 when α = 0, y·f = 1 when α is free, and y·f ≤ 1 when α = C.
func (p *problem) breach(y, alpha, e float64) float64 {
	if e < 0 && p.canRise(y, alpha) || e > 0 && p.canFall(y, alpha) {
		return math.Abs(e)
	}
	return 0
}
