package data

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// buildCounterRows returns CSV rows of a counter that starts at first, one feature and a label.
func buildCounterRows(first, rows int) string {
	var text strings.Builder
	for k := range rows {
		fmt.Fprintf(&text, "%d,%d,%d\n", first+k, k%5*3, k%2)
	}
	return text.String()
}

func TestRowNumbersAreExcludedFromFeatures(t *testing.T) {
	for text, expected := range map[string]string{
		"point,a,y\n" + buildCounterRows(1, 3):    "a",
		"Obs,a,y\n" + buildCounterRows(1, 2):      "a",
		"S.No.,a,y\n" + buildCounterRows(1, 4):    "a",
		"Example,a,y\n" + buildCounterRows(7, 4):  "a",
		"样本序号,a,y\n" + buildCounterRows(1, 4):     "a",
		"\"\",a,y\n" + buildCounterRows(1, 4):     "a",
		"hours,a,y\n" + buildCounterRows(1, 12):   "a",
		buildCounterRows(0, 12):                   "f2",
		"hours,a,y\n" + buildCounterRows(1, 11):   "hours a",
		"year,a,y\n" + buildCounterRows(1990, 20): "year a",
		"point,a,y\n3,1,0\n3,2,1\n5,1,1\n":        "point a",
		"point,y\n1,0\n2,0\n3,1\n":                "point",
		"31000,1,0\n88000,2,1\n52000,3,1\n":       "f1 f2",
	} {
		if s := mustLoadText(t, text, Options{}); strings.Join(s.Features, " ") != expected || (s.Names != nil) != (expected == "a" || expected == "f2") {
			t.Errorf("%q has the features %q and names %q, expected %s", text, s.Features, s.Names, expected)
		}
	}
}

func TestColumnsCanBeRangesAndIgnored(t *testing.T) {
	const text = "a,b,2-3,d,kind,remark\n1,2,3,4,u,5\n6,7,8,9,v,0\n"
	for expected, o := range map[string]Options{
		"1,2,3,4- 6,7,8,9+": {Ignore: "remark"},
		"1,4- 6,9+":         {Ignore: "b,2-3,6"},
		"3,4,1- 8,9,6+":     {Features: "3-4,1", Label: "kind"},
		"1,3- 6,8+":         {Features: "1-3", Ignore: "b,6"},
	} {
		assertPoints(t, mustLoadText(t, text, o).Dataset, expected)
	}
	_, err := loadText(text, Options{Features: "3-32"})
	assertError(t, err, "data.column.range", "3-32", "6")
}

func TestThousandsAndDecimals(t *testing.T) {
	late := "a,y\n" + strings.Repeat("1.250,0\n2.000,1\n", tabular.SampleRowCount)
	for _, c := range []struct {
		text     string
		decimal  tabular.DecimalSeparator
		expected string // the first cell, or "" if it is ambiguous
	}{
		{"a;y\n12.500;0\n950;1\n", tabular.UnknownSeparator, ""},
		{"a;y\n12.500;0\n950;1\n", tabular.DecimalComma, "12500"},
		{"a;y\n12.500;0\n950;1\n", tabular.DecimalPoint, "12.5"},
		{"a;y\n31.000;0\n88.000;1\n", tabular.UnknownSeparator, ""},
		{"a;y\n12,500;0\n950;1\n", tabular.UnknownSeparator, ""},
		{"a,y\n12.500,0\n950,1\n", tabular.UnknownSeparator, ""},
		{"a\ty\n12,500\t0\n13,000\t1\n", tabular.UnknownSeparator, ""},
		{"a\ty\n12,500\t0\n13,000\t1\n", tabular.DecimalPoint, "12500"},
		{"a,y\n1.234,0\n5.670,1\n2,1\n", tabular.UnknownSeparator, "1.234"},
		{"a y\n1.234 0\n5.678 1\n", tabular.UnknownSeparator, "1.234"},
		{"a;y\n1,234;0\n5,678;1\n", tabular.UnknownSeparator, "1.234"},
		{"a;y\n1.234;0\n0.678;1\n", tabular.UnknownSeparator, "1.234"},
		{"a;b;y\n1.234;0,5;0\n950;2;1\n", tabular.UnknownSeparator, "1234"},
		{"a,y\n\"-1,234\",0\n\"1,234,567\",1\n", tabular.UnknownSeparator, "-1234"},
		{"a;y\n1.234,5;0\n7;1\n", tabular.UnknownSeparator, "1234.5"},
		{"a;y\n1 234,5;0\n7;1\n", tabular.UnknownSeparator, "1234.5"},
		{late, tabular.UnknownSeparator, "1.25"},
		{late + "950,1\n", tabular.UnknownSeparator, ""},
		{late + "1.000.000,1\n", tabular.UnknownSeparator, "1250"},
	} {
		s, err := loadText(c.text, Options{Decimal: c.decimal})
		if c.expected == "" {
			assertError(t, err, "data.number.ambiguous", "2", "a")
		} else if err != nil || s.Cell(0, 0).String() != c.expected {
			t.Errorf("%.40q with %q gives %v, %v; expected %s", c.text, c.decimal, s, err, c.expected)
		}
	}
}

func TestQuotedLabelsKeepTheirSigns(t *testing.T) {
	for _, pair := range [][2]string{{"'1'", "'-1'"}, {"b'1'", "b'-1'"}, {"'1", "'-1"}, {"‘+1’", "‘-1’"}, {"'+ve'", "'-ve'"}, {"+1 类", "-1 类"}} {
		assertPoints(t, mustLoadText(t, "2,3,"+pair[0]+"\n0,1,"+pair[1]+"\n5,5,"+pair[0]+"\n", Options{}).Dataset, "2,3+ 0,1- 5,5+")
	}
}

func TestFirstRowWithMissingValuesIsNotHeader(t *testing.T) {
	for _, first := range []string{",,1", "NA,NA,1", "?,?,7", ",5,", "1,,"} {
		if _, err := loadText(first+"\n1,2,1\n3,4,-1\n4,4,-1\n", Options{}); !slices.Contains(collectFacts(err), "1") || !slices.Contains(learn.Remedies(err), skipMissingRemedy) {
			t.Errorf("%q: %v", first, err)
		}
	}
	assertPoints(t, mustLoadText(t, "5,2,y\n3,4,n\n5,6,n\n", Options{}).Dataset, "5,2+ 3,4- 5,6-")
	assertPoints(t, mustLoadText(t, "sun,no\nrain,yes\nsun,yes\n", Options{}).Dataset, "1- 0+ 1+")
}

func TestSkipMissingChecksOnlySelectedColumns(t *testing.T) {
	const text = "a,colour,spare,kind\n1,red,,u\nNA,green,1,u\n3,?,1,v\n4,blue,1,\n5,blue,1,v\n,red,1,w\n"
	s := mustLoadText(t, text, Options{Features: "a,colour", SkipMissing: true})
	assertPoints(t, s.Dataset, "1,1- 5,0+")
	if !slices.ContainsFunc(s.Notes, func(n tabular.Note) bool { return slices.Equal(n.Facts, []string{"Count", "4", "Rows", "3-5, 7"}) }) {
		t.Errorf("notes %v", s.Notes)
	}
	test, err := s.ReadTest("-", strings.NewReader("a,colour,kind\n,red,u\n2,red,v\n"))
	if err != nil || formatDataset(test.Dataset) != "2,1+" || len(test.Notes) != 1 {
		t.Errorf("%v, %v", test, err)
	}
}

func (o Options) applyRemedy(r learn.Remedy) Options {
	fields := map[string]*string{"label": &o.Label, "features": &o.Features, "ignore": &o.Ignore, "positive": &o.Positive, "classes": &o.Classes, "encoding": &o.Encoding}
	switch r.Option {
	case "skip-missing":
		o.SkipMissing = true
	case "decimal":
		o.Decimal = map[string]tabular.DecimalSeparator{"point": tabular.DecimalPoint, "comma": tabular.DecimalComma}[r.Value]
	default:
		*fields[r.Option] = r.Value
	}
	return o
}

func TestEverySuggestedFlagLeadsToSuccessfulLoad(t *testing.T) {
	const measured = "0 0.13 0.85\n1 0.76 0.26\n2 0.5 0.45\n0 0.65 0.79\n1 0.09 0.03\n2 0.84 0.43\n0 0.76 0\n"
	for _, c := range []struct {
		text  string
		o     Options
		flags string
	}{
		{"1,0,1,1\n2,1,0,1\n3,0,0,0\n4,1,1,0\n", Options{}, "--ignore 1, --features 1-3"},
		{"1,0,1,1\n2,1,0,1\n3,0,0,0\n4,1,1,0\n", Options{Ignore: "2"}, ""},
		{"842302,M,1.5,7\n842517,B,2.5,8\n84300903,M,3.5,9\n8670,B,1,10\n844359,B,2,11\n", Options{Label: "2"}, "--ignore 1, --features 1,3-4"},
		{measured, Options{}, "--label 1"},
		{"diagnosis,r,t\nM,1,0\nB,2,1\nM,3,2\nB,4,3\n", Options{Positive: "M"}, "--label diagnosis"},
		{"kind,r,t\nM,1,0\nB,2,0\nM,3,0\n", Options{}, "--label kind"},
		{"Won,Seat,Age\n1,101,30\n0,B 7,41\n1,102,25\n", Options{Label: "Won"}, "--ignore Seat"},
		{"Won,Seat,Age,Fare\n1,101,30,1\n0,B 7,41,2\n", Options{Label: "Won", Ignore: "Fare"}, "--features 3"},
		{"a b,c,y\n1,2,0\nNA,3,1\n4,5,1\n", Options{}, `--skip-missing, --ignore "a b"`},
		{"a,y\n1,0\nNA,1\n4,1\n", Options{}, "--skip-missing"},
		{"a;y\n12.500;0\n950;1\n", Options{}, "--decimal point, --decimal comma"},
		{threeKinds, Options{}, "--classes ant,bee, --positive ant"},
		{"a,y\n1,0\n2,0\n3,1\n5,1\n4,!\n", Options{}, "--classes 0,1, --positive 0"},
		{"id,y\n1,0\n2,1\n", Options{}, "--features id"},
		{"a,\xc0\xe0\xb1\xf0\n1,\xca\xc7\n2,\xb7\xf1\n", Options{}, "--encoding gbk, --encoding windows-1252"},
	} {
		_, err := loadText(c.text, c.o)
		var flags []string
		for _, remedy := range learn.Remedies(err) {
			flags = append(flags, Flag(remedy))
		}
		if c.flags != "" && strings.Join(flags, ", ") != c.flags {
			t.Errorf("%q: advised %q, expected %s", c.text, flags, c.flags)
		}
		var follow func(o Options)
		follow = func(o Options) {
			_, err := loadText(c.text, o)
			if err != nil && learn.Remedies(err) == nil {
				t.Errorf("%q with %+v is a dead end: %v", c.text, o, err)
			}
			for _, remedy := range learn.Remedies(err) {
				if o.isSet(remedy.Option) {
					t.Fatalf("%q: %s was given already", c.text, Flag(remedy))
				}
				follow(o.applyRemedy(remedy))
			}
		}
		follow(c.o)
	}
}

func TestReadPointsMatchesColumnsByPosition(t *testing.T) {
	const withID, plain = "id,a,b,y\n1,1,2,1\n2,3,4,0\n", "a,b,y\n1,2,1\n3,4,0\n"
	for _, c := range []struct{ training, points, expected string }{
		{withID, "7,1,2\n8,3,4\n", "1,2"},
		{withID, "7,1,2,0\n", "1,2"},
		{withID, "1,2\n", "1,2"},
		{withID, "1.5,2,0\n", "1.5,2"},
		{withID, "7,2,0\n8,4,1\n", "data.further.ambiguous"},
		{plain, "7,1,2\n8,3,4\n", "data.further.width"},
		{plain, "1,2,?\n", "1,2"},
		{"label,a,b\n1,1,2\n0,3,4\n", "5,6,1\n", "5,6"},
		{"label,a,b\n1,1,2\n0,3,4\n", "1,5,6\n", "5,6"},
	} {
		points, err := mustLoadText(t, c.training, Options{}).ReadPoints("-", strings.NewReader(c.points))
		if !learn.HasKind(err, c.expected) && (err != nil || formatPoint(points.Point(0)) != c.expected) {
			t.Errorf("%q after %q gives %v, %v; expected %s", c.points, c.training, points, err, c.expected)
		}
	}
}

func TestReadTestDetectsDecimalSeparator(t *testing.T) {
	s := mustLoadText(t, "a;y\n1,5;1\n12.500;0\n", Options{})
	for text, expected := range map[string]string{"a,y\n2.875,1\n": "2.875+", "a;y\n2.875;1\n": "2875+", "a;y\n2,875;0.\n": "2.875-"} {
		test, err := s.ReadTest("-", strings.NewReader(text))
		requireNoError(t, err)
		assertPoints(t, test.Dataset, expected)
	}
	_, err := s.ParsePoint("12.500")
	assertError(t, err, "data.point.ambiguous")
}

func TestReadTestKeepsNormOfUnseenFeatures(t *testing.T) {
	test, err := mustLoadText(t, formatSamples["libsvm"], Options{}).ReadTest("-", strings.NewReader("-1 1:7 3:3 9:4\n1 2:1\n"))
	if err != nil || !slices.Equal(test.Unseen, []float64{25, 0}) {
		t.Errorf("%v, %v", test, err)
	}
}
