package tabular

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// parseWorkbook returns the grid of options.Sheet or, if that is "", of the first sheet that contains a table.
func parseWorkbook(archiveBytes string, options ReadOptions) (Grid, error) {
	requested := options.Sheet
	book, err := inspectArchive(archiveBytes, options.AnswerLimits)
	if err != nil {
		return Grid{}, err
	}
	// excelize keeps a sheet below UnzipXMLSizeLimit in memory, so an interrupt leaves no temporary file.
	if book.File, err = excelize.OpenReader(strings.NewReader(archiveBytes), excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes}); err != nil {
		return Grid{}, learn.Fail("data.xlsx.damaged")
	}
	defer book.Close()
	book.hasDateStyles = book.normalizeNumberFormats()
	if calculation, err := book.GetCalcProps(); book.hasCalculatedFormulas || err != nil || calculation.FullCalcOnLoad == nil || !*calculation.FullCalcOnLoad {
		book.hasPlaceholderZeros = false // its zeros were calculated
	}
	all := book.GetSheetList()
	sheets := all
	if requested != "" {
		sheetIndex := FindName(all, requested)
		if number, err := strconv.Atoi(requested); sheetIndex < 0 && err == nil && number >= 1 && number <= len(all) {
			sheetIndex = number - 1
		}
		if sheetIndex < 0 {
			return Grid{}, learn.Fail("data.xlsx.sheet", "Sheet", QuoteCell(requested), "Sheets", FormatList(all))
		}
		sheets = all[sheetIndex : sheetIndex+1]
	}
	found, name, err := book.findFirstTable(sheets)
	if err != nil {
		return Grid{}, err
	}
	g := parseDelimited(found.text, ',')
	if g.RowCount == 0 {
		return Grid{}, learn.Fail("data.no-rows")
	}
	g.FormulaErrors, g.AmbiguousTextCells = found.formulaErrors, found.ambiguousTextCells
	g.PadShortRows, g.StoresNumbers, g.Notes = true, true, []Note{NewNote("data.read.sheet", "Sheet", QuoteCell(name))}
	if len(sheets) > 1 {
		g.Notes = append(g.Notes, NewOptionNote("sheet", "data.read.sheets", "Sheets", FormatList(sheets)))
	}
	g.Notes = append(g.Notes, NewRowListNotes("data.read.hidden", found.hiddenRows)...)
	return g, nil
}

// findFirstTable returns the first visible sheet with several columns, or else the first non-empty one.
// A hidden sheet is read only if it is the only element of names.
func (b *workbook) findFirstTable(names []string) (found sheet, foundName string, err error) {
	for _, name := range names {
		if visible, _ := b.GetSheetVisible(name); !visible && len(names) > 1 {
			continue
		}
		next, err := b.readSheet(name)
		if err != nil || scoreSeparator(sampleLines(next.text), ',').multiCellRows > 1 {
			return next, name, err
		}
		if countLines(found.text) == 0 {
			found, foundName = next, name
		}
	}
	return found, foundName, nil
}

// A workbook is an open .xlsx file, with the flags that scanPart derives from its raw XML.
type workbook struct {
	*excelize.File
	maxTextBytes  int // the maximum size of a sheet converted to CSV
	errTooLarge   error
	hasDateStyles bool // some style shows a date
	// Some formula has no <v> element, or an empty one. Formula lookups are slow, so checkFormula tests these first.
	hasValuelessFormulas, hasEmptyFormulaValues bool
	hasCalculatedFormulas                       bool // some formula has a number other than 0
	hasPlaceholderZeros                         bool // some formula has the value 0, which its writer stored without calculating it
	hasAmbiguousText                            bool // some text may be a number such as 1.200
}

// inspectArchive enforces the size limits before the slow XML parsing.
// It trusts the sizes in the archive's index, since archive/zip reads no more than those.
func inspectArchive(archiveBytes string, answerLimits bool) (*workbook, error) {
	archive, err := zip.NewReader(strings.NewReader(archiveBytes), int64(len(archiveBytes)))
	if err != nil {
		return nil, learn.Fail("data.xlsx.damaged")
	}
	isSheet := func(part *zip.File) bool { return strings.Contains(part.Name, "worksheets/") }
	if !slices.ContainsFunc(archive.File, isSheet) {
		return nil, cmp.Or(checkSupportedFormat([]byte(archiveBytes[:min(len(archiveBytes), sniffByteCount)])), learn.Fail("data.xlsx.damaged"))
	}
	var total, xmlTotal uint64
	for _, part := range archive.File {
		total += min(part.UncompressedSize64, MaxBytes+1)
		if strings.HasSuffix(part.Name, ".xml") {
			xmlTotal += min(part.UncompressedSize64, MaxBytes+1)
		}
		if answerLimits && (total > maxAnswerWorkbookBytes || xmlTotal > maxAnswerXMLBytes) {
			return nil, errAnswerTooLarge
		}
		if total > MaxBytes {
			return nil, learn.Fail("data.limit.bytes")
		}
	}
	b := &workbook{maxTextBytes: MaxBytes, errTooLarge: learn.Fail("data.limit.bytes")}
	if answerLimits {
		b.maxTextBytes, b.errTooLarge = maxAnswerBytes, errAnswerTooLarge
	}
	for _, part := range archive.File {
		if (isSheet(part) || strings.Contains(part.Name, "sharedStrings")) && b.scanPart(part) > MaxRows+extraRows {
			return nil, learn.Fail("data.limit.rows")
		}
	}
	return b, nil
}

var nonzeroFormula = regexp.MustCompile(`</f><v>(?:-|[1-9]|0\.)`)

// scanPart sets the formula and text flags of b from part, and returns its approximate row count.
// It ignores read errors, which excelize reports later.
func (b *workbook) scanPart(part *zip.File) (rows int) {
	const overlap = 16 // bytes carried between chunks, so that a tag on a boundary is matched
	in, err := part.Open()
	if err != nil {
		return 0
	}
	defer in.Close()
	for chunk, n := make([]byte, 1<<20), 0; err == nil; copy(chunk, chunk[n:n+overlap]) {
		n, err = io.ReadFull(in, chunk[overlap:])
		has := func(tags string) bool { return bytes.Contains(chunk[:overlap+n], []byte(tags)) }
		rows += bytes.Count(chunk[overlap:overlap+n], []byte("</row>"))
		b.hasPlaceholderZeros = b.hasPlaceholderZeros || has("</f><v>0</v>")
		b.hasCalculatedFormulas = b.hasCalculatedFormulas || has("</f>") && nonzeroFormula.Match(chunk[:overlap+n])
		b.hasAmbiguousText = b.hasAmbiguousText || containsAmbiguousText(chunk[:overlap+n])
		b.hasValuelessFormulas = b.hasValuelessFormulas || has("</f></c>")
		b.hasEmptyFormulaValues = b.hasEmptyFormulaValues || has("</f><v></v>") || has("</f><v/>") || has("</f><v />")
	}
	return rows
}

// containsAmbiguousText reports whether some text element of the XML ends in a point and three characters.
func containsAmbiguousText(xml []byte) bool {
	for text := range bytes.SplitSeq(xml, []byte("</t>")) {
		if text = bytes.TrimRight(text, " "); len(text) > 4 && text[len(text)-4] == '.' {
			return true
		}
	}
	return false
}

// A sheet is a worksheet converted to CSV, one line per row, which takes far less memory than a string per cell.
type sheet struct {
	text               string
	hiddenRows         []int              // row numbers
	formulaErrors      map[int]error      // see Grid.FormulaErrors
	ambiguousTextCells map[CellIndex]bool // see Grid.AmbiguousTextCells
}

type sheetRow struct {
	cells         []string
	hidden, valid bool
}

// iterateRows yields the rows of the sheet called name: raw values if stored is true, and formatted values otherwise.
func (b *workbook) iterateRows(name string, stored bool) iter.Seq[sheetRow] {
	return func(yield func(sheetRow) bool) {
		rows, err := b.Rows(name)
		if err != nil {
			yield(sheetRow{})
			return
		}
		defer rows.Close()
		for rows.Next() {
			hidden := rows.GetRowOpts().Hidden
			if cells, err := rows.Columns(excelize.Options{RawCellValue: stored}); !yield(sheetRow{cells, hidden, err == nil}) {
				return
			}
		}
		if rows.Error() != nil {
			yield(sheetRow{})
		}
	}
}

// isDateFormat reports whether a number format is a date or time: by its built-in id if code is nil, and otherwise by parsing code.
func isDateFormat(id int, code *string) bool {
	if code == nil {
		return id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50 && id <= 58 || id >= 71 && id <= 81
	}
	parser := nfp.NumberFormatParser()
	return slices.ContainsFunc(parser.Parse(*code), func(section nfp.Section) bool {
		return slices.ContainsFunc(section.Items, func(token nfp.Token) bool {
			return token.TType == nfp.TokenTypeDateTimes || token.TType == nfp.TokenTypeElapsedDateTimes
		})
	})
}

const dateFormat = "yyyy-mm-dd hh:mm:ss"

var formattedDate = regexp.MustCompile(`^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$`)

// normalizeNumberFormats sets every date style to dateFormat and clears the other number formats, since the streaming
// reader does not expose a cell's style. It reports whether the workbook has a date style.
func (b *workbook) normalizeNumberFormats() (dated bool) {
	if b.Styles == nil || b.Styles.CellXfs == nil {
		return false // styles are optional
	}
	// Protection only keeps excelize from merging this style with an existing one.
	dateStyle, err := b.NewStyle(&excelize.Style{CustomNumFmt: new(dateFormat), Protection: &excelize.Protection{Hidden: true}})
	if err != nil {
		return false
	}
	styles, codes := b.Styles.CellXfs.Xf, map[int]*string{}
	for _, format := range b.Styles.NumFmts.NumFmt {
		codes[format.NumFmtID] = &format.FormatCode
	}
	dateID := styles[dateStyle].NumFmtID
	for k, style := range styles {
		styles[k].NumFmtID = nil
		if style.NumFmtID != nil && isDateFormat(*style.NumFmtID, codes[*style.NumFmtID]) {
			styles[k].NumFmtID, dated = dateID, dated || k != dateStyle
		}
	}
	return dated
}

// readSheet converts the sheet called name to CSV. Numbers keep their stored precision.
// Dates and booleans are also stored as numbers, so their formatted values are used.
func (b *workbook) readSheet(name string) (s sheet, err error) {
	nextShown, stop := iter.Pull(b.iterateRows(name, false))
	defer stop()
	s.formulaErrors = map[int]error{}
	var text strings.Builder
	out, number, nonEmptyRows, compareFormatted := csv.NewWriter(&text), 0, 0, b.hasDateStyles
	for r := range b.iterateRows(name, true) {
		number++
		if !r.valid {
			return s, learn.Fail("data.xlsx.damaged")
		}
		var shown sheetRow
		if compareFormatted || nonEmptyRows < SampleRowCount { // reading every row twice would double the time
			shown, _ = nextShown()
		}
		size := text.Len()
		for k, cell := range r.cells {
			size += len(cell)
			if size > b.maxTextBytes {
				return s, b.errTooLarge // cells can share one long string
			}
			if b.hasAmbiguousText && FindAmbiguousSeparator(strings.TrimSpace(cell)) == DecimalPoint && b.isText(name, k+1, number) {
				if s.ambiguousTextCells == nil {
					s.ambiguousTextCells = map[CellIndex]bool{}
				}
				s.ambiguousTextCells[CellIndex{number, k}] = true
			}
			if (cell == "" || cell == "0" && b.hasPlaceholderZeros) && s.formulaErrors[k] == nil {
				if err := b.checkFormula(name, k+1, number); err != nil {
					s.formulaErrors[k], cell = err, "0" // keeps the column numeric, so that the error is reported and the column is not dropped
				}
			}
			if k < len(shown.cells) && shown.cells[k] != cell {
				if as := shown.cells[k]; as == "TRUE" || as == "FALSE" || formattedDate.MatchString(as) {
					cell, compareFormatted = strings.TrimSuffix(as, " 00:00:00"), true
				}
			}
			r.cells[k] = normalizeStoredValue(cell)
		}
		if len(r.cells) > 0 {
			nonEmptyRows++
			if r.hidden {
				s.hiddenRows = append(s.hiddenRows, number)
			}
		}
		if err := CheckSize(max(0, nonEmptyRows-extraRows), max(0, len(r.cells)-ExtraColumns)); err != nil {
			return s, err
		}
		_ = out.Write(r.cells) // a strings.Builder never fails
	}
	out.Flush()
	s.text = text.String()
	return s, nil
}

func (b *workbook) isText(name string, column, row int) bool {
	cell, _ := excelize.CoordinatesToCellName(column, row) // the sheet has this cell
	kind, _ := b.GetCellType(name, cell)
	return kind == excelize.CellTypeSharedString || kind == excelize.CellTypeInlineString
}

// checkFormula returns an error if an empty or placeholder cell holds a formula that was never calculated.
// A formula that evaluated to "" is an ordinary missing value.
func (b *workbook) checkFormula(name string, column, row int) error {
	if !b.hasValuelessFormulas && !b.hasEmptyFormulaValues && !b.hasPlaceholderZeros {
		return nil
	}
	cell, _ := excelize.CoordinatesToCellName(column, row) // the sheet has this cell
	formula, _ := b.GetCellFormula(name, cell)
	if kind, _ := b.GetCellType(name, cell); formula == "" || kind == excelize.CellTypeFormula && !b.hasValuelessFormulas {
		return nil
	}
	return learn.Fail("data.xlsx.formula", "Cell", cell, "Formula", QuoteCell(strings.TrimPrefix(formula, "=")))
}

// normalizeStoredValue shortens a 17-digit stored float, such as 1.1000000000000001, to 1.1. It strips control characters from text.
func normalizeStoredValue(cell string) string {
	const exactDigits = 15
	if len(cell) > exactDigits && strings.Contains(cell, ".") {
		if f, err := strconv.ParseFloat(cell, 64); err == nil {
			return strconv.FormatFloat(f, 'g', -1, 64)
		}
	}
	return textutil.StripControlCharacters(cell)
}
