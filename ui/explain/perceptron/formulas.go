package perceptron

import (
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
)

const (
	lossFormula          formula.Formula = "max(0, -y·f)"
	marginMistakeFormula formula.Formula = "y·f(x) ≤ 0"
	signMistakeFormula   formula.Formula = "sign(f) ≠ y"
	alphaUpdateFormula   formula.Formula = "α_i + η"
	meanRateFormula      formula.Formula = "(η/|M|)"
)

// An updateRule is the update of one parameter: parameter ← parameter + rate·direction.
type updateRule struct {
	parameter formula.Formula // w or b
	term      formula.Formula // the contribution of one misclassified point
	rate      formula.Formula
	direction formula.Formula // term, or its sum over a batch
}

// getUpdateRules returns the rules for w and b. If isBatch is true, they sum over a set M of points.
func getUpdateRules(options setup.Setup, isBatch bool) (weightRule, biasRule updateRule) {
	newRule := func(parameter, term formula.Formula) updateRule {
		rule := updateRule{parameter: parameter, term: term, rate: "η", direction: term}
		if isBatch {
			rule.direction = "Σ" + term
		}
		if isBatch && options.Get(setup.Combine) == "mean" {
			rule.rate = meanRateFormula
		}
		return rule
	}
	return newRule("w", "y·x"), newRule("b", "y")
}

// getLearnerRules returns the update rules that apply to every step of snapshot's run.
func getLearnerRules(snapshot *explain.Snapshot) (weightRule, biasRule updateRule) {
	return getUpdateRules(snapshot.Analysis.Setup, snapshot.Analysis.Learner.Batched())
}

// getCorrection returns the formula of the change in the parameter: "η·y·x".
func (rule updateRule) getCorrection() formula.Formula { return rule.rate + "·" + rule.direction }

// getUpdate returns the formula of the parameter's new value: "w + η·y·x".
func (rule updateRule) getUpdate() formula.Formula {
	return rule.parameter + " + " + rule.getCorrection()
}

// formatAssignment returns the rule as a line of pseudo-code: "w ← w + η·y·x".
func (rule updateRule) formatAssignment() string {
	return rule.getUpdate().FormatAssignment(rule.parameter.String())
}
