package explain

import (
	"context"
	"iter"
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"

	"gonum.org/v1/gonum/floats"
)

// A Curve is a run's standing at every early step, and at ever fewer later ones.
type Curve struct {
	samples []sample
	Final   *Snapshot // once the run has been followed to its end
}

type sample struct {
	learn.Progress
	mistakes   int
	kept       int // the mistakes of the model that would be handed in
	loss, dual float64
	weights    []float64 // w and then b, if they are learnt directly
}

func (snapshot *Snapshot) sample() sample {
	s := sample{Progress: snapshot.Progress, mistakes: len(snapshot.Assessment.Mistakes), loss: snapshot.Assessment.Loss, dual: snapshot.Assessment.Dual}
	s.Picked = nil
	if !snapshot.Analysis.Learner.KeepsAlpha {
		s.weights = snapshot.Model.Floats()
	}
	s.kept = s.mistakes
	if snapshot.Analysis.Learner.KeepsBest {
		s.kept = snapshot.Progress.Pocket.Mistakes
	}
	return s
}

// Extend returns a longer curve, working until the run or ctx ends.
func (analysis *Analysis) Extend(ctx context.Context, c Curve) Curve {
	const samplesPerDoubling = 64
	c.samples = slices.Clip(c.samples)
	for c.Final == nil {
		step := 0
		if n := len(c.samples); n > 0 {
			step = c.samples[n-1].Step + max(1, c.samples[n-1].Step/samplesPerDoubling)
		}
		state, arrived := analysis.Seek(ctx, learn.ByUpdates, step)
		if !arrived {
			break
		}
		snapshot := analysis.Snapshot(state, nil)
		c.samples = append(c.samples, snapshot.sample())
		if snapshot.Last {
			c.Final = snapshot
		}
		if ctx.Err() != nil {
			break
		}
	}
	return c
}

// A measure is what a chart plots against the clock.
type measure func(sample) float64

// The measures.
var (
	MistakesOf measure = func(s sample) float64 { return float64(s.mistakes) }
	LossOf     measure = func(s sample) float64 { return s.loss }
	DualOf     measure = func(s sample) float64 { return s.dual }
	keptOf     measure = func(s sample) float64 { return float64(s.kept) }
)

// A Series is one run's measure, with the snapshot that is on screen.
type Series struct {
	Now      *Snapshot
	Measure  measure
	Role     theme.Role
	PastOnly bool // nothing gives away how the run goes on
}

// Chart draws each series solid up to its snapshot, and dotted beyond.
func (d Plotter) Chart(name string, clock learn.Clock, all ...Series) *plot.Scene {
	scene := &plot.Scene{}
	end, low, high, whole := 1.0, 0.0, 0.0, true
	for k, s := range all {
		place := func(at sample) plot.XY {
			p := plot.XY{X: float64(clock.Read(at.Progress)), Y: s.Measure(at)}
			if clock == learn.ByEpochs {
				p.X = float64(at.Examined) / float64(s.Now.Analysis.Data.Len())
			}
			end, low, high, whole = max(end, p.X), min(low, p.Y), max(high, p.Y), whole && p.Y == float64(int(p.Y))
			return p
		}
		now := place(s.Now.sample())
		past, future := []plot.XY{}, []plot.XY{now}
		for _, at := range s.Now.Analysis.Curve.samples {
			if at.Step < s.Now.Progress.Step {
				past = append(past, place(at))
			} else if !s.PastOnly {
				future = append(future, place(at))
			}
		}
		scene.Strokes = append([]plot.Stroke{{Through: future, Pen: plot.Pen{Role: s.Role, Style: plot.Dotted}}}, scene.Strokes...)
		scene.Strokes = append(scene.Strokes, plot.Stroke{Through: append(past, now), Pen: plot.Pen{Role: s.Role}})
		scene.Pins = append(scene.Pins, plot.Pin{At: now, Glyph: theme.PaneMarks[k], Role: s.Role})
	}
	if all[0].PastOnly {
		end = plot.RoundStep(max(end, 10)) // which seldom changes
	}
	scene.X, scene.Y = plot.Padded(d.T("clock."+string(clock)), 0, end, 0.02), plot.Padded(name, low, max(high, low+1e-9), 0.06)
	scene.X.Whole, scene.Y.Whole = true, whole
	return scene
}

// Graph samples a function closely enough to look smooth.
func Graph(from, to float64, f func(float64) float64) []plot.XY {
	points := make([]plot.XY, 65)
	for k, x := range floats.Span(make([]float64, len(points)), from, to) {
		points[k] = plot.XY{X: x, Y: f(x)}
	}
	return points
}

// Path yields the step, and w and then b, of each sample before a step.
func (c Curve) Path(before int) iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		for _, s := range c.samples {
			if s.Step >= before || !yield(s.Step, s.weights) {
				return
			}
		}
	}
}

// ExcessChart draws J less its best, in powers of ten, since it falls through many. It ignores the series' own measures.
func (d Plotter) ExcessChart(clock learn.Clock, all ...Series) *plot.Scene {
	const floor = 1e-7 // the best is known no more closely
	for _, s := range all {
		if _, known := s.Now.Analysis.Excess(0); !known {
			for k := range all {
				all[k].Measure = LossOf
			}
			return d.Chart("J", clock, all...)
		}
	}
	for k, s := range all {
		all[k].Measure = func(at sample) float64 {
			excess, _ := s.Now.Analysis.Excess(at.loss)
			return math.Log10(max(excess, floor))
		}
	}
	name := d.T("descent.excess")
	if all[0].Now.Analysis.Best.Unbounded {
		name = "J" // it nears 0, and has no best
	}
	scene := d.Chart(name, clock, all...)
	stride := math.Ceil((scene.Y.Max - scene.Y.Min) / 4)
	for power := math.Floor(scene.Y.Max/stride) * stride; power >= scene.Y.Min; power -= stride {
		label := learn.Rounded(math.Pow10(int(power))).Brief()
		if math.Abs(power) > 3 {
			label = "1e" + count(int(power))
		}
		scene.Y.Ticks = append(scene.Y.Ticks, plot.Tick{At: power, Label: label})
	}
	return scene
}
