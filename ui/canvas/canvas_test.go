package canvas

import (
	"slices"
	"strings"
	"testing"

	"hyperplane/learn/learntest"
	"hyperplane/ui/theme"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

var awkward = rapid.StringOf(rapid.SampledFrom([]rune("ab -/,.感知机，。α←é\u0301")))

func rows(lines []Line) []string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.String())
	}
	return texts
}

func TestWrappingKeepsAllTheTextWithinTheWidth(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		th := theme.New(nil, colorprofile.NoTTY, theme.Glyphs(rapid.IntRange(0, 2).Draw(t, "glyphs")))
		line := Join(Text(awkward.Draw(t, "loose")), Tight(theme.Strong, "x"+awkward.Draw(t, "tight")))
		width := rapid.IntRange(2, 30).Draw(t, "width")
		wrapped := line.Wrap(th, width, rapid.IntRange(0, 4).Draw(t, "hang"))
		for _, row := range wrapped {
			if row.Width(th) > width {
				t.Fatalf("%q is wider than %d", row, width)
			}
		}
		if got, want := strings.ReplaceAll(strings.Join(rows(wrapped), ""), " ", ""), strings.ReplaceAll(line.spelt(th).String(), " ", ""); got != want {
			t.Fatalf("%q became %q", want, got)
		}
	})
}

func TestWhereLinesBreak(t *testing.T) {
	for _, c := range []struct {
		line  Line
		width int
		want  []string
	}{
		{Text("找一个点，再更新。"), 8, []string{"找一个", "点，再更", "新。"}}, // no row starts with a comma
		{Text("so b is -23/13"), 12, []string{"so b is", "-23/13"}},
		{Join(Text("now "), Tight(theme.Plain, "w = (1, 1)")), 12, []string{"now", "w = (1, 1)"}},
	} {
		if got := rows(c.line.Wrap(theme.File(), c.width, 0)); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestNothingOverflowsACanvas(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		c, place := New(theme.Paper(), 9, 3), rapid.IntRange(-2, 10)
		for range 8 {
			part := c.Sub(place.Draw(t, "x"), place.Draw(t, "y")/4, place.Draw(t, "w"), 2)
			part.Write(place.Draw(t, "at"), 0, Text(awkward.Draw(t, "text")))
		}
		for row := range strings.Lines(c.String()) {
			if ansi.StringWidth(row) > 9 {
				t.Fatalf("%q is too wide", row)
			}
		}
	})
}

func TestATableMakesOnlyTheRowsInView(t *testing.T) {
	var made []int
	c := New(theme.File(), 20, 4)
	c.Table(Table{Columns: []Column{{Title: "n"}}, Len: 1_000_000, Lit: []int{500}, Row: func(i int) []Line {
		made = append(made, i)
		return []Line{Text("row")}
	}}, 0)
	if !slices.Equal(made, []int{499, 500, 501}) || !strings.HasPrefix(strings.Split(c.String(), "\n")[2], theme.Pointer) {
		t.Errorf("made rows %v:\n%s", made, c)
	}
}
