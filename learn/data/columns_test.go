package data

import (
	"slices"
	"strings"
	"testing"
)

const (
	wordsTable = "姓名,头发,衣服,性别\n甲,长发,裙子,女\n乙,短发,长裤,男\n丙,光头,长裤,男\n丁,长发,长裤,女\n"
	wordCodes  = "头发=光头:0,短发:0.5,长发:1；衣服＝长裤：0，裙子：1"
	threeKinds = "a,colour,kind\n1,red,ant\n2,blue,bee\n3,red,cat\n4,green,ant\n5,red,cat\n6,blue,bee\n"
)

func TestPositiveClassIgnoresRowOrder(t *testing.T) {
	for _, pair := range [][2]string{{"1", "0"}, {"10", "9"}, {"-1", "-2"}, {"+", "-"}, {"true", "untrue"}, {"正", "负"}, {"阳性", "阴性"}, {"ja", "no"}, {"Pear", "apple"}} {
		for _, order := range [][2]string{pair, {pair[1], pair[0]}} {
			if s := mustLoadText(t, "a,label\n1,"+order[0]+"\n2,"+order[1], Options{}); s.Positive != pair[0] || s.Negative != pair[1] {
				t.Errorf("%v: %s is positive", order, s.Positive)
			}
		}
	}
}

func TestFlagsChooseClassesAndFeatures(t *testing.T) {
	for expected, o := range map[string]Options{
		"1- 3+ 4- 5+":                        {Classes: "cat, ant"},
		"1+ 3- 4+ 5-":                        {Classes: "ant,cat", Positive: "ANT"},
		"1- 2+ 3- 4- 5- 6+":                  {Positive: "bee"},
		"1+ 2- 3+ 5+ 6-":                     {Label: "2", Classes: "red,blue"},
		"0,0,1- 1,0,0+ 0,1,0- 1,0,0+":        {Classes: "ant,bee", Features: "colour"},
		"1,1/3- 2,-2+ 4,0- 6,-2+":            {Classes: "ant,bee", Encode: "colour=red:1/3,blue:-2,green:0"},
		"1/3,1- -2,2+ 0,4- -2,6+":            {Classes: "ant,bee", Encode: "colour=red:1/3,blue:-2,green:0", Features: "colour,a"},
		"1,0,0+ 0,1,0- 0,0,1+ 0,0,1+ 0,1,0-": {Label: "colour", Classes: "red,blue", Features: "kind"},
	} {
		assertPoints(t, mustLoadText(t, threeKinds, o).Dataset, expected)
	}
	_, err := loadText(threeKinds, Options{Positive: "bee", Encode: "colour=red:1,blue:2"})
	assertError(t, err, "data.word.unknown", "5", "colour", "green", "red, blue")
}

func TestLoadEncodesCategoricalColumns(t *testing.T) {
	s := mustLoadText(t, wordsTable, Options{Encode: wordCodes, Positive: "女"})
	assertPoints(t, s.Dataset, "1,1+ 0.5,0- 0,0- 1,0+")
	if !slices.Equal(s.Names, []string{"甲", "乙", "丙", "丁"}) {
		t.Errorf("names %q", s.Names)
	}
	s = mustLoadText(t, "sky,windy,play\nsun,yes,no\nrain,no,yes\nfog,no,yes\nsun,no,no\n", Options{})
	assertPoints(t, s.Dataset, "0,0,1,1- 0,1,0,0+ 1,0,0,0+ 0,0,1,0-")
	if !slices.Equal(s.Features, []string{"sky=fog", "sky=rain", "sky=sun", "windy"}) {
		t.Errorf("features %q", s.Features)
	}
}

func TestParsePoint(t *testing.T) {
	passersby := mustLoad(t, "passersby", Options{})
	for _, text := range []string{"0,1", "bald,skirt", "(Bald skirt)", "光头，裙子", "0, skirt"} {
		if x, err := passersby.ParsePoint(text); err != nil || formatPoint(x) != "0,1" {
			t.Errorf("%q gives %v, %v", text, x, err)
		}
	}
	_, err := passersby.ParsePoint("1,2,3")
	assertError(t, err, "data.point.count", "2", "hair, clothes")
	_, err = passersby.ParsePoint("curly,skirt")
	assertError(t, err, "data.word.unknown", "curly", "bald, short, long")

	oneHot := mustLoadText(t, threeKinds, Options{Positive: "bee", Features: "a,colour"})
	for _, text := range []string{"7,green", "7,0,1,0"} {
		if x, err := oneHot.ParsePoint(text); err != nil || formatPoint(x) != "7,0,1,0" {
			t.Errorf("%q gives %v, %v", text, x, err)
		}
	}
}

func TestReadTestUsesTrainingSchema(t *testing.T) {
	// Column a has mean 2 and deviation 1, and the codes have mean 5 and deviation 5.
	s := mustLoadText(t, "id,a,size,kind\n1,1,big,ant\n2,3,small,bee\n3,9,big,cat\n", Options{Classes: "ant,bee", Encode: "size=small:0,big:10", Standardize: true})
	for _, text := range []string{"kind,size,extra,A\nant,small,0,4\n", "8,4,small,ant\n9,5,big,cat\n", "4,small,ant\n", "a;size;label\n4,0;0;-1\n"} {
		test, err := s.ReadTest("-", strings.NewReader(text))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		assertPoints(t, test.Dataset, "2,-1-")
	}
	for _, text := range []string{"4,small", "size,a\nsmall,4\n", "a,size,kind\n4,small,\n"} {
		if points, err := s.ReadPoints("-", strings.NewReader(text)); err != nil || points.Len() != 1 || formatPoint(points.Point(0)) != "2,-1" {
			t.Errorf("%q gives %v, %v", text, points, err)
		}
	}
	for text, kind := range map[string]string{
		"a,size\n4,small\n": "data.further.label", "a,weight,kind\n4,1,ant\n": "data.further.column", "1,2,3,4,5\n": "data.further.width",
		"4,small,dog\n": "data.class.untrained", "a,size,kind\n4,huge,ant\n": "data.word.unknown", "a,size,kind\n": "data.no-rows",
	} {
		_, err := s.ReadTest("-", strings.NewReader(text))
		assertError(t, err, kind)
	}
}

func TestReadTestAcceptsSparseFileWithFewerColumns(t *testing.T) {
	for _, training := range []string{"libsvm", "plain"} {
		test, err := mustLoadText(t, formatSamples[training], Options{}).ReadTest("-", strings.NewReader("-1 1:7\n"))
		if err != nil {
			t.Fatal(err)
		}
		assertPoints(t, test.Dataset, "7,0-")
	}
}

func FuzzParsePoint(f *testing.F) {
	s, err := loadText(threeKinds, Options{Positive: "bee", Features: "a,colour", Standardize: true})
	if err != nil {
		f.Fatal(err)
	}
	f.Add("7,green")
	f.Add("(1/3 0 1e99 0)")
	f.Fuzz(func(t *testing.T, text string) {
		x, err := s.ParsePoint(text)
		assertPrintable(t, collectFacts(err))
		if err == nil && len(s.OriginalPoint(x)) != s.Dim() {
			t.Errorf("%q gives %v", text, x)
		}
	})
}
