package tui

import (
	"context"
	"image"
	"strings"
	"testing"
	"time"

	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/host"
	"hyperplane/ui/locale"
	"hyperplane/ui/plot"
	"hyperplane/ui/tui/workspace"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// A driver stands in for Bubble Tea: it runs commands on goroutines and feeds their messages back.
type driver struct {
	*model
	tb       testing.TB
	messages chan tea.Msg
	quitting bool
}

// launchOf reads "DATA FLAGS...".
func launchOf(tb testing.TB, line string) Launch {
	tb.Helper()
	words := strings.Fields(line)
	s, err := setup.Parse(words[1:])
	if err != nil {
		tb.Fatal(err)
	}
	set, err := s.Load(words[0], nil)
	if err != nil {
		tb.Fatal(err)
	}
	run, err := s.Start(context.Background(), set)
	if err != nil {
		tb.Fatal(err)
	}
	return Launch{Start: workspace.Start{Run: run, Source: words[0]}, RunFormatter: explain.In(locale.English)}
}

func start(tb testing.TB, line string) *driver { return drive(tb, launchOf(tb, line)) }

func drive(tb testing.TB, launch Launch) *driver { return driveIn(tb, launch, tb.TempDir()) }

func driveIn(tb testing.TB, launch Launch, configFolder string) *driver {
	return driveOn(tb, launch, host.Host{Profile: colorprofile.TrueColor, Files: host.Disk(configFolder)})
}

func driveOn(tb testing.TB, launch Launch, h host.Host) *driver {
	d := &driver{model: newModel(tb.Context(), launch, h), tb: tb, messages: make(chan tea.Msg)}
	d.run(d.Init())
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return d.rest()
}

func (d *driver) run(command tea.Cmd) {
	if command != nil {
		go func() {
			select {
			case d.messages <- command():
			case <-d.Context.Done():
			}
		}()
	}
}

func (d *driver) send(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.BatchMsg:
		for _, command := range msg {
			d.run(command)
		}
	case tea.QuitMsg:
		d.quitting = true
	default:
		_, command := d.Update(msg)
		d.run(command)
	}
}

// until takes messages until something holds.
func (d *driver) until(holds func() bool) *driver {
	d.tb.Helper()
	for !holds() {
		select {
		case msg := <-d.messages:
			d.send(msg)
		case <-time.After(time.Minute):
			d.tb.Fatalf("stuck on:\n%s", d.text())
		}
	}
	return d
}

// rest waits for all background work.
func (d *driver) rest() *driver {
	d.tb.Helper()
	return d.until(func() bool {
		b := d.screen.Runs()
		return d.Task == nil && !d.Saving() && (b == nil || b.Idle())
	})
}

var namedKeys = map[string]rune{
	"right": tea.KeyRight, "left": tea.KeyLeft, "up": tea.KeyUp, "down": tea.KeyDown, "home": tea.KeyHome, "end": tea.KeyEnd,
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "space": tea.KeySpace, "backspace": tea.KeyBackspace,
	"delete": tea.KeyDelete, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
}

// hurry presses keys without waiting for any work. A word that names no key is typed.
func (d *driver) hurry(keys string) *driver {
	for _, name := range strings.Fields(keys) {
		bare, shifted := strings.CutPrefix(name, "shift+")
		if code, named := namedKeys[bare]; named {
			d.send(tea.KeyPressMsg{Code: code, Mod: map[bool]tea.KeyMod{true: tea.ModShift}[shifted], Text: map[string]string{"space": " "}[name]})
			continue
		}
		for _, r := range name {
			d.send(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	return d
}

func (d *driver) press(keys string) *driver {
	d.tb.Helper()
	return d.hurry(keys).rest()
}

func (d *driver) mouseAt(x, y float64) tea.Mouse {
	cell := d.Plots[0].Cell(plot.XY{X: x, Y: y})
	return tea.Mouse{X: cell.X, Y: cell.Y, Button: tea.MouseLeft}
}

func (d *driver) resize(w, h int) *driver {
	d.send(tea.WindowSizeMsg{Width: w, Height: h})
	return d
}

func (d *driver) text() string {
	d.draw()
	return ansi.Strip(d.View().Content)
}

func (d *driver) shows(texts ...string) *driver {
	d.tb.Helper()
	for _, text := range texts {
		if !strings.Contains(d.text(), text) {
			d.tb.Fatalf("no %q on:\n%s", text, d.text())
		}
	}
	return d
}

func (d *driver) hides(text string) {
	d.tb.Helper()
	if strings.Contains(d.text(), text) {
		d.tb.Fatalf("%q is on:\n%s", text, d.text())
	}
}

// fits measures the frame independently of the canvas that made it.
func (d *driver) fits() {
	d.tb.Helper()
	text := d.text()
	var used image.Point
	for row := range strings.SplitSeq(text, "\n") {
		used = image.Pt(max(used.X, ansi.StringWidth(row)), used.Y+1)
	}
	if used.X > d.size.X || used.Y > d.size.Y || strings.Contains(text, "<no value>") || strings.Contains(text, "NaN") {
		d.tb.Fatalf("%v drawn on %v:\n%s", used, d.size, text)
	}
}

func openScene(ctx context.Context, files host.Files, path string) (Launch, error) {
	start, err := workspace.OpenScene(ctx, files, path)
	return Launch{Start: start}, err
}
