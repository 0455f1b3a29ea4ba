package svm

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

// A wide is a number of 600 bits, in which the printed model is judged with none of the solver's code.
type wide struct{ *big.Float }

func widen(f float64) wide        { return wide{new(big.Float).SetPrec(600).SetFloat64(f)} }
func exactly(n learn.Number) wide { return wide{widen(0).SetRat(n.Rat())} }
func (a wide) plus(b wide) wide   { return wide{widen(0).Add(a.Float, b.Float)} }
func (a wide) minus(b wide) wide  { return wide{widen(0).Sub(a.Float, b.Float)} }
func (a wide) times(b wide) wide  { return wide{widen(0).Mul(a.Float, b.Float)} }
func (a wide) float() float64     { f, _ := a.Float64(); return f }

// exp sums the series for e^(a/2^20), and squares that 20 times.
func (a wide) exp() wide {
	if a.float() < -400 {
		return widen(0)
	}
	small, term, sum := a.times(widen(0x1p-20)), widen(1), widen(1)
	for k := 1.0; k < 12; k++ {
		term = wide{widen(0).Quo(term.times(small).Float, big.NewFloat(k))}
		sum = sum.plus(term)
	}
	for range 20 {
		sum = sum.times(sum)
	}
	return sum
}

func wideKernel(k kernel.Kernel, x, z []wide) wide {
	dot, distance := widen(0), widen(0)
	for f, a := range x {
		b := z[f]
		dot, distance = dot.plus(a.times(b)), distance.plus(a.minus(b).times(a.minus(b)))
	}
	switch k.Kind {
	case kernel.RBF:
		return distance.times(widen(-k.Gamma)).exp()
	case kernel.Poly:
		power := widen(1)
		for range k.Degree {
			power = power.times(dot.times(widen(k.Gamma)).plus(widen(k.Coef0)))
		}
		return power
	}
	return dot
}

// standing returns the largest KKT breach and the gap as a share of the primal, with each number read as given.
func standing(s *State, read func(learn.Number) wide) (breach, gap float64) {
	data, config, model, terms := s.given, s.Config(), s.Model(), s.Support()
	alphas, expansion := learn.Alphas(s, data.Len()), make([]wide, data.Dim())
	points, pushes := make([][]wide, data.Len()), make([]wide, data.Len())
	for i, y := range data.Y {
		for _, x := range data.Point(i) {
			points[i] = append(points[i], exactly(x))
		}
		pushes[i] = read(alphas[i]).times(widen(y))
	}
	for f := range model.W {
		expansion[f] = widen(0)
		for _, term := range terms {
			expansion[f] = expansion[f].plus(pushes[term.Point].times(points[term.Point][f]))
		}
	}
	slack, mass, balance, normSquared, dualNorm := widen(0), widen(0), widen(0), widen(0), widen(0)
	for f, weight := range model.W {
		normSquared, dualNorm = normSquared.plus(read(weight).times(read(weight))), dualNorm.plus(expansion[f].times(expansion[f]))
	}
	for i, y := range data.Y {
		sum, alpha := widen(0), read(alphas[i])
		for f, weight := range model.W {
			sum = sum.plus(read(weight).times(points[i][f]))
		}
		if model.W == nil {
			for _, term := range terms {
				sum = sum.plus(pushes[term.Point].times(wideKernel(config.Kernel, points[i], points[term.Point])))
			}
			normSquared = normSquared.plus(alpha.times(widen(y)).times(sum))
			dualNorm = normSquared
		}
		short := widen(1).minus(sum.plus(read(model.B)).times(widen(y)))
		if alpha.Sign() < 0 || alpha.float() > config.C {
			return math.Inf(1), 0
		}
		if short.Sign() > 0 && alpha.float() < config.C || short.Sign() < 0 && alpha.Sign() > 0 {
			breach = max(breach, math.Abs(short.float()))
		}
		if short.float() > 1e-100 {
			slack = slack.plus(short)
		}
		mass, balance = mass.plus(alpha), balance.plus(alpha.times(widen(y)))
	}
	primal := normSquared.times(widen(0.5))
	if config.C != hard {
		primal = primal.plus(slack.times(widen(config.C)))
	}
	breach = max(breach, math.Abs(balance.float())/mass.float())
	return breach, math.Abs(primal.minus(mass.minus(dualNorm.times(widen(0.5)))).float()) / primal.float()
}

// checkEnding holds a run to what it claims. Floats are read as JSON prints them.
func checkEnding(t failer, s *State) {
	p, tolerance := s.Progress(), s.Config().Tol
	if r := s.Report(); !(r.Gap >= 0) || math.IsNaN(r.Primal-r.Dual) {
		t.Fatalf("%+v has the primal %v, dual %v and gap %v", p, r.Primal, r.Dual, r.Gap)
	}
	if p.Status == learn.StepLimit && !p.Imprecise {
		t.Fatalf("it ran out of steps: %+v", p)
	}
	if c := s.Closing(); c != nil && c.Exact {
		if breach, gap := standing(s, exactly); breach > 1e-90 || gap > 1e-14 { // C is a float here
			t.Fatalf("called exact, with a breach of %v and a gap of %v", breach, gap)
		}
	}
	if p.Status == learn.Converged && !s.Closing().NeedsFractions {
		breach, gap := standing(s, func(n learn.Number) wide { return exactly(learn.Decimal(n.Float())) })
		if breach > tolerance || gap > tolerance && !s.Closing().Exact {
			t.Fatalf("called optimal, with a breach of %v and a gap of %v: %+v", breach, gap, p)
		}
	}
}

// wildData gives each feature a scale of its own, and repeats some points, in either class.
func wildData(t *rapid.T, n int) *learn.Dataset {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	scales := rapid.SliceOfN(rapid.IntRange(-8, 9), 1, 4).Draw(t, "scales")
	apart, repeats := rapid.SampledFrom([]int{0, 40, 120}).Draw(t, "apart"), rapid.SampledFrom([]float64{0, 0.2}).Draw(t, "repeats")
	points, y := make([]learn.Vector, n), make([]float64, n)
	for i := range points {
		y[i] = float64(1 - i%2*2)
		if i > 0 && random.Float64() < repeats {
			points[i] = points[random.IntN(i)]
			continue
		}
		for _, scale := range scales {
			points[i] = append(points[i], learntest.Number(fmt.Sprintf("%de%d", random.IntN(100)+i%2*apart, scale-2)))
		}
	}
	return learn.NewDataset(learntest.Features(len(scales)), points, y)
}

func wildCost(t *rapid.T) float64 { return math.Pow10(rapid.IntRange(-3, 9).Draw(t, "log C")) }

func TestAnyScaleEndsHonestlyUnderEveryKernel(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		data := wildData(t, rapid.IntRange(2, 24).Draw(t, "n"))
		for _, k := range kernels {
			s := Start(t.Context(), data, Config{C: wildCost(t), Kernel: k, Pairs: rapid.SampledFrom(rules).Draw(t, "rule")}).Advance(t.Context(), math.MaxInt).(*State)
			checkEnding(t, s)
			if k.IsLinear() && (s.Progress().Status != learn.Converged || !s.Closing().Exact) {
				t.Fatalf("a class-sized linear problem has no exact answer: %+v", s.Progress())
			}
		}
	})
}

func TestLargeLinearProblemsOfAnyScaleEndHonestly(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		s := Start(t.Context(), wildData(t, largestWhole+20), Config{C: wildCost(t)}).Advance(t.Context(), math.MaxInt).(*State)
		checkEnding(t, s)
		// Beyond this floats may stall too far from the optimum for fractions to finish.
		if s.Config().C*s.largestK < 1e22 && s.Progress().Status != learn.Converged {
			t.Fatalf("%+v", s.Progress())
		}
	})
}

func TestLargeKernelProblemsAreCertified(t *testing.T) {
	for _, k := range kernels[1:] {
		s := finish(t, Start(t.Context(), clouds(largestWhole+10, 1, 1), Config{C: 100, Kernel: k}))
		checkEnding(t, s)
		if s.Progress().Status != learn.Converged || s.Joints() == 0 {
			t.Errorf("%v: %+v after %d joint steps", k, s.Progress(), s.Joints())
		}
	}
}
