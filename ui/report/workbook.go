package report

import (
	"errors"
	"strconv"

	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"

	"github.com/xuri/excelize/v2"
)

// Workbook returns a table as an .xlsx file. Columns set to the right hold numbers. All else is stored
// as text, so that an id keeps its zeros and no name becomes a formula.
func Workbook(name string, table canvas.Table) ([]byte, error) {
	const widest = 60
	book := excelize.NewFile()
	defer book.Close()
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	err = errors.Join(err, book.SetSheetName(book.GetSheetName(0), name), book.SetRowStyle(name, 1, 1, bold),
		book.SetPanes(name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	rows := [][]canvas.Line{canvas.Heading(table.Columns)}
	for i := range table.Len {
		rows = append(rows, table.Row(i))
	}
	for k, column := range table.Columns {
		letter, width := string(rune('A'+k)), 0
		for i, row := range rows {
			place, text := letter+strconv.Itoa(i+1), row[k].String()
			if number, notNumber := strconv.Atoi(text); column.Right && notNumber == nil {
				err = errors.Join(err, book.SetCellInt(name, place, int64(number)))
			} else if text != "" {
				err = errors.Join(err, book.SetCellStr(name, place, text))
			}
			width = max(width, row[k].Width(&theme.Theme{}))
		}
		err = errors.Join(err, book.SetColWidth(name, letter, letter, float64(min(width, widest)+2)))
	}
	if err != nil {
		return nil, err
	}
	content, err := book.WriteToBuffer()
	return content.Bytes(), err
}
