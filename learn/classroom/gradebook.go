package classroom

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
)

const byteOrderMark = "\uFEFF"

// A GradeBook is a platform's grade sheet, with the column that receives the grades.
type GradeBook struct {
	content     []byte
	rows        [][]string
	spans       [][]byteSpan // parallel to rows
	delimiter   rune
	sheet       platformSheet
	gradeColumn int
}

// A byteSpan is the half-open range of one CSV field, with its quotes.
type byteSpan struct{ start, end int }

// ReadGradeBook reads Canvas's grade book or Moodle's grading worksheet at path. column is an assignment's title, ID or
// header. If it is empty, the grades go to Moodle's Grade column, or to Canvas's only assignment without grades.
func ReadGradeBook(path, column string) (*GradeBook, error) {
	if _, err := tabular.ReadText(path); err != nil { // applies the size limit, and localizes file errors
		return nil, wrapFileError(err, path)
	}
	content, err := os.ReadFile(path) // ReadText drops the byte-order mark
	if err != nil {
		return nil, wrapFileError(err, path)
	}
	book, err := parseGradeBook(content, column)
	if err != nil {
		return nil, wrapFileError(err, path)
	}
	return book, nil
}

func parseGradeBook(content []byte, column string) (*GradeBook, error) {
	if !utf8.Valid(content) {
		return nil, learn.Fail("platform.not-gradebook")
	}
	for _, delimiter := range ",;\t" {
		book := &GradeBook{content: content, delimiter: delimiter}
		if book.parseFields() != nil {
			continue
		}
		var isPlatformSheet bool
		if book.sheet, isPlatformSheet = parsePlatformSheet(book.rows); isPlatformSheet && book.sheet.students != nil {
			return book, book.selectColumn(column)
		}
	}
	return nil, learn.Fail("platform.not-gradebook")
}

// parseFields sets rows and spans from content.
func (g *GradeBook) parseFields() error {
	text := bytes.TrimPrefix(g.content, []byte(byteOrderMark))
	lineOffsets := []int{len(g.content) - len(text)}
	for line := range bytes.Lines(text) {
		lineOffsets = append(lineOffsets, lineOffsets[len(lineOffsets)-1]+len(line))
	}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = g.delimiter, -1
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		spans := make([]byteSpan, len(row))
		end := len(bytes.TrimRight(g.content[:lineOffsets[0]+int(reader.InputOffset())], "\r\n"))
		for index := len(row) - 1; index >= 0; index-- {
			line, column := reader.FieldPos(index)
			spans[index] = byteSpan{lineOffsets[line-1] + column - 1, end}
			end = spans[index].start - 1
		}
		g.rows, g.spans = append(g.rows, row), append(g.spans, spans)
	}
}

// selectColumn sets gradeColumn, and validates its maximum and the length of each student's row.
func (g *GradeBook) selectColumn(column string) error {
	var titles []string
	var candidates []int
	for index, header := range g.rows[0] {
		names := assignmentPattern().FindStringSubmatch(header)
		if g.sheet.platform == Moodle {
			if names = []string{header}; index != g.sheet.maxColumn-1 {
				continue
			}
		} else if names == nil {
			continue
		}
		titles = append(titles, header)
		hasGrades := slices.ContainsFunc(g.sheet.students, func(student sheetStudent) bool {
			cell := getCell(g.rows[student.rowIndex], index)
			return cell != "" && !isExempt(cell)
		})
		if column == "" && (!hasGrades || g.sheet.platform == Moodle) || column != "" && tabular.FindName(names, column) >= 0 {
			candidates = append(candidates, index)
		}
	}
	columns := textutil.StripControlCharacters(strings.Join(titles, ", "))
	switch {
	case titles == nil:
		return learn.Fail("platform.no-assignment")
	case len(candidates) != 1 && column == "":
		return learn.Fail("platform.choose-column", "Count", strconv.Itoa(len(candidates)), "Columns", columns)
	case len(candidates) != 1:
		return learn.Fail("platform.unknown-column", "Column", textutil.Excerpt(column), "Columns", columns)
	}
	g.gradeColumn = candidates[0]
	for _, student := range g.sheet.students {
		if len(g.rows[student.rowIndex]) <= g.gradeColumn {
			return learn.Fail("platform.not-gradebook")
		}
		if maximum, _ := g.getMaximum(student); maximum <= 0 {
			return learn.Fail("platform.no-maximum", "Column", textutil.Excerpt(g.GetColumnTitle()))
		}
	}
	return nil
}

// isExempt reports whether cell is Canvas's value for a student who is excused from an assignment or not assigned it.
func isExempt(cell string) bool { return cell == "EX" || cell == "N/A" }

// GetColumnTitle returns the header of the column that receives the grades.
func (g *GradeBook) GetColumnTitle() string { return g.rows[0][g.gradeColumn] }

// getMaximum returns the assignment's maximum grade, or 0 if it is not a number, and whether it has a decimal comma.
func (g *GradeBook) getMaximum(student sheetStudent) (maximum float64, hasDecimalComma bool) {
	text := getCell(g.rows[g.sheet.maxRow], g.gradeColumn)
	if g.sheet.platform == Moodle {
		text = getCell(g.rows[student.rowIndex], g.sheet.maxColumn)
	}
	number, err := tabular.ParseNumber(text, tabular.UnknownSeparator)
	if err != nil {
		return 0, false
	}
	return number.Float(), strings.LastIndex(text, ",") > strings.LastIndex(text, ".")
}

// linkStudents returns the sheet's student for each exercise number that has exactly one, and shares it with no other.
// It compares accounts, then IDs, then names.
func (g *GradeBook) linkStudents(rules exercise.Rules) map[int]sheetStudent {
	byAccount, byID, byName := map[account][]int{}, map[string][]int{}, map[string][]int{}
	for index, student := range g.sheet.students {
		byAccount[student.user] = append(byAccount[student.user], index)
		for _, id := range student.ids {
			byID[normalizeID(id)] = appendUnique(byID[normalizeID(id)], index)
		}
		for _, key := range listNameKeys(student.name) {
			byName[key] = appendUnique(byName[key], index)
		}
	}
	// If both lists use the same kind of ID, two equal names with different IDs are two students.
	sharesIDs := slices.ContainsFunc(rules.Exercises, func(entry exercise.Entry) bool {
		id, _ := parseStudentID(entry.Student)
		return byID[normalizeID(id)] != nil
	})
	numbersByIndex := map[int][]int{}
	for _, entry := range rules.Exercises {
		id, user := parseStudentID(entry.Student)
		indices := byAccount[user]
		// Moodle numbers the participants of each assignment separately, but a Canvas user ID is permanent.
		if indices == nil && (user.platform != Canvas || g.sheet.platform != Canvas) {
			if indices = byID[normalizeID(id)]; indices == nil {
				indices = byName[strings.Join(splitName(entry.Student.Name), "")]
				if len(indices) == 1 && sharesIDs && id != "" && g.sheet.students[indices[0]].ids != nil {
					continue
				}
			}
		}
		if len(indices) == 1 {
			numbersByIndex[indices[0]] = append(numbersByIndex[indices[0]], entry.Number)
		}
	}
	links := map[int]sheetStudent{}
	for index, numbers := range numbersByIndex {
		if len(numbers) == 1 {
			links[numbers[0]] = g.sheet.students[index]
		}
	}
	return links
}

// normalizeID ignores case, and the leading zeros that Excel removes.
func normalizeID(id string) string {
	if trimmed := strings.TrimLeft(id, "0"); trimmed != "" {
		id = trimmed
	}
	return normalizeText(id)
}

// A FilledGradeBook is the result of FillGrades.
type FilledGradeBook struct {
	Content    []byte
	GradeCount int
	Unlinked   []exercise.Student // students with a score and no unique row
}

// FillGrades returns the sheet with each score scaled to the maximum and rounded to two decimals. Every other byte is
// unchanged, including the cell of a student who submitted nothing or whose result needs review.
func (g *GradeBook) FillGrades(rules exercise.Rules, results []Result) (filled FilledGradeBook) {
	links, gradesByRow := g.linkStudents(rules), map[int]string{}
	for _, result := range results {
		if result.Path == "" || result.NeedsReview() || result.Marks.MaxScore == 0 {
			continue
		}
		student, isLinked := links[result.Exercise.Number]
		if !isLinked {
			filled.Unlinked = append(filled.Unlinked, result.Exercise.Student)
			continue
		}
		if isExempt(getCell(g.rows[student.rowIndex], g.gradeColumn)) {
			continue
		}
		maximum, hasDecimalComma := g.getMaximum(student)
		grade := math.Round(100*maximum*float64(result.Marks.Score)/float64(result.Marks.MaxScore)) / 100
		text := strconv.FormatFloat(min(grade, maximum), 'f', -1, 64)
		if hasDecimalComma {
			text = strings.Replace(text, ".", ",", 1)
		}
		if strings.ContainsRune(text, g.delimiter) {
			text = `"` + text + `"`
		}
		gradesByRow[student.rowIndex] = text
	}
	offset := 0
	for rowIndex, spans := range g.spans {
		if text, hasGrade := gradesByRow[rowIndex]; hasGrade {
			filled.Content = append(append(filled.Content, g.content[offset:spans[g.gradeColumn].start]...), text...)
			offset = spans[g.gradeColumn].end
		}
	}
	filled.Content, filled.GradeCount = append(filled.Content, g.content[offset:]...), len(gradesByRow)
	return filled
}
