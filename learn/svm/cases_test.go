package svm

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"
)

const (
	passersby = "1,1+ 0.5,0- 0,0- 1,0+ 0.5,1+ 1,1+ 1,1+ 0.5,0- 0.5,0- 0.5,0-"
	lihang    = "3,3+ 4,3+ 1,1-"
	lihang5   = "1,2+ 2,3+ 3,3+ 2,1- 3,2-"
	xor       = "0,0- 0,1+ 1,0+ 1,1-"
	six       = "3,3+ 4,3+ 1,1- 0,2- 2,5+ 2,0-"
)

var (
	hard  = math.Inf(1)
	rules = []Rule{BestGain, MaxViolation, Heuristic, Random}
)

func start(t *testing.T, points string, c Config) *State {
	return Start(t.Context(), learntest.Data(points), c)
}

func finish(t *testing.T, s *State) *State { return s.Advance(t.Context(), math.MaxInt).(*State) }

func apply(t *testing.T, s *State, i, j int) *State {
	t.Helper()
	next, err := s.Apply(learn.Pick{i, j})
	if err != nil {
		t.Fatal(err)
	}
	return next.(*State)
}

func near(t *testing.T, what string, got []float64, want string, within float64) {
	t.Helper()
	if !slices.EqualFunc(got, learntest.Vector(want).Floats(), func(a, b float64) bool { return math.Abs(a-b) <= within }) {
		t.Errorf("%s = %v, want %s", what, got, want)
	}
}

func model(s *State) []float64 { return append(s.Model().W.Floats(), s.Model().B.Float()) }

func fractions(values ...float64) string {
	var texts []string
	for _, value := range values {
		text := fmt.Sprint(value)
		if fraction, found := learn.Rounded(value).Fraction(); found {
			text = fraction.RatString()
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, " ")
}

func shifted(data *learn.Dataset, offset learn.Number) *learn.Dataset {
	points := make([]learn.Vector, data.Len())
	for i := range points {
		points[i] = data.Point(i).Add(slices.Repeat(learn.Vector{offset}, data.Dim()))
	}
	return learn.NewDataset(data.Features, points, data.Y)
}

func TestEveryStageOfLiHangsExample(t *testing.T) {
	s := start(t, lihang, Config{C: 10})
	for _, row := range []struct {
		i, j    int
		cells   string // E_i E_j | L H | η | unclipped | α | b1 b2 | b
		clipped bool
	}{
		{1, 2, "-1 1 | 0 10 | 13 | 2/13 | 0 2/13 2/13 | -23/13 -23/13 | -23/13", false},
		{0, 1, "-6/13 0 | 0 2/13 | 1 | -4/13 | 2/13 0 2/13 | -11/13 -15/13 | -11/13", true},
		{0, 2, "0 10/13 | 0 10 | 8 | 1/4 | 1/4 0 1/4 | -2 -2 | -2", false},
	} {
		worked := s.Work(row.i, row.j)
		s = apply(t, s, row.i, row.j)
		p := s.Last()
		got := strings.Join([]string{
			fractions(p.Ei, p.Ej), fractions(p.L, p.H), fractions(p.Eta), fractions(p.Unclipped),
			fractions(s.Alpha()...), fractions(p.B1, p.B2), fractions(s.Model().B.Float()),
		}, " | ")
		if got != row.cells || p.Clipped != row.clipped || p.Took != TookB1 || !p.Manual || worked != *p {
			t.Errorf("got  %s\nwant %s\ntaken  %+v\nworked %+v", got, row.cells, *p, worked)
		}
	}
	if s.Progress().Ended() {
		t.Error("ended before the closing step")
	}
	s = finish(t, s)
	if p := s.Progress(); p.Step != 4 || p.Updates != 3 || p.Picked != nil || p.Status != learn.Converged || s.Last() != nil {
		t.Errorf("closing step: %+v", p)
	}
	if c := s.Closing(); !slices.Equal(c.Free, []int{0, 2}) || c.Bound != nil || append(c.V, c.B).Join(" ") != "-2 -2 -2" {
		t.Errorf("closing step: %+v", c)
	}
	if finish(t, s) != s {
		t.Error("an ended state went on")
	}
}

func TestKnownAnswersUnderEveryRule(t *testing.T) {
	for _, c := range []struct {
		points                 string
		cost                   float64
		model, alpha, interval string
	}{
		{passersby, 1, "0.8,1.6,-1.4", "", ""},
		{passersby, hard, "4,2,-3", "", ""},
		{lihang, hard, "0.5,0.5,-2", "1/4,0,1/4", ""},
		{lihang, 0.1, "0.2,0.2,-0.3", "0.1,0,0.1", "-0.4,-0.2"},
		{lihang5, hard, "-1,2,-2", "0.5,0,2,0,2.5", ""},
		{lihang5, 1, "-2/3,4/3,-1", "", ""},
		{"0,0+ 0,1- 1,1-", 1, "0,-1,0", "", ""},
		{"0,0- 1,0+", 1, "1,0,-0.5", "1,1", "-1,0"},
		{"0,0- 500,0+", 1, "0.004,0,-1", "", ""},
		{"7,8+ 3,6- 5,4- 2,1+", 100, "7/9,-5/9,0", "", ""},
		{"0,0- 1,1- 1,1+ 2,2+", 1, "0.5,0.5,-1", "", ""},
		{"1,1+ 1,1+ 1,1+ 1,1- 1,1-", 1, "0,0,1", "", ""},
		{six + " 4,4-", 1, "0.4,0.4,-1.8", "", ""},
		{six + " 4,4-", 1000, "0.4,0.4,-1.8", "", ""},
	} {
		for _, rule := range rules {
			t.Run(fmt.Sprint(c.points, " ", c.cost, " ", rule), func(t *testing.T) {
				s := finish(t, start(t, c.points, Config{C: c.cost, Pairs: rule}))
				if s.Progress().Status != learn.Converged {
					t.Fatal(s.Progress())
				}
				near(t, "w, b", model(s), c.model, 0)
				if c.alpha != "" {
					near(t, "α", s.Alpha(), c.alpha, 0)
				}
				if c.interval != "" {
					near(t, "b's interval", []float64{s.Closing().Low.Float(), s.Closing().High.Float()}, c.interval, 1e-12)
				}
			})
		}
	}
}

func TestClosingStepCorrectsThePairsB(t *testing.T) {
	c := finish(t, start(t, lihang, Config{C: 0.1})).Closing()
	if got := fractions(c.PairB, c.B.Float()); got != "-4/5 -3/10" || c.Free != nil || !slices.Equal(c.Bound, []int{0, 2}) {
		t.Errorf("%+v", c)
	}
}

func TestBaldManInASkirt(t *testing.T) {
	for cost, want := range map[float64]string{1: "0.2", 100: "-1", hard: "-1"} {
		s := finish(t, start(t, passersby, Config{C: cost}))
		if score, label := s.Classify(learntest.Vector("0,1")); score.Brief() != want || label != score.Sign() {
			t.Errorf("C = %v: score %v and label %d, want %s", cost, score, label, want)
		}
		if got := s.Assess().Mistakes; cost == 1 && !slices.Equal(got, []int{3}) {
			t.Errorf("mistakes %v, want x4", got)
		}
	}
}

func TestPolynomialKernelSolvesXOR(t *testing.T) {
	square := kernel.Kernel{Kind: kernel.Poly, Gamma: 1, Coef0: 1, Degree: 2}
	s := finish(t, start(t, "-1,-1- -1,1+ 1,-1+ 1,1-", Config{Kernel: square}))
	near(t, "α", s.Alpha(), "1/8,1/8,1/8,1/8", 0)
	near(t, "b without a w", model(s), "0", 0)
}

func TestATieGoesToTheLowestIndex(t *testing.T) {
	var s learn.State = start(t, "0,4- 2,0+ 5,0- 0,0+", Config{})
	for _, want := range []string{"2,3", "2,1", "1,3"} {
		s = s.Advance(t.Context(), 1)
		if s.Progress().Picked.String() != want {
			t.Fatalf("%+v, want the pair %s", s.Progress(), want)
		}
	}
}

func TestDuplicatesGoToTheBetterEnd(t *testing.T) {
	p := start(t, "0,0- 1,1- 1,1+ 2,2+", Config{}).Advance(t.Context(), 1).(*State).Last()
	if p.I != 2 || p.J != 1 || p.Eta != 0 || p.Unclipped != 1 || p.NewI != 1 || p.Gain != 2 || p.Took != TookMean {
		t.Errorf("%+v", p)
	}
}

func TestDataFarFromTheOrigin(t *testing.T) {
	for _, text := range []string{"1e4", "1e9", "1000000000.1"} {
		offset := learntest.Number(text)
		s := finish(t, Start(t.Context(), shifted(learntest.Data(six), offset), Config{}))
		near(t, "w, b", model(s), "0.5,0.5,"+learn.Int(-2).Sub(offset).String(), 1e-6)
		if score, label := s.Classify(learn.Vector{offset.Add(learn.Int(4)), offset}); score.Sign() != 0 || label != 1 {
			t.Errorf("offset %s: a point on the line has score %v and label %d", text, score, label)
		}
	}
}

func TestARunOutOfStepsClaimsNothing(t *testing.T) {
	for _, cost := range []float64{1, hard} {
		s := finish(t, start(t, "1,1e-8- 2,2e-8+ 3,1e-8- 4,2e-8+", Config{C: cost, MaxSteps: 1}))
		if p, r := s.Progress(), s.Report(); p.Status != learn.StepLimit || p.Imprecise || p.Step != 1 || s.Closing() != nil || r.Gap < 1 {
			t.Errorf("%+v with gap %v", p, r.Gap)
		}
	}
}
