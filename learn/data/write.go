package data

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"hyperplane/learn/tabular"
)

// A label column headed "label (+woman)" names its own positive class.
var headingWithPositive = regexp.MustCompile(`^label \(\+(.+)\)$`)

// WriteCSV writes the points in the source's own units, with words as their codes, for Load to read back.
func (s *Set) WriteCSV(w io.Writer) error { return s.WriteCSVWith(w, "label") }

// WriteCSVWith is WriteCSV with another heading for the label. A table that would read back as some other
// problem is written more explicitly: with its positive class in the heading, and then with an id column too.
func (s *Set) WriteCSVWith(w io.Writer, labelHeading string) error {
	explicit := "label (+" + s.Positive + ")"
	if !isPositive(s.Positive, s.Negative) {
		labelHeading = explicit
	}
	text := s.formatCSV(labelHeading, s.Names != nil)
	if !s.canRoundTrip(text) {
		text = s.formatCSV(explicit, true)
	}
	_, err := io.WriteString(w, text)
	return err
}

func (s *Set) formatCSV(labelHeading string, withNames bool) string {
	var text strings.Builder
	cell := func(content string) {
		// Quotes keep the other separators from being taken for this file's.
		content = tabular.EscapeFormula(content)
		if strings.ContainsAny(content, "\",;|，；｜") {
			content = `"` + strings.ReplaceAll(content, `"`, `""`) + `"`
		}
		text.WriteString(content)
	}
	if withNames {
		text.WriteString("id,")
	}
	for _, feature := range s.Features {
		cell(feature)
		text.WriteByte(',')
	}
	cell(labelHeading)
	for i, y := range s.Y {
		text.WriteByte('\n')
		if s.Names != nil {
			cell(s.Names[i])
		}
		if withNames {
			text.WriteByte(',')
		}
		text.WriteString(s.OriginalPoint(s.Point(i)).Join(",") + ",")
		cell(s.className(y))
	}
	return text.String() + "\n"
}

func (s *Set) canRoundTrip(text string) bool {
	if s.Trainable() != nil {
		return true // Load rejects such a set whatever its header
	}
	back, err := load("-", strings.NewReader(text), Options{})
	if err != nil || !slices.Equal(back.Features, s.Features) || !slices.Equal(back.Y, s.Y) ||
		!slices.Equal(back.Names, s.Names) || back.Positive != s.Positive || back.Negative != s.Negative {
		return false
	}
	for i := range s.Y {
		if !slices.Equal(back.Row(i), s.OriginalPoint(s.Point(i)).Floats()) {
			return false
		}
	}
	return true
}
