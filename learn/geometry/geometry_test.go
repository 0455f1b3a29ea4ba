package geometry

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

// verify checks a proof in exact arithmetic. A proof that passes needs no oracle.
func verify(data *learn.Dataset, bias bool, proof Proof) error {
	if proof.Separable {
		for i := range data.Y {
			if margin := proof.Plane.Score(data.Point(i)).Mul(data.Label(i)); margin.Sign() <= 0 || !margin.Exact() {
				return fmt.Errorf("%v gives x%d a margin of %v", proof.Plane, i+1, margin)
			}
		}
		if !bias && proof.Plane.B.Sign() != 0 {
			return errors.New("the plane has a bias")
		}
		return nil
	}
	totals, means := make(learn.Vector, 2), slices.Repeat([]learn.Vector{make(learn.Vector, data.Dim())}, 2)
	for _, share := range proof.Shares {
		if share.Alpha.Sign() <= 0 || !share.Alpha.Exact() {
			return fmt.Errorf("the share %v", share)
		}
		class, x := 0, data.Point(share.Point)
		if !bias {
			x = x.Scale(data.Label(share.Point))
		} else if data.Y[share.Point] > 0 {
			class = 1
		}
		totals[class], means[class] = totals[class].Add(share.Alpha), means[class].Add(x.Scale(share.Alpha))
	}
	for class, mean := range means {
		if (bias || class == 0) && totals[class].Cmp(learn.Int(1)) != 0 || !mean.Add(proof.Common.Scale(learn.Int(-1))).IsZero() {
			return fmt.Errorf("shares that sum to %v give %v, not %v", totals[class], mean, proof.Common)
		}
	}
	return nil
}

// awkwardData draws a coarse grid, and then moves, stretches or nudges its cells.
func awkwardData(t *rapid.T) *learn.Dataset {
	grid := learntest.SmallData(t)
	numbers := func(name string, choices ...string) learn.Vector {
		return rapid.SliceOfN(rapid.Map(rapid.SampledFrom(choices), learntest.Number), grid.Dim(), grid.Dim()).Draw(t, name)
	}
	scale, offset := numbers("scale", "1", "1", "0", "1e-90", "1e90"), numbers("offset", "0", "0", "1e9", "1e20")
	points := make([]learn.Vector, grid.Len())
	for i := range points {
		nudge := numbers("nudge", "0", "0", "0", "0", "1e-15", "-1e-25")
		for k, x := range grid.Point(i).Add(nudge).Add(offset) {
			points[i] = append(points[i], x.Mul(scale[k]))
		}
	}
	return learn.NewDataset(grid.Features, points, grid.Y)
}

// clouds returns full-precision points labelled by a plane, with so many labels flipped.
func clouds(n, d, flipped int) *learn.Dataset {
	random := rand.New(rand.NewPCG(1, 2))
	data := &learn.Dataset{Features: learntest.Features(d)}
	for i := range n {
		f := 0.3
		for k := range d {
			x := random.NormFloat64()
			data.Append(learn.Decimal(x))
			f += x * math.Cos(float64(k))
		}
		if i < flipped {
			f = -f
		}
		data.Y = append(data.Y, math.Copysign(1, f))
	}
	return data
}

func TestEveryProofVerifies(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		for _, draw := range slices.Repeat([]func(*rapid.T) *learn.Dataset{learntest.SmallData, awkwardData}, 5) {
			data, bias := draw(t), rapid.Bool().Draw(t, "bias")
			proof, err := Separate(context.Background(), data, bias)
			if err := errors.Join(err, verify(data, bias, proof)); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestKnownVerdicts(t *testing.T) {
	for name, c := range map[string]struct {
		data            *learn.Dataset
		bias, separable bool
	}{
		"xor":              {learntest.Data("0,0- 0,1+ 1,0+ 1,1-"), true, false},
		"and":              {learntest.Data("0,0- 0,1- 1,0- 1,1+"), true, true},
		"lihang, no bias":  {learntest.Data("3,3+ 4,3+ 1,1-"), false, false},
		"a duplicate":      {learntest.Data("1,1+ 1,1-"), true, false},
		"the origin":       {learntest.Data("0,0+ 1,1-"), false, false},
		"touching":         {learntest.Data("0,0+ 0.3,0.9+ 0.1,0.3- 1,0-"), true, false},
		"all but touching": {learntest.Data("0,0+ 0.3,0.9+ 0.1,0.299999999999999999999999- 1,0-"), true, true},
		"far away":         {learntest.Data("1e30+ 1000000000000000000000000000001-"), true, true},
		"many, apart":      {clouds(2000, 20, 0), true, true},
		"many, mixed":      {clouds(2000, 20, 20), true, false},
		"wider than long":  {clouds(20, 300, 10), true, true},
	} {
		proof, err := Separate(t.Context(), c.data, c.bias)
		if err := errors.Join(err, verify(c.data, c.bias, proof)); err != nil || proof.Separable != c.separable {
			t.Errorf("%s: separable is %v (%v)", name, proof.Separable, err)
		}
	}
}

func TestAPivotThatIsAMultipleOfTheModulusIsNotTakenForZero(t *testing.T) {
	p, one := firstModulus, big.NewInt(1)
	square := new(big.Int).Mul(p, p)
	// The columns (p, 0) and (0, 1) fit the unit vector (1, 0) with weights 1/p and 0.
	solution, denominator := solveNormal(t.Context(), []wholes{{square, new(big.Int)}, {new(big.Int), one}}, wholes{p, new(big.Int)})
	if solution[0].Cmp(one) != 0 || solution[1].Sign() != 0 || denominator.Cmp(p) != 0 {
		t.Errorf("got %v over %v", solution, denominator)
	}
}

func TestKnownBounds(t *testing.T) {
	for points, want := range map[string]string{
		"1,1+ .5,0- 0,0- 1,0+ .5,1+ 1,1+ 1,1+ .5,0- .5,0- .5,0-": "3 87",
		"3,3+ 4,3+ 1,1-": "26 117",
	} {
		bound, err := Novikoff(t.Context(), learntest.Data(points), true)
		if got := fmt.Sprint(bound.RSquared, " ", bound.Steps); err != nil || got != want {
			t.Errorf("R² and the bound are %s, want %s (%v)", got, want, err)
		}
	}
	if _, err := Novikoff(t.Context(), learntest.Data("3,3+ 4,3+ 1,1-"), false); !errors.Is(err, ErrOverlap) {
		t.Errorf("without a bias: %v", err)
	}
}

// checkBest demands that Best has the margin γ, and that no unit vector near it has more.
func checkBest(data *learn.Dataset, bias bool) error {
	bound, err := Novikoff(context.Background(), data, bias)
	if err != nil {
		return err
	}
	margin := func(w []float64) float64 {
		scores := make([]float64, data.Len())
		for i := range scores {
			scores[i] = floats.Dot(w, append(slices.Clone(data.Row(i)), 1)[:len(w)])
		}
		return Margin(data.Y, scores, floats.Norm(w, 2))
	}
	if got := margin(bound.Best); math.Abs(got/bound.Gamma-1) > 1e-9 || math.Abs(bound.R*bound.R/(got*got)/bound.Steps-1) > 1e-8 {
		return fmt.Errorf("%+v has the margin %v", bound, got)
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		w := slices.Clone(bound.Best)
		for k := range w {
			w[k] += 1e-4 * random.NormFloat64()
		}
		if margin(w) > bound.Gamma*(1+1e-9) {
			return fmt.Errorf("%v beats %+v", w, bound)
		}
	}
	return nil
}

func TestGammaIsTheWidestMargin(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		if err := checkBest(learntest.SmallData(t), rapid.Bool().Draw(t, "bias")); err != nil && !errors.Is(err, ErrOverlap) {
			t.Fatal(err)
		}
	})
	if err := checkBest(clouds(500, 20, 0), true); err != nil {
		t.Error(err)
	}
}

func TestTheBoundIsANumberOnAwkwardData(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		bound, err := Novikoff(context.Background(), awkwardData(t), rapid.Bool().Draw(t, "bias"))
		unit := math.Abs(floats.Norm(bound.Best, 2)-1) < 1e-9
		if !errors.Is(err, ErrOverlap) && !(unit && bound.Steps >= 1 && bound.Steps <= math.MaxFloat64 && bound.Gamma > 0) {
			t.Fatalf("%+v (%v)", bound, err)
		}
	})
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Novikoff(ctx, clouds(100, 5, 0), true); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestHull(t *testing.T) {
	for _, c := range []struct{ points, want [][2]float64 }{
		{[][2]float64{{2, 2}, {1, 1}, {0, 2}, {1, 0}, {0, 0}, {2, 0}, {2, 2}}, [][2]float64{{0, 0}, {2, 0}, {2, 2}, {0, 2}}},
		{[][2]float64{{1, 1}, {3, 3}, {2, 2}}, [][2]float64{{1, 1}, {3, 3}}},
		{[][2]float64{{1, 1}, {1, 1}, {1, 1}}, [][2]float64{{1, 1}}},
		{nil, nil},
	} {
		if got := Hull(c.points); !slices.Equal(got, c.want) {
			t.Errorf("the hull of %v is %v, want %v", c.points, got, c.want)
		}
	}
}

func BenchmarkSeparate(b *testing.B) {
	for _, size := range [][3]int{{100_000, 2, 0}, {100_000, 30, 0}, {100_000, 30, 1}, {100_000, 30, 10_000}, {2000, 100, 0}, {2000, 100, 500}, {2000, 200, 500}} {
		b.Run(fmt.Sprintf("%dx%d/flipped-%d", size[0], size[1], size[2]), func(b *testing.B) {
			data := clouds(size[0], size[1], size[2])
			for b.Loop() {
				if _, err := Separate(b.Context(), data, true); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkNovikoff(b *testing.B) {
	data := clouds(100_000, 30, 0)
	for b.Loop() {
		if _, err := Novikoff(b.Context(), data, true); err != nil {
			b.Fatal(err)
		}
	}
}
