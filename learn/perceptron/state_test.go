package perceptron

import (
	"context"
	"fmt"
	"math"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"
)

func TestAStepRecordsWhatItPassedOver(t *testing.T) {
	first := start(passersby, Config{Rate: learntest.Number("0.5")})
	expect(t, "the first state's update", first.Last(), nil)
	s := advance(first, 6) // from x9, round to x4
	u := s.Last()
	expect(t, "update", fmt.Sprint(spell(u.Before), " + ", u.Factor, " · ", spell(u.Sum)), "[0.5 0.5] -0.5 + 0.5 · [1 0] 1")
	expect(t, "passed", fmt.Sprint(learn.Pick(u.Passed), " ", u.PassedCount), "9,10,1,2,3 5")
	expect(t, "examined", finish(s).Progress().Examined, 18) // x1 to x10, then x1 to x8
	expect(t, "examined in batches", finish(start(passersby, Config{Algorithm: BGD})).Progress().Examined, 60)
}

func TestAWrongChoiceIsExplained(t *testing.T) {
	afterOne := advance(start(lihang, Config{}), 1)
	for want, c := range map[string]struct {
		state *State
		pick  learn.Pick
	}{
		"perceptron.right Point x2 Y +1 F 22 Margin 22": {afterOne, learn.Pick{1}},
		"perceptron.right-on-line Point x1 Y +1":        {start(lihang, Config{Mistake: ZeroPositive}), learn.Pick{0}},
		"perceptron.too-many Count 1 Chosen 2":          {start(lihang, Config{}), learn.Pick{0, 1}},
		"perceptron.finished Step 7":                    {finish(afterOne), learn.Pick{0}},
		"perceptron.limit Limit 1":                      {finish(start(lihang, Config{MaxSteps: 1})), learn.Pick{2}},
		"pick.unknown Point x4 Last x3":                 {afterOne, learn.Pick{3}},
	} {
		_, err := c.state.Apply(c.pick)
		expect(t, "error", fmt.Sprint(err), want)
	}
}

func TestAChoiceLeavesACycleAndForgetsIt(t *testing.T) {
	s := play(t, finish(start(xor, Config{})), "1")
	expect(t, "manual", s.Last().Manual, true)
	expect(t, "status", s.Progress().Status, learn.Running)
	expect(t, "the step of the next repeat", finish(s).Progress().Step, 9)
}

func TestALongRunFindsItsCycle(t *testing.T) {
	// w = 5000 falls by 1 a step to 0, and then goes 1, 0, 1, 0.
	s := finish(start(learntest.Data("1+ 1-"), Config{NoBias: true, W0: learntest.Vector("5000")}))
	expect(t, "status", s.Progress().Status, learn.Cycling)
	expect(t, "length", s.Progress().Cycle, 2)
}

func TestWeightsThatFloatsCannotTellApartAreNoCycle(t *testing.T) {
	s := finish(start(learntest.Data("1+ 1-"), Config{NoBias: true, W0: learntest.Vector("1e20"), MaxSteps: 100}))
	expect(t, "status", s.Progress().Status, learn.StepLimit)
	expect(t, "w", s.Model().W[0].String(), "99999999999999999900")
}

func TestGoingOnFromAStudentsSlip(t *testing.T) {
	s := advance(start(passersby, Config{Algorithm: MBGD}), 1).With(learn.Model{W: learntest.Vector("1.5,1")}, nil)
	expect(t, "step", s.Progress().Step, 1)
	expect(t, "the next row", spell(advance(s, 1).Model()), "[1 1] -2")
	expect(t, "a step on a point that was right", spell(s.Force(learn.Pick{0}).Model()), "[2.5 2] 1")
	right := learn.Model{W: learntest.Vector("3,3"), B: learn.Int(-2)}
	expect(t, "status", s.With(right, nil).Progress().Status, learn.Converged)

	dual := start(lihang, Config{Algorithm: Dual}).With(learn.Model{B: learn.Int(-2)}, []learn.Term{{Point: 0, Alpha: learn.Int(2)}, {Point: 2, Alpha: learn.Int(4)}})
	expect(t, "w from α", spell(dual.Model()), "[2 2] -2")
	expect(t, "α", fmt.Sprint(finish(dual).Support()), "[{0 2} {2 5}]")
}

func TestThePocketKeepsTheFirstOfTheBest(t *testing.T) {
	s := finish(start(xor, Config{Algorithm: Pocket})) // 4, 2, 3, 2 and 4 mistakes
	expect(t, "step and mistakes", fmt.Sprint(s.Progress().Pocket), "{1 2}")
	expect(t, "model", spell(s.Answer().Model()), "[0 0] -1")
	expect(t, "the answer's step", s.Answer().Progress().Step, 4)
}

func TestKernelsSeparateXOR(t *testing.T) {
	for _, k := range []kernel.Kernel{{Kind: kernel.RBF, Gamma: 1}, {Kind: kernel.Poly, Gamma: 1, Coef0: 1, Degree: 2}} {
		s := finish(start(xor, Config{Algorithm: Dual, Kernel: k}))
		expect(t, "status", s.Progress().Status, learn.Converged)
		expect(t, "no w", s.Model().W == nil, true)
		rewritten := start(xor, s.Config()).With(s.Model(), s.Support())
		for i, f := range rewritten.Assess().Scores {
			score, label := s.Classify(xor.Point(i))
			expect(t, "label", label, int(xor.Y[i]))
			expect(t, "the same score", math.Abs(score.Float()-f) < 1e-12, true)
		}
	}
}

func TestRandomOrderFavoursNoMistake(t *testing.T) {
	const seeds = 2000
	counts := make([]int, passersby.Len())
	for seed := range uint64(seeds) {
		counts[advance(start(passersby, Config{Order: Random, Seed: seed}), 1).Progress().Picked[0]]++
	}
	for i, count := range counts {
		if count < 140 || count > 260 { // 4.5 standard deviations
			t.Errorf("x%d came first %d times in %d", i+1, count, seeds)
		}
	}
}

func TestACancelledAdvanceMakesOneStep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	expect(t, "step", start(lihang, Config{}).Advance(ctx, 100).Progress().Step, 1)
}
