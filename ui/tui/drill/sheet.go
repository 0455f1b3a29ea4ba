package drill

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/practice"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"
)

// A sheet is homework on screen: a table with a cursor. It shows nothing that the printed worksheet does not,
// but for the student's own line.
type sheet struct {
	form
	*practice.AnswerFile
	downloadName string
	steps        []*explain.Snapshot // for the rules alone
	cursor       practice.CellKey
}

func (s *Screen) newSheet(start Start) *sheet {
	h := &sheet{form: s.newForm(start.Answers.Run), AnswerFile: start.Answers, downloadName: start.AnswerName}
	if h.Ask == grading.StepsWorksheet {
		h.steps = slices.Collect(h.analysis.Snapshots(s.Context, learn.End))
	}
	h.selectOpenCell()
	return h
}

// selectOpenCell goes to the first cell that needs an answer, or else to the last.
func (h *sheet) selectOpenCell() {
	key, _ := h.FindOpenCell()
	h.selectCell(key)
}

// selectCell moves the cursor to key or, if that is not asked for, to the next cell that is.
func (h *sheet) selectCell(key practice.CellKey) {
	keys := h.ListCells()
	index := slices.IndexFunc(keys, func(other practice.CellKey) bool {
		return other.Row > key.Row || other.Row == key.Row && slices.Index(h.Fields, other.Field) >= slices.Index(h.Fields, key.Field)
	})
	h.cursor = keys[keymap.Around(index, len(keys))]
	h.field, h.unread = dialog.NewField(h.GetText(h.cursor)), nil
	if _, err := h.ReadCell(h.cursor); h.field.Value() != "" {
		h.unread = err
	}
}

func (h *sheet) hasDraft() bool { return strings.TrimSpace(h.field.Value()) != h.GetText(h.cursor) }

// commit stores and saves what was typed. It returns false if the cell had been changed elsewhere meanwhile.
func (h *sheet) commit() bool {
	typed := h.field.Value()
	if h.hasDraft() {
		h.SetCell(h.cursor, typed)
	}
	if h.IsSaved() {
		h.Refresh()
	}
	if h.IsSaved() {
		h.selectCell(h.cursor)
		return true
	}
	oldPath := h.Path
	conflicts := h.Save()
	if h.Path != oldPath {
		h.Notice = canvas.In(theme.Picked, h.T("practice.moved", "Old", oldPath, "File", h.Path))
	}
	if len(conflicts) > 0 {
		h.Notice = canvas.In(theme.Picked, h.T("practice.conflict", "Step", strconv.Itoa(conflicts[0].Row+1),
			"Name", h.getHeading(conflicts[0].Field), "Text", h.GetText(conflicts[0])))
	}
	if slices.Contains(conflicts, h.cursor) {
		h.field.Suggested = true // enter keeps it, and typing replaces it
		return false
	}
	h.selectCell(h.cursor)
	return true
}

func (h *sheet) isUnsaved() bool { return !h.IsSaved() || h.hasDraft() }

// moveBy goes so many cells on in reading order.
func (h *sheet) moveBy(cellCount int) {
	if h.commit() {
		keys := h.ListCells()
		h.selectCell(keys[max(0, min(slices.Index(keys, h.cursor)+cellCount, len(keys)-1))])
	}
}

func (h *sheet) moveTo(key practice.CellKey) {
	if h.commit() {
		key.Row = max(0, min(key.Row, h.CountRows()-1))
		h.selectCell(key)
	}
}

// enter stays on a cell that cannot be read, and says why.
func (h *sheet) enter() {
	if !h.commit() {
		return
	}
	if _, h.unread = h.ReadCell(h.cursor); h.unread == nil {
		h.moveBy(1)
	} else {
		h.field.Suggested = false
	}
}

func (h *sheet) Keys() []keymap.Binding {
	moveRows := func(rowCount int) func() {
		return func() { h.moveTo(practice.CellKey{Row: h.cursor.Row + rowCount, Field: h.cursor.Field}) }
	}
	// Within an answer that is being typed, left and right move the text cursor.
	next, previous := "tab", "shift+tab"
	if !h.isTyping() || h.field.Position() == len([]rune(h.field.Value())) {
		next = "right " + next
	}
	if !h.isTyping() || h.field.Position() == 0 {
		previous = "left " + previous
	}
	keys := []keymap.Binding{
		keymap.Bind("enter", "key.enter-cell", "hint.answer", h.enter), {Keys: []string{"arrows"}, Hint: "hint.move"},
		keymap.Bind(next, "key.next-cell", "", func() { h.moveBy(1) }), keymap.Bind(previous, "key.previous-cell", "", func() { h.moveBy(-1) }),
		keymap.Bind("down", "key.next-row", "", moveRows(1)), keymap.Bind("up", "key.previous-row", "", moveRows(-1)),
	}
	if !h.isTyping() {
		keys = append(keys, keymap.Bind("delete", "key.clear-cell", "hint.clear", func() {
			h.field.Reset()
			h.commit()
		}))
	}
	return keys
}

func (h *sheet) bars() session.Bars {
	bars := session.Bars{Title: h.T("practice.homework")}
	if h.Ask == grading.StepsWorksheet {
		bars.Place = canvas.In(theme.Strong, h.T("model.step", "Step", strconv.Itoa(h.cursor.Row+1)))
	}
	return bars
}

// importCells adds the answers of an opened file to those that the browser has kept. It asks before it replaces any.
func (h *sheet) importCells(cells practice.Cells) {
	apply := func() {
		h.Import(cells)
		h.Save()
		h.selectOpenCell()
	}
	if conflictCount := h.CountConflicts(cells); conflictCount > 0 {
		h.Dialog = dialog.Confirm(h.Session, h.T("practice.replace-answers", "Count", strconv.Itoa(conflictCount)), apply)
	} else {
		apply()
	}
}
