package data

import (
	"math"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"
)

var defaultOptions = Options{Noise: -1}

func TestEveryBuiltinCanBeLearnt(t *testing.T) {
	for _, name := range Builtins {
		if s := mustLoad(t, name, defaultOptions); s.Trainable() != nil || s.Dim() > 2 || !s.Builtin || s.Name != name {
			t.Errorf("%s: %+v", name, s)
		}
		_, err := Load(name, nil, Options{Encoding: "gbk"})
		assertError(t, err, "data.flag.encoding")
	}
	assertPoints(t, mustLoad(t, "passersby", defaultOptions).Dataset, "1,1+ 0.5,0- 0,0- 1,0+ 0.5,1+ 1,1+ 1,1+ 0.5,0- 0.5,0- 0.5,0-")
	assertPoints(t, mustLoad(t, "xor", defaultOptions).Dataset, "0,0- 0,1+ 1,0+ 1,1-")
}

func TestIrisTakesTheDataFlags(t *testing.T) {
	for _, c := range []struct {
		o               Options
		n               int
		first, positive string
	}{
		{Options{}, 100, "5.1,3.5", "versicolor"},
		{Options{Positive: "山鸢尾"}, 150, "5.1,3.5", "setosa"},
		{Options{Classes: "versicolor,virginica", Features: "petal_length,4"}, 100, "4.7,1.4", "virginica"},
	} {
		if s := mustLoad(t, "iris", c.o); s.Len() != c.n || formatPoint(s.Point(0)) != c.first || s.Positive != c.positive {
			t.Errorf("%+v gives %d points from %v, with %s positive", c.o, s.Len(), s.Point(0), s.Positive)
		}
	}
}

// computeSlacks proves by the KKT conditions that α and b solve the SVM at that cost, and returns w and each point's slack.
func computeSlacks(t *testing.T, s *Set, cost, alphas, b string) (w, slack string) {
	t.Helper()
	alpha, one := learntest.Vector(alphas), learn.Int(1)
	model, balance := learn.Model{W: make(learn.Vector, 2), B: learntest.Number(b)}, learn.Number{}
	for i, a := range alpha {
		model.W, balance = model.W.Add(s.Point(i).Scale(a.Mul(s.Label(i)))), balance.Add(a.Mul(s.Label(i)))
	}
	xi := make(learn.Vector, s.Len())
	for i, a := range alpha {
		short := one.Sub(model.Score(s.Point(i)).Mul(s.Label(i)))
		if toCost := a.Cmp(learntest.Number(cost)); balance.Sign() != 0 || toCost > 0 || short.Sign() > 0 && toCost != 0 || short.Sign() < 0 && a.Sign() != 0 {
			t.Errorf("%s breaks the KKT conditions at C = %s", learn.PointName(i), cost)
		}
		if short.Sign() > 0 {
			xi[i] = short
		}
	}
	return formatPoint(model.W), formatPoint(xi)
}

func TestStreetHasEverySlackRegion(t *testing.T) {
	w, slack := computeSlacks(t, mustLoad(t, "street", defaultOptions), "1", "0 0 0.25 0.5 1 1 0 0 0 0.75 1 1", "-4")
	if w != "0.5,0.5" || slack != "0,0,0,0,0.5,2.5,0,0,0,0,0.5,1.5" {
		t.Errorf("w = %s, slack = %s", w, slack)
	}
}

func TestOutlierStreetNarrowsFourTimes(t *testing.T) {
	s := mustLoad(t, "outlier", defaultOptions)
	if w, _ := computeSlacks(t, s, "0.1", "0.1 0.1 0.00625 0.03125 0 0.1 0.1 0.1 0.0375 0 0 0.1", "-2"); w != "0.25,0.25" {
		t.Errorf("w = %s at C = 0.1", w)
	}
	if w, slack := computeSlacks(t, s, "100", "50 51 0 0 0 100 50 51 0 0 0 100", "-8"); w != "1,1" || slack != strings.Repeat("0,", 11)+"4" {
		t.Errorf("w = %s, slack = %s at C = 100", w, slack)
	}
}

func TestGeneratorsAreSeededAndShort(t *testing.T) {
	for name := range generators {
		o := Options{N: 31, Noise: -1, Seed: 5}
		s, again := mustLoad(t, name, o), mustLoad(t, name, o)
		o.Seed++
		if s.Len() != 31 || formatDataset(s.Dataset) != formatDataset(again.Dataset) || formatDataset(s.Dataset) == formatDataset(mustLoad(t, name, o).Dataset) {
			t.Errorf("%s does not follow --n and the seed", name)
		}
		if _, denominator := s.Wholes(); 100%denominator.Int64() != 0 {
			t.Errorf("%s has a denominator of %v", name, denominator)
		}
	}
	_, err := Load("blobs", nil, Options{N: 1})
	assertError(t, err, "data.generator.n")
	_, err = Load("blobs", nil, Options{Noise: math.NaN()})
	assertError(t, err, "data.generator.noise")
}

func TestGeneratorsHaveTheirShapes(t *testing.T) {
	blobs := mustLoad(t, "blobs", Options{N: 20_000, Noise: -1})
	bisector := learn.Model{W: learntest.Vector("3,2"), B: learntest.Number("-16.5")}
	for i, y := range blobs.Y {
		if bisector.Score(blobs.Point(i)).Float()*y <= 0 {
			t.Fatalf("blobs overlap at %v", blobs.Row(i))
		}
	}
	circles := mustLoad(t, "circles", Options{Noise: 0})
	for i, y := range circles.Y {
		if radius := math.Hypot(circles.Row(i)[0], circles.Row(i)[1]); math.Abs(radius-(1.5-y/2)) > 0.01 {
			t.Errorf("circles has %v in class %v", circles.Row(i), y)
		}
	}
}
