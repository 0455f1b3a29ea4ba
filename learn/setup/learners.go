package setup

import (
	"slices"

	"hyperplane/learn"
)

// A Family is the learners that share a solver, an explainer and a way of marking.
type Family string

// The families.
const (
	Perceptrons Family = "perceptron"
	Descents    Family = "descent"
	SVMs        Family = "svm"
)

// A PickRule says which points make up a step.
type PickRule int

// The rules.
const (
	OneMistake   PickRule = iota
	SomeMistakes          // at most Batch of them
	EveryMistake
	OnePair
	OneRow // the next, whether or not it is a mistake
	SomeRows
	EveryRow
)

// A Learner is one choice of algorithm. Other code asks what it does, and never what it is called.
type Learner struct {
	Name       string
	Family     Family
	Takes      PickRule
	Stages     int  // the most that one step is explained in
	KeepsAlpha bool // the model is a multiplier for each point, and so can have a kernel
	KeepsBest  bool // it hands in its best model, and not its last

	// These two come from the options.
	Visits   bool // a step may change nothing
	Averages bool // it hands in the mean of its models
}

// Learners is the registry. --loss chooses between two of one name. The flag's choices, and the options that apply to each, come from it.
var Learners = []Learner{
	{Name: "sgd", Family: Perceptrons, Takes: OneMistake, Stages: 4},
	{Name: "bgd", Family: Perceptrons, Takes: EveryMistake, Stages: 4},
	{Name: "mbgd", Family: Perceptrons, Takes: SomeMistakes, Stages: 4},
	{Name: "dual", Family: Perceptrons, Takes: OneMistake, Stages: 4, KeepsAlpha: true},
	{Name: "pocket", Family: Perceptrons, Takes: OneMistake, Stages: 4, KeepsBest: true},
	{Name: "smo", Family: SVMs, Takes: OnePair, Stages: 8, KeepsAlpha: true},
	{Name: "sgd", Family: Descents, Takes: OneRow, Stages: 5},
	{Name: "bgd", Family: Descents, Takes: EveryRow, Stages: 5},
	{Name: "mbgd", Family: Descents, Takes: SomeRows, Stages: 5},
}

// Batched reports whether a step sums the corrections of several points.
func (l Learner) Batched() bool { return l.TakesSome() || l.TakesAll() }

// TakesSome reports whether --batch sets the size of a step.
func (l Learner) TakesSome() bool { return l.Takes == SomeMistakes || l.Takes == SomeRows }

// TakesAll reports whether a step looks at every point.
func (l Learner) TakesAll() bool { return l.Takes == EveryMistake || l.Takes == EveryRow }

// TakesOne reports whether a step is about one point.
func (l Learner) TakesOne() bool { return l.Takes == OneMistake || l.Takes == OneRow }

// Descends reports whether it goes down an objective J that has a lowest point to look for.
func (l Learner) Descends() bool { return l.Family == Descents }

// KeepsAnother reports whether its answer may be another model than its last.
func (l Learner) KeepsAnother() bool { return l.KeepsBest || l.Averages }

// HasMargin reports whether the model has margins at f = ±1, and a price C for entering them.
func (l Learner) HasMargin() bool { return l.Family == SVMs }

// Learner returns the chosen learner.
func (s Setup) Learner() Learner {
	name, descends := s.Get(Algorithm), s.descends()
	l := Learners[slices.IndexFunc(Learners, func(l Learner) bool { return l.Name == name && l.Descends() == descends })]
	l.Visits = s.Given(Steps) && s.constraints().getEffectiveValue(Steps) == Visits
	l.Averages = s.Given(Average) && s.constraints().getEffectiveValue(Average) == On
	return l
}

func (s Setup) descends() bool {
	return s.Given(Loss) && s.constraints().getEffectiveValue(Loss) != PerceptronLoss
}

// HasThreshold reports whether b is fixed at something other than 0.
func (s Setup) HasThreshold() bool { return s.Get(NoBias) == On && s.Number(B0).Sign() != 0 }

// LearnerNames lists the learners for which wanted is true.
func LearnerNames(predicate func(Learner) bool) (names []string) {
	for _, l := range Learners {
		if predicate(l) && !slices.Contains(names, l.Name) {
			names = append(names, l.Name)
		}
	}
	return names
}

// PickSize returns the most points that a step may take, or 0 for any number.
func (s Setup) PickSize() int {
	return [...]int{OneMistake: 1, SomeMistakes: s.Int(Batch), EveryMistake: 0, OnePair: 2, OneRow: 1, SomeRows: s.Int(Batch), EveryRow: 0}[s.Learner().Takes]
}

// FirstPoint returns the point, counted from 0, at which a sweep begins.
func (s Setup) FirstPoint() int {
	start, _ := learn.ParsePick(s.Get(Start)) // With has checked it
	return start[0]
}

// IsLinear reports whether the model is a line, with no kernel.
func (s Setup) IsLinear() bool { return s.Get(Kernel) == "linear" }

// IsHard reports whether there is a margin that no point may enter.
func (s Setup) IsHard() bool { return s.Learner().HasMargin() && s.Get(Cost) == Hard }

// NeedsSeparable reports whether the run succeeds exactly when the classes do not overlap.
func (s Setup) NeedsSeparable() bool {
	return s.Learner().Family == Perceptrons && !s.HasThreshold() || s.IsHard()
}
