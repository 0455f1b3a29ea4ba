package perceptron

import (
	"context"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/exact"
)

// A classifier holds f and changes it in place: weights, or kernel sums where there is no w.
type classifier interface {
	// findMistakes appends the mistakes at places from up to end, until it has so many.
	// It returns the place after the last one that it looked at.
	findMistakes(mistakes []int, from, end, most int) ([]int, int)
	// Score returns f at point i. It has the right sign, and is 0 only on the line.
	Score(i int) float64
	// update makes one step.
	update(pick learn.Pick)
	Model() learn.Model
}

// linear is the classifier with w and b.
type linear struct {
	*problem
	*exact.Weights
}

// A run is a private copy of a State, which moves on in place.
type run struct {
	State
	f          classifier
	next, made *search // for the coming step and for the last one
	spare      []int
	delayed    []int64 // each point's part of delays, not yet added in
}

func (s *State) open() *run {
	r := &run{State: *s, next: &search{}, made: &search{}}
	r.counts, r.sums = slices.Clone(s.counts), slices.Clone(s.sums)
	r.f = r.newClassifier()
	return r
}

// Advance returns the state n steps on, or sooner if the run ends or ctx does.
func (s *State) Advance(ctx context.Context, n int) learn.State {
	if s.progress.Ended() {
		return s
	}
	r := s.open()
	if s.config.Visits {
		return r.visit(ctx, n)
	}
	r.find()
	for {
		n -= r.hurry(n - 1)
		if r.progress.Ended() {
			return r.close()
		}
		r.update()
		r.judge()
		n--
		if n <= 0 || r.progress.Status != learn.Running || ctx.Err() != nil {
			return r.close()
		}
	}
}

// update makes one step on the mistakes that were found.
func (r *run) update() {
	r.made, r.next = r.next, r.made // the two take turns, which spares an allocation
	pick := r.made.pick
	r.f.update(pick)
	if r.config.Algorithm == Dual {
		for _, i := range pick {
			r.counts[i]++ // α_i ← α_i + η
		}
	}
	r.cursor = r.cursorAfter(pick[len(pick)-1])
	r.progress.Step++
	r.progress.Updates++
	r.progress.Examined += r.made.examined
	if r.config.Average {
		r.delay(pick[0])
	}
}

// judge finds the next mistakes, and with them whether the run goes on.
func (r *run) judge() {
	if r.config.Visits {
		r.judgeVisit()
		return
	}
	if r.config.Algorithm == Pocket {
		r.fillPocket()
	}
	r.find()
	r.progress.Cycle = r.cycleLength()
	switch {
	case len(r.next.pick) == 0 && !r.config.Average:
		r.progress.Status = learn.Converged
	case len(r.next.pick) == 0 || r.pastLastEpoch(r.progress.Examined+r.next.examined):
		r.progress.Status = learn.EpochLimit
	case r.progress.Cycle > 0:
		r.progress.Status = learn.Cycling
	case r.progress.Step >= r.config.MaxSteps:
		r.progress.Status = learn.StepLimit
	default:
		r.progress.Status = learn.Running
	}
}

// fillPocket keeps the first model with the fewest mistakes so far.
func (r *run) fillPocket() {
	toBeat := r.data.Len() + 1
	if r.pocket != nil {
		toBeat = r.progress.Pocket.Mistakes
	}
	r.spare, _ = r.f.findMistakes(r.spare[:0], 0, r.data.Len(), toBeat)
	if len(r.spare) < toBeat {
		r.pocket, r.progress.Pocket = new(r.f.Model()), learn.Pocket{Step: r.progress.Step, Mistakes: len(r.spare)}
	}
}

// close returns the state that the run has reached, with a record of its last step.
func (r *run) close() *State {
	s := r.State
	s.model, s.delays = r.f.Model(), r.allDelays()
	s.progress.Epoch = learn.EpochOf(s.progress.Examined, r.data.Len())
	if pick := r.made.pick; len(pick) > 0 {
		s.progress.Picked = slices.Clone(pick)
		s.last = &Update{Sum: r.correction(pick), Factor: r.factor(r.divisor(len(pick))), Manual: r.made.manual}
		s.last.Before = s.model.Moved(s.last.Factor.Neg(), s.last.Sum)
		s.last.Passed, s.last.PassedCount = r.passedOver(r.made)
	}
	return &s
}

func (p *problem) pastLastEpoch(examined int) bool {
	return p.config.Epochs > 0 && examined > p.config.Epochs*p.data.Len()
}
