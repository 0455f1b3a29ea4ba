package lessons

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"
)

// A template is a Text whose blanks, {{formula}}, are not yet filled.
type template map[string]source

var (
	blank      = regexp.MustCompile(`\{\{(.*?)\}\}`)
	emptyLines = regexp.MustCompile(`\n{3,}`)
)

func (t template) has(language string) bool {
	_, found := t[language]
	return found
}

// place returns where the template's first language starts.
func (t template) place() place {
	if t.has(english) {
		return t[english].place
	}
	return t[chinese].place
}

// plain returns the text as it is written, on one line.
func (t template) plain() Text {
	text := Text{}
	for language, s := range t {
		text[language] = textutil.StripControlCharacters(strings.Join(strings.Fields(s.text), " "))
	}
	return text
}

// isTooLarge reports whether a text could not be laid out within a frame. Markdown's marks cost the square of their number.
func isTooLarge(text string) bool {
	const mostBytes, mostMarks = 20_000, 1000
	marks := 0
	for _, mark := range "*_[`<>" {
		marks += strings.Count(text, string(mark))
	}
	return len(text) > mostBytes || marks > mostMarks
}

// fill works out every blank. Whatever the file holds, the result is safe to print.
func (o *opening) fill(t template) Text {
	if len(t) == 0 {
		return nil
	}
	if len(t) < len(o.lesson.Title) && o.lesson.Title[english] != o.lesson.Title[chinese] {
		o.warnings = append(o.warnings, t.place().fault(learn.Fail("lesson.one-language")))
	}
	text := Text{}
	for _, language := range slices.Sorted(maps.Keys(t)) {
		if isTooLarge(t[language].text) {
			o.note(t[language].fault(learn.Fail("lesson.page-too-large")))
			continue
		}
		lines := strings.Split(t[language].text, "\n")
		for k, line := range lines {
			lines[k] = textutil.StripControlCharacters(o.fillLine(t[language].below(k), line))
			if strings.TrimSpace(lines[k]) == "" {
				lines[k] = ""
			}
		}
		text[language] = strings.Trim(emptyLines.ReplaceAllString(strings.Join(lines, "\n"), "\n\n"), "\n")
	}
	return text
}

func (o *opening) fillLine(at place, line string) string {
	filled := blank.ReplaceAllStringFunc(line, func(match string) string {
		formula := source{at, strings.TrimSpace(match[2 : len(match)-2])}
		v := o.evaluate(formula, number, vector, points)
		if _, isPoint := pointNamed(formula.text); isPoint {
			v = o.coordinates(v) // its name would tell the reader nothing
		}
		return v.String()
	})
	if strings.Contains(filled, "{{") {
		o.note(at.fault(learn.Fail("lesson.open-blank")))
	}
	return filled
}
