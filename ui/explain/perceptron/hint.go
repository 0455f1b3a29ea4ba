package perceptron

import (
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
)

func (explainer) BuildHint(d explain.HintFormatter) explain.Hint {
	drill, field := d.Drill, d.Drill.Question().Field
	picked, model, rate := drill.Pick(), drill.Before.Model(), d.Number(drill.Run.Setup.Number(setup.Rate))
	switch field {
	case quantity.Picked, quantity.Mistakes:
		return explain.Hint{Formula: d.T("practice.how-mistakes", "Score", d.FormatBlank(explain.ScoreFormula)), Numbers: d.FormatScores()}
	case quantity.AlphaI:
		alpha := learn.Alphas(drill.Before, drill.Run.Data.Len())[picked[0]]
		return explain.Hint{
			Formula: d.Symbols(alphaUpdateFormula.Expand("α_i", "α").String()),
			Numbers: alphaUpdateFormula.Substitute(formula.Values{"α_i": d.Number(alpha), "η": rate}),
		}
	}
	rule, biasRule := getUpdateRules(drill.Run.Setup, len(picked) > 1)
	if field == quantity.B {
		rule = biasRule
	}
	if rule.rate == meanRateFormula {
		rate = format.Factor(rate)
	}
	direction := d.FormatSum(rule.term, len(picked), func(termIndex int) formula.Values { return d.FormatPointValues(picked[termIndex]) })
	return explain.Hint{Formula: d.Symbols(rule.getUpdate().String()), Numbers: rule.getUpdate().Substitute(formula.Values{
		"w": d.Vector(model.W), "b": d.Number(model.B), "η": rate, "|M|": strconv.Itoa(len(picked)), rule.direction.String(): direction,
	})}
}
