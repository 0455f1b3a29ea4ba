package course

import (
	"context"
	"strings"

	"hyperplane/learn"
	"hyperplane/lessons"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"

	tea "charm.land/bubbletea/v2"
)

// A tuner hands in the setting of the page's knobs.
type tuner struct {
	offPlot
	page *page
}

func (t *tuner) Keys() []keymap.Binding {
	return []keymap.Binding{keymap.Bind("enter", "key.check", "hint.check", func() { t.page.answer(lessons.Answer{Setting: t.page.live.Setting()}) })}
}

func (*tuner) Typed(tea.Msg)           {}
func (*tuner) Lines(int) []canvas.Line { return nil }

func (p *page) knobKeys() []keymap.Binding {
	knobs := p.live.Knobs
	move := func(by int) func() {
		return func() {
			setting := p.live.Setting()
			setting[p.knob] = max(0, min(setting[p.knob]+by, len(knobs[p.knob].Values)-1))
			p.turnKnobs(setting)
		}
	}
	keys := []keymap.Binding{keymap.Bind("right ]", "key.raise", "hint.raise", move(1)), keymap.Bind("left [", "key.lower", "hint.lower", move(-1))}
	if len(knobs) > 1 {
		keys = append(keys, keymap.Bind("down up tab", "key.next-knob", "hint.choose", func() { p.knob = (p.knob + 1) % len(knobs) }))
	}
	return keys
}

// turnKnobs opens the page again, so that its prose and its picture both follow.
func (p *page) turnKnobs(setting []int) {
	from := p.live
	p.Work(func(ctx context.Context) (player.Result, error) {
		live, err := from.Turned(ctx, setting)
		return func() {
			p.live, p.scroll = live, learn.End
			p.view.Adopt(live.Scene.Runs, live.Scene.Step)
			p.view.Enqueue(player.ToStage, live.Scene.Stage)
		}, err
	})
}

// knobLines draws a slider for each knob.
func (p *page) knobLines() (lines []canvas.Line) {
	const longest = 16
	for n, k := range p.live.Knobs {
		lead, role := "  ", theme.Muted
		if n == p.knob {
			lead, role = theme.Pointer+" ", theme.Accent
		}
		at := k.At * longest / max(1, len(k.Values)-1)
		name := p.RunFormatter.Symbols(strings.NewReplacer("gamma", "γ", "l2", "λ", "alpha", "α").Replace(k.Name))
		lines = append(lines, canvas.Tight(role, lead+strings.Repeat(theme.Across, at)+theme.Diamond+strings.Repeat(theme.Across, longest-at)).
			Add(theme.Strong, " "+name+" = "+p.RunFormatter.Number(k.Values[k.At])))
	}
	return lines
}
