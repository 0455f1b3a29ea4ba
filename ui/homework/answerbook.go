package homework

import (
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// EncodeAnswerWorkbook returns cells as an .xlsx file whose columns have the text format, so that 2/9 does not become a date.
func EncodeAnswerWorkbook(cells [][]string) ([]byte, error) {
	const textFormat, columnWidth = 49, 20
	book := excelize.NewFile()
	defer book.Close()
	sheet := book.GetSheetName(0)
	style, err := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	err = errors.Join(err, book.SetColStyle(sheet, "A:Z", style), book.SetColWidth(sheet, "A", "Z", columnWidth))
	for index, row := range cells {
		err = errors.Join(err, book.SetSheetRow(sheet, "A"+strconv.Itoa(index+1), &row))
	}
	if err != nil {
		return nil, err
	}
	content, err := book.WriteToBuffer()
	return content.Bytes(), err
}
