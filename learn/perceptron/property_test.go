package perceptron

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/geometry"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

// portrait is all that can be seen of a state.
func portrait(s *State) string {
	text := fmt.Sprint(s.Progress(), fractions(s.Model()), fractions(s.Answer().Model()), s.Support(), s.Assess())
	if u := s.Last(); u != nil {
		text += fmt.Sprint(fractions(u.Before), fractions(u.Sum), u.Factor, u.Passed, u.PassedCount)
	}
	return text
}

func picksOf(s *State) (picks []string) {
	for !s.Progress().Ended() {
		s = advance(s, 1)
		picks = append(picks, s.Progress().Picked.String())
	}
	return picks
}

func TestAnySplitGivesTheSameState(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		data := anyData(t)
		c := anyConfig(t, data)
		c.MaxSteps = rapid.SampledFrom([]int{200, 200, 200, 200, 200, 1500}).Draw(t, "limit")
		if c.Algorithm == Dual && rapid.Bool().Draw(t, "kernel") {
			c.Kernel, c.W0 = kernel.Kernel{Kind: kernel.RBF, Gamma: 0.5}, nil
		}
		first := Start(data, c)
		before, s := portrait(first), first
		for !s.Progress().Ended() {
			s = advance(s, rapid.IntRange(1, 500).Draw(t, "steps"))
		}
		if got, want := portrait(s), portrait(finish(first)); got != want {
			t.Fatalf("in pieces %s\nat once   %s", got, want)
		}
		if portrait(first) != before {
			t.Fatal("advancing changed the first state")
		}
	})
}

func TestChoosingTheAlgorithmsOwnPickChangesNothing(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		data := anyData(t)
		s := Start(data, anyConfig(t, data))
		for chosen := s; !s.Progress().Ended(); {
			s = advance(s, 1)
			if got := advance(chosen, 1).Progress().Picked; !slices.Equal(got, s.Progress().Picked) {
				t.Fatalf("step %d picks %v, want %v", s.Progress().Step, got, s.Progress().Picked)
			}
			next, err := chosen.Apply(s.Progress().Picked)
			if err != nil || fractions(next.Model()) != fractions(s.Model()) {
				t.Fatalf("step %d: %v", s.Progress().Step, err)
			}
			chosen = next.(*State)
		}
	})
}

func TestDualEqualsPrimal(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		data := anyData(t)
		c := anyConfig(t, data)
		c.Algorithm, c.W0 = SGD, nil
		primal := Start(data, c)
		c.Algorithm = Dual
		for dual := Start(data, c); !primal.Progress().Ended(); {
			primal, dual = advance(primal, 1), advance(dual, 1)
			if fmt.Sprint(primal.Progress()) != fmt.Sprint(dual.Progress()) {
				t.Fatalf("primal %v, dual %v", primal.Progress(), dual.Progress())
			}
			j := primal.Progress().Step % data.Len()
			f := dual.Model().B
			for _, term := range dual.Support() {
				f = f.Add(term.Alpha.Mul(data.Label(term.Point)).Mul(Gram(data, c.Kernel, term.Point, j)))
			}
			if want := primal.Model().Score(data.Point(j)); f.Cmp(want) != 0 {
				t.Fatalf("through the Gram matrix f(x%d) = %v, want %v", j+1, f, want)
			}
		}
	})
}

func TestAKernelThatIsLinearInDisguiseMakesThePrimalsPicks(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		// On whole numbers K is exact, and only the rate's rounding can hide a tie.
		data := bent(learntest.SmallData(t), learn.Int(30).Mul)
		c := anyConfig(t, data)
		c.Algorithm, c.W0, c.B0 = Dual, nil, learn.Number{}
		want := picksOf(Start(data, c))
		c.Kernel, c.MaxSteps = kernel.Kernel{Kind: kernel.Poly, Gamma: 1, Degree: 1}, len(want)
		if got := picksOf(Start(data, c)); !slices.Equal(got, want) {
			t.Fatalf("picks %v, want %v", got, want)
		}
	})
}

func TestFromZeroTheRateNeverChangesThePicks(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		data := anyData(t)
		c := anyConfig(t, data)
		c.W0, c.B0 = nil, learn.Number{}
		got := picksOf(Start(data, c))
		c.Rate = learn.Int(3)
		if want := picksOf(Start(data, c)); !slices.Equal(got, want) {
			t.Fatalf("picks %v, want %v", got, want)
		}
	})
}

func TestUpdatesNeverExceedTheBound(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		data := learntest.SmallData(t)
		c := anyConfig(t, data)
		c.Algorithm, c.W0, c.B0, c.MaxSteps = SGD, nil, learn.Number{}, 0
		bound, err := geometry.Novikoff(context.Background(), data, !c.NoBias)
		if errors.Is(err, geometry.ErrOverlap) {
			c.Mistake, c.MaxSteps = ByMargin, 1000
			if finish(Start(data, c)).Progress().Status == learn.Converged {
				t.Fatal("converged on overlapping classes")
			}
			return
		}
		c.MaxSteps = int(bound.Steps)
		if p := finish(Start(data, c)).Progress(); err != nil || p.Status != learn.Converged {
			t.Fatalf("%+v with a bound of %v (%v)", p, bound.Steps, err)
		}
	})
}
