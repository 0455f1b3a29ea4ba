package practice

import (
	"context"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
)

// MostListed is how many points a student can be asked to choose among.
const MostListed = 12

// Shows is how much of the model a problem gives.
type Shows int

// The points are always given.
const (
	Everything  Shows = iota
	NumbersOnly       // w and b, but not their line
	WithoutAlpha
	AlphaOnly
	PointsOnly
)

// A Drill is a problem that is marked as it is answered.
type Drill struct {
	*grading.StepGrader
	Table
	Run   *setup.Run
	Shows Shows

	// The row that the last right answer completed, if it completed one.
	LastRow  []grading.Answer
	LastPick learn.Pick

	questions []grading.Question // of this row
	rowsLeft  int
	givesPick bool
	still     bool // the questions are about the model, and make no step
}

// OnRun drills a run from a number of its updates to its end.
func OnRun(ctx context.Context, run *setup.Run, updates int) (*Drill, error) {
	m := families.NewGrader(ctx, run, "", nil)
	d := &Drill{Run: run, rowsLeft: learn.End, givesPick: run.Setup.Learner().Descends() || run.Data.Len() > MostListed}
	d.begin(m.BeginStep(m.GetStateAt(updates)))
	if d.Done() {
		return nil, learn.Fail("practice.no-steps")
	}
	return d, nil
}

func (d *Drill) begin(step *grading.StepGrader) {
	d.StepGrader, d.questions = step, nil
	l := d.Run.Setup.Learner()
	var fields []quantity.Field
	switch closes := d.Before.Progress().Status != learn.Converged && d.After().Progress().Status == learn.Converged; {
	case d.rowsLeft == 0, l.HasMargin() && len(d.Pick()) > 2, d.Pick() == nil && !closes:
		return
	case d.Pick() == nil:
		d.Shows, fields = AlphaOnly, []quantity.Field{quantity.W, quantity.B}
	case l.HasMargin():
		fields = []quantity.Field{
			quantity.Ei, quantity.Ej, quantity.Low, quantity.High, quantity.Eta, quantity.Unclipped, quantity.AlphaJ, quantity.AlphaI, quantity.B1, quantity.B2, quantity.B,
		}
	case l.KeepsAlpha:
		fields = []quantity.Field{quantity.AlphaI, quantity.B}
	default:
		fields = []quantity.Field{quantity.W, quantity.B}
	}
	if d.Pick() != nil && !d.GivesPick() {
		fields = slices.Insert(fields, 0, quantity.Picked)
	}
	d.questions = questionsOf(fields...)
}

// GivesPick reports whether the problem says which points the step takes.
func (d *Drill) GivesPick() bool {
	return !d.still && d.Pick() != nil && (d.givesPick || d.IsPickPrescribed())
}

// IsStill reports whether the questions are about a model, and make no step.
func (d *Drill) IsStill() bool { return d.still }

// Done reports whether nothing is left to ask.
func (d *Drill) Done() bool { return len(d.questions) == 0 }

// Question returns the one that is open.
func (d *Drill) Question() grading.Question { return d.questions[0] }

// A Miss is a wrong answer.
type Miss struct {
	Slip grading.ErrorCause
	Line learn.Model // that it would have made; its W is nil if there is none to show
}

// Submit marks an answer, and goes on if it is right. An error means that it could not be read, which is no miss.
func (d *Drill) Submit(ctx context.Context, text string) (*Miss, error) {
	answer, err := d.ParseAnswer(d.Question(), text)
	if err != nil {
		return nil, err
	}
	if problem, line := d.GradeAnswer(ctx, answer); problem != nil {
		if line.W.IsZero() || slices.Equal(line.Floats(), d.After().Model().Floats()) {
			line = learn.Model{} // the right line is not to be given away
		}
		return &Miss{problem.Cause, line}, nil
	}
	d.Row, d.LastRow = append(d.Row, answer), nil
	d.questions = slices.DeleteFunc(d.questions[1:], d.isVoid)
	switch {
	case !d.Done():
	case d.still:
		d.Shows = Everything
	default:
		d.LastRow, d.LastPick = d.Row, d.Pick()
		d.endRow(d.Before.Progress().Step+1, d.Pick(), d.dualAlphas())
		d.rowsLeft, d.Shows = d.rowsLeft-1, Everything
		d.begin(d.BeginStep(d.After()))
		if d.Pick() == nil {
			d.questions = slices.DeleteFunc(d.questions, d.isVoid)
		}
	}
	return nil, nil
}

// isVoid reports whether there is nothing to work out, as for w under a kernel.
func (d *Drill) isVoid(q grading.Question) bool {
	right := d.Expected(q)
	return right == nil || q.Field == quantity.High && d.Run.Setup.IsHard() && d.Run.Data.Y[d.Pick()[0]] != d.Run.Data.Y[d.Pick()[1]] || q.Field == quantity.B && !d.Run.HasBias()
}

// dualAlphas returns every α of the dual perceptron, which a table has though only one is typed.
func (d *Drill) dualAlphas() learn.Vector {
	if l := d.Run.Setup.Learner(); !l.KeepsAlpha || l.HasMargin() {
		return nil
	}
	return learn.Alphas(d.After(), d.Run.Data.Len())
}

func (d *Drill) tempts(slip string) bool {
	return !d.still && slices.ContainsFunc(d.questions, func(q grading.Question) bool { return d.ListErrorResults(q.Field)[slip] != nil })
}

// Resume submits the cells of a saved table. It fails unless that makes the very same table, so that saving will lose nothing.
func (d *Drill) Resume(ctx context.Context, cells [][]string) error {
	defer func() { d.LastRow = nil }() // it was not typed just now
	for len(d.Rows) < len(cells)-1 && !d.Done() {
		row, question := cells[len(d.Rows)+1], d.Question()
		getText := func(field quantity.Field) string {
			if index := slices.Index(cells[0], getHeading(field)); index >= 0 && index < len(row) {
				return row[index]
			}
			return ""
		}
		text := getText(question.Field)
		if question.Field == quantity.AlphaI && getText(quantity.Alpha) != "" {
			text = d.Expected(question).Join("") // the table has it among the others, and is compared in the end
		}
		if miss, err := d.Submit(ctx, text); miss != nil || err != nil {
			break
		}
	}
	if len(cells) > 0 && !slices.EqualFunc(cells, d.cells(), slices.Equal) {
		return learn.Fail("practice.other-table")
	}
	return nil
}
