// Package clipboard stands in for one that does not compile for a browser, where text is pasted through the terminal.
package clipboard

import "errors"

// ReadAll always fails.
func ReadAll() (string, error) { return "", errors.ErrUnsupported }
