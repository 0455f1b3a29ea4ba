// Package practice drills the skills of working a run by hand. Package exercise draws its problems, and package marking marks them.
package practice

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
)

// A Skill is one kind of problem.
type Skill struct {
	Name  string
	flags []string // one line of them is drawn for each problem
	ask   grading.WorksheetType
	// pose returns nil if the run does not suit.
	pose func(m *grading.Grader, run *setup.Run, random *rand.Rand) *Drill
}

// Skills lists them in the order of the course.
var Skills = []Skill{
	{"mistakes", []string{"-a sgd"}, grading.StepsWorksheet, findMistakes},
	{"sgd", atRates("-a sgd"), grading.StepsWorksheet, steps(2)},
	{"bgd", atRates("-a bgd"), grading.StepsWorksheet, steps(1)},
	{"mbgd", atRates("-a mbgd"), grading.StepsWorksheet, steps(1)},
	{"dual", atRates("-a dual"), grading.StepsWorksheet, steps(2)},
	{"hinge", []string{"--loss hinge", "--loss hinge --l2 0.1"}, grading.StepsWorksheet, steps(1)},
	{"logistic", []string{"--loss logistic"}, grading.StepsWorksheet, steps(1)},
	{"squared", []string{"--loss squared --rate 0.1"}, grading.StepsWorksheet, steps(1)},
	{"margins", []string{"-a smo -C 1", "-a smo -C 0.5"}, grading.ModelWorksheet, measureMargins},
	{"kkt", []string{"-a smo -C 1", "-a smo -C 0.5"}, grading.StepsWorksheet, findViolators},
	{"pair", []string{"-a smo -C 1", "-a smo -C 0.5", "-a smo -C 2"}, grading.StepsWorksheet, steps(1)},
	{"read-off", []string{"-a smo -C inf", "-a smo -C 1"}, grading.ModelWorksheet, readOff},
	{"solve", []string{"-a smo -C inf"}, grading.ModelWorksheet, solve},
}

func atRates(flags string) []string {
	return []string{flags, flags + " --rate 0.5", flags + " --rate 2"}
}

// Names lists those of the skills.
func Names() (names []string) {
	for _, s := range Skills {
		names = append(names, s.Name)
	}
	return names
}

// Find returns the skill of a name, or nil.
func Find(name string) *Skill {
	if at := slices.IndexFunc(Skills, func(s Skill) bool { return s.Name == name }); at >= 0 {
		return &Skills[at]
	}
	return nil
}

// Problem draws a fresh problem. It looks for one that gives a slip its chance, if the kind of one is named.
func (s *Skill) Problem(ctx context.Context, seed uint64, slip string) (*Drill, error) {
	const looks = 6
	random := rand.New(rand.NewPCG(seed, 0))
	for look := 0; ; look++ {
		flags, err := setup.Parse(strings.Fields(s.flags[random.IntN(len(s.flags))]))
		if err != nil {
			return nil, err
		}
		run, err := exercise.DrawVariant(ctx, flags, s.ask, random.Uint64())
		if err != nil {
			return nil, err
		}
		d := s.pose(families.NewGrader(ctx, run, "", nil), run, random)
		if d != nil && (slip == "" || look >= looks || d.tempts(slip)) {
			return d, nil
		}
	}
}

// someStep returns a state after the first update and before the last, so that nothing is still zero.
func someStep(run *setup.Run, random *rand.Rand, left int) learn.State {
	return run.At(1 + random.IntN(max(1, run.At(learn.End).Progress().Updates-left)))
}

func steps(count int) func(*grading.Grader, *setup.Run, *rand.Rand) *Drill {
	return func(m *grading.Grader, run *setup.Run, random *rand.Rand) *Drill {
		d := &Drill{Run: run, rowsLeft: count, givesPick: run.Setup.Learner().Family != setup.Perceptrons}
		state := someStep(run, random, count)
		if run.Setup.Learner().Descends() {
			state = run.At(1) // later weights have many decimals
		}
		d.begin(m.BeginStep(state))
		return d
	}
}

func about(m *grading.Grader, run *setup.Run, state learn.State, shows Shows, questions ...grading.Question) *Drill {
	return &Drill{Run: run, Shows: shows, StepGrader: m.BeginStep(state), questions: questions, still: true}
}

func findMistakes(m *grading.Grader, run *setup.Run, random *rand.Rand) *Drill {
	state := someStep(run, random, 1)
	if state.Model().W.IsZero() {
		return nil
	}
	return about(m, run, state, NumbersOnly, grading.Question{Field: quantity.Mistakes})
}

func findViolators(m *grading.Grader, run *setup.Run, random *rand.Rand) *Drill {
	d := about(m, run, someStep(run, random, 1), Everything, grading.Question{Field: quantity.Violators})
	if count := len(d.Expected(d.Question())); count == 0 || count == run.Data.Len() || d.Before.Model().W.IsZero() {
		return nil
	}
	return d
}

func measureMargins(m *grading.Grader, run *setup.Run, random *rand.Rand) *Drill {
	d := about(m, run, run.At(learn.End), WithoutAlpha)
	points := random.Perm(run.Data.Len())
	at := slices.IndexFunc(points, func(i int) bool { return d.Expected(grading.Question{Field: quantity.Slack, Point: i})[0].Sign() > 0 })
	if at < 0 {
		return nil
	}
	inside, other := points[at], points[(at+1)%len(points)]
	d.questions = []grading.Question{
		{Field: quantity.SignedScore, Point: inside}, {Field: quantity.Slack, Point: inside}, {Field: quantity.Slack, Point: other}, {Field: quantity.Width},
	}
	return d
}

func readOff(m *grading.Grader, run *setup.Run, _ *rand.Rand) *Drill {
	const largestDenominator = 20
	for _, term := range run.At(learn.End).Support() {
		if alpha, found := term.Alpha.Fraction(); !found || alpha.Denom().Int64() > largestDenominator {
			return nil // a tidy w may come from untidy α
		}
	}
	return about(m, run, run.At(learn.End), AlphaOnly, questionsOf(quantity.W, quantity.B)...)
}

func solve(m *grading.Grader, run *setup.Run, _ *rand.Rand) *Drill {
	return about(m, run, run.At(learn.End), PointsOnly, questionsOf(quantity.Support, quantity.W, quantity.B, quantity.Width)...)
}

func questionsOf(fields ...quantity.Field) (questions []grading.Question) {
	for _, f := range fields {
		questions = append(questions, grading.Question{Field: f})
	}
	return questions
}
