package descent

import (
	"hyperplane/learn/descent"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
)

// lossFormulas maps each value of --loss to the formulas of ℓ and of its slope g = ∂ℓ/∂f.
// The slope of the hinge applies where hingeConditionFormula holds, and is 0 elsewhere.
var lossFormulas = map[string]struct{ loss, slope formula.Formula }{
	"hinge":    {"max(0, 1 - y·f)", "-y"},
	"logistic": {"ln(1 + e^(-y·f))", "-y/(1 + e^(y·f))"},
	"squared":  {"½(y - f)²", "f - y"},
}

const (
	hingeConditionFormula  formula.Formula = "y·f ≤ 1"
	penaltyFormula         formula.Formula = "(λ/2)‖w‖²"
	penaltyGradientFormula formula.Formula = "λ·w"
)

// formatSlopeRule returns the formula of g for the loss named lossName, with both cases for the hinge.
func formatSlopeRule(d explain.RunFormatter, lossName string) string {
	slope := lossFormulas[lossName].slope.String()
	if lossName == "hinge" {
		return d.T("descent.hinge-slope", "Slope", slope, "Condition", hingeConditionFormula.String())
	}
	return slope
}

// decayFormulas maps each decay to the formula of the rate at step t. A constant rate has no entry.
var decayFormulas = map[descent.Decay]formula.Formula{descent.Sqrt: explain.SqrtDecayFormula, descent.Linear: explain.LinearDecayFormula}

// An updateRule is the update of one parameter: parameter ← parameter - rate·gradient.
type updateRule struct {
	parameter   formula.Formula // w or b
	lossTerm    formula.Formula // the gradient of one row's loss
	isPenalized bool
	rate        formula.Formula
	isBatch     bool // the gradient combines several rows
	isSum       bool // by their sum, instead of their mean
}

// getUpdateRules returns the rules for w and b. If isBatch is true, they combine the gradients of several rows.
func getUpdateRules(config descent.Config, isBatch bool) (weightRule, biasRule updateRule) {
	biasRule = updateRule{parameter: "b", lossTerm: "g", rate: "η", isBatch: isBatch, isSum: config.Sum}
	if decay, found := decayFormulas[config.Decay]; found {
		biasRule.rate = decay.Parenthesize()
	}
	weightRule = biasRule
	weightRule.parameter, weightRule.lossTerm, weightRule.isPenalized = "w", "g·x", config.Lambda.Sign() > 0
	return weightRule, biasRule
}

// getLearnerRules returns the update rules that apply to every step of snapshot's run.
func getLearnerRules(snapshot *explain.Snapshot) (weightRule, biasRule updateRule) {
	return getUpdateRules(stateOf(snapshot).Config, !snapshot.Analysis.Learner.TakesOne())
}

// getLossName returns the key of lossFormulas for snapshot's run.
func getLossName(snapshot *explain.Snapshot) string { return snapshot.Analysis.Setup.Get(setup.Loss) }

// getGradientSymbol returns "∇w" or "∇b".
func (rule updateRule) getGradientSymbol() string { return "∇" + rule.parameter.String() }

// getRowGradient returns the formula of the gradient at one row: "g·x + λ·w".
func (rule updateRule) getRowGradient() formula.Formula {
	if rule.isPenalized {
		return rule.lossTerm + " + " + penaltyGradientFormula
	}
	return rule.lossTerm
}

// getGradient returns the formula of a step's gradient, in the language of d: "mean(g·x + λ·w)".
func (rule updateRule) getGradient(d explain.RunFormatter) formula.Formula {
	rowGradient := rule.getRowGradient()
	switch {
	case !rule.isBatch:
		return rowGradient
	case !rule.isSum:
		return formula.Formula(d.T("descent.mean", "Of", rowGradient.String()))
	case rule.parameter == "b": // a single symbol needs no parentheses
		return "Σ" + rowGradient
	}
	return "Σ" + rowGradient.Parenthesize()
}

// getUpdate returns the formula of the parameter's new value: "w - η·∇w".
func (rule updateRule) getUpdate() formula.Formula {
	return rule.parameter + " - " + rule.rate + "·" + formula.Formula(rule.getGradientSymbol())
}

// getExpandedUpdate returns getUpdate with the gradient's formula in place of its symbol: "w - η·(g·x + λ·w)".
func (rule updateRule) getExpandedUpdate(d explain.RunFormatter) formula.Formula {
	gradient := rule.getGradient(d)
	if rule.isPenalized && !rule.isBatch {
		gradient = gradient.Parenthesize()
	}
	return rule.getUpdate().Expand(rule.getGradientSymbol(), gradient)
}

// substituteUpdate returns getUpdate with numbers. gradient must be parenthesized if it is a sum.
func (rule updateRule) substituteUpdate(oldValue, rate, gradient string) string {
	return rule.getUpdate().Substitute(formula.Values{rule.parameter.String(): oldValue, rule.rate.String(): rate, rule.getGradientSymbol(): gradient})
}

// FeedbackFormulas maps each blank of the grader's messages about gradient descent to its definition.
var FeedbackFormulas = map[string]formula.Formula{
	"UpdateFormula": updateRule{parameter: "w", rate: "η"}.getUpdate(), "PenaltyGradientFormula": penaltyGradientFormula,
	"HingeConditionFormula": hingeConditionFormula, "LogisticSlopeFormula": lossFormulas["logistic"].slope,
	"SquaredLossFormula": lossFormulas["squared"].loss, "SquaredSlopeFormula": lossFormulas["squared"].slope,
}
