// Package lessons holds the course as embedded Markdown, and reads, opens, marks
// and verifies any lesson in that format, which docs/lessons.md describes.
package lessons

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"hyperplane/learn"
	"hyperplane/learn/practice"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
)

const (
	english = "en"
	chinese = "zh"
)

// A Text is Markdown by language, "en" or "zh".
type Text map[string]string

// In returns the text in a language, or in the only one that it has.
func (t Text) In(lang string) string {
	for _, choice := range []string{lang, english, chinese} {
		if text, found := t[choice]; found {
			return text
		}
	}
	return ""
}

// A Lesson is one Markdown file.
type Lesson struct {
	Name           string // in the course, such as "sgd"; otherwise the file's name
	Title, Summary Text
	Reading        Text            // the matching parts of books, or nil
	Practice       *practice.Skill // or nil
	Pages          []*Page

	file          string // as faults name it
	folder        string // absolute; empty in the course
	isOlderFormat bool
}

// A Page is a few sentences beside a scene. Its blocks are read when it is opened.
type Page struct {
	lesson          *Lesson
	previous        *Page
	title, prose    template
	scene, question *block
}

//go:embed course/*.md
var courseFiles embed.FS

// Glossary is Markdown that has every term in both languages.
//
//go:embed glossary.md
var Glossary string

// Asks reports whether the page has a question.
func (p *Page) Asks() bool { return p.question != nil }

// Course returns the built-in lessons in order, which the caller must not change.
func Course() []*Lesson { return course() }

var course = sync.OnceValue(readCourse)

func readCourse() []*Lesson {
	files, _ := fs.Glob(courseFiles, "course/*.md")
	all := make([]*Lesson, len(files))
	for k, file := range files {
		content, _ := courseFiles.ReadFile(file)
		lesson, err := parse("lessons/"+file, string(content))
		if err != nil {
			panic(err) // a test verifies the course
		}
		_, lesson.Name, _ = strings.Cut(strings.TrimSuffix(file, ".md"), "-")
		all[k] = lesson
	}
	return all
}

// Find returns a lesson of the course by its name, number or title, or else reads a file.
func Find(nameNumberOrFile string) (*Lesson, error) {
	wanted := strings.ToLower(learn.Fold(nameNumberOrFile))
	number, _ := strconv.Atoi(wanted)
	var names []string
	squeeze := func(title string) string { return strings.Join(strings.Fields(strings.ToLower(learn.Fold(title))), "") }
	_, noFile := os.Stat(nameNumberOrFile)
	for k, lesson := range Course() {
		titled := slices.Contains([]string{squeeze(lesson.Title.In("en")), squeeze(lesson.Title.In("zh"))}, squeeze(wanted))
		if lesson.Name == wanted || k+1 == number || titled && noFile != nil {
			return lesson, nil
		}
		names = append(names, lesson.Name)
	}
	if noFile != nil && !strings.ContainsAny(nameNumberOrFile, `./\`) {
		return nil, learn.Fail("lesson.unknown", "Name", textutil.StripControlCharacters(nameNumberOrFile),
			"Last", strconv.Itoa(len(names)), "Names", strings.Join(names, ", "))
	}
	return read(nameNumberOrFile)
}

const mostBytes = 1 << 20

func read(path string) (*Lesson, error) {
	shown := textutil.StripControlCharacters(path)
	content, err := tabular.ReadText(path)
	if err != nil {
		return nil, learn.Wrap(err, "lesson.unreadable", "File", shown)
	}
	if len(content) > mostBytes {
		return nil, learn.Fail("lesson.too-large", "File", shown)
	}
	if !utf8.ValidString(content) {
		return nil, learn.Fail("lesson.not-unicode", "File", shown)
	}
	lesson, err := parse(shown, content)
	if err != nil {
		return nil, err
	}
	lesson.Name = filepath.Base(shown)
	lesson.folder, err = filepath.Abs(filepath.Dir(path))
	return lesson, err
}

// A place is a line of a lesson's file.
type place struct {
	file string
	line int
}

func (p place) below(lines int) place { return place{p.file, p.line + lines} }

// fault says where err is, unless it is nil or says so already.
func (p place) fault(err error) error {
	if err == nil || learn.HasKind(err, "lesson.at") {
		return err
	}
	return learn.Wrap(err, "lesson.at", "File", p.file, "Line", strconv.Itoa(p.line))
}

// GetSource returns what Find takes to open the lesson again.
func (l *Lesson) GetSource() string { return l.getPathKey() }
