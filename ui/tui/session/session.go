// Package session holds what every screen, tool and dialog shares, and the interfaces by which the root knows them.
package session

import (
	"image"

	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/host"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/runview"

	tea "charm.land/bubbletea/v2"
)

// A Session is the reader's settings, the host's files, and whatever lies over the screen.
// Only Bubble Tea's goroutine touches it.
type Session struct {
	player.Scheduler
	record
	Files        host.Files
	RunFormatter explain.RunFormatter
	Theme        *theme.Theme
	Dialog       Dialog      // takes the keys before the screen does
	Notice       canvas.Line // until the next key
	Task         *Task
	Quit         func()            // asks first, if anything would be lost
	OpenFile     func(path string) // of data, a scene or answers
	InBrowser    bool

	// What the last frame showed, for keys and clicks to find their way in.
	Plots    []plot.Frame
	Controls *canvas.Controls
}

// A Screen is a component that fills the window. Its keys are its Update, and Draw is its View.
type Screen interface {
	// Keys returns those in force, with as many of the common ones as apply. The first that matches wins.
	Keys(common []keymap.Binding) []keymap.Binding
	// Runs returns the runs that are shown, if any are.
	Runs() *runview.View
	// Tool returns what takes typing and the mouse, if anything does.
	Tool() Tool
	Bars() Bars
	// Draw says where it put its plots. The last rows of c may be covered by a banner.
	Draw(c canvas.Canvas, covered int) []plot.Frame
}

// Bars is what a screen puts in the header, the banner and the footer.
type Bars struct {
	Title     string
	Place     canvas.Line // how far along it is
	Banner    canvas.Line
	FirstKeys []string // those that a narrow footer keeps
	Usual     bool     // the title's conventions are defaults, and matter less than the names of the tabs
	Modal     bool     // the screen cannot be left
}

// A Dialog is a box over the screen, which takes the keys until enter or esc.
type Dialog interface {
	Keys() []keymap.Binding
	Typed(tea.Msg) // a key that has no binding, or a paste
	Draw(canvas.Canvas)
}

// A Tool works on the plot while that stays in view.
type Tool interface {
	Keys() []keymap.Binding
	Typed(tea.Msg)
	Pointed(did Gesture, at image.Point, frame plot.Frame)
	Title() string
	Lines(width int) []canvas.Line
	// Adjust changes how the runs are drawn under the tool.
	Adjust(*runview.Painter)
}

// A Gesture is something that the mouse did on a plot.
type Gesture int

// The gestures.
const (
	Press Gesture = iota
	OtherPress
	Drag
	Release
)

// T returns a message in the reader's language.
func (s *Session) T(id string, facts ...string) string { return s.RunFormatter.T(id, facts...) }

// Say shows good news.
func (s *Session) Say(text string) { s.Notice = canvas.In(theme.Good, text) }

// Fail shows an error.
func (s *Session) Fail(err error) { s.Notice = canvas.In(theme.Mistake, s.RunFormatter.Error(err)) }

// SwitchLanguage changes between English and Chinese.
func (s *Session) SwitchLanguage() { s.RunFormatter.Language = s.RunFormatter.Other() }

// CloseDialog closes the one that is open.
func (s *Session) CloseDialog() { s.Dialog = nil }

// Painter returns one for the next frame, under a tool if that is not nil.
func (s *Session) Painter(tool Tool) runview.Painter {
	p := runview.NewPainter(s.Theme, s.RunFormatter)
	if tool != nil {
		tool.Adjust(&p)
	}
	return p
}

// ScrollKeys move the text or the panel that has more to show.
func (s *Session) ScrollKeys() []keymap.Binding {
	return []keymap.Binding{
		keymap.Bind("shift+down J", "key.scroll-down", "", func() { s.Controls.Scroll(1) }),
		keymap.Bind("shift+up K", "key.scroll-up", "", func() { s.Controls.Scroll(-1) }),
	}
}
