// Package panel lists the panels, and which runs have each, for screens and lessons alike.
package panel

import "hyperplane/learn/setup"

// An ID names a panel.
type ID string

// The panels, as lessons and scenes spell them.
const (
	Pair    ID = "pair"
	KKT     ID = "kkt"
	Gram    ID = "gram"
	Pocket  ID = "pocket"
	History ID = "history"
	Points  ID = "points"
	Code    ID = "code"
	Curves  ID = "curve"
	Loss    ID = "loss"
	Bound   ID = "bound"
	Hulls   ID = "hulls"
	Weights ID = "weights"

	// None is a lesson's way to ask for the plot and the model alone.
	None ID = "none"
)

// ManyFeatures is the most that the model's own lines spell out. Beyond it the weights have a panel.
const ManyFeatures = 4

// A Definition says which runs have a panel, and how much room it wants.
type Definition struct {
	ID             ID
	Tall           bool // it has pictures
	needs          func(setup.Setup) bool
	needsLine      bool
	fewestFeatures int
}

func always(setup.Setup) bool         { return true }
func hasMargin(s setup.Setup) bool    { return s.Learner().HasMargin() }
func isPerceptron(s setup.Setup) bool { return s.Learner().Family == setup.Perceptrons }

// All is every panel, the most telling first.
var All = []Definition{
	{ID: Pair, Tall: true, needs: func(s setup.Setup) bool { return s.Learner().Takes == setup.OnePair }},
	{ID: KKT, Tall: true, needs: hasMargin},
	{ID: Gram, needs: func(s setup.Setup) bool { return isPerceptron(s) && s.Learner().KeepsAlpha }},
	{ID: Pocket, needs: func(s setup.Setup) bool { return s.Learner().KeepsBest }},
	{ID: History, needs: always},
	{ID: Loss, Tall: true, needs: func(s setup.Setup) bool { return s.Learner().Descends() }},
	{ID: Points, needs: always},
	{ID: Code, needs: always},
	{ID: Curves, Tall: true, needs: always},
	{ID: Loss, Tall: true, needs: isPerceptron},
	{ID: Bound, Tall: true, needs: isPerceptron},
	{ID: Hulls, needs: setup.Setup.NeedsSeparable, needsLine: true},
	{ID: Weights, needs: always, needsLine: true, fewestFeatures: ManyFeatures + 1},
}

// Of lists the panels that a run shows.
func Of(run *setup.Run) []ID {
	return list(func(d Definition) bool {
		return d.needs(run.Setup) && (run.Setup.IsLinear() || !d.needsLine) && run.Data.Dim() >= d.fewestFeatures
	})
}

// Allowed lists those that a lesson may name. One that the kernel or the data leaves empty is not shown.
func Allowed(s setup.Setup) []ID {
	return append(list(func(d Definition) bool { return d.needs(s) }), None)
}

// IsTall reports whether a panel has pictures.
func (id ID) IsTall() bool {
	return list(func(d Definition) bool { return d.ID == id && d.Tall }) != nil
}

func list(wanted func(Definition) bool) (ids []ID) {
	for _, d := range All {
		if wanted(d) {
			ids = append(ids, d.ID)
		}
	}
	return ids
}
