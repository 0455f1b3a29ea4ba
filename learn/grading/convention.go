package grading

import (
	"context"
	"math"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/setup"
)

// A conventionSearch finds the flags under which a wrong table would be right.
type conventionSearch struct{ *Grader }

func (grader *Grader) conventions() conventionSearch { return conventionSearch{grader} }

// An optionChange is one option set another way.
type optionChange struct {
	key   setup.Key
	value string
}

// findConvention returns the flags under which the whole table is right, or nil.
// It adds one change at a time, each of which must take the table further before its first problem.
func (grader conventionSearch) findConvention(ctx context.Context, readings []tableparse.Table) []string {
	const maxChanges = 3
	var made []optionChange
	changes := grader.listChanges(readings[0])
	reached, _ := grader.measureProgress(ctx, readings)
	for range maxChanges {
		var best []optionChange
		for _, c := range changes {
			tried := append(slices.Clone(made), c)
			other := grader.getGraderWith(ctx, tried)
			if other == nil {
				continue
			}
			far, whole := other.measureProgress(ctx, readings)
			if whole {
				return formatFlags(tried)
			}
			if far > reached {
				best, reached = tried, far
			}
		}
		made = best
		if best == nil {
			break
		}
	}
	return nil
}

// measureProgress measures how much of a table is right before its first wrong row.
func (grader *Grader) measureProgress(ctx context.Context, readings []tableparse.Table) (far int, whole bool) {
	const perRow = 100 // more than a row has problems
	far = math.MinInt
	for _, reading := range readings {
		result := grader.gradeTable(ctx, reading, 1, true)
		if len(result.Rows) == 0 || result.IsCorrect() {
			return far, ctx.Err() == nil
		}
		last := result.Rows[len(result.Rows)-1]
		far = max(far, perRow*last.Step-len(last.Problems))
	}
	return far, false
}

func formatFlags(changes []optionChange) []string {
	var args []string
	for _, c := range changes {
		switch o := setup.Find(c.key); {
		case o.IsSwitch() && c.value == setup.On:
			args = append(args, o.Flag())
		case o.IsSwitch():
			args = append(args, o.Flag()+"="+c.value)
		default:
			args = append(args, o.Flag(), c.value)
		}
	}
	return args
}

// getGraderWith returns the grader for the run with changes applied, or nil if one has no effect or is invalid.
func (grader conventionSearch) getGraderWith(ctx context.Context, changes []optionChange) *Grader {
	key := strings.Join(formatFlags(changes), " ")
	if known, found := grader.conventionGraders.Load(key); found {
		return known.(*Grader)
	}
	var other *Grader
	if run := grader.startRunWith(ctx, changes); run != nil {
		other = NewGrader(ctx, run, grader.worksheetType, nil, grader.newMethod)
	}
	grader.conventionGraders.Store(key, other)
	return other
}

func (grader conventionSearch) startRunWith(ctx context.Context, changes []optionChange) *setup.Run {
	s, set := grader.run.Setup, grader.run.Data
	for _, c := range changes {
		changed, err := s.With(c.key, c.value)
		if err != nil || c.value == s.Get(c.key) || !s.Uses(setup.Find(c.key)) {
			return nil
		}
		s = changed
		if c.key == setup.Positive {
			set = swapClasses(grader.run.Data)
		}
	}
	run, _ := s.Start(ctx, set) // nil if --picks no longer fit
	return run
}

func swapClasses(set *data.Set) *data.Set {
	swapped, points := *set, *set.Dataset
	points.Y = make([]float64, set.Len())
	for i, y := range set.Y {
		points.Y[i] = -y
	}
	swapped.Dataset = &points
	return &swapped
}

// listChanges lists the conventions worth trying: the other choices of each option, and numbers that the table suggests.
func (grader conventionSearch) listChanges(t tableparse.Table) []optionChange {
	var list []optionChange
	s := grader.run.Setup
	for _, name := range []setup.Key{setup.Combine, setup.Mistake, setup.NoBias, setup.BatchOf, setup.Order, setup.Pairs} {
		if (name == setup.Order || name == setup.Pairs) && !s.Given(name) {
			continue // any order is accepted already
		}
		for _, value := range setup.Find(name).Choices {
			if !setup.IsRandom(value) {
				list = append(list, optionChange{name, value})
			}
		}
	}
	if grader.learner.Descends() {
		for _, name := range setup.Find(setup.Loss).Choices[1:] {
			list = append(list, optionChange{setup.Loss, name})
		}
	}
	start, steps := grader.splitStart(t)
	if grader.takesPairs() {
		list = append(list, listCostChanges(steps)...)
	} else if len(steps) > 0 {
		list = slices.Concat(list, grader.listStartChanges(start), grader.listRateChanges(start, steps[0]), grader.listBatchChanges(steps[0]))
	}
	return append(list, optionChange{setup.Positive, grader.run.Data.Negative})
}

// listCostChanges tries the largest H or α as C.
func listCostChanges(steps []tableparse.Row) []optionChange {
	var largest learn.Number
	for _, r := range steps {
		for _, e := range slices.Concat(r.Cells[quantity.High], r.Cells[quantity.Alpha], r.Cells[quantity.AlphaI], r.Cells[quantity.AlphaJ]) {
			if e.Number.Float() > largest.Float() {
				largest = e.Number
			}
		}
	}
	return []optionChange{{setup.Cost, setup.Hard}, {setup.Cost, largest.String()}}
}

func (grader conventionSearch) listStartChanges(start tableparse.Row) []optionChange {
	var list []optionChange
	right := grader.GetValues(grader.run.At(0))
	for _, c := range []struct {
		field quantity.Field
		key   setup.Key
	}{{quantity.W, setup.W0}, {quantity.B, setup.B0}} {
		if written := start.Cells[c.field]; right[c.field] != nil && !written.Matches(right[c.field]) {
			list = append(list, optionChange{c.key, written.FillBlanks(right[c.field]).Join(",")})
		}
	}
	return list
}

// listRateChanges tries the rate that would make the first step as long as the student's.
func (grader conventionSearch) listRateChanges(start, first tableparse.Row) []optionChange {
	list := []optionChange{{setup.Rate, "1"}}
	from := grader.GetValues(grader.run.At(0))
	pick := grader.run.At(1).Progress().Picked
	if len(first.Picked.Indices) > 0 {
		pick = first.Picked.Indices
	}
	right := Simulation{Hypothesis: Hypothesis{ErrorKind: RateForgotten}}.Run(grader.Method, from, pick)
	for _, f := range quantity.Carried {
		before := start.Cells[f]
		for k, e := range first.Cells[f][:min(len(first.Cells[f]), len(right[f]))] {
			if unit := right[f][k].Sub(from[f][k]); !e.IsBlank && unit.Sign() != 0 {
				return append(list, optionChange{setup.Rate, e.Number.Sub(before.FillBlanks(from[f])[k]).Div(unit).String()})
			}
		}
	}
	return list
}

func (grader conventionSearch) listBatchChanges(first tableparse.Row) []optionChange {
	if grader.learner.KeepsAlpha {
		return nil
	}
	var list []optionChange
	for _, name := range setup.LearnerNames(func(l setup.Learner) bool { return !l.KeepsAlpha && !l.KeepsBest }) {
		list = append(list, optionChange{setup.Algorithm, name})
	}
	for _, size := range []int{3, 4, 2, len(first.Picked.Indices)} {
		list = append(list, optionChange{setup.Batch, learn.Int(size).String()})
	}
	return list
}
