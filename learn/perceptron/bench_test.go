package perceptron

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
	"hyperplane/learn/learntest"
)

// overlapping returns two clouds that no plane separates, to so many decimal places.
func overlapping(n, d, places int) *learn.Dataset {
	random, unit := rand.New(rand.NewPCG(1, 2)), math.Pow10(places)
	data := &learn.Dataset{Features: learntest.Features(d)}
	for range n {
		y := float64(2*random.IntN(2) - 1)
		data.Y = append(data.Y, y)
		for range d {
			data.Append(learn.Decimal(math.Round((random.NormFloat64()+y/math.Sqrt(float64(d)))*unit) / unit))
		}
	}
	return data
}

var variants = map[string]Config{
	"sgd": {}, "bgd": {Algorithm: BGD}, "dual": {Algorithm: Dual}, "pocket": {Algorithm: Pocket}, "random": {Order: Random},
	"bgd-mean":  {Algorithm: BGD, Mean: true},
	"rows-mean": {Algorithm: MBGD, Batch: 8, BatchOfRows: true, Mean: true},
	"rbf":       {Algorithm: Dual, Kernel: kernel.Kernel{Kind: kernel.RBF, Gamma: 0.5}},
}

// BenchmarkKeypress is one step and its assessment, 1,000 steps into a run on 10,000 points.
func BenchmarkKeypress(b *testing.B) {
	data := overlapping(10_000, 2, 17)
	for name, c := range variants {
		b.Run(name, func(b *testing.B) {
			s := advance(start(data, c), 1000)
			for b.Loop() {
				advance(s, 1).Assess()
			}
			b.ReportMetric(float64(s.Bytes()), "B/state")
		})
	}
}

// BenchmarkHopeless runs to the default step limit.
func BenchmarkHopeless(b *testing.B) {
	for _, n := range []int{200, 10_000} {
		data := overlapping(n, 2, 2)
		for name, c := range variants {
			b.Run(fmt.Sprint(n, "/", name), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(finish(start(data, c)).Progress().Step), "steps")
				}
			})
		}
	}
}

// BenchmarkPasses is our half of .ci/bench/perceptron.sh: sgd from Start,
// for so many passes over a file of points in the form of learntest.Data.
func BenchmarkPasses(b *testing.B) {
	text, err := os.ReadFile(os.Getenv("PERCEPTRON_FILE"))
	passes, _ := strconv.Atoi(os.Getenv("PERCEPTRON_PASSES"))
	if err != nil || passes == 0 {
		b.Skip("run .ci/bench/perceptron.sh")
	}
	data := learntest.Data(string(text))
	s := start(data, Config{MaxSteps: math.MaxInt})
	for leap := 1 << 16; leap > 0 && !s.Progress().Ended(); {
		if next := advance(s, leap); next.Progress().Examined <= passes*data.Len() {
			s = next
		} else {
			leap /= 2
		}
	}
	for b.Loop() {
		finish(start(data, Config{MaxSteps: s.Progress().Step}))
	}
	b.ReportMetric(float64(s.Progress().Examined)/float64(data.Len()), "passes")
	b.ReportMetric(s.Model().B.Float(), "b")
}
