package svm_test

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/learntest"
	"hyperplane/learn/panel"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/learn/svm"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/hint"
	"hyperplane/ui/explain/internal/formulatest"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/homework"
	"hyperplane/ui/locale"

	"pgregory.net/rapid"
)

func drawRun(t *rapid.T) *setup.Run {
	flags := "-a smo"
	for _, choices := range [][]string{{"-C 0.1", "-C 1/3", "-C 1", "-C 10", "-C inf"}, {"", "--pairs heuristic", "--pairs random"}, {"", "", "--kernel rbf"}} {
		flags += " " + rapid.SampledFrom(choices).Draw(t, "flag")
	}
	return formulatest.StartRun(t, learntest.SmallData(t), flags)
}

// newPairScope returns the symbols of pair, with α and b as they were before the step.
func newPairScope(run *setup.Run, pair *svm.PairStep) formulatest.Scope {
	return formulatest.Scope{Symbols: formulatest.Symbols{
		"f(x_i)": {pair.Fi}, "f(x_j)": {pair.Fj}, "f(" + learn.PointName(pair.I) + ")": {pair.Fi}, "f(" + learn.PointName(pair.J) + ")": {pair.Fj},
		"y_i": {run.Data.Y[pair.I]}, "y_j": {run.Data.Y[pair.J]}, "f(x)": {pair.Fi}, "y": {run.Data.Y[pair.I]}, "E_i": {pair.Ei}, "E_j": {pair.Ej},
		"α_i": {pair.OldI}, "α_j": {pair.OldJ}, "Δα_i": {pair.NewI - pair.OldI}, "Δα_j": {pair.NewJ - pair.OldJ},
		"C": {run.Setup.Cost()}, "L": {pair.L}, "H": {pair.H}, "K_ii": {pair.Kii}, "K_jj": {pair.Kjj}, "K_ij": {pair.Kij}, "η": {pair.Eta},
		"unclipped": {pair.Unclipped}, "b": {pair.OldB}, "b1": {pair.B1}, "b2": {pair.B2},
	}}
}

// newModelScope returns the symbols of state's model, with a row for each point. x, y, f and K refer to the point with pointIndex.
func newModelScope(run *setup.Run, state *svm.State, pointIndex int) formulatest.Scope {
	report, model := state.Report(), state.Model()
	score, _ := state.Classify(run.Data.Point(pointIndex))
	scope := formulatest.Scope{Symbols: formulatest.Symbols{
		"w": model.W.Floats(), "b": {model.B.Float()}, "‖w‖": {math.Sqrt(2 * max(0, report.HalfNormSquared))}, "C": {run.Setup.Cost()},
		"f": {score.Float()}, "α": {report.Points[pointIndex].Alpha},
	}}
	for rowIndex, point := range report.Points {
		row := formulatest.GetPointSymbols(run, rowIndex)
		row["α"], row["ξ"] = formulatest.Value{point.Alpha}, formulatest.Value{point.Slack}
		row["K"] = formulatest.Value{run.Kernel().At(run.Data.Row(rowIndex), run.Data.Row(pointIndex))}
		scope.Rows = append(scope.Rows, row)
	}
	return scope.WithSymbols(formulatest.GetPointSymbols(run, pointIndex))
}

// forEachPairStep calls check on the first pair steps of seeded random runs.
func forEachPairStep(t *testing.T, check func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot, pair *svm.PairStep)) {
	const maxSteps = 8
	learntest.Check(t, func(t *rapid.T) {
		d := formulatest.NewFormatter(rapid.Bool().Draw(t, "fractions"))
		for snapshot := range learners.Analyze(drawRun(t)).Snapshots(context.Background(), maxSteps) {
			if snapshot.Kind() == explain.PairKind {
				check(t, d, snapshot, snapshot.State.(*svm.State).Last())
			}
		}
	})
}

// forEachOptimum calls check on the last snapshot of each seeded random run that converges.
func forEachOptimum(t *testing.T, check func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot, state *svm.State)) {
	learntest.Check(t, func(t *rapid.T) {
		analysis := learners.Analyze(drawRun(t))
		if snapshot := analysis.Arrive(analysis.At(learn.End), nil); snapshot.Progress.Status == learn.Converged {
			check(t, formulatest.NewFormatter(rapid.Bool().Draw(t, "fractions")), snapshot, snapshot.State.(*svm.State))
		}
	})
}

func TestPairStagesEvaluateToSolverStep(t *testing.T) {
	forEachPairStep(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot, pair *svm.PairStep) {
		scope, stages := newPairScope(snapshot.Analysis.Run, pair), d.Stages(snapshot)
		scope.AssertEquation(t, stages[1].Full[0].String(), "E_i = ", pair.Ei)
		scope.AssertEquation(t, stages[1].Full[1].String(), "E_j = ", pair.Ej)
		scope.AssertEquation(t, stages[2].Full[0].String(), "L = ", pair.L)
		scope.AssertEquation(t, stages[2].Full[1].String(), "H = ", pair.H)
		scope.AssertEquation(t, stages[3].Full[0].String(), "η = ", pair.Eta)
		if pair.Eta > 0 {
			scope.AssertEquation(t, stages[4].Full[0].String(), "", pair.Unclipped)
		}
		scope.AssertEquation(t, stages[6].Full[0].String(), d.Alpha(pair.I)+" ← ", pair.NewI)
		scope.AssertEquation(t, stages[7].Full[0].String(), "b1 = ", pair.B1)
		scope.AssertEquation(t, stages[7].Full[1].String(), "b2 = ", pair.B2)
		scope.AssertEquation(t, stages[7].Summary.String(), "b ← ", pair.B)
	})
}

func TestPseudoCodeAndWorksheetRulesEvaluateToSolverStep(t *testing.T) {
	forEachPairStep(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot, pair *svm.PairStep) {
		scope, code := newPairScope(snapshot.Analysis.Run, pair), snapshot.Explainer.Code(d, snapshot)
		rules := formulatest.FindSubmatches(t, `E = (.*) and η = (.*), the unclipped value is (.*)\. Clip`, snapshot.Explainer.Rules(d, snapshot, "")[2])
		scope.AssertEquation(t, code[3], "E ← ", pair.Ei)
		scope.AssertEvaluatesTo(t, rules[0], pair.Ei)
		scope.AssertEquation(t, code[5], "η ← ", pair.Eta)
		scope.AssertEvaluatesTo(t, rules[1], pair.Eta)
		if pair.Eta > 0 {
			scope.AssertEquation(t, code[6], "α_j ← ", pair.Unclipped)
			scope.AssertEvaluatesTo(t, rules[2], pair.Unclipped)
		}
		scope.WithSymbols(formulatest.Symbols{"α_j": {pair.Unclipped}}).AssertEquation(t, code[7], "α_j ← ", pair.NewJ)
		scope.AssertEquation(t, code[8], "α_i ← ", pair.NewI)
	})
}

func TestErrorCauseMessagesEvaluateToSolverStep(t *testing.T) {
	forEachPairStep(t, func(t *rapid.T, _ explain.RunFormatter, snapshot *explain.Snapshot, pair *svm.PairStep) {
		scope := newPairScope(snapshot.Analysis.Run, pair).WithSymbols(formulatest.Symbols{"‖w‖": {4}})
		for _, testCase := range []struct {
			messageID, formulaPattern string
			expected                  float64
		}{
			{"marking.error-negated", `(?:It is|应当是) (.*)[.。]$`, pair.Ei},
			{"marking.label-forgotten", `(?:It is|应当是) (.*)[.。]$`, pair.Ei},
			{"marking.eta-negated", `(K_.*K_\w+)`, pair.Eta},
			{"marking.eta-without-two", `(K_.*K_\w+)`, pair.Eta},
			{"marking.half-for-whole", `(?:width is|宽度是) (\S+‖)`, 0.5},
			{"marking.whole-for-half", `(?:width,|宽度) (\S+?‖w‖)`, 0.5},
		} {
			for _, language := range []locale.Language{locale.English, locale.Chinese} {
				message := homework.Writer{RunFormatter: explain.In(language)}.Slip(grading.ErrorCause{Kind: testCase.messageID})
				quoted := formulatest.FindSubmatches(t, testCase.formulaPattern, message)[0]
				scope.AssertEvaluatesTo(t, quoted, testCase.expected)
			}
		}
	})
}

func TestClosingStagesEvaluateToSolverModel(t *testing.T) {
	forEachOptimum(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot, state *svm.State) {
		run, stages, closing := snapshot.Analysis.Run, d.Stages(snapshot), state.Closing()
		scope := newModelScope(run, state, 0)
		scope.AssertEvaluatesTo(t, explain.KernelScoreFormula.String(), snapshot.Assessment.Scores[0])
		if weights := snapshot.Model.W; weights != nil {
			scope.AssertEquation(t, stages[1].Full[0].String(), "w ← ", weights.Floats()...)
		}
		if len(closing.Free) == 0 {
			scope.AssertEquation(t, stages[2].Full[1].String(), "b ← ", closing.B.Float())
		}
		for index, pointIndex := range closing.Free {
			newModelScope(run, state, pointIndex).AssertEquation(t, stages[2].Full[1+index].String(), learn.PointName(pointIndex)+": ", closing.V[index].Float())
		}
	})
}

func TestObjectiveSlackAndKKTFormulasHoldAtOptimum(t *testing.T) {
	forEachOptimum(t, func(t *rapid.T, d explain.RunFormatter, snapshot *explain.Snapshot, state *svm.State) {
		run, report := snapshot.Analysis.Run, state.Report()
		objective := formulatest.FindSubmatches(t, `minimise (.*), with`, homework.Writer{RunFormatter: d}.ModelProblem(snapshot.Analysis))[0]
		newModelScope(run, state, 0).AssertEvaluatesTo(t, objective, report.Primal)
		table := d.Panels().Panel(panel.KKT, snapshot, 0).Table
		for pointIndex, point := range report.Points {
			scope, row := newModelScope(run, state, pointIndex), table.Row(pointIndex)
			scope.AssertEvaluatesTo(t, snapshot.Explainer.GetLossFormula(snapshot).String(), point.Slack)
			for _, condition := range formulatest.FindSubmatches(t, `(.*): (.*)`, row[len(row)-1].String()) {
				if !scope.EvaluateCondition(t, condition) {
					t.Fatalf("%q is false at point %d, where α = %v and y·f = %v", condition, pointIndex, point.Alpha, point.Margin)
				}
			}
		}
	})
}

// assertHint checks both parts of the hint for the open question of drill, if it is a calculation.
func assertHint(t formulatest.TestingT, drill *practice.Drill, field quantity.Field, expected learn.Vector) {
	actual := hint.For(formulatest.NewFormatter(true), drill)
	if field.IsPoints() || actual.Numbers == "" || field == quantity.W && drill.Shows == practice.PointsOnly {
		return
	}
	var scope formulatest.Scope
	switch state := drill.After().(*svm.State); {
	case drill.Pick() != nil:
		pair := drill.Before.(*svm.State).Work(drill.Pick()[0], drill.Pick()[1])
		if field == quantity.Unclipped && pair.Eta == 0 {
			return // the formula divides by η
		}
		scope = newPairScope(drill.Run, &pair)
	case field == quantity.B:
		scope = newModelScope(drill.Run, state, slices.Max(state.Closing().Free))
	default:
		scope = newModelScope(drill.Run, state, drill.Question().Point)
	}
	symbolic, _, _ := strings.Cut(actual.Formula, ", at ")
	scope.AssertEvaluatesTo(t, symbolic, expected.Floats()...)
	formulatest.Scope{}.AssertEvaluatesTo(t, actual.Numbers, expected.Floats()...)
}

func TestStepHintsEvaluateToExpectedAnswer(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		drill, err := practice.OnRun(context.Background(), drawRun(t), 0)
		if err != nil {
			t.Skip("the run has no pair step")
		}
		formulatest.ForEachQuestion(t, drill, func(field quantity.Field, expected learn.Vector) { assertHint(t, drill, field, expected) })
	})
}

func TestModelHintsEvaluateToExpectedAnswer(t *testing.T) {
	for _, skillName := range []string{"margins", "read-off", "solve"} {
		for seed := range uint64(3) {
			drill, err := practice.Find(skillName).Problem(t.Context(), seed, "")
			if err != nil {
				t.Fatal(err)
			}
			formulatest.ForEachQuestion(t, drill, func(field quantity.Field, expected learn.Vector) { assertHint(t, drill, field, expected) })
		}
	}
}
