// Package exercise sets homework: it draws small data sets that are worth working by hand,
// and keeps the rules of a directory of them.
package exercise

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
)

// The length of an exercise, SMO's closing step included.
const (
	FewestSteps = 3
	MostSteps   = 8
)

// MostVariants is the size of the largest class.
const MostVariants = 1000

const (
	patience   = 50_000 // draws for one variant, after which the flags are taken to allow none
	mostPoints = 12
)

// Variants returns runs of the setup on different data, all with the same number of steps.
// A larger count only adds to the end of the list.
func Variants(ctx context.Context, s setup.Setup, ask grading.WorksheetType, count int, seed uint64) ([]*setup.Run, error) {
	if err := CheckCount(count); err != nil {
		return nil, err
	}
	if ask == grading.ModelWorksheet {
		return drawVariants(ctx, s, ask, count, seed, 0)
	}
	// The step count is the median of a sample, so that enough variants have it. It does not depend on count.
	const sampleSize = 15
	sample, err := drawVariants(ctx, s, ask, sampleSize, seed, 0)
	if len(sample) == 0 {
		return nil, err
	}
	stepCounts := make([]int, len(sample))
	for index, run := range sample {
		stepCounts[index] = run.At(learn.End).Progress().Step
	}
	slices.Sort(stepCounts)
	return drawVariants(ctx, s, ask, count, seed, stepCounts[len(stepCounts)/2])
}

// DrawVariant returns one run with any permitted number of steps.
func DrawVariant(ctx context.Context, s setup.Setup, ask grading.WorksheetType, seed uint64) (*setup.Run, error) {
	runs, err := drawVariants(ctx, s, ask, 1, seed, 0)
	if err != nil {
		return nil, err
	}
	return runs[0], nil
}

// drawVariants returns count runs of stepCount steps, or of any length if stepCount is 0.
// With the error "exercise.too-few" it returns the runs that it found.
func drawVariants(ctx context.Context, s setup.Setup, ask grading.WorksheetType, count int, seed uint64, stepCount int) ([]*setup.Run, error) {
	if err := check(s); err != nil {
		return nil, err
	}
	s, err := byHand(s)
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	seen := map[string]bool{}
	worth := selectSteps
	if ask == grading.ModelWorksheet {
		worth = selectOptimum
	}
	var runs []*setup.Run
	for draws := 0; len(runs) < count; draws++ {
		if draws == patience && runs == nil {
			return nil, learn.Fail("exercise.none")
		} else if draws == patience {
			return runs, learn.Fail("exercise.too-few", "Found", strconv.Itoa(len(runs)))
		}
		run, err := s.Start(ctx, draw(random, s, ask))
		if err != nil {
			return nil, err
		}
		steps := worth(ctx, run)
		if steps == nil || stepCount > 0 && steps[len(steps)-1].Progress().Step != stepCount {
			continue
		}
		// Neither the same points in another order, nor answers that a neighbour could copy.
		if points, answers := pointsKey(run.Data), answersKey(steps); !seen[points] && !seen[answers] {
			seen[points], seen[answers] = true, true
			runs, draws = append(runs, run), -1
		}
	}
	return runs, nil
}

// CheckCount refuses a number of exercises that no class has.
func CheckCount(count int) error {
	if count < 1 || count > MostVariants {
		return learn.Fail("exercise.count", "Most", strconv.Itoa(MostVariants))
	}
	return nil
}

func check(s setup.Setup) error {
	for _, o := range setup.Options {
		if s.Given(o.Key) && (o.Group == setup.DataGroup || o.Key == setup.Picks) {
			return learn.Fail("exercise.own-data", "Flag", "--"+o.Name)
		}
	}
	if fewestPoints(s) > mostPoints {
		return learn.Fail("exercise.none")
	}
	return s.Check()
}

func fewestPoints(s setup.Setup) int {
	switch l := s.Learner(); {
	case l.Takes == setup.EveryRow:
		return 3
	case l.TakesSome():
		return max(5, s.Int(setup.Batch)+2, s.FirstPoint()+1)
	case l.Takes == setup.EveryMistake || l.KeepsBest:
		return max(5, s.FirstPoint()+1)
	case l.Takes == setup.OnePair:
		return 3
	}
	return max(4, s.FirstPoint()+1)
}

// draw returns different points of a small grid, with both labels.
func draw(random *rand.Rand, s setup.Setup, ask grading.WorksheetType) *data.Set {
	n, side := fewestPoints(s)+random.IntN(2), 4+random.IntN(4)
	if s.Learner().Takes == setup.OnePair {
		n += random.IntN(2)
	}
	if ask == grading.ModelWorksheet {
		n, side = n+2, side+1
	}
	least := -random.IntN(side/2 + 1)
	points, y := make([]learn.Vector, n), make([]float64, n)
	for i, place := range random.Perm(side * side)[:n] {
		points[i] = learn.Vector{learn.Int(least + place/side), learn.Int(least + place%side)}
		y[i] = float64(2*random.IntN(2) - 1)
	}
	if !slices.Contains(y, -y[0]) {
		y[random.IntN(n)] *= -1
	}
	set := data.Blank()
	set.Dataset = learn.NewDataset(set.Features, points, y)
	return set
}

func pointsKey(set *data.Set) string {
	var points []string
	for i, y := range set.Y {
		points = append(points, fmt.Sprint(set.Row(i), y))
	}
	slices.Sort(points)
	return fmt.Sprint(points)
}

func answersKey(steps []learn.State) string {
	var key string
	for _, s := range steps {
		key += fmt.Sprintf("%v %.6f %.6f;", s.Progress().Picked, s.Model().W.Floats(), s.Model().B.Float())
	}
	return key
}

// byHand gives gradient descent a few steps at a round rate, unless the flags say otherwise, and refuses what no worksheet asks.
func byHand(s setup.Setup) (setup.Setup, error) {
	l := s.Learner()
	switch {
	case l.Averages:
		return s, learn.Fail("exercise.no-average")
	case l.Visits && s.Get(setup.Order) == "shuffle":
		return s, learn.Fail("exercise.visits-in-order")
	case !l.Descends():
		return s, nil
	}
	s = s.WithTextbookDefaults()
	if !s.Given(setup.MaxSteps) && !s.Given(setup.Epochs) {
		s = s.Must(setup.MaxSteps, "4")
	}
	if !s.Given(setup.Rate) && s.Get(setup.Loss) != "squared" {
		s = s.Must(setup.Rate, "0.1")
	}
	return s, nil
}
