package tui

import (
	"image"
	"slices"

	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// input hands a key, a paste, a file or the mouse to whatever is on top.
func (m *model) input(msg tea.Msg) {
	name := ""
	if key, isKey := msg.(tea.KeyPressMsg); isKey {
		name = keymap.Name(key)
	}
	if name == "ctrl+z" {
		m.Later(tea.Suspend)
		return
	}
	if t := m.Task; t != nil {
		if name != "ctrl+c" && (!t.Slow || name != "esc" && name != "q") {
			m.held = append(m.held, msg)
			return
		}
		t.Cancel()
		m.Task, m.held = nil, nil
		if name == "esc" {
			return
		}
	}
	if path, isFile := msg.(droppedFile); isFile {
		m.openDropped(string(path))
		return
	}
	if mouse, isMouse := msg.(tea.MouseMsg); isMouse {
		m.mouse(mouse)
		return
	}
	m.Notice = nil
	if name == "ctrl+c" {
		if m.Dialog != nil && m.Dialog == m.leaving {
			m.Later(tea.Quit)
		} else {
			m.quit()
		}
		return
	}
	for _, b := range m.bindings() {
		if b.Act != nil && slices.Contains(b.Keys, name) {
			b.Act()
			return
		}
	}
	if m.Dialog != nil {
		m.Dialog.Typed(msg)
	} else if t := m.screen.Tool(); t != nil {
		t.Typed(msg)
	}
}

// replay takes the input that waited for a task, until it starts another.
func (m *model) replay() {
	for len(m.held) > 0 && m.Task == nil {
		msg := m.held[0]
		m.held = m.held[1:]
		m.settle()
		m.draw() // a click or a cursor needs to know where things are now
		m.input(msg)
	}
}

// bindings returns the keys that are in force. The first that matches a key wins.
func (m *model) bindings() []keymap.Binding {
	if m.Dialog != nil {
		return m.Dialog.Keys()
	}
	return m.screen.Keys(m.commonKeys())
}

func (m *model) mouse(msg tea.MouseMsg) {
	const wheelRows = 3
	mouse := msg.Mouse()
	at, did := image.Pt(mouse.X, mouse.Y), session.Press
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.Controls.Wheel(at, map[tea.MouseButton]int{tea.MouseWheelUp: -wheelRows, tea.MouseWheelDown: wheelRows}[mouse.Button])
		return
	case tea.MouseMotionMsg:
		did = session.Drag
	case tea.MouseReleaseMsg:
		did = session.Release
	default:
		m.Notice = nil
		if mouse.Button != tea.MouseLeft {
			did = session.OtherPress
		}
	}
	if t := m.screen.Tool(); t != nil && m.Dialog == nil {
		for _, frame := range m.Plots {
			if at.In(frame.Area) || did == session.Release {
				t.Pointed(did, at, frame)
				return
			}
		}
	}
	if did == session.Press {
		m.Controls.Click(at)
	}
}
