package lessons

import (
	"regexp"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/practice"
	"hyperplane/learn/textutil"

	"go.yaml.in/yaml/v4"
)

// format is the newest version of the file format.
const format = "3"

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ", "\u00a0", " ")
	heading  = regexp.MustCompile(`^##\s+(?:(en|zh)\s*[:：]\s*)?(.*)`)
)

// parse reads the header and cuts the rest into pages.
func parse(file, content string) (*Lesson, error) {
	top := place{file, 1}
	lines := strings.Split(lineEnds.Replace(content), "\n")
	isRule := func(line string) bool { return strings.TrimSpace(line) == "---" }
	first := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	length := slices.IndexFunc(lines[first+1:], isRule)
	if first < 0 || !isRule(lines[first]) || length < 0 {
		return nil, top.fault(learn.Fail("lesson.no-header"))
	}
	lesson, body := &Lesson{file: file}, first+length+2
	if err := lesson.readHeader(block{top.below(first), strings.Join(lines[first+1:body-1], "\n")}); err != nil {
		return nil, err
	}
	c := cutter{lesson: lesson}
	for k := body; k < len(lines); {
		used, err := c.take(top.below(k), lines[k:])
		if err != nil {
			return nil, top.below(k).fault(err)
		}
		k += used
	}
	c.endProse()
	if len(lesson.Pages) == 0 {
		return nil, top.below(body - 1).fault(learn.Fail("lesson.no-pages"))
	}
	return lesson, nil
}

func (l *Lesson) readHeader(header block) error {
	r, root := header.read()
	// The version comes first, since a newer format may have keys that are unknown here.
	version := ""
	for key, node := range r.entries(root) {
		if key.Value == "format" {
			version = r.scalar(node)
		}
	}
	l.isOlderFormat = slices.Contains(olderFormats, version)
	if len(r.faults) == 0 && version != format && !l.isOlderFormat {
		return header.fault(learn.Fail("lesson.format", "Format", format))
	}
	r.mapping(root, fields{
		"format":   func(*yaml.Node) {},
		"title":    func(n *yaml.Node) { l.Title = r.template(n).plain() },
		"summary":  func(n *yaml.Node) { l.Summary = r.template(n).plain() },
		"reading":  func(n *yaml.Node) { l.Reading = r.template(n).plain() },
		"practice": func(n *yaml.Node) { l.Practice = practice.Find(r.oneOf(n, practice.Names()...)) },
	}, "title")
	for _, text := range []Text{l.Title, l.Summary, l.Reading} {
		if isTooLarge(text.In(english) + text.In(chinese)) {
			return header.fault(learn.Fail("lesson.page-too-large"))
		}
	}
	return firstOf(r.faults)
}

// A cutter deals the lines after the header to pages, languages and blocks.
type cutter struct {
	lesson   *Lesson
	page     *Page
	language string
	start    place // of the prose
	prose    []string
}

// take uses the first line, or the whole fenced block that it opens.
func (c *cutter) take(at place, lines []string) (used int, err error) {
	line := strings.TrimSpace(lines[0])
	switch {
	case strings.HasPrefix(lines[0], "##") && heading.MatchString(line):
		match := heading.FindStringSubmatch(line)
		c.begin(at, match[1], match[2])
	case c.page == nil && line != "":
		return 0, learn.Fail("lesson.before-page")
	case strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~"):
		return c.takeFenced(at, lines)
	default:
		c.prose = append(c.prose, lines[0])
	}
	return 1, nil
}

// begin starts a page, or the other language of the current one.
func (c *cutter) begin(at place, language, title string) {
	c.endProse()
	if language == "" || c.page == nil || c.page.title.has(language) {
		c.page = &Page{lesson: c.lesson, previous: c.page, title: template{}, prose: template{}}
		c.lesson.Pages = append(c.lesson.Pages, c.page)
	}
	if language == "" {
		language = english
	}
	c.page.title[language] = source{at, title}
	c.language, c.start = language, at.below(1)
}

func (c *cutter) endProse() {
	if c.page != nil {
		c.page.prose[c.language] = source{c.start, strings.Join(c.prose, "\n")}
	}
	c.prose = c.prose[:0]
}

func (c *cutter) takeFenced(at place, lines []string) (used int, err error) {
	opening := strings.TrimSpace(lines[0])
	info := strings.TrimLeft(opening, opening[:1])
	fence := strings.TrimSuffix(opening, info)
	length := slices.IndexFunc(lines[1:], func(line string) bool { return strings.TrimSpace(line) == fence })
	if length < 0 {
		return 0, learn.Fail("lesson.open-fence", "Fence", fence)
	}
	used = length + 2
	words := strings.Fields(strings.ToLower(info))
	name := strings.TrimPrefix(strings.Join(words, " "), "yaml ")
	slot := map[string]**block{"scene": &c.page.scene, "question": &c.page.question}[name]
	switch {
	case slot == nil && len(words) > 0 && words[0] == "yaml":
		return 0, learn.Fail("lesson.unknown-block", "Text", textutil.StripControlCharacters(opening))
	case slot == nil:
		c.prose = append(c.prose, lines[:used]...)
	case *slot != nil:
		return 0, learn.Fail("lesson.second-block", "Name", name)
	default:
		*slot = &block{at, strings.Join(lines[1:used-1], "\n")}
		c.prose = append(c.prose, make([]string, used)...) // so that later lines keep their numbers
	}
	return used, nil
}

func firstOf(faults []error) error {
	if len(faults) == 0 {
		return nil
	}
	return faults[0]
}
