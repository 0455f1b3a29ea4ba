package workspace

import (
	"slices"

	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/runview"
)

// Keys returns the open tool's, or else those of Step or Compare.
func (w *Workspace) Keys(common []keymap.Binding) []keymap.Binding {
	switch {
	case w.tool != nil:
		return w.tool.Keys()
	case w.Comparing:
		return slices.Concat(w.compare.TravelKeys(), w.compareKeys(), w.runKeys(), common)
	}
	return slices.Concat(w.step.TravelKeys(), w.step.StageKeys(), w.runKeys(), w.stepperKeys(), common)
}

// runKeys work on the stepper's run, and on the chosen pane's.
func (w *Workspace) runKeys() []keymap.Binding {
	return []keymap.Binding{
		keymap.Bind("p", "key.play", "hint.play", func() { w.Runs().TogglePlay() }),
		keymap.Bind("+ =", "key.faster", "", func() { w.changeSpeed(1) }),
		keymap.Bind("- _", "key.slower", "", func() { w.changeSpeed(-1) }),
		keymap.Bind(":", "key.go-to", "", w.askForStep),
		keymap.Bind("a", "key.algorithm", "hint.algorithm", w.options().chooseAlgorithm),
		keymap.Bind("d", "key.data", "hint.data", w.chooseData),
		keymap.Bind("o", "key.options", "hint.options", w.options().editOptions),
		keymap.Bind("[", "key.less-cost", "", func() { w.options().scaleCost(-1) }),
		keymap.Bind("]", "key.more-cost", "", func() { w.options().scaleCost(1) }),
		keymap.Bind("w", "key.weights", "hint.weights", w.toggleWeights),
		keymap.Bind("W", "key.move-start", "", func() { w.moveStart() }),
		keymap.Bind("t", "key.try", "hint.try", w.tryPoint),
		keymap.Bind("e", "key.edit", "hint.edit", func() { w.editData() }),
		keymap.Bind("i", "key.layers", "", func() { w.options().chooseLayers(0) }),
		keymap.Bind("z", "key.zoom", "", func() { w.Runs().Enlarge(runview.PlotAlone) }),
		keymap.Bind("V", "key.features", "", w.chooseFeatures),
		keymap.Bind("s", "key.save", "", w.saveScene),
		keymap.Bind("x", "key.export", "", w.chooseExport),
	}
}

func (w *Workspace) stepperKeys() []keymap.Binding {
	return append([]keymap.Binding{
		keymap.Bind("m", "key.pick", "hint.pick", w.pickByHand),
		keymap.Bind("tab", "key.next-panel", "hint.panel", func() { w.Runs().TurnPanel(1) }),
		keymap.Bind("shift+tab", "key.last-panel", "", func() { w.Runs().TurnPanel(-1) }),
		keymap.Bind("Z", "key.zoom-panel", "", func() { w.Runs().Enlarge(runview.PanelAlone) }),
		keymap.Bind("v", "key.view", "", w.changeView),
	}, w.ScrollKeys()...)
}

func (w *Workspace) compareKeys() []keymap.Binding {
	return []keymap.Binding{
		keymap.Bind("v", "key.overlay", "hint.overlay", func() { w.Runs().Overlay = !w.Runs().Overlay }),
		keymap.Bind("c", "key.clock", "hint.clock", func() { w.Runs().SwitchClock() }),
		keymap.Bind("y", "key.measure", "", func() { w.Runs().OtherChart = !w.Runs().OtherChart }),
		keymap.Bind("tab", "key.next-pane", "hint.pane", func() { w.Runs().TurnPane(1) }),
		keymap.Bind("shift+tab", "key.last-pane", "", func() { w.Runs().TurnPane(-1) }),
		keymap.Bind("enter", "key.open-pane", "hint.open", w.openPane),
		keymap.Bind("n", "key.add-pane", "hint.add", w.addPane),
		keymap.Bind("r delete", "key.remove-pane", "hint.remove", w.removePane),
		keymap.Bind("m down j", "", "", func() { w.Say(w.T("screen.in-the-stepper")) }),
	}
}
