package descent_test

import (
	"context"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/learntest"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/hint"
	"hyperplane/ui/explain/internal/formulatest"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/homework"
	"hyperplane/ui/locale"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

func drawRun(t *rapid.T) *setup.Run {
	flags := "--max-steps 4"
	for _, choices := range [][]string{
		{"-a sgd", "-a bgd", "-a bgd --combine sum", "-a mbgd --batch 2", "-a mbgd --batch 2 --combine sum"},
		{"--loss hinge", "--loss logistic", "--loss squared"},
		{"--rate 0.1", "--rate 1/30"}, {"", "--l2 0.5", "--l2 1/3"}, {"", "--decay sqrt", "--decay linear"}, {"", "--b0 -1"},
	} {
		flags += " " + rapid.SampledFrom(choices).Draw(t, "flag")
	}
	return formulatest.StartRun(t, learntest.SmallData(t), flags)
}

// computeStep returns the solver's step from before on batch, and the symbols of that step.
func computeStep(run *setup.Run, before learn.State, batch learn.Pick) (descent.Step, formulatest.Scope) {
	state := before.(*descent.State)
	step := state.Work(batch)
	scope := formulatest.Scope{Symbols: formulatest.Symbols{
		"w": state.Model().W.Floats(), "b": {state.Model().B.Float()}, "η": {state.Rate.Float()}, "λ": {state.Lambda.Float()},
		"t": {float64(state.Progress().Step + 1)}, "∇w": step.Gradient.W.Floats(), "∇b": {step.Gradient.B.Float()},
	}}
	for rowIndex, pointIndex := range batch {
		row := formulatest.GetPointSymbols(run, pointIndex)
		row["f"], row["g"] = formulatest.Value{step.Scores[rowIndex].Float()}, formulatest.Value{step.Slopes[rowIndex].Float()}
		scope.Rows = append(scope.Rows, row)
	}
	if len(batch) == 1 {
		scope = scope.WithSymbols(scope.Rows[0])
	}
	return step, scope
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

// assertSlopeRule checks that rule, either a formula or "a if condition, else b", gives g at every row of scope.
func assertSlopeRule(t *rapid.T, scope formulatest.Scope, rule string) {
	for _, row := range scope.Rows {
		rowScope, selected := scope.WithSymbols(row), rule
		if strings.Contains(rule, " if ") {
			parts := formulatest.FindSubmatches(t, `(.*) if (.*), else (.*)`, rule)
			if selected = parts[2]; rowScope.EvaluateCondition(t, parts[1]) {
				selected = parts[0]
			}
		}
		rowScope.AssertEvaluatesTo(t, selected, row["g"]...)
	}
}

func TestUpdateFormulasEvaluateToSolverStep(t *testing.T) {
	forEachStep(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot) {
		step, scope := computeStep(snapshot.Analysis.Run, snapshot.Before.State, snapshot.Progress.Picked)
		stages, code := d.Stages(snapshot), snapshot.Explainer.Code(d, snapshot)
		rules := formulatest.FindSubmatches(t, `makes (.*), (b ← .*), with`, snapshot.Explainer.Rules(d, snapshot, "")[2])
		scope.AssertEquation(t, stages[2].Full[0].String(), "∇w = ", step.Gradient.W.Floats()...)
		scope.AssertEquation(t, stages[2].Full[1].String(), "∇b = ", step.Gradient.B.Float())
		updates := stages[3].Full
		if snapshot.Analysis.Descent().Decays() {
			scope.AssertEquation(t, updates[0].String(), "", step.Rate.Float())
			updates = updates[1:]
		}
		for _, line := range []string{updates[0].String(), code[4], rules[0]} {
			scope.AssertEquation(t, line, "w ← ", snapshot.Model.W.Floats()...)
		}
		for _, line := range []string{updates[1].String(), code[5], rules[1]} {
			scope.AssertEquation(t, line, "b ← ", snapshot.Model.B.Float())
		}
	})
}

func TestScoreAndSlopeFormulasEvaluateToSolverStep(t *testing.T) {
	forEachStep(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot) {
		_, scope := computeStep(snapshot.Analysis.Run, snapshot.Before.State, snapshot.Progress.Picked)
		stages, code := d.Stages(snapshot), snapshot.Explainer.Code(d, snapshot)
		rules := formulatest.FindSubmatches(t, `where f = (.*)\. Its slope is g = (.*)\.$`, snapshot.Explainer.Rules(d, snapshot, "")[1])
		assertSlopeRule(t, scope, rules[1])
		assertSlopeRule(t, scope, formulatest.FindSubmatches(t, `g ← (.*)`, code[3])[0])
		scoreLines := stages[0].Full[len(stages[0].Full)-len(scope.Rows):]
		for rowIndex, row := range scope.Rows {
			rowScope := scope.WithSymbols(row)
			rowScope.AssertEvaluatesTo(t, rules[0], row["f"]...)
			rowScope.AssertEvaluatesTo(t, formulatest.FindSubmatches(t, `f ← (.*) at`, code[2])[0], row["f"]...)
			rowScope.AssertEquation(t, formulatest.FindSubmatches(t, `f = (.*)`, scoreLines[rowIndex].String())[0], "", row["f"]...)
			rowScope.AssertEquation(t, formulatest.FindSubmatches(t, `g = (.*)`, stages[1].Full[rowIndex].String())[0], "", row["g"]...)
		}
	})
}

func TestObjectiveFormulaEvaluatesToSolverObjective(t *testing.T) {
	forEachStep(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot) {
		_, scope := computeStep(snapshot.Analysis.Run, snapshot.State, learn.Indices(snapshot.Analysis.Data.Len()))
		scope.Symbols["‖w‖"] = formulatest.Value{floats.Norm(scope.Symbols["w"], 2)}
		objective := formulatest.FindSubmatches(t, `^J = mean of (.*?) = `, d.Stages(snapshot)[4].Full[0].String())[0]
		scope.AssertEvaluatesTo(t, "mean("+objective+")", snapshot.Assessment.Loss)
		if loss := snapshot.Explainer.GetLossFormula(snapshot).String(); !strings.HasPrefix(objective, loss) {
			t.Fatalf("the objective %q does not start with the loss %q", objective, loss)
		}
	})
}

func TestHintsEvaluateToExpectedAnswer(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		run, d := drawRun(t), formulatest.NewFormatter(rapid.Bool().Draw(t, "fractions"))
		drill, err := practice.OnRun(context.Background(), run, 0)
		if err != nil {
			t.Skip("the run has no step")
		}
		formulatest.ForEachQuestion(t, drill, func(_ quantity.Field, expected learn.Vector) {
			_, scope := computeStep(run, drill.Before, drill.Pick())
			actual := hint.For(d, drill)
			parts := formulatest.FindSubmatches(t, `(.*), g = (.*)`, actual.Formula)
			scope.AssertEvaluatesTo(t, parts[0], expected.Floats()...)
			assertSlopeRule(t, scope, parts[1])
			formulatest.Scope{}.AssertEvaluatesTo(t, actual.Numbers, expected.Floats()...)
		})
	})
}

func TestErrorCauseMessagesQuoteDisplayedFormulas(t *testing.T) {
	getStepText := func(flags string) (text string) {
		analysis := learners.Analyze(formulatest.StartRun(t, learntest.Data("3,3+ 1,1-"), flags))
		d, snapshot := formulatest.NewFormatter(false), analysis.Arrive(analysis.At(1), nil)
		for _, stage := range d.Stages(snapshot) {
			for _, line := range stage.Full {
				text += strings.Join(strings.Fields(line.String()), " ") + "\n"
			}
		}
		return text + strings.Join(snapshot.Explainer.Code(d, snapshot), "\n") + "\n"
	}
	for _, testCase := range []struct{ messageID, formulaPattern, flags string }{
		{"marking.uphill", `(w ← .*)`, "--loss hinge"},
		{"marking.hinge-margin", `(y·f . \d+)`, "--loss hinge"},
		{"marking.exponent-sign", `(g = .*)`, "--loss logistic"},
		{"marking.half-forgotten", `(½.*²)`, "--loss squared"},
		{"marking.half-forgotten", `(g = .*)`, "--loss squared"},
		{"marking.sign-taken", `(g = \S+ \S \S+)`, "--loss squared"},
		{"marking.penalty-forgotten", `(λ·\w)`, "--loss hinge --l2 1"},
	} {
		stepText := getStepText(testCase.flags)
		for _, language := range []locale.Language{locale.English, locale.Chinese} {
			message := homework.Writer{RunFormatter: explain.In(language)}.Slip(grading.ErrorCause{Kind: testCase.messageID})
			if quoted := formulatest.FindSubmatches(t, testCase.formulaPattern, message)[0]; !strings.Contains(stepText, quoted) {
				t.Errorf("%s (%s) quotes %q, which is not in:\n%s", testCase.messageID, language, quoted, stepText)
			}
		}
	}
}
