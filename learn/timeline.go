package learn

import (
	"context"
	"maps"
	"math"
	"slices"
	"sort"
	"strconv"
	"sync"
)

// End is a time later than the end of every run.
const End = math.MaxInt / 2

// A Clock is a way to measure how far a run has come.
type Clock string

// Points examined is the fair clock for a batch against single points.
const (
	ByUpdates  Clock = "updates"
	ByExamined Clock = "examined"
	ByEpochs   Clock = "epochs"
)

// Clocks lists them all.
var Clocks = []Clock{ByUpdates, ByExamined, ByEpochs}

// Read returns the time that the clock shows at p.
func (c Clock) Read(p Progress) int {
	switch c {
	case ByExamined:
		return p.Examined
	case ByEpochs:
		return p.Epoch
	}
	return p.Step
}

const (
	checkpointBytes = 32 << 20
	mostCheckpoints = 4096
	firstStride     = 16
	recentStates    = 4
)

// A Timeline gives any step of one run, by replaying from the nearest state that it kept.
// It is safe to share between goroutines.
type Timeline struct {
	picks Picks

	mutex       sync.Mutex
	checkpoints []State // in order: the start, each multiple of stride reached so far, and the end
	stride      int
	recent      []State // where the last seeks stopped, since the next one is usually close by
}

// NewTimeline returns the run from start, after making sure that every pick is legal.
func NewTimeline(ctx context.Context, start State, picks Picks) (*Timeline, error) {
	t := &Timeline{picks: Picks{}, checkpoints: []State{start}, stride: firstStride}
	for _, step := range picks.Steps() {
		before, arrived := t.Seek(ctx, ByUpdates, step-1)
		if !arrived {
			return nil, ctx.Err()
		}
		if before.Progress().Step < step-1 {
			return nil, Fail("pick.too-late", "Step", strconv.Itoa(step), "Last", strconv.Itoa(before.Progress().Step))
		}
		var err error
		if t, err = t.Choose(before, picks[step]); err != nil {
			return nil, Wrap(err, "pick.at-step", "Step", strconv.Itoa(step))
		}
	}
	return t, nil
}

// Choose returns the timeline that shares this one's past up to from, and goes on with pick.
func (t *Timeline) Choose(from State, pick Pick) (*Timeline, error) {
	next, err := from.Apply(pick)
	if err != nil {
		return nil, err
	}
	step := next.Progress().Step
	picks := maps.Clone(t.picks)
	maps.DeleteFunc(picks, func(at int, _ Pick) bool { return at > step })
	picks[step] = pick

	t.mutex.Lock()
	defer t.mutex.Unlock()
	past := slices.Clone(t.checkpoints[:countUpTo(t.checkpoints, ByUpdates, step-1)])
	return &Timeline{picks: picks, checkpoints: past, stride: t.stride, recent: []State{from, next}}, nil
}

// Picks returns the steps that the user chose, which the caller must not change.
func (t *Timeline) Picks() Picks { return t.picks }

// Ends reports whether s is the last state. A user's pick can lead out of a cycle.
func (t *Timeline) Ends(s State) bool {
	p := s.Progress()
	return p.Ended() && t.picks[p.Step+1] == nil
}

// Advance is State.Advance with the user's picks. It keeps nothing, so it suits a single pass.
func (t *Timeline) Advance(ctx context.Context, s State, n int) State {
	for goal := s.Progress().Step + n; s.Progress().Step < goal && !t.Ends(s); {
		step := s.Progress().Step
		if pick := t.picks[step+1]; pick != nil {
			s, _ = s.Apply(pick) // Choose has tried it
			continue
		}
		stop := goal
		for at := range t.picks {
			if at > step {
				stop = min(stop, at-1)
			}
		}
		s = s.Advance(ctx, stop-step)
		if ctx.Err() != nil {
			break
		}
	}
	return s
}

// Seek returns the last state at which the clock shows at most time.
// If ctx ends first it returns how far it came, and the next Seek goes on from there.
func (t *Timeline) Seek(ctx context.Context, clock Clock, time int) (s State, arrived bool) {
	s, stride := t.nearest(clock, time)
	defer func() { t.remember(s) }()
	for !t.Ends(s) {
		step := s.Progress().Step
		leap := stride - step%stride
		if clock == ByUpdates {
			leap = min(leap, time-step)
			if leap <= 0 {
				break
			}
		}
		next := t.Advance(ctx, s, leap)
		if clock.Read(next.Progress()) > time {
			return t.closeIn(s, clock, time, leap/2), true
		}
		s, stride = next, t.keep(next)
		if ctx.Err() != nil {
			return s, t.Ends(s) || clock == ByUpdates && s.Progress().Step == time
		}
	}
	return s, true
}

// At returns the state at a step, or the last one if the run ends sooner.
func (t *Timeline) At(step int) State {
	s, _ := t.Seek(context.Background(), ByUpdates, step)
	return s
}

// closeIn finds the step at which the clock passes time, with ever shorter leaps.
func (t *Timeline) closeIn(s State, clock Clock, time, leap int) State {
	for leap > 0 && !t.Ends(s) {
		if next := t.Advance(context.Background(), s, leap); clock.Read(next.Progress()) <= time {
			s = next
		} else {
			leap /= 2
		}
	}
	return s
}

func countUpTo(states []State, clock Clock, time int) int {
	return sort.Search(len(states), func(k int) bool { return clock.Read(states[k].Progress()) > time })
}

func (t *Timeline) nearest(clock Clock, time int) (best State, stride int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	best = t.checkpoints[max(0, countUpTo(t.checkpoints, clock, time)-1)]
	for _, s := range t.recent {
		if p := s.Progress(); clock.Read(p) <= time && p.Step > best.Progress().Step {
			best = s
		}
	}
	return best, t.stride
}

func (t *Timeline) remember(s State) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.recent = append(slices.DeleteFunc(t.recent, func(old State) bool { return old == s }), s)
	t.recent = slices.Delete(t.recent, 0, max(0, len(t.recent)-recentStates))
}

// keep stores s if it is due as a checkpoint, and drops every other one when they outgrow the budget.
func (t *Timeline) keep(s State) (stride int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	spare := func(s State) bool { return s.Progress().Step%t.stride != 0 && !t.Ends(s) }
	if spare(s) || s.Progress().Step <= t.checkpoints[len(t.checkpoints)-1].Progress().Step {
		return t.stride
	}
	t.checkpoints = append(t.checkpoints, s)
	if n := len(t.checkpoints); n > mostCheckpoints || n > 2 && n*s.Bytes() > checkpointBytes {
		t.stride *= 2
		t.checkpoints = slices.DeleteFunc(t.checkpoints, spare)
	}
	return t.stride
}
