package setup

import (
	"cmp"
	"math"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/kernel"
)

// FeelsUnseen reports whether features that the training data lacks change some points' scores.
// They add nothing to x·z, but they do to the distance from every training point.
func (r *Run) FeelsUnseen(points *data.Points) bool {
	return points.Unseen != nil && r.Setup.Get(Kernel) == string(kernel.RBF)
}

// Classify is State.Classify for one of some further points.
func (r *Run) Classify(s learn.State, points *data.Points, i int) (score learn.Number, label int) {
	score, label = s.Classify(points.Point(i))
	if !r.FeelsUnseen(points) || points.Unseen[i] == 0 {
		return score, label
	}
	b := s.Model().B.Float()
	score = learn.Rounded(b + (score.Float()-b)*math.Exp(-r.Kernel().Gamma*points.Unseen[i]))
	return score, cmp.Or(score.Sign(), label)
}

// CountTestErrors counts the points of r.Test that the model of s misclassifies. r.Test must not be nil.
func (r *Run) CountTestErrors(s learn.State) int {
	wrong := 0
	for i, y := range r.Test.Y {
		if _, label := r.Classify(s, r.Test, i); float64(label) != y {
			wrong++
		}
	}
	return wrong
}
