package explain

import "hyperplane/ui/explain/formula"

// These formulas describe a model, and are shared by the families of learners.
const (
	ScoreFormula            formula.Formula = "w·x + b"
	KernelScoreFormula      formula.Formula = "Σ α·y·K + b"
	FunctionalMarginFormula formula.Formula = "y·f"
	ExpansionTermFormula    formula.Formula = "α·y·x"
	ExpansionFormula                        = "Σ" + ExpansionTermFormula // w, from the multipliers
)

// These formulas are the learning rate at step t under each decay. The title of a run shows them too.
const (
	SqrtDecayFormula   formula.Formula = "η/√t"
	LinearDecayFormula formula.Formula = "η/t"
)

// FormatBlank returns definition as the value of a message's blank, in the notation that T applies to the message's own text.
func (d RunFormatter) FormatBlank(definition formula.Formula) string {
	if !d.Beta && !d.Theta {
		return definition.String()
	}
	return d.Symbols(definition.String())
}
