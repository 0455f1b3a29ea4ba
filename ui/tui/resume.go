package tui

import (
	"encoding/json"
	"slices"
	"time"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/scenefile"
	"hyperplane/ui/host"
	"hyperplane/ui/locale"
	"hyperplane/ui/tui/course"
	"hyperplane/ui/tui/drill"
	"hyperplane/ui/tui/workspace"
)

const sessionVersion = 1

// A sessionState is the moment that a browser returns to after a reload.
type sessionState struct {
	Version    int
	Language   locale.Language
	Screen     string           // "lessons" or "practice"; empty for the last workspace
	Workspaces []workspaceState // the user's own, then any that explores a lesson
	Course     *course.State
	Practice   *drill.State
}

// A workspaceState refers to its points by their index in the session's datasets. EditedIndex is -1 unless the editor is open.
type workspaceState struct {
	workspace.State
	DataIndex, EditedIndex int
}

// A sessionKeeper remembers what the page has been sent.
type sessionKeeper struct {
	hasInput bool // until then, the link alone gives the moment
	state    string
	status   host.PageStatus
	datasets []*data.Set

	waiting []*data.Set // large datasets, which are encoded once they have stopped changing
	isDue   bool
}

func (m *model) describeSession() (state sessionState, datasets []*data.Set) {
	state = sessionState{Version: sessionVersion, Language: m.RunFormatter.Language}
	getIndex := func(set *data.Set) int {
		if set != nil && !slices.Contains(datasets, set) {
			datasets = append(datasets, set)
		}
		return slices.Index(datasets, set)
	}
	for _, w := range []*workspace.Workspace{m.own, m.workspace} {
		if w != nil {
			saved := w.GetState()
			state.Workspaces = append(state.Workspaces, workspaceState{saved, getIndex(saved.Scene.Data), getIndex(saved.Editing)})
		}
	}
	if m.course != nil {
		if state.Course = new(m.course.GetState()); m.screen == m.course {
			state.Screen = "lessons"
		}
	}
	if m.practice != nil {
		if state.Practice = new(m.practice.GetState()); m.screen == m.practice {
			state.Screen = "practice"
		}
	}
	return state, datasets
}

// keepSession sends the page whatever has changed. It runs before each frame, so what has been seen has been sent.
func (m *model) keepSession() {
	k := &m.keeper
	status := host.PageStatus{Language: string(m.RunFormatter.Language), IsUnsaved: m.HasUnsavedProgress()}
	if k.hasInput && m.Task == nil && !m.saveSession() {
		status.IsUnsaved = status.IsUnsaved || m.workspace.Unsaved
	}
	if m.practice != nil {
		status.AnswerName, status.AnswerCSV = m.practice.GetTable()
		status.IsUnsaved = status.IsUnsaved || m.practice.HasUnsavedAnswers()
	}
	if status != k.status {
		text, _ := json.Marshal(status) // plain strings
		k.status = status
		m.page.SetStatus(string(text))
	}
}

// saveSession reports false if the datasets are too large to be sent now.
func (m *model) saveSession() bool {
	const maxImmediateCells, maxCells, idleTime = 2000, 1_000_000, 500 * time.Millisecond
	k := &m.keeper
	state, datasets := m.describeSession()
	var saved host.SavedSession
	if !slices.Equal(datasets, k.datasets) {
		cellCount := 0
		for _, set := range datasets {
			cellCount += set.Len() * set.Dim()
		}
		if cellCount > maxImmediateCells && !slices.Equal(datasets, k.waiting) {
			k.waiting, k.isDue = datasets, false
			m.After(idleTime, func() {
				if k.isDue = slices.Equal(datasets, k.waiting); k.isDue && cellCount > maxCells {
					m.handleStorageEvent("full")
				}
			})
		}
		if cellCount > maxImmediateCells && (!k.isDue || cellCount > maxCells) {
			return false
		}
		saved.Datasets, k.datasets, k.waiting = encodeDatasets(datasets), datasets, nil
	}
	text, _ := json.Marshal(state) // plain strings and numbers
	if saved.State = string(text); saved.State != k.state || saved.Datasets != "" {
		k.state = saved.State
		m.page.SaveSession(saved)
	}
	return true
}

// encodeDatasets returns a JSON list with a scene file for each dataset.
func encodeDatasets(datasets []*data.Set) string {
	var files []string
	for _, set := range datasets {
		content, _ := scenefile.Saved{Data: set}.Encode() // it is within the size of a scene
		files = append(files, string(content))
	}
	text, _ := json.Marshal(files) // plain strings
	return string(text)
}

// restoreSession replaces what the link opened by the moment at which it was left.
func (m *model) restoreSession(saved host.SavedSession) error {
	var state sessionState
	var files []string
	if json.Unmarshal([]byte(saved.State), &state) != nil || json.Unmarshal([]byte(saved.Datasets), &files) != nil ||
		state.Version != sessionVersion || len(state.Workspaces) == 0 {
		return learn.Fail("scene.damaged")
	}
	var datasets []*data.Set
	for _, file := range files {
		decoded, err := scenefile.Decode(file)
		if err != nil {
			return err
		}
		datasets = append(datasets, decoded.Data)
	}
	var restored []*workspace.Workspace
	for _, s := range state.Workspaces {
		if s.DataIndex < 0 || max(s.DataIndex, s.EditedIndex) >= len(datasets) {
			return learn.Fail("scene.damaged")
		}
		if s.Scene.Data = datasets[s.DataIndex]; s.EditedIndex >= 0 {
			s.Editing = datasets[s.EditedIndex]
		}
		w, err := workspace.Restore(&m.Session, s.State)
		if err != nil {
			return err
		}
		restored = append(restored, w)
	}
	if m.Task != nil { // it is opening the link's own lesson or problem
		m.Task.Cancel()
		m.Task = nil
	}
	m.workspace.Close()
	if m.workspace = restored[len(restored)-1]; len(restored) > 1 {
		m.own = restored[0]
	}
	m.screen, m.keeper.datasets = m.workspace, datasets
	if language := locale.Named(string(state.Language)); language != "" {
		m.RunFormatter.Language = language
	}
	return m.restoreScreens(state)
}

func (m *model) restoreScreens(state sessionState) error {
	if state.Practice != nil {
		m.showPractice()
		if err := m.practice.Restore(*state.Practice); err != nil {
			return err
		}
	}
	if state.Screen != "practice" {
		m.screen = m.workspace
	}
	if state.Course == nil {
		return nil
	}
	if m.createCourse(); state.Screen == "lessons" {
		m.screen = m.course
	}
	return m.course.Restore(*state.Course)
}
