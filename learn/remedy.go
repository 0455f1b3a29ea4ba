package learn

import (
	"errors"
	"slices"
)

// A Remedy is a flag that would get past an error. Why names the message that says what it does.
type Remedy struct{ Option, Value, Why string }

// Advise returns an error of ours with further remedies.
func Advise(err error, remedies ...Remedy) error {
	ours, found := errors.AsType[*Error](err)
	if !found {
		return err
	}
	advised := *ours
	advised.Remedies = slices.Concat(ours.Remedies, remedies)
	return &advised
}

// Remedies lists those of an error and of all its causes.
func Remedies(err error) []Remedy {
	ours, found := errors.AsType[*Error](err)
	if !found {
		return nil
	}
	return slices.Concat(Remedies(ours.Cause), ours.Remedies)
}

// KeepRemedies returns the error with only the remedies that are wanted.
func KeepRemedies(err error, wanted func(Remedy) bool) error {
	ours, found := errors.AsType[*Error](err)
	if !found {
		return err
	}
	kept := *ours
	kept.Remedies = slices.DeleteFunc(slices.Clone(ours.Remedies), func(r Remedy) bool { return !wanted(r) })
	kept.Cause = KeepRemedies(ours.Cause, wanted)
	return &kept
}
