package perceptron_test

import (
	"context"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/learntest"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/hint"
	"hyperplane/ui/explain/internal/formulatest"
	"hyperplane/ui/explain/learners"

	"pgregory.net/rapid"
)

func drawRun(t *rapid.T) *setup.Run {
	algorithm := rapid.SampledFrom([]string{"sgd", "sgd --b0 -1", "sgd --mistake zero-positive", "pocket", "bgd", "bgd --combine mean", "mbgd", "mbgd --combine mean", "dual"}).Draw(t, "algorithm")
	rate := rapid.SampledFrom([]string{"1", "0.5", "1/3", "2"}).Draw(t, "rate")
	return formulatest.StartRun(t, learntest.SmallData(t), "--max-steps 6 -a "+algorithm+" --rate "+rate)
}

// newStepScope returns the symbols of the step that starts from before and updates on picked.
func newStepScope(run *setup.Run, before learn.State, picked learn.Pick) formulatest.Scope {
	scope := formulatest.Scope{Symbols: formulatest.Symbols{
		"w": before.Model().W.Floats(), "b": {before.Model().B.Float()}, "η": {run.Setup.Number(setup.Rate).Float()}, "|M|": {float64(len(picked))},
	}}
	for _, pointIndex := range picked {
		scope.Rows = append(scope.Rows, formulatest.GetPointSymbols(run, pointIndex))
	}
	if run.Setup.Learner().KeepsAlpha {
		alpha := formulatest.Value{learn.Alphas(before, run.Data.Len())[picked[0]].Float()}
		scope = scope.WithSymbols(formulatest.Symbols{"α": alpha, "α_i": alpha, explain.RunFormatter{}.Alpha(picked[0]): alpha})
	}
	if len(picked) == 1 {
		return scope.WithSymbols(scope.Rows[0])
	}
	return scope
}

// forEachStep calls check on the snapshot after each step of seeded random runs.
func forEachStep(t *testing.T, check func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot)) {
	learntest.Check(t, func(t *rapid.T) {
		d := formulatest.NewFormatter(rapid.Bool().Draw(t, "fractions"))
		for snapshot := range learners.Analyze(drawRun(t)).Snapshots(context.Background(), learn.End) {
			if snapshot.Before != nil {
				check(t, d, snapshot)
			}
		}
	})
}

func TestUpdateFormulasEvaluateToSolverStep(t *testing.T) {
	forEachStep(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot) {
		picked, before, after := snapshot.Progress.Picked, snapshot.Before.Model, snapshot.Model
		scope := newStepScope(snapshot.Analysis.Run, snapshot.Before.State, picked)
		stages, code := d.Stages(snapshot), snapshot.Explainer.Code(d, snapshot)
		corrections, updates := stages[1].Full, stages[2].Full
		rules := formulatest.FindSubmatches(t, `: (.*), (b ← .*)\.$`, snapshot.Explainer.Rules(d, snapshot, "")[2])

		scope.AssertEquation(t, corrections[len(corrections)-1].String(), "", after.B.Sub(before.B).Float())
		for _, line := range []string{updates[1].String(), code[4], rules[1]} {
			scope.AssertEquation(t, line, "b ← ", after.B.Float())
		}
		if snapshot.Analysis.Learner.KeepsAlpha {
			alpha := snapshot.Alphas()[picked[0]].Float()
			scope.AssertEquation(t, updates[0].String(), d.Alpha(picked[0])+" ← ", alpha)
			scope.AssertEquation(t, code[3], "α_i ← ", alpha)
			scope.AssertEquation(t, rules[0], "α_i ← ", alpha)
			return
		}
		scope.AssertEquation(t, corrections[len(corrections)-2].String(), "", after.W.Add(before.W.Scale(learn.Int(-1))).Floats()...)
		for _, line := range []string{updates[0].String(), code[3], rules[0]} {
			scope.AssertEquation(t, line, "w ← ", after.W.Floats()...)
		}
	})
}

func TestScoreLossAndMistakeFormulasMatchSolverAssessment(t *testing.T) {
	forEachStep(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot) {
		run, assessment := snapshot.Analysis.Run, snapshot.Assessment
		condition := formulatest.FindSubmatches(t, `with (.*)$`, snapshot.Explainer.Code(d, snapshot)[2])[0]
		scope := formulatest.Scope{Symbols: formulatest.Symbols{"w": snapshot.Model.W.Floats(), "b": {snapshot.Model.B.Float()}}}
		for pointIndex, score := range assessment.Scores {
			row := formulatest.GetPointSymbols(run, pointIndex)
			row["f"], row["f(x)"] = formulatest.Value{score}, formulatest.Value{score}
			scope.Rows = append(scope.Rows, row)
			scope.WithSymbols(row).AssertEvaluatesTo(t, explain.ScoreFormula.String(), score)
			if actual := scope.WithSymbols(row).EvaluateCondition(t, condition); actual != slices.Contains(assessment.Mistakes, pointIndex) {
				t.Fatalf("%q is %v at point %d, but the mistakes are %v", condition, actual, pointIndex, assessment.Mistakes)
			}
		}
		scope.AssertEvaluatesTo(t, "Σ"+snapshot.Explainer.GetLossFormula(snapshot).String(), assessment.Loss)
	})
}

func TestHintsEvaluateToExpectedAnswer(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		run, d := drawRun(t), formulatest.NewFormatter(rapid.Bool().Draw(t, "fractions"))
		drill, err := practice.OnRun(context.Background(), run, 0)
		if err != nil {
			t.Skip("the run has no step")
		}
		formulatest.ForEachQuestion(t, drill, func(field quantity.Field, expected learn.Vector) {
			if !field.IsPoints() {
				actual := hint.For(d, drill)
				newStepScope(run, drill.Before, drill.Pick()).AssertEvaluatesTo(t, actual.Formula, expected.Floats()...)
				formulatest.Scope{}.AssertEvaluatesTo(t, actual.Numbers, expected.Floats()...)
			}
		})
	})
}
