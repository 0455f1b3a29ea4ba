package tabular

import (
	"archive/zip"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
)

// tryRead reads every cell of content as stdin, and returns the first error.
func tryRead(content string, options ReadOptions) error {
	g, err := Read("-", strings.NewReader(content), options)
	if err != nil {
		return err
	}
	_, err = g.CollectCells(options.AnswerLimits)
	return err
}

func assertReadError(t *testing.T, content string, options ReadOptions, kind string) {
	t.Helper()
	if err := tryRead(content, options); !learn.HasKind(err, kind) {
		t.Errorf("%.40q: got %v, expected %s", content, err, kind)
	}
}

func buildZip(t *testing.T, name, content string) string {
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	part, err := archive.Create(name)
	requireNoError(t, err)
	_, err = part.Write([]byte(content))
	requireNoError(t, err)
	requireNoError(t, archive.Close())
	return packed.String()
}

func requireNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestReadDetectsEachTextFormat(t *testing.T) {
	expected := [][]string{{"1.5", "2", "yes"}, {"0", "4", "no"}}
	for noteKind, content := range map[string]string{
		"data.read.csv":      "1.5,2,\"yes\"\r\n0,4,no\r\n",
		"data.read.tabs":     "1.5\t2\tyes\n0\t4\tno\n",
		"data.read.spaces":   "1.5  2 yes\n  0  4 no\n",
		"data.read.markdown": "| 1.5 | **2** | yes |\n|--|--|--|\n| 0 | 4 | no |\n",
		"data.read.arff":     "@relation r\n@attribute a real\n@attribute b real\n@attribute c {no,yes}\n@data\n1.5,2,yes\n{1 4}\n",
		"data.read.libsvm":   "yes 1:1.5 2:2\nno 2:4\n",
	} {
		g, err := Read("-", strings.NewReader(content), ReadOptions{})
		requireNoError(t, err)
		actual, err := g.CollectCells(false)
		if err != nil || g.Notes[0].Kind != noteKind || !slices.EqualFunc(actual, expected, slices.Equal) {
			t.Errorf("%s: got cells %q, notes %v, error %v", noteKind, actual, g.Notes, err)
		}
	}
}

func TestReadRejectsSheetForTextUnlessIgnored(t *testing.T) {
	assertReadError(t, "1,2\n", ReadOptions{Sheet: "1"}, "data.flag.sheet")
	requireNoError(t, tryRead("1,2\n", ReadOptions{Sheet: "1", IgnoreInapplicable: true}))
}

func TestAnswerLimitsApplyOnlyWhenSet(t *testing.T) {
	for _, content := range []string{
		strings.Repeat("1,2\n", maxAnswerRows+1),
		strings.Repeat(strings.Repeat("1,", 999)+"1\n", maxAnswerCells/1000+1),
		"1,2\n" + strings.Repeat("\n", maxAnswerBytes),
	} {
		assertReadError(t, content, ReadOptions{AnswerLimits: true}, "data.limit.answer")
		requireNoError(t, tryRead(content, ReadOptions{}))
	}
}

func TestReadNamesUnsupportedFormat(t *testing.T) {
	for text, kind := range map[string]string{
		"MATLAB 5.0 MAT-file, Platform: GLNXA64\x00\x01IM": "data.foreign.matlab",
		"\x93NUMPY\x01\x00v\x00{'descr': '<f8'":            "data.foreign.numpy",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00":             "data.foreign.xls",
		"%PDF-1.4\n1 0 obj\n":                              "data.foreign.pdf",
		"\x1f\x8b\x08\x00\x00":                             "data.foreign.archive",
		"<!DOCTYPE html>\n<html><body>1,2,3</body></html>": "data.foreign.html",
		"\x89PNG\r\n\x1a\n\x00\x00":                        "data.foreign.other",
		buildZip(t, "data.csv", "1,2,3"):                   "data.foreign.archive",
		buildZip(t, "X.npy", "\x93NUMPY"):                  "data.foreign.numpy",
	} {
		assertReadError(t, text, ReadOptions{}, kind)
	}
}

func TestReadRejectsOversizedWorkbookBeforeParsing(t *testing.T) {
	const sheet = "xl/worksheets/sheet1.xml"
	var huge strings.Builder
	archive := zip.NewWriter(&huge)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: sheet, Method: zip.Deflate, UncompressedSize64: 3 << 30})
	requireNoError(t, err)
	requireNoError(t, archive.Close())
	assertReadError(t, huge.String(), ReadOptions{}, "data.limit.bytes")

	assertReadError(t, buildZip(t, sheet, strings.Repeat("<row></row>", MaxRows+1000)), ReadOptions{}, "data.limit.rows")
}
