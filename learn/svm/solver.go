package svm

import (
	"math"
	"slices"

	"hyperplane/learn"
)

// A solver is a private copy of a State that steps in place. Its own fields follow from the State,
// so a run does not depend on where it was paused. They are indexed by member of the working set.
type solver struct {
	State
	ends
	*workspace
	free int // how many members are
}

// A workspace is a solver's memory. The next solver takes it over, since it holds rows of K.
type workspace struct {
	memberGram
	y, selfK       []float64
	noRise, noFall []float64 // +Inf where y·α cannot move that way, else 0: scans add them and need no branch
	faceGram       []float64
	shortlist      shortlist
}

func (s State) solver() *solver {
	run := &solver{State: s, workspace: s.idle.Swap(nil)}
	if run.workspace == nil {
		run.workspace = &workspace{memberGram: memberGram{source: s.gram}}
	}
	run.shortlist.fenced = false
	return run
}

func (s *solver) release() { s.idle.Store(s.workspace) }

func (s *State) thaw() *solver {
	run := s.solver()
	run.alpha, run.v = slices.Clone(s.alpha), slices.Clone(s.v)
	run.last, run.joint, run.closing = nil, nil, nil
	run.gather()
	return run
}

// freeze returns the State alone, and ends the solver.
func (s *solver) freeze() *State {
	state := s.State
	s.release()
	state.progress.Picked = nil
	switch {
	case state.last != nil:
		state.progress.Picked = learn.Pick{state.last.I, state.last.J}
	case state.joint != nil:
		state.progress.Picked = state.joint.Points
	}
	if state.closing == nil {
		state.w = state.weights()
	}
	return &state
}

// step makes one step: a pair, a joint step where pairs make no headway or, at the optimum, the closing step.
func (s *solver) step(p *PairStep) {
	if s.roundOver() {
		s.regroup()
		if hopeless := s.hopeless(); (hopeless || s.optimal()) && s.close(hopeless) {
			return
		}
	}
	if s.zigzagging() {
		s.jointStep(false)
		return
	}
	*p = PairStep{Subset: s.isLarge()}
	i, j := s.choose(p)
	if !p.Moves() || s.progress.Step >= plainSteps && p.lostInRounding() {
		s.jointStep(true)
		return
	}
	s.progress.Examined += len(s.members)
	s.take(p, i, j)
}

// optimal reports whether the test passes among the members, so that a certificate is worth trying for.
func (s *solver) optimal() bool {
	if s.target > 0 {
		return s.violation() <= s.target
	}
	return s.violation() <= s.tolerance()
}

// take makes the step that work has filled in.
func (s *solver) take(p *PairStep, i, j int) {
	s.last, s.joint = p, nil
	s.countUpdate()
	s.stepsLeft--
	s.spendRow(i)
	s.spendRow(j)
	s.setAlpha(i, p.NewI)
	s.setAlpha(j, p.NewJ)
	if !p.Clipped || math.Abs(p.NewJ-p.OldJ) < s.config.C/1000 {
		s.zigzag++
	}
	s.b = p.B
	s.mass += (p.NewI - p.OldI) + (p.NewJ - p.OldJ)
	s.peakMass = max(s.peakMass, s.mass)
	s.moveAndSurvey(s.y[i]*(p.NewI-p.OldI), s.y[j]*(p.NewJ-p.OldJ), s.row(i), s.row(j))
	s.enforceLimit()
}

func (s *solver) countUpdate() {
	s.progress.Step++
	s.progress.Updates++
}

func (s *solver) setAlpha(m int, alpha float64) {
	point := s.members[m]
	if s.role(s.alpha[point]) == Free {
		s.free--
	}
	s.alpha[point] = alpha
	if s.role(alpha) == Free {
		s.free++
	}
	s.noRise[m], s.noFall[m] = s.fences(point)
}

// enforceLimit ends a run that has used all its steps, unless only the closing step is left.
func (s *solver) enforceLimit() {
	if s.progress.Updates >= s.config.MaxSteps && !s.progress.Ended() {
		s.regroup()
		if !s.optimal() {
			s.progress.Status = learn.StepLimit
		}
	}
}

// manual works out a step on two points that need not be in the working set.
func (s *solver) manual(first, second int) (p *PairStep, i, j int) {
	if s.isLarge() {
		s.regroup(first, second)
	}
	p, i, j = &PairStep{Manual: true}, slices.Index(s.members, first), slices.Index(s.members, second)
	s.work(p, i, j)
	return p, i, j
}

// gather lays out the members side by side.
func (s *solver) gather() {
	n := len(s.members)
	s.y, s.selfK, s.noRise, s.noFall, s.free = resize(s.y, n), resize(s.selfK, n), resize(s.noRise, n), resize(s.noFall, n), 0
	for m, point := range s.members {
		s.y[m], s.selfK[m] = s.data.Y[point], s.diagonal[point]
		s.noRise[m], s.noFall[m] = s.fences(point)
		if s.role(s.alpha[point]) == Free {
			s.free++
		}
	}
	s.seat(s.members)
	s.survey()
}

func (s *State) fences(point int) (noRise, noFall float64) {
	y, alpha := s.data.Y[point], s.alpha[point]
	if !s.canRise(y, alpha) {
		noRise = math.Inf(1)
	}
	if !s.canFall(y, alpha) {
		noFall = math.Inf(1)
	}
	return noRise, noFall
}

// resize returns a slice of length n, on the same memory if that is enough.
func resize[T any](items []T, n int) []T { return slices.Grow(items[:0], n)[:n] }
