package explain

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

// A PredictionFormatter formats the score of one point.
type PredictionFormatter struct{ RunFormatter }

// Predictions returns the PredictionFormatter with the language and notation of d.
func (d RunFormatter) Predictions() PredictionFormatter { return PredictionFormatter{d} }

// Place spells a point in the file's own units, with its words if it has them: "(bald, skirt) = (0, 1)".
func (d PredictionFormatter) Place(set *data.Set, x learn.Vector) string {
	original := set.OriginalPoint(x)
	numbers := d.Vector(original)
	if set.Scaling != nil {
		return d.T("model.standardised-to", "Point", numbers, "Scaled", d.Vector(x))
	}
	if len(set.Columns) != len(x) {
		return numbers
	}
	words := make([]string, len(x))
	for k, column := range set.Columns {
		at := slices.IndexFunc(column.Words, func(word data.Word) bool { return word.Code.Cmp(original[k]) == 0 })
		if at < 0 {
			return numbers
		}
		words[k] = d.Name(set, column.Words[at].Text)
	}
	return "(" + strings.Join(words, ", ") + ") = " + numbers
}

// Prediction works out a model's verdict on a point.
func (d PredictionFormatter) Prediction(snapshot *Snapshot, x learn.Vector) canvas.Line {
	score, label := snapshot.State.Classify(x)
	class := d.Class(snapshot.Analysis.Data, float64(label))
	if number, err := learn.ParseNumber(class); err == nil && number.Cmp(learn.Int(label)) == 0 {
		class = format.Label(float64(label))
	} else {
		class = format.Label(float64(label)) + " (" + class + ")"
	}
	line := canvas.Join(d.Calculation("f", d.About(snapshot).Predictions().ScoreSum(snapshot, x), d.Number(score)), canvas.Text(" "), canvas.Tight(theme.Class(float64(label)), "→ "+class))
	if p := snapshot.Analysis.Probability(score); p != nil {
		line = canvas.Join(line, canvas.Text("  "), canvas.Tight(theme.Strong, "P(+1) = "+d.Measure(*p)))
	}
	if score.Sign() == 0 {
		line = line.Add(theme.Picked, "  "+d.T("model.on-the-line", "Sign", format.Label(float64(label))))
	}
	return line
}

// ScoreSum spells f(x) with its numbers: "1.5·0.5 + 1·0 - 1".
func (d PredictionFormatter) ScoreSum(snapshot *Snapshot, x learn.Vector) string {
	if snapshot.Model.W == nil {
		floats := x.Floats()
		return d.KernelSum(snapshot, func(j int) string {
			return d.Float(snapshot.Analysis.Kernel().At(snapshot.Analysis.Data.Row(j), floats))
		})
	}
	d.RunFormatter = d.Of(snapshot.Analysis)
	w, x := d.WithBias(snapshot.Model), d.WithOne(x)
	sum := d.List(len(x), " + ", func(k int) string { return format.Product(d.Number(w[k]), d.Number(x[k])) })
	if d.BiasInW != "" {
		return format.Tidy(sum)
	}
	return format.Plus(sum, d.Number(snapshot.Model.B))
}

// KernelSum spells Σ α·y·K + b with its numbers.
func (d PredictionFormatter) KernelSum(snapshot *Snapshot, kernelWith func(j int) string) string {
	terms := snapshot.State.Support()
	if len(terms) == 0 {
		return d.Number(snapshot.Model.B)
	}
	return format.Plus(d.List(len(terms), " + ", func(k int) string {
		j := terms[k].Point
		return format.Product(d.Number(terms[k].Alpha.Mul(snapshot.Analysis.Data.Label(j))), kernelWith(j))
	}), d.Number(snapshot.Model.B))
}

// Expansion works out w from the multipliers.
func (d PredictionFormatter) Expansion(snapshot *Snapshot) canvas.Line {
	d.Whole = d.Whole || snapshot.Analysis.Data.Len() <= 12 && snapshot.Analysis.Data.Dim() <= 3
	terms := snapshot.State.Support()
	sum := format.Tidy(d.List(len(terms), " + ", func(k int) string {
		i := terms[k].Point
		return ExpansionTermFormula.Substitute(formula.Values{
			"α·y": d.Number(terms[k].Alpha.Mul(snapshot.Analysis.Data.Label(i))), "x": d.Vector(snapshot.Analysis.Data.Point(i)),
		})
	}))
	return d.Calculation(ExpansionFormula.FormatAssignment("w"), sum, d.Vector(snapshot.Model.W))
}

// Probability returns the probability of the positive class at score, or nil unless the loss is logistic.
func (analysis *Analysis) Probability(score learn.Number) *float64 {
	return analysis.newExplainer().ComputeProbability(analysis, score)
}

// PointLine gives a training point and its label.
func (d PredictionFormatter) PointLine(snapshot *Snapshot, i int) canvas.Line {
	return canvas.In(theme.Picked, learn.PointName(i)).Add(theme.Plain, " = "+d.Of(snapshot.Analysis).X(snapshot.Analysis.Data.Point(i))+", y = "+format.Label(snapshot.Analysis.Data.Y[i]))
}
