package perceptron

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

// byHand is the perceptron in plain fractions, sharing nothing with the engine but the shuffle.
type byHand struct {
	data   *learn.Dataset
	c      Config
	order  []int
	w      []*big.Rat // b is last
	cursor int
}

func newByHand(s *State) *byHand {
	h := &byHand{data: s.data, c: s.Config()}
	for place := range h.data.Len() {
		h.order = append(h.order, s.points.PointAt(place))
	}
	for _, n := range append(slices.Clone(h.c.W0), h.c.B0) {
		h.w = append(h.w, new(big.Rat).Set(n.Rat()))
	}
	if h.c.Algorithm != BGD {
		h.cursor = h.c.Start - h.c.Start%h.slice()
	}
	return h
}

func (h *byHand) slice() int {
	if h.c.Algorithm == MBGD && h.c.BatchOfRows {
		return h.c.Batch
	}
	return 1
}

func (h *byHand) extended(i int) learn.Vector { return append(h.data.Point(i), learn.Int(1)) }

func (h *byHand) score(i int) *big.Rat {
	f := new(big.Rat)
	for k, x := range h.extended(i) {
		f.Add(f, new(big.Rat).Mul(h.w[k], x.Rat()))
	}
	return f
}

func (h *byHand) mistakes() (wrong []int) {
	for i, y := range h.data.Y {
		sign := h.score(i).Sign()
		if sign == 0 {
			sign = map[Mistake]int{ZeroPositive: 1, ZeroNegative: -1}[h.c.Mistake]
		}
		if sign != int(y) {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

func (h *byHand) choose() (pick learn.Pick) {
	wrong, n := h.mistakes(), len(h.order)
	if h.c.Algorithm == BGD {
		return wrong
	}
	most := 1
	if h.c.Algorithm == MBGD {
		most = h.c.Batch
	}
	from := h.cursor
	for k := range n {
		place := (from + k) % n
		if slices.Contains(wrong, h.order[place]) {
			pick, h.cursor = append(pick, h.order[place]), (place+1)%n
		}
		if sliceEnds := (place+1)%h.slice() == 0 || place == n-1; h.slice() > 1 && sliceEnds && pick != nil || len(pick) == most {
			h.cursor = (place + 1) % n
			break
		}
	}
	if h.c.Order == Restart {
		h.cursor = 0
	}
	return pick
}

func (h *byHand) update(pick learn.Pick) {
	for _, i := range pick {
		step := new(big.Rat).Mul(h.c.Rate.Rat(), big.NewRat(int64(h.data.Y[i]), 1))
		if h.c.Mean {
			step.Quo(step, big.NewRat(int64(len(pick)), 1))
		}
		for k, x := range h.extended(i) {
			if k < h.data.Dim() || !h.c.NoBias {
				h.w[k].Add(h.w[k], new(big.Rat).Mul(step, x.Rat()))
			}
		}
	}
}

func fractions(m learn.Model) string {
	var all []*big.Rat
	for _, n := range append(slices.Clone(m.W), m.B) {
		all = append(all, n.Rat())
	}
	return fmt.Sprint(all)
}

func anyConfig(t *rapid.T, data *learn.Dataset) Config {
	number := rapid.Map(rapid.SampledFrom([]string{"0", "0", "0", "0", "1", "-0.3", "2/7", "1e-30"}), learntest.Number)
	c := Config{
		Algorithm:   rapid.SampledFrom([]Algorithm{SGD, BGD, MBGD, Dual, Pocket}).Draw(t, "algorithm"),
		Rate:        learntest.Number(rapid.SampledFrom([]string{"1", "0.1", "1/3", "7e20"}).Draw(t, "rate")),
		Batch:       rapid.IntRange(1, 4).Draw(t, "batch"),
		BatchOfRows: rapid.Bool().Draw(t, "rows"),
		Order:       rapid.SampledFrom([]Order{Sweep, Restart, Random, Shuffle}).Draw(t, "order"),
		Mistake:     rapid.SampledFrom([]Mistake{ByMargin, ZeroPositive, ZeroNegative}).Draw(t, "mistake"),
		Mean:        rapid.Bool().Draw(t, "mean"),
		W0:          rapid.SliceOfN(number, data.Dim(), data.Dim()).Draw(t, "w0"),
		Start:       rapid.IntRange(0, data.Len()-1).Draw(t, "start"),
		NoBias:      rapid.Bool().Draw(t, "no bias"),
		Seed:        rapid.Uint64().Draw(t, "seed"),
		MaxSteps:    40,
	}
	if !c.NoBias {
		c.B0 = number.Draw(t, "b0")
	}
	return c
}

// anyData draws a coarse grid, as it is or bent so that floats misjudge its ties.
func anyData(t *rapid.T) *learn.Dataset {
	return bent(learntest.SmallData(t), rapid.SampledFrom([]func(learn.Number) learn.Number{
		func(x learn.Number) learn.Number { return x },
		func(x learn.Number) learn.Number { return learn.Decimal(x.Float() * 0.1 * 3) }, // 17 digits
		func(x learn.Number) learn.Number { return learn.Decimal(x.Float() / 7) },
		func(x learn.Number) learn.Number { return x.Add(learntest.Number("1e9")) },
		func(x learn.Number) learn.Number { return x.Mul(learntest.Number("1e100")) },
		func(x learn.Number) learn.Number { return x.Mul(learntest.Number("1e-99")) },
	}).Draw(t, "bend"))
}

func bent(grid *learn.Dataset, bend func(learn.Number) learn.Number) *learn.Dataset {
	points := make([]learn.Vector, grid.Len())
	for i := range points {
		for _, x := range grid.Point(i) {
			points[i] = append(points[i], bend(x))
		}
	}
	return learn.NewDataset(grid.Features, points, grid.Y)
}

func TestEqualsPlainFractions(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		data := anyData(t)
		followByHand(t, Start(data, anyConfig(t, data)))
	})
}

// Long runs on many features are where the floats drift furthest from the exact weights.
func TestLongRunsEqualPlainFractions(t *testing.T) {
	for _, places := range []int{0, 1, 17} {
		s := Start(overlapping(40, 8, places), Config{Rate: learntest.Number("0.1"), W0: make(learn.Vector, 8), MaxSteps: 300})
		h, end := newByHand(s), finish(s)
		for range end.Progress().Step {
			h.update(h.choose())
		}
		expect(t, "steps", end.Progress().Step, 300)
		expect(t, "model", fractions(end.Model()), fmt.Sprint(h.w))
	}
}

func followByHand(t *rapid.T, first *State) {
	h, seen := newByHand(first), map[string]int{}
	fewest, pocketed := h.data.Len()+1, ""
	for s, step := first, 0; ; step++ {
		weights, wrong, a := fmt.Sprint(h.w), h.mistakes(), s.Assess()
		if got, leap := fractions(s.Model()), fractions(advance(first, step).Model()); got != weights || step > 0 && leap != weights {
			t.Fatalf("step %d: %s one at a time and %s at once, want %s", step, got, leap, weights)
		}
		loss := new(big.Rat)
		for _, i := range wrong {
			loss.Sub(loss, new(big.Rat).Mul(h.data.Label(i).Rat(), h.score(i)))
		}
		if !slices.Equal(a.Mistakes, wrong) || a.Loss != learn.Ratio(loss).Float() {
			t.Fatalf("step %d: mistakes %v and loss %v, want %v and %v", step, a.Mistakes, a.Loss, wrong, loss)
		}
		for i, f := range a.Scores {
			if learn.Rounded(f).Sign() != h.score(i).Sign() {
				t.Fatalf("step %d: f(x%d) = %v, want %v", step, i+1, f, h.score(i))
			}
		}
		if len(wrong) < fewest || h.c.Algorithm != Pocket {
			fewest, pocketed = len(wrong), weights
		}
		if got := fractions(s.Answer().Model()); got != pocketed {
			t.Fatalf("step %d: the answer is %s, want %s", step, got, pocketed)
		}

		random := h.c.Order == Random && h.c.Algorithm != BGD
		moment := fmt.Sprint(weights, h.cursor)
		status, cycle := learn.Running, 0
		if earlier, repeats := seen[moment]; wrong == nil {
			status = learn.Converged
		} else if repeats && !random {
			status, cycle = learn.Cycling, step-earlier
		} else if step == h.c.MaxSteps {
			status = learn.StepLimit
		}
		if p := s.Progress(); p.Status != status || p.Cycle != cycle {
			t.Fatalf("step %d: %+v, want %s with a cycle of %d", step, p, status, cycle)
		}
		if status != learn.Running {
			return
		}
		seen[moment] = step

		s = advance(s, 1)
		pick, want := s.Progress().Picked, h.choose()
		if random && slices.ContainsFunc(pick, func(i int) bool { return !slices.Contains(wrong, i) }) || !random && !slices.Equal(pick, want) {
			t.Fatalf("step %d picks %v, want %v of %v", step+1, pick, want, learn.Pick(wrong))
		}
		if got := fractions(s.Last().Before); got != weights {
			t.Fatalf("step %d began at %s, want %s", step+1, got, weights)
		}
		h.update(pick)
	}
}
