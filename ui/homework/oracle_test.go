package homework_test

import (
	"math/big"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/locale"
)

// A wide is a number of 256 bits. The oracle takes anything below 1e-50 for 0.
type wide struct{ *big.Float }

func newWide() *big.Float           { return new(big.Float).SetPrec(256) }
func toWide(n learn.Number) wide    { return wide{newWide().SetRat(n.Rat())} }
func wideInt(n int) wide            { return toWide(learn.Int(n)) }
func (a wide) add(b wide) wide      { return wide{newWide().Add(a.Float, b.Float)} }
func (a wide) subtract(b wide) wide { return wide{newWide().Sub(a.Float, b.Float)} }
func (a wide) multiply(b wide) wide { return wide{newWide().Mul(a.Float, b.Float)} }
func (a wide) divide(b wide) wide   { return wide{newWide().Quo(a.Float, b.Float)} }

func (a wide) toFloat() float64 {
	if value, _ := a.Float64(); value > 1e-50 || value < -1e-50 {
		return value
	}
	return 0
}

func (a wide) computeExp() wide {
	sum, term := wideInt(0), wideInt(1)
	for k := 1; term.Sign() != 0 && term.MantExp(nil) > -256; k++ {
		sum, term = sum.add(term), term.multiply(a).divide(wideInt(k))
	}
	return sum
}

// An oracle works a run by the formulas of the docs, given only its picks. b is the last weight.
type oracle struct {
	*setup.Run
	weights, alpha []wide
}

func (o oracle) getPoint(i int) (x []wide, y wide) {
	for _, value := range append(o.Data.Point(i), learn.Int(1)) {
		x = append(x, toWide(value))
	}
	return x, toWide(o.Data.Label(i))
}

func computeDot(a, b []wide) wide {
	sum := wideInt(0)
	for k := range a {
		sum = sum.add(a[k].multiply(b[k]))
	}
	return sum
}

func (o oracle) computeSlope(y, f wide) wide {
	switch loss := o.Setup.Get(setup.Loss); {
	case loss == "logistic":
		return wideInt(-1).multiply(y).divide(wideInt(1).add(y.multiply(f).computeExp()))
	case loss == "squared":
		return f.subtract(y)
	case loss == "hinge" && y.multiply(f).subtract(wideInt(1)).toFloat() > 0:
		return wideInt(0)
	}
	return wideInt(-1).multiply(y)
}

func (o oracle) applyGradientStep(step int, pick learn.Pick) {
	s, before := o.Setup, slices.Clone(o.weights)
	rate := toWide(s.Number(setup.Rate))
	if divisor, decays := map[string]wide{"linear": wideInt(step), "sqrt": {newWide().Sqrt(wideInt(step).Float)}}[s.Get(setup.Decay)]; decays {
		rate = rate.divide(divisor)
	}
	if s.Get(setup.Combine) == "mean" {
		rate = rate.divide(wideInt(len(pick)))
	}
	for _, i := range pick {
		x, y := o.getPoint(i)
		slope := o.computeSlope(y, computeDot(before, x))
		for k := range x {
			gradient := slope.multiply(x[k])
			if k < len(x)-1 {
				gradient = gradient.add(toWide(s.Number(setup.L2)).multiply(before[k]))
			} else if !o.HasBias() {
				continue
			}
			o.weights[k] = o.weights[k].subtract(rate.multiply(gradient))
		}
	}
}

// applyPairStep moves α and w. The rule for b has its own oracle in package svm, so b is taken from the key.
func (o oracle) applyPairStep(pick learn.Pick, b learn.Number) {
	last := len(o.weights) - 1
	defer func() {
		fraction, _ := b.Fraction()
		o.weights[last] = toWide(learn.Ratio(fraction))
	}()
	if len(pick) != 2 {
		return
	}
	i, j := pick[0], pick[1]
	xi, yi := o.getPoint(i)
	xj, yj := o.getPoint(j)
	difference := make([]wide, last)
	for k := range difference {
		difference[k] = xi[k].subtract(xj[k])
	}
	// y_j·α_j grows by length and y_i·α_i falls by it, as far as both stay within [0, C].
	length := computeDot(o.weights[:last], difference).subtract(yi).add(yj).divide(computeDot(difference, difference))
	for index, sign := range map[int]wide{j: yj, i: wideInt(-1).multiply(yi)} {
		if moved := o.alpha[index].add(sign.multiply(length)); moved.Sign() < 0 {
			length = wideInt(0).subtract(o.alpha[index]).multiply(sign)
		} else if moved.toFloat() > o.Setup.Cost() {
			length = toWide(o.Setup.Number(setup.Cost)).subtract(o.alpha[index]).multiply(sign)
		}
	}
	o.alpha[j], o.alpha[i] = o.alpha[j].add(yj.multiply(length)), o.alpha[i].subtract(yi.multiply(length))
	for k := range difference {
		o.weights[k] = o.weights[k].subtract(length.multiply(difference[k]))
	}
}

func (o oracle) listMistakes() (mistakes []int) {
	for i := range o.Data.Y {
		if x, y := o.getPoint(i); y.multiply(computeDot(o.weights, x)).toFloat() <= 0 {
			mistakes = append(mistakes, i)
		}
	}
	return mistakes
}

func TestKeysMatchAnIndependentOracle(t *testing.T) {
	describer := explain.In(locale.English)
	for flags, count := range map[string]int{
		"-a sgd": 30, "-a bgd --rate 0.1": 30, "-a mbgd --combine mean": 30, "-a dual --rate 1/3": 30, "-a pocket": 10, "-a smo": 10, "-a smo -C inf": 10,
		"--loss logistic": 300, "-a bgd --loss logistic": 150, "-a mbgd --loss logistic --l2 0.1": 150, "--loss logistic --no-bias --decay sqrt": 150,
		"--loss hinge --l2 0.5": 50, "--loss hinge --rate 1 --decay sqrt --max-steps 8": 150, "-a bgd --loss hinge --decay linear": 50,
		"--loss squared": 50, "-a mbgd --loss squared --decay sqrt": 150,
	} {
		runs, err := exercise.Variants(t.Context(), parsed(t, flags), grading.StepsWorksheet, count, 1)
		if err != nil {
			t.Fatal(flags, err)
		}
		for _, run := range runs {
			zero := []wide{wideInt(0)}
			o := oracle{run, slices.Repeat(zero, run.Data.Dim()+1), slices.Repeat(zero, run.Data.Len())}
			for m := range learners.Analyze(run).Snapshots(t.Context(), learn.End) {
				if m.Progress.Step > 0 && m.Analysis.Learner.HasMargin() {
					o.applyPairStep(m.Progress.Picked, m.Model.B)
				} else if m.Progress.Step > 0 {
					o.applyGradientStep(m.Progress.Step, m.Progress.Picked)
				}
				for k, actual := range append(slices.Clone(m.Model.W), m.Model.B) {
					if expected := o.weights[k].toFloat(); describer.Number(actual) != describer.Float(expected) {
						t.Fatalf("%s on %v, step %d: weight %d prints as %s, expected %v", flags, run.Data.Rows(0, run.Data.Len()), m.Progress.Step, k, describer.Number(actual), expected)
					}
				}
				if expected := o.listMistakes(); !slices.Equal(m.Assessment.Mistakes, expected) {
					t.Fatalf("%s on %v, step %d: the mistakes are %v, expected %v", flags, run.Data.Rows(0, run.Data.Len()), m.Progress.Step, m.Assessment.Mistakes, expected)
				}
			}
		}
	}
}
