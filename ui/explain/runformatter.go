// Package explain turns what a solver recorded into stages, tables and scenes.
// What differs between learners is behind the Explainer interface. It never reruns them.
package explain

import (
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/format"
	"hyperplane/ui/locale"
)

// A RunFormatter explains runs to one reader.
type RunFormatter struct{ format.Formatter }

// In returns the plain formatter of a language.
func In(language locale.Language) RunFormatter {
	return RunFormatter{format.Formatter{Language: language}}
}

func count(n int) string { return strconv.Itoa(n) }

// Of returns the formatter for a run. Only a b that is learnt as a weight can be written inside w.
func (d RunFormatter) Of(analysis *Analysis) RunFormatter {
	if d.BiasInW != "" && (analysis.Learner.KeepsAlpha || !analysis.HasBias()) {
		d.BiasInW = ""
	}
	return d
}

// W spells a model's w, with b inside it if the reader writes it so.
func (d RunFormatter) W(m learn.Model) string { return d.Vector(d.WithBias(m)) }

// X spells a point to go with W.
func (d RunFormatter) X(x learn.Vector) string { return d.Vector(d.WithOne(x)) }

// ShowsB reports whether a step works out b apart from w.
func (d RunFormatter) ShowsB(snapshot *Snapshot) bool {
	return snapshot.Analysis.HasBias() && d.Of(snapshot.Analysis).BiasInW == ""
}

// RuleForB returns the line of code that moves b, or says why there is none.
func (d RunFormatter) RuleForB(snapshot *Snapshot, rule string) string {
	switch {
	case !snapshot.Analysis.HasBias():
		return d.T("code.no-bias", "B", d.Number(snapshot.Analysis.Setup.Number(setup.B0)))
	case !d.ShowsB(snapshot):
		return d.T("code.bias-in-w")
	}
	return d.Symbols(rule)
}

// AnswerName names the other model that a run keeps.
func (d RunFormatter) AnswerName(snapshot *Snapshot) string {
	if snapshot.Analysis.Learner.Averages {
		return d.T("legend.average")
	}
	return d.T("legend.pocket")
}
