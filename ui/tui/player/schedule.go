package player

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A Result is the part of some background work that changes the model.
// It comes back as a message, so that it runs on the model's goroutine.
type Result func()

// A Scheduler collects the commands that one message gives rise to.
type Scheduler struct {
	Context  context.Context
	commands []tea.Cmd
}

// Later adds a command.
func (s *Scheduler) Later(command tea.Cmd) { s.commands = append(s.commands, command) }

// Background does some work on another goroutine.
func (s *Scheduler) Background(work func() Result) {
	s.Later(func() tea.Msg { return work() })
}

// After waits.
func (s *Scheduler) After(wait time.Duration, then Result) {
	s.Later(tea.Tick(wait, func(time.Time) tea.Msg { return then }))
}

// Flush hands over the commands.
func (s *Scheduler) Flush() tea.Cmd {
	commands := s.commands
	s.commands = nil
	return tea.Batch(commands...)
}
