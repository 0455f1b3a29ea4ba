package setup

import (
	"cmp"
	"maps"
	"slices"

	"hyperplane/learn"
)

// A Setup is the options that someone gave, each with a valid value. It never changes.
// The zero value is all the defaults.
type Setup struct {
	given        map[Key]string
	textbook     bool        // see WithTextbookDefaults
	adjustedRate string      // see Adjust
	chosen       autoOptions // zero until Start has seen the data
}

// Get returns an option's value, given or default.
func (s Setup) Get(key Key) string {
	if value, given := s.given[key]; given {
		return value
	}
	return s.Default(key)
}

// Default returns the value that an option has unless it is given. A few depend on the other options.
func (s Setup) Default(key Key) string {
	switch {
	case key == Rate && s.descends():
		return cmp.Or(s.adjustedRate, s.chosen.rate)
	case key == Order && s.IsAutomatic() && s.constraints().satisfies(ordered):
		return "reshuffle"
	case key == Standardize && s.chosen.standardize:
		return On
	case key == Combine && s.descends():
		return "mean"
	case key == Epochs && s.descends():
		return "100"
	case key == Epochs && s.Learner().Averages:
		return "10"
	}
	return Find(key).Default
}

// Given reports whether someone set the option.
func (s Setup) Given(key Key) bool {
	_, given := s.given[key]
	return given
}

// Algorithm returns the algorithm's name.
func (s Setup) Algorithm() string { return s.Get(Algorithm) }

// With returns s with one option set, or what is wrong with the value.
func (s Setup) With(key Key, value string) (Setup, error) {
	accepted, err := Find(key).accept(value)
	if err != nil {
		return s, learn.Wrap(err, "setup.value", "Flag", "--"+key.Name, "Value", value)
	}
	return s.Merge(Setup{given: map[Key]string{key: accepted}}), nil
}

// Must is With for a value that the program chose.
func (s Setup) Must(key Key, value string) Setup {
	s, err := s.With(key, value)
	if err != nil {
		panic(err)
	}
	return s
}

// Merge returns s with the options of other added, which win.
func (s Setup) Merge(other Setup) Setup {
	given := make(map[Key]string, len(s.given)+len(other.given))
	maps.Copy(given, s.given)
	maps.Copy(given, other.given)
	s.given = given
	return s
}

func (s Setup) equals(other Setup) bool {
	return maps.Equal(s.given, other.given) && s.textbook == other.textbook && s.adjustedRate == other.adjustedRate && s.chosen == other.chosen
}

// keep returns s with only the options for which wanted is true.
func (s Setup) keep(predicate func(Option) bool) Setup {
	given := maps.Clone(s.given)
	maps.DeleteFunc(given, func(key Key, _ string) bool { return !predicate(Find(key)) })
	s.given = given
	return s
}

// Without returns s with some options back at their defaults.
func (s Setup) Without(keys ...Key) Setup {
	if slices.Contains(keys, Rate) {
		s.adjustedRate = ""
	}
	return s.keep(func(o Option) bool { return !slices.Contains(keys, o.Key) })
}

// Subtract returns the options of s that base does not give the same value.
func (s Setup) Subtract(base Setup) Setup {
	return s.keep(func(o Option) bool { return s.given[o.Key] != base.given[o.Key] })
}

// Uses reports whether the option has any effect on this run.
func (s Setup) Uses(o Option) bool { return s.constraints().findUnmetPrecondition(o) == nil }

// Choices lists those of an option that suit this run.
func (s Setup) Choices(o Option) []string {
	return slices.DeleteFunc(slices.Clone(o.Choices), func(choice string) bool {
		need, found := o.ChoiceNeeds[choice]
		return found && !s.constraints().satisfies(need)
	})
}

// Check rejects an option that would be ignored.
func (s Setup) Check() error { return s.constraints().checkAgainst([]Setup{s}) }

func (o Option) readsData() bool { return o.Group == DataGroup }

// OfRun returns s without the options that say how to read the data.
func (s Setup) OfRun() Setup { return s.keep(func(o Option) bool { return !o.readsData() }) }

// OfScene is OfRun with Standardize, which Start applies to data that was loaded without it.
func (s Setup) OfScene() Setup {
	return s.PinAdjusted().keep(func(o Option) bool { return !o.readsData() || o.Key == Standardize })
}

// WithDataOptions returns s with the data options of other instead of its own.
func (s Setup) WithDataOptions(other Setup) Setup {
	return s.OfRun().Merge(other.keep(Option.readsData))
}

// Args returns flags that Parse turns into s.
func (s Setup) Args() []string {
	var args []string
	for _, o := range Options {
		switch value, given := s.given[o.Key]; {
		case given && value == Off && o.Key == Standardize: // its default depends on the data
			args = append(args, o.Flag()+"="+Off)
		case !given || value == Off && o.IsSwitch():
		case o.IsSwitch():
			args = append(args, o.Flag())
		default:
			args = append(args, o.Flag(), value)
		}
	}
	return args
}
