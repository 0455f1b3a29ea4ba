package workspace

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/panel"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/session"
)

// An optionEditor changes the options of a workspace's runs.
type optionEditor struct{ *Workspace }

func (w *Workspace) options() optionEditor { return optionEditor{w} }

func (w optionEditor) editOptions() {
	b := w.Runs()
	old, pane := b.Now().Analysis.Setup, b.Pane
	w.openOptions(w.T("dialog.options"), old, func(s setup.Setup) {
		// Picks that were legal under other options may not be now.
		switch changed := slices.ContainsFunc(setup.Options, func(o setup.Option) bool { return s.Get(o.Key) != old.Get(o.Key) }); {
		case !changed:
			w.Dialog = nil
			return
		case s.Get(setup.Picks) == old.Get(setup.Picks):
			s = s.Without(setup.Picks)
		}
		w.changeSetups(b.RestartTime(), func(index int, other setup.Setup) (setup.Setup, error) {
			if index == pane {
				return s, nil
			}
			return other.WithDataOptions(s), nil // the panes share their points
		})
	})
}

func (w optionEditor) openOptions(title string, s setup.Setup, apply func(setup.Setup)) {
	w.Dialog = dialog.Form(w.Session, dialog.FormSpec{
		Title: title, Draft: s, Apply: apply,
		Shows: func(s setup.Setup, o setup.Option) bool {
			if o.Key == setup.Standardize { // which the run itself can do or undo, unless the file was read so
				return (s.Learner().Descends() || s.Given(o.Key)) && w.Runs().Now().Analysis.Data.Source().Scaling == nil
			}
			return o.Group != setup.DataGroup && s.Uses(o)
		},
		Choices: setup.Setup.Choices,
	})
}

// changeSetup starts the stepper's run, or the chosen pane's, again.
func (w optionEditor) changeSetup(changed setup.Setup, time int) {
	pane := w.Runs().Pane
	w.changeSetups(time, func(k int, s setup.Setup) (setup.Setup, error) {
		if k == pane {
			return changed, nil
		}
		return s, nil
	})
}

// changeSetups starts again each run on screen whose setup is changed, and goes to a time.
func (w optionEditor) changeSetups(time int, change func(pane int, s setup.Setup) (setup.Setup, error)) {
	v := w.Runs()
	runs := v.Runs()
	w.Work(func(ctx context.Context) (player.Result, error) {
		setups := setup.GetSetups(runs)
		for k, s := range setups {
			var err error
			if setups[k], err = change(k, s); err != nil {
				return nil, err
			}
		}
		restarted, err := setup.Restart(ctx, runs, setups)
		return func() {
			w.Dialog = nil
			w.mentionLostPicks(v.Now().Analysis.Setup, restarted[v.Pane].Setup)
			v.Adopt(restarted, time)
		}, err
	})
}

func (w optionEditor) mentionLostPicks(old, fresh setup.Setup) {
	if old.Given(setup.Picks) && !fresh.Given(setup.Picks) {
		w.Say(w.T("screen.picks-dropped", "Picks", old.Get(setup.Picks)))
	}
}

func (w optionEditor) chooseAlgorithm() {
	now, names := w.Runs().Now(), setup.Find(setup.Algorithm).Choices
	items := make([]dialog.Item, len(names))
	for k, name := range names {
		about := w.T("about." + name)
		if other := now.Analysis.Setup.Must(setup.Algorithm, name); other.Learner().Descends() {
			about = w.T("about.descent-"+name, "Loss", w.RunFormatter.Word(other.Get(setup.Loss)))
		}
		items[k] = dialog.Item{Name: name, About: about, Act: func() {
			w.changeSetup(now.Analysis.Setup.Without(setup.Picks, setup.MaxSteps).Must(setup.Algorithm, name), w.Runs().RestartTime())
		}}
	}
	w.Dialog = dialog.Menu(w.Session, w.T("dialog.algorithm"), "", items, slices.Index(names, now.Analysis.Setup.Algorithm()))
}

// scaleCost moves C along 1, 2, 5, 10 and on to the hard margin, and solves again. Without a C it moves the rate.
func (w optionEditor) scaleCost(direction int) {
	const least, greatest = 1e-6, 1e4
	now := w.Runs().Now()
	if !now.Analysis.Learner.HasMargin() {
		w.scaleRate(direction)
		return
	}
	cost := nextRound(now.Analysis.Setup.Cost(), 1)
	if direction < 0 {
		cost = max(least, nextRound(min(now.Analysis.Setup.Cost(), 2*greatest), -1))
	}
	if now.Progress.Status == learn.Infeasible {
		cost = 1
	}
	value := strconv.FormatFloat(cost, 'g', 10, 64)
	if direction > 0 && (math.IsInf(now.Analysis.Setup.Cost(), 1) || cost > greatest) {
		value = setup.Hard
	}
	w.changeSetup(now.Analysis.Setup.Without(setup.Picks).Must(setup.Cost, value), learn.End)
}

// chooseLayers stays open, so that several can be switched.
func (w optionEditor) chooseLayers(at int) {
	v := w.Runs()
	hasMargin := slices.ContainsFunc(v.Snapshots, func(m *explain.Snapshot) bool { return m.Analysis.Learner.HasMargin() })
	var items []dialog.Item
	for k, layer := range panel.Layers {
		item := dialog.Item{Name: theme.Tick + " " + w.T("layer."+string(layer))}
		hidden := append(slices.Clip(v.Hidden), layer)
		if slices.Contains(v.Hidden, layer) {
			item.Name, item.About = "  "+w.T("layer."+string(layer)), w.T("dialog.hidden")
			hidden = slices.DeleteFunc(hidden, func(other panel.Layer) bool { return other == layer })
		}
		item.Act = func() {
			v.Hidden = hidden
			w.chooseLayers(k)
		}
		if hasMargin || !layer.OnlyForSVM() {
			items = append(items, item)
		}
	}
	w.Dialog = &switches{dialog.Menu(w.Session, w.T("dialog.layers"), "", items, at)}
}

// switches is a menu whose changes apply at once, and whose footer says so.
type switches struct{ session.Dialog }

func (s *switches) Keys() []keymap.Binding {
	keys := s.Dialog.Keys()
	for k, b := range keys {
		keys[k].Hint = cmp.Or(map[string]string{"enter": "hint.switch", "esc": "hint.done"}[b.Keys[0]], b.Hint)
	}
	return keys
}
