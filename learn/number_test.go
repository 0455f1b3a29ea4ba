package learn_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

// A twin is one text as read by ParseNumber and by big.Rat.
type twin struct {
	n learn.Number
	r *big.Rat
}

// twins straddle every limit of the short decimals: 2^53, 2^64 and 10^±22.
var twins = rapid.Custom(func(t *rapid.T) twin {
	text := rapid.OneOf(
		rapid.StringMatching(`-?[0-9]\.[0-9]{0,2}`),
		rapid.StringMatching(`[-+]?[0-9]{1,9}\.[0-9]{1,14}`),
		rapid.StringMatching(`-?(900719925474099|1844674407370955161|999999999999999999)[0-9](e-?[12]?[0-9])?`),
		rapid.StringMatching(`-?[0-9]{1,3}[eE][-+]?[0-9]{1,2}`).Filter(func(s string) bool { _, err := learn.ParseNumber(s); return err == nil }),
		rapid.StringMatching(`-?[1-9][0-9]{0,2}/[1-9][0-9]?`),
	).Draw(t, "text")
	r, _ := new(big.Rat).SetString(text)
	return twin{learntest.Number(text), r}
})

func agree(t *rapid.T, what string, got learn.Number, want *big.Rat) {
	nearest, _ := want.Float64()
	if got.Rat().Cmp(want) != 0 || got.Sign() != want.Sign() || !got.Exact() || math.Float64bits(got.Float()) != math.Float64bits(nearest) {
		t.Fatalf("%s is %v (%v as a float), want %v (%v)", what, got.Rat(), got.Float(), want, nearest)
	}
}

func TestArithmeticEqualsBigRat(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		for range 30 {
			a, b := twins.Draw(t, "a"), twins.Draw(t, "b")
			product := new(big.Rat).Mul(a.r, b.r)
			agree(t, "a", a.n, a.r)
			agree(t, "-a", a.n.Neg(), new(big.Rat).Neg(a.r))
			agree(t, "|a|", a.n.Abs(), new(big.Rat).Abs(a.r))
			agree(t, "a + b", a.n.Add(b.n), new(big.Rat).Add(a.r, b.r))
			agree(t, "a - b", a.n.Sub(b.n), new(big.Rat).Sub(a.r, b.r))
			agree(t, "a·b", a.n.Mul(b.n), product)
			agree(t, "a·b + a", a.n.Mul(b.n).Add(a.n), new(big.Rat).Add(product, a.r))
			if b.r.Sign() != 0 {
				agree(t, "a/b", a.n.Div(b.n), new(big.Rat).Quo(a.r, b.r))
			}
			if a.n.Cmp(b.n) != a.r.Cmp(b.r) {
				t.Fatalf("%v and %v compare as %d", a.n, b.n, a.n.Cmp(b.n))
			}
		}
	})
}

func TestRoundingSpreadsAndStaysFinite(t *testing.T) {
	huge := learn.Rounded(1e308)
	for _, n := range []learn.Number{huge.Add(huge), huge.Mul(learn.Int(10)), learn.Int(10).Div(learn.Rounded(1e-308))} {
		if n.Exact() || n.Float() != math.MaxFloat64 {
			t.Errorf("%v, exact: %v", n, n.Exact())
		}
	}
	if math.Signbit(learn.Rounded(0).Neg().Float()) {
		t.Error("-0 got out")
	}
}

func TestSignedSumEqualsBigRat(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		var points []learn.Vector
		var y []float64
		var times []int32
		var all []int
		want, labels := new(big.Rat), new(big.Rat)
		for i, x := range rapid.SliceOfN(twins, 1, 20).Draw(t, "x") {
			points, all = append(points, learn.Vector{learn.Int(i), x.n}), append(all, i)
			y, times = append(y, rapid.SampledFrom([]float64{1, -1}).Draw(t, "y")), append(times, rapid.Int32Min(0).Draw(t, "times"))
			weight := big.NewRat(int64(y[i])*int64(times[i]), 1)
			labels.Add(labels, weight)
			want.Add(want, weight.Mul(weight, x.r))
		}
		sum := learn.NewDataset(learntest.Features(2), points, y).SignedSum(all, times)
		agree(t, "Σ y·x", sum.W[1], want)
		agree(t, "Σ y", sum.B, labels)
	})
}

func TestDenominatorMakesEveryEntryWhole(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		a, b := twins.Draw(t, "a"), twins.Draw(t, "b")
		v := learn.Vector{a.n, b.n}
		denominator := v.Denominator()
		if !math.IsInf(denominator, 1) && slices.ContainsFunc(v.Scale(learn.Int(int(denominator))), func(n learn.Number) bool { return !n.Rat().IsInt() }) {
			t.Fatalf("%v times %v", v, denominator)
		}
	})
	if got := fmt.Sprint(learntest.Vector("0.25,1/3,7").Denominator(), learntest.Vector("1e-30").Denominator()); got != "300 +Inf" {
		t.Errorf("got %s", got)
	}
}
