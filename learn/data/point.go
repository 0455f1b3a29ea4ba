package data

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// ParsePoint reads "0,1" or "bald,skirt", in the source's own units, and returns the model's coordinates.
func (s *Set) ParsePoint(text string) (learn.Vector, error) {
	columns, items := s.Columns, splitFlagList(strings.Trim(strings.TrimSpace(text), "()[]（）"))
	if len(items) != len(columns) {
		items = learn.SplitList(text)
	}
	if len(items) != len(columns) && len(items) == s.Dim() {
		columns = makeNumericColumns(s.Features)
	}
	if len(items) != len(columns) {
		return nil, learn.Fail("data.point.count", "Text", tabular.QuoteCell(text), "Count", strconv.Itoa(len(columns)), "Columns", tabular.FormatList(getColumnNames(columns)))
	}
	point, feature := learn.NewDense(s.Features, s.Dim()), 0
	for k, column := range columns {
		c := s.newColumnEncoder(column, feature, tabular.DecimalPoint)
		err := c.encodeCell(point, items[k])
		if s.schema.decimal == tabular.DecimalComma && tabular.FindAmbiguousSeparator(items[k]) == tabular.DecimalPoint { // the file uses "." for thousands, but typed input uses it for decimals
			err = learn.Fail("data.point.ambiguous")
		}
		if err != nil {
			return nil, learn.Wrap(err, "data.point.value", "Column", tabular.QuoteCell(column.Name), "Text", tabular.QuoteCell(items[k]))
		}
		feature += column.width()
	}
	point.EndPoint(1)
	return s.Scaling.Apply(point).Point(0), nil
}

func makeNumericColumns(names []string) []Column {
	columns := make([]Column, len(names))
	for k, name := range names {
		columns[k].Name = name
	}
	return columns
}

func getColumnNames(columns []Column) []string {
	names := make([]string, len(columns))
	for k, column := range columns {
		names[k] = column.Name
	}
	return names
}

// A columnEncoder turns the cells of one column into features.
type columnEncoder struct {
	Column
	feature int                     // the index of the column's first feature
	codes   map[string]learn.Number // keyed by each word and by its normalized form
	builtin bool
	decimal tabular.DecimalSeparator
}

func (s *Set) newColumnEncoder(column Column, feature int, decimal tabular.DecimalSeparator) columnEncoder {
	c := columnEncoder{Column: column, feature: feature, builtin: s.Builtin, decimal: decimal}
	if column.Words != nil {
		c.codes = map[string]learn.Number{}
	}
	for _, word := range column.Words {
		c.codes[word.Text], c.codes[tabular.NormalizeName(word.Text)] = word.Code, word.Code
	}
	return c
}

// encodeCell writes the features of cell into the current point of points.
func (c *columnEncoder) encodeCell(points *learn.Dataset, cell string) error {
	if c.Words == nil {
		n, err := tabular.ParseNumber(cell, c.decimal)
		points.Put(c.feature, n)
		return err
	}
	code, err := c.lookupCode(cell)
	if !c.OneHot {
		points.Put(c.feature, code)
	} else if at := slices.IndexFunc(c.Words, func(word Word) bool { return word.Code.Float() == code.Float() }); at != noIndex {
		points.Put(c.feature+at, learn.Int(1))
	}
	return err
}

// lookupCode returns the code of the word in cell. Unless c.OneHot, a numeric cell is its own code.
func (c *columnEncoder) lookupCode(cell string) (learn.Number, error) {
	if code, known := c.codes[cell]; known {
		return code, nil
	}
	text := tabular.CleanCell(cell)
	if c.builtin {
		text = translateToEnglish(text)
	}
	if code, known := c.codes[tabular.NormalizeName(text)]; known {
		return code, nil
	}
	if n, err := tabular.ParseNumber(text, c.decimal); err == nil && !c.OneHot {
		return n, nil
	}
	if isMissingCategory(text) {
		return learn.Number{}, tabular.ErrMissingNumber
	}
	words := make([]string, len(c.Words))
	for k, word := range c.Words {
		words[k] = word.Text
	}
	return learn.Number{}, learn.Fail("data.word.unknown", "Words", tabular.FormatList(words))
}
