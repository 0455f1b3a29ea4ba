package lessons

import (
	"math"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
)

// A sort is the type of a formula's value.
type sort int

const (
	faulty sort = iota // the formula has a fault, which has been noted
	number
	vector
	points
	truth
	instant // a step of a run, such as next or end
)

// mismatch says that a value is not of this sort.
func (s sort) mismatch() error {
	switch s {
	case vector:
		return learn.Fail("lesson.needs-vector")
	case points:
		return learn.Fail("lesson.needs-points")
	case truth:
		return learn.Fail("lesson.needs-truth")
	case instant:
		return learn.Fail("lesson.needs-step")
	}
	return learn.Fail("lesson.needs-number")
}

// A value is the result of a formula.
type value struct {
	sort    sort
	numbers learn.Vector // one for a number
	points  learn.Pick
	holds   bool
	runStep *runStep                  // an instant, or the step that field belongs to
	field   quantity.Field            // set when the engine can say why a typed value is wrong
	spell   func(learn.Number) string // nil for Brief
}

func ofNumber(n learn.Number) value { return value{sort: number, numbers: learn.Vector{n}} }
func ofInt(n int) value             { return ofNumber(learn.Int(n)) }
func ofFloat(f float64) value       { return ofNumber(learn.Rounded(f)) }
func ofVector(v learn.Vector) value { return value{sort: vector, numbers: v} }
func ofPoints(p learn.Pick) value   { return value{sort: points, points: p} }
func ofTruth(holds bool) value      { return value{sort: truth, holds: holds} }
func ofStep(m *runStep) value       { return value{sort: instant, runStep: m} }

// String spells a value as the screen beside it does.
func (v value) String() string {
	items := v.points.Names()
	if v.spell == nil {
		v.spell = learn.Number.Brief
	}
	for _, n := range v.numbers {
		items = append(items, v.spell(n))
	}
	if v.sort == vector {
		return "(" + strings.Join(items, ", ") + ")"
	}
	return strings.Join(items, ", ")
}

func asFraction(n learn.Number) string {
	if fraction, found := n.Fraction(); found {
		return fraction.RatString()
	}
	return n.Brief()
}

func withSign(n learn.Number) string {
	if n.Sign() > 0 {
		return "+" + n.Brief()
	}
	return n.Brief()
}

// noise is the relative difference below which rounded numbers count as equal:
// on large data SMO stops within a tolerance, so its 1 may be 0.999999.
const noise = 1e-5

// compare is Cmp, but for that noise.
func compare(a, b learn.Number) int {
	if (!a.Exact() || !b.Exact()) && math.Abs(a.Float()-b.Float()) <= noise*max(math.Abs(a.Float()), math.Abs(b.Float())) {
		return 0
	}
	return a.Cmp(b)
}

// add is a + b, and 0 where they cancel but for noise.
func add(a, b learn.Number) learn.Number {
	if compare(a, b.Neg()) == 0 {
		return learn.Number{}
	}
	return a.Add(b)
}

func (v value) equals(u value) bool {
	return v.holds == u.holds &&
		slices.Equal(slices.Sorted(slices.Values(v.points)), slices.Sorted(slices.Values(u.points))) &&
		slices.EqualFunc(v.numbers, u.numbers, func(a, b learn.Number) bool { return compare(a, b) == 0 })
}
