package tui

import (
	"context"
	"path/filepath"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"
	"hyperplane/ui/tui/drill"
	"hyperplane/ui/tui/player"
)

// A droppedFile is the path of a file that was opened on a browser's page. Like a key, it waits for any task.
type droppedFile string

// openDropped opens a lesson, exported progress, or any file that openFile takes.
func (m *model) openDropped(path string) {
	m.Dialog, m.Notice = nil, nil
	switch strings.ToLower(filepath.Ext(path)) {
	case ".md":
		m.Work(func(context.Context) (player.Result, error) {
			lesson, err := m.Files.OpenLesson(path)
			return func() {
				m.switchTo(tab{show: m.showLessons})
				m.course.Open(lesson)
			}, err
		})
	case ".json":
		if err := m.Progress().Import(path); err != nil {
			m.Fail(err)
			return
		}
		m.SaveProgress()
		m.Say(m.T("course.imported", "File", textutil.StripControlCharacters(path)))
	default:
		m.openFile(path)
	}
}

// openFile resumes an answer file, or else reads a scene or data.
func (m *model) openFile(path string) {
	if m.practice != nil {
		m.practice.Commit() // before the file is read
	}
	m.Work(func(ctx context.Context) (player.Result, error) {
		start, isAnswer, err := drill.OpenAnswers(ctx, m.Files, m.InBrowser, path)
		if err != nil {
			return nil, learn.Wrap(err, "data.in-file", "File", textutil.StripControlCharacters(path))
		}
		var rows [][]string
		if !isAnswer && strings.EqualFold(filepath.Ext(path), ".csv") {
			rows, _, _ = m.Files.ReadTable(path) // it may be a table without a stamp
		}
		return func() {
			switch {
			case isAnswer:
				m.unlessAnswersUnsaved(func() {
					m.Dialog = nil
					m.switchTo(tab{show: m.showPractice})
					m.practice.Open(start)
				})
			case m.screen == m.practice && m.practice.ImportAnswers(rows):
			default:
				m.screen = m.workspace
				m.workspace.OpenData(path)
			}
		}, nil
	})
}
