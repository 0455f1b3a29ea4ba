package perceptron

import (
	"hyperplane/learn"
	"slices"
)

// An update at visit t is missing from the t - 1 models before it, so the mean of T models is
// the last one less η·Σ (t - 1)·y·(x, 1)/T.

func (r *run) delay(point int) {
	if r.delayed == nil {
		r.delayed = make([]int64, r.data.Len())
	}
	r.delayed[point] += int64(r.progress.Examined - 1)
}

func (r *run) allDelays() learn.Model {
	if r.delayed == nil {
		return r.delays
	}
	points := slices.DeleteFunc(learn.Indices(r.data.Len()), func(i int) bool { return r.delayed[i] == 0 })
	sum := learn.SignedSum(r.data, points, r.delayed)
	if r.config.NoBias {
		sum.B = learn.Number{}
	}
	return r.delays.Moved(learn.Int(1), sum)
}

// Visits returns how many models the average is of. Those after the last update count too.
func (s *State) Visits() int {
	if s.progress.Status == learn.EpochLimit {
		return max(s.progress.Examined, s.config.Epochs*s.data.Len())
	}
	return s.progress.Examined
}

func (s *State) averaged() *State {
	answer := *s
	if visits := s.Visits(); visits > 0 {
		answer.model = s.model.Moved(s.config.Rate.Div(learn.Int(-visits)), s.delays)
		answer.delays = learn.Model{W: make(learn.Vector, s.data.Dim())}
	}
	return &answer
}
