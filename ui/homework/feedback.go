package homework

import (
	"cmp"
	"path/filepath"

	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/report"
)

// WriteFeedback writes a student's report. If entry has an error, the report gives the error and no score.
func (d Writer) WriteFeedback(out *report.Writer, entry Marked) {
	if entry.Err == nil {
		d.WriteMarks(out, entry)
	} else {
		out.Heading(1, cmp.Or(entry.Exercise.Student.String(), textutil.StripControlCharacters(filepath.Base(entry.File))))
		out.Paragraph(canvas.Text(d.reason(entry)))
	}
	if entry.Err != nil || entry.Handins > 1 {
		out.Paragraph(canvas.Text(d.T("platform.awaits-review")))
	}
}
