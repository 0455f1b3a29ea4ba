package setup

import (
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/data"
)

// autoOptions are the defaults of gradient descent that depend on the data.
type autoOptions struct {
	rate        string
	standardize bool
}

// IsAutomatic reports whether the program chooses the rate, the order and the scaling of gradient descent.
func (s Setup) IsAutomatic() bool { return s.needsRate() && !s.textbook }

func (s Setup) needsRate() bool { return s.descends() && !s.Given(Rate) }

// WithTextbookDefaults returns s with the defaults of a hand calculation. Gradient descent without a rate then
// runs on raw values in file order, at descent.Config.SafeRate.
func (s Setup) WithTextbookDefaults() Setup {
	s.textbook = true
	return s
}

// Pin returns the setup of a started run with every chosen option given, so that its Args reproduce the run.
func (s Setup) Pin() Setup {
	pinned := s
	pinned.textbook, pinned.adjustedRate = false, ""
	if !s.needsRate() {
		return pinned
	}
	for _, key := range []Key{Rate, Order, Standardize} {
		if value := s.Get(key); value != "" && (key == Rate || value != Find(key).Default) {
			pinned = pinned.Must(key, value)
		}
	}
	return pinned
}

// Adjust is With for a run that is on screen. The rate of an automatic run is only adjusted: the order and the scaling
// are still chosen, and the rate lasts only while the data and the family of learners do.
func (s Setup) Adjust(key Key, value string) (Setup, error) {
	changed, err := s.With(key, value)
	if err != nil || key != Rate || !s.IsAutomatic() {
		return changed, err
	}
	s.adjustedRate = changed.Get(Rate)
	return s, nil
}

// PinAdjusted is Pin if the rate was adjusted, which no flag can express. Otherwise it returns s.
func (s Setup) PinAdjusted() Setup {
	if s.adjustedRate != "" {
		return s.Pin()
	}
	return s
}

// WithoutAdjustment returns s with the rate chosen again, if it was adjusted.
func (s Setup) WithoutAdjustment() Setup {
	s.adjustedRate = ""
	return s
}

// allowsAutoScaling reports whether standardising may be chosen. It would change the minimum of a run
// with a penalty, or with a fixed b.
func (s Setup) allowsAutoScaling() bool {
	return s.IsAutomatic() && !s.Given(Standardize) && s.Number(L2).Sign() == 0 && s.Get(NoBias) == Off
}

// chooseOptions returns the setups with their chosen options, and the points that all of them run on.
func chooseOptions(given []Setup, set *data.Set) ([]Setup, *data.Set) {
	setups := make([]Setup, len(given))
	for k, s := range given {
		if s.chosen = (autoOptions{}); !s.needsRate() {
			s.adjustedRate = ""
		}
		setups[k] = s.constraints().removeInapplicable()
	}
	source := set.Source()
	standardize := slices.ContainsFunc(setups, func(s Setup) bool { return s.Get(Standardize) == On }) ||
		!slices.ContainsFunc(setups, func(s Setup) bool { return !s.allowsAutoScaling() }) && source.IsBadlyScaled()
	if standardize {
		set = set.Standardized()
	} else {
		set = source
	}
	rate := chooseSharedRate(setups, set)
	for k, s := range setups {
		setups[k].chosen.standardize = standardize && !s.Given(Standardize)
		if s.needsRate() {
			setups[k].chosen.rate = rate
		}
	}
	return setups, set
}

// chooseSharedRate returns the rate of the setups that have none. Compared runs take the largest rate that is stable
// for all of them, at most the largest that any would choose by itself, and at most maxNoiseFactor times the smallest.
func chooseSharedRate(setups []Setup, set *data.Set) string {
	const maxNoiseFactor = 3
	var ownRates, limits learn.Vector
	for _, s := range setups {
		if !s.needsRate() || s.adjustedRate != "" {
			continue
		}
		config := (&Run{Setup: s, Data: set}).Descent()
		if s.textbook {
			ownRates, limits = append(ownRates, config.SafeRate()), append(limits, config.SafeRate())
		} else {
			rate, stableRate := config.ChooseRate()
			ownRates, limits = append(ownRates, rate), append(limits, stableRate, rate.Mul(learn.Int(maxNoiseFactor)))
		}
	}
	if ownRates == nil {
		return ""
	}
	return slices.MinFunc(append(limits, slices.MaxFunc(ownRates, learn.Number.Cmp)), learn.Number.Cmp).String()
}
