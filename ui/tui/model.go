package tui

import (
	"context"
	"image"

	"hyperplane/learn"
	"hyperplane/ui/canvas"
	"hyperplane/ui/host"
	"hyperplane/ui/layout"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/course"
	"hyperplane/ui/tui/drill"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/session"
	"hyperplane/ui/tui/workspace"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

// A model is the root: it chooses among the screens, and hands each message to the one on top.
type model struct {
	session.Session
	asks     bool // the terminal for its background
	profile  colorprofile.Profile
	size     image.Point
	page     *host.Page // nil outside a browser
	keeper   sessionKeeper
	onResize func() // or nil

	screen    session.Screen
	workspace *workspace.Workspace
	own       *workspace.Workspace // the user's, while a lesson's runs are being explored
	course    *course.Course       // nil until it is first shown, to keep the first frame quick
	practice  *drill.Screen

	leaving session.Dialog // the one that asks before quitting, where a second Ctrl-C means yes
	held    []tea.Msg      // input that waits for a task
	grid    canvas.Canvas
	view    tea.View
}

func newModel(ctx context.Context, launch Launch, h host.Host) *model {
	m := &model{profile: h.Profile, asks: launch.Background == nil, page: h.Page}
	glyphs := theme.Unicode
	if launch.ASCII {
		glyphs = theme.ASCII
	}
	m.Session = session.Session{
		Scheduler: player.Scheduler{Context: ctx}, Files: h.Files, RunFormatter: launch.RunFormatter,
		Theme: theme.Painted(launch.Background, h.Profile, glyphs), Quit: m.quit, OpenFile: m.openFile, InBrowser: h.Page != nil,
	}
	m.workspace = workspace.New(&m.Session, launch.Start)
	m.screen = m.workspace
	if launch.Lessons {
		m.showLessons()
	}
	if launch.Lesson != nil {
		m.course.Open(launch.Lesson)
	}
	if launch.Practice != nil {
		m.showPractice()
		m.practice.Open(*launch.Practice)
	}
	if m.page != nil && m.page.Session.State != "" {
		if err := m.restoreSession(m.page.Session); err != nil {
			m.Fail(learn.Wrap(err, "screen.not-restored"))
		}
	}
	m.draw()
	return m
}

// widthProbe draws a character whose width terminals disagree on, asks where that left
// the cursor, and rubs it out. It goes down a row first, since an answer for row 1 reads as key F3.
const widthProbe = "\x1b7\x1b[B\r" + theme.PositivePoint + "\x1b[6n\r   \x1b8"

func (m *model) Init() tea.Cmd {
	if m.asks {
		m.Later(tea.RequestBackgroundColor)
	}
	if m.Theme.Glyphs == theme.Unicode {
		m.Later(tea.Raw(widthProbe))
	}
	m.settle()
	return m.Flush()
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, isKey := msg.(tea.KeyPressMsg)
	waited := m.waiting()
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size, m.RunFormatter.Narrow = image.Pt(msg.Width, msg.Height), msg.Width < layout.MinLongFormatWidth
		if m.onResize != nil {
			m.onResize()
		}
	case tea.BackgroundColorMsg:
		m.Theme = theme.New(msg.Color, m.profile, m.Theme.Glyphs)
	case tea.CursorPositionMsg:
		// One column is as it should be, two is a wide font, and three is the bytes of UTF-8.
		if m.Theme.Glyphs == theme.Unicode && msg.X == 2 {
			m.Theme.Glyphs = theme.Narrow
		} else if m.Theme.Glyphs == theme.Unicode && msg.X > 2 {
			m.Theme.Glyphs = theme.ASCII
		}
		m.Later(tea.ClearScreen)
	case player.Result:
		msg()
		m.replay()
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseMsg, droppedFile:
		m.keeper.hasInput = true
		m.input(msg)
	}
	m.settle()
	if m.page != nil {
		m.keepSession()
	}
	// When a key has only started some work, drawing now would delay its result.
	if !isKey || waited || !m.waiting() || m.screen.Tool() != nil {
		m.draw()
	}
	return m, m.Flush()
}

func (m *model) View() tea.View { return m.view }

// waiting reports whether work is going on that will soon have the screen drawn again.
func (m *model) waiting() bool {
	runs := m.screen.Runs()
	return m.Task != nil || runs != nil && runs.Busy
}

// settle starts whatever work the screen now needs.
func (m *model) settle() {
	if runs := m.screen.Runs(); runs != nil {
		runs.Pump()
		runs.FindOut()
	}
	m.workspace.MentionShortRun()
}
