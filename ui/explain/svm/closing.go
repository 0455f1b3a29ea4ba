package svm

import (
	"math"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/learn/svm"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

const readBiasStage = 3

// closingStages explains how the model is read off the final α.
func closingStages(d explain.RunFormatter, snapshot *explain.Snapshot, c *svm.Closing) []explain.Stage {
	free, bound := freeAndBound(d, c)
	support := explain.Stage{
		Title: d.T("closing.support"), Summary: canvas.Text(d.T("closing.so-many", "Count", strconv.Itoa(len(c.Free)+len(c.Bound)))),
		Brief: append([]canvas.Line{format.Spaced(free, bound)}, otherAlphas(d, c)...),
	}
	if otherAlphas(d, c) != nil {
		support.Results = []canvas.Line{canvas.In(theme.Picked, d.T("closing.not-unique-brief", "Points", d.CompactPoints(c.OnMargin)))}
	}
	if c.Polished {
		support.Full = append(support.Full, format.Muted(d.T("closing.polished")))
	}
	check := d.T("closing.unchecked")
	if c.Exact {
		check = d.T("closing.exact")
	} else if snapshot.Progress.Status == learn.Converged {
		check = d.T("closing.optimal", "Tolerance", snapshot.Analysis.Setup.Get(setup.Tol))
	}
	support.Full = append(append(support.Full, format.Muted(check), free, bound), otherAlphas(d, c)...)
	support.Full = append(support.Full, format.Muted(d.T("closing.other-courses")))
	weights := explain.Stage{Title: d.T("closing.w"), Summary: format.Muted(d.T("closing.no-w")), Full: []canvas.Line{canvas.Text(d.T("closing.kernel"))}}
	if snapshot.Model.W != nil {
		weights.Summary = d.Calculation(explain.ExpansionFormula.String(), d.Vector(snapshot.Model.W))
		weights.Full = []canvas.Line{d.Predictions().Expansion(snapshot)}
	}
	return []explain.Stage{support, weights, closingBias(d, snapshot, c)}
}

// otherAlphas says so if another α is as good, since a textbook may then name other support vectors.
func otherAlphas(d explain.RunFormatter, c *svm.Closing) []canvas.Line {
	if c.Unique == nil || *c.Unique {
		return nil
	}
	return []canvas.Line{canvas.In(theme.Picked, d.T("closing.not-unique", "Points", d.Points(c.OnMargin)))}
}

func freeAndBound(d explain.RunFormatter, c *svm.Closing) (free, bound canvas.Line) {
	return canvas.Tight(theme.Good, d.T("closing.free", "Points", pointsOrNone(d, c.Free))),
		canvas.Tight(theme.Slack, d.T("closing.bound", "Points", pointsOrNone(d, c.Bound)))
}

func pointsOrNone(d explain.RunFormatter, points []int) string {
	if len(points) == 0 {
		return d.T("model.none")
	}
	return d.Points(points)
}

func closingBias(d explain.RunFormatter, snapshot *explain.Snapshot, c *svm.Closing) explain.Stage {
	n := d.Number
	stage := explain.Stage{Title: d.T("closing.b"), Summary: format.Assignment(d.Symbols("b"), "", n(c.B))}
	if len(c.Free) == 0 {
		stage.Brief = []canvas.Line{canvas.Text(d.T("closing.interval", "Low", n(c.Low), "High", n(c.High)))}
		if snapshot.Progress.Status != learn.Converged {
			stage.Brief[0] = canvas.Text(d.T("closing.middle", "Low", n(c.Low), "High", n(c.High)))
		}
		stage.Results = []canvas.Line{canvas.Tight(theme.Picked, d.T("closing.middle-of", "Low", n(c.Low), "High", n(c.High)))}
		stage.Full = []canvas.Line{stage.Brief[0], format.Assignment(d.Symbols("b"), midpointBiasFormula.Substitute(formula.Values{"low": n(c.Low), "high": n(c.High)}), n(c.B))}
	} else {
		stage.Brief = []canvas.Line{format.Muted(d.T("closing.mean"))}
		stage.Full = []canvas.Line{stage.Brief[0]}
		for k, i := range c.Free {
			if k == 3 && !d.Whole {
				break
			}
			label := snapshot.Analysis.Data.Label(i)
			kernelSum := label.Sub(c.V[k])
			precise := d.WithDigitsForDifference(label.Float(), kernelSum.Float())
			numbers := kernelBiasFormula.Substitute(formula.Values{"y": precise.Number(label), "Σα·y·K": precise.Number(kernelSum)})
			stage.Full = append(stage.Full, d.Calculation(learn.PointName(i)+": "+kernelBiasFormula.String(), numbers, n(c.V[k])))
		}
		stage.Full = append(stage.Full, stage.Summary)
	}
	if d.Float(c.PairB) != n(c.B) && math.Abs(c.PairB-c.B.Float()) > 1e-4*max(1, math.Abs(c.PairB)) {
		stage.Full = append(stage.Full, format.Muted(d.T("closing.not-the-pairs", "B", d.Float(c.PairB))))
	}
	return stage
}

// Ending says how SMO ended. Only a run with a certificate is called optimal.
func (*explainer) Ending(d explain.RunFormatter, snapshot *explain.Snapshot) canvas.Line {
	joints := stateOf(snapshot).Joints()
	steps := d.T("ending.pairs", "Count", strconv.Itoa(snapshot.Progress.Updates-joints))
	if joints > 0 {
		steps = d.T("ending.pairs-and-joints", "Pairs", steps, "Count", strconv.Itoa(joints))
	}
	switch {
	case snapshot.Progress.Status == learn.Infeasible && !snapshot.Analysis.Setup.IsLinear():
		return canvas.In(theme.Mistake, d.T("ending.infeasible-kernel")).Add(theme.Plain, d.T("ending.try-soft"))
	case snapshot.Progress.Status == learn.Infeasible:
		return canvas.In(theme.Mistake, d.T("ending.infeasible")).Add(theme.Plain, d.T("ending.try-soft"))
	case snapshot.Explainer.NeedsFractions(snapshot):
		return canvas.In(theme.Good, d.T("ending.optimal", "Steps", steps)).Add(theme.Plain, d.T("ending.only-fractions"))
	case snapshot.Progress.Status == learn.Converged:
		return canvas.In(theme.Good, d.T("ending.optimal", "Steps", steps)).Add(theme.Plain, d.T("ending.optimal-why"))
	case snapshot.Progress.Imprecise:
		return canvas.In(theme.Mistake, d.T("ending.imprecise", "Steps", steps)).Add(theme.Plain, d.T("ending.unchecked")+remedy(d, snapshot))
	case math.IsInf(kkt(snapshot).Gap, 1):
		return canvas.In(theme.Mistake, d.T("ending.not-optimal", "Steps", steps)).Add(theme.Plain, d.T("ending.inside-margin"))
	}
	return canvas.In(theme.Mistake, d.T("ending.not-optimal", "Steps", steps)).Add(theme.Plain, d.T("ending.gap", "Gap", d.Measure(kkt(snapshot).Gap)))
}

// NeedsFractions implements explain.Explainer.
func (*explainer) NeedsFractions(snapshot *explain.Snapshot) bool {
	closing := stateOf(snapshot).Closing()
	return closing != nil && closing.NeedsFractions
}

// remedy names what would bring a problem within float64's reach, leaving out what is done already.
func remedy(d explain.RunFormatter, snapshot *explain.Snapshot) string {
	switch {
	case snapshot.Analysis.Data.Scaling != nil:
		return d.T("ending.try-smaller")
	case snapshot.Analysis.Setup.Cost() > 1:
		return d.T("ending.try-either")
	}
	return d.T("ending.try-standardize")
}

func (*explainer) Result(d explain.RunFormatter, snapshot *explain.Snapshot) (lines []canvas.Line) {
	if c := stateOf(snapshot).Closing(); c != nil {
		lines = append(lines, format.Spaced(format.Muted(d.T("closing.support-count", "Count", strconv.Itoa(len(c.Free)+len(c.Bound)))), format.Spaced(freeAndBound(d, c))))
		lines = append(lines, otherAlphas(d, c)...)
		if !snapshot.Progress.Imprecise { // otherwise they may be all rounding
			lines = append(lines, objectives(d, snapshot))
		}
		if len(c.Free) == 0 {
			lines = append(lines, closingBias(d.About(snapshot), snapshot, c).Brief...)
		}
	}
	return lines
}
