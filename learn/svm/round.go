package svm

import "math"

const (
	largestWhole = 500 // up to this many points, every rule sees them all
	roundSteps   = 4000
	roundGoal    = 0.25 // a working set is dropped when this share of its violation is left
	jointSteps   = 40   // what a joint step counts for among them

	// Under a kernel, each point that moved costs a row of K at the end of the round.
	// These keep that within a frame.
	roundWork  = 60_000_000 // multiplications
	cachedCost = 3          // of an entry that is in the cache
	fewestRows = 64
)

// A round is a stretch of steps on one working set, during which only its members' v is kept
// up to date. Between rounds v is brought up to date for every point.
type round struct {
	members   []int
	v         []float64 // of the members
	began     []float64 // the members' α when origin was made
	origin    []float64 // w or, under a kernel, every point's v
	drift     float64   // a bound on the error of origin, under a kernel
	goal      float64   // the violation that is good enough for this round
	stepsLeft int
	workLeft  float64 // for rows of K, in multiplications for each point
}

// A record is the best that a run has done, and how long ago that was.
type record struct {
	dual, violation float64
	age             int // in rounds
}

func (p *problem) isLarge() bool { return p.data.Len() > largestWhole }

func (s *solver) roundOver() bool {
	return s.stepsLeft <= 0 || s.workLeft <= 0 || s.violation() <= s.goal || s.optimal()
}

// spendRow counts a member that is about to move. A free one's row is likely to be in the cache.
func (s *solver) spendRow(m int) {
	switch alpha := s.alpha[s.members[m]]; {
	case alpha != s.began[m]:
	case s.role(alpha) == Free:
		s.workLeft -= cachedCost
	default:
		s.workLeft -= s.entryCost
	}
}

// regroup begins a round. Its members include the two ends of the test over all points.
func (s *solver) regroup(wanted ...int) {
	switch changes := s.changes(); {
	case s.config.Kernel.IsLinear():
		s.origin = s.caughtUp(changes, false)
	case s.isLarge():
		s.addDrift(changes)
		s.origin = s.caughtUp(changes, false)
	default:
		s.origin = s.freshValues()
	}
	v := s.valuesFrom(s.origin, &s.shortlist.v)
	if s.isLarge() {
		s.members = s.workingSet(v, wanted)
		s.progress.Examined += len(v)
	}
	s.v, s.began = gatherAt(v, s.members), gatherAt(s.alpha, s.members)
	s.gather()
	s.stepsLeft, s.workLeft = roundSteps, math.Inf(1)
	if s.isLarge() {
		s.goal = roundGoal * s.violation()
		if !s.config.Kernel.IsLinear() {
			s.workLeft = max(fewestRows*s.entryCost, roundWork/float64(len(v)))
		}
	}
}

// hopeless reports, at the start of a round, whether float64 can take the run no further:
// what is left of the violation is rounding, or nothing has improved for many rounds.
func (s *solver) hopeless() bool {
	const patience, leastGain = 100, 1e-7
	if s.progress.Step < plainSteps && s.joints == 0 {
		return false
	}
	s.best.age++
	if s.violation() < 0.9*s.best.violation || s.best.violation == 0 {
		s.best.violation, s.best.age = s.violation(), 0
	} else if dual := s.roughDual(); dual > s.best.dual*(1+leastGain) {
		s.best.dual, s.best.age = dual, 0
	}
	return s.best.age > patience || s.violation() <= s.roundingError()
}

func (s *solver) roughDual() float64 {
	if s.config.Kernel.IsLinear() {
		normSquared := 0.0
		for _, weight := range s.origin {
			normSquared += weight * weight
		}
		return s.mass - normSquared/2
	}
	twice := 0.0
	for i, alpha := range s.alpha {
		twice += alpha * (1 + s.data.Y[i]*s.origin[i])
	}
	return twice / 2
}
