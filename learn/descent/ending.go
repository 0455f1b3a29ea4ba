package descent

import (
	"math"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// size bounds |f| at every point.
func (p *problem) size(u weights) float64 {
	return (math.Abs(u.scale)*floats.Norm(u.v, 2) + math.Abs(u.b)) * p.radius
}

func (p *problem) isTooLarge(u weights) bool {
	return !math.IsInf(p.ceiling, 1) && p.size(u) > p.ceiling
}

// setCeiling decides whether the run can diverge at all. The hinge and logistic losses have bounded slopes,
// so only the penalty or the squared loss can overshoot by more each time.
func (p *problem) setCeiling(start weights) error {
	const mostAtStart, mostEver, blownUp = 1e60, 1e100, 1e6
	squared, lambda, rate := p.radiusSquared(), p.Lambda.Float(), p.Rate.Float()*p.weight()
	if p.NoBias { // the weights of tiny features are then huge, though no score is
		squared = max(p.Data.RadiusSquared(), math.SmallestNonzeroFloat64)
	}
	p.radius, p.ceiling = math.Sqrt(squared), math.Inf(1)
	growth := 1 + rate*(squared+lambda) // of the scores in one step, at most
	switch {
	case squared > mostAtStart:
		return learn.Fail("descent.data-overflow")
	case lambda > mostAtStart || !((1+p.size(start))*growth <= mostAtStart):
		return learn.Fail("descent.overflow")
	}
	curvature := lambda
	if p.Loss == (Squared{}) {
		curvature += squared
	}
	switch {
	case rate*curvature <= 2:
	case p.decays: // it will come back, unless it overflows first
		p.ceiling = mostEver / growth
	default:
		p.ceiling = blownUp * (1 + p.size(start))
	}
	p.ceiling = max(p.ceiling, p.size(start))
	return nil
}

// judge decides whether the run goes on.
func (s *State) judge() {
	p, u := &s.progress, s.floats
	if u == nil {
		u = new(weightsOf(s.model))
	}
	epochEnds := p.Step%s.perEpoch == 0
	switch {
	case s.isTooLarge(*u):
		p.Status = learn.Diverged
	case epochEnds && s.worthChecking() && s.hasConverged():
		p.Status = learn.Converged
	case epochEnds && p.Epoch >= s.Epochs && s.climbs():
		p.Status = learn.Diverged
	case epochEnds && p.Epoch >= s.Epochs:
		p.Status = learn.EpochLimit
	case s.MaxSteps > 0 && p.Step >= s.MaxSteps:
		p.Status = learn.StepLimit
	default:
		p.Status = learn.Running
	}
}

// hasConverged reports whether the gradient is within Tol and J is close to its minimum. The gradient alone
// does not show that: it is short everywhere if the features are tiny or nearly collinear.
func (s *State) hasConverged() bool {
	const negligibleExcess, maxRemainingShare = 1e-6, 0.1
	gradientSize := s.GradientSize()
	if gradientSize > s.Tol || gradientSize == 0 {
		return gradientSize == 0
	}
	value := s.Value(s.model.W.Floats(), s.model.B.Float())
	if value <= negligibleExcess { // J is never negative
		return true
	}
	minimum := s.estimateMinimum()
	return value-minimum <= max(negligibleExcess, min(math.Sqrt(s.Tol), maxRemainingShare*(s.startValue()-minimum)))
}

// worthChecking spares most epochs on large data the whole gradient, which costs as much as the epoch did.
func (s *State) worthChecking() bool {
	const smallData, firstChecked = 50_000, 16
	epoch := s.progress.Epoch
	idle := s.slopedIn < epoch
	return s.Data.Stored() <= smallData || s.perEpoch == 1 || idle || epoch == s.Epochs || epoch >= firstChecked && epoch&(epoch-1) == 0
}

// GradientSize returns the length of the whole data's gradient.
func (s *State) GradientSize() float64 {
	if s.floats != nil || s.Loss != (Hinge{}) {
		return floats.Norm(s.Gradient(s.model.W.Floats(), s.model.B.Float()), 2)
	}
	// A point exactly at the hinge's corner has a slope, which floats could miss.
	gradient, w := make([]float64, s.Data.Dim()+1), s.model.W.Floats()
	for i, y := range s.Data.Y {
		f := s.Data.Dot(w, i) + s.model.B.Float()
		g := s.Loss.Slope(y, f)
		if math.Abs(y*f-1) < 1e-6 {
			g = s.Loss.ExactSlope(s.Data.Label(i), s.model.Score(s.Data.Point(i))).Float()
		}
		s.addSlope(gradient, g, i)
	}
	return floats.Norm(s.finishGradient(gradient, w), 2)
}

// climbs proves that a run would diverge slowly. On a quadratic, whole steps at a fixed rate shrink or stretch
// each direction by a fixed factor, so if one of them raises J, some direction grows for ever.
func (s *State) climbs() bool {
	const rounding = 1e-9
	if s.Loss != (Squared{}) || s.perEpoch > 1 || s.decays || s.Order == Random || math.IsInf(s.ceiling, 1) {
		return false
	}
	u := weightsOf(s.model)
	before := s.Value(u.v, u.b)
	s.descend(&u, s.rowsOf(0), 1, make([]float64, s.Batch))
	return s.Value(u.w(), u.b) > before+rounding*(1+before)
}
