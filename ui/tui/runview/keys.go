package runview

import (
	"hyperplane/learn"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
)

// TravelKeys move by whole steps. A presenter's clicker sends PgDn and PgUp, which move as the last key did.
func (v *View) TravelKeys() []keymap.Binding {
	click := func(n int) func() {
		return func() {
			if v.ByStages {
				v.byStage(n)()
			} else {
				v.byStep(n)()
			}
		}
	}
	return []keymap.Binding{
		keymap.Bind("right space l", "key.next", "hint.next", v.byStep(1)),
		keymap.Bind("left h", "key.back", "hint.back", v.byStep(-1)),
		keymap.Bind("pgdown", "key.click-next", "", click(1)),
		keymap.Bind("pgup", "key.click-back", "", click(-1)),
		keymap.Bind("home g", "key.start", "", func() { v.Move(player.ToTime, 0) }),
		keymap.Bind("end G", "key.end", "", func() { v.Move(player.ToTime, learn.End) }),
	}
}

// StageKeys move within a step.
func (v *View) StageKeys() []keymap.Binding {
	return []keymap.Binding{
		keymap.Bind("down j", "key.next-stage", "hint.stages", v.byStage(1)),
		keymap.Bind("up k", "key.last-stage", "", v.byStage(-1)),
	}
}

func (v *View) byStep(n int) func() {
	return func() {
		v.ByStages = false
		v.Move(player.ByStep, n)
	}
}

func (v *View) byStage(n int) func() {
	return func() {
		v.ByStages = true
		v.Move(player.ByStage, n)
	}
}
