package explain

import (
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/diagnosis"
)

// ModelJSON is a run's answer for scripts. Points count from 1, and it is the same in every language.
type ModelJSON struct {
	Algorithm     string       `json:"algorithm"`
	Options       string       `json:"options"`
	Status        learn.Status `json:"status"`
	StepCount     int          `json:"step_count"`
	Updates       int          `json:"updates"`
	Examined      int          `json:"examined"`
	Imprecise     bool         `json:"imprecise,omitzero"`
	CycleLength   int          `json:"cycle_length,omitzero"`
	Points        int          `json:"points"`
	Features      []string     `json:"features"`
	Positive      string       `json:"positive"`
	Negative      string       `json:"negative"`
	W             []float64    `json:"w"`
	B             float64      `json:"b"`
	Original      *PlaneJSON   `json:"original,omitzero"`
	Misclassified []int        `json:"misclassified"`
	Margin        float64      `json:"margin"`
	Loss          *float64     `json:"loss,omitzero"`
	Separable     *bool        `json:"separable,omitzero"`
	Witness       []float64    `json:"witness,omitzero"`
	Alpha         []float64    `json:"alpha,omitzero"`
	*SVMJSON
	*DescentJSON
	Test        *TestJSON        `json:"test,omitzero"`
	Predictions []PredictionJSON `json:"predictions,omitzero"`
}

// PlaneJSON is a model in the units of the file.
type PlaneJSON struct {
	W []float64 `json:"w"`
	B float64   `json:"b"`

	BestW []float64 `json:"best_w,omitzero"`
	BestB *float64  `json:"best_b,omitzero"`
}

// SVMJSON holds the keys that only smo has.
type SVMJSON struct {
	SupportVectors []int     `json:"support_vectors"`
	Free           []int     `json:"free_support_vectors"`
	OnMargin       []int     `json:"on_margin"`
	AlphaUnique    *bool     `json:"alpha_unique"`
	Slack          []float64 `json:"slack"`
	BInterval      []float64 `json:"b_interval,omitzero"`
	Primal         float64   `json:"primal"`
	Dual           float64   `json:"dual"`
	Gap            *float64  `json:"gap"`
	Exact          bool      `json:"exact"`

	Fractions *FractionsJSON `json:"fractions,omitzero"`
}

// FractionsJSON is an exact model for which float64 has too few digits.
type FractionsJSON struct {
	Alpha []string `json:"alpha"`
	W     []string `json:"w,omitzero"`
	B     string   `json:"b"`
}

// DescentJSON holds the keys that only gradient descent has.
type DescentJSON struct {
	Rate          float64         `json:"rate"`
	Epochs        int             `json:"epochs"`
	Objective     float64         `json:"objective"`
	BestObjective *float64        `json:"best_objective"`
	BestW         []float64       `json:"best_w"`
	BestB         *float64        `json:"best_b"`
	Order         string          `json:"order"`
	FarFromBest   bool            `json:"far_from_best"`
	Cause         diagnosis.Cause `json:"cause,omitzero"`
	Advice        []string        `json:"advice,omitzero"`
}

// TestJSON is the score on other data.
type TestJSON struct {
	Points   int     `json:"points"`
	Errors   int     `json:"errors"`
	Accuracy float64 `json:"accuracy"`
}

// PredictionJSON is the model's verdict on one point.
type PredictionJSON struct {
	Score       float64  `json:"score"`
	Label       int      `json:"label"`
	Class       string   `json:"class"`
	Probability *float64 `json:"probability,omitzero"`
}

// StepJSON is one step of a trace.
type StepJSON struct {
	Step          int       `json:"step"`
	Kind          Kind      `json:"kind,omitzero"`
	Epoch         *int      `json:"epoch,omitzero"`
	Picked        []int     `json:"picked"`
	W             []float64 `json:"w"`
	B             float64   `json:"b"`
	Misclassified []int     `json:"misclassified"`
	Alpha         []float64 `json:"alpha,omitzero"`
	Objective     *float64  `json:"objective,omitzero"`
	*VisitJSON
}

// VisitJSON is what was found at a point, before any update.
type VisitJSON struct {
	Score      float64 `json:"score"`
	Prediction int     `json:"prediction"`
	Updated    bool    `json:"updated"`
}

// FromOne numbers points as people do.
func FromOne(points []int) []int {
	numbers := make([]int, len(points))
	for k, i := range points {
		numbers[k] = i + 1
	}
	return numbers
}

// Plain keeps infinities and -0 out of JSON.
func Plain(f float64) float64 { return learn.Rounded(f).Float() }

// StepJSON returns the snapshot as a step of a trace.
func (snapshot *Snapshot) StepJSON() StepJSON {
	model := snapshot.State.Model()
	step := StepJSON{
		Step: snapshot.Progress.Step, Kind: snapshot.Kind(), Picked: FromOne(snapshot.Progress.Picked), W: model.W.Floats(), B: model.B.Float(),
		Misclassified: FromOne(snapshot.Assessment.Mistakes), Alpha: snapshot.Alphas().Floats(),
	}
	if !snapshot.Analysis.Learner.HasMargin() {
		step.Epoch = &snapshot.Progress.Epoch
	}
	if snapshot.Analysis.Learner.Descends() {
		step.Objective = new(Plain(snapshot.Assessment.Loss))
	}
	if snapshot.Analysis.Learner.Visits && snapshot.Before != nil {
		score, label := snapshot.Before.State.Classify(snapshot.Analysis.Data.Point(snapshot.Progress.Picked[0]))
		step.VisitJSON = &VisitJSON{score.Float(), label, snapshot.Progress.Updates > snapshot.Before.Progress.Updates}
	}
	return step
}

// ModelJSON returns the answer of a run that has come to this snapshot.
func (snapshot *Snapshot) ModelJSON() ModelJSON {
	answer := snapshot.Answer()
	plane := answer.State.Model()
	model := ModelJSON{
		Algorithm: snapshot.Analysis.Setup.Algorithm(), Options: strings.Join(snapshot.Analysis.Setup.OfRun().Args(), " "), Status: snapshot.Progress.Status,
		StepCount: snapshot.Progress.Step, Updates: snapshot.Progress.Updates, Examined: snapshot.Progress.Examined, CycleLength: snapshot.Progress.Cycle, Imprecise: snapshot.Progress.Imprecise,
		Points: snapshot.Analysis.Data.Len(), Features: snapshot.Analysis.Data.Features, Positive: snapshot.Analysis.Data.Positive, Negative: snapshot.Analysis.Data.Negative,
		W: plane.W.Floats(), B: plane.B.Float(), Misclassified: FromOne(answer.Assessment.Mistakes),
		Margin: Plain(answer.Margin()), Alpha: snapshot.Alphas().Floats(),
	}
	if snapshot.Analysis.Data.Scaling != nil && model.W != nil {
		original := snapshot.Analysis.Data.OriginalModel(plane)
		model.Original = &PlaneJSON{W: original.W.Floats(), B: original.B.Float()}
	}
	if snapshot.Analysis.Proof != nil {
		model.Separable, model.Witness = &snapshot.Analysis.Proof.Separable, snapshot.Analysis.Proof.Common.Floats()
	}
	snapshot.Explainer.Describe(snapshot, &model)
	if snapshot.Explainer.NeedsFractions(snapshot) {
		model.Fractions = &FractionsJSON{Alpha: strings.Fields(snapshot.Alphas().Join(" ")), B: plane.B.String()}
		if plane.W != nil {
			model.Fractions.W = strings.Fields(plane.W.Join(" "))
		}
	}
	return model
}

// A Kind is what one of SMO's steps does. The start, and a perceptron's step, have none.
type Kind string

// The spellings are those of the JSON output.
const (
	PairKind    Kind = "pair"
	JointKind   Kind = "joint"
	ClosingKind Kind = "closing"
)

// Kind returns the kind of the step that led to m.
func (snapshot *Snapshot) Kind() Kind { return snapshot.Explainer.Kind(snapshot) }
