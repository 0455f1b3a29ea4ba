package learn

import "context"

// A State is one moment of a run. It never changes, and is safe to share between goroutines.
type State interface {
	// Advance returns the state n steps on, or sooner if the run ends or ctx does.
	// A running state always makes at least one step, and step k is the same however it was reached.
	Advance(ctx context.Context, n int) State
	// Apply makes one step on points that the user chose, or says why they cannot be used.
	Apply(Pick) (State, error)
	Progress() Progress
	Model() Model
	// Support lists the points with α > 0, in order. It is nil for a primal perceptron.
	Support() []Term
	// Classify returns f(x) and the label, +1 or -1, that the model gives x.
	Classify(x Vector) (score Number, label int)
	// Assess scores every training point.
	Assess() Assessment
	// Answer returns the state whose model the run hands in: the pocket's, the average, or else this one.
	Answer() State
	// Bytes estimates the memory that keeping this state costs.
	Bytes() int
}

// Status says whether a run goes on and, if not, why it ended.
type Status string

// The spellings are those of the JSON output.
const (
	Running    Status = "running"
	Converged  Status = "converged"
	Cycling    Status = "cycling"
	StepLimit  Status = "step-limit"
	Infeasible Status = "infeasible"
	EpochLimit Status = "epoch-limit"
	Diverged   Status = "diverged"
)

// Progress is how far a run has come.
type Progress struct {
	Step     int
	Updates  int // Step, less SMO's closing step and visits that change nothing
	Examined int // points scored in order to make those updates
	Epoch    int // the pass over the data in which the step ended, from 1
	Picked   Pick
	Status   Status
	Cycle    int // its length, when Cycling
	// Imprecise marks a StepLimit that more steps would not lift, because float64 has too few digits.
	Imprecise bool
	Pocket    Pocket // zero unless the learner keeps its best model
}

// A Pocket says which step had the fewest mistakes so far, and how many.
type Pocket struct{ Step, Mistakes int }

// Ended reports whether there is no next step.
func (p Progress) Ended() bool { return p.Status != Running }

// A Model is f(x) = W·x + B. Under a kernel W is nil, and Support stands in for it.
type Model struct {
	W Vector
	B Number
}

// Score returns f(x) for a model with a W.
func (m Model) Score(x Vector) Number { return m.W.Dot(x).Add(m.B) }

// Moved returns m + factor·by.
func (m Model) Moved(factor Number, by Model) Model {
	if m.W != nil {
		m.W = m.W.Add(by.W.Scale(factor))
	}
	m.B = m.B.Add(factor.Mul(by.B))
	return m
}

// Floats returns w and then b.
func (m Model) Floats() []float64 { return append(m.W.Floats(), m.B.Float()) }

// Map returns the model with each number changed.
func (m Model) Map(change func(Number) Number) Model { return Model{m.W.Map(change), change(m.B)} }

// A Term is one point's share of w = Σ α·y·x.
type Term struct {
	Point int
	Alpha Number
}

// An Assessment is a model's standing on the training points.
type Assessment struct {
	Scores   []float64 // f(x) for each point; 0 only for a point on the line
	Mistakes []int     // in order
	Loss     float64   // the perceptron's -Σ y·f over the mistakes, gradient descent's J, or the SVM's primal objective
	Dual     float64   // the SVM's dual objective
}

// Alphas returns the α of each of a state's n points.
func Alphas(s State, n int) Vector {
	alphas := make(Vector, n)
	for _, term := range s.Support() {
		alphas[term.Point] = term.Alpha
	}
	return alphas
}

// EpochOf returns the pass over n points in which the last of so many looks at them fell.
func EpochOf(examined, n int) int { return (examined + n - 1) / n }
