package tabular

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
)

var libsvmLine = regexp.MustCompile(`(?m)^[ \t]*[^\s,;|]+([ \t]+qid:\d+)?[ \t]+\d+:[^\s:,;]+([ \t]+\d+:|[ \t]*(#|$))`)

func isLIBSVM(head string) bool { return libsvmLine.MatchString(head) }

// parseLIBSVM returns the grid of lines of "label index:value ...". The label becomes the last column.
// It checks every index against the limits before allocating a row.
func parseLIBSVM(text string) (Grid, error) {
	length, cells, lowest, highest := 0, 0, 1, 0
	for number, line := range iterateLines(text) {
		line, _, _ = strings.Cut(line, "#")
		if IsBlank(line) {
			continue
		}
		length++
		for index := range iterateIndices(line) {
			lowest, highest, cells = min(lowest, index), max(highest, index), cells+1
		}
		if highest > maxFeatures {
			_, err := parseLIBSVMLine(number, line, func(int, string) {})
			return Grid{}, err
		}
		if err := CheckSize(length, highest-lowest+1); err != nil {
			return Grid{}, err
		}
	}
	var headings []string
	for index := lowest; index <= highest; index++ {
		headings = append(headings, FormatFeatureName(index))
	}
	headings = append(headings, "label")
	g := Grid{Sparse: true, RowCount: length, SparseCellCount: cells, Headings: headings, Notes: []Note{NewNote("data.read.libsvm")}}
	g.VisitRows = func(visit func(Row) error) error {
		r := Row{Cells: slices.Repeat([]string{"0"}, len(headings)), SparseColumns: []int{}}
		for number, line := range iterateLines(text) {
			for _, columnIndex := range r.SparseColumns {
				r.Cells[columnIndex] = "0"
			}
			r.Number, r.SparseColumns = number, r.SparseColumns[:0]
			label, err := parseLIBSVMLine(number, line, func(index int, value string) {
				r.Cells[index-lowest], r.SparseColumns = value, append(r.SparseColumns, index-lowest)
			})
			r.Cells[len(headings)-1] = label
			if label != "" {
				err = visit(r)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return g, nil
}

// iterateIndices yields the integer before each colon in line. For speed it does not parse the values.
func iterateIndices(line string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for colon := strings.IndexByte(line, ':'); colon >= 0; colon = strings.IndexByte(line, ':') {
			index, start := 0, colon
			for multiplier := 1; start > 0 && line[start-1]-'0' <= 9; multiplier = min(10*multiplier, maxFeatures+1) {
				start--
				index = min(index+multiplier*int(line[start]-'0'), maxFeatures+1)
			}
			if start < colon && !yield(index) {
				return
			}
			line = line[colon+1:]
		}
	}
}

// parseLIBSVMLine calls visit for each index:value pair of line and returns the label, which is "" for a comment line.
func parseLIBSVMLine(number int, line string, visit func(index int, value string)) (label string, err error) {
	line, _, _ = strings.Cut(line, "#")
	var seen [maxFeatures/64 + 1]uint64
	for item, rest := cutField(line); item != ""; item, rest = cutField(rest) {
		index, colon := 0, 0
		for ; colon < len(item) && item[colon]-'0' <= 9; colon++ {
			index = min(10*index+int(item[colon]-'0'), maxFeatures+1)
		}
		paired := colon > 0 && colon < len(item) && item[colon] == ':'
		switch {
		case paired && index > maxFeatures:
			return "", learn.Fail("data.libsvm.index", "Row", strconv.Itoa(number), "Text", QuoteCell(item))
		case paired && label != "" && seen[index/64]&(1<<(index%64)) == 0:
			seen[index/64] |= 1 << (index % 64)
			visit(index, item[colon+1:])
		case label == "" && !strings.Contains(item, ":"):
			label = item
		case !strings.HasPrefix(item, "qid:"):
			return "", learn.Fail("data.libsvm.item", "Row", strconv.Itoa(number), "Text", QuoteCell(item))
		}
	}
	return label, nil
}

// FormatFeatureName returns the name of an unnamed feature: f1, f2 and so on, since x1 and x2 are point names.
func FormatFeatureName(number int) string { return "f" + strconv.Itoa(number) }
