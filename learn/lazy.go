package learn

import (
	"regexp"
	"sync"
)

// LazyRegexp compiles a pattern when it is first used, so that commands which never use it start no slower.
func LazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
