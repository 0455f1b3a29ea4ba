package data

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
)

var skipMissingRemedy = learn.Remedy{Option: "skip-missing", Why: "remedy.skip-missing"}

// Flag formats r as a command-line flag, quoted for a shell.
func Flag(r learn.Remedy) string {
	return strings.TrimSpace("--" + r.Option + " " + ShellWord(textutil.StripControlCharacters(r.Value)))
}

// isSet reports whether the user set the flag called option. Such a flag is never suggested.
func (o Options) isSet(option string) bool {
	return map[string]bool{
		"label": o.Label != "", "features": o.Features != "", "ignore": o.Ignore != "", "positive": o.Positive != "",
		"classes": o.Classes != "", "encode": o.Encode != "", "encoding": o.Encoding != "", "sheet": o.Sheet != "",
		"decimal": o.Decimal != tabular.UnknownSeparator, "skip-missing": o.SkipMissing,
	}[option]
}

func (o Options) filterRemedies(err error) error {
	return learn.KeepRemedies(err, func(r learn.Remedy) bool { return !o.isSet(r.Option) })
}

func (o Options) clearSetOptions(notes []tabular.Note) []tabular.Note {
	notes = slices.Clone(notes)
	for k, n := range notes {
		if o.isSet(n.Option) {
			notes[k].Option = ""
		}
	}
	return notes
}

// formatColumnArgument returns a column's heading if it is unambiguous as a flag value, and otherwise its 1-based number.
func (t *table) formatColumnArgument(columnIndex int) string {
	name := t.header[columnIndex]
	if !t.hasHeader || name != tabular.QuoteCell(name) || len(splitFlagList(name)) != 1 || strings.HasPrefix(name, "-") {
		return strconv.Itoa(columnIndex + 1)
	}
	return name
}

// suggestExclusion returns the flag that excludes a column, or nil if no other feature would remain.
func (t *table) suggestExclusion(columnIndex int, features []int, o Options) []learn.Remedy {
	rest := slices.DeleteFunc(slices.Clone(features), func(other int) bool { return other == columnIndex })
	switch {
	case len(rest) == 0 || len(rest) == len(features) || o.Encode != "" && t.kinds[columnIndex] == textColumn:
		return nil
	case o.Ignore == "":
		return []learn.Remedy{{Option: "ignore", Value: t.formatColumnArgument(columnIndex), Why: "remedy.ignore"}}
	}
	return []learn.Remedy{{Option: "features", Value: tabular.FormatRanges(rest, 1, ","), Why: "remedy.other-columns"}}
}

// suggestLabel adds a --label suggestion to labelErr if another column is a likelier label.
func (t *table) suggestLabel(labelErr error, p columnPlan, c *classCounts, o Options) error {
	meant := o.Label != "" || findLabelByHeading(t.header, nil) == p.label || learn.HasKind(labelErr, "data.label.stray")
	if t.Sparse || meant && len(c.classes) > 2 && !c.looksContinuous() && o.Classes == "" && o.Positive == "" {
		return labelErr
	}
	columns, _ := t.describeColumns() // on failure labelErr is returned unchanged
	asked := append(splitFlagList(o.Classes), splitFlagList(o.Positive)...)
	likely := noIndex
	for columnIndex, column := range columns {
		count := len(column.Values)
		fits := columnIndex != p.label && count >= 2 && count < t.RowCount && (count == 2 || len(c.classes) == 1 || 2*count <= len(c.classes))
		if asked != nil {
			fits = columnIndex != p.label && count >= 2 && !slices.ContainsFunc(asked, func(class string) bool {
				return !slices.ContainsFunc(column.Values, func(value string) bool { return getClassKey(value) == getClassKey(class) })
			})
		}
		if fits && (likely == noIndex || rankLabelCandidate(columns, columnIndex) > rankLabelCandidate(columns, likely)) {
			likely = columnIndex
		}
	}
	if likely == noIndex {
		return labelErr
	}
	other := learn.Remedy{Option: "label", Value: t.formatColumnArgument(likely), Why: "remedy.label"}
	elsewhere := learn.Wrap(labelErr, "data.label.elsewhere", "Likely", tabular.QuoteCell(columns[likely].Name), "Classes", tabular.FormatList(columns[likely].Values))
	return learn.Advise(learn.KeepRemedies(elsewhere, func(learn.Remedy) bool { return false }), append([]learn.Remedy{other}, learn.Remedies(labelErr)...)...)
}

// rankLabelCandidate scores a column higher for being first or last, for having fewer distinct values, and for being text.
func rankLabelCandidate(columns []ColumnInfo, columnIndex int) int {
	rank := -2 * len(columns[columnIndex].Values)
	if !columns[columnIndex].Numeric {
		rank++
	}
	if columnIndex == 0 || columnIndex == len(columns)-1 || columnIndex == 1 && columns[0].Values == nil {
		rank += 8
	}
	return rank
}

// suggestExclusion returns the flag that excludes s.Columns[column], for an error in the training file or a test file.
func (s *Set) suggestExclusion(column int) []learn.Remedy {
	if s.schema.suggestExclusion == nil { // a saved scene has no flags to change
		return nil
	}
	return s.schema.suggestExclusion(column)
}
