package svm

import (
	"math"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// A Report is a state's standing against the KKT conditions and the two objectives.
type Report struct {
	Points          []PointReport
	Balance         float64 // Σα·y
	HalfNormSquared float64 // ½‖w‖²
	SlackSum        float64
	Primal          float64 // without the slack term for the hard margin
	Dual            float64
	Gap             float64 // +Inf while a point is inside a hard margin, since the model then solves nothing
}

// A PointReport is one point's row of a Report.
type PointReport struct {
	Alpha     float64
	Margin    float64 // y·f
	Slack     float64
	Region    Region
	Role      Role
	Satisfied bool // its KKT condition holds with the current b, within the tolerance
}

// A Region is where a point lies in relation to the margin, judged within the tolerance.
type Region int

// From a point's own side to the other.
const (
	Safe        Region = iota // ξ = 0, behind its margin boundary
	OnMargin                  // ξ = 0, on it
	InMargin                  // 0 < ξ < 1
	OnCentre                  // ξ = 1
	Across                    // 1 < ξ < 2
	OnFarMargin               // ξ = 2
	Beyond                    // ξ > 2
)

// A Role is what a point's α makes of it.
type Role int

// Free and Bound points are the support vectors.
const (
	Idle  Role = iota // α = 0
	Free              // 0 < α < C
	Bound             // α = C
)

func regionOf(margin, tolerance float64) Region {
	line := max(-1, min(math.Round(margin), 1)) // the nearest of the margin boundaries and the centre
	on := OnCentre - 2*Region(line)
	switch {
	case margin > line+tolerance:
		return on - 1
	case margin < line-tolerance:
		return on + 1
	}
	return on
}

// Report judges every point.
func (s *State) Report() Report {
	scores, tolerance := s.scores(), s.tolerance()
	if s.exact() != nil {
		tolerance = 0
	}
	r := s.objectives(scores)
	r.Points = make([]PointReport, len(scores))
	for i, y := range s.data.Y {
		alpha, margin := s.alpha[i], snap(y*scores[i], 0, 0)
		r.Points[i] = PointReport{
			Alpha: alpha, Margin: margin, Slack: max(0, -s.excess(margin)),
			Region: regionOf(margin, tolerance), Role: s.roleOf(i),
			Satisfied: s.breach(y, alpha, scores[i]-y) <= tolerance,
		}
		r.Balance += alpha * y
	}
	r.Balance = snap(r.Balance, 0, mostNoise*max(s.peakMass, floats.Sum(s.alpha)))
	return r
}

// roleOf knows an exact α that is short of C by less than a float can show.
func (s *State) roleOf(i int) Role {
	role := s.role(s.alpha[i])
	if role == Bound && s.exact() != nil && s.exact().IsFree(i) {
		return Free
	}
	return role
}

// Assess implements learn.State.
func (s *State) Assess() learn.Assessment {
	scores := s.scores()
	r := s.objectives(scores)
	a := learn.Assessment{Scores: scores, Loss: r.Primal, Dual: r.Dual}
	for i, score := range scores {
		if s.data.Y[i]*score <= 0 {
			a.Mistakes = append(a.Mistakes, i)
		}
	}
	return a
}

// scores returns f at every point, which the caller must not change.
func (s *State) scores() []float64 {
	if s.closing != nil {
		return s.closing.scores
	}
	scores, noise := s.values(), s.noise()
	for i, y := range s.data.Y {
		scores[i] = snap(y-scores[i]+s.b, 0, noise)
	}
	return scores
}

// excess is y·f − 1, or 0 if that is only rounding.
func (s *State) excess(margin float64) float64 {
	if s.exact() != nil {
		return margin - 1
	}
	return snap(margin-1, 0, s.noise())
}

// gapAt is a point's share of the gap between primal and dual: α·(y·f − 1) + C·ξ, which is never negative.
func (p *problem) gapAt(alpha, excess float64) float64 {
	if excess >= 0 {
		return alpha * excess
	}
	return (p.config.C - alpha) * -excess
}

func (s *State) objectives(scores []float64) Report {
	var r Report
	sum, normSquared, b := 0.0, 0.0, s.b
	if s.closing != nil {
		b = s.closing.B.Float()
	}
	for i, y := range s.data.Y {
		alpha, excess := s.alpha[i], s.excess(y*scores[i])
		sum, r.SlackSum, r.Gap = sum+alpha, r.SlackSum+max(0, -excess), r.Gap+max(0, s.gapAt(alpha, excess))
		if s.w == nil {
			normSquared += alpha * y * (scores[i] - b)
		}
	}
	normSquared = max(0, snap(normSquared, 0, s.noise()*sum)) + floats.Dot(s.w, s.w)
	r.HalfNormSquared = normSquared / 2
	r.Primal, r.Dual = r.HalfNormSquared, snap(sum-r.HalfNormSquared, 0, rounding*sum)
	if !math.IsInf(s.config.C, 1) {
		r.Primal += s.config.C * r.SlackSum
	}
	if exact := s.exact(); exact != nil {
		r.HalfNormSquared, r.Primal, r.Dual, r.Gap = exact.HalfNormSquared, exact.Objective, exact.Objective, 0
	}
	return r
}
