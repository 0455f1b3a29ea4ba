// Package drill is the screen of practice: the list of skills, a problem that is marked at once, and homework that is not.
package drill

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn/practice"
	"hyperplane/ui/canvas"
	"hyperplane/ui/layout"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"
)

// A Start is what the screen opens on. With nothing, that is the list.
type Start struct {
	Skill        *practice.Skill
	Drill        *practice.Drill
	Table        *practice.TableFile // keeps the Drill's answers, or is nil
	IsFromLaunch bool                // the command line or the link named the Drill's run

	Answers    *practice.AnswerFile
	AnswerName string         // of the download, in a browser
	Imported   practice.Cells // to add to Answers
}

// A page is a problem or homework.
type page interface {
	session.Tool
	bars() session.Bars
	isTyping() bool
	isUnsaved() bool
	draw(c canvas.Canvas, covered int) []plot.Frame
}

// A Screen lists the skills, under a first row that reviews them.
type Screen struct {
	*session.Session
	at   int
	seed uint64
	page page // or nil
	own  page // a run or homework that was given, and can be returned to

	sheet *sheet // the last homework, which stays open behind any other page
}

// New returns the list. The seed decides the problems.
func New(s *session.Session, seed uint64) *Screen { return &Screen{Session: s, seed: seed} }

// Open goes to a skill, a run or homework.
func (s *Screen) Open(start Start) {
	s.Commit()
	switch {
	case start.Skill != nil:
		s.at = 1 + slices.IndexFunc(practice.Skills, func(skill practice.Skill) bool { return skill.Name == start.Skill.Name })
		s.serve(nil)
	case start.Drill != nil:
		s.own = s.newProblem(start, nil, practice.Formula)
		s.page = s.own
	case start.Answers != nil:
		s.sheet = s.newSheet(start)
		s.own, s.page = s.sheet, s.sheet
		if start.Imported != nil {
			s.sheet.importCells(start.Imported)
		}
	}
}

// serve draws a problem of the chosen skill, or of the one that is due after the last.
func (s *Screen) serve(last *practice.Skill) {
	skill := practice.Due(s.Progress().Standing, last)
	if s.at > 0 {
		skill = &practice.Skills[s.at-1]
	}
	s.seed++
	s.serveSkill(skill, func(*problem) {})
}

// serveSkill draws the problem of s.seed, and passes it to then.
func (s *Screen) serveSkill(skill *practice.Skill, then func(*problem)) {
	standing, seed := s.Progress().Standing(skill.Name), s.seed
	s.Work(func(ctx context.Context) (player.Result, error) {
		drill, err := skill.Problem(ctx, seed, standing.UsualSlip())
		return func() {
			p := s.newProblem(Start{Drill: drill}, skill, standing.Help)
			s.page = p
			then(p)
		}, err
	})
}

func (s *Screen) move(by int) { s.at = keymap.Around(s.at+by, len(practice.Skills)+1) }

// Keys leaves the digits to an answer that is being typed.
func (s *Screen) Keys(common []keymap.Binding) []keymap.Binding {
	if s.page != nil {
		letters := slices.DeleteFunc(slices.Clone(common), func(b keymap.Binding) bool { return b.Keys[0] >= "0" && b.Keys[0] <= "9" })
		leave := keymap.Bind("esc", "key.skills", "hint.list", func() {
			s.Commit()
			s.page = nil
		})
		keys := keymap.Unshadowed(slices.Concat(s.page.Keys(), s.ScrollKeys(), []keymap.Binding{leave}, letters))
		return slices.DeleteFunc(keys, func(b keymap.Binding) bool { return s.page.isTyping() && len(b.Keys[0]) == 1 })
	}
	keys := []keymap.Binding{
		keymap.Bind("down j", "key.next-skill", "hint.choose", func() { s.move(1) }),
		keymap.Bind("up k", "key.last-skill", "", func() { s.move(-1) }),
		keymap.Bind("enter right space", "key.open-skill", "hint.open", func() { s.serve(nil) }),
	}
	if s.own != nil {
		keys = append(keys, keymap.Bind("r", "key.return", "hint.return", func() { s.page = s.own }))
	}
	if s.sheet != nil && s.own != s.sheet {
		keys = append(keys, keymap.Bind("H", "key.homework", "hint.homework", func() { s.page = s.sheet }))
	}
	return append(keys, common...)
}

// Runs returns none, since stepping would give the answers away.
func (*Screen) Runs() *runview.View { return nil }

// Tool returns the page, which takes the typing.
func (s *Screen) Tool() session.Tool {
	if s.page == nil {
		return nil
	}
	return s.page
}

// Bars counts the skills that are held.
func (s *Screen) Bars() session.Bars {
	if s.page != nil {
		return s.page.bars()
	}
	held := slices.DeleteFunc(slices.Clone(practice.Skills), func(skill practice.Skill) bool { return !s.Progress().Standing(skill.Name).Held() })
	return session.Bars{Place: canvas.In(theme.Strong, s.T("practice.held-count", "Held", strconv.Itoa(len(held)), "Skills", strconv.Itoa(len(practice.Skills))))}
}

// Draw draws the page, or else the list.
func (s *Screen) Draw(c canvas.Canvas, covered int) []plot.Frame {
	if s.page != nil {
		return s.page.draw(c, covered)
	}
	c = c.Sub(max(0, c.W-layout.MaxListWidth)/2, 1+max(0, c.H-22)/3, min(c.W, layout.MaxListWidth), c.H-1)
	intro := canvas.Text(s.T("practice.intro")).Wrap(s.Theme, c.W, 0)
	top, table := c.SplitRows(len(intro) + 1)
	top.Lines(intro)
	table.Table(canvas.Table{
		Columns: []canvas.Column{{}, {}}, Len: len(practice.Skills) + 1, Lit: []int{s.at}, Bare: true,
		Click: func(k int) {
			s.at = k
			s.serve(nil)
		},
		Row: func(k int) []canvas.Line {
			if k == 0 {
				return []canvas.Line{canvas.In(theme.Accent, s.T("practice.review")), canvas.In(theme.Muted, s.T("skill."+practice.Due(s.Progress().Standing, nil).Name))}
			}
			name := practice.Skills[k-1].Name
			return []canvas.Line{canvas.In(theme.Strong, s.T("skill."+name)), s.standing(name)}
		},
	}, 0)
	return nil
}

// standing shows a mark for each problem on the way to holding a skill.
func (s *Screen) standing(skill string) canvas.Line {
	const marks = int(practice.Unaided) + practice.ToHold
	standing := s.Progress().Standing(skill)
	won := min(marks, int(standing.Help)+max(0, standing.Streak))
	bar := canvas.In(theme.Good, strings.Repeat(theme.Square, won)).Add(theme.Faint, strings.Repeat(theme.Dot, marks-won)+" ")
	switch {
	case standing.Held():
		return bar.Add(theme.Good, theme.Tick+" "+s.T("practice.held"))
	case standing.Missed:
		return bar.Add(theme.Picked, s.T("practice.missed"))
	case standing.Tried == 0:
		return bar.Add(theme.Faint, s.T("practice.new"))
	}
	return bar.Add(theme.Muted, s.T("practice.help-"+strconv.Itoa(int(standing.Help))))
}

// ShowsHomework reports whether a worksheet is on screen.
func (s *Screen) ShowsHomework() bool { return s.sheet != nil && s.page == s.sheet }

// GetTable returns the name and the content of the table to hand in, or two empty strings.
func (s *Screen) GetTable() (name, content string) {
	if s.sheet != nil && s.sheet.HasAnswers() {
		return s.sheet.downloadName, string(s.sheet.CSV())
	}
	if p, isProblem := s.own.(*problem); isProblem && p.file != nil {
		return "table.csv", string(p.CSV())
	}
	return "", ""
}

// GetHomework returns the last homework that was opened, or nil, and the name of its download.
func (s *Screen) GetHomework() (answers *practice.AnswerFile, name string) {
	if s.sheet == nil {
		return nil, ""
	}
	return s.sheet.AnswerFile, s.sheet.downloadName
}

// ImportAnswers adds a table's answers to the homework. It reports false if there is none, or the table does not fit it.
func (s *Screen) ImportAnswers(rows [][]string) bool {
	if s.sheet == nil {
		return false
	}
	cells, _, err := s.sheet.ParseTable(rows)
	if err != nil || len(cells) == 0 {
		return false
	}
	s.Commit()
	s.page = s.sheet
	s.sheet.importCells(cells)
	return true
}

// Commit saves an answer that was typed and not entered, and tries again a save that failed.
func (s *Screen) Commit() {
	if s.sheet != nil {
		s.sheet.commit()
	}
}

// Refresh shows what another window has written to the homework's file, unless an answer is being typed.
func (s *Screen) Refresh() {
	if s.sheet != nil && !s.sheet.isUnsaved() {
		s.sheet.Refresh()
		s.sheet.selectCell(s.sheet.cursor)
	}
}

// HasUnsavedAnswers reports whether the last attempt to save an answer failed.
func (s *Screen) HasUnsavedAnswers() bool {
	return s.sheet != nil && !s.sheet.IsSaved() || s.own != nil && s.own != page(s.sheet) && s.own.isUnsaved()
}
