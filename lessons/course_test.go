package lessons

import (
	"fmt"
	"hyperplane/learn"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func TestTheCourseAndTheExampleVerify(t *testing.T) {
	example, err := Find("../docs/example-lesson.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range append(slices.Clone(Course()), example) {
		for _, fault := range Verify(t.Context(), lesson) {
			t.Error(fault)
		}
	}
}

// eachPage opens every page of the course.
func eachPage(t *testing.T, visit func(name string, page *Page, live *Live)) {
	t.Helper()
	for _, lesson := range Course() {
		for k, page := range lesson.Pages {
			live, err := page.Open(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			visit(fmt.Sprintf("%s page %d", lesson.Name, k+1), page, live)
		}
	}
}

func (l *Live) texts() []Text {
	texts := []Text{l.Title, l.Prose}
	if q := l.Question; q != nil {
		texts = append(append(texts, q.Choices...), q.Ask, q.Explain, l.key.hint)
	}
	for _, s := range l.key.slips {
		texts = append(texts, s.hint)
	}
	return texts
}

func TestTheCourseAsksOften(t *testing.T) {
	if len(Course()) != 16 {
		t.Errorf("%d lessons", len(Course()))
	}
	for _, lesson := range Course() {
		if n := len(lesson.Pages); n < 5 || n > 14 || lesson.Reading == nil || lesson.Summary[english] == lesson.Summary[chinese] {
			t.Errorf("%s has %d pages and the summary %q", lesson.Name, n, lesson.Summary)
		}
	}
	asked := map[Kind]int{}
	eachPage(t, func(name string, page *Page, live *Live) {
		if live.Question != nil {
			asked[live.Question.Kind]++
		} else if pages := page.lesson.Pages; page != pages[len(pages)-1] && page.previous != nil && !page.previous.Asks() {
			t.Errorf("%s asks nothing, and nor does the page before", name)
		}
	})
	for _, kind := range []Kind{Choose, PickPoints, Type, Reach, Tune} {
		if asked[kind] < 5 {
			t.Errorf("only %d questions are of the kind %s", asked[kind], kind)
		}
	}
}

func TestTheCourseIsTranslatedAndDrawable(t *testing.T) {
	const symbols = "αβηγξΣ‖·×≤≥≠←→²½√±∞ŵ−λ…↓" // those with an ASCII spelling
	const chineseMarks = "，。：；？！、（）“”《》…"
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	hasWords := regexp.MustCompile(`[a-z]{3,} [a-z]{2,} [a-z]{2,}`)
	eachPage(t, func(name string, _ *Page, live *Live) {
		for _, text := range live.texts() {
			if strings.ContainsFunc(text[english], func(r rune) bool { return r > '~' && !strings.ContainsRune(symbols, r) }) ||
				strings.ContainsFunc(text[chinese], func(r rune) bool {
					return r > '~' && !isHan(r) && !strings.ContainsRune(symbols+chineseMarks, r)
				}) {
				t.Errorf("%s has a character that a terminal may not draw: %q", name, text)
			}
			if hasWords.MatchString(text[chinese]) {
				t.Errorf("%s is not translated: %q", name, text[chinese])
			}
		}
	})
}

// A number that is neither a blank nor one of a formula's constants must be one that the engine is given.
func TestTheCourseWritesNoResultByHand(t *testing.T) {
	written := regexp.MustCompile(`(?:^|[^\w.])(\d+(?:\.\d+)?)`)
	wording := regexp.MustCompile(`(?m)^[ -]*(?:en|zh|text|explain):.*`)
	eachPage(t, func(name string, page *Page, _ *Live) {
		texts, given := page.prose[english].text+"\n"+page.prose[chinese].text, "0 1 2 0.5"
		for _, b := range []*block{page.scene, page.question} {
			if b != nil {
				texts += "\n" + strings.Join(wording.FindAllString(b.yaml, -1), "\n")
				given += "\n" + wording.ReplaceAllString(b.yaml, "")
			}
		}
		given += " " + strings.Join(blank.FindAllString(texts, -1), " ")
		var known []string
		for _, match := range written.FindAllStringSubmatch(given, -1) {
			known = append(known, match[1])
		}
		for _, match := range written.FindAllStringSubmatch(blank.ReplaceAllString(texts, ""), -1) {
			if !slices.Contains(known, match[1]) {
				t.Errorf("%s: nothing checks the number %s", name, match[1])
			}
		}
	})
}

func TestTheManualListsEveryLessonAndName(t *testing.T) {
	content, err := os.ReadFile("../docs/lessons.md")
	if err != nil {
		t.Fatal(err)
	}
	manual := string(content)
	for k, lesson := range Course() {
		if row := fmt.Sprintf("| %d | `%s` |", k+1, lesson.Name); !strings.Contains(manual, row) {
			t.Errorf("no row %s", row)
		}
	}
	for name := range vocabulary {
		if !strings.Contains(manual, "`"+name+"`") && !strings.Contains(manual, "`"+name+"(") {
			t.Errorf("the name %s is not listed", name)
		}
	}
}

func BenchmarkParseTheCourse(b *testing.B) {
	for b.Loop() {
		readCourse()
	}
}

func TestAPageThatWouldFreezeTheScreenIsRefused(t *testing.T) {
	lesson, err := parse("big.md", "---\nformat: 1\ntitle: Big\n---\n## Page\n"+strings.Repeat("*a **b [", 20_000)+"\n```yaml scene\ndata: xor\n```\n")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := lesson.Pages[0].Open(t.Context()); !learn.HasKind(err, "lesson.page-too-large") || len(Verify(t.Context(), lesson)) != 1 {
		t.Errorf("it opens with %v", err)
	}
}
