package perceptron

import (
	"unsafe"

	"hyperplane/learn"
	"hyperplane/learn/exact"
)

// A State is one moment of a run. It implements learn.State.
type State struct {
	*problem
	progress learn.Progress
	model    learn.Model
	cursor   int // the place where the next search begins
	last     *Update
	pocket   *learn.Model
	delays   learn.Model // Σ (t - 1)·y·(x, 1) over the updates, where t numbers the visit; for the average
	clean    int         // visits since the last update

	landmarks   *landmark
	watchedFrom int

	// In the dual form α_i is given[i] + η·counts[i].
	given  map[int]learn.Number
	counts []int
	sums   []kernelSum // under a kernel
}

// An Update records one step: the new model is Before + Factor·Sum.
type Update struct {
	Before      learn.Model
	Sum         learn.Model  // Σ y·x and Σ y over the pick; B is 0 without a bias, and W nil under a kernel
	Factor      learn.Number // η, or η/|M|
	Manual      bool
	Idle        bool  // a visit to a point that was right
	Passed      []int // the first few points looked at and found right; none for a random or manual pick
	PassedCount int
}

// Start returns step 0 of a run.
func Start(data *learn.Dataset, c Config) *State {
	s := &State{problem: newProblem(data, c)}
	s.cursor = s.firstCursor()
	if c.Average {
		s.delays.W = make(learn.Vector, data.Dim())
	}
	return s.With(learn.Model{W: s.firstWeights(), B: c.B0}, nil)
}

func (p *problem) firstWeights() learn.Vector {
	w := make(learn.Vector, p.data.Dim())
	copy(w, p.config.W0)
	return w
}

func (s *State) newClassifier() classifier {
	if s.config.Kernel.IsLinear() {
		return &linear{s.problem, exact.NewWeights(s.points, s.model, s.config.Rate, !s.config.NoBias)}
	}
	return &kernelSums{problem: s.problem, sums: s.sums, b: s.model.B}
}

// Config returns the run's conventions, with its step limit resolved.
func (s *State) Config() Config { return s.config }

// Last returns the step that made this state, or nil at the start.
func (s *State) Last() *Update { return s.last }

// Progress returns how far the run has come.
func (s *State) Progress() learn.Progress { return s.progress }

// Model returns w and b, exactly.
func (s *State) Model() learn.Model { return s.model }

// Answer returns this state, with the pocket's model or the average if the run keeps one.
func (s *State) Answer() learn.State {
	if s.config.Average {
		return s.averaged()
	}
	if s.pocket == nil {
		return s
	}
	answer := *s
	answer.model = *s.pocket
	return &answer
}

// Classify returns f(x) and the label that the model gives x.
func (s *State) Classify(x learn.Vector) (score learn.Number, label int) {
	if s.config.Kernel.IsLinear() {
		score = s.model.Score(x)
	} else {
		score = s.kernelScore(x.Floats())
	}
	return score, s.config.Mistake.predict(score.Sign())
}

// Assess scores every training point.
func (s *State) Assess() learn.Assessment {
	f := s.newClassifier()
	a := learn.Assessment{Scores: make([]float64, s.data.Len())}
	for i, y := range s.data.Y {
		a.Scores[i] = f.Score(i)
		if s.config.Mistake.isMistake(y, a.Scores[i]) {
			a.Mistakes = append(a.Mistakes, i)
		}
	}
	a.Loss = s.loss(a.Mistakes, a.Scores).Float()
	return a
}

// loss returns −Σ y·f over the mistakes, exactly when there is a w.
func (s *State) loss(mistakes []int, scores []float64) learn.Number {
	if s.config.Kernel.IsLinear() {
		sum := s.data.SignedSum(mistakes, nil)
		return s.model.W.Dot(sum.W).Add(s.model.B.Mul(sum.B)).Neg()
	}
	var loss float64
	for _, i := range mistakes {
		loss -= s.data.Y[i] * scores[i]
	}
	return learn.Rounded(loss)
}

// Bytes estimates the memory that keeping this state costs, beyond what the whole run shares.
func (s *State) Bytes() int {
	const word, records = 8, int(unsafe.Sizeof(State{}) + unsafe.Sizeof(Update{}) + unsafe.Sizeof(landmark{}))
	words, models := len(s.progress.Picked)+len(s.counts)+2*len(s.sums), 2 // its own and a landmark's
	if s.last != nil {
		words, models = words+cap(s.last.Passed), models+2
	}
	if s.pocket != nil || s.config.Average {
		models++
	}
	return records + word*words + models*append(learn.Vector{s.model.B}, s.model.W...).Bytes()
}
