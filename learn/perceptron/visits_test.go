package perceptron

import (
	"fmt"
	"hyperplane/learn"
	"hyperplane/learn/learntest"
	"testing"

	"pgregory.net/rapid"
)

func TestVisitsOfTheTextbookExample(t *testing.T) {
	data := learntest.Data("3,3+ 4,3+ 1,1-")
	s := start(data, Config{Visits: true, Epochs: 2})
	for _, want := range []string{"3,3 1", "3,3 1", "2,2 0", "2,2 0", "2,2 0", "1,1 -1"} {
		s = advance(s, 1)
		expect(t, "model", s.Model().W.Join(",")+" "+s.Model().B.String(), want)
	}
	expect(t, "status", s.Progress().Status, learn.EpochLimit)
	// The seventh update is on x3 in the fifth pass, and the sixth pass is clean.
	expect(t, "steps", finish(start(data, Config{Visits: true})).Progress().Step, 18)
	expect(t, "cycle", finish(start(learntest.Data("0,0- 0,1+ 1,0+ 1,1-"), Config{Visits: true})).Progress().Status, learn.Cycling)
	mean := finish(start(data, Config{Average: true, Epochs: 2})).Answer().Model()
	expect(t, "average", mean.W.Join(",")+" "+mean.B.String(), "13/6,13/6 1/6")
}

func TestEpochsAndTheAverageFollowThePlainLoop(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		data, epochs, noBias := learntest.SmallData(t), rapid.IntRange(1, 6).Draw(t, "epochs"), rapid.Bool().Draw(t, "no bias")
		model := learn.Model{W: make(learn.Vector, data.Dim()), B: learn.Int(-1)}
		mean := learn.Model{W: model.W}
		for visit := range epochs * data.Len() {
			x, y := data.Point(visit%data.Len()), data.Label(visit%data.Len())
			if y.Mul(model.Score(x)).Sign() <= 0 {
				model.W = model.W.Add(x.Scale(y))
				if !noBias {
					model.B = model.B.Add(y)
				}
			}
			mean = mean.Moved(learn.Int(1).Div(learn.Int(epochs*data.Len())), model)
		}
		for k := range 4 {
			c := Config{Epochs: epochs, NoBias: noBias, B0: learn.Int(-1), Visits: k%2 == 1, Average: k >= 2}
			got, want := finish(advance(start(data, c), 2)).Answer().Model(), []learn.Model{model, mean}[k/2]
			if got.W.Join(",") != want.W.Join(",") || got.B.Cmp(want.B) != 0 {
				t.Fatalf("%+v gives %v, want %v", c, got, want)
			}
		}
	})
}

func TestALongJumpEndsAsSingleStepsDo(t *testing.T) {
	for k, c := range []Config{{MaxSteps: 5000}, {Epochs: 60}, {Order: Shuffle, MaxSteps: 9000, Rate: learntest.Number("0.3")}, {}, {}} {
		data := overlapping([]int{300, 300, 300, 40, 25}[k], 2, []int{2, 17, 3, 1, 1}[k])
		single := start(data, c)
		for !single.Progress().Ended() {
			single = advance(single, 1)
		}
		jumped := finish(start(data, c))
		expect(t, "progress", fmt.Sprint(jumped.Progress(), jumped.Last().Passed), fmt.Sprint(single.Progress(), single.Last().Passed))
		expect(t, "w", jumped.Model().W.Join(","), single.Model().W.Join(","))
	}
}
