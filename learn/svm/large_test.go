package svm

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"
)

// clouds returns two overlapping Gaussian classes, with feature k stretched by stretch^k.
func clouds(n, d int, stretch float64) *learn.Dataset {
	random := rand.New(rand.NewPCG(uint64(n), uint64(d)))
	data := &learn.Dataset{Features: learntest.Features(d)}
	for range n {
		y := float64(2*random.IntN(2) - 1)
		data.Y = append(data.Y, y)
		for k := range d {
			data.Append(learn.Rounded((random.NormFloat64() + y/math.Sqrt(float64(d))) * math.Pow(stretch, float64(k))))
		}
	}
	return data
}

// sparseClouds keeps about one cell in ten.
func sparseClouds(n, d int) *learn.Dataset {
	full, random := clouds(n, d, 1), rand.New(rand.NewPCG(1, 2))
	data := learn.NewSparse(full.Features, 0)
	for i, y := range full.Y {
		for f, value := range full.Exact(i) {
			if random.IntN(10) == 0 {
				data.Put(f, value)
			}
		}
		data.EndPoint(y)
	}
	return data
}

func TestSparseDataRunsAsItsDenseCopyDoes(t *testing.T) {
	data := sparseClouds(510, 60)
	for _, k := range kernels[:3] {
		sparse, dense := finish(t, Start(t.Context(), data, Config{Kernel: k})), finish(t, Start(t.Context(), data.Unpacked(), Config{Kernel: k}))
		checkOptimal(t, sparse)
		if !reflect.DeepEqual(outward(sparse), outward(dense)) {
			t.Errorf("%v: %+v differs from %+v", k, sparse.Progress(), dense.Progress())
		}
	}
}

func outward(s learn.State) []any {
	state := s.(*State)
	return []any{s.Progress(), s.Model(), state.Alpha(), state.Last(), state.Joint(), state.Closing(), state.Report()}
}

func TestLargeRunsReachTheOptimum(t *testing.T) {
	for _, k := range kernels[:3] {
		for _, rule := range rules {
			t.Run(fmt.Sprint(k, rule), func(t *testing.T) {
				s := finish(t, Start(t.Context(), clouds(600, 3, 1), Config{C: 0.3, Tol: 1e-4, Pairs: rule, Kernel: k}))
				checkOptimal(t, s)
			})
		}
	}
}

func TestUnscaledDataIsSolvedWithinTheDefaultLimit(t *testing.T) {
	checkOptimal(t, finish(t, Start(t.Context(), clouds(520, 4, 3), Config{})))
}

func TestAStepIsTheSameHoweverItIsReached(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, data := range []*learn.Dataset{clouds(40, 2, 5), clouds(1100, 2, 1), clouds(700, 9, 1), clouds(510, 40, 1), sparseClouds(510, 60)} {
		for _, k := range kernels[:2] {
			for _, rule := range []Rule{BestGain, Random} {
				c := Config{Pairs: rule, Kernel: k, MaxSteps: 9000}
				runtime.GOMAXPROCS(1)
				straight := finish(t, Start(t.Context(), data, c))
				runtime.GOMAXPROCS(3)
				var s learn.State = Start(t.Context(), data, c)
				var readers sync.WaitGroup
				for stride := 1; !s.Progress().Ended(); stride += stride/8 + 1 {
					earlier := s
					readers.Go(func() { earlier.Advance(t.Context(), 2).Assess() })
					s = s.Advance(t.Context(), stride)
				}
				readers.Wait()
				if !reflect.DeepEqual(outward(s), outward(straight)) {
					t.Errorf("%d points, %+v: %+v differs from %+v", data.Len(), c, s.Progress(), straight.Progress())
				}
			}
		}
	}
}

func TestAManualPairNeedNotBeInTheWorkingSet(t *testing.T) {
	data := clouds(900, 2, 1)
	for _, k := range kernels[:2] {
		s := Start(t.Context(), data, Config{Kernel: k}).Advance(t.Context(), 30).(*State)
		margins, _ := fromScratch(s)
		j := 898
		for !(data.Y[j] != data.Y[899] && margins[j]+margins[899] < 2) {
			j--
		}
		next := apply(t, s, 899, j)
		if p := next.Last(); !s.Last().Subset || p.Subset || math.Abs(p.Fj*data.Y[j]-margins[j]) > 1e-9 {
			t.Errorf("%+v, with y·f = %v", *p, margins[j])
		}
		checkOptimal(t, finish(t, next))
	}
}

func TestAFullCacheChangesNoResult(t *testing.T) {
	s := Start(t.Context(), clouds(cacheBytes/8/400, 1, 1), Config{Kernel: kernels[1]})
	for range 32 {
		s = s.Advance(t.Context(), 10).(*State)
		s.Assess()
	}
	scores := s.Assess().Scores
	for i := range 100 {
		if want, _ := s.Classify(s.given.Point(i)); math.Abs(scores[i]-want.Float()) > 1e-10 {
			t.Fatalf("point %d scores %v, want %v", i, scores[i], want)
		}
	}
	if len(s.rows.slots) != 400 || len(s.Support()) <= 400 {
		t.Errorf("%d rows kept for %d support vectors", len(s.rows.slots), len(s.Support()))
	}
}

func TestBytesIsWhatAStateKeepsAlive(t *testing.T) {
	live := func() int {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int(m.HeapAlloc)
	}
	s := Start(t.Context(), clouds(10_000, 2, 1), Config{})
	before, claimed := live(), 0
	var kept []*State
	for range 40 {
		s = s.Advance(t.Context(), 100).(*State)
		kept, claimed = append(kept, s), claimed+s.Bytes()
	}
	if used := live() - before; math.Abs(float64(used-claimed)) > 0.15*float64(used) {
		t.Errorf("%d states claim %d bytes and use %d", len(kept), claimed, used)
	}
	runtime.KeepAlive(kept)
}

func TestACancelledAdvanceMakesOneStep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if p := Start(t.Context(), clouds(600, 2, 1), Config{}).Advance(ctx, math.MaxInt).Progress(); p.Step != 1 || p.Ended() {
		t.Errorf("%+v", p)
	}
}

func eachLargeProblem(b *testing.B, run func(b *testing.B, data *learn.Dataset, c Config)) {
	for _, d := range []int{2, 30} {
		for _, k := range kernels[:2] {
			k.Gamma = 1 / float64(d)
			b.Run(fmt.Sprintf("%d-D/linear=%t", d, k.IsLinear()), func(b *testing.B) {
				run(b, clouds(10_000, d, 1), Config{Kernel: k, Tol: 1e-3})
			})
		}
	}
}

func BenchmarkFit(b *testing.B) {
	eachLargeProblem(b, func(b *testing.B, data *learn.Dataset, c Config) {
		for b.Loop() {
			Start(b.Context(), data, c).Advance(b.Context(), math.MaxInt)
		}
	})
}

// A keypress is one step and all that the screen then asks for.
func BenchmarkKeypress(b *testing.B) {
	eachLargeProblem(b, func(b *testing.B, data *learn.Dataset, c Config) {
		deep := Start(b.Context(), data, c).Advance(b.Context(), 3000).(*State)
		s := deep
		for b.Loop() {
			s = s.Advance(b.Context(), 1).(*State)
			if s.Progress().Ended() {
				s = deep
			}
			s.Last()
			s.Assess()
			s.Report()
		}
	})
}
