package lessons

import (
	"context"
	"maps"
	"slices"

	"hyperplane/learn"
)

// Verify opens every page and tries its question: the right answer must pass, and each
// foreseen slip must fail with its own hint. It returns every fault, each with its file and line.
func Verify(ctx context.Context, l *Lesson) []error {
	var all []error
	for _, page := range l.Pages {
		live, o := page.open(ctx, nil)
		faults := o.faults
		if faults == nil && live.Question != nil {
			faults = live.verifyQuestion(ctx)
		}
		if ctx.Err() != nil {
			return append(all, ctx.Err())
		}
		all = slices.Concat(all, faults, o.warnings)
	}
	// A fault shows twice when both languages share a text, or later pages share a scene.
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(fault error) bool {
		repeated := seen[fault.Error()]
		seen[fault.Error()] = true
		return repeated
	})
}

func (l *Live) verifyQuestion(ctx context.Context) (faults []error) {
	k := l.key
	if !l.Judge(ctx, l.Solution(ctx)).Right {
		faults = append(faults, k.formula.fault(learn.Fail("lesson.solution-fails")))
	}
	switch l.Question.Kind {
	case Reach, Tune:
		if k.expected.holds {
			faults = append(faults, k.formula.fault(learn.Fail("lesson.already-reached")))
		}
		return faults
	case Choose:
		return append(faults, l.verifyChoices()...)
	case PickPoints:
		if k.anyOf && len(k.expected.points) == l.Scene.Data.Len() {
			faults = append(faults, k.formula.fault(learn.Fail("lesson.no-wrong-answer")))
		}
	}
	for _, s := range k.slips {
		switch verdict := l.Judge(ctx, Answer{Pick: l.slipPick(s.answer.points), Text: s.answer.typed()}); {
		case verdict.Right:
			faults = append(faults, s.formula.fault(learn.Fail("lesson.slip-passes")))
		case !maps.Equal(verdict.Hint, s.hint):
			faults = append(faults, s.formula.fault(learn.Fail("lesson.slip-hidden")))
		}
	}
	return faults
}

// slipPick returns a pick that makes a slip: its points or, if they are too few or
// too many to hand in, the right answer with one of them swapped in.
func (l *Live) slipPick(wrong learn.Pick) learn.Pick {
	wanted := l.Question.Points
	if wanted == 0 || len(wrong) == wanted {
		return wrong
	}
	strays := l.strays(wrong)
	return slices.Concat(strays[:min(1, len(strays))], l.key.solution.Pick)[:wanted]
}

// verifyChoices finds choices that read the same, as two blanks with one value do.
func (l *Live) verifyChoices() []error {
	for k, choice := range l.Question.Choices {
		if slices.ContainsFunc(l.Question.Choices[:k], func(earlier Text) bool { return maps.Equal(choice, earlier) }) {
			return []error{l.key.formula.fault(learn.Fail("lesson.same-choices", "Text", choice.In(english)))}
		}
	}
	return nil
}
