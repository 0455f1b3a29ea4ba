package practice

import (
	"maps"
	"slices"
)

// Help is how much is shown beside a question.
type Help int

// Help fades in this order. The worked stage is shown only on request.
const (
	Worked Help = iota - 1
	Numbers
	Formula
	Unaided
)

// ToHold is how many problems in a row must be solved unaided.
const ToHold = 3

// A Standing is how well a skill is held.
type Standing struct {
	Help   Help           `json:"help"`
	Streak int            `json:"streak"`          // of problems solved unaided
	Missed bool           `json:"missed"`          // the last problem had a wrong answer
	Tried  int            `json:"tried"`           // problems in all
	Slips  map[string]int `json:"slips,omitempty"` // by kind; each fades with the problems solved since
}

// Held reports whether the skill is.
func (s Standing) Held() bool { return s.Streak >= ToHold }

// An Outcome is how one problem went.
type Outcome struct {
	Help   Help // the most that was shown
	Misses int
	Slips  []string
}

// After returns the standing after a problem.
func (s Standing) After(o Outcome) Standing {
	const perSlip = 2 // clean problems that it takes to forget one
	slips := map[string]int{}
	for kind, weight := range s.Slips {
		if weight -= 1 - min(1, o.Misses); weight > 0 {
			slips[kind] = weight
		}
	}
	for _, kind := range o.Slips {
		slips[kind] += perSlip
	}
	s.Slips, s.Missed, s.Tried = slips, o.Misses > 0, s.Tried+1
	switch {
	case o.Misses > 1:
		s.Help, s.Streak = max(Numbers, s.Help-1), 0
	case o.Misses > 0 || o.Help < s.Help:
		s.Streak = 0
	case s.Help >= Unaided:
		s.Streak++
	default:
		s.Help++
	}
	return s
}

// UsualSlip returns the kind of slip that weighs most, or "".
func (s Standing) UsualSlip() (kind string) {
	for _, other := range slices.Sorted(maps.Keys(s.Slips)) {
		if s.Slips[other] > s.Slips[kind] {
			kind = other
		}
	}
	return kind
}

// Due returns the skill to review next: one that was missed, has slips or is not held yet, and seldom the last again.
// It keeps to the skills that have been tried, until those are all held.
func Due(standing func(skill string) Standing, last *Skill) *Skill {
	need := func(skill *Skill) int {
		s, points := standing(skill.Name), 0
		switch {
		case s.Missed:
			points = 6
		case s.UsualSlip() != "":
			points = 5
		case s.Tried == 0:
			points = 1
		case !s.Held():
			points = 4
		}
		if skill == last {
			points = points/2 - 1 + min(1, points/4)
		}
		return points*1000 - min(s.Tried, 999)
	}
	due := &Skills[0]
	for k := range Skills {
		if need(&Skills[k]) > need(due) {
			due = &Skills[k]
		}
	}
	return due
}
