package tool

import (
	"image"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/plot"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// An Editor changes the points, and has the model solved again after every change.
type Editor struct {
	*session.Session
	on      *runview.View
	set     *data.Set
	history []*data.Set
	before  player.Position // where undoing everything leads, picks and all
	cursor  cursor
	held    int  // the point that moves with the cursor, or -1
	moved   bool // since it was picked up, so that one undo takes back a whole drag
	x, y    plot.Axis

	placed   *data.Set // the set that placesOf was worked out for
	placesOf []plot.XY

	movable         learn.Pick // nil unless a lesson allows only these to be moved
	moreKeys        []keymap.Binding
	changed, submit func(*data.Set)
}

// Edit lets the points be changed in any way. It reports each change, and submits nil if there was none in the end.
// The caller's keys come before the one that ends it.
func Edit(s *session.Session, v *runview.View, keys []keymap.Binding, changed, submit func(*data.Set)) *Editor {
	set := v.Now().Analysis.Data.Source()
	e := &Editor{Session: s, on: v, set: set, before: v.Position, cursor: newCursor(s, v, set), held: -1, moreKeys: keys, changed: changed, submit: submit}
	v.Plane.Side = false
	e.holdAxes()
	return e
}

// Move lets only some points be moved, and nothing else be done.
func Move(s *session.Session, v *runview.View, movable learn.Pick, submit func(*data.Set)) *Editor {
	e := Edit(s, v, nil, func(*data.Set) {}, submit)
	e.movable = movable
	e.nextPoint()
	return e
}

// Set returns the points as they are now.
func (e *Editor) Set() *data.Set { return e.set }

// holdAxes fixes the axes, which would otherwise slide under a dragged point.
func (e *Editor) holdAxes() {
	scene := e.RunFormatter.Plots().DataScene(e.set, explain.PlotOptions{View: e.on.Plane})
	e.x, e.y = scene.X, scene.Y
}

// Title names the tool.
func (e *Editor) Title() string { return e.T("tool.edit") }

// Keys are fewer in a lesson.
func (e *Editor) Keys() []keymap.Binding {
	keys := append(arrowKeys("key.cursor", "hint.move", func(across, up float64) {
		e.cursor.nudge(across, up)
		e.carry()
	}), keymap.Bind("tab", "key.next-point", "", e.nextPoint))
	if e.movable != nil {
		return append(keys, keymap.Bind("u", "key.undo", "hint.undo", e.undo), keymap.Bind("enter", "key.check", "hint.check", func() { e.submit(e.set) }))
	}
	keys[0].Hint = "" // the footer needs the room, and the editor's own text mentions the arrows
	onPoint := func(change func(i int) *data.Set) func() {
		return func() {
			if i := e.under(); i >= 0 {
				e.held = -1
				e.change(change(i))
			}
		}
	}
	grabHint := "hint.grab"
	if e.held >= 0 {
		grabHint = "hint.drop"
	}
	keys = append(keys,
		keymap.Bind("+ =", "key.add-positive", "hint.add-positive", func() { e.add(1) }),
		keymap.Bind("- _", "key.add-negative", "hint.add-negative", func() { e.add(-1) }),
		keymap.Bind("space", "key.grab", grabHint, e.holdOrDrop),
		keymap.Bind("f", "key.flip", "", onPoint(func(i int) *data.Set { return e.set.Flip(i) })),
		keymap.Bind("x delete backspace", "key.delete", "", onPoint(func(i int) *data.Set { return e.set.Delete(i) })),
		keymap.Bind("u", "key.undo", "hint.undo", e.undo),
		keymap.Bind("n", "key.blank", "", e.Clear),
	)
	return slices.Concat(keys, e.moreKeys, []keymap.Binding{keymap.Bind("esc enter e", "key.done", "hint.done", e.finish)})
}

// Typed ignores typing.
func (*Editor) Typed(tea.Msg) {}

func (e *Editor) places() []plot.XY {
	if e.placed != e.set {
		e.placed, e.placesOf = e.set, e.RunFormatter.Plots().DataScene(e.set, explain.PlotOptions{View: e.on.Plane}).Points.At
	}
	return e.placesOf
}

// under returns the point at the cursor, or -1.
func (e *Editor) under() int {
	if e.held >= 0 || len(e.Plots) == 0 {
		return e.held
	}
	frame, at := e.Plots[0], e.cursor.place()
	if e.set.Dim() > 1 {
		return nearest(e.places(), frame.Cell(at), frame, nil)
	}
	// On a number line the cursor runs between the two classes.
	above, below := plot.XY{X: at.X, Y: explain.ClassOffset}, plot.XY{X: at.X, Y: -explain.ClassOffset}
	return max(nearest(e.places(), frame.Cell(above), frame, nil), nearest(e.places(), frame.Cell(below), frame, nil))
}

func (e *Editor) nextPoint() {
	switch {
	case e.movable != nil:
		e.grab(e.movable[keymap.Around(slices.Index(e.movable, e.held)+1, len(e.movable))])
	case e.set.Len() > 0:
		e.grab(keymap.Around(e.under()+1, e.set.Len()))
	}
}

func (e *Editor) holdOrDrop() {
	if e.held >= 0 {
		e.grab(-1)
	} else {
		e.grab(e.under())
	}
}

func (e *Editor) grab(i int) {
	e.held, e.moved = i, false
	if i >= 0 {
		e.cursor.at = e.set.Point(i)
	}
}

func (e *Editor) carry() {
	if e.held < 0 || slices.Equal(e.cursor.at.Floats(), e.set.Row(e.held)) {
		return
	}
	if moved := e.set.Move(e.held, e.cursor.at); e.moved {
		e.showSet(moved)
	} else {
		e.change(moved)
	}
	e.moved = true
}

func (e *Editor) add(y float64) {
	e.held = -1
	e.change(e.set.Add(e.cursor.at, y))
}

func (e *Editor) change(set *data.Set) {
	const mostCellsKept = 4_000_000
	e.history = append(e.history, e.set)
	if len(e.history) > max(2, mostCellsKept/max(1, e.set.Stored())) {
		e.history = slices.Delete(e.history, 1, 2) // the original stays within reach
	}
	e.showSet(set)
}

func (e *Editor) showSet(set *data.Set) {
	reshaped := set.Dim() != e.set.Dim() || set.Name != e.set.Name
	e.set = set
	if reshaped {
		e.on.Plane, e.on.Probe = explain.FirstView(set), nil
		e.on.Plane.Side = false
		e.holdAxes()
		e.cursor.at = slices.Repeat(learn.Vector{learn.Int(5)}, set.Dim())
	}
	e.changed(set)
	switch {
	case set == e.before.Snapshots[0].Analysis.Data.Source() && e.movable == nil:
		e.on.Adopt(e.before.Runs(), e.before.Time)
	case set.Trainable() == nil:
		if e.on.Now().Analysis.Setup.Given(setup.Picks) && e.movable == nil {
			e.Say(e.T("tool.picks-dropped"))
		}
		e.on.Resolve(set)
	}
}

func (e *Editor) undo() {
	if last := len(e.history) - 1; last >= 0 {
		e.showSet(e.history[last])
		e.history = e.history[:last]
	}
	if e.movable == nil {
		e.held = -1
	}
	e.grab(e.held)
}

// Clear removes every point.
func (e *Editor) Clear() { e.Replace(data.Blank()) }

// Replace changes all the points at once. One undo takes that back.
func (e *Editor) Replace(set *data.Set) {
	e.held = -1
	if set != e.set {
		e.change(set)
	}
}

// Restore continues an edit whose history is lost. Undo cannot then discard set as a whole.
func (e *Editor) Restore(set *data.Set) {
	if e.Replace(set); set.Len() > 0 {
		e.history = nil
	}
}

func (e *Editor) finish() {
	if e.set.Len() == 0 && len(e.history) > 0 {
		e.undo() // a page left blank
	}
	if err := e.set.Trainable(); err != nil {
		e.Fail(learn.Wrap(err, "screen.cannot-leave"))
		return
	}
	if e.set == e.before.Snapshots[0].Analysis.Data.Source() {
		e.submit(nil)
	} else {
		e.submit(e.set)
	}
}

// Pointed adds, drags or flips a point.
func (e *Editor) Pointed(did session.Gesture, at image.Point, frame plot.Frame) {
	i := -1
	if did == session.Press || did == session.OtherPress {
		i = nearest(e.places(), at, frame, nil)
	}
	switch {
	case did == session.Release && e.movable == nil:
		e.held = -1
	case did == session.Release:
	case i >= 0 && (e.movable == nil && did == session.Press || slices.Contains(e.movable, i)):
		e.grab(i)
	case i >= 0 && e.movable == nil:
		e.change(e.set.Flip(i))
	case did == session.Drag || e.movable != nil:
		e.cursor.put(frame.Place(at), frame)
		e.carry()
	default:
		e.cursor.put(frame.Place(at), frame)
		e.add(map[session.Gesture]float64{session.Press: 1, session.OtherPress: -1}[did])
	}
}
