package kernel

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"
)

// eachGram covers narrow, wide and sparse data, near and far from the origin.
func eachGram(check func(g *Gram, data *learn.Dataset)) {
	for _, shape := range []struct {
		n, d            int
		density, offset float64
	}{{23, 3, 1, 0}, {23, 67, 1, 0}, {503, 6, 1, 0}, {23, 70, 1, 1e6}, {23, 40, 0.1, 0}, {23, 40, 0.1, 1e6}} {
		random, data := rand.New(rand.NewPCG(3, 4)), learn.NewDense(learntest.Features(shape.d), 0)
		for range shape.n {
			for f := range shape.d {
				if random.Float64() < shape.density {
					data.Put(f, learn.Rounded(shape.offset+random.NormFloat64()))
				}
			}
			data.EndPoint(1)
		}
		for _, k := range kernels {
			check(NewGram(k, data), data)
		}
	}
}

func TestAnEntryHasTheSameBitsInEveryBlock(t *testing.T) {
	eachGram(func(g *Gram, data *learn.Dataset) {
		whole := make([]float64, data.Len())
		g.Row(whole, 5, g.Stretch(0, data.Len()))
		var block Block
		for size := 1; size <= 9; size++ {
			points := []int{22, 0, 7, 5, 13, 2, 21, 4, 8}[9-size:]
			row := make([]float64, size)
			g.Gather(&block, points)
			g.Row(row, 5, &block)
			for at, j := range points {
				if row[at] != whole[j] {
					t.Fatalf("%v, %d features, block of %d: K(5, %d) = %v and %v", g.kernel, data.Dim(), size, j, row[at], whole[j])
				}
			}
		}
	})
}

// exactEntry leaves only exp, of an exact argument, to floats.
func exactEntry(k Kernel, x, z learn.Vector) float64 {
	gamma := learn.Decimal(k.Gamma)
	switch k.Kind {
	case RBF:
		apart := x.Add(z.Scale(learn.Int(-1)))
		return math.Exp(-gamma.Mul(apart.Dot(apart)).Float())
	case Poly:
		base, degree := gamma.Mul(x.Dot(z)).Add(learn.Decimal(k.Coef0)).Rat(), big.NewInt(int64(k.Degree))
		return learn.Quotient(new(big.Int).Exp(base.Num(), degree, nil), new(big.Int).Exp(base.Denom(), degree, nil)).Float()
	}
	return x.Dot(z).Float()
}

func TestEveryEntryIsWithinItsErrorBound(t *testing.T) {
	eachGram(func(g *Gram, data *learn.Dataset) {
		row, over, most := make([]float64, 23), make([]float64, 23), g.RowErrors()[5]
		g.Row(row, 5, g.Stretch(0, 23))
		g.kernel.RowOver(over, data.Row(5), data.Packed(), 0)
		for j, got := range row {
			want, bound := exactEntry(g.kernel, data.Point(5), data.Point(j)), g.Error(5, j, got)
			if math.Abs(got-want) > bound+1e-199 || bound > most || math.Abs(over[j]-want) > 1e-6*max(1, g.Diagonal()[5], g.Diagonal()[j]) {
				t.Fatalf("%v, %d features: K(5, %d) = %v or %v, want %v within %v ≤ %v", g.kernel, data.Dim(), j, got, over[j], want, bound, most)
			}
		}
	})
}
