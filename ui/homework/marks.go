package homework

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/format"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"
)

// WriteMarks writes the feedback on one entry.
func (d Writer) WriteMarks(out *report.Writer, t Marked) {
	d.RunFormatter = d.For(out.Format)
	d.Fractions = d.Fractions || t.Fractions
	title := []string{t.Exercise.Student.String(), textutil.StripControlCharacters(t.File)}
	if t.Exercise.Number > 0 {
		title[1] = d.T("exercise.number", "Number", strconv.Itoa(t.Exercise.Number)) + " · " + textutil.StripControlCharacters(filepath.Base(cmp.Or(t.File, "-")))
	} else if t.Analysis != nil {
		title = append(title, d.Title(t.Analysis.Run))
	}
	out.Heading(1, strings.TrimSuffix(strings.TrimPrefix(strings.Join(title, " · "), " · "), " · -"))
	if t.Err != nil || t.File == "" {
		out.Paragraph(canvas.Text(d.reason(t)), d.scoreLine(t))
		return
	}
	out.Paragraph(format.Muted(d.reading(t.Result)))
	if t.Convention != nil {
		out.Paragraph(canvas.In(theme.Accent, d.T("marking.convention", "Flags", strings.Join(t.Convention, " "))))
	}
	var ticks []canvas.Line
	rows, laterRows := t.Rows, []grading.Row(nil)
	if len(rows) > grading.MaxHandRows && !t.IsWorksheet && t.Missing == nil { // a log is shown up to its first wrong row
		firstWrong := slices.IndexFunc(rows, func(row grading.Row) bool { return len(row.Problems) > 0 })
		if rows = nil; firstWrong >= 0 {
			rows, laterRows = t.Rows[firstWrong:][:1], t.Rows[firstWrong+1:]
		}
		if rightCount := len(t.Rows) - len(rows) - len(laterRows); rightCount > 0 {
			ticks = append(ticks, canvas.In(theme.Good, theme.Tick).Add(theme.Plain, " "+d.T("marking.rows-right", "Count", strconv.Itoa(rightCount))))
		}
	}
	for _, row := range rows {
		title := " " + d.rowTitle(t.Result, row)
		if len(row.Problems) == 0 && t.Missing != nil {
			ticks = append(ticks, format.Muted("?"+title)) // what it has is right, but it has not enough
			continue
		} else if len(row.Problems) == 0 {
			ticks = append(ticks, canvas.In(theme.Good, theme.Tick).Add(theme.Plain, title))
			continue
		}
		out.Paragraph(ticks...)
		out.Paragraph(canvas.In(theme.Mistake, theme.Cross).Add(theme.Strong, title))
		out.List(d.rowFeedback(t.Analysis, row)...)
		ticks = nil
	}
	out.Paragraph(ticks...)
	if laterWrongCount := len(t.ListWrongSteps()) - 1; laterRows != nil && laterWrongCount > 0 {
		out.Paragraph(canvas.Text(d.T("marking.later-rows", "Rows", strconv.Itoa(len(laterRows)), "Wrong", strconv.Itoa(laterWrongCount))))
	}
	out.Paragraph(d.conclusion(t)...)
}

// reading says how the table's layout was taken.
func (d Writer) reading(marks grading.Result) string {
	var parts []string
	if !marks.IsAnswer() && !slices.Contains(marks.Readings, tableparse.Visits) && !slices.Contains(marks.Readings, tableparse.Epochs) {
		parts = append(parts, d.T("reading.updates"))
	}
	if !marks.IsAnswer() && !slices.Contains(marks.Readings, tableparse.BeforeStep) {
		parts = append(parts, d.T("reading.after"))
	}
	for _, reading := range marks.Readings {
		parts = append(parts, d.T(string(reading)))
	}
	return d.T("reading.as", "Parts", strings.Join(parts, d.T("marking.semicolon")))
}

func (d Writer) rowTitle(marks grading.Result, row grading.Row) string {
	title := d.T("model.step", "Step", strconv.Itoa(row.Step))
	switch {
	case marks.IsAnswer():
		return d.T("marking.answer")
	case slices.Contains(marks.Readings, tableparse.Epochs):
		return d.T("marking.epoch", "Step", strconv.Itoa(row.Step))
	case row.Visited != nil:
		return title + "  " + cmp.Or(row.PickText, learn.PointName(*row.Visited)) + "  " + d.T("marking.no-update")
	case row.Pick != nil:
		return title + "  " + cmp.Or(row.PickText, d.Points(row.Pick))
	}
	return title
}

// Slip words a likely cause.
func (d Writer) Slip(slip grading.ErrorCause) string {
	return d.T(slip.Kind, learners.AppendFormulaBlanks(d.RunFormatter, slip.Facts)...)
}

func (d Writer) rowFeedback(s *explain.Analysis, row grading.Row) []canvas.Line {
	var lines []canvas.Line
	for k, p := range row.Problems {
		name, text := d.problemText(s, p)
		if line := canvas.In(theme.Strong, name).Add(theme.Plain, text); text != "" && !slices.ContainsFunc(lines, func(l canvas.Line) bool { return l.String() == line.String() }) {
			lines = append(lines, line)
		}
		// A cause that several cells share is given once, after the last of them.
		if p.Cause.Kind != "" && p.Err == nil && !p.Cause.IsBlank() && (k+1 == len(row.Problems) || row.Problems[k+1].Cause.FormatCode() != p.Cause.FormatCode()) {
			lines = append(lines, canvas.In(theme.Slack, d.Slip(p.Cause)))
		}
	}
	const maxWorkedPoints = 12 // the arithmetic has lines for each point of the batch
	if len(row.Pick) > maxWorkedPoints {
		return lines
	}
	if arithmetic := d.Worksheets().RightArithmetic(s, row); arithmetic != nil {
		lines = append(append(lines, format.Muted(d.T("marking.arithmetic"))), canvas.Indent(arithmetic, 2)...)
	}
	return lines
}

// problemText sets a cell beside the right one, under the student's own heading and in the same brackets.
func (d Writer) problemText(s *explain.Analysis, p grading.Problem) (name, text string) {
	quote := *cmp.Or(p.Quote, &grading.Quote{})
	name = cmp.Or(quote.Heading, d.FieldName(s, p.Field))
	wrote, right := d.CellValue(s, p.Field, p.Written), d.CellValue(s, p.Field, p.Expected)
	if wrote == right {
		precise := d
		precise.Fractions, precise.Precise = false, true
		wrote, right = precise.CellValue(s, p.Field, p.Written), precise.CellValue(s, p.Field, p.Expected)
	}
	if quote.Expected != nil {
		right = d.Vector(quote.Expected)
	}
	if opener, closer := quote.GetBrackets(); strings.HasPrefix(right, "(") && strings.HasSuffix(right, ")") {
		right = opener + right[1:len(right)-1] + closer
	}
	wrote = cmp.Or(quote.Text, wrote)
	switch {
	case p.Err != nil:
		return name, d.T("marking.cannot-read", "Text", wrote, "Why", d.Error(p.Err))
	case p.Cause.IsBlank() && p.Expected == nil:
		return name, ": " + d.Slip(p.Cause)
	case p.Cause.IsBlank():
		return name, d.T("marking.left-empty", "Right", right)
	case p.Expected == nil && p.Field != quantity.Mistakes:
		return name, ""
	case p.Field == quantity.Picked:
		return name, d.T("marking.could-be", "Wrote", wrote, "Right", right)
	}
	return name, d.T("marking.should-be", "Wrote", wrote, "Right", right)
}

// FieldName returns what a worksheet calls a field.
func (d Writer) FieldName(s *explain.Analysis, f quantity.Field) string {
	if f == quantity.Picked {
		return d.Worksheets().WorksheetColumns(s)[1].Title
	} else if id, has := fieldMessages[f]; has {
		return d.T(id)
	}
	if symbol, has := fieldSymbols[f]; has {
		return d.Symbols(symbol)
	}
	return d.Symbols(string(f))
}

var fieldMessages = map[quantity.Field]string{
	quantity.Mistakes: "column.misclassified", quantity.Unclipped: "column.unclipped", quantity.Equation: "marking.equation",
	quantity.Support: "column.support", quantity.Width: "column.width", quantity.Margin: "column.width", quantity.Pocket: "column.pocket",
	quantity.Violators: "practice.violators", quantity.Extra: "marking.extra", quantity.Verdict: "marking.update", quantity.Change: "marking.update",
}

var fieldSymbols = map[quantity.Field]string{
	quantity.Ei: "E_i", quantity.Ej: "E_j", quantity.Low: "L", quantity.High: "H", quantity.Eta: "η",
	quantity.Alpha: "α", quantity.AlphaI: "α_i", quantity.AlphaJ: "α_j",
	quantity.Objective: "J", quantity.Label: "y", quantity.Score: "f(x)", quantity.SignedScore: "y·f(x)", quantity.Prediction: "sign f(x)", quantity.HalfWidth: "1/‖w‖",
	quantity.Slack: "ξ",
}

// CellValue spells the values of a field.
func (d Writer) CellValue(s *explain.Analysis, f quantity.Field, values learn.Vector) string {
	switch last := len(values) - 1; {
	case last < 0:
		return "-"
	case f.IsPoints():
		points := make([]int, len(values))
		for k, number := range values {
			points[k] = int(number.Float()) - 1
		}
		return d.Points(points)
	case f == quantity.Equation:
		return d.Equation(s.Data, learn.Model{W: values[:last], B: values[last]})
	case !f.IsScalar():
		return d.Vector(values)
	case values[0].Exact():
		return d.Number(values[0])
	}
	return d.Float(values[0].Float())
}

func (d Writer) conclusion(t Marked) []canvas.Line {
	var lines []canvas.Line
	if t.Unfinished != nil {
		lines = append(lines, canvas.In(theme.Mistake, theme.Cross+" "+d.T("marking.unfinished")).Add(theme.Plain, d.Slip(t.Unfinished.Cause)))
	}
	if t.Missing != nil {
		lines = append(lines, canvas.In(theme.Mistake, theme.Cross+" "+d.T("marking.missing", "Columns", d.fieldNames(t.Analysis, t.Missing))))
	}
	if t.Ignored != nil {
		lines = append(lines, format.Muted(d.T("marking.ignored", "Columns", strings.Join(t.Ignored, ", "))))
	}
	for _, remark := range t.Remarks {
		lines = append(lines, format.Muted(d.T("marking.remark", "Text", remark)))
	}
	switch wrong := len(t.ListWrongSteps()); {
	case t.IsAnswer():
	case wrong > 0 && t.Missing == nil:
		lines = append(lines, canvas.Text(d.T("marking.score", "Right", strconv.Itoa(len(t.Rows)-wrong), "Rows", strconv.Itoa(len(t.Rows)))))
	case t.Passed():
		lines = append(lines, canvas.In(theme.Good, d.T("marking.all-right")))
	}
	if slices.Contains(t.Readings, tableparse.Epochs) && len(t.ListWrongSteps()) > 0 {
		lines = append(lines, canvas.Text(d.T("marking.log-updates")))
	}
	if t.Advice.Kind != "" {
		lines = append(lines, canvas.Text(d.Slip(t.Advice)))
	}
	var deductions []string
	for _, reason := range grading.Deductions {
		if pointCount := t.LostPoints[reason]; pointCount > 0 {
			deductions = append(deductions, d.T(string(reason), "Points", strconv.Itoa(pointCount)))
		}
	}
	if deductions != nil {
		lines = append(lines, canvas.Text(d.T("marking.lost", "Parts", strings.Join(deductions, d.T("marking.semicolon")))))
	}
	return append(lines, d.scoreLine(t))
}

func (d Writer) scoreLine(t Marked) canvas.Line {
	if t.Analysis == nil {
		return canvas.In(theme.Strong, d.grade(t))
	}
	return canvas.In(theme.Strong, d.T("marking.marks", "Score", strconv.Itoa(t.Score), "OutOf", strconv.Itoa(t.MaxScore), "Verdict", d.grade(t)))
}
