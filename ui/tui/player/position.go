package player

import (
	"context"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
)

// A Position is one or more runs at the same time on a clock. Its methods change nothing,
// so they can run in the background.
type Position struct {
	Snapshots []*explain.Snapshot
	Clock     learn.Clock
	Time      int
	Stage     int // of the stepper's one run; 0 is the whole step
}

// A move is something that a key asked for.
type move struct {
	kind MoveKind
	n    int
}

// A MoveKind says what a move counts in.
type MoveKind int

// The kinds.
const (
	ByStep MoveKind = iota
	ByStage
	ToTime
	ToStage
)

func startOf(runs []*setup.Run, clock learn.Clock) Position {
	p := Position{Clock: clock}
	for _, run := range runs {
		p.Snapshots = append(p.Snapshots, learners.Analyze(run).Snapshot(run.At(0), nil))
	}
	return p
}

// Ended reports whether every run has.
func (p Position) Ended() bool {
	return !slices.ContainsFunc(p.Snapshots, func(m *explain.Snapshot) bool { return !m.Last })
}

// MidStep reports whether some stages of the step are still to come.
func (p Position) MidStep() bool { return p.Stage > 0 && p.Stage < p.Snapshots[0].StageCount() }

// travel makes a move. If ctx ends first, it returns how far it came and what is left to do.
func (p Position) travel(ctx context.Context, mv move) (Position, []move) {
	switch mv.kind {
	case ToTime:
		return p.seek(ctx, mv.n)
	case ToStage:
		p.Stage = max(0, min(mv.n, p.Snapshots[0].StageCount()))
		return p, nil
	case ByStage:
		return p.nextStage(mv.n)
	}
	if mv.n > 0 && p.MidStep() {
		mv.n--
	}
	if p.Clock != learn.ByExamined || mv.n == 0 {
		return p.seek(ctx, p.Time+mv.n)
	}
	if mv.n < 0 {
		return p, []move{{ToTime, p.Time - 1}, {ByStep, mv.n + 1}}
	}
	if p.Ended() {
		return p, nil
	}
	return p, []move{{ToTime, p.nextEvent()}, {ByStep, mv.n - 1}}
}

func (p Position) nextStage(direction int) (Position, []move) {
	now := p.Snapshots[0]
	if p.Stage == 0 {
		p.Stage = now.StageCount()
	}
	switch stage := p.Stage + direction; {
	case stage < 1:
		return p, []move{{ToTime, p.Time - 1}, {ToStage, learn.End}}
	case stage <= now.StageCount():
		p.Stage = stage
	case now.Last:
		p.Stage = 0
	default:
		return p, []move{{ToTime, p.Time + 1}, {ToStage, 1}}
	}
	return p, nil
}

// nextEvent returns the next time at which any run makes a step.
func (p Position) nextEvent() int {
	soonest := learn.End
	for _, m := range p.Snapshots {
		if !m.Last {
			soonest = min(soonest, p.Clock.Read(m.Analysis.At(m.Progress.Step+1).Progress()))
		}
	}
	return soonest
}

func (p Position) seek(ctx context.Context, time int) (Position, []move) {
	var rest []move
	time = max(0, min(time, learn.End))
	p.Snapshots, p.Time, p.Stage = slices.Clone(p.Snapshots), 0, 0
	for k, near := range p.Snapshots {
		state, arrived := near.Analysis.Seek(ctx, p.Clock, time)
		if arrived {
			if len(p.Snapshots) == 1 {
				near.Analysis.Recall(state.Progress().Step)
			}
			p.Snapshots[k] = near.Analysis.Arrive(state, near)
		} else {
			p.Snapshots[k], rest = near.Analysis.Snapshot(state, nil), []move{{ToTime, time}}
		}
		p.Time = max(p.Time, p.Clock.Read(state.Progress()))
	}
	return p, rest
}

// on returns the start of the same setups on other data, or else p.
func (p Position) on(ctx context.Context, set *data.Set) Position {
	runs, err := p.Snapshots[0].Analysis.Restart(ctx, p.SetupsFor(set), set)
	if err != nil {
		return p
	}
	return startOf(runs, p.Clock)
}

// SetupsFor returns the setups without what only made sense for the old points.
func (p Position) SetupsFor(set *data.Set) []setup.Setup {
	setups := make([]setup.Setup, len(p.Snapshots))
	for k, m := range p.Snapshots {
		setups[k] = m.Analysis.Setup.Without(setup.Picks)
		if m.Analysis.Data.Dim() != set.Dim() {
			setups[k] = setups[k].Without(setup.W0)
		}
		if m.Analysis.Data.Len() > set.Len() {
			setups[k] = setups[k].Without(setup.Start)
		}
	}
	return setups
}

// Runs returns the runs.
func (p Position) Runs() []*setup.Run {
	runs := make([]*setup.Run, len(p.Snapshots))
	for k, m := range p.Snapshots {
		runs[k] = m.Analysis.Run
	}
	return runs
}
