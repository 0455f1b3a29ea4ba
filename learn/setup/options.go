// Package setup describes a run once, whether it comes from flags, the options form,
// a compare pane, a lesson or a saved scene, and starts it.
package setup

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
)

// A Group is a heading under which options are listed.
type Group string

// The groups, in the order of Options.
const (
	RunGroup        Group = "run"
	PerceptronGroup Group = "perceptron"
	DescentGroup    Group = "descent"
	SVMGroup        Group = "svm"
	DataGroup       Group = "data"
)

// An Option is one flag, one field of the options form and one row of the reference.
type Option struct {
	Key
	Short   string
	Group   Group
	Default string
	Value   string   // what stands for the value in help, unless there are Choices
	Choices []string // off and on, for a switch
	// Needs lists what must hold for the option to have any effect.
	Needs []Precondition
	// ChoiceNeeds does the same for single choices.
	ChoiceNeeds map[string]Precondition
	check       func(value string) error
}

// A Precondition is met when any of the named options has one of the values.
type Precondition struct {
	Options []Key
	Values  []string
	unmet   string // the message for that, where there are several options
}

// The values of a switch.
const (
	Off = "false"
	On  = "true"
)

func when(option Key, values ...string) Precondition {
	return Precondition{Options: []Key{option}, Values: values}
}

// Values that other packages ask about.
const (
	PerceptronLoss = "perceptron"
	Visits         = "visits"
)

var (
	offOn       = []string{Off, On}
	otherLosses = []string{"hinge", "logistic", "squared"}
	rated       = forLearners(func(l Learner) bool { return !l.HasMargin() })
	anyLoss     = forLearners(Learner.Descends)
	oneRow      = forLearners(func(l Learner) bool { return l.Takes == OneRow })
	primal      = forLearners(func(l Learner) bool { return !l.KeepsAlpha })
	ordered     = forLearners(func(l Learner) bool { return l.TakesOne() || l.TakesSome() })
	sized       = forLearners(Learner.TakesSome)
	batched     = forLearners(Learner.Batched)
	smo         = forLearners(Learner.HasMargin)
	kernelled   = forLearners(func(l Learner) bool { return l.KeepsAlpha })

	ownLoss   = when(Loss, PerceptronLoss)
	otherLoss = when(Loss, otherLosses...)
	sweeps    = when(Order, "sweep", "shuffle")
	random    = Precondition{[]Key{Order, Pairs}, []string{"random", "shuffle", "reshuffle"}, "setup.seed-unused"}
	hasEpochs = Precondition{[]Key{Loss, Order}, slices.Concat(otherLosses, sweeps.Values), "setup.epochs-unused"}
	hasTol    = Precondition{[]Key{Algorithm, Loss}, slices.Concat(smo.Values, otherLosses), "setup.tol-unused"}
)

func forLearners(predicate func(Learner) bool) Precondition {
	return when(Algorithm, LearnerNames(predicate)...)
}

// Options is the table of every option, in the order that they are shown.
var Options = []Option{
	{Key: Algorithm, Short: "a", Group: RunGroup, Default: "sgd", Choices: LearnerNames(func(Learner) bool { return true })},
	{Key: Loss, Group: RunGroup, Default: PerceptronLoss, Choices: append([]string{PerceptronLoss}, otherLosses...), Needs: []Precondition{anyLoss}},
	{Key: Seed, Group: RunGroup, Default: "1", Value: "N", check: whole(0, 1e15), Needs: []Precondition{random}},
	{Key: MaxSteps, Group: RunGroup, Value: "N", check: whole(1, 1e15)},
	{Key: Picks, Group: RunGroup, Value: "1/3/3", check: readable(learn.ParsePicks), Needs: []Precondition{when(Steps, "updates")}},
	{Key: Rate, Group: PerceptronGroup, Default: "1", Value: "X", check: positive, Needs: []Precondition{rated}},
	{Key: Batch, Group: PerceptronGroup, Default: "2", Value: "N", check: whole(1, 1e6), Needs: []Precondition{sized}},
	{Key: BatchOf, Group: PerceptronGroup, Default: "mistakes", Choices: []string{"mistakes", "rows"}, Needs: []Precondition{sized, ownLoss}},
	{Key: Order, Group: PerceptronGroup, Default: "sweep", Choices: []string{"sweep", "restart", "random", "shuffle", "reshuffle"},
		Needs: []Precondition{ordered}, ChoiceNeeds: map[string]Precondition{"restart": ownLoss, "reshuffle": otherLoss}},
	{Key: Mistake, Group: PerceptronGroup, Default: "margin", Choices: []string{"margin", "zero-positive", "zero-negative"}, Needs: []Precondition{rated, ownLoss}},
	{Key: Combine, Group: PerceptronGroup, Default: "sum", Choices: []string{"sum", "mean"}, Needs: []Precondition{batched}},
	{Key: W0, Group: PerceptronGroup, Value: "X,X", check: readable(learn.ParseVector), Needs: []Precondition{primal}},
	{Key: B0, Group: PerceptronGroup, Default: "0", Value: "X", check: readable(learn.ParseNumber), Needs: []Precondition{primal}},
	{Key: Start, Group: PerceptronGroup, Default: "1", Value: "N", check: onePoint, Needs: []Precondition{ordered, ownLoss, when(Order, "sweep")}},
	{Key: NoBias, Group: PerceptronGroup, Default: Off, Choices: offOn, Needs: []Precondition{rated}},
	{Key: Epochs, Group: PerceptronGroup, Value: "N", check: whole(1, 1e9), Needs: []Precondition{rated, hasEpochs}},
	{Key: Steps, Group: PerceptronGroup, Default: "updates", Choices: []string{"updates", Visits},
		Needs: []Precondition{oneRow, ownLoss, when(Order, "sweep", "restart", "shuffle")}},
	{Key: Average, Group: PerceptronGroup, Default: Off, Choices: offOn, Needs: []Precondition{oneRow, ownLoss, sweeps}},
	{Key: L2, Group: DescentGroup, Default: "0", Value: "X", check: notNegative, Needs: []Precondition{anyLoss, otherLoss}},
	{Key: Decay, Group: DescentGroup, Default: "none", Choices: []string{"none", "sqrt", "linear"}, Needs: []Precondition{anyLoss, otherLoss}},
	{Key: Cost, Short: "C", Group: SVMGroup, Default: "1", Value: "X|inf", check: positiveOrInfinite, Needs: []Precondition{smo}},
	{Key: Tol, Group: SVMGroup, Default: "1e-6", Value: "X", check: tolerance, Needs: []Precondition{hasTol}},
	{Key: Pairs, Group: SVMGroup, Default: "best-gain", Choices: []string{"best-gain", "max-violation", "heuristic", "random"}, Needs: []Precondition{smo}},
	{Key: Kernel, Group: SVMGroup, Default: "linear", Choices: []string{"linear", "rbf", "poly"}, Needs: []Precondition{kernelled}},
	{Key: Gamma, Group: SVMGroup, Value: "X", check: positive, Needs: []Precondition{kernelled, when(Kernel, "rbf", "poly")}},
	{Key: Degree, Group: SVMGroup, Default: "3", Value: "N", check: whole(1, 20), Needs: []Precondition{kernelled, when(Kernel, "poly")}},
	{Key: Coef0, Group: SVMGroup, Default: "0", Value: "X", check: notNegative, Needs: []Precondition{kernelled, when(Kernel, "poly")}},

	{Key: Label, Group: DataGroup, Value: "COLUMN"},
	{Key: Features, Group: DataGroup, Value: "A,B"},
	{Key: Ignore, Group: DataGroup, Value: "A,B"},
	{Key: Positive, Group: DataGroup, Value: "CLASS"},
	{Key: Classes, Group: DataGroup, Value: "A,B"},
	{Key: Encode, Group: DataGroup, Value: "COLUMN=WORD:X,..."},
	{Key: SkipMissing, Group: DataGroup, Default: Off, Choices: offOn},
	{Key: Decimal, Group: DataGroup, Default: "auto", Choices: []string{"auto", "point", "comma"}},
	{Key: Standardize, Group: DataGroup, Default: Off, Choices: offOn},
	{Key: Encoding, Group: DataGroup, Value: "NAME"},
	{Key: Sheet, Group: DataGroup, Value: "NAME"},
	{Key: N, Group: DataGroup, Value: "N", check: whole(2, 1e6)},
	{Key: Noise, Group: DataGroup, Value: "X", check: notNegative},
	{Key: DataSeed, Group: DataGroup, Value: "N", check: whole(0, 1e15)},
}

// Find returns the option of a key.
func Find(key Key) Option {
	return Options[slices.IndexFunc(Options, func(o Option) bool { return o.Key == key })]
}

// IsSwitch reports whether the option is a flag without a value.
func (o Option) IsSwitch() bool { return o.Default == Off }

// Flag returns the option's shortest spelling on a command line.
func (o Option) Flag() string {
	if o.Short != "" {
		return "-" + o.Short
	}
	return "--" + o.Name
}

// Hard is the cost of the hard margin.
const Hard = "inf"

// accept returns the value as it is stored, or what is wrong with it.
func (o Option) accept(value string) (string, error) {
	if o.check == nil && o.Choices == nil {
		return value, nil // names from the user's file are matched as they are
	}
	value = strings.ToLower(learn.Fold(value))
	if o.Key == Cost && slices.Contains([]string{"∞", "infinity", "+inf"}, value) {
		value = Hard
	}
	if o.check != nil {
		return value, o.check(value)
	}
	if !slices.Contains(o.Choices, value) {
		return value, learn.Fail("setup.choice", "Choices", strings.Join(o.Choices, ", "))
	}
	return value, nil
}

func readable[T learn.Number | learn.Vector | learn.Picks](parse func(string) (T, error)) func(string) error {
	return func(value string) error {
		_, err := parse(value)
		return err
	}
}

func number(fits func(learn.Number) bool, otherwise error) func(string) error {
	return func(value string) error {
		n, err := learn.ParseNumber(value)
		if err == nil && !fits(n) {
			return otherwise
		}
		return err
	}
}

var (
	positive    = number(func(n learn.Number) bool { return n.Sign() > 0 }, learn.Fail("setup.positive"))
	notNegative = number(func(n learn.Number) bool { return n.Sign() >= 0 }, learn.Fail("setup.not-negative"))
	tolerance   = number(func(n learn.Number) bool { return n.Float() >= 1e-12 && n.Float() < 0.5 }, learn.Fail("setup.tolerance"))
)

func whole(least, most int) func(string) error {
	return func(value string) error {
		if n, err := learn.ParseNumber(value); err != nil || !n.Rat().IsInt() || n.Float() < float64(least) || n.Float() > float64(most) {
			return learn.Fail("setup.whole", "Least", strconv.Itoa(least), "Most", learn.Int(most).String())
		}
		return nil
	}
}

func positiveOrInfinite(value string) error {
	if value == Hard {
		return nil
	}
	return positive(value)
}

func onePoint(value string) error {
	if pick, err := learn.ParsePick(value); err != nil || len(pick) != 1 {
		return learn.Fail("setup.one-point")
	}
	return nil
}

// IsRandom reports whether a choice of order or of pairs depends on the seed.
func IsRandom(choice string) bool { return slices.Contains(random.Values, choice) }
