package homework

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"
)

// A Marked is one entry of a mark sheet: a file's marks, why it has none, or a student who handed in nothing.
type Marked struct {
	File     string
	Analysis *explain.Analysis // nil if the file matches no exercise
	Exercise exercise.Entry    // zero unless the marking is against a folder
	grading.Result
	Err     error
	Handins int // how many files there are for the same student
}

// Verdict sums the entry up. The spellings are those of the output.
func (t Marked) Verdict() grading.Verdict {
	switch {
	case t.Analysis == nil:
		return "unmatched"
	case t.Err != nil:
		return "unreadable"
	case t.File == "":
		return "missing"
	}
	return t.GetVerdict()
}

// Passed reports whether the table was read and is right.
func (t Marked) Passed() bool { return t.Verdict() == grading.Right }

var gradeMessages = map[grading.Verdict]string{
	grading.Right: "grade.right", grading.Wrong: "grade.wrong", grading.Incomplete: "grade.incomplete",
	"unmatched": "grade.unmatched", "unreadable": "grade.unreadable", "missing": "grade.missing",
}

func (d Writer) grade(t Marked) string { return d.T(gradeMessages[t.Verdict()]) }

// reason says in brief why an entry is not right.
func (d Writer) reason(t Marked) string {
	var reasons []string
	add := func(applies bool, text func() string) {
		if applies {
			reasons = append(reasons, text())
		}
	}
	add(t.Err != nil, func() string { return d.Error(t.Err) })
	add(t.File == "", func() string { return d.T("marking.nothing-handed-in") })
	add(t.Convention != nil, func() string { return d.T("marking.right-with", "Flags", strings.Join(t.Convention, " ")) })
	add(t.Missing != nil, func() string { return d.T("marking.lacks", "Columns", d.fieldNames(t.Analysis, t.Missing)) })
	add(t.Missing != nil && t.Ignored != nil, func() string { return d.T("marking.unknown", "Columns", strings.Join(t.Ignored, ", ")) })
	for k, id := range []string{"marking.wrong-cells", "marking.empty-cells"} {
		var fields []quantity.Field
		for _, row := range t.Rows {
			for _, p := range row.Problems {
				if p.Cause.IsBlank() == (k == 1) && !p.Cause.IsConsequence() && !slices.Contains(fields, p.Field) {
					fields = append(fields, p.Field)
				}
			}
		}
		add(fields != nil && t.Convention == nil, func() string { return d.T(id, "Columns", d.fieldNames(t.Analysis, fields)) })
	}
	add(len(t.ListWrongSteps()) > grading.MaxWrongRows, func() string { return d.T("marking.gave-up") })
	add(t.Unfinished != nil, func() string { return d.T("marking.stops-short") })
	add(t.Handins > 1, func() string { return d.T("marking.several-files", "Count", strconv.Itoa(t.Handins)) })
	return strings.Join(reasons, d.T("marking.semicolon"))
}

func (d Writer) fieldNames(s *explain.Analysis, fields []quantity.Field) string {
	names := make([]string, len(fields))
	for k, f := range fields {
		names[k] = d.FieldName(s, f)
	}
	return strings.Join(names, ", ")
}

// MarkSheet has a row of marks for each entry. That of a class begins with whose they are.
func (d Writer) MarkSheet(tables []Marked, class *exercise.Rules) canvas.Table {
	return d.sheet(tables, class, false)
}

// WriteMarkSheet writes the sheet and its tally. On a terminal a class's reasons go under it, where they do not break up its rows.
func (d Writer) WriteMarkSheet(out *report.Writer, tables []Marked, class *exercise.Rules) {
	d.Precise = out.Format == report.CSV
	brief := out.Format == report.Text && class != nil
	out.WholeTable(d.sheet(tables, class, brief))
	var reasons []canvas.Line
	for _, t := range tables {
		// The command reports the errors itself.
		if reason := d.reason(t); brief && reason != "" && t.File != "" && t.Err == nil {
			reasons = append(reasons, format.Muted(textutil.StripControlCharacters(t.File)+": ").Add(theme.Plain, reason))
		}
	}
	out.Paragraph(reasons...)
	out.Paragraph(canvas.Text(d.tally(tables)))
}

func (d Writer) sheet(tables []Marked, class *exercise.Rules, brief bool) canvas.Table {
	type column struct {
		id     string
		number bool
		cell   func(Marked) string
	}
	ifRead := func(value func(Marked) int) func(Marked) string {
		return func(t Marked) string {
			if t.Err != nil {
				return ""
			}
			return strconv.Itoa(value(t))
		}
	}
	ifMatched := func(value func(Marked) int) func(Marked) string {
		return func(t Marked) string {
			if t.Analysis == nil {
				return ""
			}
			return strconv.Itoa(value(t))
		}
	}
	file := []column{{"marking.column-file", false, func(t Marked) string { return textutil.StripControlCharacters(t.File) }}}
	marks := []column{
		{"marking.column-verdict", false, d.grade},
		{"marking.column-score", true, ifRead(func(t Marked) int { return t.Score })},
		{"marking.column-out-of", true, ifMatched(func(t Marked) int { return t.MaxScore })},
	}
	why := []column{{"marking.column-wrong", false, wrongSteps}, {"marking.column-causes", false, d.causes}, {"marking.column-note", false, d.reason}}
	columns := slices.Concat(file, []column{
		{"marking.column-correct", false, func(t Marked) string { return strconv.FormatBool(t.Passed()) }},
		{"marking.column-right", true, ifRead(func(t Marked) int { return len(t.Rows) - len(t.ListWrongSteps()) })},
		{"marking.column-rows", true, ifRead(func(t Marked) int { return len(t.Rows) })},
	}, why, marks)
	if class != nil {
		var who []column
		if slices.ContainsFunc(tables, func(t Marked) bool { return t.Exercise.Student.ID != "" }) {
			who = append(who, column{"marking.column-id", false, func(t Marked) string { return t.Exercise.Student.ID }})
		}
		if class.HasRoster() {
			who = append(who, column{"marking.column-student", false, func(t Marked) string { return t.Exercise.Student.Name }})
		}
		who = append(who, column{"marking.column-exercise", true, ifMatched(func(t Marked) int { return t.Exercise.Number })})
		columns = slices.Concat(who, marks, file)
		if !brief {
			columns = append(columns, why...)
		}
	}
	sheet := canvas.Table{Len: len(tables), Row: func(k int) (row []canvas.Line) {
		for _, c := range columns {
			row = append(row, canvas.Text(c.cell(tables[k])))
		}
		return row
	}}
	for _, c := range columns {
		sheet.Columns = append(sheet.Columns, canvas.Column{Title: d.T(c.id), Right: c.number})
	}
	return sheet
}

// tally counts the entries by their verdicts.
func (d Writer) tally(tables []Marked) string {
	var grades []string
	counts := map[string]int{}
	for _, t := range tables {
		counts[d.grade(t)]++
		if counts[d.grade(t)] == 1 {
			grades = append(grades, d.grade(t))
		}
	}
	slices.SortStableFunc(grades, func(a, b string) int { return counts[b] - counts[a] })
	for k, grade := range grades {
		grades[k] += " " + strconv.Itoa(counts[grade])
	}
	return strings.Join(grades, " · ")
}

func wrongSteps(t Marked) string {
	var steps []string
	for _, step := range t.ListWrongSteps() {
		if !t.IsAnswer() {
			steps = append(steps, strconv.Itoa(step))
		}
	}
	return strings.Join(steps, " ")
}

// causes lists the codes of the slips. They are English words, so Chinese has the sentences, except in CSV, which programs read.
func (d Writer) causes(t Marked) string {
	worded := d.Language == locale.Chinese && !d.Precise
	if t.Err != nil && worded {
		return d.grade(t)
	} else if t.Err != nil {
		return string(t.Verdict())
	}
	var codes []string
	for _, row := range withEnding(t.Result) {
		for _, p := range row.Problems {
			code := p.Cause.FormatCode()
			if worded && code != "" {
				code = d.Slip(p.Cause)
			}
			if code != "" && !p.Cause.IsConsequence() && !slices.Contains(codes, code) {
				codes = append(codes, code)
			}
		}
	}
	return strings.Join(codes, "; ")
}

// withEnding returns the rows, with a remark on stopping too early among the problems of the last.
func withEnding(marks grading.Result) []grading.Row {
	rows := slices.Clone(marks.Rows)
	if marks.Unfinished != nil {
		last := &rows[len(rows)-1]
		last.Problems = append(slices.Clone(last.Problems), *marks.Unfinished)
	}
	return rows
}
