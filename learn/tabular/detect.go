package tabular

import (
	"regexp"
	"strings"

	"hyperplane/learn"
)

// The amounts of a file's start that format detection examines.
const (
	sniffByteCount = 3072
	sniffLineCount = 60
)

// parseText detects the format from the first lines of text, since extensions such as .txt and .dat do not identify one.
func parseText(text string) (Grid, error) {
	head, hasExplicitHeader, separator := sampleLines(text), explicitHeader.MatchString(text), ','
	switch {
	case hasExplicitHeader:
	case isARFF(text):
		return parseARFF(text)
	case isLIBSVM(head):
		return parseLIBSVM(text)
	default:
		separator = detectSeparator(head)
	}
	var g Grid
	switch separator {
	case '|':
		g = parseMarkdown(text)
		g.Notes = []Note{NewNote("data.read.markdown")}
	case '\t':
		g = parseDelimited(text, separator)
		g.Notes = []Note{NewNote("data.read.tabs")}
	case ' ':
		g = parseDelimited(text, separator)
		g.Notes = []Note{NewNote("data.read.spaces")}
	default:
		g = parseDelimited(text, separator)
		g.Notes = []Note{NewNote("data.read.csv", "Separator", string(separator))}
	}
	g.HasExplicitHeader = hasExplicitHeader
	if g.RowCount > MaxRows+extraRows {
		return Grid{}, learn.Fail("data.limit.rows")
	}
	return g, nil
}

// sampleLines returns the first sniffLineCount lines of text that are neither blank nor comments.
func sampleLines(text string) string {
	const maxLineBytes = 1 << 16
	var head []string
	for _, line := range iterateLines(text) {
		if strings.HasPrefix(line, "# ") {
			continue
		}
		head = append(head, line[:min(len(line), maxLineBytes)])
		if len(head) == sniffLineCount {
			break
		}
	}
	return strings.Join(head, "\n")
}

// A separatorScore measures how consistently a candidate separator splits the sampled lines.
type separatorScore struct {
	multiCellRows  int // rows with more than one cell
	modalWidthRows int // multi-cell rows with the most frequent width
	textCells      int // non-numeric cells in the last row of that width
}

func scoreSeparator(head string, separator rune) separatorScore {
	rows, _ := parseDelimited(head, separator).SampleRows(sniffLineCount) // a parse error recurs when the whole file is read
	var f separatorScore
	width := FindModalWidth(rows)
	for _, r := range rows {
		if len(r.Cells) > 1 {
			f.multiCellRows++
		}
		if len(r.Cells) > 1 && len(r.Cells) == width {
			f.modalWidthRows, f.textCells = f.modalWidthRows+1, 0
			for _, cell := range r.Cells {
				if !IsBlank(cell) && !LooksNumeric(cell) {
					f.textCells++
				}
			}
		}
	}
	return f
}

// detectSeparator returns the separator with the best score on head, or '|' for a Markdown table.
func detectSeparator(head string) rune {
	total, pipeLineCount := 0, 0
	for _, line := range iterateLines(head) {
		total++
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "|") || strings.HasPrefix(line, "｜") {
			pipeLineCount++
		}
	}
	if pipeLineCount >= min(2, total) {
		return '|'
	}
	best, bestScore := ' ', separatorScore{}
	// The comma is tried late: if another separator scores as well, the commas are decimal commas.
	for _, separator := range "\t;；|,，" {
		if f := scoreSeparator(head, separator); 2*f.multiCellRows >= min(total, sniffLineCount/6) && f.modalWidthRows > bestScore.modalWidthRows {
			best, bestScore = separator, f
		}
	}
	// Course files often put spaces between the features and a tab before the label.
	spaced := scoreSeparator(head, ' ')
	switch {
	case best == '\t' && spaced.modalWidthRows >= bestScore.modalWidthRows && (spaced.textCells < bestScore.textCells || spaced.textCells == bestScore.textCells && spaced.modalWidthRows > bestScore.modalWidthRows):
		return ' '
	case best == ' ' && 2*spaced.multiCellRows < total, best == ' ' && spaced.multiCellRows == 0:
		return ','
	case spaced.modalWidthRows > 2*bestScore.modalWidthRows:
		return ' '
	}
	return best
}

// FindModalWidth returns the most frequent cell count of rows, preferring any count above 1.
// Ties go to the later rows, since titles come first.
func FindModalWidth(rows []Row) int {
	counts, best := map[int]int{}, 0
	for _, r := range rows {
		width := len(r.Cells)
		counts[width]++
		if width > 1 && best == 1 || counts[width] >= counts[best] && (width > 1 || best <= 1) {
			best = width
		}
	}
	return best
}

// explicitHeader matches the header of an exported dataset that needs no inference: an id column,
// features with decimal points, and a label column that names its positive class.
var explicitHeader = regexp.MustCompile(`^id,[^\r\n]*,"?label \(\+[^\r\n]+\)"?[\r\n]`)
