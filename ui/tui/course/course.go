// Package course is the screen of lessons.
package course

import (
	"context"
	"slices"
	"strconv"

	"hyperplane/learn/practice"
	"hyperplane/lessons"
	"hyperplane/ui/canvas"
	"hyperplane/ui/layout"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/prose"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"
)

// A Course is the list of lessons, and the page that is open.
type Course struct {
	*session.Session
	explore  func(*runview.View)
	practise func(*practice.Skill)
	list     []*lessons.Lesson
	at       int
	page     *page
	opened   map[*lessons.Page]*lessons.Live // of the lesson that is open
}

// New reads the student's progress. Explore is called to open a page's runs in the real screens, and practise to drill a skill.
func New(s *session.Session, explore func(*runview.View), practise func(*practice.Skill)) *Course {
	c := &Course{Session: s, explore: explore, practise: practise}
	c.list = slices.Clone(lessons.Course())
	c.at = max(0, slices.IndexFunc(c.list, func(l *lessons.Lesson) bool { return l.Name == c.Progress().Last() }))
	if c.Progress().Done(c.list[c.at]) {
		c.move(1)
	}
	return c
}

func (c *Course) move(by int) { c.at = keymap.Around(c.at+by, len(c.list)) }

// Keys returns the page's, or else the list's.
func (c *Course) Keys(common []keymap.Binding) []keymap.Binding {
	if c.page != nil {
		return c.page.keys(common)
	}
	return append([]keymap.Binding{
		keymap.Bind("down j", "key.next-lesson", "hint.choose", func() { c.move(1) }),
		keymap.Bind("up k", "key.last-lesson", "", func() { c.move(-1) }),
		keymap.Bind("enter right space", "key.open-lesson", "hint.open", func() { c.Open(c.list[c.at]) }),
	}, common...)
}

// Open resumes a lesson where it was left.
func (c *Course) Open(lesson *lessons.Lesson) {
	c.at, c.opened = c.add(lesson), map[*lessons.Page]*lessons.Live{}
	c.turnTo(lesson, c.Progress().Page(lesson))
}

// add lists a lesson, instead of any from the same source, and returns its index.
func (c *Course) add(lesson *lessons.Lesson) int {
	index := slices.IndexFunc(c.list, func(other *lessons.Lesson) bool { return other.GetSource() == lesson.GetSource() })
	if index < 0 {
		index, c.list = len(c.list), append(c.list, nil)
	}
	c.list[index] = lesson
	return index
}

// turnTo opens a page. Past the last page is the list again, with the lesson done if its questions are answered.
func (c *Course) turnTo(lesson *lessons.Lesson, number int) {
	past, open := number >= len(lesson.Pages), c.Progress().Unanswered(lesson)
	done := past && open == nil
	if past {
		number = append(open, 0)[0]
	}
	wanted := lesson.Pages[number]
	show := func() {
		c.closePage()
		switch {
		case done:
			c.Say(c.T("course.finished", "Title", c.inLanguage(lesson.Title)))
			c.move(1)
		case past:
			c.Notice = canvas.In(theme.Picked, c.T("course.unanswered", "Count", strconv.Itoa(len(open))))
		default:
			c.page = c.newPage(lesson, number, c.opened[wanted])
			c.openAhead(lesson.Pages[min(number+1, len(lesson.Pages)-1)])
		}
		c.Progress().Reach(lesson, number, done)
		c.SaveProgress()
	}
	if past || c.opened[wanted] != nil {
		show()
		return
	}
	c.Work(func(ctx context.Context) (player.Result, error) {
		live, err := wanted.Open(ctx)
		return func() {
			c.opened[wanted] = live
			show()
		}, err
	})
}

// openAhead gets a page ready while the one before it is being read. Any fault can wait until it is wanted.
func (c *Course) openAhead(next *lessons.Page) {
	opened := c.opened
	if opened[next] == nil {
		c.Background(func() player.Result {
			live, _ := next.Open(c.Context)
			return func() { opened[next] = live }
		})
	}
}

func (c *Course) closePage() {
	if page := c.page; page != nil {
		page.view.Pause()
		page.view.Interrupt()
		c.page = nil
	}
}

// inLanguage puts the reader's symbols in a text too. Its formulas keep their b, since its pictures do.
func (c *Course) inLanguage(text lessons.Text) string {
	d := c.RunFormatter
	d.BiasInW = ""
	return d.Symbols(text.In(string(d.Language)))
}

// Runs returns the page's.
func (c *Course) Runs() *runview.View {
	if c.page == nil {
		return nil
	}
	return c.page.view
}

// Tool returns what takes the answer to an open question.
func (c *Course) Tool() session.Tool {
	if c.page == nil || !c.page.asking() {
		return nil
	}
	return c.page.tool
}

// Bars counts the pages, or the lessons that are done.
func (c *Course) Bars() session.Bars {
	if p := c.page; p != nil {
		return session.Bars{Title: c.inLanguage(p.lesson.Title), Place: canvas.In(theme.Strong, c.pageOf(p.lesson, p.number))}
	}
	done := slices.DeleteFunc(slices.Clone(c.list), func(l *lessons.Lesson) bool { return !c.Progress().Done(l) })
	return session.Bars{Place: canvas.In(theme.Strong, c.T("course.done", "Done", strconv.Itoa(len(done)), "Lessons", strconv.Itoa(len(c.list))))}
}

func (c *Course) pageOf(lesson *lessons.Lesson, number int) string {
	return c.T("course.page", "Page", strconv.Itoa(number+1), "Pages", strconv.Itoa(len(lesson.Pages)))
}

// Draw draws the page, or else the list.
func (c *Course) Draw(area canvas.Canvas, covered int) []plot.Frame {
	if c.page != nil {
		return c.page.draw(area, covered)
	}
	area = area.Sub(max(0, area.W-layout.MaxListWidth)/2, max(0, area.H-22)/3, min(area.W, layout.MaxListWidth), area.H)
	intro := slices.Concat(canvas.Text(c.T("course.intro")).Wrap(c.Theme, area.W, 0), []canvas.Line{nil})
	top, rest := area.SplitRows(len(intro))
	top.Lines(intro)
	table, foot := rest.SplitRows(min(len(c.list), rest.H-3))
	table.OnScroll(func(rows int) { c.move(max(-1, min(rows, 1))) })
	table.Table(canvas.Table{
		Columns: []canvas.Column{{Right: true}, {}, {}}, Len: len(c.list), Lit: []int{c.at}, Bare: true,
		Click: func(k int) { c.Open(c.list[k]) },
		Row: func(k int) []canvas.Line {
			title := canvas.In(theme.Strong, c.inLanguage(c.list[k].Title)).Pad(c.Theme, area.W-26, false)
			return []canvas.Line{canvas.In(theme.Accent, strconv.Itoa(k+1)), title, c.status(c.list[k])}
		},
	}, 0)
	_, foot = foot.SplitRows(1)
	foot.Lines(prose.Rows(c.Theme, c.inLanguage(c.list[c.at].Summary), area.W))
	return nil
}

func (c *Course) status(lesson *lessons.Lesson) canvas.Line {
	switch reached := c.Progress().Page(lesson); {
	case c.Progress().Done(lesson):
		return canvas.In(theme.Good, theme.Tick+" "+c.T("hint.done"))
	case reached > 0:
		return canvas.In(theme.Picked, c.pageOf(lesson, reached))
	}
	return canvas.In(theme.Faint, c.T("course.pages", "Count", strconv.Itoa(len(lesson.Pages))))
}

// Lesson returns the one that is open, or nil.
func (c *Course) Lesson() *lessons.Lesson {
	if c.page == nil {
		return nil
	}
	return c.page.lesson
}
