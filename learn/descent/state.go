package descent

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"unsafe"

	"hyperplane/learn"
	"hyperplane/learn/exact"
)

// A problem is what every state of a run shares.
type problem struct {
	Config
	perEpoch int
	decays   bool
	cells    []float64 // the points end to end, if they are dense
	ordering atomic.Pointer[ordering]
	points   func() exact.Points

	startValue, estimateMinimum func() float64 // of J, computed when the gradient first falls within Tol

	radius  float64 // the largest ‖(x, 1)‖
	ceiling float64 // scores that can pass it have diverged; +Inf where the rate rules that out
}

// A State is one moment of a run. It implements learn.State.
type State struct {
	*problem
	progress learn.Progress
	model    learn.Model
	floats   *weights // nil while the model is exact
	slopedIn int      // the last epoch in which any row had a slope
	manual   bool
}

// Start returns step 0 of a run, or says that its numbers would overflow.
func Start(c Config) (*State, error) {
	p := &problem{Config: c, perEpoch: c.StepsPerEpoch(), decays: c.Decays()}
	p.points = sync.OnceValue(func() exact.Points { return exact.NewPoints(c.Data, nil) })
	if !c.Data.IsSparse() {
		p.cells = c.Data.Rows(0, c.Data.Len())
	}
	start := learn.Model{W: make(learn.Vector, c.Data.Dim()), B: c.B0}
	copy(start.W, c.W0)
	p.startValue = sync.OnceValue(func() float64 { return c.Value(start.W.Floats(), start.B.Float()) })
	p.estimateMinimum = sync.OnceValue(c.estimateMinimum)
	if err := p.setCeiling(weightsOf(start)); err != nil {
		return nil, err
	}
	return (&State{problem: p, progress: learn.Progress{Status: learn.Running}}).With(start), nil
}

// With goes on from another model, at the same step.
func (s *State) With(m learn.Model) *State {
	other := *s
	other.setModel(m)
	return &other
}

// setModel leaves fractions once they are long, or once they have had their share of time.
// Approximate numbers are long from the first step, so they are kept only for a run that could be worked by hand.
func (s *State) setModel(m learn.Model) {
	const maxBits, maxCells, maxWork = 256, 5000, 100_000
	const maxApproximateBits, maxApproximateCells, maxApproximateSteps = 2048, 300, 40
	s.model, s.floats = m, nil
	short := s.Data.Stored() <= maxCells && s.progress.Examined*(s.Data.Dim()+1) <= maxWork
	handSized := s.Data.Stored() <= maxApproximateCells && s.progress.Step <= maxApproximateSteps
	for _, n := range append(learn.Vector{m.B}, m.W...) {
		short = short && (n.Exact() && n.Bits() <= maxBits || handSized && n.IsApproximate() && n.Bits() <= maxApproximateBits)
	}
	if !short {
		s.floats = new(weightsOf(m))
	}
}

// Advance returns the state n steps on, or sooner if the run ends or ctx does.
func (s *State) Advance(ctx context.Context, n int) learn.State {
	if s.progress.Ended() {
		return s
	}
	next := *s
	next.manual = false
	for goal := s.progress.Step + max(n, 1); ; {
		if next.floats == nil {
			next.step(next.batchAfter(next.progress.Step))
		} else {
			next.leap(goal - next.progress.Step)
		}
		if next.progress.Step == goal || next.progress.Ended() || ctx.Err() != nil {
			return &next
		}
	}
}

// step makes one step by the rule itself.
func (s *State) step(batch learn.Pick) {
	working := s.Work(batch)
	s.count(1, len(batch), batch)
	if !working.Slopes.IsZero() {
		s.slopedIn = s.progress.Epoch
	}
	s.setModel(working.After)
	s.judge()
}

// leap makes at most n steps in floats. It stops at the end of the epoch, and wherever the run must be judged.
func (s *State) leap(n int) {
	const mostCells = 1 << 20 // between looks at the context
	from := s.progress.Step
	n = min(n, s.perEpoch-from%s.perEpoch, max(1, mostCells/(s.Batch*s.Data.Dim())))
	if s.MaxSteps > 0 {
		n = min(n, s.MaxSteps-from)
	}
	rows := s.rowsOf(from / s.perEpoch)[from%s.perEpoch*s.Batch:]
	u, slopes := weights{slices.Clone(s.floats.v), s.floats.scale, s.floats.b}, make([]float64, s.Batch)
	stride := n
	if !math.IsInf(s.ceiling, 1) {
		stride = 1
	}
	steps, used := 0, 0
	for steps < n && !s.isTooLarge(u) {
		end := min(used+stride*s.Batch, len(rows))
		if s.descend(&u, rows[used:end], from+steps+1, slopes) {
			s.slopedIn = from/s.perEpoch + 1
		}
		steps, used = steps+stride, end
	}
	s.count(steps, used, s.batchAfter(from+steps-1))
	s.floats, s.model = &u, learn.Model{W: learn.RoundedVector(u.w()), B: learn.Rounded(u.b)}
	s.judge()
}

func (s *State) count(steps, rows int, last learn.Pick) {
	p := &s.progress
	p.Step, p.Examined, p.Picked = p.Step+steps, p.Examined+rows, last
	p.Updates, p.Epoch = p.Step, learn.EpochOf(p.Step, s.perEpoch)
}

// Apply makes one step on rows that the user chose, in place of the next batch.
func (s *State) Apply(pick learn.Pick) (learn.State, error) {
	distinct := pick
	if s.Order == Random {
		distinct = pick.Distinct()
	}
	switch err := distinct.Check(s.Data.Len()); {
	case err != nil:
		return nil, err
	case s.progress.Ended():
		return nil, learn.Fail("descent.finished", "Step", strconv.Itoa(s.progress.Step))
	case len(pick) > s.Batch:
		return nil, learn.Fail("perceptron.too-many", "Count", strconv.Itoa(s.Batch), "Chosen", strconv.Itoa(len(pick)))
	}
	return s.Force(pick), nil
}

// Force is Apply without its checks.
func (s *State) Force(pick learn.Pick) *State {
	if slices.Equal(pick, s.batchAfter(s.progress.Step)) && !s.progress.Ended() {
		return s.Advance(context.Background(), 1).(*State)
	}
	next := *s
	next.manual = true
	next.step(pick)
	return &next
}

// Manual reports whether the last step took other rows than the order's own.
func (s *State) Manual() bool { return s.manual }

// Progress implements learn.State.
func (s *State) Progress() learn.Progress { return s.progress }

// Model implements learn.State.
func (s *State) Model() learn.Model { return s.model }

// Support is nil, since there are no multipliers.
func (s *State) Support() []learn.Term { return nil }

// Answer implements learn.State.
func (s *State) Answer() learn.State { return s }

// Classify gives a point on the line to the positive class.
func (s *State) Classify(x learn.Vector) (score learn.Number, label int) {
	score = s.model.Score(x)
	return score, cmp.Or(score.Sign(), 1)
}

// Assess scores every training point.
func (s *State) Assess() learn.Assessment {
	w, b := s.model.W.Floats(), s.model.B.Float()
	score := func(i int) float64 { return s.Data.Dot(w, i) + b }
	if s.floats == nil {
		score = exact.NewWeights(s.points(), s.model, learn.Int(1), true).Score
	}
	a, losses := learn.Assessment{Scores: make([]float64, s.Data.Len())}, 0.0
	for i, y := range s.Data.Y {
		f := score(i)
		a.Scores[i], losses = f, losses+s.Loss.Value(y, f)
		if y*f <= 0 {
			a.Mistakes = append(a.Mistakes, i)
		}
	}
	a.Loss = s.total(losses, w)
	return a
}

// Bytes estimates the memory that keeping this state costs. Its batch holds on to the order of its epoch.
func (s *State) Bytes() int {
	words := s.Data.Dim()
	if s.Order == Reshuffle || s.Order == Random {
		words += s.Data.Len()
	}
	return int(unsafe.Sizeof(*s)) + 8*words + s.model.W.Bytes()
}
