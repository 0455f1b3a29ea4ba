package svm

import (
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/svm"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

func (*explainer) Kind(snapshot *explain.Snapshot) explain.Kind {
	switch state := stateOf(snapshot); {
	case snapshot.Progress.Step == 0:
		return ""
	case state.Joint() != nil:
		return explain.JointKind
	case state.Closing() != nil:
		return explain.ClosingKind
	}
	return explain.PairKind
}

// jointStages explains why several multipliers were solved together, and what came of it.
func jointStages(d explain.RunFormatter, snapshot *explain.Snapshot, step *svm.JointStep) []explain.Stage {
	why := explain.Stage{
		Title: d.T("joint.why"), Summary: canvas.In(theme.Picked, d.T("joint.zigzag-gist")),
		Full: []canvas.Line{canvas.Text(d.T("joint.zigzag", "Count", strconv.Itoa(step.Zigzag)))},
	}
	if step.Stuck {
		why.Summary, why.Full = canvas.In(theme.Picked, d.T("joint.stuck-gist")), []canvas.Line{canvas.Text(d.T("joint.stuck"))}
	}
	names := d.List(len(step.Points), ", ", func(k int) string { return d.Alpha(step.Points[k]) })
	solve := explain.Stage{
		Title: d.T("joint.solve"), Summary: canvas.In(theme.Strong, names),
		Full: []canvas.Line{canvas.Text(d.T("joint.together", "Alphas", names))},
	}
	if len(step.Points) > format.MostListed { // "α1, α2, …, α28" alone would read as all 28
		solve.Summary = canvas.In(theme.Strong, d.T("joint.gist", "Count", strconv.Itoa(len(step.Points))))
	}
	if step.Subset {
		solve.Full = append(solve.Full, format.Muted(d.T("joint.subset")))
	}
	result := explain.Stage{Title: d.T("joint.result")}
	if snapshot.Progress.Status == learn.Infeasible {
		result.Summary, result.Full = canvas.In(theme.Mistake, d.T("joint.no-top-gist")), []canvas.Line{canvas.In(theme.Mistake, d.T("joint.no-top"))}
		return []explain.Stage{why, solve, result}
	}
	solve.Brief = jointMoves(d, snapshot, step)
	solve.Full = append(solve.Full, solve.Brief...)
	result.Summary = canvas.Text(d.T("joint.dual", "Old", d.Measure(snapshot.Before.Assessment.Dual), "New", d.Measure(snapshot.Assessment.Dual)))
	result.Full = []canvas.Line{result.Summary, canvas.Join(format.Muted(d.T("joint.b")), format.Assignment(d.Symbols("b"), "", d.Number(snapshot.Model.B))), format.Muted(d.T("joint.next"))}
	return []explain.Stage{why, solve, result}
}

// jointMoves lists each α before and after.
func jointMoves(d explain.RunFormatter, snapshot *explain.Snapshot, step *svm.JointStep) []canvas.Line {
	var moves []canvas.Line
	for k, i := range step.Points {
		if k == format.MostListed && !d.Whole {
			moves = append(moves, format.Muted(d.T("stage.more-mistakes", "Count", strconv.Itoa(len(step.Points)-k))))
			break
		}
		move := canvas.Text(d.Alpha(i) + ": " + d.Float(step.Old[k]) + " → " + d.Float(step.New[k]))
		if step.New[k] == snapshot.Analysis.Setup.Cost() {
			move = canvas.In(theme.Slack, move.String()+" = C")
		}
		moves = append(moves, move)
	}
	return []canvas.Line{format.Spaced(moves...)}
}
