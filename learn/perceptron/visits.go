package perceptron

import (
	"context"
	"hyperplane/learn"
)

// visit makes n steps that each look at one point, and update only if it is a mistake.
func (r *run) visit(ctx context.Context, n int) *State {
	const betweenLooks = 1 << 10 // at the context
	for {
		place, s := r.cursor, r.next
		s.pick, _ = r.f.findMistakes(s.pick[:0], place, place+1, 1)
		s.from, s.examined = place, 1
		if len(s.pick) > 0 {
			r.update()
			r.clean = 0
		} else {
			r.cursor = (place + 1) % r.data.Len()
			r.progress.Step++
			r.progress.Examined++
			r.clean++
		}
		r.judgeVisit()
		n--
		if n > 0 && !r.progress.Ended() && (n%betweenLooks != 0 || ctx.Err() == nil) {
			continue
		}
		state := r.close()
		if r.clean > 0 {
			state.progress.Picked = learn.Pick{r.points.PointAt(place)}
			state.last = &Update{Before: state.model, Idle: true}
		}
		return state
	}
}

// judgeVisit ends a run as a table of visits ends: after a whole pass without a mistake.
func (r *run) judgeVisit() {
	p, n := &r.progress, r.data.Len()
	p.Cycle = 0
	if r.clean == 0 {
		p.Cycle = r.cycleLength()
	}
	over := r.pastLastEpoch(p.Step + 1)
	switch {
	case r.config.Average && over:
		p.Status = learn.EpochLimit
	case !r.config.Average && (r.clean >= n && (r.rewinds || p.Step%n == 0) || over && r.isAllRight()):
		p.Status = learn.Converged
	case over:
		p.Status = learn.EpochLimit
	case p.Cycle > 0:
		p.Status = learn.Cycling
	case p.Step >= r.config.MaxSteps:
		p.Status = learn.StepLimit
	default:
		p.Status = learn.Running
	}
}

func (r *run) isAllRight() bool {
	mistakes, _ := r.lap(nil, 1)
	return len(mistakes) == 0
}
