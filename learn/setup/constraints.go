package setup

import (
	"slices"
	"strings"

	"hyperplane/learn"
)

// constraints decides which options of a Setup apply, and which conflict.
type constraints struct{ Setup }

func (s Setup) constraints() constraints { return constraints{s} }

// removeInapplicable returns s without the options that its algorithm ignores.
func (s constraints) removeInapplicable() Setup {
	return s.keep(func(o Option) bool { return s.checkApplicable(o) == nil })
}

// getEffectiveValue is Get, except that an option without effect has its default.
func (s constraints) getEffectiveValue(key Key) string {
	if s.Given(key) && s.checkApplicable(Find(key)) == nil {
		return s.given[key]
	}
	if key == Order {
		return s.Default(key)
	}
	return Find(key).Default
}

func (s constraints) satisfies(need Precondition) bool {
	return slices.ContainsFunc(need.Options, func(key Key) bool { return slices.Contains(need.Values, s.getEffectiveValue(key)) })
}

func (s constraints) findUnmetPrecondition(o Option) *Precondition {
	if at := slices.IndexFunc(o.Needs, func(need Precondition) bool { return !s.satisfies(need) }); at >= 0 {
		return &o.Needs[at]
	}
	return nil
}

// checkApplicable returns what keeps an option, or the choice that was made for it, from having any effect.
func (s constraints) checkApplicable(o Option) *Precondition {
	if need, found := o.ChoiceNeeds[s.given[o.Key]]; found && s.Uses(o) && !s.satisfies(need) {
		return &need
	}
	return s.findUnmetPrecondition(o)
}

func (s constraints) checkAgainst(runs []Setup) error {
	for _, o := range Options {
		if !s.Given(o.Key) || slices.ContainsFunc(runs, func(run Setup) bool { return run.constraints().checkApplicable(o) == nil }) {
			continue
		}
		need, flag := runs[0].constraints().checkApplicable(o), "--"+o.Name
		if need.unmet != "" {
			return learn.Fail(need.unmet)
		}
		if runs[0].Uses(o) {
			flag += " " + s.Get(o.Key)
		}
		return learn.Fail("setup.ignored", "Flag", flag, "Other", Find(need.Options[0]).Flag(),
			"Now", runs[0].Get(need.Options[0]), "Values", strings.Join(need.Values, "|"))
	}
	return nil
}
