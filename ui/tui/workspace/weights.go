package workspace

import (
	"image"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/landscape"
	"hyperplane/ui/plot"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"
	"hyperplane/ui/tui/tool"
)

func (w *Workspace) toggleWeights() {
	switch v := w.Runs(); {
	case !slices.ContainsFunc(v.Snapshots, landscape.Has):
		w.Fail(learn.Fail("screen.no-weight-space"))
	case v.ShowsWeights():
		v.Space = runview.DataSpace
	default:
		v.Space = runview.WeightSpace
	}
}

// moveStart opens the tool, once there is a landscape to move on. In Compare every pane starts from the new place.
func (w *Workspace) moveStart() *tool.StartMover {
	v := w.Runs()
	if !landscape.Has(v.Now()) {
		w.Fail(learn.Fail("screen.no-weight-space"))
		return nil
	}
	if !v.ShowsWeights() || v.Landscape(v.Pane) == nil {
		v.Space = runview.WeightSpace
		w.Say(w.T("screen.start-again", "Key", "W"))
		return nil
	}
	before := v.Position
	mover := tool.MoveStart(w.Session, v, func(start learn.Model) {
		w.options().changeSetups(learn.End, func(_ int, s setup.Setup) (setup.Setup, error) {
			s, err := s.Without(setup.Picks).With(setup.W0, start.W.Join(","))
			if err != nil {
				return s, err
			}
			return s.With(setup.B0, start.B.String())
		})
	}, w.closeTool, func() {
		w.closeTool()
		v.Adopt(before.Runs(), before.Time)
	})
	w.use(mover)
	return mover
}

func (w *Workspace) grabStart(at image.Point) {
	for _, frame := range w.Plots {
		if !at.In(frame.Area) {
			continue
		}
		if mover := w.moveStart(); mover != nil {
			mover.Pointed(session.Press, at, frame)
		}
	}
}

// scaleRate moves the rate along 1, 2, 5, 10. Panes that have the same rate keep it in common.
func (w *Workspace) scaleRate(direction int) {
	v := w.Runs()
	old := v.Now().Analysis.Setup.Get(setup.Rate)
	rate := strconv.FormatFloat(nextRound(v.Now().Analysis.Setup.Number(setup.Rate).Float(), direction), 'g', 10, 64)
	together := !slices.ContainsFunc(v.Snapshots, func(m *explain.Snapshot) bool { return m.Analysis.Setup.Get(setup.Rate) != old })
	time, pane := v.Time, v.Pane
	if time == 0 || v.Ended() || v.Busy {
		time = learn.End
	}
	w.options().changeSetups(time, func(k int, s setup.Setup) (setup.Setup, error) {
		if k != pane && !together {
			return s, nil
		}
		return s.Without(setup.Picks).Adjust(setup.Rate, rate)
	})
}

func nextRound(value float64, direction int) float64 {
	if direction < 0 {
		return plot.RoundStep(value * 0.39)
	}
	return plot.RoundStep(value * 1.01)
}
