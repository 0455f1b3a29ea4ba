package scenefile

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
)

// A savedSet spells its numbers as text, which keeps 0.1 and 1/3 exact.
type savedSet struct {
	Name     string        `yaml:"name"`
	Builtin  bool          `yaml:"builtin,omitempty"`
	Edited   bool          `yaml:"edited,omitempty"`
	Positive string        `yaml:"positive"`
	Negative string        `yaml:"negative"`
	Columns  []savedColumn `yaml:"columns"`
	Mean     string        `yaml:"mean,omitempty"`
	Scale    string        `yaml:"scale,omitempty"`
	Names    []string      `yaml:"names,flow,omitempty"`
	Count    *int          `yaml:"count"`  // shows up a file that was cut short
	Points   string        `yaml:"points"` // a line each: the coordinates, then +1 or -1
}

type savedColumn struct {
	Name   string   `yaml:"name"`
	Words  []string `yaml:"words,flow,omitempty"`
	Codes  string   `yaml:"codes,omitempty"`
	OneHot bool     `yaml:"one-hot,omitempty"`
}

func save(s *data.Set) savedSet {
	saved := savedSet{Name: s.Name, Builtin: s.Builtin, Edited: s.Edited, Positive: s.Positive, Negative: s.Negative, Names: s.Names, Count: new(s.Len())}
	for _, column := range s.Columns {
		var words []string
		var codes learn.Vector
		for _, word := range column.Words {
			words, codes = append(words, word.Text), append(codes, word.Code)
		}
		saved.Columns = append(saved.Columns, savedColumn{column.Name, words, spell(codes), column.OneHot})
	}
	if s.Scaling != nil {
		saved.Mean, saved.Scale = spell(s.Scaling.Mean), spell(s.Scaling.Scale)
	}
	var points strings.Builder
	for i, y := range s.Y {
		points.WriteString(spell(s.Point(i)))
		if y > 0 {
			points.WriteString(" +1\n")
		} else {
			points.WriteString(" -1\n")
		}
	}
	saved.Points = points.String()
	return saved
}

func spell(v learn.Vector) string { return v.Join(" ") }

// parse undoes spell, for a vector that should hold so many numbers.
func parse(text string, length int) (v learn.Vector, ok bool) {
	for item := range strings.FieldsSeq(text) {
		n, err := learn.ParseNumber(item)
		if err != nil || len(v) == length {
			return nil, false
		}
		v = append(v, n)
	}
	return v, len(v) == length
}

func (saved savedSet) restore() (*data.Set, error) {
	s := &data.Set{
		Name: textutil.StripControlCharacters(saved.Name), Builtin: saved.Builtin, Edited: saved.Edited,
		Positive: textutil.StripControlCharacters(saved.Positive), Negative: textutil.StripControlCharacters(saved.Negative),
	}
	for _, column := range saved.Columns {
		restored, ok := column.restore()
		if !ok {
			return nil, damaged("columns")
		}
		s.Columns = append(s.Columns, restored)
	}
	s.Dataset = &learn.Dataset{Features: data.FeatureNames(s.Columns)}
	switch {
	case s.Dim() == 0:
		return nil, damaged("columns")
	case saved.Count == nil:
		return nil, damaged("count")
	case s.Positive == "" || s.Negative == "" || s.Positive == s.Negative:
		return nil, damaged("positive, negative")
	case len(saved.Names) != 0 && len(saved.Names) != *saved.Count:
		return nil, damaged("names")
	case len(saved.Names) != 0:
		s.Names = saved.Names
		makePrintable(s.Names)
	}
	if saved.Mean != "" || saved.Scale != "" {
		mean, meanOK := parse(saved.Mean, s.Dim())
		scale, scaleOK := parse(saved.Scale, s.Dim())
		if !meanOK || !scaleOK || slices.ContainsFunc(scale, func(n learn.Number) bool { return n.Sign() <= 0 }) {
			return nil, damaged("mean, scale")
		}
		s.Scaling = &data.Scaling{Mean: mean, Scale: scale}
	}
	return s, saved.restorePoints(s.Dataset)
}

func (saved savedColumn) restore() (column data.Column, ok bool) {
	codes, ok := parse(saved.Codes, len(saved.Words))
	if !ok || saved.OneHot && len(codes) == 0 {
		return column, false
	}
	column = data.Column{Name: textutil.StripControlCharacters(saved.Name), OneHot: saved.OneHot}
	for k, word := range saved.Words {
		column.Words = append(column.Words, data.Word{Text: textutil.StripControlCharacters(word), Code: codes[k]})
	}
	return column, true
}

func (saved savedSet) restorePoints(d *learn.Dataset) error {
	count := strings.Count(saved.Points, "\n")
	if saved.Points != "" && !strings.HasSuffix(saved.Points, "\n") {
		count++
	}
	if count != *saved.Count {
		return learn.Fail("scene.cut-short", "Found", strconv.Itoa(count), "Expected", strconv.Itoa(*saved.Count))
	}
	if err := tabular.CheckSize(count, d.Dim()); err != nil {
		return err
	}
	for line := range strings.Lines(saved.Points) {
		values, ok := parse(line, d.Dim()+1)
		if !ok || values[d.Dim()].Abs().Cmp(learn.Int(1)) != 0 {
			return learn.Fail("scene.damaged-point", "Point", learn.PointName(d.Len()))
		}
		for _, value := range values[:d.Dim()] {
			d.Append(value)
		}
		d.Y = append(d.Y, values[d.Dim()].Float())
	}
	return nil
}
