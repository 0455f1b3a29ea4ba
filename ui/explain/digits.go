package explain

import (
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/ui/format"
)

// About returns the formatter for a snapshot's model, with as many digits as it takes for the printed model
// to put every point on the side where the real one does. A long run's passing models are spared the search.
func (d RunFormatter) About(snapshot *Snapshot) RunFormatter {
	const classSized = 2000 // cells
	if snapshot.digits == nil && snapshot.Explainer.NeedsFractions(snapshot) {
		snapshot.digits = new(snapshot.countExactDigits())
	} else if snapshot.digits == nil {
		snapshot.digits = new(snapshot.cancelledDigits(snapshot.Model))
		if snapshot.Last || snapshot.Analysis.Data.Stored() <= classSized {
			*snapshot.digits = snapshot.faithfulDigits(*snapshot.digits, snapshot.printedScores)
		}
	}
	d.MoreDigits = *snapshot.digits
	return d.Of(snapshot.Analysis)
}

// AboutAlpha is about for the multipliers, which are the model only under a kernel.
func (d RunFormatter) AboutAlpha(snapshot *Snapshot) RunFormatter {
	if snapshot.Model.W != nil {
		return d
	}
	return d.About(snapshot)
}

// aboutOriginal is about for the same model in the file's own units.
func (d RunFormatter) aboutOriginal(snapshot *Snapshot, original learn.Model) RunFormatter {
	d.MoreDigits = snapshot.cancelledDigits(original)
	if snapshot.Last {
		d.MoreDigits = snapshot.faithfulDigits(d.MoreDigits, func(round func(learn.Number) learn.Number) func(int) float64 {
			return linearScores(snapshot, snapshot.Analysis.Data.ScaledModel(original.Map(round)))
		})
	}
	return d
}

// cancelledDigits allows for data far from the origin, where b all but cancels w·x
// and the usual four digits would spell some other line.
func (snapshot *Snapshot) cancelledDigits(model learn.Model) int {
	if lost := format.LostDigits(model.B.Float(), snapshot.reach); lost > 0 {
		return lost + 1
	}
	return 0
}

// countExactDigits returns the further digits that keep every score of an exact model within 1e-6.
func (snapshot *Snapshot) countExactDigits() int {
	size := math.Abs(snapshot.Model.B.Float()) // bounds the terms of a score
	largestKernel := 0.0
	for i := range snapshot.Analysis.Data.Y {
		largestKernel = max(largestKernel, snapshot.Analysis.Kernel().At(snapshot.Analysis.Data.Row(i), snapshot.Analysis.Data.Row(i)))
	}
	for _, term := range snapshot.State.Support() {
		size += term.Alpha.Float() * largestKernel
	}
	return max(format.InFull+1, min(int(math.Log10(size))+4, learn.MaxDigits-10))
}

// faithfulDigits returns the fewest further digits, from least on, that keep the sign of every score.
// A point exactly on the line stays there only if the numbers are in full, which is worth it for an answer.
func (snapshot *Snapshot) faithfulDigits(least int, scoresOf func(round func(learn.Number) learn.Number) func(point int) float64) int {
	for more := least; more < format.InFull; more++ {
		score, faithful := scoresOf(func(n learn.Number) learn.Number { return n.Printed(more) }), true
		for i := 0; i < len(snapshot.Assessment.Scores) && faithful; i++ {
			if actual := snapshot.Assessment.Scores[i]; actual != 0 {
				faithful = score(i)*math.Copysign(1, actual) > 0
			} else if snapshot.Last && snapshot.Model.B.Exact() {
				faithful = score(i) == 0
			}
		}
		if faithful {
			return more
		}
	}
	return format.InFull
}

// printedScores scores the points by the model as it would be printed.
func (snapshot *Snapshot) printedScores(round func(learn.Number) learn.Number) func(point int) float64 {
	model := snapshot.Model.Map(round)
	if model.W != nil {
		return linearScores(snapshot, model)
	}
	if snapshot.Analysis.Data.Len() > MostAlphas { // α is not printed
		return func(i int) float64 {
			return snapshot.Assessment.Scores[i] + (model.B.Float() - snapshot.Model.B.Float())
		}
	}
	terms := slices.Clone(snapshot.State.Support())
	for k := range terms {
		terms[k].Alpha = round(terms[k].Alpha)
	}
	expansion := kernel.NewExpansion(snapshot.Analysis.Kernel(), snapshot.Analysis.Data.Dataset, terms, model.B.Float())
	return func(i int) float64 { return expansion.Score(snapshot.Analysis.Data.Row(i)) }
}

// linearScores works in floats, and exactly where those could have the wrong sign.
func linearScores(snapshot *Snapshot, model learn.Model) func(point int) float64 {
	w, b := model.W.Floats(), model.B.Float()
	return func(i int) float64 {
		score, size := b, math.Abs(b)
		features, x := snapshot.Analysis.Data.Entries(i)
		for at, k := range features {
			score, size = score+w[k]*x[at], size+math.Abs(w[k]*x[at])
		}
		if size == 0 || math.Abs(score) > learn.DotError(len(x)+1, size) {
			return score
		}
		return model.Score(snapshot.Analysis.Data.Point(i)).Float()
	}
}
