package descent

import (
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
)

func (*explainer) BuildHint(d explain.HintFormatter) explain.Hint {
	state, batch := d.Drill.Before.(*descent.State), d.Drill.Pick()
	step, model := state.Work(batch), state.Model()
	rule, biasRule := getUpdateRules(state.Config, len(batch) > 1)
	oldValue := d.Vector(model.W)
	if d.Drill.Question().Field == quantity.B {
		rule, oldValue = biasRule, d.Number(model.B)
	}
	lossGradient := d.FormatSum(rule.lossTerm, len(batch), func(rowIndex int) formula.Values {
		values := d.FormatPointValues(batch[rowIndex])
		values["g"] = d.Number(step.Slopes[rowIndex])
		return values
	})
	lambda := state.Lambda
	if rule.isSum {
		lambda = lambda.Mul(learn.Int(len(batch)))
	} else if rule.isBatch {
		lossGradient += "/" + strconv.Itoa(len(batch))
	}
	gradient := rule.getRowGradient().Substitute(formula.Values{rule.lossTerm.String(): lossGradient, "λ": d.Number(lambda), "w": d.Vector(model.W)})
	if rule.isPenalized {
		gradient = "(" + gradient + ")"
	}
	return explain.Hint{
		Formula: d.Symbols(rule.getExpandedUpdate(d.RunFormatter).String()) + ",  g = " + formatSlopeRule(d.RunFormatter, d.Drill.Run.Setup.Get(setup.Loss)),
		Numbers: rule.substituteUpdate(oldValue, d.Number(step.Rate), gradient),
	}
}
