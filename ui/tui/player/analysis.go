package player

import (
	"context"
	"slices"
	"time"

	"hyperplane/learn"
	"hyperplane/learn/panel"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/landscape"
)

// An analysisJob is background work on one finding of one analysis.
type analysisJob struct {
	analysis *explain.Analysis
	finding  panel.ID
}

// adviceFinding is the finding that no panel shows.
const adviceFinding panel.ID = "advice"

// Analyze finds out what the screen is missing and no more, so that an idle screen costs nothing.
// Plane is nil unless weight space is showing.
func (p *Player) Analyze(open panel.ID, charted bool, plane *explain.View) {
	const fewRows = 200 // beyond this the KKT panel is all table, so its chart is not worth a run
	wanted := map[analysisJob]bool{}
	for _, m := range p.Snapshots {
		stuck := m.Last && m.Progress.Status != learn.Converged
		wanted[analysisJob{m.Analysis, panel.Hulls}] = m.Analysis.Proof == nil && m.Analysis.AsksSeparability() && (stuck || open == panel.Hulls || open == panel.Bound)
		wanted[analysisJob{m.Analysis, panel.Bound}] = m.Analysis.Bound == nil && m.Analysis.Proof != nil && m.Analysis.Proof.Separable && open == panel.Bound
		wanted[analysisJob{m.Analysis, panel.Curves}] = m.Analysis.Curve.Final == nil && !p.Busy && (charted || plane != nil || open == panel.Curves || open == panel.KKT && m.Analysis.Data.Len() <= fewRows)
		wanted[analysisJob{m.Analysis, panel.Loss}] = m.Analysis.Best == nil && m.Analysis.Learner.Descends()
		wanted[analysisJob{m.Analysis, adviceFinding}] = m.Analysis.Advice == nil && m.Analysis.Best != nil && m.Last && len(p.Snapshots) == 1
	}
	if plane != nil {
		p.refreshLandscapes(*plane)
	}
	for q, cancel := range p.analyses {
		if !wanted[q] {
			cancel()
			delete(p.analyses, q)
		}
	}
	for q, want := range wanted {
		if want && p.analyses[q] == nil {
			ctx, cancel := context.WithCancel(p.life)
			p.analyses[q] = cancel
			p.Background(p.analyze(Yielding(ctx), q))
		}
	}
}

func (p *Player) analyze(ctx context.Context, q analysisJob) func() Result {
	const slice = 100 * time.Millisecond
	s, curve, end := q.analysis, q.analysis.Curve, p.Snapshots[0]
	return func() Result {
		switch q.finding {
		case panel.Hulls:
			proof := s.Prove(ctx)
			return unlessCancelled(ctx, func() { s.Proof = proof })
		case panel.Loss:
			best := s.FindBest(ctx)
			return unlessCancelled(ctx, func() { s.Best = best })
		case adviceFinding:
			advice := end.FindAdvice(ctx)
			return unlessCancelled(ctx, func() { s.Advice = advice })
		case panel.Bound:
			bound := s.FindBound(ctx)
			return unlessCancelled(ctx, func() { s.Bound = bound })
		}
		part, cancel := context.WithTimeout(ctx, slice)
		defer cancel()
		curve = s.Extend(Yielding(part), curve)
		return unlessCancelled(ctx, func() {
			s.Curve = curve
			p.analyses[q]()
			delete(p.analyses, q) // so that the next slice is asked for
		})
	}
}

func unlessCancelled(ctx context.Context, then Result) Result {
	return func() {
		if ctx.Err() == nil {
			then()
		}
	}
}

// Idle reports whether no work at all is going on.
func (p *Player) Idle() bool { return !p.Busy && len(p.analyses) == 0 && !p.building }

// refreshLandscapes brings the landscapes up to date. Until it has, the old ones stay on screen. One that is under way
// is left to finish, or a key that is held down would never see any.
func (p *Player) refreshLandscapes(plane explain.View) {
	if p.building {
		return
	}
	runs := slices.Clone(p.Snapshots)
	runs[0] = runs[0].Shown(p.Stage)
	plans, ready := landscape.Plans(runs, plane, p.HeldAxes)
	if !ready || slices.EqualFunc(p.Landscapes, plans, func(l *landscape.Landscape, plan *landscape.Plan) bool {
		return l == nil && plan == nil || l != nil && l.Equal(plan)
	}) {
		return
	}
	p.building = true
	life := p.life
	p.Background(func() Result {
		built := landscape.Build(Yielding(life), plans)
		return func() {
			p.building = false
			if life.Err() == nil {
				p.Landscapes = built
			}
		}
	})
}
