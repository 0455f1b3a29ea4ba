package workspace

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"
	"hyperplane/ui/tui/tool"
)

// Draw draws the stepper or the panes.
func (w *Workspace) Draw(c canvas.Canvas, covered int) []plot.Frame {
	p := w.painter()
	p.Draw(c, w.Runs(), covered)
	return p.Plots()
}

func (w *Workspace) painter() runview.Painter {
	p := w.Painter(w.tool)
	if w.tool != nil {
		p.Tool = &runview.Tool{Title: w.tool.Title(), Lines: w.tool.Lines}
	} else if !w.Comparing {
		p.Grab = w.grabStart
	}
	return p
}

// Bars names the runs, and says how far along they are.
func (w *Workspace) Bars() session.Bars {
	v := w.Runs()
	bars := session.Bars{Title: w.RunFormatter.Title(v.Now().Analysis.Run), Place: w.clockFace(), Banner: w.banner()}
	bars.FirstKeys = []string{"right", "left", "down", "p", "a", "d", "tab", "o", "t"}
	bars.Usual = !w.Comparing && len(v.Now().Analysis.Setup.OfRun().Args()) == 0
	if w.Comparing {
		bars.Title = w.RunFormatter.SharedTitle(v.Snapshots)
		bars.FirstKeys = []string{"right", "left", "p", "v", "c", "tab", "n", "enter", "t", "o"}
	}
	if v.ShowsWeights() {
		bars.FirstKeys = slices.Insert(bars.FirstKeys, 3, "w")
	}
	if v.Playing {
		speed := w.T("screen.per-second", "Speed", w.RunFormatter.Float(v.Speed()))
		bars.Place = canvas.Join(canvas.In(theme.Good, theme.Playing+" "+speed+"  "), bars.Place)
	}
	if w.tool != nil {
		bars.FirstKeys, bars.Modal = nil, true
	}
	if e, editing := w.tool.(*tool.Editor); editing && e.Set().Trainable() != nil {
		bars.Title, bars.Place = w.RunFormatter.DataName(e.Set()), nil
	}
	return bars
}

func (w *Workspace) clockFace() canvas.Line {
	v := w.Runs()
	if v.Clock == learn.ByEpochs {
		return canvas.In(theme.Strong, w.T("screen.epoch", "Epoch", strconv.Itoa(v.Time)))
	}
	if v.Clock == learn.ByExamined {
		return canvas.In(theme.Strong, w.T("screen.examined", "Count", strconv.Itoa(v.Time)))
	}
	step := canvas.In(theme.Strong, w.T("model.step", "Step", strconv.Itoa(v.Time)))
	if now := v.Now(); !w.Comparing && now.Progress.Step > 0 && (now.Analysis.Learner.Descends() || now.Analysis.Learner.Visits) {
		return canvas.Join(format.Muted(w.T("screen.epoch", "Epoch", strconv.Itoa(now.Progress.Epoch))+" "), step)
	}
	return step
}

func (w *Workspace) banner() canvas.Line {
	switch v := w.Runs(); {
	case v.Busy && v.Now().Progress.Step > 0 && v.Now().Before == nil:
		return canvas.In(theme.Picked, w.T("screen.working"))
	case v.Probe != nil && w.tool == nil && !w.Comparing:
		lines := w.painter().Verdicts(v, v.Probe)
		return canvas.Join(lines[0], canvas.Text("   "), lines[1])
	case v.Zoom != runview.Everything:
		return w.painter().Ending(v) // which is otherwise beside the plot
	}
	return nil
}
