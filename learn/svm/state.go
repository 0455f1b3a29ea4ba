package svm

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"unsafe"

	"hyperplane/learn"
)

// A State is one moment of an SMO run.
type State struct {
	*problem
	round
	alpha          []float64
	w              []float64 // nil under a kernel
	b              float64   // like last, in centred coordinates
	mass, peakMass float64   // Σα, and the most that it has been
	progress       learn.Progress
	cursor         int // where the random rule's sweep goes on
	random         rand.PCG
	zigzag, joints int     // as in JointStep, and how many of those there have been
	target         float64 // the violation to reach, once a certificate has failed at the tolerance
	best           record

	// At most one of these made the state.
	last    *PairStep
	joint   *JointStep
	closing *Closing
}

// Start returns the state α = 0, b = 0. If ctx ends first, an infeasible hard margin may go unnoticed.
func Start(ctx context.Context, data *learn.Dataset, c Config) *State {
	c = c.withDefaults(data)
	s := State{problem: newProblem(data, c, true), random: *rand.NewPCG(c.Seed, 0)}
	start := s.restart(make([]float64, data.Len()), 0)
	if math.IsInf(c.C, 1) && !start.soonSeparates(ctx) && overlaps(ctx, data, c.Kernel) {
		start.opening, start.progress.Status = learn.Infeasible, learn.Infeasible
	}
	return start
}

// With goes on from the α and b that a student wrote, at the same step number.
// They need not satisfy the constraints.
func (s *State) With(alpha []float64, b float64) *State {
	from, balance, mass := *s, 0.0, 0.0
	for i, y := range s.data.Y {
		balance, mass = balance+y*alpha[i], mass+math.Abs(alpha[i])
	}
	if s.centre != nil && s.config.Kernel.IsLinear() && math.Abs(balance) > rounding*mass {
		// A shift leaves w alone only while Σα·y = 0.
		from.problem = newProblem(s.given, s.config, false)
		from.opening = s.opening
	}
	return from.restart(slices.Clone(alpha), b)
}

// restart rebuilds from α and the user's b all that follows from them.
func (s State) restart(alpha []float64, b float64) *State {
	s.alpha, s.mass, s.target, s.best = alpha, 0, 0, record{}
	s.last, s.joint, s.closing = nil, nil, nil
	s.round = round{origin: s.data.Y}
	if s.config.Kernel.IsLinear() {
		s.origin = make([]float64, s.data.Dim())
	}
	for i, a := range alpha {
		if a != 0 || !s.isLarge() {
			s.members, s.began, s.mass = append(s.members, i), append(s.began, 0), s.mass+math.Abs(a)
		}
	}
	s.peakMass, s.progress.Status, s.progress.Imprecise = s.mass, s.opening, s.opening == learn.StepLimit
	run := s.solver()
	run.regroup()
	run.progress.Examined = s.progress.Examined
	run.enforceLimit()
	state := run.freeze()
	shift, _ := state.shift(state.w)
	state.b = b + shift
	return state
}

// Advance implements learn.State.
func (s *State) Advance(ctx context.Context, n int) learn.State {
	if s.progress.Ended() {
		return s
	}
	run, step := s.thaw(), new(PairStep)
	for {
		run.step(step)
		n--
		if n <= 0 || run.progress.Ended() || ctx.Err() != nil {
			return run.freeze()
		}
	}
}

// Apply implements learn.State for a pair (i, j).
func (s *State) Apply(pick learn.Pick) (learn.State, error) {
	if err := pick.Check(s.data.Len()); err != nil {
		return nil, err
	}
	if len(pick) != 2 {
		return nil, learn.Fail("svm.not-a-pair", "Count", strconv.Itoa(len(pick)))
	}
	if s.progress.Ended() || s.progress.Updates >= s.config.MaxSteps {
		return nil, learn.Fail("svm.ended", "Step", strconv.Itoa(s.progress.Step))
	}
	run := s.thaw()
	step, i, j := run.manual(pick[0], pick[1])
	if !step.Moves() {
		run.release()
		return nil, whyStuck(s.shown(*step, s.w, s.w))
	}
	run.take(step, i, j)
	return run.freeze(), nil
}

func whyStuck(p PairStep) error {
	brief := func(value float64) string { return learn.Rounded(value).Brief() }
	i, j := learn.PointName(p.I), learn.PointName(p.J)
	switch {
	case p.L >= p.H:
		return learn.Fail("svm.no-room", "I", i, "J", j, "Bound", brief(p.H))
	case p.Clipped:
		return learn.Fail("svm.clipped-back", "I", i, "J", j,
			"Unclipped", brief(p.Unclipped), "Old", brief(p.OldJ))
	}
	return learn.Fail("svm.no-gain", "I", i, "J", j, "Ei", brief(p.Ei), "Ej", brief(p.Ej))
}

// Config returns the run's Config, with its defaults filled in.
func (s *State) Config() Config { return s.config }

// Progress implements learn.State.
func (s *State) Progress() learn.Progress {
	p := s.progress
	p.Epoch = learn.EpochOf(p.Examined, len(s.alpha))
	return p
}

// Alpha returns every point's α, which the caller must not change.
func (s *State) Alpha() []float64 { return s.alpha }

// Answer implements learn.State.
func (s *State) Answer() learn.State { return s }

// Bytes implements learn.State. The kernel cache belongs to the whole run and is not counted.
func (s *State) Bytes() int {
	words := cap(s.alpha) + cap(s.w) + cap(s.members) + cap(s.v) + cap(s.began) + cap(s.origin)
	if s.closing != nil {
		words += cap(s.closing.Free) + cap(s.closing.Bound) + cap(s.closing.OnMargin) + cap(s.closing.scores) + s.closing.V.Bytes()/8
	}
	if s.joint != nil {
		words += 3 * len(s.joint.Points)
	}
	return 8*words + int(unsafe.Sizeof(*s)+unsafe.Sizeof(*s.last))
}
