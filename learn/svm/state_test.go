package svm

import (
	"math"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"
)

func TestApplyExplainsWhatItRefuses(t *testing.T) {
	fresh := start(t, lihang, Config{C: 10})
	solved := apply(t, fresh, 0, 2)
	for _, c := range []struct {
		from *State
		pick learn.Pick
		want string
	}{
		{fresh, learn.Pick{0}, "svm.not-a-pair Count 1"},
		{fresh, learn.Pick{0, 1, 2}, "svm.not-a-pair Count 3"},
		{fresh, learn.Pick{1, 1}, "pick.twice Point x2"},
		{fresh, learn.Pick{0, 1}, "svm.no-room I x1 J x2 Bound 0"},
		{solved, learn.Pick{0, 1}, "svm.clipped-back I x1 J x2 Unclipped -0.5 Old 0"},
		{solved, learn.Pick{0, 2}, "svm.no-gain I x1 J x3 Ei 0 Ej 0"},
		{finish(t, solved), learn.Pick{0, 2}, "svm.ended Step 2"},
	} {
		if _, err := c.from.Apply(c.pick); err == nil || err.Error() != c.want {
			t.Errorf("%v: got %v, want %s", c.pick, err, c.want)
		}
	}
}

func TestHardMarginOnOverlappingClasses(t *testing.T) {
	square := kernel.Kernel{Kind: kernel.Poly, Gamma: 1, Degree: 2}
	for _, c := range []struct {
		points string
		kernel kernel.Kernel
		want   learn.Status
	}{
		{xor, kernel.Kernel{}, learn.Infeasible},
		{xor, kernels[1], learn.Converged},
		{xor + " 1,1+", kernels[1], learn.Infeasible},
		{"1,2+ 0,1+ -1,-2-", square, learn.Infeasible},
	} {
		p := finish(t, start(t, c.points, Config{C: hard, Kernel: c.kernel, MaxSteps: 1000})).Progress()
		if p.Status != c.want || (p.Step == 0) != (c.want == learn.Infeasible) {
			t.Errorf("%s under %v: %+v, want %s", c.points, c.kernel, p, c.want)
		}
	}
}

func TestTheLimitDoesNotCountTheClosingStep(t *testing.T) {
	for limit, want := range map[int]learn.Status{1: learn.StepLimit, 2: learn.Converged} {
		// The two positive points mirror each other, and each takes a step.
		s := finish(t, start(t, "0,0- 0,0- 1,1+ 1,-1+", Config{C: 0.1, MaxSteps: limit}))
		if p := s.Progress(); p.Status != want || p.Updates != limit {
			t.Errorf("limit %d: %+v", limit, p)
		}
	}
}

func TestExtremeInputsEndWithFiniteNumbers(t *testing.T) {
	for _, c := range []struct {
		points string
		config Config
		want   learn.Status
	}{
		{"1e100,0+ -1e100,1e99-", Config{}, learn.Converged},
		{"1e-100,0+ -1e-100,0-", Config{C: hard}, learn.Converged},
		{"0+ 0- 1e7+ -1e7-", Config{}, learn.Converged},
		{six, Config{C: 1e-30}, learn.Converged},
		{six, Config{Tol: 1e-100}, learn.Converged},
		{six, Config{Kernel: kernel.Kernel{Kind: kernel.Poly, Gamma: 1, Coef0: -9, Degree: 2}}, learn.Converged},
		{"1e100+ -1e100- 1+", Config{Kernel: kernel.Kernel{Kind: kernel.Poly, Gamma: 1, Degree: 3}}, learn.StepLimit},
		{"1,1+", Config{}, learn.Converged},
	} {
		s := finish(t, start(t, c.points, c.config))
		if r := s.Report(); s.Progress().Status != c.want || math.IsNaN(r.Gap-r.Gap) {
			t.Errorf("%s with %+v: %+v, %+v", c.points, c.config, s.Progress(), r)
		}
	}
}

func TestReportPlacesEveryPoint(t *testing.T) {
	// With these α, f(x) = x.
	s := start(t, "1+ -1- 2+ 0.5+ 0+ -0.5+ -1+ -3+", Config{C: 2}).With([]float64{0.5, 0.5, 0, 0, 0, 0, 0, 0}, 0)
	r := s.Report()
	want := []PointReport{
		{0.5, 1, 0, OnMargin, Free, true}, {0.5, 1, 0, OnMargin, Free, true}, {0, 2, 0, Safe, Idle, true},
		{0, 0.5, 0.5, InMargin, Idle, false}, {0, 0, 1, OnCentre, Idle, false}, {0, -0.5, 1.5, Across, Idle, false},
		{0, -1, 2, OnFarMargin, Idle, false}, {0, -3, 4, Beyond, Idle, false},
	}
	if !slices.Equal(r.Points, want) {
		t.Errorf("got  %v\nwant %v", r.Points, want)
	}
	near(t, "totals", []float64{r.Balance, r.HalfNormSquared, r.SlackSum, r.Primal, r.Dual, r.Gap}, "0,0.5,9,18.5,0.5,18", 0)
	if a := s.Assess(); !slices.Equal(a.Mistakes, []int{4, 5, 6, 7}) || a.Loss != r.Primal || a.Dual != r.Dual {
		t.Errorf("%+v", a)
	}
}

func TestWithGoesOnFromAStudentsRow(t *testing.T) {
	data := shifted(learntest.Data(lihang), learn.Int(100))
	ended := finish(t, Start(t.Context(), data, Config{C: 10}))

	s := ended.With([]float64{0, 0.1, 0.1}, -50)
	if p := s.Progress(); p.Step != ended.Progress().Step || p.Ended() || s.Closing() != nil {
		t.Errorf("%+v", p)
	}
	near(t, "w, b", model(s), "0.3,0.2,-50", 1e-12)
	near(t, "E_1", []float64{s.Work(0, 1).Ei}, "0.5", 1e-12)
	near(t, "the answer", model(finish(t, s)), "0.5,0.5,-102", 1e-4)

	slip := ended.With([]float64{0, 0.2, 0.1}, 1)
	near(t, "w, b with Σα·y ≠ 0", append(model(slip), slip.Report().Balance), "10.7,10.5,1,0.1", 1e-12)
	for _, alpha := range [][]float64{{10, 10, 0}, {0, 0, 10}, {-1, 20, 3}} {
		if s := finish(t, ended.With(alpha, 0)); !s.Progress().Ended() || math.IsNaN(s.Report().Gap) {
			t.Errorf("from %v: %+v", alpha, s.Report())
		}
	}
}
