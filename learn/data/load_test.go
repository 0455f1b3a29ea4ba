package data

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
)

const fourPoints = "3,3.5+ 4,-3+ 1,0.25- 0,2-"

// formatSamples holds fourPoints in each supported format and dialect.
var formatSamples = map[string]string{
	"plain":             "a,b,label\n3,3.5,1\n4,-3,1\n1,0.25,-1\n0,2,-1\n",
	"no header":         "3,3.5,1\n4,-3,1\n1,0.25,-1\n0,2,-1",
	"excel":             "\ufeffa,b,Class\r\n3,3.5,1\r\n4,-3,1\r\n1,0.25,0\r\n0,2,0\r\n,,\r\n",
	"old mac":           "a,b,y\r3,3.5,2\r4,-3,2\r1,0.25,1\r0,2,1\r",
	"european":          "sep=;\na;b;c\n3;3,5;1,0\n4;-3;1\n1;0,25;0,0\n0;2;0\n",
	"bare european":     "3;3,5;1\n4;-3;1\n1;0,25;-1\n0;2;-1\n",
	"quoted commas":     "a,b,c\n3,\"3,5\",1\n4,-3,1\n1,\"0,25\",-1\n0,2,-1\n",
	"title":             "Survey, spring\nby the class\n\na,b,c\n3,3.5,1\n\n4,-3,1\n1,0.25,-1\n0,2,-1\n",
	"padded title":      ",Survey,,\n,,,\n,a,b,c\n,3,3.5,1\n,4,-3,1\n,1,0.25,-1\n,0,2,-1\n",
	"trailing commas":   "a,b,c,\n3,3.5,1,\n4,-3,1,\n1,0.25,-1,\n0,2,-1,\n",
	"stray spaces":      " a , \"b\" , c \n 3 , 3.5 , +1 \n4, \"-3\" ,1.0\n1,\u00a00.25,-1\n0,2,-1 \n",
	"full width":        "甲，乙，类别\n３，３．５，是\n４，－３，是\n１，１/４，否\n０，２，否\n",
	"textbook":          "i,x1,x2,y\n1,3,3.5,+1\n2,4,-3,+1\n3,1,0.25,-1\n4,0,2,-1\n",
	"label first":       "target,a,b\nyes,3,3.5\nYes,4,-3\nno,1,0.25\nno,0,2\n",
	"x and y":           "x,y,kind\n3,3.5,+\n4,−3,+\n1,0.25,-\n0,2,-\n",
	"pandas":            ",a,b,c\n0,3,3.5,True\n1,4,-3,True\n2,1,0.25,False\n3,0,2,False\n",
	"pandas, no names":  "0,1,2\n3,3.5,1\n4,-3,1\n1,0.25,0\n0,2,0\n",
	"r":                 "\"a\" \"b\" \"c\"\n\"1\" 3 3.5 1\n\"2\" 4 -3 1\n\"3\" 1 0.25 -1\n\"4\" 0 2 -1\n",
	"r, some rows":      "\"a\" \"b\" \"c\"\n\"3\" 3 3.5 \"v\"\n\"7\" 4 -3 \"v\"\n\"51\" 1 0.25 \"u\"\n\"9\" 0 2 \"u\"\n",
	"arff":              "% a, b\n@RELATION 'x y'\n\n@ATTRIBUTE 'side a'\tREAL\n@attribute b numeric\n@attribute Class{'no, never',yes}\n@DATA\n3,3.5,yes\n4, -3, 'yes' % sure\n%\n1,0.25,'no, never'\n{1 2}\n",
	"numpy":             "# a b c\n3.0e+00 3.5e+00 1.0e+00\n4 -3 1\n# half way\n1 2.5e-01 -1.0e+00\n0 2 -1\n",
	"tabs":              "full name\tside a\tside b\tc\nAnn Lee\t3\t3.5\t1\nBo\t4\t-3\t1\nCy\t1\t0.25\t-1\nDi Wu\t0\t2\t-1\n",
	"spaces, then tab":  "3 3.5\t1\n4 -3\t1\n1 0.25\t-1\n0 2\t-1\n",
	"aligned":           "  3   3.5   1\n  4  -3     1\n  1   0.25 -1\n  0   2    -1\n",
	"remarks":           "id,a,b,remark,c\n7,3,3.5,\"two\nlines, \"\"quoted\"\"\",1\n8,4,-3,5\" tall,1\n9,1,0.25,,-1\n10,0,2,,-1\n",
	"fenced":            "```csv\na,b,c\n3,3.5,1\n4,-3,1\n1,0.25,-1\n0,2,-1\n```\n",
	"markdown":          "# Data\n\nSome prose, first.\n\n| **a** | b\\|c | y |\n|:--|--:|---|\n| 3 | $3.5$ | +1 |\n| 4 | -3 | +1 |\n| 1 | 1/4 | -1 |\n| 0 | 2 | -1 |\n\nThe end.\n",
	"markdown, no bars": "a | b | y\n--|--|--\n3 | 3.5 | 1\n4 | -3 | 1\n1 | 0.25 | -1\n0 | 2 | -1\n",
	"libsvm":            "+1 1:3 2:3.5\n+1 2:-3 1:4 # unsorted\n-1 1:1 2:0.25\n-1 2:2\n",
	"libsvm from 0":     "# made by a script\n1 0:3 1:3.5\n1 0:4 1:-3\n0 0:1 1:0.25\n0 1:2\n",
}

func TestLoadReturnsSamePointsForEveryFormat(t *testing.T) {
	for name, text := range formatSamples {
		t.Run(name, func(t *testing.T) { assertPoints(t, mustLoadText(t, text, Options{}).Dataset, fourPoints) })
	}
}

func TestLoadRecordsNotes(t *testing.T) {
	for name, kind := range map[string]string{
		"title": "data.read.title", "no header": "data.read.no-header", "european": "data.read.decimal-commas",
		"pandas": "data.read.names", "remarks": "data.read.left-out", "libsvm": "data.read.libsvm", "plain": "data.read.label",
	} {
		if s := mustLoadText(t, formatSamples[name], Options{}); !hasNote(s, kind) {
			t.Errorf("%s: no %s among %v", name, kind, s.Notes)
		}
	}
	s := mustLoadText(t, formatSamples["tabs"], Options{})
	if !slices.Equal(s.Names, []string{"Ann Lee", "Bo", "Cy", "Di Wu"}) || !slices.Equal(s.Features, []string{"side a", "side b"}) {
		t.Errorf("names %q, features %q", s.Names, s.Features)
	}
	if s := mustLoadText(t, formatSamples["no header"], Options{}); !slices.Equal(s.Features, []string{"f1", "f2"}) {
		t.Errorf("features %q", s.Features)
	}
}

func TestFractionalIndexColumnIsFeature(t *testing.T) {
	assertPoints(t, mustLoadText(t, "index,b,c\n1.52,1,1\n1.33,2,0\n", Options{}).Dataset, "1.52,1+ 1.33,2-")
}

func TestEncodings(t *testing.T) {
	const gbk = "a,\xc0\xe0\xb1\xf0\n1,\xca\xc7\n2,\xb7\xf1\n"
	_, err := loadText(gbk, Options{})
	assertError(t, err, "data.encoding.invalid", "1")
	if s := mustLoadText(t, gbk, Options{Encoding: "GBK"}); s.Positive != "是" {
		t.Errorf("positive class is %q", s.Positive)
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(formatSamples["tabs"], ""), "\x00") + "\x00"
	assertPoints(t, mustLoadText(t, utf16, Options{}).Dataset, fourPoints)
}

func TestLoadErrorsReportPositionAndCause(t *testing.T) {
	const good = "a,b,c\n1,2,1\n3,4,0\n"
	for _, c := range []struct {
		text  string
		o     Options
		kind  string
		facts []string
	}{
		{"", Options{}, "data.no-rows", nil},
		{"a,b,c\n", Options{}, "data.no-rows", nil},
		{"a,b,c\n1,2,1\n", Options{}, "data.one-point", nil},
		{"1,2,1\n", Options{}, "data.one-point", nil},
		{"a,b,c\n1,2,1\n3,4,1\n", Options{}, "data.label.one-class", []string{"c", "1"}},
		{"a\n1\n2\n", Options{}, "data.no-features", []string{"a"}},
		{good + "\n5,six,1\n", Options{}, "number.invalid", []string{"5", "b", "six"}},
		{"a,b,c\n1,oops,1\n3,4,0\n", Options{}, "number.invalid", []string{"2", "b", "oops"}},
		{"a,b,c\n1,inf,1\n3,inf,0\n5,6,1\n", Options{}, "number.invalid", []string{"2", "b", "inf"}},
		{"1,oops,1\n3,4,0\n5,6,1\n", Options{}, "number.invalid", []string{"1", "f2", "oops"}},
		{"1,,\n3,4,0\n5,6,1\n", Options{}, "data.label.missing", []string{"1"}},
		{"Ann,1\nBo,4,0\nCy,6,1\n", Options{}, "data.row.short", []string{"1"}},
		{good + "5,,1\n", Options{}, "data.number.missing", []string{"4", "b"}},
		{good + "#N/A,6,1\n", Options{}, "data.number.missing", []string{"4", "a", "#N/A"}},
		{good + "5,6,\n", Options{}, "data.label.missing", []string{"4", "c"}},
		{good + "5,1e999999,1\n", Options{}, "number.range", []string{"4", "b"}},
		{good + "5,6\n", Options{}, "data.row.short", []string{"4", "c"}},
		{good + "5,6,5,1\n", Options{}, "data.row.long", []string{"4"}},
		{good + "5,\"6,1\n", Options{}, "data.quote", []string{"4"}},
		{good + "5,\"1,234\",1\n", Options{}, "data.number.ambiguous", []string{"4", "b"}},
		{"a;b;c\n0,5;1.234;1\n0.5;2;0\n", Options{}, "data.number.ambiguous", []string{"2", "b"}},
		{"@relation r\n@attribute a\n@data\n1\n", Options{}, "data.arff.header", []string{"2"}},
		{"@relation r\n@attribute a real\n@attribute c {0,1}\n@data\n{2 1}\n", Options{}, "data.arff.sparse", []string{"5"}},
		{"@relation r\n@attribute a real\n@attribute c {0,1}\n@data\n1,0\n?,1\n", Options{}, "data.number.missing", []string{"6", "a"}},
		{"a,b,c\n1,20%,1\n3,40%,0\n", Options{}, "data.number.dressed", []string{"2", "b"}},
		{good + "5,6,2\n", Options{}, "data.label.many-classes", []string{"0, 1, 2"}},
		{good + "1,2,1\n3,4,0\n5,6,l\n", Options{}, "data.label.stray", []string{"6", "l"}},
		{"1 1:2\n-1 1:3 oops\n", Options{}, "data.libsvm.item", []string{"2", "oops"}},
		{"1 1:2\n-1 1:3 1:4\n", Options{}, "data.libsvm.item", []string{"2", "1:4"}},
		{"PK\x03\x04 cut short", Options{}, "data.xlsx.damaged", nil},
		{good, Options{Label: "z"}, "data.column.unknown", []string{"--label", "z", "a, b, c"}},
		{good, Options{Features: "a,A"}, "data.column.twice", nil},
		{good, Options{Features: "a,c"}, "data.column.is-label", []string{"c"}},
		{good, Options{Positive: "7"}, "data.class.unknown", []string{"--positive", "0, 1"}},
		{good, Options{Classes: "1"}, "data.class.pair", nil},
		{good + "5,6,2\n", Options{Classes: "0,1", Positive: "2"}, "data.class.positive-unused", nil},
		{good, Options{Encode: "a=one"}, "data.encode.unreadable", nil},
		{good, Options{Encode: "a=1:5,3:6", Features: "b"}, "data.encode.unused", []string{"a"}},
		{good, Options{Encoding: "klingon"}, "data.encoding.unknown", nil},
		{good, Options{Sheet: "1"}, "data.flag.sheet", nil},
		{good, Options{N: 5}, "data.flag.generators-only", []string{"--n"}},
	} {
		t.Run(c.kind, func(t *testing.T) {
			_, err := loadText(c.text, c.o)
			assertError(t, err, c.kind, c.facts...)
		})
	}
}

func TestLoadRejectsMissingSource(t *testing.T) {
	for source, kind := range map[string]string{"irsi": "data.unknown", "nowhere/a.csv": "data.file.missing", t.TempDir(): "data.file.folder"} {
		_, err := Load(source, nil, Options{})
		assertError(t, err, kind, source)
	}
}

func TestLimits(t *testing.T) {
	wide := strings.Repeat("1,", learn.MaxFeatures)
	for _, c := range [][2]string{
		{strings.Repeat("1,1\n", tabular.MaxRows) + "2,0\n", "data.limit.rows"},
		{wide + "1,1\n" + wide + "1,0\n", "data.limit.features"},
		{"1 1:1\n-1 2000000000:1\n", "data.libsvm.index"},
		{strings.Repeat("1 2000:1\n", tabular.MaxCells/learn.MaxFeatures+1), "data.limit.cells"},
	} {
		_, err := loadText(c[0], Options{})
		assertError(t, err, c[1])
	}
	if s := mustLoadText(t, wide+"1\n"+wide+"0\n", Options{}); s.Dim() != learn.MaxFeatures {
		t.Errorf("%d features at the limit", s.Dim())
	}
	path := writeTempFile(t, "")
	if err := os.Truncate(path, tabular.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	_, err := Load(path, nil, Options{})
	assertError(t, err, "data.limit.bytes")
}

func TestReadCellsKeepsRaggedRows(t *testing.T) {
	expected := [][]string{{"step", "point", "w"}, {"0", "-"}, {"1", "x2，3", "（1，1）", "extra"}}
	for _, text := range []string{
		"| step | point | w |\n| 0 | - |\n| 1 | x2，3 | （1，1） | extra |\n",
		"step,point,w\n\n0,-\n1,x2，3,（1，1）,extra\n",
		"step\tpoint\tw\n0\t-\n1\tx2，3\t（1，1）\textra\n",
	} {
		if actual, _, err := ReadCells(writeTempFile(t, text), nil, Options{N: 9}); err != nil || !slices.EqualFunc(actual, expected, slices.Equal) {
			t.Errorf("%q gives %q, %v", text, actual, err)
		}
	}
}

func TestSurveyAcceptsMulticlassFile(t *testing.T) {
	text := "size,kind\n"
	for i := range 15 {
		text += fmt.Sprintf("%d,%c\n", i, 'c'-i%3)
	}
	actual, err := Survey(writeTempFile(t, text), Options{})
	if err != nil || len(actual) != 2 || !actual[0].Numeric || actual[0].Values != nil || actual[1].Numeric || !slices.Equal(actual[1].Values, []string{"a", "b", "c"}) {
		t.Errorf("got %v, %v", actual, err)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, c := range []struct{ rows, features, digits int }{{100_000, 30, 5}, {100_000, 30, 17}, {100_000, 2, 5}, {1_000_000, 2, 5}} {
		b.Run(fmt.Sprintf("%dx%d/digits=%d", c.rows, c.features, c.digits), func(b *testing.B) {
			var text strings.Builder
			random := rand.New(rand.NewPCG(1, 2))
			for i := range c.rows {
				for range c.features {
					fmt.Fprintf(&text, "%.*g,", c.digits, random.NormFloat64())
				}
				fmt.Fprintln(&text, i%2)
			}
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				if _, err := loadText(text.String(), Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// FuzzLoad checks that any text is either refused with a cause or read into a sound set,
// and that the same text gives the same points as a test file.
func FuzzLoad(f *testing.F) {
	for _, text := range formatSamples {
		f.Add(text, "", "")
	}
	f.Add(wordsTable, "头发,衣服", wordCodes)
	f.Fuzz(func(t *testing.T, text, features, encode string) {
		s, err := loadText(text, Options{Features: features, Encode: encode})
		if err != nil {
			assertPrintable(t, collectFacts(err))
			assertError(t, err, "data.in-stdin")
			return
		}
		if s.Trainable() != nil || s.Dim() == 0 || len(s.Rows(0, s.Len())) != s.Len()*s.Dim() || s.Names != nil && len(s.Names) != s.Len() {
			t.Fatalf("unsound set %+v", s)
		}
		assertPrintable(t, slices.Concat(s.Features, s.Names, []string{s.Positive, s.Negative}))
		for _, n := range s.Notes {
			assertPrintable(t, n.Facts)
		}
		if err := s.WriteCSV(io.Discard); err != nil {
			t.Fatal(err)
		}
		if test, err := s.ReadTest("-", strings.NewReader(text)); err == nil {
			assertPoints(t, test.Dataset, formatDataset(s.Dataset))
		}
	})
}

func assertPrintable(t *testing.T, texts []string) {
	t.Helper()
	for _, text := range texts {
		if text != textutil.StripControlCharacters(text) {
			t.Errorf("%q is not printable", text)
		}
	}
}

func TestSparseFileStoresOnlyNonzeroCells(t *testing.T) {
	s, err := Load("-", strings.NewReader("+1 1900:0.5 3:2 # out of order\n-1\n-1 7:0 8:1/3\n"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	if s.Dim() != 1900 || s.Stored() != 3 || s.Cell(0, 2).String() != "2" || s.Cell(0, 1899).String() != "0.5" || !s.Point(1).IsZero() || s.Cell(2, 7).String() != "1/3" {
		t.Errorf("%d cells of %d features: %v", s.Stored(), s.Dim(), s.Point(0))
	}
}

func TestLoadAcceptsHeadingThatResemblesMagicNumber(t *testing.T) {
	for _, heading := range []string{"BMI", "MZ", "ID3", "MATLAB score", "BZh"} {
		assertPoints(t, mustLoadText(t, heading+",y\n5,0\n2,1\n", Options{}).Dataset, "5- 2+")
	}
}
