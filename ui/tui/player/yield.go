package player

import (
	"context"
	"runtime"
	"time"
)

// Yielding returns the context for long work. In a browser Go has one thread and interrupts nothing,
// so there the work must pause now and then, or no key or deadline would reach it.
func Yielding(ctx context.Context) context.Context {
	if runtime.GOOS != "js" {
		return ctx
	}
	return yielding{ctx}
}

type yielding struct{ context.Context }

// nextPause is shared, so that all work pauses together and the browser gets its turn.
var nextPause time.Time

func (y yielding) Err() error {
	const work, pause = 12 * time.Millisecond, time.Millisecond
	if time.Now().After(nextPause) {
		time.Sleep(pause)
		nextPause = time.Now().Add(work)
	}
	if deadline, has := y.Deadline(); has && time.Now().After(deadline) {
		return context.DeadlineExceeded
	}
	return y.Context.Err()
}
