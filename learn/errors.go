package learn

import (
	"errors"
	"strings"
)

// An Error says what went wrong without saying it in any language:
// Kind names a message in the ui's catalogue, and Facts fill its blanks.
type Error struct {
	Kind  string
	Facts []string // name, value, name, value, ...
	Cause error    // fills the blank named Cause

	Remedies []Remedy
}

// Fail returns an Error of the given kind. Facts alternate between a name and its value.
func Fail(kind string, facts ...string) error {
	return &Error{Kind: kind, Facts: facts}
}

// Wrap is Fail for an error that adds a place or a remedy to its cause.
func Wrap(cause error, kind string, facts ...string) error {
	return &Error{Kind: kind, Facts: facts, Cause: cause}
}

func (e *Error) Error() string {
	text := strings.Join(append([]string{e.Kind}, e.Facts...), " ")
	if e.Cause != nil {
		text += ": " + e.Cause.Error()
	}
	return text
}

func (e *Error) Unwrap() error { return e.Cause }

// HasKind reports whether err, or any of its causes, is an Error of that kind.
func HasKind(err error, kind string) bool {
	e, found := errors.AsType[*Error](err)
	return found && (e.Kind == kind || HasKind(e.Cause, kind))
}
