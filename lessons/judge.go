package lessons

import (
	"context"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
)

// An Answer fills the one field that the question's Kind asks for.
type Answer struct {
	Choice  int // from 0
	Pick    learn.Pick
	Text    string
	Data    *data.Set // after the student moved points
	Setting []int     // of the knobs
}

// A Verdict on a wrong answer has a Hint, a Reason or both.
type Verdict struct {
	Right      bool
	Hint       Text  // the author's
	Reason     error // the engine's, a learn.Error
	Unreadable bool  // it was no answer at all, so it is not a miss
}

func unreadable(reason error) Verdict { return Verdict{Reason: reason, Unreadable: true} }

// Solution returns a right answer to the page's question.
func (l *Live) Solution(ctx context.Context) Answer {
	if l.Question.Kind == Tune {
		return Answer{Setting: l.reachingSetting(ctx)}
	}
	return l.key.solution
}

// Judge marks an answer to the page's question.
func (l *Live) Judge(ctx context.Context, a Answer) Verdict {
	switch l.Question.Kind {
	case PickPoints:
		return l.judgePick(a.Pick)
	case Type:
		return l.judgeTyped(a.Text)
	case Tune:
		return l.judgeTurn(ctx, a.Setting)
	case Reach:
		return l.judgeMove(ctx, a.Data)
	}
	if a.Choice == l.key.solution.Choice {
		return Verdict{Right: true}
	}
	return l.miss(func(s slip) bool { return s.answer.equals(ofInt(a.Choice)) }, nil)
}

// miss gives the hint of the first slip that fits. Failing that, it gives the general hint and the engine's reason.
func (l *Live) miss(fits func(slip) bool, reason error) Verdict {
	if k := slices.IndexFunc(l.key.slips, fits); k >= 0 && l.key.slips[k].hint != nil {
		return Verdict{Hint: l.key.slips[k].hint}
	}
	if reason == nil && l.key.hint == nil {
		reason = learn.Fail("lesson.think-again")
	}
	return Verdict{Hint: l.key.hint, Reason: reason}
}

func (l *Live) judgePick(pick learn.Pick) Verdict {
	if err := pick.Check(l.Scene.Data.Len()); err != nil {
		return unreadable(err)
	}
	if wanted := l.Question.Points; wanted > 0 && len(pick) != wanted {
		return unreadable(learn.Fail("lesson.pick-count", "Count", strconv.Itoa(wanted)))
	}
	right, strays := l.key.expected.points, l.strays(pick)
	if len(strays) == 0 && (l.key.anyOf || len(pick) == len(right)) {
		return Verdict{Right: true}
	}
	fits := func(s slip) bool { return s.answer.equals(ofPoints(pick)) }
	if !slices.ContainsFunc(l.key.slips, fits) {
		fits = func(s slip) bool { return len(strays) > 0 && slices.Contains(s.answer.points, strays[0]) }
	}
	switch {
	case len(strays) == 0:
		return l.miss(fits, learn.Fail("lesson.pick-more", "Count", strconv.Itoa(len(right)-len(pick))))
	case len(pick) > 1:
		return l.miss(fits, learn.Fail("lesson.pick-stray", "Point", learn.PointName(strays[0])))
	}
	return l.miss(fits, nil)
}

// strays returns the points of a pick that are no part of the answer.
func (l *Live) strays(pick learn.Pick) learn.Pick {
	return slices.DeleteFunc(slices.Clone(pick), func(i int) bool { return slices.Contains(l.key.expected.points, i) })
}

func (l *Live) judgeMove(ctx context.Context, moved *data.Set) Verdict {
	if err := l.checkMove(moved); err != nil {
		return unreadable(err)
	}
	scene := l.Scene
	runs, err := scene.Runs[0].Restart(ctx, setup.GetSetups(scene.Runs), moved)
	if err != nil {
		return Verdict{Reason: err}
	}
	scene.Data, scene.Runs = runs[0].Data, runs
	if l.key.atEnd {
		scene.Step = learn.End
	}
	there := scope{scene.runStep(ctx, scene.Runs[0]), l.names}
	holds := func(condition source) bool {
		v, _ := there.evaluate(condition, truth) // what has no value there, such as the margin of no line, does not hold
		return v.holds
	}
	if holds(l.key.formula) {
		return Verdict{Right: true}
	}
	return l.miss(func(s slip) bool { return holds(s.formula) }, nil)
}

// checkMove accepts data in which some point that may move has moved, and nothing else has changed.
func (l *Live) checkMove(moved *data.Set) error {
	old, movable := l.Scene.Data.Source(), l.Question.Movable
	if moved != nil && slices.Equal(moved.Y, old.Y) && moved.Dim() == old.Dim() {
		some, others := false, false
		for i := range old.Len() {
			if !slices.Equal(old.Row(i), moved.Row(i)) {
				some, others = true, others || !slices.Contains(movable, i)
			}
		}
		if some && !others {
			return nil
		}
	}
	return learn.Fail("lesson.move-only", "Points", ofPoints(movable).String())
}
