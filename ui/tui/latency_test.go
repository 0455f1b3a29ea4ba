//go:build unix

package tui_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// build compiles the program and the bare one that it is raced against.
func build(b *testing.B) (program, bare string) {
	folder := b.TempDir()
	if output, err := exec.Command("go", "build", "-o", folder, "hyperplane", "./internal/bare").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return filepath.Join(folder, "hyperplane"), filepath.Join(folder, "bare")
}

// saveFrame writes what is on screen, colours and all, to a file for the bare program.
func (t *terminal) saveFrame() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	path := filepath.Join(t.tb.TempDir(), "frame")
	if err := os.WriteFile(path, []byte(t.screen.Render()), 0o666); err != nil {
		t.tb.Fatal(err)
	}
	return path
}

// answer times a key from its write to the pty until the first bytes of its frame come back.
func (t *terminal) answer(key string) time.Duration {
	time.Sleep(rand.N(9 * time.Millisecond)) // at any phase of the frame clock
	pressed := time.Now()
	t.press(key)
	took := (<-t.drawn).Sub(pressed)
	t.quiet(80 * time.Millisecond)
	return took
}

// quiet waits until nothing has been drawn for a while.
func (t *terminal) quiet(while time.Duration) {
	for {
		select {
		case <-t.drawn:
		case <-time.After(while):
			return
		}
	}
}

func report(b *testing.B, ours, bare []time.Duration) {
	slices.Sort(ours)
	slices.Sort(bare)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours[len(ours)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(ours[len(ours)*9/10].Seconds()*1000, "p90-ms")
	b.ReportMetric(ours[len(ours)/2].Seconds()/bare[len(bare)/2].Seconds(), "x-bare")
}

// reportMemory gives the program's peak resident size, where the system tells it.
func (t *terminal) reportMemory(b *testing.B) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", t.process.Process.Pid))
	if match := regexp.MustCompile(`VmHWM:\s+(\d+)`).FindSubmatch(status); match != nil {
		kilobytes, _ := strconv.Atoi(string(match[1]))
		b.ReportMetric(float64(kilobytes)/1024, "peak-MB")
	}
}

// BenchmarkKey times keys at 200x50, and then the bare program as it repaints the same frames.
func BenchmarkKey(b *testing.B) {
	program, bare := build(b)
	const crowd = " --n 10000 --noise 1.5 --data-seed 27"
	dragTo := func(x int) string { return fmt.Sprintf("\x1b[<32;%d;25M", x) }
	for _, c := range []struct {
		name, args, first, ready string
		keys                     []string
	}{
		{"class/next", "step iris", "", "step 0", []string{right}},
		{"class/smo", "step street -a smo", right, "step 1", []string{right, left}},
		{"class/compare", "compare iris", "", "step 0", []string{right}},
		{"class/drag", "step outlier -a smo", "e\t", "Edit", []string{dragTo(50), dragTo(56)}},
		{"class/kernel", "step moons -a smo --kernel rbf", right, "step 1", []string{right, left}},
		{"class/landscape", "step hill --loss squared", "", "downhill", []string{right}},
		{"class/slice", "step iris --loss logistic", "", "downhill", []string{right}},
		{"class/lesson", "lesson smo", "", "page 1", []string{"n", "n", "n", "n", "n", "n", "b", "b", "b", "b", "b", "b"}},
		{"class/practice", "practice lihang -a smo", "", "Choose a pair", []string{"1,2" + enter, "9,9" + enter}},
		{"10000/next", "step blobs" + crowd, "", "step 0", []string{right}},
		{"10000/back-from-100000", "step blobs" + crowd, end, "step 100000", []string{left}},
		{"10000/back-from-1000000", "step blobs --order shuffle --max-steps 1000000 --n 10000 --noise 40", end, "step 1000000", []string{left}},
		{"10000/smo-next", "step blobs -a smo" + crowd, ":2000" + enter, "step 2000", []string{right}},
		{"10000/smo-back-from-15000", "step blobs -a smo -C 1000 --max-steps 15000" + crowd, end, "step 15000", []string{left}},
		{"10000/compare-four", "compare blobs --max-steps 5000 --run=-asgd --run=-abgd --run=-ambgd --run=-asmo" + crowd, "", "step 0", []string{right}},
		{"10000/landscape-four", "compare blobs --loss logistic --run=-asgd --run=-abgd --run=-ambgd --run=--decay=sqrt" + crowd, "", "best", []string{right}},
		{"10000/drag", "step blobs -a smo" + crowd, "e\t", "Edit", []string{dragTo(50), dragTo(56)}},
		{"10000/kernel", "step moons -a smo --kernel rbf --n 10000 --noise 0.3", ":1500" + enter, "step 1500", []string{right}},
	} {
		b.Run(c.name, func(b *testing.B) {
			tty := open(b, 200, 50, nil, program, strings.Fields(c.args)...).shows("quit").press(c.first).shows(c.ready)
			tty.quiet(500 * time.Millisecond)
			frames := []string{tty.saveFrame()}
			var ours, theirs []time.Duration
			for b.Loop() {
				ours, frames = append(ours, tty.answer(c.keys[len(ours)%len(c.keys)])), append(frames, tty.saveFrame())
			}
			tty.reportMemory(b)
			tty = open(b, 200, 50, nil, bare, frames...)
			tty.quiet(500 * time.Millisecond)
			for range ours {
				theirs = append(theirs, tty.answer(right))
			}
			report(b, ours, theirs)
		})
	}
}

// BenchmarkFirstFrame times the start of the process until its footer is on screen.
func BenchmarkFirstFrame(b *testing.B) {
	program, bare := build(b)
	frame := open(b, 200, 50, nil, program).shows("quit").saveFrame()
	first := func(program string, args ...string) time.Duration {
		tty := open(b, 200, 50, nil, program, args...).shows("quit")
		defer func() { _ = tty.process.Process.Kill() }()
		return time.Since(tty.started)
	}
	var ours, theirs []time.Duration
	for b.Loop() {
		ours, theirs = append(ours, first(program)), append(theirs, first(bare, frame))
	}
	report(b, ours, theirs)
}
