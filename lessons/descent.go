package lessons

import (
	"hyperplane/learn"
	"hyperplane/learn/descent"
)

// descent returns the run's rate and objective, which an SVM does not have.
func (m *runStep) descent() descent.Config {
	if m.run.Setup.Learner().HasMargin() {
		refuse(learn.Fail("lesson.undefined"))
	}
	return m.run.Descent()
}

func (m *runStep) labelAndScore(i int) (y, f learn.Number) {
	return m.run.Data.Label(i), m.f(m.run.Data.Point(i))
}

func (m *runStep) pointLoss(i int) value {
	y, f := m.labelAndScore(i)
	return ofFloat(m.descent().Loss.Value(y.Float(), f.Float()))
}

// gradient returns that of J, with b's part last.
func (m *runStep) gradient() learn.Vector {
	return learn.RoundedVector(m.descent().Gradient(m.w().Floats(), m.b().Float()))
}

func (m *runStep) lowest() descent.Best {
	var best descent.Best
	if m.run.Setup.Learner().Descends() {
		best = m.descent().Best(m.ctx)
	}
	if !best.Found {
		refuse(learn.Fail("lesson.undefined"))
	}
	return best
}
