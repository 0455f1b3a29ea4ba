package learn_test

import (
	"math/big"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

func TestSparseDataHoldsTheSamePoints(t *testing.T) {
	const d = 20
	learntest.Check(t, func(t *rapid.T) {
		points, y := make([]learn.Vector, rapid.IntRange(1, 6).Draw(t, "n")), []float64{}
		for i := range points {
			points[i], y = make(learn.Vector, d), append(y, float64(1-i%2*2))
			for _, k := range rapid.SliceOfN(rapid.IntRange(0, d-1), 0, 4).Draw(t, "features") {
				points[i][k] = learntest.Number(rapid.SampledFrom([]string{"1", "-0.25", "1/3", "2e3"}).Draw(t, "x"))
			}
		}
		dense := learn.NewDataset(learntest.Features(d), points, y)
		sparse, all := dense.Packed(), learn.Indices(len(points))
		if !sparse.IsSparse() || sparse.Stored() > 4*len(points) || !slices.Equal(sparse.Rows(0, len(y)), dense.Rows(0, len(y))) {
			t.Fatalf("%d cells: %v", sparse.Stored(), sparse.Rows(0, len(y)))
		}
		wholes, denominator := sparse.Wholes()
		low, high := sparse.Ranges()
		sum := sparse.SignedSum(all, nil).W
		for k := range d {
			var column []float64
			var total learn.Number
			for i, point := range points {
				column, total = append(column, point[k].Float()), total.Add(point[k].Mul(dense.Label(i)))
				if whole := new(big.Rat).SetFrac(&wholes[i*d+k], denominator); sparse.Cell(i, k).Cmp(point[k]) != 0 || whole.Cmp(point[k].Rat()) != 0 {
					t.Fatalf("cell %d, %d is %v or %v, want %v", i, k, sparse.Cell(i, k), whole, point[k])
				}
			}
			if low[k] != slices.Min(column) || high[k] != slices.Max(column) || sum[k].Cmp(total) != 0 {
				t.Fatalf("feature %d of %v runs from %v to %v, and sums to %v", k, column, low[k], high[k], sum[k])
			}
		}
	})
}
