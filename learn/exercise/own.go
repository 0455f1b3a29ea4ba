package exercise

import (
	"context"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
)

// The limits of an exercise on the instructor's own points.
const (
	maxOwnPoints   = 30
	maxOwnFeatures = 10
	mostOwnSteps   = 40
)

// Asking returns the setup for a kind of exercise. The model that is asked for is a hard margin's, unless C is given.
func Asking(s setup.Setup, ask grading.WorksheetType) (setup.Setup, error) {
	if ask != grading.ModelWorksheet {
		return s, nil
	}
	if s.Given(setup.Algorithm) && !s.Learner().HasMargin() || s.Given(setup.MaxSteps) || !s.IsLinear() {
		return s, learn.Fail("exercise.model-is-svm")
	}
	if !s.Given(setup.Cost) {
		s = s.Must(setup.Cost, setup.Hard)
	}
	return s.Must(setup.Algorithm, setup.LearnerNames(setup.Learner.HasMargin)[0]), nil
}

// Own returns the run on the instructor's points, if it can be worked by hand.
func Own(ctx context.Context, s setup.Setup, ask grading.WorksheetType, set *data.Set) (*setup.Run, error) {
	switch {
	case set.Len() > maxOwnPoints || set.Dim() > maxOwnFeatures:
		return nil, learn.Fail("exercise.too-large", "Points", strconv.Itoa(maxOwnPoints), "Features", strconv.Itoa(maxOwnFeatures))
	case set.Scaling != nil:
		return nil, learn.Fail("exercise.scaled")
	}
	s, err := byHand(s)
	if err != nil {
		return nil, err
	}
	run, err := s.Start(ctx, set)
	switch {
	case err != nil:
		return nil, err
	case ask == grading.ModelWorksheet:
		if end := run.At(learn.End); end.Progress().Status != learn.Converged || !hasLine(end) {
			return nil, learn.Fail("marking.no-optimum")
		}
	case run.At(0).Progress().Ended():
		return nil, learn.Fail("exercise.no-steps")
	case !run.At(mostOwnSteps).Progress().Ended():
		return nil, learn.Fail("exercise.too-long", "Most", strconv.Itoa(mostOwnSteps))
	}
	return run, nil
}

// Flags returns the flags under which check holds a table to all that the run's worksheet says.
func Flags(run *setup.Run, ask grading.WorksheetType) []string {
	s := run.Setup.OfRun()
	if ask == grading.ModelWorksheet {
		return s.Without(setup.Picks).Args()
	}
	end := run.At(learn.End).Progress()
	if end.Status != learn.Converged || s.Learner().Descends() {
		s = s.Must(setup.MaxSteps, strconv.Itoa(end.Step))
	}
	if s.Learner().Descends() {
		s = s.Must(setup.Rate, s.Get(setup.Rate))
	}
	if s.Uses(setup.Find(setup.Order)) {
		s = s.Must(setup.Order, s.Get(setup.Order))
	}
	if ListsPicks(s) {
		picks := learn.Picks{}
		for step := range end.Updates {
			picks[step+1] = run.At(step + 1).Progress().Picked
		}
		s = s.Must(setup.Picks, picks.String())
	}
	return s.Args()
}

// ListsPicks reports whether a worksheet gives the picks, there being no rule for them to follow by hand.
func ListsPicks(s setup.Setup) bool {
	return s.Learner().Takes == setup.OnePair || s.Given(setup.Picks) || setup.IsRandom(s.Get(setup.Order))
}
