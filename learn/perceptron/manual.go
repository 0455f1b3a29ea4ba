package perceptron

import (
	"strconv"

	"hyperplane/learn"
)

// Apply makes one step on mistakes that the user chose, which may be fewer than a batch.
func (s *State) Apply(pick learn.Pick) (learn.State, error) {
	if err := pick.Check(s.data.Len()); err != nil {
		return nil, err
	}
	switch {
	case s.config.Visits:
		return nil, learn.Fail("perceptron.visits-in-turn")
	case s.progress.Status == learn.EpochLimit:
		return nil, learn.Fail("descent.finished", "Step", strconv.Itoa(s.progress.Step))
	case s.progress.Status == learn.Converged:
		return nil, learn.Fail("perceptron.finished", "Step", strconv.Itoa(s.progress.Step))
	case s.progress.Step >= s.config.MaxSteps:
		return nil, learn.Fail("perceptron.limit", "Limit", strconv.Itoa(s.config.MaxSteps))
	case len(pick) > s.batch:
		return nil, learn.Fail("perceptron.too-many", "Count", strconv.Itoa(s.batch), "Chosen", strconv.Itoa(len(pick)))
	}
	f := s.newClassifier()
	for _, i := range pick {
		if !s.config.Mistake.isMistake(s.data.Y[i], f.Score(i)) {
			return nil, s.alreadyRight(i)
		}
	}
	return s.Force(pick), nil
}

func (s *State) alreadyRight(i int) error {
	f, _ := s.Classify(s.data.Point(i))
	name, y := learn.PointName(i), s.data.Label(i)
	label := y.String()
	if y.Sign() > 0 {
		label = "+" + label
	}
	if f.Sign() == 0 {
		return learn.Fail("perceptron.right-on-line", "Point", name, "Y", label)
	}
	return learn.Fail("perceptron.right", "Point", name, "Y", label, "F", f.Brief(), "Margin", y.Mul(f).Brief())
}

// Force is Apply without asking whether the points are mistakes, or too many.
// The pick must pass its Check.
func (s *State) Force(pick learn.Pick) *State {
	r := s.open()
	r.next = &search{pick: pick, examined: len(pick), manual: true}
	r.update()
	r.forget()
	r.judge()
	return r.close()
}

// With goes on from what a student wrote, at the same step and cursor.
// The dual form takes only b from m: its w follows from the support.
func (s *State) With(m learn.Model, support []learn.Term) *State {
	written := *s
	written.model = m
	if s.config.Algorithm == Dual {
		written.setSupport(support)
	}
	r := written.open()
	r.forget()
	r.judge()
	return r.close()
}

func (s *State) setSupport(support []learn.Term) {
	s.given, s.counts = nil, make([]int, s.data.Len())
	if len(support) > 0 {
		s.given = make(map[int]learn.Number, len(support))
	}
	for _, term := range support {
		s.given[term.Point] = term.Alpha
	}
	if s.config.Kernel.IsLinear() {
		s.model.W = s.firstWeights()
		for _, term := range support {
			s.model.W = s.model.W.Add(s.data.Point(term.Point).Scale(term.Alpha.Mul(s.data.Label(term.Point))))
		}
		return
	}
	s.model.W, s.sums = nil, make([]kernelSum, s.data.Len())
	sums := kernelSums{problem: s.problem, sums: s.sums}
	for _, term := range support {
		sums.addRow(term.Point, term.Alpha)
	}
}
