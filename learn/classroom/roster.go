package classroom

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
)

var (
	nameHeaderPattern = learn.LazyRegexp(`^((student|full|first|last|middle|given|family|sur|fore|vor|nach|familien)?names?|students?|vollstandigername|` +
		`(pre)?nom|nomdefamille|nomcomplet|nombres?|nombrecompleto|apellidos?|(cog|sobre)?nome|(学生)?(姓名|名字)|学生|名单|全名|姓氏?|名)$`)
	idHeaderPattern = learn.LazyRegexp(`^((student|sis|user)*id(number|nummer)?|(student|roll|reg|registration|enroll?ment|candidate|admission)(no|nr|num|number)|` +
		`matri[ck].*|numero(d?etudiant|didentification)|(学生)?学号|考号|学籍号|学工号)$`)
	emailHeaderPattern   = learn.LazyRegexp(`^(e?mail(add?resse?)?|(adressede)?courriel|correo(electronico)?|(电子)?邮箱|电子邮件(地址)?|email地址)$`)
	emailPattern         = learn.LazyRegexp(`^[^\s@]+@[^\s@]+$`)
	idPattern            = learn.LazyRegexp(`^[A-Za-z]{0,4}\d+[A-Za-z]?$`)
	nonStudentRowPattern = learn.LazyRegexp(`^([^\pL\pN]*|\x60{3}.*|\s*(total|合计|总计|共)[\s:\d人]*|\s*(\pL*(教师|老师|签名|日期)|teacher|instructor|lecturer|date)\s*:.*)$`)
)

// ReadRoster reads the students at path: one per line, a table with name and ID columns, or a platform's grade sheet.
// A path of "-" reads stdin.
func ReadRoster(path string, stdin io.Reader, options data.Options) ([]exercise.Student, []tabular.Note, error) {
	rows, notes, err := data.ReadCells(path, stdin, options)
	if err != nil {
		return nil, nil, err
	}
	students, err := parseRoster(rows)
	if err != nil {
		return nil, nil, wrapFileError(err, path)
	}
	return students, notes, nil
}

func parseRoster(rows [][]string) (students []exercise.Student, err error) {
	if sheet, isPlatformSheet := parsePlatformSheet(rows); isPlatformSheet {
		for _, student := range sheet.students {
			students = append(students, exercise.Student{Name: student.name, ID: formatStudentID(getCell(student.ids, 0), student.user)})
		}
		return validateRoster(students)
	}
	rows, parseRow, err := parseRosterHeader(rows)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		if nonStudentRowPattern().MatchString(normalizeText(strings.Join(row, " "))) {
			continue
		}
		student := parseRow(row)
		if student == (exercise.Student{}) {
			return nil, learn.Fail("exercise.roster-nameless", "Text", textutil.Excerpt(strings.Join(row, " ")))
		}
		students = append(students, student)
	}
	return validateRoster(students)
}

// parseRosterHeader returns the rows after the header, or all rows if there is none, and the parser of one of them.
func parseRosterHeader(rows [][]string) ([][]string, func([]string) exercise.Student, error) {
	const maxHeaderRows = 10 // title rows may precede the header
	for index, header := range rows[:min(len(rows), maxHeaderRows)] {
		nameColumns, idColumns := findColumns(header, nameHeaderPattern()), findColumns(header, idHeaderPattern())
		if nameColumns == nil && idColumns == nil {
			continue
		}
		idColumns = append(idColumns, findColumns(header, emailHeaderPattern())...)
		return rows[index+1:], func(cells []string) exercise.Student {
			if extraCount := len(cells) - len(header); extraCount > 0 && nameColumns != nil { // the name contains the delimiter
				column := nameColumns[len(nameColumns)-1]
				cells = slices.Replace(cells, column, column+extraCount+1, strings.Join(cells[column:column+extraCount+1], " "))
			}
			return exercise.Student{Name: joinCells(cells, nameColumns), ID: getCell(collectCells(cells, idColumns...), 0)}
		}, nil
	}
	// A first row without the IDs or email addresses of the next row is a header.
	hasID := func(row []string) bool { return strings.ContainsAny(strings.Join(row, ""), "0123456789@") }
	if len(rows) > 1 && len(rows[0]) > 1 && !slices.Contains(rows[0][:2], "") && !hasID(rows[0]) && hasID(rows[1]) {
		return nil, nil, learn.Fail("platform.roster-header", "Columns", tabular.FormatList(rows[0]))
	}
	return rows, parseHeaderlessRow, nil
}

// validateRoster strips control characters from students, and rejects duplicates and an invalid count.
func validateRoster(students []exercise.Student) ([]exercise.Student, error) {
	seen := map[exercise.Student]bool{}
	for index, student := range students {
		student.Name, student.ID = textutil.StripControlCharacters(student.Name), textutil.StripControlCharacters(student.ID)
		if seen[student] {
			return nil, learn.Fail("exercise.roster-twice", "Student", student.String())
		}
		students[index], seen[student] = student, true
	}
	if len(students) == 0 || len(students) > exercise.MostVariants {
		return nil, learn.Fail("exercise.roster-size", "Most", strconv.Itoa(exercise.MostVariants))
	}
	return students, nil
}

// findColumns returns the indices of the cells of row that match pattern.
func findColumns(row []string, pattern *regexp.Regexp) (columns []int) {
	for index, text := range row {
		if pattern.MatchString(strings.Join(splitName(strings.ReplaceAll(text, "(s)", "")), "")) {
			columns = append(columns, index)
		}
	}
	return columns
}

func joinCells(row []string, columns []int) string {
	return strings.Join(collectCells(row, columns...), " ")
}

// parseHeaderlessRow parses a row of a roster without a header: the longest ID-like token is the ID, and the tokens with letters are the name.
func parseHeaderlessRow(row []string) (student exercise.Student) {
	tokens := slices.DeleteFunc(strings.Fields(strings.Join(row, " ")), func(token string) bool {
		isID := idPattern().MatchString(token)
		if isID && len(token) > len(student.ID) {
			student.ID = token
		}
		return isID || !strings.ContainsFunc(token, unicode.IsLetter)
	})
	student.Name = strings.Join(tokens, " ")
	return student
}
