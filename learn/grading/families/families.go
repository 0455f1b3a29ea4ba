// Package families selects the grading method of a run.
package families

import (
	"context"

	"hyperplane/learn/grading"
	"hyperplane/learn/grading/descent"
	"hyperplane/learn/grading/perceptron"
	"hyperplane/learn/grading/svm"
	"hyperplane/learn/setup"
)

var methods = map[setup.Family]func(*setup.Run) grading.Method{
	setup.Perceptrons: perceptron.NewMethod, setup.Descents: descent.NewMethod, setup.SVMs: svm.NewMethod,
}

// NewMethod returns the method of the family of run.
func NewMethod(run *setup.Run) grading.Method { return methods[run.Setup.Learner().Family](run) }

// NewGrader returns a grader for run. featureAliases are second names for the features, such as translations.
func NewGrader(ctx context.Context, run *setup.Run, ask grading.WorksheetType, featureAliases []string) *grading.Grader {
	return grading.NewGrader(ctx, run, ask, featureAliases, NewMethod)
}
