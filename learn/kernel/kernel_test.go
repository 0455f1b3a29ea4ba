package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"
)

var kernels = []Kernel{
	{}, {Kind: RBF, Gamma: 0.01}, {Kind: RBF, Gamma: 0.5}, {Kind: RBF, Gamma: 4}, {Kind: RBF, Gamma: 300},
	{Kind: Poly, Gamma: 0.5, Degree: 3}, {Kind: Poly, Gamma: 1, Coef0: 1, Degree: 2}, {Kind: Poly, Gamma: 0.1, Coef0: 1, Degree: 12},
}

func TestKernelsFollowTheirFormulas(t *testing.T) {
	x, z := []float64{1, 2}, []float64{3, -4}
	for k, want := range map[Kernel]float64{
		{}: -5, {Kind: Linear}: -5,
		{Kind: RBF, Gamma: 0.25}:                    math.Exp(-10),
		{Kind: Poly, Gamma: 2, Coef0: 7, Degree: 5}: -243,
	} {
		if got := k.At(x, z); math.Abs(got-want) > 4e-15*math.Abs(want) {
			t.Errorf("%v gives %v, want %v", k, got, want)
		}
	}
}

func TestDecayMatchesExp(t *testing.T) {
	for s := 1e-20; s < 1e300; s *= 1.003 {
		values := []float64{s, 0}
		decay(values, 1)
		if want := math.Exp(-s); math.Abs(values[0]-want) > (7e-16+3e-16*s)*want+1e-199 || values[1] != 1 {
			t.Fatalf("exp(-%v), exp(0) = %v, want %v, 1", s, values, want)
		}
	}
}

func cloud(k Kernel, n, d int) *Expansion {
	random := rand.New(rand.NewPCG(1, 2))
	e := &Expansion{kernel: k, b: 0.25, data: learn.NewDense(learntest.Features(d), n*d)}
	for range n {
		e.weights = append(e.weights, random.NormFloat64())
		for f := range d {
			e.data.Put(f, learn.Rounded(random.NormFloat64()))
		}
		e.data.EndPoint(1)
	}
	return e
}

func ticks(n int) []float64 {
	places := make([]float64, n)
	for c := range places {
		places[c] = 3 - 7*float64(c)/float64(n)
	}
	return places
}

func TestRowIsAtToTheLastBit(t *testing.T) {
	for _, k := range kernels {
		for d := 1; d <= 5; d++ {
			points, row := cloud(k, 11, d).data.Rows(0, 11), make([]float64, 11)
			k.Row(row, points[:d], points)
			for i, got := range row {
				if want := k.At(points[i*d:][:d], points[:d]); got != want {
					t.Errorf("%v in %d-D, point %d: %v, want %v", k, d, i, got, want)
				}
			}
		}
	}
}

func TestScoreOnXOR(t *testing.T) {
	data := learntest.Data("-1,-1- -1,1+ 1,-1+ 1,1-")
	var terms []learn.Term
	for i := range data.Len() {
		terms = append(terms, learn.Term{Point: i, Alpha: learntest.Number("1/8")})
	}
	e := NewExpansion(Kernel{Kind: Poly, Gamma: 1, Coef0: 1, Degree: 2}, data, terms, 0)
	for _, x := range [][]float64{{2, 3}, {-0.5, 0.7}, {0, 0.1}, {0.3, 0}} {
		if got, want := e.Score(x), -x[0]*x[1]; math.Abs(got-want) > 1e-14*math.Abs(want) {
			t.Errorf("f(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestGridAgreesWithScore(t *testing.T) {
	for _, k := range kernels {
		for _, shape := range [][3]int{{90, 40, 0}, {3, 1, 0}, {1, 50, 1}, {90, 2, -1}, {0, 4, 0}} {
			e, base := cloud(k, 300, 3), []float64{0.3, -0.1, 9}
			xs, ys, ky := ticks(shape[0]), ticks(shape[1]), shape[2]
			grid := e.Grid(base, 2, ky, xs, ys)
			if len(grid) != len(xs)*len(ys) {
				t.Fatalf("%v on %v: %d values", k, shape, len(grid))
			}
			for at, got := range grid {
				x := slices.Clone(base)
				x[2] = xs[at%len(xs)]
				if ky >= 0 {
					x[ky] = ys[at/len(xs)]
				}
				if want := e.Score(x); !(math.Abs(got-want) <= 1e-8*(1+math.Abs(want))) {
					t.Fatalf("%v on %v: f(%v) = %v, want %v", k, shape, x, got, want)
				}
			}
		}
	}
}

func BenchmarkGrid(b *testing.B) {
	for _, k := range kernels {
		b.Run(fmt.Sprint(k), func(b *testing.B) {
			e, xs, ys := cloud(k, 3000, 2), ticks(200), ticks(100)
			for b.Loop() {
				e.Grid([]float64{0, 0}, 0, 1, xs, ys)
			}
		})
	}
}

func BenchmarkRow(b *testing.B) {
	for _, k := range []Kernel{{}, {Kind: RBF, Gamma: 0.1}} {
		for _, d := range []int{2, 30} {
			b.Run(fmt.Sprint(k, d), func(b *testing.B) {
				points, row := cloud(k, 1000, d).data.Rows(0, 1000), make([]float64, 1000)
				for b.Loop() {
					k.Row(row, points[:d], points)
				}
			})
		}
	}
}
