package explain_test

import (
	"context"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"regexp"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/format"
	"hyperplane/ui/locale"
	"hyperplane/ui/theme"

	"pgregory.net/rapid"
)

var english = explain.In(locale.English)

func analysisOf(set *data.Set, flags string) *explain.Analysis {
	s, err := setup.Parse(strings.Fields(flags))
	if err != nil {
		panic(err)
	}
	run, err := s.Start(context.Background(), set)
	if err != nil {
		panic(err)
	}
	return learners.Analyze(run)
}

func setOf(points *learn.Dataset) *data.Set {
	return &data.Set{Dataset: points, Name: "test", Positive: "+1", Negative: "-1"}
}

func lastSnapshot(analysis *explain.Analysis) *explain.Snapshot {
	return analysis.Arrive(analysis.At(learn.End), nil)
}

// evaluate works out arithmetic as it is written, with the Go compiler's exact constants.
func evaluate(text string) (float64, bool) {
	source := regexp.MustCompile(`[\d.]+(e-?\d+)?`).ReplaceAllStringFunc(strings.ReplaceAll(text, "·", "*"), func(number string) string { return "(1.0*" + number + ")" })
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, source)
	if err != nil || result.Value == nil {
		return 0, false
	}
	value, _ := constant.Float64Val(result.Value)
	return value, true
}

func TestEveryWrittenSumEqualsItsResult(t *testing.T) {
	flags := []string{
		"--rate 1/3", "-a bgd --combine mean", "-a mbgd --b0 -1", "-a dual --rate 0.5", "-a pocket", "-a dual --kernel poly",
		"-a smo", "-a smo -C 0.1", "-a smo -C 10 --pairs heuristic", "-a smo --kernel rbf",
		"--loss hinge --l2 0.5 --rate 1/3", "-a mbgd --loss squared --decay linear", "-a bgd --loss logistic --combine sum --l2 1", "--steps visits",
	}
	untidy, checked := regexp.MustCompile(`\+ -|- -|-0($|[^.])|NaN|Inf|no value`), 0
	learntest.Check(t, func(t *rapid.T) {
		analysis := analysisOf(setOf(learntest.SmallData(t)), rapid.SampledFrom(flags).Draw(t, "flags"))
		describer := explain.RunFormatter{Formatter: format.Formatter{Language: locale.English, Whole: true, Precise: true, Fractions: rapid.Bool().Draw(t, "fractions")}}
		for snapshot := range analysis.Snapshots(context.Background(), 6) {
			for _, stage := range describer.Stages(snapshot) {
				for _, line := range append(stage.Full, append(stage.Brief, stage.Summary)...) {
					if untidy.MatchString(line.String()) {
						t.Fatalf("untidy: %s", line)
					}
					var values []float64
					for _, part := range regexp.MustCompile(` [=←] `).Split(strings.TrimSuffix(line.String(), " ≤ 0"), -1) {
						if value, ok := evaluate(part); ok {
							values = append(values, value)
						}
					}
					if len(values) == 2 {
						checked++
						if math.Abs(values[0]-values[1]) > 1e-9*(1+math.Abs(values[1])) {
							t.Fatalf("%s, but the sum is %v", line, values[0])
						}
					}
				}
			}
		}
	})
	if checked < 1000 {
		t.Errorf("only %d sums were checked", checked)
	}
}

func TestEquationsReadAsWrittenByHand(t *testing.T) {
	set := setOf(learntest.Data("0,0+"))
	for model, want := range map[string]string{
		"1,1,-1": "a + b - 1 = 0", "-1,0,0": "-a = 0", "0,-2.5,3": "-2.5·b + 3 = 0", "1/3,-1,0": "0.3333·a - b = 0", "0,0,2": "no line, since w is zero",
	} {
		numbers := learntest.Vector(model)
		if got := english.Equation(set, learn.Model{W: numbers[:2], B: numbers[2]}); got != want {
			t.Errorf("%s is spelt %q, want %q", model, got, want)
		}
	}
}

func TestWhatTheToleranceLeavesOverIsNotShown(t *testing.T) {
	describer := explain.In(locale.English)
	// The exact answers are (7/9, -5/9); 0 and (0.004, 0); -1.
	for points, want := range map[string]string{"7,8+ 3,6- 5,4- 2,1+": "w = (0.7778, -0.5556)   b = 0", "0,0- 500,0+": "w = (0.004, 0)   b = -1"} {
		if got := describer.Model(lastSnapshot(analysisOf(setOf(learntest.Data(points)), "-a smo -C 100")))[0].String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheSideViewKeepsEveryPointOnItsTrueSide(t *testing.T) {
	// After x1 the plane is 3a + 4c + 1 = 0, and ‖w‖ is 5.
	analysis := analysisOf(setOf(learntest.Data("3,0,4+ -1,7,-2- 2,1,-3+")), "")
	scene := english.Plots().Scene(analysis.Arrive(analysis.At(1), nil), explain.PlotOptions{View: explain.FirstView(analysis.Data)})
	for i, want := range []float64{26.0 / 5, -10.0 / 5, -5.0 / 5} {
		if got := scene.Points.At[i].X; math.Abs(got-want) > 1e-12 {
			t.Errorf("x%d is at %v, want %v", i+1, got, want)
		}
	}
}

func TestEveryPanelDrawsAtEveryStage(t *testing.T) {
	for _, c := range []struct{ points, flags string }{
		{"3,3+ 4,3+ 1,1-", "-a smo -C inf"}, {"0,0- 1,1- 1,1+ 2,2+", "-a smo --picks 2,3"}, {"0,0- 0,1+ 1,0+ 1,1-", "-a smo -C inf"},
		{"1+ 2-", "-a dual"}, {"1,0,0,0,1+ 0,1,1,1,0-", "-a pocket --no-bias"}, {"1e90,1+ -1e90,2-", "-a bgd"}, {"0,0- 0,1+ 1,0+ 1,1-", "-a dual --kernel rbf"},
		{"1e20,1+ -1e20,2-", "--loss squared"}, {"1+ 2- 3+", "-a bgd --loss squared --rate 1e9"}, {"1+ 2-", "--steps visits --average"},
	} {
		analysis := analysisOf(setOf(learntest.Data(c.points)), c.flags)
		analysis.Proof, analysis.Bound, analysis.Curve = analysis.Prove(t.Context()), analysis.FindBound(t.Context()), analysis.Extend(t.Context(), explain.Curve{})
		for snapshot := range analysis.Snapshots(t.Context(), 4) {
			for stage := range snapshot.StageCount() + 1 {
				for _, topic := range analysis.Panels() {
					panel := english.Panels().Panel(topic, snapshot, stage)
					sheet := canvas.New(theme.File(), 60, 14)
					sheet.Lines(panel.Lines)
					if panel.Table != nil {
						sheet.Table(*panel.Table, 0)
					}
					for _, picture := range panel.Pictures {
						picture.Draw(sheet)
					}
					if text := sheet.String(); strings.TrimSpace(text) == "" || strings.Contains(text, "NaN") {
						t.Errorf("%+v, %s, step %d, stage %d:\n%s", c, english.T("topic."+string(topic)), snapshot.Progress.Step, stage, text)
					}
				}
			}
		}
	}
}

func TestThePrintedEquationHoldsFarFromTheOrigin(t *testing.T) {
	for _, points := range []string{"100000+ 100001+ 100004- 100005-", "2019+ 2020+ 2023- 2024-"} {
		analysis := analysisOf(setOf(learntest.Data(points)), "-a smo")
		sum := strings.TrimSuffix(english.Boundary(lastSnapshot(analysis)), " = 0")
		// The two inner points are the support vectors.
		for i, want := range map[int]float64{1: 1, 2: -1} {
			if got, _ := evaluate(strings.Replace(sum, "a", analysis.Data.Point(i)[0].String(), 1)); math.Abs(got-want) > 0.01 {
				t.Errorf("%s is %v at x%d", sum, got, i+1)
			}
		}
	}
}
