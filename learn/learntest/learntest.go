// Package learntest holds what the tests of several packages share.
package learntest

import (
	"flag"
	"strings"
	"testing"

	"hyperplane/learn"

	"pgregory.net/rapid"
)

// Check runs a property from a fixed seed, unless -rapid.seed names another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1958"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Vector reads "1.5,1", and panics on anything that is not a list of numbers.
func Vector(text string) learn.Vector {
	v, err := learn.ParseVector(text)
	if err != nil {
		panic(err)
	}
	return v
}

// Number reads "2/13", and panics on anything that is not a number.
func Number(text string) learn.Number { return Vector(text)[0] }

// Data builds a Dataset from points written as "3,3+ 4,3+ 1,1-". Its features are a, b, c and so on.
func Data(text string) *learn.Dataset {
	var points []learn.Vector
	var y []float64
	for _, item := range strings.Fields(text) {
		last := len(item) - 1
		points = append(points, Vector(item[:last]))
		y = append(y, Number(item[last:]+"1").Float())
	}
	return learn.NewDataset(Features(len(points[0])), points, y)
}

// Features names d features.
func Features(d int) []string {
	names := make([]string, d)
	for k := range names {
		names[k] = strings.Repeat(string(rune('a'+k%26)), 1+k/26)
	}
	return names
}

// SmallData draws two classes on a coarse grid, so that duplicates and ties are common.
func SmallData(t *rapid.T) *learn.Dataset {
	n, d := rapid.IntRange(2, 9).Draw(t, "n"), rapid.IntRange(1, 3).Draw(t, "d")
	unit := Number(rapid.SampledFrom([]string{"1", "0.1", "0.5", "1/3"}).Draw(t, "unit"))
	points, y := make([]learn.Vector, n), make([]float64, n)
	for i := range points {
		for range d {
			points[i] = append(points[i], unit.Mul(learn.Int(rapid.IntRange(-4, 4).Draw(t, "x"))))
		}
		y[i] = rapid.SampledFrom([]float64{1, -1}).Draw(t, "y")
	}
	y[n-1] = -y[0]
	return learn.NewDataset(Features(d), points, y)
}
