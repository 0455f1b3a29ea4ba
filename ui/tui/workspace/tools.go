package workspace

import (
	"bytes"
	"context"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/session"
	"hyperplane/ui/tui/tool"
)

// Tool returns the one that is open, if any.
func (w *Workspace) Tool() session.Tool { return w.tool }

func (w *Workspace) use(t session.Tool) {
	w.Runs().Pause()
	w.tool = t
}

func (w *Workspace) closeTool() { w.tool = nil }

func (w *Workspace) tryPoint() { w.use(tool.Probe(w.Session, w.Runs(), w.closeTool)) }

func (w *Workspace) pickByHand() {
	v := w.Runs()
	if now := v.Now(); now.Last && now.Progress.Status != learn.Cycling && !v.MidStep() {
		w.Fail(learn.Fail("screen.nothing-to-pick"))
		return
	}
	if v.MidStep() {
		v.Move(player.ByStep, -1)
		v.Pump()
	}
	v.Stage = 0
	w.use(tool.PickStep(w.Session, v, func(pick learn.Pick) {
		now := v.Now()
		run, err := now.Analysis.Choose(now.State, pick)
		if err != nil {
			w.Fail(err)
			return
		}
		w.closeTool()
		v.Adopt([]*setup.Run{run}, now.Progress.Step+1)
	}, w.closeTool))
}

func (w *Workspace) editData() (editor *tool.Editor) {
	w.beforeEdit = w.Scene()
	editor = tool.Edit(w.Session, w.Runs(), []keymap.Binding{
		keymap.Bind("s", "key.save-csv", "hint.save", func() { w.saveCSV(editor.Set()) }),
		keymap.Bind("q", "key.quit", "", w.Quit),
		keymap.Bind("?", "key.help", "hint.help", func() { w.Dialog = dialog.Help(w.Session, editor.Keys()) }),
	}, func(set *data.Set) { w.Unsaved = set.Edited }, w.finishEditing)
	w.use(editor)
	return editor
}

func (w *Workspace) saveCSV(set *data.Set) {
	w.save(w.T("dialog.save-csv"), stem(set)+"-edited.csv", func(context.Context) ([]byte, error) {
		var content bytes.Buffer
		err := set.WriteCSV(&content)
		return textutil.AddByteOrderMark(content.Bytes()), err
	}, func() { w.Unsaved = false })
}

// finishEditing starts every run on the new points, as a task, so that no key acts on the old ones meanwhile.
func (w *Workspace) finishEditing(set *data.Set) {
	if set == nil {
		w.closeTool()
		return
	}
	v := w.Runs()
	plane, unsaved := v.Plane, w.Unsaved
	w.changeData(v.Now().Analysis.Setup, func() (*data.Set, error) { return set, nil }, func(*data.Set) {
		v.Plane, w.Unsaved = plane, unsaved
		v.Move(player.ToTime, learn.End)
	}, w.Fail)
}
