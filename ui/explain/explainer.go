package explain

import (
	"hyperplane/learn"
	"hyperplane/learn/geometry"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/panel"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"

	"gonum.org/v1/gonum/floats"
)

// An Explainer is all that differs between families of learners on screen and on paper.
// Each has a package of its own, which holds the only downcast of its state.
type Explainer interface {
	Opening(d RunFormatter, snapshot *Snapshot) []canvas.Line
	// Stages explains the step that led to m.
	Stages(d RunFormatter, snapshot *Snapshot) []Stage
	// MovesAt returns the stage at which the model changes.
	MovesAt(snapshot *Snapshot) int
	// StagesOf lists the stages that work out a field.
	StagesOf(snapshot *Snapshot, f quantity.Field) []int
	Code(d RunFormatter, snapshot *Snapshot) []string
	// CodeLines lists, for each stage, the lines of the code that it carries out.
	CodeLines(snapshot *Snapshot) [][]int
	// LastChange gives the last step's arithmetic in two lines at most.
	LastChange(d RunFormatter, snapshot *Snapshot) []canvas.Line
	// Measures rates the model in a few words.
	Measures(d RunFormatter, snapshot *Snapshot) canvas.Line
	Ending(d RunFormatter, snapshot *Snapshot) canvas.Line

	// Legal lists the points that may be picked after those chosen.
	Legal(snapshot *Snapshot, chosen learn.Pick) []int
	// FunctionalMargin returns y·f, exactly where the model is exact.
	FunctionalMargin(snapshot *Snapshot, i int) learn.Number
	Margin(snapshot *Snapshot) float64
	Norm(snapshot *Snapshot) float64
	Kind(snapshot *Snapshot) Kind
	// NeedsFractions reports whether the model is exact, and float64 has too few digits to score points with it.
	NeedsFractions(snapshot *Snapshot) bool
	// GetLossFormula returns the loss of one point, as a function of y and f.
	GetLossFormula(snapshot *Snapshot) formula.Formula
	// ComputeProbability returns the probability of the positive class at score, or nil if the run's loss defines none.
	ComputeProbability(analysis *Analysis, score learn.Number) *float64
	// Result adds to the description of a finished run.
	Result(d RunFormatter, snapshot *Snapshot) []canvas.Line

	// Annotate adds to the plot of the points, before the boundary goes on.
	Annotate(d RunFormatter, scene *plot.Scene, snapshot *Snapshot, options PlotOptions, surface *plot.Surface)
	// Panel builds the curves, and the panels that only this family has.
	Panel(d RunFormatter, id panel.ID, snapshot *Snapshot, stage int) Panel
	// SuggestedPanel returns the panel that this snapshot calls for, if any.
	SuggestedPanel(snapshot *Snapshot) panel.ID

	// LargePanel returns the panel that deserves the room of the plot at a stage, if any does.
	LargePanel(snapshot *Snapshot, stage int) panel.ID
	// Columns returns those of a trace, after the step's number.
	Columns(d RunFormatter, analysis *Analysis) []TraceColumn
	// Rules states how a worksheet's steps are made.
	Rules(d RunFormatter, start *Snapshot, picks string) []string
	// BuildHint returns the hint for the open question of d.Drill.
	BuildHint(d HintFormatter) Hint
	// Describe adds the family's own keys.
	Describe(snapshot *Snapshot, model *ModelJSON)
}

// Defaults explains a plain linear model. An explainer embeds it, and replaces what differs.
type Defaults struct{}

// FunctionalMargin scores the point again, to get an exact number.
func (Defaults) FunctionalMargin(snapshot *Snapshot, i int) learn.Number {
	score, _ := snapshot.State.Classify(snapshot.Analysis.Data.Point(i))
	return score.Mul(snapshot.Analysis.Data.Label(i))
}

// Margin is the distance to the nearest point.
func (Defaults) Margin(snapshot *Snapshot) float64 {
	return max(0, geometry.Margin(snapshot.Analysis.Data.Y, snapshot.Assessment.Scores, snapshot.Norm()))
}

// Norm is ‖w‖.
func (Defaults) Norm(snapshot *Snapshot) float64 { return floats.Norm(snapshot.Model.W.Floats(), 2) }

// Kind is empty, since all steps are alike.
func (Defaults) Kind(*Snapshot) Kind { return "" }

// NeedsFractions is false.
func (Defaults) NeedsFractions(*Snapshot) bool { return false }

// ComputeProbability returns nil.
func (Defaults) ComputeProbability(*Analysis, learn.Number) *float64 { return nil }

// Result adds nothing.
func (Defaults) Result(RunFormatter, *Snapshot) []canvas.Line { return nil }

// Annotate adds nothing.
func (Defaults) Annotate(RunFormatter, *plot.Scene, *Snapshot, PlotOptions, *plot.Surface) {}

// SuggestedPanel suggests none.
func (Defaults) SuggestedPanel(*Snapshot) panel.ID { return "" }

// Opening describes the algorithm, and then its kernel or its test for a mistake.
func (Defaults) Opening(d RunFormatter, snapshot *Snapshot) []canvas.Line {
	lines := []canvas.Line{canvas.Text(d.T("opening." + snapshot.Analysis.Setup.Algorithm()))}
	if snapshot.Analysis.Learner.Visits {
		lines[0] = canvas.Text(d.T("opening.visits"))
	}
	if !snapshot.Analysis.Setup.IsLinear() {
		lines = append(lines, format.Muted(d.T("opening.kernel")))
	} else if snapshot.Analysis.Setup.Uses(setup.Find(setup.Mistake)) {
		lines = append(lines, format.Muted(d.T("opening."+snapshot.Analysis.Setup.Get(setup.Mistake))))
	}
	return lines
}

// LargePanel leaves the plot where it is.
func (Defaults) LargePanel(*Snapshot, int) panel.ID { return "" }
