package descent

import (
	"context"
	"math"

	"hyperplane/learn"
	"hyperplane/learn/svm"
)

// A Best is the lowest point of J, found without the run's own steps.
type Best struct {
	Found     bool
	Unbounded bool // J nears 0 for ever as w grows, so there is no lowest point
	Model     learn.Model
	Value     float64 // unless Found or Unbounded, the lowest J that the search reached
}

const smallData = 20_000 // cells, on which SMO is quick and often exact

// Best solves the problem afresh. It finds nothing if ctx ends first, or if the answer cannot be confirmed.
func (o Objective) Best(ctx context.Context) Best {
	if o.Loss == (Hinge{}) && o.Lambda.Sign() > 0 && !o.NoBias && o.Data.Stored() <= smallData {
		cost := 1 / o.Lambda.Mul(learn.Int(o.Data.Len())).Float()
		end := svm.Start(ctx, o.Data, svm.Config{C: cost, Tol: 1e-9}).Advance(ctx, learn.End)
		if end.Progress().Status == learn.Converged {
			return o.bestAt(end.Model())
		}
	}
	s := newSearch(o)
	solved := s.solve(ctx)
	w, b := s.model(s.at)
	if o.Loss == (Logistic{}) && o.Lambda.Sign() == 0 && o.separates(w, b) {
		return Best{Unbounded: true}
	}
	if !solved {
		return Best{Value: o.Value(w, b)}
	}
	// A term that changes no score by more than the search's own error is 0.
	const negligibleScore = 1e-7
	for k := range w {
		if math.Abs(s.at[k]) < negligibleScore && o.Lambda.Sign() == 0 { // a large penalty makes every weight small
			b, w[k] = b+w[k]*s.mean[k], 0
		}
	}
	if math.Abs(b) < negligibleScore && !o.NoBias {
		b = 0
	}
	return o.bestAt(learn.Model{W: learn.RoundedVector(w), B: learn.Rounded(b)})
}

// estimateMinimum returns an upper bound on the minimum of J, from a search of bounded cost. It depends on no clock,
// so a run ends at the same step every time.
func (o Objective) estimateMinimum() float64 {
	const maxWork, minEvaluations = 20_000_000, 50 // maxWork is in cells
	s := newSearch(o)
	s.evaluationsLeft = max(minEvaluations, maxWork/(o.Data.Stored()+o.Data.Len()))
	s.solve(context.Background())
	return o.Value(s.model(s.at))
}

func (o Objective) bestAt(m learn.Model) Best {
	return Best{Found: true, Model: m, Value: o.Value(m.W.Floats(), m.B.Float())}
}

// separates reports whether stretching the weights would make every point surer.
func (o Objective) separates(w []float64, b float64) bool {
	if o.NoBias {
		b = 0
	}
	for i, y := range o.Data.Y {
		if y*(o.Data.Dot(w, i)+b) <= 0 {
			return false
		}
	}
	return true
}
