package svm

import (
	"math"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

// byHand is SMO in exact fractions, with no cache, no centring and no allowance for rounding.
type byHand struct {
	data   *learn.Dataset
	square bool // K is (x·z + 1)² and not x·z
	c, tol learn.Number
	b      learn.Number
	alpha  learn.Vector
}

func (h *byHand) k(i, j int) learn.Number {
	dot := h.data.Point(i).Dot(h.data.Point(j))
	if h.square {
		return dot.Add(learn.Int(1)).Mul(dot.Add(learn.Int(1)))
	}
	return dot
}

func (h *byHand) eta(i, j int) learn.Number {
	return h.k(i, i).Add(h.k(j, j)).Sub(h.k(i, j)).Sub(h.k(i, j))
}

func (h *byHand) values() learn.Vector {
	v := make(learn.Vector, len(h.alpha))
	for i := range v {
		v[i] = h.data.Label(i)
		for j, alpha := range h.alpha {
			v[i] = v[i].Sub(alpha.Mul(h.data.Label(j)).Mul(h.k(i, j)))
		}
	}
	return v
}

func (h *byHand) canMove(i int, direction float64) bool {
	if h.data.Y[i] == direction {
		return h.alpha[i].Cmp(h.c) < 0
	}
	return h.alpha[i].Sign() > 0
}

func (h *byHand) free(i int) bool { return h.canMove(i, +1) && h.canMove(i, -1) }

// best returns the first point with the highest score, among those that have one.
func (h *byHand) best(score func(i int) (learn.Number, bool)) int {
	found, highest := none, learn.Number{}
	for i := range h.alpha {
		if value, counts := score(i); counts && (found == none || value.Cmp(highest) > 0) {
			found, highest = i, value
		}
	}
	return found
}

// pair returns none once the test passes.
func (h *byHand) pair(rule Rule) (int, int) {
	v := h.values()
	up := h.best(func(i int) (learn.Number, bool) { return v[i], h.canMove(i, +1) })
	low := h.best(func(i int) (learn.Number, bool) { return v[i].Neg(), h.canMove(i, -1) })
	if v[up].Sub(v[low]).Cmp(h.tol) <= 0 {
		return none, none
	}
	if rule == MaxViolation {
		return up, low
	}
	if rule == Heuristic {
		if i, j := h.heuristic(v); i != none {
			return i, j
		}
	}
	return up, h.best(func(j int) (learn.Number, bool) {
		drop, eta := v[up].Sub(v[j]), h.eta(up, j)
		if eta.Sign() == 0 {
			eta = learntest.Number("1e-30")
		}
		return drop.Mul(drop).Div(eta), drop.Sign() > 0 && h.canMove(j, -1)
	})
}

func (h *byHand) heuristic(v learn.Vector) (int, int) {
	for _, onlyFree := range []bool{true, false} {
		i := h.best(func(i int) (learn.Number, bool) {
			gap := v[i].Sub(h.b)
			return gap.Abs(), gap.Abs().Cmp(h.tol) > 0 && h.canMove(i, float64(gap.Sign())) && (h.free(i) || !onlyFree)
		})
		if i != none {
			j := h.best(func(j int) (learn.Number, bool) { return v[i].Sub(v[j]).Abs(), j != i })
			if way := float64(v[i].Cmp(v[j])); way != 0 && h.canMove(i, way) && h.canMove(j, -way) {
				return i, j
			}
			break
		}
	}
	return none, none
}

// step returns E_i, E_j, L, H, η, the unclipped value, b1, b2 and b.
func (h *byHand) step(i, j int) learn.Vector {
	clamp := func(value, low, high learn.Number) learn.Number {
		if value.Cmp(low) < 0 {
			return low
		} else if value.Cmp(high) > 0 {
			return high
		}
		return value
	}
	v, ai, aj, yi, yj := h.values(), h.alpha[i], h.alpha[j], h.data.Label(i), h.data.Label(j)
	ei, ej, eta := h.b.Sub(v[i]), h.b.Sub(v[j]), h.eta(i, j)
	low, high := aj.Sub(ai), h.c.Add(aj).Sub(ai)
	if yi.Cmp(yj) == 0 {
		low, high = ai.Add(aj).Sub(h.c), ai.Add(aj)
	}
	low, high = clamp(low, learn.Int(0), h.c), clamp(high, learn.Int(0), h.c)
	slope, unclipped := yj.Mul(ei.Sub(ej)), low
	if eta.Sign() > 0 {
		unclipped = aj.Add(slope.Div(eta))
	} else if slope.Sign() > 0 {
		unclipped = high
	}
	h.alpha[j] = clamp(unclipped, low, high)
	h.alpha[i] = ai.Add(yi.Mul(yj).Mul(aj.Sub(h.alpha[j])))
	v = h.values()
	switch {
	case h.free(i):
		h.b = v[i]
	case h.free(j):
		h.b = v[j]
	default:
		h.b = v[i].Add(v[j]).Div(learn.Int(2))
	}
	return learn.Vector{ei, ej, low, high, eta, unclipped, v[i], v[j], h.b}
}

// agree also demands that a zero is exactly zero.
func agree(t *rapid.T, what string, got []float64, want learn.Vector) {
	for k, exact := range want.Floats() {
		if !(math.Abs(got[k]-exact) <= 1e-9*(1+math.Abs(exact))) || exact == 0 && math.Float64bits(got[k]) != 0 {
			t.Fatalf("%s: entry %d of %v, want %v", what, k, got, want.Floats())
		}
	}
}

func TestStepsEqualAHandCalculation(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		h := &byHand{data: learntest.SmallData(t), square: rapid.Bool().Draw(t, "square"), tol: learntest.Number("1e-6")}
		h.c = learntest.Number(rapid.SampledFrom([]string{"0.1", "1", "10"}).Draw(t, "C"))
		h.alpha = make(learn.Vector, h.data.Len())
		config := Config{C: h.c.Float(), Pairs: rapid.SampledFrom(rules).Draw(t, "rule")}
		if h.square {
			config.Kernel = kernel.Kernel{Kind: kernel.Poly, Gamma: 1, Coef0: 1, Degree: 2}
		} else {
			h.data = shifted(h.data, learn.Int(rapid.SampledFrom([]int{0, 0, 100}).Draw(t, "offset")))
		}
		s := Start(t.Context(), h.data, config)
		for range 12 {
			s = s.Advance(t.Context(), 1).(*State)
			i, j := h.pair(config.Pairs)
			p := s.Last()
			if (p == nil) != (i == none) || p != nil && config.Pairs != Random && (p.I != i || p.J != j) {
				t.Fatalf("%+v, want the pair %d, %d", s.Progress(), i, j)
			}
			if p == nil {
				return
			}
			agree(t, "b before", []float64{p.OldB}, learn.Vector{h.b})
			agree(t, "stages", []float64{p.Ei, p.Ej, p.L, p.H, p.Eta, p.Unclipped, p.B1, p.B2, p.B}, h.step(p.I, p.J))
			agree(t, "K", []float64{p.Kii, p.Kjj, p.Kij}, learn.Vector{h.k(p.I, p.I), h.k(p.J, p.J), h.k(p.I, p.J)})
			agree(t, "α", s.Alpha(), h.alpha)
			h.checkModel(t, s)
		}
	})
}

func (h *byHand) checkModel(t *rapid.T, s *State) {
	scores, w := h.values(), make(learn.Vector, h.data.Dim())
	classified := make([]float64, len(scores))
	for i, v := range scores {
		scores[i] = h.data.Label(i).Sub(v).Add(h.b)
		score, _ := s.Classify(h.data.Point(i))
		classified[i], w = score.Float(), w.Add(h.data.Point(i).Scale(h.alpha[i].Mul(h.data.Label(i))))
	}
	agree(t, "scores", s.Assess().Scores, scores)
	agree(t, "Classify", classified, scores)
	if !h.square {
		agree(t, "w, b", model(s), append(w, h.b))
	}
}
