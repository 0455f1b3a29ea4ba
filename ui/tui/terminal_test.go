//go:build unix

package tui_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"hyperplane/ui/cli"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// The test binary is also the program.
func TestMain(m *testing.M) {
	if os.Getenv("BE_HYPERPLANE") != "" {
		os.Exit(cli.Main())
	}
	os.Exit(m.Run())
}

const (
	right, left, down, end, enter = "\x1b[C", "\x1b[D", "\x1b[B", "\x1b[F", "\r"
)

// A terminal is the program on a real pty, with an emulator reading its screen.
type terminal struct {
	tb      testing.TB
	pty     *os.File
	process *exec.Cmd
	exited  chan error
	drawn   chan time.Time // when output last arrived
	cooked  *term.State
	started time.Time

	mutex  sync.Mutex
	screen *vt.Emulator
}

func open(tb testing.TB, w, h int, input io.Reader, program string, args ...string) *terminal {
	tb.Helper()
	master, slave, err := pty.Open()
	if err != nil {
		tb.Fatal(err)
	}
	t := &terminal{tb: tb, pty: master, screen: vt.NewEmulator(w, h), exited: make(chan error, 1), drawn: make(chan time.Time, 1)}
	t.resize(w, h)
	t.cooked, _ = term.GetState(master.Fd())
	home := tb.TempDir()
	t.process = exec.Command(program, args...)
	t.process.Env = []string{"BE_HYPERPLANE=1", "TERM=xterm-256color", "COLORTERM=truecolor", "HOME=" + home, "XDG_CONFIG_HOME=" + home}
	t.process.Stdin, t.process.Stdout, t.process.Stderr = input, slave, slave
	if input == nil {
		t.process.Stdin = slave
	}
	t.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 1}
	t.started = time.Now()
	if err := t.process.Start(); err != nil {
		tb.Fatal(err)
	}
	go func() { t.exited <- t.process.Wait() }()
	go func() { _, _ = io.Copy(master, t.screen) }() // the emulator's answers to queries
	go func() { _, _ = io.Copy(t, master) }()
	tb.Cleanup(func() {
		_ = t.process.Process.Kill()
		slave.Close()
		master.Close()
	})
	return t
}

func hyperplane(tb testing.TB, args ...string) *terminal {
	tb.Helper()
	return open(tb, 80, 24, nil, os.Args[0], args...)
}

func (t *terminal) Write(output []byte) (int, error) {
	arrived := time.Now()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	select {
	case <-t.drawn:
	default:
	}
	t.drawn <- arrived
	return t.screen.Write(output)
}

func (t *terminal) resize(w, h int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.screen.Resize(w, h)
	if err := pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(w), Rows: uint16(h)}); err != nil {
		t.tb.Fatal(err)
	}
}

func (t *terminal) press(keys string) *terminal {
	fmt.Fprint(t.pty, keys)
	return t
}

func (t *terminal) read() (text string, alternate bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.screen.String(), t.screen.IsAltScreen()
}

func (t *terminal) await(what string, holds func(text string, alternate bool) bool) {
	t.tb.Helper()
	for !holds(t.read()) {
		select {
		case <-t.drawn:
		case <-time.After(30 * time.Second):
			text, _ := t.read()
			t.tb.Fatalf("waited for %s on:\n%s", what, text)
		}
	}
}

func (t *terminal) shows(texts ...string) *terminal {
	t.tb.Helper()
	for _, want := range texts {
		t.await(want, func(text string, _ bool) bool { return strings.Contains(text, want) })
	}
	return t
}

// restored waits for the main screen, and for the line discipline that the terminal began with.
func (t *terminal) restored() {
	t.tb.Helper()
	t.await("the main screen", func(_ string, alternate bool) bool { return !alternate })
	for range 3000 {
		if now, _ := term.GetState(t.pty.Fd()); *now == *t.cooked {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.tb.Error("the terminal was left raw")
}

func TestRealKeysStepARun(t *testing.T) {
	tty := hyperplane(t).shows("step 0")
	tty.press(strings.Repeat(right, 5)).shows("step 5", "w = (1, 1)", "b = -1")
	tty.resize(160, 48)
	tty.shows("until no point is a mistake")
	tty.press("2" + end).shows("9 updates").press("L").shows("已收敛")
}

func TestABurstOfKeysLosesNone(t *testing.T) {
	hyperplane(t, "step", "iris").shows("step 0").press(strings.Repeat("l"+right+" ", 100) + strings.Repeat(left+"h", 10)).shows("step 280")
}

func TestKeysWorkWhenTheDataIsPipedIn(t *testing.T) {
	open(t, 80, 24, strings.NewReader("a,b,label\n3,3,1\n4,3,1\n1,1,-1\n"), os.Args[0], "step", "-").shows("step 0").press(end).shows("w = (1, 1)", "b = -3")
}

func TestALessonIsCompletedWithAWrongAnswerAndARightOne(t *testing.T) {
	// x2 = (0.5, 0) is a man, and scores 1.5 after the first step.
	tty := hyperplane(t, "lesson", "2").shows("page 1 of")
	tty.press("1.5" + enter).shows("Try again").press("-3/2" + enter).shows("Right.")
	tty.press("n").shows("page 2 of")
}

func TestEveryExitRestoresTheTerminal(t *testing.T) {
	for name, leave := range map[string]func(*terminal){
		"q":       func(tty *terminal) { tty.press("q") },
		"Ctrl-C":  func(tty *terminal) { tty.press("o" + down + "\x03") },
		"SIGTERM": func(tty *terminal) { _ = tty.process.Process.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			tty := hyperplane(t).shows("step 0")
			leave(tty)
			tty.restored()
			if <-tty.exited != nil {
				t.Error("the exit code is not 0")
			}
		})
	}
}

func TestSuspendingAndResuming(t *testing.T) {
	tty := hyperplane(t).shows("step 0").press(right).shows("step 1")
	tty.press("\x1a").restored()
	for alternate := false; !alternate; _, alternate = tty.read() {
		if err := tty.process.Process.Signal(syscall.SIGCONT); err != nil {
			t.Fatal(err)
		}
		time.Sleep(20 * time.Millisecond)
	}
	tty.shows("step 1").press(right).shows("step 2")
}

func TestPracticeResumesItsTable(t *testing.T) {
	t.Chdir(t.TempDir())
	hyperplane(t, "practice", "lihang", "-o", "t.csv").shows("Choose a point").press("1" + enter + "3,3" + enter + "1" + enter).shows("step 1").press("q").restored()
	hyperplane(t, "practice", "lihang", "-o", "t.csv").shows("step 1", "w = (3, 3)")
}
