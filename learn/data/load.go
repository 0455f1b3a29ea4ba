package data

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
)

// Options holds the data flags as they were typed.
type Options struct {
	Label, Features, Ignore, Positive, Classes string
	Encode                                     string // several are joined by ";"
	Encoding, Sheet                            string
	Decimal                                    tabular.DecimalSeparator
	SkipMissing, Standardize                   bool
	N                                          int     // 0 for the generator's default
	Noise                                      float64 // below 0 for the generator's default
	Seed                                       uint64
	// Lenient resolves an ambiguity with the default interpretation, and stores the error in Set.Ambiguity instead of returning it.
	Lenient bool

	presetCodes        string // a built-in set's default codes; Encode overrides them, and they select no feature
	isAnswer           bool   // the limits of ReadAnswer apply
	ignoreInapplicable bool   // the flags were given for another file, so inapplicable ones are not errors
}

// A trainingSchema records how the training file was read, so that test files are read the same way.
type trainingSchema struct {
	options           Options
	header            []string
	label             int
	features          []int // the index in header of each of the set's Columns
	labels            classLabels
	decimal           tabular.DecimalSeparator // see table.getObservedDecimal
	separator         rune
	hasHeader, sparse bool // as in table
	hasRowNumbers     bool // as in columnPlan
	// suggestExclusion returns the flags that exclude Set.Columns[column].
	suggestExclusion func(column int) []learn.Remedy
}

// Load reads a built-in set, a file or, for "-", stdin.
func Load(source string, stdin io.Reader, o Options) (*Set, error) {
	set, err := load(cmp.Or(BuiltinName(source), source), stdin, o)
	if err != nil {
		return nil, wrapSourceError(source, o.filterRemedies(err))
	}
	set.Notes, set.Ambiguity = o.clearSetOptions(set.Notes), wrapSourceError(source, o.filterRemedies(set.Ambiguity))
	return set, nil
}

func wrapSourceError(source string, err error) error {
	switch {
	case err == nil:
		return nil
	case source == "-":
		return learn.Wrap(err, "data.in-stdin")
	}
	return learn.Wrap(err, "data.in-file", "File", textutil.StripControlCharacters(source))
}

func load(source string, stdin io.Reader, given Options) (*Set, error) {
	t, err := openTable(source, stdin, given)
	if err != nil {
		return nil, err
	}
	s, o := &Set{Name: textutil.StripControlCharacters(filepath.Base(source)), Builtin: IsBuiltin(source)}, given
	if s.Builtin {
		o = withDefaults(source, o)
	}
	p, err := planColumns(t, o)
	if err != nil {
		return nil, err
	}
	if named := headingWithPositive.FindStringSubmatch(t.header[p.label]); named != nil && o.Positive == "" {
		o.Positive = named[1]
	}
	headings := &table{header: t.header, kinds: t.kinds, hasHeader: t.hasHeader || t.Sparse} // t would keep the whole file in memory
	s.Columns, s.schema = p.columns, trainingSchema{
		options: given, header: t.header, label: p.label, features: p.features, hasHeader: t.hasHeader, sparse: t.Sparse, hasRowNumbers: p.hasRowNumbers, separator: t.Separator,
		suggestExclusion: func(column int) []learn.Remedy { return headings.suggestExclusion(p.features[column], p.features, o) },
	}
	parsed, err := s.readRows(t, p, newClassFilter(o.Classes))
	if err != nil {
		return nil, err
	}
	if s.schema.labels, err = s.assignLabels(parsed.classCounts, tabular.QuoteCell(t.header[p.label]), o); err != nil {
		return nil, t.suggestLabel(err, p, parsed.classCounts, o)
	}
	s.Ambiguity = parsed.ambiguity
	if p.firstColumnAmbiguous {
		s.Ambiguity = t.newFirstColumnError(p, o)
	}
	if s.Ambiguity != nil && !o.Lenient {
		return nil, s.Ambiguity
	}
	s.Dataset, s.schema.decimal = parsed.buildDataset(s.schema.labels), t.getObservedDecimal()
	if slices.ContainsFunc(parsed.names, func(name string) bool { return name != "" }) {
		s.Names = parsed.names
	}
	s.Notes = s.collectNotes(t, p, parsed)
	if o.Standardize {
		s.standardize()
	}
	return s, nil
}

// collectNotes returns the notes on every decision made in reading t.
func (s *Set) collectNotes(t *table, p columnPlan, parsed *parsedRows) (notes []tabular.Note) {
	if !s.Builtin {
		notes = slices.Concat(t.Notes, t.getDecimalNotes(p.features), []tabular.Note{tabular.NewOptionNote("label", "data.read.label", "Column", tabular.QuoteCell(t.header[p.label]))})
	}
	notes = append(notes, tabular.NewOptionNote("positive", "data.read.classes", "Positive", tabular.QuoteCell(s.Positive), "Negative", tabular.QuoteCell(s.Negative)))
	if parsed.skippedCount > 0 {
		notes = append(notes, tabular.NewOptionNote("classes", "data.read.other-classes", "Count", strconv.Itoa(parsed.skippedCount)))
	}
	return slices.Concat(notes, tabular.NewRowListNotes("data.read.gaps", t.skippedRows), p.getNotes(t))
}

// newClassFilter returns a predicate that reports whether the --classes value keeps a class.
func newClassFilter(classes string) func(class string) (bool, error) {
	input := splitFlagList(classes)
	return func(class string) (bool, error) {
		return input == nil || slices.ContainsFunc(input, func(name string) bool { return getClassKey(name) == getClassKey(class) }), nil
	}
}

// openGrid returns the grid of source, which is a built-in name, a path, or "-" for stdin.
func openGrid(source string, stdin io.Reader, o Options) (tabular.Grid, error) {
	if err := checkOptions(source, o); err != nil {
		return tabular.Grid{}, err
	}
	if name := BuiltinName(source); name != "" {
		text, err := readBuiltinCSV(name, o)
		return tabular.ParseCSV(text), err
	}
	g, err := tabular.Read(source, stdin, tabular.ReadOptions{Encoding: o.Encoding, Sheet: o.Sheet, IgnoreInapplicable: o.ignoreInapplicable, AnswerLimits: o.isAnswer})
	if errors.Is(err, tabular.ErrFileNotFound) && filepath.Ext(source) == "" && filepath.Base(source) == source {
		return tabular.Grid{}, learn.Fail("data.unknown", "Builtins", tabular.FormatList(Builtins))
	}
	return g, err
}

// checkOptions rejects a flag that the source would ignore.
func checkOptions(source string, o Options) error {
	generated, builtin := IsGenerator(source), IsBuiltin(source)
	switch {
	case o.ignoreInapplicable:
	case !generated && o.N != 0:
		return learn.Fail("data.flag.generators-only", "Flag", "--n")
	case !generated && o.Noise > 0:
		return learn.Fail("data.flag.generators-only", "Flag", "--noise")
	case !generated && o.Seed != 0:
		return learn.Fail("data.flag.generators-only", "Flag", "--data-seed")
	case builtin && o.Encoding != "":
		return learn.Fail("data.flag.encoding")
	case builtin && o.Sheet != "":
		return learn.Fail("data.flag.sheet")
	}
	return nil
}

func filterWarnings(notes []tabular.Note) []tabular.Note {
	return slices.DeleteFunc(slices.Clone(notes), func(n tabular.Note) bool { return !n.Warns() })
}
