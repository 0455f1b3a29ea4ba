package grading

import (
	"context"
	"iter"
	"math"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
)

// FieldValues holds a row's numbers. A scalar is a vector of one.
type FieldValues map[quantity.Field]learn.Vector

// GetModelValues returns what the next step starts from.
func GetModelValues(s learn.State, points int, hasAlpha bool) FieldValues {
	model := s.Model()
	v := FieldValues{quantity.B: {model.B}}
	if model.W != nil {
		v[quantity.W] = model.W
	}
	if hasAlpha {
		v[quantity.Alpha] = learn.Alphas(s, points)
	}
	return v
}

// A Transition is a state and the solver's own next state.
type Transition struct {
	Before, Next learn.State
	IsFinished   bool // there is nothing left to pick
}

// GetSolverPick returns the pick of t.Next, or nil if the run is finished.
func (t Transition) GetSolverPick() learn.Pick {
	if t.IsFinished {
		return nil
	}
	return t.Next.Progress().Picked
}

// A SolverStep is a step as the solver makes it, with the expected value of each field.
type SolverStep struct {
	Pick     learn.Pick // nil if nothing is updated
	After    learn.State
	Expected FieldValues
}

// A Method is what the grader needs from a family of algorithms.
type Method interface {
	GetValues(s learn.State) FieldValues
	GetTransition(s learn.State) Transition
	// ApplyPick makes the step on any pick, legal or not.
	ApplyPick(t Transition, pick learn.Pick) SolverStep
	// ApplyNoPick returns the step of a row without a pick.
	ApplyNoPick(t Transition, written map[quantity.Field]expression.Values) SolverStep
	// ValidatePick says what makes a pick illegal in any order of the points.
	ValidatePick(s learn.State, pick learn.Pick) ErrorCause
	// ListCandidatePicks yields what a row without a pick may have used, the likelier first.
	ListCandidatePicks(s learn.State, written map[quantity.Field]expression.Values) iter.Seq[learn.Pick]
	// ListHypotheses lists the usual errors on this step, the likelier first.
	ListHypotheses(s learn.State, pick learn.Pick) []Hypothesis
	// SimulateStep calculates the step by its textbook formulas, with the error and rounding of the Simulation.
	SimulateStep(simulation *Simulation, from FieldValues, pick learn.Pick)
	// ResumeFrom returns s with the model in v.
	ResumeFrom(s learn.State, v FieldValues) learn.State
	// HasSlopes reports whether a step has intermediate values that a table does not show, and a student rounds.
	HasSlopes() bool
}

// A PickResolver is a Method under which a list of points can stand for another pick.
type PickResolver interface {
	ResolvePick(state learn.State, points learn.Pick) learn.Pick
}

// An Optimizer is a Method whose runs end in an optimum with support vectors.
type Optimizer interface {
	// IsJointStep reports whether the step that led to state solved exactly the points of pick together.
	IsJointStep(state learn.State, pick learn.Pick) bool
	// ListViolators returns the points that violate the KKT conditions.
	ListViolators(state learn.State) []int
	// AdjustForNoise returns step with the b that follows if a written α is off its bound by floating-point error alone.
	AdjustForNoise(step SolverStep, cells map[quantity.Field]expression.Values) SolverStep
	// GetOptimum returns the Optimum of a converged state.
	GetOptimum(state learn.State) Optimum
}

// An Optimum grades the cells of a final answer. A blank cell is a Problem only if its field is in required.
type Optimum interface {
	ListSupportVectors() []int
	// IsWithinTolerance reports whether model is as near to the optimum as a solver with the run's tolerance gets.
	IsWithinTolerance(model learn.Model) bool
	GradeModel(r tableparse.Row, required []quantity.Field) []Problem
	GradeSupport(ctx context.Context, r tableparse.Row, required []quantity.Field) []Problem
	GradeWidths(r tableparse.Row, required []quantity.Field) ([]Problem, []tableparse.Reading)
}

func haveEqualModels(a, b FieldValues) bool {
	for _, f := range quantity.Carried {
		if !expression.AreVectorsEqual(a[f], b[f]) {
			return false
		}
	}
	return true
}

// ComputeNorm returns the Euclidean norm of v.
func ComputeNorm(v learn.Vector) float64 { return math.Sqrt(v.Dot(v).Float()) }
