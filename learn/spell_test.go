package learn_test

import (
	"errors"
	"math"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

func TestStringReadsBack(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		for range 10 {
			a := twins.Draw(t, "a")
			agree(t, a.n.String(), learntest.Number(a.n.String()), a.r)
			product := a.n.Mul(twins.Draw(t, "b").n)
			if back, err := learn.ParseNumber(product.String()); !errors.Is(err, learn.ErrNumberRange) {
				agree(t, product.String(), back, product.Rat())
			}
		}
	})
}

func TestSpellings(t *testing.T) {
	for text, want := range map[string][2]string{ // in full and in brief
		"-0":         {"0", "0"},
		"1.50":       {"1.5", "1.5"},
		"3/8":        {"0.375", "0.375"},
		"-2/3":       {"-2/3", "-0.6667"},
		"123.456":    {"123.456", "123.456"},
		"1.234567":   {"1.234567", "1.235"},
		"1234567.89": {"1234567.89", "1234568"},
		"0.99999999": {"0.99999999", "1"},
		"1e-7":       {"1e-7", "1e-7"},
		"2e30":       {"2e30", "2e30"},
	} {
		if n := learntest.Number(text); [2]string{n.String(), n.Brief()} != want {
			t.Errorf("%s is %s and %s, want %q", text, n, n.Brief(), want)
		}
	}
}

func TestFractionRecoversARoundedRatio(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		want := learn.Int(rapid.IntRange(-999, 999).Draw(t, "above")).Div(learn.Int(rapid.IntRange(1, 999).Draw(t, "below")))
		for _, n := range []learn.Number{want, learn.Rounded(want.Float() * (1 + 1e-15))} {
			if got, found := n.Fraction(); !found || got.Cmp(want.Rat()) != 0 {
				t.Fatalf("%v is %v, want %v", n, got, want.Rat())
			}
		}
	})
	for _, n := range []learn.Number{learn.Rounded(math.Pi), learntest.Number("0.1234567")} {
		if got, found := n.Fraction(); found {
			t.Errorf("%v passes for %v", n, got)
		}
	}
}
