package grading

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
)

// NewCombineHypothesis returns the error of confusing the sum and the mean of a batch.
func NewCombineHypothesis(mean bool, size int) Hypothesis {
	if mean {
		return Hypothesis{ErrorKind: OtherCombine, Cause: NewCause("marking.sum-for-mean", "Size", strconv.Itoa(size))}
	}
	return Hypothesis{ErrorKind: OtherCombine, Cause: NewCause("marking.mean-for-sum", "Size", strconv.Itoa(size))}
}

// ListSignHypotheses drops the sign of each negative point, and then of them all.
func ListSignHypotheses(data *learn.Dataset, points []int) []Hypothesis {
	dropped := func(points ...int) Hypothesis {
		return Hypothesis{ErrorKind: SignDropped, Points: points, Cause: NewCause("marking.sign-dropped", "Points", FormatPoints(points))}
	}
	var list []Hypothesis
	negative := FilterPoints(points, func(i int) bool { return data.Y[i] < 0 })
	for _, i := range negative[:min(len(negative), MaxCombinedPoints)] {
		list = append(list, dropped(i))
	}
	if len(negative) > 1 {
		list = append(list, dropped(negative...))
	}
	return list
}

// GetLabel returns y_i as this student takes it.
func (simulation *Simulation) GetLabel(data *learn.Dataset, i int) learn.Number {
	switch {
	case simulation.ErrorKind == Subtracted:
		return data.Label(i).Neg()
	case simulation.ErrorKind == SignDropped && slices.Contains(simulation.Points, i):
		return learn.Int(1)
	case simulation.ErrorKind == LeftOut && slices.Contains(simulation.Points, i):
		return learn.Number{}
	}
	return data.Label(i)
}

// ComputeWeights returns Σ α·y·x.
func (simulation *Simulation) ComputeWeights(data *learn.Dataset, alpha learn.Vector) learn.Vector {
	w := make(learn.Vector, data.Dim())
	for i, a := range alpha {
		if a.Sign() != 0 {
			w = w.Add(data.Point(i).Scale(a.Mul(simulation.GetLabel(data, i))))
		}
	}
	return w
}

// MaxCombinedPoints keeps the number of batches within an int.
const MaxCombinedPoints = 50

// An ErrorKind is a calculation error that Method.SimulateStep can reproduce.
type ErrorKind int

// The kinds of error.
const (
	NoError ErrorKind = iota
	SignDropped
	Subtracted
	LeftOut
	RateForgotten
	OtherCombine
	AlphaSigned
	WKept
	BKept
	BiasAdded
	ErrorNegated
	LabelForgotten
	BoundsSwapped
	EtaNegated
	EtaWithoutTwo
	ErrorsReversed
	NotClipped
	PartnerKept
	PartnerReversed
	TookB1
	TookB2
	TookMean
	BPerFeature
	BFromBound
	errorKept
	CornerFlat
	MarginIgnored
	AlwaysSloped
	ExponentNegated
	HalfForgotten
	SignTaken
	PenaltyForgotten
	BPenalized
	DecayForgotten
	StaleGradient
	SequentialBiasFirst
	SequentialBiasLast
	BiasTwice
	BiasTwicePenalized
	ZeroOneTargets
)

// changesSlope reports whether the error is in the slope g, from which both w and b are calculated.
func (k ErrorKind) changesSlope() bool {
	return slices.Contains([]ErrorKind{SignDropped, ExponentNegated, HalfForgotten, SignTaken, StaleGradient, ZeroOneTargets}, k)
}

// A Hypothesis is an ErrorKind with its parameters and the cause that is reported for it.
type Hypothesis struct {
	ErrorKind   ErrorKind
	Points      []int // those that it concerns
	Cause       ErrorCause
	StaleValues FieldValues // for ErrorKept: an error as it stood, or the model that it came from
}

// A Simulation calculates one step as a student might: with an error, from cells already written, or with intermediate rounding.
type Simulation struct {
	Hypothesis
	written     FieldValues
	Unit        float64 // long values are passed on rounded to this, unless it is 0
	UsesWeights bool    // where there are two routes, go through w rather than α
	results     FieldValues
}

// Record stores the result v for f, and returns the value that the rest of the calculation uses.
func (simulation *Simulation) Record(f quantity.Field, v learn.Vector) learn.Vector {
	simulation.results[f] = v
	if written := simulation.written[f]; written != nil {
		return written
	}
	isPairWritten := f == quantity.Alpha && simulation.written[quantity.AlphaI] != nil && simulation.written[quantity.AlphaJ] != nil
	if simulation.Unit > 0 && !isPairWritten {
		return expression.RoundLongValues(v, simulation.Unit)
	}
	return v
}

// RecordFloat is Record for a scalar.
func (simulation *Simulation) RecordFloat(f quantity.Field, value float64) float64 {
	return simulation.Record(f, NewScalar(value))[0].Float()
}

// NewScalar returns value as a vector of length 1.
func NewScalar(value float64) learn.Vector { return learn.Vector{learn.Rounded(value)} }

// Run simulates the step on pick, and returns every result.
func (simulation Simulation) Run(m Method, from FieldValues, pick learn.Pick) FieldValues {
	simulation.results = make(FieldValues, len(quantity.Numeric))
	m.SimulateStep(&simulation, from, pick)
	return simulation.results
}

// computeNextStart is Run, with the written values in place of the results where there are any.
func (simulation Simulation) computeNextStart(m Method, from FieldValues, pick learn.Pick) FieldValues {
	got, next := simulation.Run(m, from, pick), FieldValues{}
	for f := range from {
		next[f] = simulation.written[f]
		if next[f] == nil {
			next[f] = got[f]
		}
	}
	return next
}
