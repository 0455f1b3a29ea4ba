// Package hint selects the hint for a practice question. Each family's Explainer builds its own hints.
package hint

import (
	"hyperplane/learn/practice"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
)

// For returns the hint for the open question of drill.
func For(d explain.RunFormatter, drill *practice.Drill) explain.Hint {
	return learners.NewExplainer(drill.Run.Setup.Learner().Family).BuildHint(explain.HintFormatter{RunFormatter: d, Drill: drill})
}
