package svm

import (
	"hyperplane/learn/svm"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
)

// These are the formulas of a pair step, in the order of its stages.
const (
	errorFormula     formula.Formula = "f(x) - y"
	curvatureFormula formula.Formula = "K_ii + K_jj - 2·K_ij"
	unclippedFormula formula.Formula = "α_j + y_j·(E_i - E_j)/η"
	clipFormula      formula.Formula = "clip(α_j, L, H)"
	clipDefinition   formula.Formula = "min(H, max(L, α_j))" // clipFormula in elementary functions
	partnerFormula   formula.Formula = "α_i - y_i·y_j·Δα_j"
	bias1Formula     formula.Formula = "b - E_i - y_i·Δα_i·K_ii - y_j·Δα_j·K_ij"
	bias2Formula     formula.Formula = "b - E_j - y_i·Δα_i·K_ij - y_j·Δα_j·K_jj"
	meanBiasFormula  formula.Formula = "(b1 + b2)/2"
)

// getErrorFormula returns errorFormula at the point named pointName, whose label has the subscript "i" or "j".
func getErrorFormula(pointName, subscript string) formula.Formula {
	return errorFormula.Expand("x", formula.Formula(pointName)).Expand("y", formula.Formula("y_"+subscript))
}

// getBoundFormulas returns the formulas of L and H for a pair whose labels are equal or different.
func getBoundFormulas(hasEqualLabels bool) (lower, upper formula.Formula) {
	if hasEqualLabels {
		return "max(0, α_i + α_j - C)", "min(C, α_i + α_j)"
	}
	return "max(0, α_j - α_i)", "min(C, C + α_j - α_i)"
}

// These are the formulas of the final model.
const (
	linearBiasFormula   formula.Formula = "y - w·x"    // at a free support vector
	kernelBiasFormula   formula.Formula = "y - Σα·y·K" // at a free support vector
	midpointBiasFormula formula.Formula = "(low + high)/2"
	widthFormula        formula.Formula = "2/‖w‖"
	slackFormula                        = "max(0, 1 - " + explain.FunctionalMarginFormula + ")"
)

// These are the terms of the primal objective.
const (
	normTermFormula  formula.Formula = "½‖w‖²"
	slackTermFormula formula.Formula = "C·Σξ"
)

// GetPrimalFormula returns the objective that an SVM with a hard or a soft margin minimizes.
func GetPrimalFormula(isHardMargin bool) formula.Formula {
	if isHardMargin {
		return normTermFormula
	}
	return normTermFormula + " + " + slackTermFormula
}

// A kktCondition is the constraint on a point's functional margin while its multiplier is in one range.
type kktCondition struct {
	alphaRange formula.Formula
	relation   string // between y·f and 1
}

var kktConditions = [...]kktCondition{svm.Idle: {"α = 0", "≥"}, svm.Free: {"0 < α < C", "="}, svm.Bound: {"α = C", "≤"}}

// getMarginFormula returns the constraint on y·f, such as "y·f ≥ 1".
func (condition kktCondition) getMarginFormula() formula.Formula {
	return explain.FunctionalMarginFormula + formula.Formula(" "+condition.relation+" 1")
}

// getBiasRelation returns the relation between b and the b that puts a point with label on the margin.
func (condition kktCondition) getBiasRelation(label float64) string {
	if label > 0 {
		return condition.relation
	}
	return map[string]string{"≥": "≤", "=": "=", "≤": "≥"}[condition.relation]
}

// FeedbackFormulas maps each blank of the grader's messages about SMO to its definition.
var FeedbackFormulas = map[string]formula.Formula{"ErrorFormula": errorFormula, "CurvatureFormula": curvatureFormula, "WidthFormula": widthFormula}
