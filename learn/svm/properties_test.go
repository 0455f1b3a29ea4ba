package svm

import (
	"math"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

var kernels = []kernel.Kernel{
	{}, {Kind: kernel.RBF, Gamma: 0.5},
	{Kind: kernel.Poly, Gamma: 0.5, Degree: 3}, {Kind: kernel.Poly, Gamma: 1, Coef0: 1, Degree: 2},
}

func smallRun(t *rapid.T) *State {
	return Start(t.Context(), learntest.SmallData(t), Config{
		C:      rapid.SampledFrom([]float64{0.1, 1, 30, hard}).Draw(t, "C"),
		Pairs:  rapid.SampledFrom(rules).Draw(t, "rule"),
		Kernel: rapid.SampledFrom(kernels).Draw(t, "kernel"),
		Seed:   rapid.Uint64().Draw(t, "seed"), MaxSteps: 20_000,
	})
}

type failer interface {
	Fatalf(format string, args ...any)
}

// fromScratch returns each y·f and the dual, using only α, b and the user's data.
func fromScratch(s *State) (margins []float64, dual float64) {
	data, terms := s.given, s.Support()
	f := kernel.NewExpansion(s.Config().Kernel, data, terms, 0)
	for i, y := range data.Y {
		score := f.Score(data.Row(i))
		margins, dual = append(margins, y*(score+s.Model().B.Float())), dual+s.Alpha()[i]*(1-y*score/2)
	}
	return margins, dual
}

func checkFeasible(t failer, s *State) {
	balance, sum := 0.0, 0.0
	for i, alpha := range s.Alpha() {
		if !(0 <= alpha && alpha <= s.Config().C) {
			t.Fatalf("α_%d = %v is out of the box", i, alpha)
		}
		balance, sum = balance+alpha*s.given.Y[i], sum+alpha
	}
	if math.Abs(balance) > 1e-11*sum || s.Report().Balance != 0 {
		t.Fatalf("Σα·y = %v, reported as %v", balance, s.Report().Balance)
	}
}

func checkOptimal(t failer, s *State) {
	checkFeasible(t, s)
	margins, dual := fromScratch(s)
	report, c, within := s.Report(), s.Config().C, 1.01*s.Config().Tol
	for i, margin := range margins {
		alpha, point := s.Alpha()[i], report.Points[i]
		if alpha < c && margin < 1-within || alpha > 0 && margin > 1+within {
			t.Fatalf("point %d breaks KKT: α = %v, y·f = %v", i, alpha, margin)
		}
		if !point.Satisfied || math.Abs(point.Margin-margin) > 1e-7 || point.Role == Free && point.Region != OnMargin {
			t.Fatalf("point %d with y·f = %v is reported as %+v", i, margin, point)
		}
	}
	if math.Abs(report.Dual-dual) > 1e-7*dual || c != hard && math.Abs(report.Gap) > c*within*float64(len(margins)) {
		t.Fatalf("the dual is %v, but the report says %v, gap %v", dual, report.Dual, report.Gap)
	}
}

func TestEachStepMovesOnlyItsPairUphill(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		s := smallRun(t)
		for range 60 {
			before := slices.Clone(s.Alpha())
			next, err := s.Apply(rapid.SliceOfN(rapid.IntRange(0, len(before)-1), 2, 2).Draw(t, "pair"))
			if err != nil || rapid.Bool().Draw(t, "automatic") {
				next = s.Advance(t.Context(), 1)
			}
			after := next.(*State)
			p := after.Last()
			if p == nil {
				return
			}
			if !slices.Equal(before, s.Alpha()) {
				t.Fatalf("the old state changed")
			}
			before[p.I], before[p.J] = p.NewI, p.NewJ
			_, from := fromScratch(s)
			_, to := fromScratch(after)
			if !slices.Equal(before, after.Alpha()) || p.Gain <= 0 || math.Abs(to-from-p.Gain) > 1e-8*(1+to) {
				t.Fatalf("%+v took the dual from %v to %v, and α to %v", *p, from, to, after.Alpha())
			}
			checkFeasible(t, after)
			s = after
		}
	})
}

func TestConvergedMeansKKT(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		s := smallRun(t).Advance(t.Context(), math.MaxInt).(*State)
		switch p := s.Progress(); {
		case p.Status == learn.Converged:
			checkOptimal(t, s)
		case p.Status == learn.Infeasible && s.Config().C == hard:
		case !p.Imprecise || s.Config().C != hard:
			t.Fatalf("stalled: %+v", p)
		}
	})
}
