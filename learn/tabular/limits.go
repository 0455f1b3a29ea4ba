package tabular

import "hyperplane/learn"

// The limits of any input.
const (
	MaxBytes    = 256 << 20 // of a file, uncompressed
	MaxRows     = 1_000_000
	MaxCells    = 50_000_000 // rows times features
	MaxColumns  = maxFeatures + ExtraColumns
	maxFeatures = learn.MaxFeatures

	ExtraColumns = 100 // allowance beyond maxFeatures, for the label, names and unused columns
	extraRows    = 100 // allowance beyond MaxRows, for titles and the header
)

// The limits of an answer file. A worksheet has at most 40 steps, and a program's log a few thousand.
const (
	maxAnswerBytes         = 2 << 20  // of a text file
	maxAnswerWorkbookBytes = 20 << 20 // of a workbook, uncompressed, with its images
	maxAnswerXMLBytes      = 8 << 20  // of a workbook's sheets, text and styles
	maxAnswerRows          = 20_000
	maxAnswerCells         = 200_000 // the rows times the cells of the widest row
)

var errAnswerTooLarge = learn.Fail("data.limit.answer")

// CheckSize returns an error if rows, features or their product exceeds its limit.
func CheckSize(rows, features int) error {
	switch {
	case rows > MaxRows:
		return learn.Fail("data.limit.rows")
	case features > maxFeatures:
		return learn.Fail("data.limit.features")
	case rows*features > MaxCells:
		return learn.Fail("data.limit.cells")
	}
	return nil
}
