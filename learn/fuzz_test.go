package learn_test

import (
	"maps"
	"slices"
	"testing"

	"hyperplane/learn"
)

// FuzzParseNumber checks that a number's float is the nearest to its exact value, and that its spelling reads back.
func FuzzParseNumber(f *testing.F) {
	for _, text := range []string{"0", "-0.5", "1e-3", "010/3", "１／３", "5.099999999999999645e+00", "9007199254740993", "1e100", "123456789012345678901234567890.5"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, err := learn.ParseNumber(text)
		if err != nil {
			return
		}
		if nearest, _ := n.Rat().Float64(); nearest != n.Float() || !n.Exact() {
			t.Errorf("%q is %v exactly, but %v as a float", text, n.Rat(), n.Float())
		}
		if back, err := learn.ParseNumber(n.String()); err != nil || back.Cmp(n) != 0 {
			t.Errorf("%q is spelt %q, which reads as %v, %v", text, n.String(), back, err)
		}
	})
}

func FuzzParsePicks(f *testing.F) {
	for _, text := range []string{"1/3/3", "2,3/1,2", "x1:10/9=4", "x2，3，8", "9223372036854775807=1/2"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		picks, err := learn.ParsePicks(text)
		if err != nil {
			return
		}
		if picks.Steps()[0] < 1 {
			t.Errorf("%q has a pick before step 1", text)
		}
		if back, err := learn.ParsePicks(picks.String()); err != nil || !maps.EqualFunc(picks, back, slices.Equal) {
			t.Errorf("%q does not read back: %v", text, err)
		}
	})
}
