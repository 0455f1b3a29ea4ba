package workspace

import (
	"hyperplane/learn/data"
	"hyperplane/learn/scenefile"
	"hyperplane/learn/setup"
	"hyperplane/ui/tui/session"
	"hyperplane/ui/tui/tool"
)

// A State is what a browser keeps of a workspace across a reload.
type State struct {
	Scene   scenefile.Saved
	Source  string
	Reading []string // the flags of the stepper's run, with those that read Source
	Unsaved bool
	Edited  bool      // the points exist in no file, so the page never evicts this state
	Editing *data.Set `json:"-"` // the points in the open editor, or nil
}

// GetState describes the workspace.
func (w *Workspace) GetState() State {
	state := State{Scene: w.beforeEdit, Source: w.source, Reading: w.step.Now().Analysis.Setup.Args(), Unsaved: w.Unsaved}
	if editor, isEditing := w.tool.(*tool.Editor); isEditing {
		state.Editing = editor.Set()
	} else {
		state.Scene = w.Scene()
	}
	state.Edited = state.Scene.Data.Edited || state.Editing != nil
	return state
}

// Restore opens a workspace on a state.
func Restore(s *session.Session, state State) (*Workspace, error) {
	start, err := startScene(s.Context, state.Scene)
	if err != nil {
		return nil, err
	}
	reading, err := setup.Parse(state.Reading)
	if err != nil {
		return nil, err
	}
	start.Source = state.Source
	for _, run := range append([]*setup.Run{start.Run}, start.Panes...) {
		run.Setup = run.Setup.WithDataOptions(reading.Without(setup.Standardize).Merge(run.Setup))
	}
	w := New(s, start)
	if state.Editing != nil {
		editor := w.editData()
		w.beforeEdit = state.Scene
		editor.Restore(state.Editing)
	}
	w.Unsaved = state.Unsaved
	return w, nil
}
