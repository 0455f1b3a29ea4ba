package data

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

func TestEditsDoNotMutateOriginal(t *testing.T) {
	s := mustLoadText(t, "name,a,c\nAnn,1,1\nBo,2,0\nCy,1/3,0\n", Options{})
	added := s.Add(learntest.Vector("7"), 1)
	for expected, edited := range map[string]*Set{
		"1+ 2- 1/3- 7+": added, "1+ 2- 1/3- 8-": s.Add(learntest.Vector("8"), -1),
		"1+ 5- 1/3-": s.Move(1, learntest.Vector("5")), "1+ 2+ 1/3-": s.Flip(1), "2- 1/3- 7+": added.Delete(0),
	} {
		assertPoints(t, edited.Dataset, expected)
		if !edited.Edited || len(edited.Names) != edited.Len() {
			t.Errorf("%s: edited %v, names %q", expected, edited.Edited, edited.Names)
		}
	}
	assertPoints(t, s.Dataset, "1+ 2- 1/3-")
	if s.Edited || !slices.Equal(s.Delete(1).Names, []string{"Ann", "Cy"}) {
		t.Errorf("edited %v, names %q", s.Edited, s.Names)
	}
}

func TestBlankSetBecomesTrainable(t *testing.T) {
	s, x := Blank(), learntest.Vector("1,2")
	for _, kind := range []string{"data.no-points", "data.one-point", "data.one-class"} {
		assertError(t, s.Trainable(), kind)
		s = s.Add(x, 1)
	}
	if err := s.Flip(0).Trainable(); err != nil {
		t.Error(err)
	}
}

func TestWriteCSVRoundTrips(t *testing.T) {
	names := []string{"女", "男", "yes", "+", "-", "=SUM(A1)", "=a'", "a, \"b\"", "-1", "2", "# x", "a;b|c", "|", "a 1:2 3:4", "@relation r", "%PDF-1"}
	headings := append([]string{"label", "Class", "y", "id", "index", "Obs", "name", "0", "1", "label (+2)", "NA", "类别"}, names...)
	cells := learntest.Vector("0,1,2,3,950,12.5,1.234,-45.678,1/3,842302")
	learntest.Check(t, func(t *rapid.T) {
		features := rapid.SliceOfNDistinct(rapid.SampledFrom(headings), 1, 3, rapid.ID).Draw(t, "features")
		classes := rapid.SliceOfNDistinct(rapid.SampledFrom(names), 2, 2, rapid.ID).Draw(t, "classes")
		points, counts := make([]learn.Vector, rapid.SampledFrom([]int{2, 4, 13}).Draw(t, "n")), rapid.Bool().Draw(t, "counts")
		var y []float64
		for i := range points {
			points[i], y = rapid.SliceOfN(rapid.SampledFrom(cells), len(features), len(features)).Draw(t, "x"), append(y, float64(1-i%2*2))
			if counts {
				points[i][0] = learn.Int(i + 1)
			}
		}
		d := learn.NewDataset(features, points, y)
		s := &Set{Dataset: d, Positive: classes[0], Negative: classes[1]}
		if rapid.Bool().Draw(t, "named") {
			s.Names = append(rapid.SliceOfN(rapid.SampledFrom(append(names, "")), d.Len()-1, d.Len()-1).Draw(t, "names"), "last")
		}
		var text strings.Builder
		heading := rapid.SampledFrom([]string{"label", "class", "类别"}).Draw(t, "heading")
		if err := s.WriteCSVWith(&text, heading); err != nil || strings.Contains(text.String(), ",=") {
			t.Fatalf("%q, %v", text.String(), err)
		}
		back, err := loadText(text.String(), Options{})
		if err != nil || formatDataset(back.Dataset) != formatDataset(d) || !slices.Equal(back.Features, features) ||
			back.Positive != s.Positive || back.Negative != s.Negative || !slices.Equal(back.Names, s.Names) {
			t.Fatalf("%q gives %+v, %v", text.String(), back, err)
		}
	})
}

func TestStandardize(t *testing.T) {
	// Deviations of ±1 and ±3 have a standard deviation of √5, whatever the offset. The last column is constant.
	s := mustLoadText(t, "a,b,y\n1000000007,0.1,1\n1000000009,0.1,1\n1000000011,0.1,0\n1000000013,0.1,0\n", Options{Standardize: true})
	assertPoints(t, s.Dataset, "-1.341641,0+ -0.447214,0+ 0.447214,0- 1.341641,0-")
	if formatPoint(s.Scaling.Mean) != "1000000010,0.1" || formatPoint(s.Scaling.Scale) != "2.236068,1" {
		t.Errorf("scaling %v", s.Scaling)
	}
}

func TestOriginalUnits(t *testing.T) {
	o := Options{Positive: "setosa", Features: "1,2,3,4"}
	raw := mustLoad(t, "iris", o)
	o.Standardize = true
	s, model := mustLoad(t, "iris", o), learn.Model{W: learntest.Vector("1,-2,0.5,3"), B: learn.Int(4)}
	original := s.OriginalModel(model)
	for i := range s.Len() {
		input, err := s.ParsePoint(formatPoint(raw.Point(i)))
		if err != nil || formatPoint(input) != formatPoint(s.Point(i)) || formatPoint(s.OriginalPoint(input)) != formatPoint(raw.Point(i)) {
			t.Errorf("%v goes to %v and back to %v, %v", raw.Point(i), input, s.OriginalPoint(s.Point(i)), err)
		}
		if gap := original.Score(raw.Point(i)).Sub(model.Score(s.Point(i))).Float(); math.Abs(gap) > 6.5*0.5e-6 {
			t.Errorf("scores of %v differ by %v", raw.Point(i), gap)
		}
	}
}

func BenchmarkMoveAmong10000(b *testing.B) {
	s, err := Load("blobs", nil, Options{N: 10_000, Noise: -1})
	if err != nil {
		b.Fatal(err)
	}
	for x := learntest.Vector("1,2"); b.Loop(); {
		s.Move(5000, x)
	}
}

func TestStandardisedPointsAreWrittenInTheirOwnUnits(t *testing.T) {
	const text = "height,label\n170,no\n181.5,yes\n160,no\n"
	s, err := loadText(text, Options{Standardize: true})
	var written strings.Builder
	if err != nil || s.WriteCSV(&written) != nil || written.String() != text {
		t.Errorf("wrote %q, %v", written.String(), err)
	}
}

func TestLoadSuggestsBinaryTextColumnAsLabel(t *testing.T) {
	_, err := loadText("diagnosis,r,t\nM,1,0\nB,2,1\nM,3,2\nB,4,3\n", Options{})
	if !learn.HasKind(err, "data.label.elsewhere") || !slices.Contains(collectFacts(err), "diagnosis") {
		t.Errorf("got %v", err)
	}
}
