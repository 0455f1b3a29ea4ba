package lessons

import (
	"context"

	"hyperplane/learn"
)

// A Live is an open page: its runs have started and its numbers are filled in.
// It never changes, and is safe to share between goroutines.
type Live struct {
	Title, Prose Text
	Scene        PageScene
	Question     *Question // or nil

	Picture Picture
	Knobs   []Knob

	page  *Page
	names map[string]value
	key   key
}

// An opening is the work of opening one page, with the faults met on the way.
type opening struct {
	scope
	lesson *Lesson
	turns  bool // the scene has knobs
	faults []error
	// Only Verify reports untranslated texts and ambiguous data, since the page still works.
	warnings []error
}

// Open starts the page's runs, and works out its numbers and its answer.
func (p *Page) Open(ctx context.Context) (*Live, error) {
	live, o := p.open(ctx, nil)
	if err := firstOf(o.faults); err != nil {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, err
	}
	return live, nil
}

// open puts the knobs at a setting, unless that is nil. The page's checks are of where they start.
func (p *Page) open(ctx context.Context, setting []int) (*Live, *opening) {
	s, faults := p.script()
	o := &opening{lesson: p.lesson, faults: faults}
	if faults != nil {
		return nil, o
	}
	for k, at := range setting {
		s.knobs[k].At, s.checks = at, nil
	}
	scene, err := p.lesson.perform(ctx, s)
	if err != nil {
		o.note(err)
		return nil, o
	}
	if scene.Data.Ambiguity != nil {
		o.warnings = append(o.warnings, firstGiven(s.data, s.table).fault(scene.Data.Ambiguity))
	}
	live := &Live{Scene: scene, Knobs: s.knobs, page: p, names: map[string]value{}}
	o.turns = s.knobs != nil
	for _, k := range s.knobs {
		if !k.isOption() {
			live.names[k.Name] = ofNumber(k.Values[k.At])
		}
	}
	o.scope = scope{live.Scene.runStep(ctx, scene.Runs[0]), live.names}
	for _, d := range s.names {
		live.names[d.name] = o.evaluate(d.formula)
		if o.faults != nil {
			return nil, o
		}
	}
	for _, claim := range s.checks {
		if v := o.evaluate(claim, truth); v.sort == truth && !v.holds {
			o.note(claim.fault(learn.Fail("lesson.untrue", "Formula", claim.excerpt())))
		}
	}
	live.Picture = o.draw(s.drawing)
	live.Title, live.Prose = o.fill(p.title), o.fill(p.prose)
	if p.question != nil {
		live.Question, live.key = o.pose(*p.question)
		live.key.atEnd = s.step == learn.End
	}
	return live, o
}

func (o *opening) note(err error) {
	if err != nil {
		o.faults = append(o.faults, err)
	}
}

// evaluate notes a formula's fault and goes on, so that one pass finds them all.
func (o *opening) evaluate(formula source, sorts ...sort) value {
	v, err := o.scope.evaluate(formula, sorts...)
	o.note(err)
	return v
}
