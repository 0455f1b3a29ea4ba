package explain_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"
	"hyperplane/ui/explain"
	"hyperplane/ui/export"

	"pgregory.net/rapid"
)

var printedModel = regexp.MustCompile(`w = (\(.*\)) +b = (\S+)`)

func TestThePrintedModelClassifiesAsTheRealOneDoes(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		scale := learntest.Number(fmt.Sprint("1e", rapid.IntRange(-8, 9).Draw(t, "scale")))
		offset := learn.Int(rapid.SampledFrom([]int{0, 977, 123457}).Draw(t, "offset"))
		small := learntest.SmallData(t)
		points := make([]learn.Vector, small.Len())
		for i := range points {
			points[i] = small.Point(i).Map(func(x learn.Number) learn.Number { return x.Add(offset).Mul(scale) })
		}
		flags := rapid.SampledFrom([]string{"-a smo", "-a smo -C 1e6", "-a bgd --combine mean --max-steps 9"}).Draw(t, "flags")
		snapshot := lastSnapshot(analysisOf(setOf(learn.NewDataset(small.Features, points, small.Y)), flags))
		text := strings.ReplaceAll(export.Result(english, snapshot)[0].String(), "\u00a0", " ")
		found := printedModel.FindStringSubmatch(text)
		printed := learn.Model{W: learntest.Vector(found[1]), B: learntest.Number(found[2])}
		for i, x := range points {
			if score, _ := snapshot.State.Classify(x); printed.Score(x).Sign() != score.Sign() {
				t.Fatalf("%s gives point %d the score %v, and the real model %v", text, i, printed.Score(x), score)
			}
		}
	})
}

var limitOnB = regexp.MustCompile(`b (.) (\S+)$`)

func TestTheFirstStageShowsTwoLimitsThatNoBMeets(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		rule := rapid.SampledFrom([]string{"best-gain", "max-violation", "heuristic", "random"}).Draw(t, "rule")
		for snapshot := range analysisOf(setOf(learntest.SmallData(t)), "-a smo --pairs "+rule).Snapshots(t.Context(), 40) {
			if snapshot.Kind() != explain.PairKind {
				continue
			}
			low, high := -1e300, 1e300
			lines := english.Stages(snapshot)[0].Full[:2]
			for k, line := range lines {
				limit := limitOnB.FindStringSubmatch(strings.ReplaceAll(line.String(), "\u00a0", " "))
				value, i := learntest.Number(limit[2]).Float(), snapshot.Progress.Picked[k]
				// The limit is the b at which y·f = 1.
				if onMargin := snapshot.Analysis.Data.Y[i] - snapshot.Before.Assessment.Scores[i] + snapshot.Before.Model.B.Float(); (value-onMargin)*(value-onMargin) > 1e-6*(1+value*value) {
					t.Fatalf("%s, but the point is on the margin at b = %v", line, onMargin)
				}
				if limit[1] != "≤" {
					low = max(low, value)
				}
				if limit[1] != "≥" {
					high = min(high, value)
				}
			}
			if low <= high {
				t.Fatalf("step %d: b = %v suits both %s and %s", snapshot.Progress.Step, low, lines[0], lines[1])
			}
		}
	})
}
