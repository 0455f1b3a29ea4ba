package report

import (
	"bytes"
	"slices"
	"testing"

	"hyperplane/ui/canvas"

	"github.com/xuri/excelize/v2"
)

func TestAWorkbookKeepsTextAsText(t *testing.T) {
	want := []string{"007", "=张三", "12"}
	content, err := Workbook("成绩", canvas.Table{Columns: []canvas.Column{{}, {}, {Right: true}}, Len: 1, Row: func(int) []canvas.Line {
		return []canvas.Line{canvas.Text(want[0]), canvas.Text(want[1]), canvas.Text(want[2])}
	}})
	if err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	rows, _ := book.GetRows("成绩")
	formula, _ := book.GetCellFormula("成绩", "B2")
	score, _ := book.GetCellType("成绩", "C2")
	if len(rows) != 2 || !slices.Equal(rows[1], want) || formula != "" || score == excelize.CellTypeSharedString {
		t.Errorf("rows %q, formula %q, score of type %v", rows, formula, score)
	}
}
