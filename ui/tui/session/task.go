package session

import (
	"context"
	"hyperplane/ui/tui/player"
	"time"
)

// A Task is work that decides what the next keys mean, such as reading a file.
// They wait for it, so that none is lost.
type Task struct {
	Cancel context.CancelFunc
	Slow   bool // long enough to be worth mentioning
}

// Work runs a task, and shows its error if it fails.
func (s *Session) Work(do func(ctx context.Context) (player.Result, error)) {
	const noticeable = 150 * time.Millisecond
	ctx, cancel := context.WithCancel(s.Context)
	t := &Task{Cancel: cancel}
	s.Task = t
	s.After(noticeable, func() { t.Slow = true })
	s.Background(func() player.Result {
		defer cancel()
		then, err := do(player.Yielding(ctx))
		return func() {
			if s.Task != t {
				return
			}
			s.Task = nil
			if err != nil {
				s.Fail(err)
			} else {
				then()
			}
		}
	})
}
