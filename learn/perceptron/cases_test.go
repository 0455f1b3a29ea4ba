package perceptron

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"
)

var (
	passersby = learntest.Data("1,1+ .5,0- 0,0- 1,0+ .5,1+ 1,1+ 1,1+ .5,0- .5,0- .5,0-")
	lihang    = learntest.Data("3,3+ 4,3+ 1,1-")
	and       = learntest.Data("0,0- 0,1- 1,0- 1,1+")
	or        = learntest.Data("0,0- 0,1+ 1,0+ 1,1+")
	xor       = learntest.Data("0,0- 0,1+ 1,0+ 1,1-")
)

// start fills in the usual rate and batch.
func start(data *learn.Dataset, c Config) *State {
	if c.Rate.Sign() == 0 {
		c.Rate = learn.Int(1)
	}
	if c.Batch == 0 {
		c.Batch = 2
	}
	return Start(data, c)
}

func advance(s *State, n int) *State { return s.Advance(context.Background(), n).(*State) }

func finish(s *State) *State { return advance(s, math.MaxInt) }

func spell(m learn.Model) string { return fmt.Sprint(m.W, " ", m.B) }

// play makes the picks, which are written as for --picks.
func play(t *testing.T, s *State, text string) *State {
	t.Helper()
	picks, err := learn.ParsePicks(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range picks.Steps() {
		next, err := s.Apply(picks[step])
		if err != nil {
			t.Fatalf("step %d: %v", step, err)
		}
		s = next.(*State)
	}
	return s
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestPassersbyTables(t *testing.T) {
	for algorithm, want := range map[Algorithm][]string{
		SGD: {"1 [1 1] 1", "2 [0.5 1] 0", "3 [0.5 1] -1", "4 [1.5 1] 0", "8 [1 1] -1", "4 [2 1] 0", "8 [1.5 1] -1"},
		BGD: {"1,2,3,4,5,6,7,8,9,10 [2.5 4] 0", "2,3,8,9,10 [0.5 4] -5", "1,4,5,6,7 [5 8] 0", "2,3,8,9,10 [3 8] -5", "4 [4 8] -4", "4 [5 8] -3"},
		MBGD: {
			"1,2 [0.5 1] 0", "3,8 [0 1] -2", "1,4 [2 2] 0", "8,9 [1 2] -2", "4 [2 2] -1",
			"8,9 [1 2] -3", "1,4 [3 3] -1", "8,9 [2 3] -3", "4 [3 3] -2",
		},
	} {
		var got []string
		for s := start(passersby, Config{Algorithm: algorithm}); !s.Progress().Ended(); {
			s = advance(s, 1)
			got = append(got, s.Progress().Picked.String()+" "+spell(s.Model()))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", algorithm, got, want)
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	tenth, wedge := learntest.Number("0.1"), learntest.Data("-1,-1+ 1,0- -1,10+")
	for name, c := range map[string]struct {
		data   *learn.Dataset
		config Config
		steps  int
		model  string
	}{
		"rate":              {passersby, Config{Rate: tenth}, 7, "[0.15 0.1] -0.1"},
		"just enough steps": {passersby, Config{MaxSteps: 7}, 7, "[1.5 1] -1"},
		"restart":           {passersby, Config{Order: Restart}, 9, "[1.5 2] -1"},
		"mean":              {passersby, Config{Algorithm: BGD, Mean: true}, 8, "[1.55 1.2] -1"},
		"lihang":            {lihang, Config{}, 7, "[1 1] -3"},
		"and":               {and, Config{}, 18, "[3 2] -4"},
		"and zero-positive": {and, Config{Mistake: ZeroPositive}, 11, "[2 1] -3"},
		"and zero-negative": {and, Config{Mistake: ZeroNegative}, 10, "[2 1] -2"},
		"or":                {or, Config{}, 9, "[2 2] -1"},
		"or zero-positive":  {or, Config{Mistake: ZeroPositive}, 5, "[1 1] -1"},
		"or zero-negative":  {or, Config{Mistake: ZeroNegative}, 4, "[1 1] 0"},
		"no bias":           {wedge, Config{NoBias: true}, 6, "[-6 5] 0"},
		"second start":      {wedge, Config{NoBias: true, Start: 1}, 1, "[-1 0] 0"},
		"tie floats miss":   {learntest.Data("-0.8,-0.9+ 0.8,0.4-"), Config{}, 2, "[-1.6 -1.3] 0"},
	} {
		s := finish(start(c.data, c.config))
		expect(t, name+" status", s.Progress().Status, learn.Converged)
		expect(t, name+" step", s.Progress().Step, c.steps)
		expect(t, name+" model", spell(s.Model()), c.model)
	}
}

func TestTheBaldManInASkirt(t *testing.T) {
	for algorithm, want := range map[Algorithm]string{SGD: "0", BGD: "5", MBGD: "1"} {
		score, label := finish(start(passersby, Config{Algorithm: algorithm})).Classify(learntest.Vector("0,1"))
		expect(t, "score", score.String(), want)
		expect(t, "label", label, 1)
	}
	_, label := start(passersby, Config{Mistake: ZeroNegative}).Classify(learntest.Vector("0,1"))
	expect(t, "sign(0)", label, -1)
}

func TestLiHang(t *testing.T) {
	var picks []string
	s := start(lihang, Config{Algorithm: Dual})
	for !s.Progress().Ended() {
		s = advance(s, 1)
		picks = append(picks, s.Progress().Picked.String())
		expect(t, "w = 0", s.Model().W.IsZero(), s.Progress().Step == 4)
	}
	expect(t, "picks", strings.Join(picks, "/"), "1/3/3/3/1/3/3")
	expect(t, "α and b", fmt.Sprint(s.Support(), s.Model().B), "[{0 2} {2 5}] -3")
	for i, row := range [][]int{{18, 21, 6}, {21, 25, 7}, {6, 7, 2}} {
		for j, want := range row {
			expect(t, "Gram", Gram(lihang, s.Config().Kernel, i, j).Cmp(learn.Int(want)), 0)
		}
	}
}

func TestChosenPicks(t *testing.T) {
	s := play(t, start(lihang, Config{}), "1/3/3/3/2/3/3/3/1/3/3")
	expect(t, "lihang", spell(s.Model()), "[2 1] -5")
	expect(t, "status", s.Progress().Status, learn.Converged)
	s = play(t, start(passersby, Config{Algorithm: MBGD, W0: learntest.Vector("1.5,1")}), "3,8/1,4/8,9/4/2")
	expect(t, "passersby", spell(s.Model()), "[2.5 2] -2")
	expect(t, "status", s.Progress().Status, learn.Converged)
}

func TestXORCycles(t *testing.T) {
	for algorithm, want := range map[Algorithm]int{SGD: 4, Dual: 4, Pocket: 4, BGD: 1} {
		s := finish(start(xor, Config{Algorithm: algorithm}))
		expect(t, "status", s.Progress().Status, learn.Cycling)
		expect(t, "step", s.Progress().Step, want)
		expect(t, "length", s.Progress().Cycle, want)
		expect(t, "an ended run, advanced,", advance(s, 1), s)
	}
	s := finish(start(xor, Config{Order: Random, MaxSteps: 50}))
	expect(t, "random status", s.Progress().Status, learn.StepLimit)
}
