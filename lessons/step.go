package lessons

import (
	"context"
	"math"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/geometry"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
)

// A runStep is one step of one run, as a formula sees it.
type runStep struct {
	ctx   context.Context // of the Open or Judge call that the runStep lives in
	scene *PageScene
	run   *setup.Run
	state learn.State
}

// runStep returns the scene's own step of one of its runs.
func (s *PageScene) runStep(ctx context.Context, run *setup.Run) *runStep {
	state, _ := run.Seek(ctx, learn.ByUpdates, s.Step) // formulas check ctx
	return &runStep{ctx, s, run, state}
}

func (m *runStep) in(state learn.State) value {
	return ofStep(&runStep{m.ctx, m.scene, m.run, state})
}

func (m *runStep) at(step int) value {
	state, _ := m.run.Seek(m.ctx, learn.ByUpdates, max(step, 0))
	refuse(m.ctx.Err())
	return m.in(state)
}

// with returns the end of a run that differs from this one by some flags.
func (m *runStep) with(flags string) value {
	own, err := setup.Parse(strings.Fields(flags))
	refuse(err)
	if len(own.Args()) != len(own.OfRun().Args()) {
		refuse(learn.Fail("lesson.with-data"))
	}
	run, err := m.run.Setup.Without(setup.Picks).Merge(own).Start(m.ctx, m.run.Data)
	refuse(err)
	run.Test = m.run.Test
	return (&runStep{m.ctx, m.scene, run, nil}).at(learn.End)
}

// quantity notes that v is a field of the step that led to m.
func (m *runStep) quantity(field quantity.Field, v value) value {
	v.runStep, v.field = m, field
	return v
}

// working returns one of the numbers that SMO found on its way through the step that led to m.
func (m *runStep) working(field quantity.Field) value {
	var expected learn.Vector
	if field.IsScalar() && m.state.Progress().Step > 0 {
		_, expected, _ = m.gradeField(field, nil)
	}
	if len(expected) != 1 {
		refuse(learn.Fail("lesson.no-working"))
	}
	return m.quantity(field, ofNumber(expected[0]))
}

func (m *runStep) w() learn.Vector {
	w := m.state.Model().W
	if w == nil {
		refuse(learn.Fail("lesson.no-w"))
	}
	return w
}

func length(v learn.Vector) float64 { return math.Sqrt(v.Dot(v).Float()) }

func (m *runStep) b() learn.Number { return m.state.Model().B }

func (m *runStep) f(x learn.Vector) learn.Number {
	score, _ := m.state.Classify(x)
	return score
}

func (m *runStep) slack(i int) learn.Number {
	short := add(learn.Int(1), m.run.Data.Label(i).Mul(m.f(m.run.Data.Point(i))).Neg())
	if short.Sign() < 0 {
		return learn.Number{}
	}
	return short
}

func (m *runStep) alphas() learn.Vector { return learn.Alphas(m.state, m.run.Data.Len()) }

// support lists the points whose α is above 0 and below a limit.
func (m *runStep) support(limit float64) value {
	var found learn.Pick
	for _, term := range m.state.Support() {
		if term.Alpha.Float() < limit {
			found = append(found, term.Point)
		}
	}
	return ofPoints(found)
}

// perLength divides by ‖w‖, which turns a score into a distance.
func (m *runStep) perLength(score float64) value {
	size := length(m.w())
	if size == 0 {
		refuse(learn.Fail("lesson.undefined"))
	}
	return ofFloat(score / size)
}

func (m *runStep) margin() value {
	return m.perLength(geometry.Margin(m.run.Data.Y, m.state.Assess().Scores, 1))
}

func (m *runStep) novikoff() geometry.Bound {
	bound, err := geometry.Novikoff(m.ctx, m.run.Data.Dataset, m.run.HasBias())
	refuse(err)
	return bound
}

func (m *runStep) proof() geometry.Proof {
	proof, err := geometry.Separate(m.ctx, m.run.Data.Dataset, m.run.HasBias())
	refuse(err)
	return proof
}

func (m *runStep) test() *data.Points {
	if m.run.Test == nil {
		refuse(learn.Fail("lesson.missing-key", "Key", "test"))
	}
	return m.run.Test
}
