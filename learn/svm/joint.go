package svm

import (
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/svm/rational"
)

// A student must see plain SMO first, so a run's zigzag is left alone for this many steps.
const plainSteps = 1000

// A JointStep maximises the dual over all the free multipliers at once, where pairs would take millions of steps.
type JointStep struct {
	Points   []int     // whose α were solved together, in order
	Old, New []float64 // their α
	Zigzag   int       // the pairs since the last joint step that did not take a long stride to a bound
	Stuck    bool      // it was taken because the next pair's move is too small for float64
	Subset   bool      // only the free points of a working set took part
}

// IsPlain reports whether a step of a run on so many points is plain SMO, which every release takes alike.
func IsPlain(step, points int) bool { return step <= plainSteps && points <= largestWhole }

// Joint returns the step that made this state, if it was a joint step.
func (s *State) Joint() *JointStep { return s.joint }

// Joints returns how many of the updates were joint steps.
func (s *State) Joints() int { return s.joints }

// zigzagging reports whether the pairs have wasted as much work as a joint step would cost.
// Work is counted, never timed, so that step k is the same however it was reached.
func (s *solver) zigzagging() bool {
	const fewestPairs, pairCost = 10, 4 // in multiplications for each member
	if s.zigzag < fewestPairs || s.progress.Step < plainSteps {
		return false
	}
	free, dim := float64(s.free), float64(s.data.Dim())
	rank := free
	if s.config.Kernel.IsLinear() {
		rank = min(free, dim)
	}
	cost := free*rank*rank/10 + 20*free*free
	if s.byPoints {
		cost = free * rank * dim
	}
	return float64(s.zigzag*len(s.members)*pairCost) >= cost
}

// jointStep takes a joint step, or ends a run that has no solution or has outgrown float64.
func (s *solver) jointStep(stuck bool) {
	f, members := s.face()
	f.maximise()
	step := &JointStep{Points: slices.Sorted(slices.Values(f.points)), Zigzag: s.zigzag, Stuck: stuck, Subset: s.isLarge()}
	step.Old = gatherAt(s.alpha, step.Points)
	switch {
	case !s.outgrows(f):
		s.adopt(f, members)
	case s.inseparable(step.Points):
		s.progress.Status = learn.Infeasible
	default:
		s.close(true)
		return
	}
	step.New = gatherAt(s.alpha, step.Points)
	s.last, s.joint, s.zigzag = nil, step, 0
	s.joints++
	s.progress.Examined += len(s.members)
	s.countUpdate()
	s.stepsLeft -= jointSteps
	if !s.isLarge() {
		s.stepsLeft = 0 // with so few points, every v may as well be computed afresh
	}
	s.enforceLimit()
}

func gatherAt(values []float64, places []int) []float64 {
	gathered := make([]float64, len(places))
	for k, place := range places {
		gathered[k] = values[place]
	}
	return gathered
}

// face sets up the free members, and lists their places in the working set. The two ends of the test
// join them, so that there is always something to gain.
func (s *solver) face() (f *face, members []int) {
	f = &face{problem: s.problem}
	for m, point := range s.members {
		if s.role(s.alpha[point]) == Free || m == s.up || m == s.low {
			members, f.points = append(members, m), append(f.points, point)
		}
	}
	f.y, f.alpha = gatherAt(s.y, members), gatherAt(s.alpha, f.points)
	if s.byPoints {
		f.w = s.caughtUp(s.changes(), false)
		return f, members
	}
	f.v, f.k = gatherAt(s.v, members), make([][]float64, len(members))
	s.faceGram = resize(s.faceGram, len(members)*len(members))
	for p, m := range members {
		row := s.row(m)
		f.k[p] = s.faceGram[p*len(members):][:len(members)]
		for t, other := range members {
			f.k[p][t] = row[other]
		}
	}
	return f, members
}

// outgrows reports whether a face's α are so large that rounding would swamp the scores.
func (s *solver) outgrows(f *face) bool {
	const swamped = 0.1
	if f.runaway || s.config.Kernel.IsLinear() {
		return f.runaway
	}
	noise := s.roundingError()
	for p, point := range f.points {
		noise += (f.alpha[p] - s.alpha[point]) * s.rounded[point]
	}
	return !(noise < swamped)
}

// inseparable reports whether these points alone rule out a hard margin, as shown in exact fractions.
func (s *solver) inseparable(points []int) bool {
	if !math.IsInf(s.config.C, 1) || s.config.Kernel.Kind == kernel.RBF || len(points) > mostExactPoints {
		return false
	}
	_, infeasible := rational.NewProblem(s.given.Subset(points), s.config.Kernel, s.config.C).Solve(gatherAt(s.alpha, points))
	return infeasible
}

// adopt takes a face's α, and brings v and b up to date.
func (s *solver) adopt(f *face, members []int) {
	for p, m := range members {
		point := f.points[p]
		move := f.alpha[p] - s.alpha[point]
		if move != 0 && !s.byPoints {
			s.spendRow(m)
			kernel.AddScaled(s.v, -s.y[m]*move, s.row(m))
		}
		s.setAlpha(m, f.alpha[p])
		s.mass += move
	}
	s.peakMass = max(s.peakMass, s.mass)
	if s.byPoints {
		s.origin, s.began = f.w, gatherAt(s.alpha, s.members)
		for m, point := range s.members {
			s.v[m] = s.y[m] - s.dot(f.w, point)
		}
	}
	s.survey()
	if at := slices.IndexFunc(members, func(m int) bool { return s.role(s.alpha[s.members[m]]) == Free }); at != none {
		s.b = s.v[members[at]]
	} else if s.up != none && s.low != none {
		s.b = (s.vUp + s.vLow) / 2
	}
}
