package hint_test

import (
	"context"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/learntest"
	"hyperplane/learn/practice"
	"hyperplane/ui/explain/hint"
	"hyperplane/ui/explain/internal/formulatest"

	"pgregory.net/rapid"
)

func TestBoundHintsEvaluateToSolverBounds(t *testing.T) {
	countByEqualLabels := map[bool]int{}
	learntest.Check(t, func(t *rapid.T) {
		run := formulatest.StartRun(t, learntest.SmallData(t), "-a smo -C "+rapid.SampledFrom([]string{"0.1", "1", "10"}).Draw(t, "cost"))
		drill, err := practice.OnRun(context.Background(), run, 0)
		if err != nil {
			t.Skip("the run has no pair step")
		}
		formulatest.ForEachQuestion(t, drill, func(field quantity.Field, expected learn.Vector) {
			if field != quantity.Low && field != quantity.High {
				return
			}
			i, j, alphas := drill.Pick()[0], drill.Pick()[1], learn.Alphas(drill.Before, run.Data.Len()).Floats()
			scope := formulatest.Scope{Symbols: formulatest.Symbols{"α_i": {alphas[i]}, "α_j": {alphas[j]}, "C": {run.Setup.Cost()}}}
			actual := hint.For(formulatest.NewFormatter(false), drill)
			scope.AssertEvaluatesTo(t, actual.Formula, expected.Floats()...)
			formulatest.Scope{}.AssertEvaluatesTo(t, actual.Numbers, expected.Floats()...)
			countByEqualLabels[run.Data.Y[i] == run.Data.Y[j]]++
		})
	})
	if countByEqualLabels[true] == 0 || countByEqualLabels[false] == 0 {
		t.Errorf("pair counts by equal labels are %v, expected both cases", countByEqualLabels)
	}
}

func TestHintNumbersEvaluateToExpectedAnswerForEverySkill(t *testing.T) {
	for _, skill := range practice.Skills {
		t.Run(skill.Name, func(t *testing.T) {
			for seed := range uint64(3) {
				drill, err := skill.Problem(t.Context(), seed, "")
				if err != nil {
					t.Fatal(err)
				}
				formulatest.ForEachQuestion(t, drill, func(field quantity.Field, expected learn.Vector) {
					actual := hint.For(formulatest.NewFormatter(seed == 0), drill)
					switch {
					case actual.Formula == "":
						t.Fatalf("seed %d: field %s has no hint", seed, field)
					case field.IsPoints(), actual.Numbers == "":
					case field == quantity.W && drill.Shows == practice.PointsOnly:
						model := drill.After().Model()
						scope := formulatest.Scope{Symbols: formulatest.Symbols{"w": model.W.Floats(), "b": {model.B.Float()}}}
						for equation := range strings.SplitSeq(actual.Numbers, ";") {
							scope.AssertEvaluatesTo(t, strings.Replace(equation, "= ", "- (", 1)+")", 0)
						}
					default:
						formulatest.Scope{}.AssertEvaluatesTo(t, actual.Numbers, expected.Floats()...)
					}
				})
			}
		})
	}
}
