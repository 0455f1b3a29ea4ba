package report

import (
	"bytes"
	"encoding/csv"
	"html"
	"io"
	"slices"
	"strings"
	"testing"

	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

var names = []string{"=1+1", "<b>", "a|b", "50%_x", "*a*", "_a_", "[a](b)", "`a`", "# a", "1. a", `\input{x}`, "&amp;", "$x$", "~~a~~"}

func written(t *testing.T, format Format, text string) string {
	t.Helper()
	var content bytes.Buffer
	out := NewWriter(&content, format, theme.File(), false)
	out.Paragraph(canvas.Text(text))
	out.WholeTable(canvas.Table{Columns: []canvas.Column{{Title: text}, {Title: "b"}}, Len: 1, Row: func(int) []canvas.Line {
		return []canvas.Line{canvas.Text(text), canvas.Text("-1")}
	}})
	if err := out.Close(); err != nil {
		t.Fatal(err)
	}
	return content.String()
}

func TestNamesStayTextInMarkdown(t *testing.T) {
	for _, name := range names {
		var page strings.Builder
		if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(written(t, Markdown, name)), &page); err != nil {
			t.Fatal(err)
		}
		for _, tag := range []string{"p", "th", "td"} {
			if want := "<" + tag + ">" + html.EscapeString(name) + "</" + tag + ">"; !strings.Contains(page.String(), want) {
				t.Errorf("%s is missing from %s", want, page.String())
			}
		}
	}
}

func TestNoFormulaReachesACSV(t *testing.T) {
	for text, want := range map[string]string{"=1+1": "'=1+1", "@sum": "'@sum", "-a": "'-a", "-0.5": "-0.5", `a,"b"`: `a,"b"`} {
		rows, err := csv.NewReader(strings.NewReader(written(t, CSV, text))).ReadAll()
		if err != nil || !slices.Equal(rows[1], []string{want, "-1"}) {
			t.Errorf("%s became %q, %v", text, rows, err)
		}
	}
}

func TestNamesStayTextInLaTeX(t *testing.T) {
	for text, want := range map[string]string{
		"50%_x": `50\%\_x`, `\input{x}`: `\textbackslash{}input\{x\}`, "a|b": `a\textbar{}b`, "<b>": `\textless{}b\textgreater{}`, "$&#": `\$\&\#`,
	} {
		if got := written(t, LaTeX, text); strings.Count(got, want) != 3 {
			t.Errorf("%s is not %s each time in:\n%s", text, want, got)
		}
	}
}

func TestAClosedPipeStopsTheRows(t *testing.T) {
	for _, format := range []Format{Text, Markdown, CSV, LaTeX} {
		reader, writer := io.Pipe()
		reader.Close()
		out, made := NewWriter(writer, format, theme.File(), false), 0
		out.WholeTable(canvas.Table{Columns: make([]canvas.Column, 1), Len: 1_000_000, Row: func(int) []canvas.Line {
			made++
			return []canvas.Line{canvas.Text("a row")}
		}})
		if err := out.Close(); err == nil || made > 5000 {
			t.Errorf("%s made %d rows, and ended with %v", format, made, err)
		}
	}
}

func TestARowMayStartWithABracketInLaTeX(t *testing.T) {
	if got := written(t, LaTeX, "(0, 1)"); strings.Contains(got, "rule\n(") {
		t.Errorf("a rule is followed by a bracket:\n%s", got)
	}
}
