package classroom

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
)

// A Platform is a course platform, or "" for none.
type Platform string

// The supported platforms.
const (
	Canvas Platform = "Canvas"
	Moodle Platform = "Moodle"
)

// An account identifies a student on a platform: by Canvas's user ID or Moodle's participant number.
type account struct {
	platform Platform
	id       string
}

var (
	accountSuffixPattern = learn.LazyRegexp(`^(?:(.*) )?\((Canvas|Moodle) (\d+)\)$`)
	moodleUploadPattern  = learn.LazyRegexp(`^(([^_]*)_(\d+))_assignsubmission_[a-z]+(?:_(.*))?$`)
	canvasUploadPattern  = learn.LazyRegexp(`^(([^_]*(?:_[^_\d][^_]*)*?)(?:_LATE)?_(\d+))_(?:(\d+)_(.*)|(?:text|link)\.html)$`)
	participantPattern   = learn.LazyRegexp(`^(\pL[^\d]{2,})(\d+)$`)
	maxGradePattern      = learn.LazyRegexp(`^\d+[.,]\d+$`)
	assignmentPattern    = learn.LazyRegexp(`^(.*) \((\d+)\)$`)
)

// formatStudentID returns the value of Student.ID that records both studentID, which may be empty, and user: "0071 (Canvas 4411)".
func formatStudentID(studentID string, user account) string {
	return strings.TrimSpace(studentID + " (" + string(user.platform) + " " + user.id + ")")
}

// parseStudentID is the inverse of formatStudentID. user is zero if student.ID records no account.
func parseStudentID(student exercise.Student) (studentID string, user account) {
	if match := accountSuffixPattern().FindStringSubmatch(student.ID); match != nil {
		return match[1], account{Platform(match[2]), match[3]}
	}
	return student.ID, account{}
}

// An Upload is what a platform encodes in the path of a submission. It is zero for any other path.
type Upload struct {
	Platform     Platform
	Prefix       string // the student's name and account ID, and for Canvas the file ID
	OriginalName string // as the student named the file
	userName     string
	userID       string
}

// parseUpload parses a slash-separated path. The outermost match is used, since the student controls the remainder.
func parseUpload(path string) Upload {
	components := strings.Split(path, "/")
	for index, component := range components {
		if match := moodleUploadPattern().FindStringSubmatch(component); match != nil {
			name := strings.TrimPrefix(strings.Join(slices.Concat(match[4:], components[index+1:]), "/"), "/")
			return Upload{Platform: Moodle, Prefix: match[1], OriginalName: name, userName: match[2], userID: match[3]}
		}
	}
	if match := canvasUploadPattern().FindStringSubmatch(components[len(components)-1]); match != nil {
		prefix := strings.TrimSuffix(match[1]+"_"+match[4], "_")
		return Upload{Platform: Canvas, Prefix: prefix, OriginalName: match[5], userName: match[2], userID: match[3]}
	}
	return Upload{}
}

// A platformSheet is the layout of Canvas's grade book or Moodle's grading worksheet.
type platformSheet struct {
	platform  Platform
	students  []sheetStudent
	maxRow    int // Canvas: the index of the Points Possible row; 0 if absent
	maxColumn int // Moodle: the index of the Maximum Grade column; 0 if absent
}

// A sheetStudent is one student's row of a platformSheet.
type sheetStudent struct {
	rowIndex int
	name     string
	user     account
	ids      []string // student number, login and email address, without empty values
}

// parsePlatformSheet returns the layout of rows, whose first is the header, and whether a platform exported them.
func parsePlatformSheet(rows [][]string) (platformSheet, bool) {
	if len(rows) < 2 {
		return platformSheet{}, false
	}
	if sheet, isCanvas := parseCanvasSheet(rows); isCanvas {
		return sheet, true
	}
	return parseMoodleSheet(rows)
}

func parseCanvasSheet(rows [][]string) (platformSheet, bool) {
	header := rows[0]
	idColumn := slices.Index(header, "ID")
	hasCanvasColumn := slices.Contains(header, "SIS Login ID") || slices.ContainsFunc(header, assignmentPattern().MatchString)
	if idColumn < 1 || !hasCanvasColumn || !slices.Contains(header, "Section") {
		return platformSheet{}, false
	}
	sheet, nameColumns := platformSheet{platform: Canvas}, []int{0}
	if header[0] == "LastName" {
		nameColumns = []int{1, 0}
	}
	for index := 1; index < len(rows); index++ {
		name, userID := joinCells(rows[index], nameColumns), getCell(rows[index], idColumn)
		switch {
		case userID == "" && sheet.students == nil: // Points Possible is the last row before the students, in any language
			sheet.maxRow = index
		case userID != "" && name != "Student, Test" && name != "Test Student":
			ids := collectCells(rows[index], slices.Index(header, "SIS User ID"), slices.Index(header, "SIS Login ID"))
			sheet.students = append(sheet.students, sheetStudent{index, name, account{Canvas, userID}, ids})
		}
	}
	return sheet, true
}

// parseMoodleSheet relies on the worksheet's structure, since its header is in the site's language: each row starts with
// a word and the participant number, and Maximum Grade is the last column with one decimal number in every row.
func parseMoodleSheet(rows [][]string) (platformSheet, bool) {
	header, sheet := rows[0], platformSheet{platform: Moodle}
	for column, title := range header {
		value := getCell(rows[1], column)
		isConstant := !slices.ContainsFunc(rows[1:], func(row []string) bool { return getCell(row, column) != value })
		if strings.EqualFold(title, "Maximum Grade") {
			sheet.maxColumn = column
			break
		} else if column > 1 && column < len(header)-2 && isConstant && maxGradePattern().MatchString(value) { // dates follow it
			sheet.maxColumn = column
		}
	}
	if sheet.maxColumn == 0 && header[0] != "Identifier" {
		return platformSheet{}, false
	}
	idColumns := findColumns(header[1:], idHeaderPattern())
	for index := 1; index < len(rows); index++ {
		row := rows[index]
		match := participantPattern().FindStringSubmatch(getCell(row, 0))
		if match == nil {
			return platformSheet{}, false
		}
		student := sheetStudent{rowIndex: index, user: account{Moodle, match[2]}}
		if getCell(header, 1) != "Status" { // anonymous submissions have no name column
			student.name = getCell(row, 1)
		}
		for _, column := range idColumns {
			student.ids = append(student.ids, collectCells(row, column+1)...)
		}
		student.ids = append(student.ids, collectCells(row, slices.IndexFunc(row, emailPattern().MatchString))...)
		sheet.students = append(sheet.students, student)
	}
	return sheet, true
}

// getCell returns the trimmed cell at column, or "" if column is out of range.
func getCell(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return strings.TrimSpace(row[column])
}

// collectCells returns the non-empty cells of row at columns.
func collectCells(row []string, columns ...int) (cells []string) {
	for _, column := range columns {
		if cell := getCell(row, column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}
