package data

import (
	"io"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// Points holds a test set, or unlabelled points to classify.
type Points struct {
	*learn.Dataset
	// Unseen is each point's squared norm over the features that the training data lacks. It is nil if there are none.
	Unseen []float64
	Notes  []tabular.Note
}

// ReadTest reads labelled points with the set's own columns, codes, classes and scaling.
func (s *Set) ReadTest(source string, stdin io.Reader) (*Points, error) {
	test, err := s.readWithSchema(source, stdin, true)
	return test, wrapSourceError(source, s.schema.options.filterRemedies(err))
}

// ReadPoints is ReadTest for points that need no label.
func (s *Set) ReadPoints(source string, stdin io.Reader) (*Points, error) {
	points, err := s.readWithSchema(source, stdin, false)
	return points, wrapSourceError(source, s.schema.options.filterRemedies(err))
}

func (s *Set) readWithSchema(source string, stdin io.Reader, labelled bool) (*Points, error) {
	o := s.schema.options
	g, err := openGrid(source, stdin, Options{Encoding: o.Encoding, Noise: -1, ignoreInapplicable: true})
	if err != nil {
		return nil, err
	}
	decimal := o.Decimal
	if decimal == tabular.DecimalComma && g.Separator == ',' && s.schema.separator != ',' { // --decimal described the training file only
		decimal = tabular.UnknownSeparator
	}
	t, err := newTable(g, decimal, s.startsWithHeader)
	if err != nil {
		return nil, err
	}
	p, err := s.matchColumns(t, labelled)
	if err != nil {
		return nil, err
	}
	p.unseen = s.findUnseenColumns(t, p)
	if o.SkipMissing {
		t.skipMissingRows(p, func(k int) bool { return s.Columns[k].Words != nil })
	}
	labels := classLabels{}
	parsed, err := s.readRows(t, p, func(class string) (bool, error) {
		side, known := s.lookupLabel(class)
		if !known {
			return false, learn.Fail("data.class.untrained", "Positive", tabular.QuoteCell(s.Positive), "Negative", tabular.QuoteCell(s.Negative))
		}
		labels[getClassKey(class)] = side
		return side != 0, nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(parsed.classIndices) == 0:
		return nil, learn.Fail("data.no-rows")
	case parsed.ambiguity != nil && !o.Lenient:
		return nil, parsed.ambiguity
	}
	points := &Points{Dataset: s.Scaling.Apply(parsed.buildDataset(labels))}
	points.Notes = filterWarnings(slices.Concat(t.Notes, t.getDecimalNotes(p.features), tabular.NewRowListNotes("data.read.gaps", t.skippedRows)))
	if t.hasHeader && !slices.ContainsFunc(t.header, func(name string) bool {
		return tabular.FindName(getColumnNames(s.Columns), s.normalizeText(name)) != noIndex
	}) {
		points.Notes = append(points.Notes, tabular.NewNote("data.read.header-by-place", "Text", tabular.FormatList(t.header)))
	}
	if slices.ContainsFunc(parsed.unseenSquaredNorms, func(squares float64) bool { return squares > 0 }) {
		points.Unseen, points.Notes = parsed.unseenSquaredNorms, append(points.Notes, tabular.NewNote("data.read.unseen"))
	}
	points.Notes = o.clearSetOptions(points.Notes)
	return points, nil
}

// normalizeText cleans a test file's cell and, for a built-in set, translates it to English.
func (s *Set) normalizeText(text string) string {
	if s.Builtin {
		return translateToEnglish(tabular.CleanCell(text))
	}
	return tabular.CleanCell(text)
}

// lookupLabel returns the label of a test file's class. If the training classes are text, 1 and -1 are accepted too.
func (s *Set) lookupLabel(class string) (y float64, known bool) {
	identity := getClassKey(s.normalizeText(class))
	y, known = s.schema.labels[identity]
	if known {
		return y, true
	}
	named := classLabels{getClassKey(s.Positive): 1, getClassKey(s.Negative): -1}
	if !tabular.IsNumber(s.Positive) && !tabular.IsNumber(s.Negative) {
		named["1"], named["-1"] = 1, -1
	}
	y, known = named[identity]
	if !known && strings.HasSuffix(class, ".") { // as in some UCI test files
		return s.lookupLabel(strings.TrimRight(class, "."))
	}
	return y, known
}
