// Package learners joins each family of learners to its explainer.
package learners

import (
	"errors"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/descent"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/explain/perceptron"
	"hyperplane/ui/explain/svm"
)

var explainers = map[setup.Family]func() explain.Explainer{
	setup.Perceptrons: perceptron.New,
	setup.Descents:    descent.New,
	setup.SVMs:        svm.New,
}

// Analyze returns the analysis of a run, with no findings yet.
func Analyze(run *setup.Run) *explain.Analysis {
	return explain.NewAnalysis(run, explainers[run.Setup.Learner().Family])
}

// NewExplainer returns an explainer for the learners of family.
func NewExplainer(family setup.Family) explain.Explainer { return explainers[family]() }

// AppendFormulaBlanks returns a copy of facts with the name and value of each formula that a message of the grader may quote.
func AppendFormulaBlanks(d explain.RunFormatter, facts []string) []string {
	facts = slices.Clone(facts)
	for _, formulas := range []map[string]formula.Formula{descent.FeedbackFormulas, svm.FeedbackFormulas} {
		for blank, definition := range formulas {
			facts = append(facts, blank, d.FormatBlank(definition))
		}
	}
	return facts
}

// FormatFeedback is d.Error for an error that may carry a message of the grader.
func FormatFeedback(d explain.RunFormatter, err error) string {
	cause, found := errors.AsType[*learn.Error](err)
	if !found {
		return d.Error(err)
	}
	withFormulas := *cause
	withFormulas.Facts = AppendFormulaBlanks(explain.In(d.Language), cause.Facts)
	return d.Error(&withFormulas)
}
