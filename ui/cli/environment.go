package cli

import (
	"fmt"
	"image/color"
	"io"
	"os"
	"sync"
	"time"

	"hyperplane/learn/data"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
	"hyperplane/ui/explain"
	"hyperplane/ui/host"
	"hyperplane/ui/theme"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
)

// displayOptions holds the flags that every command accepts.
type displayOptions struct {
	formatter  explain.RunFormatter
	ascii      bool
	background color.Color // nil for --theme auto
}

// An environment is the streams and display options of one invocation. It is read-only once the flags are parsed.
type environment struct {
	displayOptions
	stdin           io.Reader
	stdout, stderr  io.Writer
	host            *host.Host                  // nil for this process's terminal
	getColorProfile func() colorprofile.Profile // of stdout; cached, because detection can start a process
}

func newEnvironment(stdin io.Reader, stdout, stderr io.Writer) *environment {
	getColorProfile := sync.OnceValue(func() colorprofile.Profile { return theme.Profile(stdout) })
	return &environment{stdin: stdin, stdout: stdout, stderr: stderr, getColorProfile: getColorProfile}
}

func (env *environment) newTheme() *theme.Theme {
	return theme.New(env.background, env.getColorProfile(), env.getGlyphs())
}

func (env *environment) getGlyphs() theme.Glyphs {
	if env.ascii {
		return theme.ASCII
	}
	return theme.Unicode
}

// printNotice writes text to stderr after the program's name.
func (env *environment) printNotice(text string) {
	fmt.Fprintln(env.stderr, "hyperplane: "+env.newTheme().Spell(text))
}

func (env *environment) printError(err error) { env.printNotice(env.formatter.Error(err)) }

// printDatasetNotes writes to stderr how dataset was parsed, unless it is built in.
func (env *environment) printDatasetNotes(dataset *data.Set) {
	if dataset.Builtin {
		return
	}
	for _, line := range env.formatter.Reading(dataset) {
		fmt.Fprintln(env.stderr, env.newTheme().Spell(line.String()))
	}
}

// printFileNotes writes to stderr the notes from reading the file at path.
func (env *environment) printFileNotes(path string, notes []tabular.Note) {
	for _, note := range notes {
		fmt.Fprintln(env.stderr, env.newTheme().Spell(textutil.StripControlCharacters(path)+": "+env.formatter.Note(note)))
	}
}

// startBusyTimer prints a notice unless stop is called within two seconds. It is for work without a step count.
func (env *environment) startBusyTimer() (stop func()) {
	timer := time.AfterFunc(2*time.Second, func() { env.printNotice(env.formatter.T("cli.busy")) })
	return func() { timer.Stop() }
}

// A progressMeter prints a rate-limited progress line: rewritten in place on a terminal, and appended elsewhere.
type progressMeter struct {
	stream                 io.Writer
	isTerminal, needsClear bool
	nextUpdate             time.Time
}

func newProgressMeter(stream io.Writer) *progressMeter {
	return &progressMeter{stream: stream, isTerminal: isTerminal(stream), nextUpdate: time.Now().Add(900 * time.Millisecond)}
}

func (m *progressMeter) updateLine(text string) {
	switch {
	case time.Now().Before(m.nextUpdate):
	case m.isTerminal:
		fmt.Fprint(m.stream, "\r\x1b[K"+text)
		m.nextUpdate, m.needsClear = time.Now().Add(200*time.Millisecond), true
	default:
		fmt.Fprintln(m.stream, text)
		m.nextUpdate = time.Now().Add(10 * time.Second)
	}
}

func (m *progressMeter) clearLine() {
	if m.needsClear {
		fmt.Fprint(m.stream, "\r\x1b[K")
	}
}

func isTerminal(stream io.Writer) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(file.Fd())
}
