package tui

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/lessons"
	"hyperplane/ui/link"
	"hyperplane/ui/tui/player"

	tea "charm.land/bubbletea/v2"
)

// forward passes on what happens to a browser's page.
func (m *model) forward(send func(tea.Msg)) {
	for {
		select {
		case size := <-m.page.Sizes:
			send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
		case path := <-m.page.Dropped:
			send(droppedFile(path))
		case event := <-m.page.StorageEvents:
			send(player.Result(func() { m.handleStorageEvent(event) }))
		case <-m.Context.Done():
			return
		}
	}
}

func (m *model) handleStorageEvent(event string) {
	switch {
	case event == "changed":
		if m.practice != nil {
			m.practice.Refresh()
		}
	case m.practice != nil && m.screen == m.practice && m.practice.ShowsHomework(): // which says itself whether it is saved
	case event == "full":
		m.Fail(learn.Fail("screen.storage-full"))
	default:
		m.Fail(learn.Fail("screen.storage-refused"))
	}
}

// copyLink puts the address of what is on the screen on the clipboard.
func (m *model) copyLink() {
	l, encode := link.Link{Args: []string{"practice"}}, func() ([]byte, error) { return nil, nil }
	switch m.screen {
	case m.workspace:
		l, encode = link.ToScene(), m.workspace.Scene().Encode
	case m.course:
		l.Args = []string{"lesson"}
		if lesson := m.course.Lesson(); slices.Contains(lessons.Course(), lesson) {
			l.Args = append(l.Args, lesson.Name)
		} else if lesson != nil {
			m.Fail(learn.Fail("link.own-lesson"))
			return
		}
	case m.practice:
		if answers, name := m.practice.GetHomework(); m.practice.ShowsHomework() {
			l.Name = strings.TrimSuffix(strings.TrimSuffix(name, ".csv"), "-answer") + ".csv"
			l.Args = append([]string{"practice", "./" + l.Name, "--ask", string(answers.Ask)}, exercise.Flags(answers.Run, answers.Ask)...)
			encode = func() ([]byte, error) {
				var content bytes.Buffer
				err := answers.Run.Data.WriteCSV(&content)
				return content.Bytes(), err
			}
		}
	}
	m.Work(func(context.Context) (player.Result, error) {
		content, err := encode()
		if err != nil {
			return nil, err
		}
		l.Content = string(content)
		address, err := l.On(m.page.Address)
		return func() { m.copy(address) }, err
	})
}

func (m *model) copy(address string) {
	m.Later(tea.SetClipboard(address))
	m.Say(m.T("link.copied"))
}
