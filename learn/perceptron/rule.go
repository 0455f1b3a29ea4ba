// Package perceptron is one engine for the perceptron and its variants. This file is the rule:
// a point is a mistake when y·f(x) ≤ 0, and a step takes a set M of mistakes and adds
//
//	w ← w + η Σ y·x      b ← b + η Σ y      (sums over M)
//
// The variants differ only in how they choose M (search.go) and in what else they keep (run.go).
package perceptron

import "hyperplane/learn"

// isMistake judges a point with label y and score f. Some courses give f = 0 to one class.
func (m Mistake) isMistake(y, f float64) bool {
	if f == 0 && (m == ZeroPositive || m == ZeroNegative) {
		return y != float64(m.predict(0))
	}
	return y*f <= 0
}

// findMistakes looks at the places before end until it has so many mistakes, and says where it stopped.
func (l *linear) findMistakes(mistakes []int, place, end, most int) ([]int, int) {
	for ; place < end && len(mistakes) < most; place++ {
		var f float64
		place, f = l.NextSuspect(place, end) // passes quickly over points that are clearly right
		if place == end {
			break
		}
		i := l.PointAt(place)
		if l.config.Mistake.isMistake(l.data.Y[i], f) {
			mistakes = append(mistakes, i)
		}
	}
	return mistakes, place
}

// update makes one step.
func (l *linear) update(mistakes learn.Pick) {
	rate := l.Rate(l.divisor(len(mistakes))) // over |M|, if the corrections are averaged
	for _, i := range mistakes {
		y := l.data.Y[i]
		l.AddToW(rate*y, i) // w ← w + η·y·x
		if !l.config.NoBias {
			l.B += rate * y // b ← b + η·y
		}
		l.Record(i) // so that the same sum can be made in fractions
	}
}
