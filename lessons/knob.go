package lessons

import (
	"context"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"

	"go.yaml.in/yaml/v4"
)

// mostSettings bounds the search for a setting that reaches the goal.
const mostSettings = 500

// A Knob is a number that the student can move: an option of the run, or a name for formulas.
type Knob struct {
	Name   string
	Values learn.Vector // in rising order
	At     int

	place place
}

var knobOptions = map[string]setup.Key{"b": setup.B0, "rate": setup.Rate, "C": setup.Cost, "gamma": setup.Gamma, "l2": setup.L2}

// knobs reads each knob's values. It starts at the one that is written first.
func (r *reader) knobs(n *yaml.Node) (knobs []Knob) {
	settings := 1
	for name, values := range r.entries(n) {
		k := Knob{Name: textutil.StripControlCharacters(name.Value), place: r.at(name)}
		for _, item := range list(values) {
			number, err := learn.ParseNumber(r.scalar(item))
			if err != nil {
				r.fail(item, err)
			}
			k.Values = append(k.Values, number)
		}
		if settings *= len(k.Values); settings == 0 || settings > mostSettings {
			r.fail(name, learn.Fail("lesson.too-many", "Most", strconv.Itoa(mostSettings)))
			return nil
		}
		first := k.Values[0]
		slices.SortFunc(k.Values, learn.Number.Cmp)
		k.At = slices.IndexFunc(k.Values, func(v learn.Number) bool { return v.Cmp(first) == 0 })
		knobs = append(knobs, k)
	}
	return knobs
}

// weight returns which one a knob such as w2 moves, or -1.
func (k Knob) weight() int { return slices.Index([]string{"w1", "w2"}, k.Name) }

func (k Knob) isOption() bool { return knobOptions[k.Name] != setup.Key{} || k.weight() >= 0 }

// turn sets the knobs that are options of the run.
func turn(s setup.Setup, knobs []Knob, features int) (_ setup.Setup, err error) {
	w := make(learn.Vector, features)
	if given, err := learn.ParseVector(s.Get(setup.W0)); err == nil {
		copy(w, given)
	}
	for _, k := range knobs {
		switch value := k.Values[k.At]; {
		case k.weight() >= features:
			err = learn.Fail("lesson.undefined")
		case k.weight() >= 0:
			w[k.weight()] = value
			s, err = s.With(setup.W0, w.Join(","))
		case k.isOption():
			s, err = s.With(knobOptions[k.Name], value.String())
		}
		if err != nil {
			return s, k.place.fault(err)
		}
	}
	return s, nil
}

// Setting returns where each knob is.
func (l *Live) Setting() (setting []int) {
	for _, k := range l.Knobs {
		setting = append(setting, k.At)
	}
	return setting
}

// Turned opens the page again, with its knobs elsewhere.
func (l *Live) Turned(ctx context.Context, setting []int) (*Live, error) {
	live, o := l.page.open(ctx, setting)
	return live, firstOf(o.faults)
}

func (l *Live) judgeTurn(ctx context.Context, setting []int) Verdict {
	there, err := l.Turned(ctx, setting)
	switch {
	case err != nil:
		return Verdict{Reason: err}
	case there.key.expected.holds:
		return Verdict{Right: true}
	}
	return there.miss(func(s slip) bool { return s.answer.holds }, nil)
}

func (l *Live) reachingSetting(ctx context.Context) []int {
	setting := make([]int, len(l.Knobs))
	for !l.judgeTurn(ctx, setting).Right {
		k := 0
		for ; k < len(setting) && setting[k] == len(l.Knobs[k].Values)-1; k++ {
			setting[k] = 0
		}
		if k == len(setting) || ctx.Err() != nil {
			return nil
		}
		setting[k]++
	}
	return setting
}
