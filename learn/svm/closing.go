package svm

import (
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/svm/rational"
)

// Class-sized data, whose optimum is worked out in fractions.
const (
	mostExactCells  = 16_000
	mostExactPoints = 200 // under a polynomial kernel, where the work grows with their square
	mostExactFree   = 48

	lastResortCells = 400_000 // larger linear problems use fractions only where floats have failed
)

// A Closing is the model read off the final α, in the user's coordinates.
type Closing struct {
	Free, Bound []int // the support vectors with α < C, and with α = C
	OnMargin    []int // the points with y·f = 1, which are the same for every optimal α
	Unique      *bool // whether no other α is optimal; nil if that was not decided
	Exact       bool  // KKT holds in exact fractions
	Polished    bool  // solving the free α together changed them by more than rounding

	// NeedsFractions marks an Exact model whose scores move by more than the tolerance when it is rounded to float64.
	NeedsFractions bool

	V         learn.Vector // v of each free vector; B is their mean
	Low, High learn.Number // the interval that KKT leaves for b; with none free, B is its middle
	PairB     float64      // the b that the last step left
	B         learn.Number

	scores []float64
	exact  *rational.Solution
}

// SupportVectors lists Free and Bound together, in order.
func (c *Closing) SupportVectors() []int {
	return slices.Sorted(slices.Values(slices.Concat(c.Free, c.Bound)))
}

// Closing returns nil unless the closing step made this state.
func (s *State) Closing() *Closing { return s.closing }

// close tries the closing step, which ends the run as optimal only on a certificate.
// Without one the run goes on to a stricter goal, unless this is the last try or float64 has nothing left to give.
func (s *solver) close(lastTry bool) (closed bool) {
	closing := &Closing{PairB: s.asIntercept(s.weights())(s.b)}
	before, violation := s.State, s.violation()
	if !s.isLarge() {
		s.alpha, s.v = slices.Clone(s.alpha), slices.Clone(s.v)
		s.polish()
	}
	lastTry = lastTry || s.violation() <= s.roundingError()
	outOfSteps := s.progress.Updates >= s.config.MaxSteps
	status := learn.Running
	if s.isClassSized() {
		status = s.closeExactly(closing)
	}
	if status == learn.Running {
		c := s.certificate()
		shortfall := c.shortfall()
		if !(shortfall <= s.config.Tol) && c.clearMargin() {
			shortfall = c.shortfall()
		}
		switch {
		case shortfall <= s.config.Tol && c.losesSides():
			lastTry = true
		case shortfall <= s.config.Tol:
			status = learn.Converged
			s.closeOn(c, closing, true)
		case !lastTry && !outOfSteps:
			s.State = before
			s.target = violation * min(0.7, max(0.01, 0.7*s.config.Tol/shortfall))
			s.gather()
			return false
		case lastTry && s.isLarge() && s.config.Kernel.IsLinear() && s.fitsFractions(lastResortCells):
			status = s.closeExactly(closing)
		}
		if status == learn.Running {
			status = learn.StepLimit
			s.closeOn(c, closing, false)
		}
	}
	for i, alpha := range s.alpha {
		closing.Polished = closing.Polished || math.Abs(alpha-before.alpha[i]) > 1e-10*alpha
	}
	s.last, s.joint, s.closing = nil, nil, closing
	s.progress.Step++
	s.progress.Status, s.progress.Imprecise = status, status == learn.StepLimit && lastTry
	if status == learn.Infeasible {
		s.State, s.closing = before, nil
		s.last, s.joint, s.progress.Status = nil, s.unboundedStep(), status
		s.joints++
		s.countUpdate()
	}
	return true
}

// unboundedStep is the joint step in which the fractions found that the dual has no top.
func (s *solver) unboundedStep() *JointStep {
	points := learn.Indices(len(s.alpha))
	return &JointStep{Points: points, Old: s.alpha, New: s.alpha, Zigzag: s.zigzag}
}

// polish solves the free α together until only rounding is left.
func (s *solver) polish() {
	const mostTries = 8
	for try := 0; try < mostTries && s.violation() > s.roundingError(); try++ {
		f, members := s.face()
		f.maximise()
		if s.outgrows(f) {
			return
		}
		s.adopt(f, members)
		s.regroup()
	}
}

func (s *solver) isClassSized() bool {
	k := s.config.Kernel
	return (k.IsLinear() && !s.isLarge() || k.Kind == kernel.Poly && s.data.Len() <= mostExactPoints) && s.fitsFractions(mostExactCells)
}

func (s *solver) fitsFractions(mostCells int) bool {
	rank := s.free
	if s.config.Kernel.IsLinear() {
		rank = min(rank, s.data.Dim())
	}
	return s.data.Len()*s.data.Dim() <= mostCells && rank <= mostExactFree
}

// closeExactly takes the optimum in fractions. It returns Running if that would take too long.
func (s *solver) closeExactly(closing *Closing) learn.Status {
	problem := rational.NewProblem(s.given, s.config.Kernel, s.config.C)
	exact, infeasible := problem.Solve(s.alpha)
	if infeasible {
		return learn.Infeasible
	} else if exact == nil {
		return learn.Running
	}
	s.alpha, s.w = exact.Alpha.Floats(), exact.Model.W.Floats()
	closing.exact, closing.Exact, closing.scores, closing.OnMargin, closing.Unique = exact, true, exact.Scores, exact.OnMargin, exact.Unique
	closing.Low, closing.High, closing.B = exact.Low, exact.High, exact.Model.B
	for i, alpha := range exact.Alpha {
		if exact.IsFree(i) {
			closing.Free, closing.V = append(closing.Free, i), append(closing.V, closing.B)
		} else if alpha.Sign() > 0 {
			closing.Bound = append(closing.Bound, i)
		}
	}
	closing.NeedsFractions = problem.RoundingError(exact) > s.config.Tol
	return learn.Converged
}

// closeOn takes the model that a certificate has judged.
func (s *solver) closeOn(c *certificate, closing *Closing, optimal bool) {
	s.alpha, s.w, s.b = c.alpha, c.w, c.b
	b := c.intercept()
	shown := func(v float64) learn.Number { return learn.Rounded(snap(b+(v-c.b), 0, rounding*math.Abs(v))) }
	closing.scores, closing.Low, closing.High, closing.B = c.scores(), shown(c.low), shown(c.high), learn.Rounded(b)
	for i, alpha := range s.alpha {
		excess, bound := c.excess(i)
		switch s.role(alpha) {
		case Free:
			closing.Free = append(closing.Free, i)
			closing.V = append(closing.V, shown(c.b-s.data.Y[i]*snap(excess, 0, 8*bound)))
		case Bound:
			closing.Bound = append(closing.Bound, i)
		}
		if optimal && math.Abs(excess) <= s.config.Tol {
			closing.OnMargin = append(closing.OnMargin, i)
		}
	}
	if optimal && s.config.Kernel.Kind == kernel.RBF {
		closing.Unique = new(!s.duplicatesShare(closing.OnMargin))
	}
}

// duplicatesShare reports whether copies of one point on the margin could pass some α between them.
// Under RBF distinct points are independent, so α is otherwise unique.
func (s *solver) duplicatesShare(onMargin []int) bool {
	// Copies have the same w·x for any w, which spares spelling every point.
	probe := make([]float64, s.data.Dim())
	for f := range probe {
		probe[f] = math.Sqrt(float64(f) + math.Pi)
	}
	alike := map[float64][]int{}
	for _, i := range onMargin {
		hash, role := s.dot(probe, i), s.role(s.alpha[i])
		if slices.ContainsFunc(alike[hash], func(other int) bool {
			return (role == Free || role != s.role(s.alpha[other])) && pointKey(s.given, i, 1) == pointKey(s.given, other, 1)
		}) {
			return true
		}
		alike[hash] = append(alike[hash], i)
	}
	return false
}
