package lessons

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"hyperplane/learn"
)

const header = "---\nformat: 1\ntitle: T\n---\n"

func fenced(name, yaml string) string { return "```yaml " + name + "\n" + yaml + "\n```\n" }

// onePage is a lesson whose scene starts on line 7.
func onePage(scene, rest string) string { return header + "## P\n" + fenced("scene", scene) + rest }

func mustOpen(t *testing.T, content string) *Live {
	t.Helper()
	lesson, err := parse("t.md", content)
	if err != nil {
		t.Fatal(err)
	}
	live, err := lesson.Pages[len(lesson.Pages)-1].Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return live
}

func faultsOf(ctx context.Context, content string) []error {
	lesson, err := parse("t.md", content)
	if err != nil {
		return []error{err}
	}
	return Verify(ctx, lesson)
}

func writeFile(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFindTakesANameANumberOrAFile(t *testing.T) {
	for _, name := range []string{"sgd", "SGD", "2", "02", "２"} {
		if lesson, err := Find(name); err != nil || lesson != Course()[1] {
			t.Errorf("%s: %v", name, err)
		}
	}
	folder := t.TempDir()
	for name, kind := range map[string]string{
		"17": "lesson.unknown", "0": "lesson.unknown", "": "lesson.unknown", "absent.md": "lesson.unreadable", folder: "lesson.unreadable",
		writeFile(t, filepath.Join(folder, "big.md"), header+strings.Repeat("x", mostBytes)): "lesson.too-large",
		writeFile(t, filepath.Join(folder, "gbk.md"), header+"## \xcc\xe2"):                  "lesson.not-unicode",
	} {
		if _, err := Find(name); !learn.HasKind(err, kind) {
			t.Errorf("%q: got %v, want %s", name, err, kind)
		}
	}
}

func TestAFileFromWindowsWithItsDataBesideIt(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "my points.csv"), "a,label\n2,1\n-1,-1\n")
	content := "\uFEFF" + strings.ReplaceAll(onePage("data: my points.csv\nstep: end", "w = {{w}}\n"), "\n", "\r\n")
	lesson, err := Find(writeFile(t, filepath.Join(folder, "my.md"), content))
	if err != nil {
		t.Fatal(err)
	}
	if live, err := lesson.Pages[0].Open(t.Context()); err != nil || live.Prose.In(chinese) != "w = (2)" {
		t.Errorf("got %v, %v", live, err)
	}
}

func TestHeadingsMakePagesAndLanguages(t *testing.T) {
	scene := fenced("scene", "data: xor")
	for content, want := range map[string][]string{
		"## A\n" + scene + "a\n## zh: 甲\n一\n## B\nb": {"A a 甲 一", "B b B b"},
		"## zh：甲\n" + scene + "一\n## zh: 乙\n二":       {"甲 一 甲 一", "乙 二 乙 二"},
		"## A\na\n" + scene + "### b\n":              {"A a\n\n### b A a\n\n### b"},
		"## A\n" + scene + "~~~\n## no\n~~~":         {"A ~~~\n## no\n~~~ A ~~~\n## no\n~~~"},
	} {
		lesson, err := parse("t.md", header+content)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, page := range lesson.Pages {
			live, err := page.Open(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, fmt.Sprint(live.Title.In(english), " ", live.Prose.In(english), " ", live.Title.In(chinese), " ", live.Prose.In(chinese)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyDataAndFlagsCarryOver(t *testing.T) {
	first := onePage("data: lihang\nflags: -a dual\nstep: 99\npanel: gram", "")
	if scene := mustOpen(t, first).Scene; scene.Step != 7 {
		t.Errorf("the run has 7 steps, but the scene is at %d", scene.Step)
	}
	for next, want := range map[string]string{
		"":                                 "lihang dual 0 ",
		fenced("scene", "flags: -a bgd"):   "lihang bgd 0 ",
		fenced("scene", "data: or"):        "or sgd 0 ",
		fenced("scene", "flags:") + "## R": "lihang sgd 0 ",
	} {
		scene := mustOpen(t, first+"## Q\n"+next).Scene
		if got := fmt.Sprint(scene.Data.Name, " ", scene.Runs[0].Setup.Algorithm(), " ", scene.Step, " ", scene.Panel); got != want {
			t.Errorf("after %q: got %q, want %q", next, got, want)
		}
	}
}

func TestEachFaultNamesItsLine(t *testing.T) {
	lihang := func(rest string) string { return onePage("data: lihang", rest) } // rest starts on line 9
	asking := func(yaml string) string { return lihang(fenced("question", yaml+"\nask: A\nexplain: E")) }
	for _, c := range []struct {
		content, kind string
		line          int
	}{
		{"", "no-header", 1},
		{"## P\n", "no-header", 1},
		{"---\nformat: 4\nnew: key\n---\n## P", "format", 1},
		{"---\nformat: 1\n---\n## P", "missing-key", 2},
		{header, "no-pages", 4},
		{header + "\nwords\n## P", "before-page", 6},
		{header + "## P", "no-data", 5},
		{header + "## P\n```yaml scene\ndata: xor", "open-fence", 6},
		{lihang(fenced("run", "")), "unknown-block", 9},
		{lihang(fenced("scene", "")), "second-block", 9},
		{"---\nformat: 1\ntitle: {en: T, zh: 题}\n---\n## P\n## zh: 页\n" + fenced("scene", "data: xor") + fenced("question", "type: b\nask: {en: A}\nexplain: E"), "one-language", 12},

		{onePage("data: xor\nstep: a: b", ""), "yaml", 8},
		{onePage("data: xor\ncommand: ls", ""), "unknown-key", 8},
		{onePage("data: xor\ndata: or", ""), "key-twice", 8},
		{onePage("data: &a xor\nprobe: *a", ""), "needs-text", 8},
		{onePage("- xor", ""), "needs-keys", 7},
		{onePage("data: xor\nstep: -1", ""), "whole", 8},
		{onePage("data: xor\npanel: kkt", ""), "one-of", 8},
		{onePage("data: xor\nstep: 1\nstage: 5", ""), "stage", 9},
		{onePage("data: ../points.csv", ""), "not-beside", 7},
		{onePage("data: xor\ntable: |\n  a,y\n  1,1\n  2,-1", ""), "data-twice", 9},
		{onePage("data: xor\nflags: -C 1", ""), "at", 8},
		{onePage("data: xor\ntest: {data: blobs, flags: --n 9}", ""), "test-differs", 8},
		{onePage("data: xor\ncheck:\n  - n == 4\n  - separable", ""), "untrue", 10},

		{lihang("one\ntwo {{w"), "open-blank", 10},
		{lihang("one\n\n{{ww}}"), "unknown-name", 11},

		{asking("type: w\npick: x1"), "one-kind", 9},
		{asking("type: w\nany: 1"), "stray-key", 9},
		{asking("pick: end.mistakes"), "too-few-points", 10},
		{asking("pick: mistakes\nany: 1"), "no-wrong-answer", 10},
		{asking("choose: [a, b]"), "right-choices", 10},
		{asking("choose: [{text: '{{b}}', right: true}, 0]"), "same-choices", 10},
		{asking("type: next.w\nslips:\n- {answer: w + x1, en: H}"), "slip-passes", 12},
		{asking("pick: x1\nslips:\n- {answer: next.picked, en: H}"), "slip-passes", 12},
		{asking("type: next.b\nslips:\n- {answer: 0, en: H}\n- {answer: b, en: I}"), "slip-hidden", 13},
		{asking("reach: separable"), "missing-key", 10},
		{asking("reach: separable\nmove: {x3: '0, 0'}"), "already-reached", 10},
		{asking("reach: '!separable'\nmove: {x3: '0, 0'}"), "solution-fails", 10},
	} {
		faults := faultsOf(t.Context(), c.content)
		where := fmt.Sprintf("lesson.at File t.md Line %d: ", c.line)
		if len(faults) != 1 || !learn.HasKind(faults[0], "lesson."+c.kind) || !strings.HasPrefix(faults[0].Error(), where) {
			t.Errorf("got %v, want %s on line %d of\n%s", faults, c.kind, c.line, c.content)
		}
	}
}

func TestVerifyGoesOnAfterAFault(t *testing.T) {
	content := onePage("data: xor", "{{p}} {{q}}\n## Q\n{{r}}\n## R\n"+fenced("scene", "flags: --nonsense")+"## S\n")
	if faults := faultsOf(t.Context(), content); len(faults) != 4 {
		t.Errorf("want three names and one flag, got %v", faults)
	}
}

func TestOpenStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Course()[0].Pages[0].Open(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// FuzzLesson holds that no file panics the reader, or gets a control character to the screen.
func FuzzLesson(f *testing.F) {
	example, err := os.ReadFile("../docs/example-lesson.md")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(example))
	f.Add("---\nformat: 1\ntitle: \"\\e[2J\"\n---\n## \x1b]0;P\a\n" + fenced("scene", "data: xor") + "\x1b[31m\u009b\n" +
		fenced("question", `{type: b, ask: "\e[2J", explain: "\x07", hint: "\e", slips: [{answer: 1, en: "\e"}]}`))
	f.Add(onePage("data: xor\n\"\\e\": 1", ""))
	f.Add(onePage("data: lihang\nflags: -a smo\nstep: 1\nlet: {a: working(\"eta\")}", `{{frac(a/3*x1)}} {{with("-C 2").sum(K(x, x1))}}`))
	f.Fuzz(func(t *testing.T, content string) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		shown := fmt.Sprint(faultsOf(ctx, content))
		if lesson, err := parse("t.md", content); err == nil {
			shown += fmt.Sprint(lesson.Title, lesson.Summary)
			for _, page := range lesson.Pages {
				if live, err := page.Open(ctx); err == nil {
					shown += fmt.Sprint(live.texts())
				}
			}
		}
		if strings.ContainsFunc(shown, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
			t.Errorf("a control character got through: %q", shown)
		}
	})
}

func TestEarlierFormatsKeepTheTextbookDefaults(t *testing.T) {
	// lihang has R² = 26, so its textbook rate is 0.02, and step 1 is 0.02·(3, 3).
	page := onePage("data: lihang\nflags: --loss squared\nstep: 1", "")
	for version, isTextbook := range map[string]bool{"1": true, "2": true, "3": false} {
		scene := mustOpen(t, strings.Replace(page, "format: 1", "format: "+version, 1)).Scene
		if w := scene.Runs[0].At(1).Model().W.Join(","); (w == "0.06,0.06") != isTextbook || (scene.Data.Scaling == nil) != isTextbook {
			t.Errorf("format %s: w = (%s), with the scaling %v", version, w, scene.Data.Scaling)
		}
	}
}
