// Package tui is the root of the screens, which live in packages of their own.
package tui

import (
	"context"
	"errors"
	"image/color"
	"io"
	"slices"
	"sync"

	"hyperplane/lessons"
	"hyperplane/ui/explain"
	"hyperplane/ui/host"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/drill"
	"hyperplane/ui/tui/workspace"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"
)

// A Launch is what the screens open on.
type Launch struct {
	workspace.Start
	RunFormatter explain.RunFormatter
	ASCII        bool
	Background   color.Color // nil to ask the terminal
	Lessons      bool        // open on the course
	Lesson       *lessons.Lesson
	Practice     *drill.Start // open on practice
}

// Show runs the screens until the user leaves.
func Show(h host.Host, launch Launch) error {
	const framesPerSecond = 120 // so that a key waits at most half of a 60 Hz frame to be drawn
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	// The Linux console's font has no Braille.
	launch.ASCII = launch.ASCII || slices.Contains(h.Environ, "TERM=linux")
	m := newModel(ctx, launch, h)
	options := []tea.ProgramOption{tea.WithOutput(unwidened(h.Out)), tea.WithEnvironment(h.Environ), tea.WithColorProfile(h.Profile), tea.WithFPS(framesPerSecond)}
	if h.In != nil {
		options = append(options, tea.WithInput(h.In))
	}
	if h.Page != nil {
		size := <-h.Page.Sizes
		options = append(options, tea.WithWindowSize(size.X, size.Y))
	}
	program := tea.NewProgram(m, options...)
	if h.Page != nil {
		// Bubble Tea sends the initial size from a goroutine, so a resize that was forwarded sooner could be overwritten.
		m.onResize = sync.OnceFunc(func() { go m.forward(program.Send) })
	}
	_, err := program.Run()
	if m.practice != nil { // a signal may have ended the program
		m.practice.Commit()
	}
	m.FinishSaving()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

// unwidened passes frames through theme.Unwiden. A terminal stays one, so that Bubble Tea can ask its size.
func unwidened(out io.Writer) io.Writer {
	if file, isFile := out.(term.File); isFile {
		return terminalOutput{output{out}, file}
	}
	return output{out}
}

type output struct{ to io.Writer }

func (o output) Write(frame []byte) (int, error) {
	_, err := o.to.Write(theme.Unwiden(frame))
	return len(frame), err
}

type terminalOutput struct {
	output
	term.File
}

func (t terminalOutput) Write(frame []byte) (int, error) { return t.output.Write(frame) }
