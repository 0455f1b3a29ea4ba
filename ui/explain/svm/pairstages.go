package svm

import (
	"maps"
	"math"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/learn/svm"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

// The stages of a pair step, counted from 1 as on screen.
const (
	errorsStage = iota + 2
	boundsStage
	curvatureStage
	unclippedStage
	clipStage
	partnerStage
	biasStage
)

// A pairFormatter formats one pair step of SMO.
type pairFormatter struct {
	explain.RunFormatter
	run            *setup.Run
	pair           *svm.PairStep
	labelI, labelJ float64
}

func newPairFormatter(d explain.RunFormatter, run *setup.Run, pair *svm.PairStep) pairFormatter {
	return pairFormatter{d, run, pair, run.Data.Y[pair.I], run.Data.Y[pair.J]}
}

// formatValues returns the value of each symbol of the pair formulas. α_i, α_j and b are those before the step.
func (d pairFormatter) formatValues() formula.Values {
	pair, values := d.pair, formula.Values{}
	for symbol, value := range map[string]float64{
		"f(x_i)": pair.Fi, "f(x_j)": pair.Fj, "y_i": d.labelI, "y_j": d.labelJ, "E_i": pair.Ei, "E_j": pair.Ej,
		"α_i": pair.OldI, "α_j": pair.OldJ, "b": pair.OldB, "C": d.run.Setup.Cost(), "L": pair.L, "H": pair.H,
		"K_ii": pair.Kii, "K_jj": pair.Kjj, "K_ij": pair.Kij, "η": pair.Eta, "unclipped": pair.Unclipped,
		"Δα_i": pair.NewI - pair.OldI, "Δα_j": pair.NewJ - pair.OldJ,
	} {
		values[symbol] = d.Float(value)
	}
	return values
}

func (d pairFormatter) buildStages() []explain.Stage {
	return []explain.Stage{
		d.explainSelection(), d.explainErrors(), d.explainBounds(), d.explainCurvature(),
		d.explainUnclipped(), d.explainClip(), d.explainPartner(), d.explainBias(),
	}
}

// explainSelection shows that the KKT conditions of the two points constrain b to disjoint intervals.
func (d pairFormatter) explainSelection() explain.Stage {
	pair := d.pair
	nameI, nameJ := learn.PointName(pair.I), learn.PointName(pair.J)
	reason := d.T("rule."+d.run.Setup.Get(setup.Pairs), "I", nameI, "J", nameJ)
	switch {
	case pair.Manual:
		reason = d.T("stage.your-pair", "I", nameI, "J", nameJ)
	case pair.FellBack:
		reason = d.T("stage.fell-back") + d.T("rule.best-gain", "I", nameI, "J", nameJ)
	}
	if pair.Subset {
		reason += d.T("stage.subset")
	}
	// The two limits must differ in the digits that are shown.
	d.MoreDigits = max(d.MoreDigits, format.LostDigits(max(math.Abs(pair.Vi), math.Abs(pair.Vj)), pair.Vi-pair.Vj)-2)
	return explain.Stage{Title: d.T("stage.pair"), Summary: canvas.In(theme.Picked, "i = "+nameI+", j = "+nameJ), Full: []canvas.Line{
		d.formatBiasConstraint(pair.I, pair.OldI, pair.Vi), d.formatBiasConstraint(pair.J, pair.OldJ, pair.Vj),
		canvas.Text(d.T("stage.conflict")).Add(theme.Picked, reason),
	}}
}

// formatBiasConstraint states the KKT condition of a point as a constraint on b. marginBias is the b at which y·f = 1.
func (d pairFormatter) formatBiasConstraint(pointIndex int, alpha, marginBias float64) canvas.Line {
	condition := kktConditions[svm.Free]
	switch {
	case alpha <= 0:
		condition = kktConditions[svm.Idle]
	case alpha >= d.run.Setup.Cost():
		condition = kktConditions[svm.Bound]
	}
	text := d.Symbols(d.Language.T("stage.needs", "Point", learn.PointName(pointIndex), "Case", condition.alphaRange.String(), "Margin", condition.getMarginFormula().String()))
	return canvas.Join(canvas.Text(text), canvas.Tight(theme.Strong, d.Symbols("b ")+condition.getBiasRelation(d.run.Data.Y[pointIndex])+" "+d.Float(marginBias)))
}

// formatDifferenceValues returns the values of two symbols, with enough digits that their difference does not cancel.
func (d pairFormatter) formatDifferenceValues(leftSymbol string, left float64, rightSymbol string, right float64) formula.Values {
	precise := d.WithDigitsForDifference(left, right)
	return formula.Values{leftSymbol: precise.Float(left), rightSymbol: precise.Float(right)}
}

func (d pairFormatter) explainErrors() explain.Stage {
	pair := d.pair
	formatError := func(subscript string, pointIndex int, score, result float64) canvas.Line {
		numbers := errorFormula.Substitute(d.formatDifferenceValues("f(x)", score, "y", d.run.Data.Y[pointIndex]))
		return d.Calculation(getErrorFormula(learn.PointName(pointIndex), subscript).FormatEquation("E_"+subscript), numbers, d.Float(result))
	}
	return explain.Stage{
		Title: d.T("stage.errors"), Summary: canvas.Text("E_i = " + d.Float(pair.Ei) + ", E_j = " + d.Float(pair.Ej)),
		Full: []canvas.Line{formatError("i", pair.I, pair.Fi, pair.Ei), formatError("j", pair.J, pair.Fj, pair.Ej)},
	}
}

func (d pairFormatter) explainBounds() explain.Stage {
	values := d.formatValues()
	lower, upper := getBoundFormulas(d.labelI == d.labelJ)
	stage := explain.Stage{
		Title: d.T("stage.bounds"), Aside: d.T("stage.other-label"), Summary: canvas.Text("L = " + values["L"] + ", H = " + values["H"]),
		Full: []canvas.Line{
			d.Calculation(lower.FormatEquation("L"), lower.Substitute(values), values["L"]),
			d.Calculation(upper.FormatEquation("H"), upper.Substitute(values), values["H"]),
		},
	}
	if d.labelI == d.labelJ {
		stage.Aside = d.T("stage.same-label")
	}
	return stage
}

func (d pairFormatter) explainCurvature() explain.Stage {
	numbers, result := curvatureFormula.Substitute(d.formatValues()), d.Float(d.pair.Eta)
	return explain.Stage{
		Title: d.T("stage.curvature"), Summary: canvas.Text("η = " + numbers + " = " + result),
		Full: []canvas.Line{d.Calculation(curvatureFormula.FormatEquation("η"), numbers, result)},
	}
}

func (d pairFormatter) explainUnclipped() explain.Stage {
	pair, result := d.pair, d.Float(d.pair.Unclipped)
	stage := explain.Stage{Title: d.T("stage.unclipped"), Summary: canvas.Text(d.T("stage.best", "Alpha", d.Alpha(pair.J), "Value", result))}
	if pair.Eta <= 0 {
		stage.Full = []canvas.Line{canvas.Text(d.T("stage.flat", "End", result))}
		return stage
	}
	values := d.formatValues()
	maps.Copy(values, d.formatDifferenceValues("E_i", pair.Ei, "E_j", pair.Ej))
	stage.Full = []canvas.Line{d.Calculation(unclippedFormula.String(), unclippedFormula.FoldSign("y_j", d.labelJ).Substitute(values), result)}
	return stage
}

func (d pairFormatter) explainClip() explain.Stage {
	pair, unclipped := d.pair, d.Float(d.pair.Unclipped)
	result := format.Assignment(d.Alpha(pair.J), "", d.Float(pair.NewJ))
	stage := explain.Stage{Title: d.T("stage.clip"), Summary: result}
	reason := format.Muted(d.T("stage.inside", "Value", unclipped))
	if pair.Clipped {
		bound := "L"
		reason = canvas.In(theme.Slack, d.T("stage.below", "Value", unclipped))
		if pair.Unclipped > pair.NewJ {
			bound, reason = "H", canvas.In(theme.Slack, d.T("stage.above", "Value", unclipped))
		}
		stage.Summary = canvas.Join(result, canvas.In(theme.Slack, "  "+d.T("stage.clipped-to", "End", bound)))
	}
	stage.Full = []canvas.Line{canvas.Join(reason, result)}
	return stage
}

func (d pairFormatter) explainPartner() explain.Stage {
	pair, values := d.pair, d.formatValues()
	values["Δα_j"] = "(" + d.Difference(pair.NewJ, pair.OldJ) + ")"
	name, numbers, result := d.Alpha(pair.I), partnerFormula.FoldSign("y_i·y_j", d.labelI*d.labelJ).Substitute(values), d.Float(pair.NewI)
	return explain.Stage{
		Title: d.T("stage.partner"), Summary: format.Assignment(name, "", result),
		Full: []canvas.Line{d.Calculation(partnerFormula.FormatAssignment(name), numbers, result)},
	}
}

func (d pairFormatter) explainBias() explain.Stage {
	pair, values := d.pair, d.formatValues()
	values["y_i·Δα_i"] = format.Factor(d.Float(d.labelI * (pair.NewI - pair.OldI)))
	values["y_j·Δα_j"] = format.Factor(d.Float(d.labelJ * (pair.NewJ - pair.OldJ)))
	selected, reason := meanBiasFormula.String(), d.T("stage.neither-free")
	switch pair.Took {
	case svm.TookB1:
		selected, reason = "b1", d.T("stage.free", "Alpha", d.Alpha(pair.I))
	case svm.TookB2:
		selected, reason = "b2", d.T("stage.free", "Alpha", d.Alpha(pair.J))
	}
	result := format.Assignment(d.Symbols("b"), selected, d.Float(pair.B))
	return explain.Stage{Title: d.T("stage.bias"), Summary: result, Full: []canvas.Line{
		d.Calculation(bias1Formula.FormatEquation("b1"), bias1Formula.Substitute(values), d.Float(pair.B1)),
		d.Calculation(bias2Formula.FormatEquation("b2"), bias2Formula.Substitute(values), d.Float(pair.B2)),
		canvas.Join(format.Muted(reason), result),
	}}
}
