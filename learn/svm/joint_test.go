package svm

import (
	"math"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"
)

const salaries = "22,31000- 27,88000- 33,52000- 41,67000- 30,120000+ 38,45000+ 48,29000+ 55,97000+"

func TestAgesAndSalariesAreSolved(t *testing.T) {
	for _, rule := range rules {
		s := finish(t, start(t, salaries, Config{Pairs: rule}))
		checkEnding(t, s)
		near(t, "the objective", []float64{s.Report().Primal}, "3.598949", 1e-6)
		near(t, "w", []float64{model(s)[0], 1000 * model(s)[1]}, "0.21437,0.0424", 1e-4)
		if p := s.Progress(); p.Status != learn.Converged || p.Step > plainSteps+200 {
			t.Errorf("%s: %+v", rule, p)
		}
	}
}

func TestAJointStepPutsItsFreePointsOnTheMargin(t *testing.T) {
	for _, k := range kernels {
		joints := 0
		for s := Start(t.Context(), clouds(60, 2, 2), Config{C: 1e4, Kernel: k}); !s.Progress().Ended(); {
			before := s
			s = s.Advance(t.Context(), 1).(*State)
			step := s.Joint()
			if step == nil {
				continue
			}
			margins, to := fromScratch(s)
			_, from := fromScratch(before)
			joints++
			if s.Progress().Step <= plainSteps || to < from*(1-1e-9) || !slices.Equal(s.Progress().Picked, step.Points) || s.Joints() != joints {
				t.Fatalf("%v: %+v took the dual from %v to %v", k, s.Progress(), from, to)
			}
			for i, alpha := range s.Alpha() {
				if s.role(alpha) == Free && math.Abs(margins[i]-1) > 1e-4 || !slices.Contains(step.Points, i) && alpha != before.Alpha()[i] {
					t.Fatalf("%v, step %d: point %d has α = %v and y·f = %v", k, s.Progress().Step, i, alpha, margins[i])
				}
			}
			checkFeasible(t, s)
		}
		if joints == 0 {
			t.Errorf("%v took no joint step", k)
		}
	}
}

func TestTwinsUnderAHugePolynomial(t *testing.T) {
	// Each pair of twins costs 2, and no w can lower that.
	s := finish(t, start(t, "1000+ 1000+ 6000- 6000+ 1000-", Config{Kernel: kernel.Kernel{Kind: kernel.Poly, Gamma: 1, Degree: 3}}))
	checkEnding(t, s)
	if a := s.Assess(); a.Loss != 4 || len(a.Mistakes) != 2 {
		t.Errorf("%+v: %+v", s.Progress(), a)
	}
}

func TestTheClosingStepIsExact(t *testing.T) {
	for _, c := range []struct {
		points string
		cost   float64
		model  string
	}{
		{lihang5, 1, "-2/3,4/3,-1"},
		{"7,8+ 3,6- 5,4- 2,1+", 100, "7/9,-5/9,0"},
		{six + " 4,4-", 1e9, "0.4,0.4,-1.8"},
		{"1,1e-8- 2,2e-8+ 3,1e-8- 4,2e-8+", hard, "0,2e8,-3"},
		{"0,0- 1,0+", 1.0 / 3, "1/3,0,-1/6"},
		// Every α is 1, so w = 0.0009, and b is midway between −1 − w·0.0001 and 1 − w·0.0007.
		{"0.0001- 0.0002- 0.0005+ 0.0007+", 1, "0.0009,-3.6e-7"},
	} {
		for _, tolerance := range []float64{1e-12, 1e-6, 0.1} {
			s := finish(t, start(t, c.points, Config{C: c.cost, Tol: tolerance}))
			got := append(slices.Clone(s.Model().W), s.Model().B)
			if !slices.EqualFunc(got, learntest.Vector(c.model), func(a, b learn.Number) bool { return a.Exact() && a.Cmp(b) == 0 }) || s.Progress().Status != learn.Converged {
				t.Errorf("%s at %v: %s after %+v, want %s", c.points, tolerance, got.Join(","), s.Progress(), c.model)
			}
		}
	}
}

func TestAlphaIsKnownToBeUniqueOrNot(t *testing.T) {
	for _, c := range []struct {
		points   string
		config   Config
		unique   bool
		onMargin []int
	}{
		{"0,0- 0,1- 2,0+ 2,1+", Config{C: hard}, false, []int{0, 1, 2, 3}},
		{"0,0- 0,1- 2,1+ 2,2+", Config{C: hard}, true, []int{0, 1, 2, 3}}, // the two edges face each other at one place only
		{lihang, Config{C: hard}, true, []int{0, 2}},
		{lihang, Config{C: 0.1}, true, nil},
		{"0- 0- 2+", Config{}, false, []int{0, 1, 2}},
		{"0- 2+", Config{Kernel: kernels[1], C: 10}, true, []int{0, 1}},
		{"0- 0- 2+", Config{Kernel: kernels[1], C: 10}, false, []int{0, 1, 2}},
	} {
		got := finish(t, start(t, c.points, c.config)).Closing()
		if got.Unique == nil || *got.Unique != c.unique || !slices.Equal(got.OnMargin, c.onMargin) {
			t.Errorf("%s: %+v", c.points, got)
		}
	}
	if got := finish(t, Start(t.Context(), clouds(largestWhole+1, 2, 1), Config{})).Closing(); got.Unique != nil {
		t.Errorf("a large problem's α is called unique: %v", *got.Unique)
	}
}

// hasOtherAlpha tries every set of points on the margin that has exactly one dependence.
// If any direction keeps α optimal, one of those does.
func hasOtherAlpha(s *State) bool {
	data, margin := s.given, s.Closing().OnMargin
	for mask := 1; mask < 1<<len(margin); mask++ {
		var points []int
		var cells []float64
		for k, i := range margin {
			if mask>>k&1 == 1 {
				points, cells = append(points, i), append(append(cells, data.Row(i)...), 1)
			}
		}
		var svd mat.SVD
		var u mat.Dense
		svd.Factorize(mat.NewDense(len(points), data.Dim()+1, cells), mat.SVDFull)
		if svd.Rank(1e-9) != len(points)-1 {
			continue
		}
		svd.UTo(&u)
		for _, way := range []float64{1, -1} {
			if !slices.ContainsFunc(learn.Indices(len(points)), func(k int) bool {
				push, y, alpha := way*u.At(k, len(points)-1), data.Y[points[k]], s.Alpha()[points[k]]
				return push > 1e-9 && !s.canRise(y, alpha) || push < -1e-9 && !s.canFall(y, alpha)
			}) {
				return true
			}
		}
	}
	return false
}

func TestUniquenessAgreesWithASearch(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		config := Config{C: rapid.SampledFrom([]float64{0.25, 1, 100}).Draw(t, "C")}
		s := Start(t.Context(), learntest.SmallData(t), config).Advance(t.Context(), math.MaxInt).(*State)
		if unique := *s.Closing().Unique; unique == hasOtherAlpha(s) {
			t.Fatalf("α = %v is called unique: %v", s.Alpha(), unique)
		}
	})
}

func TestAJointStepShowsThatAKernelCannotSeparate(t *testing.T) {
	// A parabola changes sign twice at most.
	for _, data := range []*learn.Dataset{learntest.Data("1+ 2- 3+ 4-"), clouds(largestWhole+1, 1, 1)} {
		s := finish(t, Start(t.Context(), data, Config{C: hard, Kernel: kernels[3]}))
		if p := s.Progress(); p.Status != learn.Infeasible || s.Joint() == nil || p.Step > 2*plainSteps || !math.IsInf(s.Report().Gap, 1) {
			t.Errorf("%+v", p)
		}
	}
}

func TestRBFIsNeverCalledInfeasibleOnDistinctPoints(t *testing.T) {
	s := finish(t, Start(t.Context(), clouds(100, 1, 1), Config{C: hard, Kernel: kernels[1]}))
	if p := s.Progress(); p.Status != learn.StepLimit || !p.Imprecise {
		t.Errorf("%+v", p)
	}
}

func TestScoresBelowRoundingAreNotCalledOptimal(t *testing.T) {
	s := finish(t, start(t, "1e-9- 2e-9- 5e-9+ 7e-9+", Config{Kernel: kernels[1]}))
	if p := s.Progress(); !p.Imprecise {
		t.Errorf("%+v with the scores %v", p, s.Assess().Scores)
	}
}
