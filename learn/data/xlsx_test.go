package data

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hyperplane/learn/tabular"

	"github.com/xuri/excelize/v2"
)

func requireNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// buildSampleWorkbook has a cover sheet, then a table with a title and a margin, then a table with a gap.
func buildSampleWorkbook(t *testing.T) string {
	book, day := excelize.NewFile(), time.Date(2024, 1, 2, 0, 0, 0, 0, time.UTC)
	requireNoError(t, book.SetCellStr("Sheet1", "A1", "Course data"))
	fill := func(sheet string, rows ...[]any) {
		_, err := book.NewSheet(sheet)
		requireNoError(t, err)
		for k, cells := range rows {
			requireNoError(t, book.SetSheetRow(sheet, "B"+strconv.Itoa(k+2), &cells))
		}
	}
	fill("points", []any{"Spring"}, []any{"a", "when", "b", "ok"}, []any{0, day, 0.125, true}, []any{2, day, -3, false})
	fill("gap", []any{"a", "b", "c"}, []any{1, 2, 1}, []any{3, 4})
	requireNoError(t, book.SetCellDefault("points", "B4", "1.1000000000000001"))
	rounded, err := book.NewStyle(&excelize.Style{NumFmt: 2})
	requireNoError(t, err)
	requireNoError(t, book.SetCellStyle("points", "D4", "D4", rounded))
	packed, err := book.WriteToBuffer()
	requireNoError(t, err)
	return packed.String()
}

func TestWorkbook(t *testing.T) {
	archiveBytes := buildSampleWorkbook(t)
	s := mustLoadText(t, archiveBytes, Options{})
	assertPoints(t, s.Dataset, "1.1,0.125+ 2,-3-")
	if s.Positive != "TRUE" || !hasNote(s, "data.read.sheets") {
		t.Errorf("%s is positive; notes %v", s.Positive, s.Notes)
	}
	_, err := loadText(archiveBytes, Options{Sheet: "Gap"})
	assertError(t, err, "data.label.missing", "4", "c")
	_, err = loadText(archiveBytes, Options{Sheet: "other"})
	assertError(t, err, "data.xlsx.sheet", "Sheet1, points, gap")
	_, err = loadText(archiveBytes, Options{Encoding: "gbk"})
	assertError(t, err, "data.flag.encoding")
}

// buildWorkbook has the columns a, b and y, and lets a test change them.
func buildWorkbook(t *testing.T, rows int, change func(book *excelize.File)) string {
	book := excelize.NewFile()
	requireNoError(t, book.SetSheetRow("Sheet1", "A1", &[]string{"a", "b", "y"}))
	for k := range rows {
		requireNoError(t, book.SetSheetRow("Sheet1", "A"+strconv.Itoa(k+2), &[]float64{950, 45353.25, float64(k % 2)}))
	}
	change(book)
	packed, err := book.WriteToBuffer()
	requireNoError(t, err)
	return packed.String()
}

func applyStyle(t *testing.T, style excelize.Style, from, to string) func(*excelize.File) {
	return func(book *excelize.File) {
		id, err := book.NewStyle(&style)
		requireNoError(t, err)
		requireNoError(t, book.SetCellStyle("Sheet1", from, to, id))
	}
}

func TestWorkbookDatesAreDetectedByNumberFormat(t *testing.T) {
	for isDate, styles := range map[bool][]excelize.Style{
		true:  {{NumFmt: 14}, {NumFmt: 46}, {CustomNumFmt: new(`[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`)}, {CustomNumFmt: new("yyyy")}, {CustomNumFmt: new("yyyymmdd")}},
		false: {{NumFmt: 12}, {NumFmt: 3}, {NumFmt: 11}, {CustomNumFmt: new(`0.0 "days"`)}, {CustomNumFmt: new(`[Red]000\-00`)}},
	} {
		for k, style := range styles {
			s := mustLoadText(t, buildWorkbook(t, 2, applyStyle(t, style, "B2", "B3")), Options{})
			if expected := map[bool]string{true: "950- 950+", false: "950,45353.25- 950,45353.25+"}[isDate]; formatDataset(s.Dataset) != expected {
				t.Errorf("style %d gives %s, expected %s", k, formatDataset(s.Dataset), expected)
			}
		}
	}
	_, err := loadText(buildWorkbook(t, 300, applyStyle(t, excelize.Style{NumFmt: 16}, "B290", "B290")), Options{})
	assertError(t, err, "number.invalid", "290", "2024-03-02 06:00:00")
}

func TestWorkbookReportsFormulasAndHiddenRows(t *testing.T) {
	archiveBytes := buildWorkbook(t, 2, func(book *excelize.File) {
		requireNoError(t, book.SetCellStr("Sheet1", "D1", "twice"))
		requireNoError(t, book.SetCellFormula("Sheet1", "D2", "A2*2"))
	})
	_, err := loadText(archiveBytes, Options{})
	assertError(t, err, "data.xlsx.formula", "D2", "A2*2")
	assertPoints(t, mustLoadText(t, archiveBytes, Options{Ignore: "4"}).Dataset, "950,45353.25- 950,45353.25+")
	s := mustLoadText(t, buildWorkbook(t, 4, func(book *excelize.File) {
		requireNoError(t, book.SetRowVisible("Sheet1", 3, false))
		requireNoError(t, book.SetCellFloat("Sheet1", "A2", 12.125, -1, 64))
	}), Options{})
	if s.Len() != 4 || s.Cell(0, 0).String() != "12.125" || !slices.ContainsFunc(s.Notes, func(n tabular.Note) bool { return slices.Equal(n.Facts, []string{"Count", "1", "Rows", "3"}) }) {
		t.Errorf("%s, with the notes %v", formatDataset(s.Dataset), s.Notes)
	}
}

func TestWorkbookStylesAreOptional(t *testing.T) {
	const space = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	book := buildWorkbook(t, 4, func(*excelize.File) {})
	whole, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	requireNoError(t, err)
	for _, styles := range []string{"", `<styleSheet ` + space + `/>`, `<styleSheet ` + space + `><cellXfs><xf numFmtId="0"/></cellXfs></styleSheet>`} {
		var packed bytes.Buffer
		out := zip.NewWriter(&packed)
		for _, part := range whole.File {
			if part.Name != "xl/styles.xml" {
				requireNoError(t, out.Copy(part))
			} else if styles != "" {
				file, _ := out.Create(part.Name)
				_, _ = file.Write([]byte(styles))
			}
		}
		requireNoError(t, out.Close())
		if set, err := Load("-", &packed, Options{}); err != nil || set.Len() != 4 {
			t.Errorf("with the styles %q: %v", styles, err)
		}
	}
}

func TestWorkbookRejectsUncalculatedFormulaPlaceholder(t *testing.T) {
	for _, uncalculated := range []bool{true, false} {
		archiveBytes := buildWorkbook(t, 2, func(book *excelize.File) {
			requireNoError(t, book.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: &uncalculated}))
		})
		archiveBytes = replaceInSheet(t, archiveBytes, `<c r="B2".*?</c>`, `<c r="B2"><f>A2-950</f><v>0</v></c>`)
		if s, err := loadText(archiveBytes, Options{}); uncalculated {
			assertError(t, err, "data.xlsx.formula", "B2")
			mustLoadText(t, replaceInSheet(t, archiveBytes, `<c r="B3".*?</c>`, `<c r="B3"><f>A3*2</f><v>1900</v></c>`), Options{}) // its writer stores real values
		} else if err != nil || s.Cell(0, 1).Sign() != 0 {
			t.Errorf("a calculated 0 gives %v", err)
		}
	}
}

func TestWorkbookTextCellsShareDecimalSeparator(t *testing.T) {
	readWith := func(other string, o Options) (*Set, error) {
		return loadText(buildWorkbook(t, 3, func(book *excelize.File) {
			requireNoError(t, book.SetCellStr("Sheet1", "A2", "1.200"))
			requireNoError(t, book.SetCellFloat("Sheet1", "A3", 1.234, -1, 64))
			requireNoError(t, book.SetCellStr("Sheet1", "B2", other))
		}), o)
	}
	for _, c := range []struct {
		other    string
		decimal  tabular.DecimalSeparator
		expected string
	}{{"1,5", tabular.UnknownSeparator, "1200,1.5-"}, {"7", tabular.DecimalComma, "1200,7-"}, {"7", tabular.DecimalPoint, "1.2,7-"}} {
		s, err := readWith(c.other, Options{Decimal: c.decimal})
		requireNoError(t, err)
		assertPoints(t, s.Dataset, c.expected+" 1.234,45353.25+ 950,45353.25-") // a stored number keeps its decimal point
	}
	_, err := readWith("7", Options{})
	assertError(t, err, "data.number.ambiguous", "1.200") // as in a CSV, beside 950
}

// replaceInSheet returns the workbook with the matches of pattern in its first sheet's XML replaced.
func replaceInSheet(t *testing.T, archiveBytes, pattern, replacement string) string {
	archive, err := zip.NewReader(strings.NewReader(archiveBytes), int64(len(archiveBytes)))
	requireNoError(t, err)
	var changed strings.Builder
	out := zip.NewWriter(&changed)
	for _, part := range archive.File {
		content, err := fs.ReadFile(archive, part.Name)
		requireNoError(t, err)
		file, err := out.Create(part.Name)
		requireNoError(t, err)
		_, err = file.Write(regexp.MustCompile(pattern).ReplaceAll(content, []byte(replacement)))
		requireNoError(t, err)
	}
	requireNoError(t, out.Close())
	return changed.String()
}
