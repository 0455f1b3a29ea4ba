package workspace

import (
	"context"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/runview"
)

// Compare shows the panes. At first they are sgd, bgd and mbgd under the stepper's conventions.
func (w *Workspace) Compare(then func()) {
	if w.compare != nil {
		w.Comparing = true
		then()
		return
	}
	now := w.step.Now()
	setups := now.Analysis.Setup.Without(setup.Picks).DefaultPanes()
	w.Work(func(ctx context.Context) (player.Result, error) {
		runs, err := setup.StartAll(ctx, setups, now.Analysis.Data)
		return func() {
			w.compare = runview.New(&w.Scheduler, runs, learn.ByUpdates, 0)
			w.Compare(then)
		}, err
	})
}

func (w *Workspace) openPane() {
	now := w.compare.Now()
	w.options().mentionLostPicks(w.step.Now().Analysis.Setup, now.Analysis.Setup)
	run := *now.Analysis.Run
	if run.Setup.IsAutomatic() { // by itself, the run would choose another rate than the shared one
		run.Setup, _ = run.Setup.Adjust(setup.Rate, run.Setup.Get(setup.Rate)) // which is valid
	}
	w.step.Adopt([]*setup.Run{&run}, now.Progress.Step)
	w.compare.Pause()
	w.Comparing = false
}

// addPane opens the options of a pane like the chosen one or, where algorithms are compared, of another.
func (w *Workspace) addPane() {
	b := w.Runs()
	if len(b.Snapshots) == setup.MostPanes {
		w.Fail(learn.Fail("screen.most-panes"))
		return
	}
	runs, like := b.Runs(), b.Now()
	draft := like.Analysis.Setup.Without(setup.Picks)
	if runs[0].Setup.Algorithm() != runs[1].Setup.Algorithm() {
		unused := slices.DeleteFunc(slices.Clone(setup.Find(setup.Algorithm).Choices), func(name string) bool {
			return slices.ContainsFunc(runs, func(run *setup.Run) bool { return run.Setup.Algorithm() == name })
		})
		draft = draft.Must(setup.Algorithm, unused[len(unused)-1])
	}
	w.options().openOptions(w.T("dialog.new-pane"), draft, func(s setup.Setup) {
		w.Work(func(ctx context.Context) (player.Result, error) {
			restarted, err := setup.Restart(ctx, runs, append(setup.GetSetups(runs), s))
			return func() {
				w.Dialog, b.Pane = nil, len(runs)
				b.Adopt(restarted, b.Time)
			}, err
		})
	})
}

func (w *Workspace) removePane() {
	b := w.Runs()
	if len(b.Snapshots) == setup.FewestPanes {
		w.Fail(learn.Fail("screen.fewest-panes"))
		return
	}
	runs := slices.Delete(b.Runs(), b.Pane, b.Pane+1)
	w.Work(func(ctx context.Context) (player.Result, error) {
		restarted, err := setup.Restart(ctx, runs, setup.GetSetups(runs)) // the shared options may change
		return func() {
			b.Adopt(restarted, b.Time)
			b.Pane = min(b.Pane, len(restarted)-1)
		}, err
	})
}
