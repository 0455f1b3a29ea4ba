// Package quantity names the quantities of a step, which are the columns of a table.
package quantity

import "slices"

// A Field is one quantity of a step.
type Field string

// The spellings are those of the JSON output and of lessons.
const (
	Picked    Field = "picked"
	Ei        Field = "ei"
	Ej        Field = "ej"
	Low       Field = "low"
	High      Field = "high"
	Eta       Field = "eta"
	Unclipped Field = "unclipped"
	AlphaJ    Field = "alpha-j"
	AlphaI    Field = "alpha-i"
	Alpha     Field = "alpha"
	B1        Field = "b1"
	B2        Field = "b2"
	W         Field = "w"
	B         Field = "b"
	Mistakes  Field = "misclassified"
	Equation  Field = "equation"
	End       Field = "end"
	Pocket    Field = "pocket"
	Objective Field = "objective"
	Extra     Field = "extra" // cells past the last heading

	// What a row may say of its one point.
	Label       Field = "label"
	Score       Field = "score"
	SignedScore Field = "signed-score"
	Prediction  Field = "prediction"
	Verdict     Field = "verdict"
	Change      Field = "update"

	// What an answer without steps may give besides the model.
	Support   Field = "support-vectors"
	Width     Field = "width"
	HalfWidth Field = "half-width"
	Margin    Field = "margin" // either of those
)

// IsOfOnePoint reports whether f describes the visited point of a row.
func (f Field) IsOfOnePoint() bool {
	return slices.Contains([]Field{Label, Score, SignedScore, Prediction, Verdict, IsCorrect, Coordinate}, f)
}

// IsOptional reports whether a field is one that a table can do without.
func (f Field) IsOptional() bool { return f.IsOfOnePoint() || f == Width || f == Margin || f == Epoch }

// Numeric lists the fields that hold numbers, each after those that it is calculated from.
var Numeric = []Field{Ei, Ej, Low, High, Eta, Unclipped, AlphaJ, AlphaI, Alpha, B1, B2, W, B}

// Carried lists the fields that the next step starts from.
var Carried = []Field{Alpha, W, B}

// IsPoints reports whether the field's values are the numbers of points, counted from 1.
func (f Field) IsPoints() bool {
	return f == Picked || f == Mistakes || f == End || f == Support || f == Violators
}

// IsScalar reports whether the field is a single number.
func (f Field) IsScalar() bool {
	return f != W && f != Alpha && slices.Contains(Numeric, f) || slices.Contains([]Field{Label, Score, SignedScore, Prediction, Pocket, Objective, Width, HalfWidth, Margin, Slack}, f)
}

// Fields that practice asks for, and no table has.
const (
	Slack     Field = "slack"
	Violators Field = "violators"
)

// Fields that exist only while a table is read.
const (
	StepNumber Field = "step"
	Epoch      Field = "epoch"
	PairI      Field = "i"
	PairJ      Field = "j"
	Feature    Field = "feature"    // a weight, unless the table has a w
	Coordinate Field = "coordinate" // of the row's point
	IsCorrect  Field = "right"      // Verdict, asked the other way round
)
