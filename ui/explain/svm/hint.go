package svm

import (
	"strings"

	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/practice"
	"hyperplane/learn/svm"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
)

func (*explainer) BuildHint(d explain.HintFormatter) explain.Hint {
	switch field := d.Drill.Question().Field; {
	case field == quantity.Picked:
		return explain.Hint{Formula: d.T("practice.how-pair") + " " + formatKKTRule(d.RunFormatter), Numbers: d.FormatScores()}
	case field == quantity.Violators:
		return explain.Hint{Formula: formatKKTRule(d.RunFormatter), Numbers: d.FormatScores()}
	case field == quantity.Support:
		return explain.Hint{Formula: d.T("practice.how-support")}
	case d.Drill.Pick() == nil:
		return buildModelHint(d)
	case field == quantity.B:
		return explain.Hint{Formula: d.Symbols(d.T("practice.how-b"))}
	}
	return buildPairHint(d)
}

// formatKKTRule states every entry of kktConditions in one sentence.
func formatKKTRule(d explain.RunFormatter) string {
	idle, free, bound := kktConditions[svm.Idle], kktConditions[svm.Free], kktConditions[svm.Bound]
	return d.T("practice.how-kkt",
		"IdleAlpha", d.FormatBlank(idle.alphaRange), "IdleMargin", d.FormatBlank(idle.getMarginFormula()),
		"FreeAlpha", d.FormatBlank(free.alphaRange), "FreeMargin", d.FormatBlank(free.getMarginFormula()),
		"BoundAlpha", d.FormatBlank(bound.alphaRange), "BoundMargin", d.FormatBlank(bound.getMarginFormula()))
}

// buildPairHint returns the hint for a number that a pair step computes by one formula.
func buildPairHint(d explain.HintFormatter) explain.Hint {
	pair := d.Drill.Before.(*svm.State).Work(d.Drill.Pick()[0], d.Drill.Pick()[1])
	formatter := newPairFormatter(d.RunFormatter, d.Drill.Run, &pair)
	lower, upper := getBoundFormulas(formatter.labelI == formatter.labelJ)
	formulasByField := map[quantity.Field]formula.Formula{
		quantity.Ei: getErrorFormula("x_i", "i"), quantity.Ej: getErrorFormula("x_j", "j"),
		quantity.Low: lower, quantity.High: upper, quantity.Eta: curvatureFormula, quantity.Unclipped: unclippedFormula,
		quantity.AlphaJ: clipDefinition.Expand("α_j", "unclipped"), quantity.AlphaI: partnerFormula,
		quantity.B1: bias1Formula, quantity.B2: bias2Formula,
	}
	return d.NewFormulaHint(formulasByField[d.Drill.Question().Field], formatter.formatValues())
}

// buildModelHint returns the hint for a question about the final model.
func buildModelHint(d explain.HintFormatter) explain.Hint {
	state, question := d.Drill.After().(*svm.State), d.Drill.Question()
	weights, score := state.Model().W, explain.ScoreFormula.Parenthesize()
	values := d.FormatPointValues(question.Point)
	values["w"], values["b"] = d.Vector(weights), d.Number(d.Drill.Before.Model().B)
	switch {
	case question.Field == quantity.SignedScore:
		return d.NewFormulaHint(explain.FunctionalMarginFormula.Expand("f", score), values)
	case question.Field == quantity.Slack:
		return d.NewFormulaHint(slackFormula.Expand("f", score), values)
	case question.Field == quantity.Width:
		norm := "√(" + d.Float(weights.Dot(weights).Float()) + ")"
		return explain.Hint{Formula: d.Symbols(widthFormula.String()), Numbers: widthFormula.Substitute(formula.Values{"‖w‖": norm})}
	case question.Field == quantity.B:
		return buildBiasHint(d, state)
	case d.Drill.Shows == practice.PointsOnly:
		return buildMarginEquationsHint(d, state.Closing().Free)
	}
	supportVectors, alphas := state.Closing().SupportVectors(), state.Alpha()
	sum := d.FormatSum(explain.ExpansionTermFormula, len(supportVectors), func(termIndex int) formula.Values {
		termValues := d.FormatPointValues(supportVectors[termIndex])
		termValues["α"] = d.Float(alphas[supportVectors[termIndex]])
		return termValues
	})
	return explain.Hint{Formula: d.Symbols(explain.ExpansionFormula.String()), Numbers: sum}
}

// buildBiasHint returns the hint for the final b, which it computes at the first free support vector if there is one.
func buildBiasHint(d explain.HintFormatter, state *svm.State) explain.Hint {
	freeVectors, weights := state.Closing().Free, state.Model().W
	if len(freeVectors) == 0 {
		return explain.Hint{Formula: d.Symbols(d.T("practice.how-b-interval"))}
	}
	hint := explain.Hint{Formula: d.Symbols(kernelBiasFormula.String())}
	if weights != nil {
		values := d.FormatPointValues(freeVectors[0])
		values["w"] = d.Vector(weights)
		hint = d.NewFormulaHint(linearBiasFormula, values)
	}
	hint.Formula += ", " + d.T("practice.at-free")
	return hint
}

// buildMarginEquationsHint returns the hint that lists the equation f(x) = y at each of freeVectors.
func buildMarginEquationsHint(d explain.HintFormatter, freeVectors []int) explain.Hint {
	var equations []string
	for _, pointIndex := range freeVectors {
		values := d.FormatPointValues(pointIndex)
		equations = append(equations, d.Symbols(explain.ScoreFormula.Substitute(values))+" = "+values["y"])
	}
	return explain.Hint{Formula: d.T("practice.how-solve", "Score", d.Symbols(explain.ScoreFormula.String())), Numbers: strings.Join(equations, ";  ")}
}
