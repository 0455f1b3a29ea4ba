package perceptron

import (
	"math"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"

	"gonum.org/v1/gonum/floats"
)

// outsideTheorem says why Novikoff's theorem does not cover a run, if it does not.
func outsideTheorem(d explain.RunFormatter, snapshot *explain.Snapshot) string {
	switch start := snapshot.Analysis.At(0).Model(); {
	case !snapshot.Analysis.Setup.IsLinear():
		return d.T("bound.kernel")
	case snapshot.Analysis.Proof != nil && !snapshot.Analysis.Proof.Separable:
		return d.T("bound.overlap")
	case snapshot.Analysis.Learner.Takes == setup.EveryMistake || snapshot.Analysis.Learner.Batched() && snapshot.Analysis.Setup.Int(setup.Batch) > 1:
		return d.T("bound.batch")
	case !start.W.IsZero() || start.B.Sign() != 0:
		return d.T("bound.start")
	}
	return ""
}

// boundPanel shows ŵ caught between a line and a square root, which must meet.
func boundPanel(d explain.RunFormatter, snapshot *explain.Snapshot) explain.Panel {
	var panel explain.Panel
	bound, outside := snapshot.Analysis.Bound, outsideTheorem(d, snapshot)
	if bound != nil {
		steps := d.Measure(bound.Steps)
		if tenths := math.Floor(10*bound.Steps) / 10; tenths >= 100 && tenths < 1e12 {
			steps = learn.Rounded(tenths).String() // never rounded up past the count that it allows
		}
		panel.Lines = []canvas.Line{format.Spaced(canvas.Text("R = "+d.Measure(bound.R)), canvas.Text("γ = "+d.Measure(bound.Gamma)), canvas.In(theme.Strong, "(R/γ)² = "+steps))}
	}
	if outside != "" {
		panel.Lines = append(panel.Lines, canvas.In(theme.Picked, outside))
		return panel
	}
	if bound == nil {
		return explain.Panel{Lines: []canvas.Line{format.Muted(d.T("bound.working"))}}
	}
	weights := append(snapshot.Model.W.Floats(), snapshot.Model.B.Float())[:len(bound.Best)]
	k, rate := float64(snapshot.Progress.Updates), snapshot.Analysis.Setup.Number(setup.Rate).Float()
	along, length := floats.Dot(weights, bound.Best), floats.Norm(weights, 2)
	floor := func(k float64) float64 { return k * rate * bound.Gamma }
	ceiling := func(k float64) float64 { return math.Sqrt(k) * rate * bound.R }
	panel.Lines = append(panel.Lines,
		canvas.Text(d.T("bound.so-far", "Count", strconv.Itoa(snapshot.Progress.Updates), "Most", d.Measure(math.Floor(bound.Steps)))),
		format.Spaced(canvas.In(theme.Margin, "ŵ·ŵ* ≥ kηγ"), canvas.Text(d.Measure(along)+" ≥ "+d.Measure(floor(k)))),
		format.Spaced(canvas.In(theme.Slack, "‖ŵ‖ ≤ √k·ηR"), canvas.Text(d.Measure(length)+" ≤ "+d.Measure(ceiling(k)))),
	)
	panel.Pictures = []*plot.Scene{{
		X: plot.Padded("k", 0, bound.Steps, 0.03), Y: plot.Padded("", 0, ceiling(bound.Steps), 0.05),
		Strokes: []plot.Stroke{
			{Through: explain.Graph(0, bound.Steps, floor), Pen: plot.Pen{Role: theme.Margin}},
			{Through: explain.Graph(0, bound.Steps, ceiling), Pen: plot.Pen{Role: theme.Slack}},
		},
		Pins: []plot.Pin{{At: plot.XY{X: k, Y: length}, Glyph: theme.Diamond, Label: "‖ŵ‖", Role: theme.Strong}},
	}}
	panel.Pictures[0].X.Whole = true
	return panel
}
