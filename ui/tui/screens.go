package tui

import (
	"context"
	"strconv"
	"time"

	"hyperplane/learn/practice"
	"hyperplane/learn/scenefile"
	"hyperplane/ui/tui/course"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/drill"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/workspace"

	tea "charm.land/bubbletea/v2"
)

// A tab is one of the screens that the digits choose between. Each keeps its place.
type tab struct {
	name, help string // messages
	open       bool
	show       func()
}

func (m *model) tabs() []tab {
	working := m.screen == m.workspace
	return []tab{
		{"screen.step", "key.stepper", working && !m.workspace.Comparing, m.showStep},
		{"screen.compare", "key.compare", working && m.workspace.Comparing, m.showCompare},
		{"screen.lessons", "key.lessons", m.screen == m.course, m.showLessons},
		{"screen.practice", "key.practice", m.screen == m.practice, m.showPractice},
	}
}

func (m *model) switchTo(t tab) {
	if runs := m.screen.Runs(); runs != nil {
		runs.Pause()
	}
	if m.practice != nil {
		m.practice.Commit()
	}
	t.show()
}

func (m *model) showStep() { m.screen, m.workspace.Comparing = m.workspace, false }

func (m *model) showCompare() { m.workspace.Compare(func() { m.screen = m.workspace }) }

func (m *model) createCourse() {
	if m.course == nil {
		m.course = course.New(&m.Session, m.explore, func(skill *practice.Skill) {
			m.showPractice()
			m.practice.Open(drill.Start{Skill: skill})
		})
	}
}

func (m *model) showLessons() {
	m.createCourse()
	if m.own == nil {
		m.screen = m.course
		return
	}
	m.workspace.UnlessUnsaved(func() {
		m.workspace.Close()
		m.workspace, m.own, m.screen = m.own, nil, m.course
	})
}

func (m *model) showPractice() {
	if m.practice == nil {
		m.practice = drill.New(&m.Session, uint64(time.Now().UnixNano()))
	}
	m.screen = m.practice
}

// practiseFromHere drills the stepper's run from the step that is shown.
func (m *model) practiseFromHere() {
	runs := m.workspace.Runs()
	runs.Pause()
	now := runs.Now().Shown(runs.Stage)
	m.Work(func(ctx context.Context) (player.Result, error) {
		problem, err := practice.OnRun(ctx, now.Analysis.Run, now.Progress.Updates)
		return func() {
			m.showPractice()
			m.practice.Open(drill.Start{Drill: problem})
		}, err
	})
}

// explore lends a page's runs to the real screens, and keeps the user's own workspace aside.
func (m *model) explore(v *runview.View) {
	v.Pause()
	start := workspace.Start{Run: v.Now().Analysis.Run, Step: v.Now().Progress.Step, Time: v.Time, Overlay: v.Overlay}
	start.Display = scenefile.Display{Stage: v.Stage, Panel: string(v.Panel), Space: string(v.Space)}
	if v.Comparing() {
		start.Comparing, start.Panes = true, v.Runs()
	}
	m.own, m.workspace = m.workspace, workspace.New(&m.Session, start)
	m.screen = m.workspace
	m.Say(m.T("course.way-back"))
}

// unlessAnswersUnsaved acts at once, or after the user agrees to lose the answers that could not be saved.
func (m *model) unlessAnswersUnsaved(act func()) {
	if m.practice != nil {
		m.practice.Commit()
	}
	if m.practice != nil && m.practice.HasUnsavedAnswers() {
		m.Dialog = dialog.Confirm(&m.Session, m.T("dialog.unsaved-answers"), act)
	} else {
		act()
	}
}

func (m *model) quit() {
	m.unlessAnswersUnsaved(func() {
		unsaved := m.workspace
		if m.own != nil && m.own.Unsaved {
			unsaved = m.own
		}
		unsaved.UnlessUnsaved(func() { m.Later(tea.Quit) })
		m.leaving = m.Dialog
	})
	m.leaving = m.Dialog
}

func (m *model) commonKeys() (keys []keymap.Binding) {
	for k, t := range m.tabs() {
		keys = append(keys, keymap.Bind(strconv.Itoa(k+1), t.help, "", func() { m.switchTo(t) }))
	}
	if m.screen == m.workspace && !m.workspace.Comparing {
		keys = append(keys, keymap.Bind("P", "key.practise-here", "", m.practiseFromHere))
	}
	if m.page != nil {
		keys = append(keys, keymap.Bind("S", "key.link", "", m.copyLink))
	}
	return append(keys,
		keymap.Bind("f", "key.fractions", "", func() { m.RunFormatter.Fractions = !m.RunFormatter.Fractions }),
		keymap.Bind("F", "key.glossary", "", func() { m.Dialog = dialog.Glossary(&m.Session) }),
		keymap.Bind("L", "key.language", "", m.SwitchLanguage),
		keymap.Bind("esc", "key.cancel", "", m.cancel),
		keymap.Bind("?", "key.help", "hint.help", func() { m.Dialog = dialog.Help(&m.Session, m.bindings()) }),
		keymap.Bind("q", "key.quit", "hint.quit", m.quit),
	)
}

// cancel undoes the innermost thing that is going on.
func (m *model) cancel() {
	switch v := m.screen.Runs(); {
	case v == nil:
	case v.Busy || v.Playing:
		v.Halt()
	case v.Zoom != runview.Everything || v.Probe != nil:
		v.Zoom, v.Probe = runview.Everything, nil
	case m.own != nil:
		m.showLessons()
	}
}
