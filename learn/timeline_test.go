package learn_test

import (
	"context"
	"reflect"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"
	"hyperplane/learn/perceptron"
	"hyperplane/learn/svm"

	"pgregory.net/rapid"
)

func sgd(data *learn.Dataset, order perceptron.Order, steps int) learn.State {
	return perceptron.Start(data, perceptron.Config{
		Algorithm: perceptron.SGD, Rate: learn.Int(1), Order: order, Mistake: perceptron.ByMargin, Seed: 3, MaxSteps: steps,
	})
}

func same(a, b learn.State) bool {
	return reflect.DeepEqual(a.Progress(), b.Progress()) &&
		reflect.DeepEqual(a.Model().W.Floats(), b.Model().W.Floats()) && a.Model().B.Cmp(b.Model().B) == 0
}

func TestSeekingFromAnywhereEqualsSteppingFromTheStart(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		ctx, data := context.Background(), learntest.SmallData(t)
		start := sgd(data, perceptron.Random, 200)
		if rapid.Bool().Draw(t, "smo") {
			start = svm.Start(ctx, data, svm.Config{C: 10, Pairs: svm.Random, MaxSteps: 200})
		}
		states := []learn.State{start}
		for s := start; !s.Progress().Ended(); states = append(states, s) {
			s = s.Advance(ctx, 1)
		}
		timeline, _ := learn.NewTimeline(ctx, start, nil)
		for range 12 {
			clock := rapid.SampledFrom([]learn.Clock{learn.ByUpdates, learn.ByExamined}).Draw(t, "clock")
			time := rapid.IntRange(0, clock.Read(states[len(states)-1].Progress())+2).Draw(t, "time")
			want := start
			for _, s := range states {
				if clock.Read(s.Progress()) <= time {
					want = s
				}
			}
			if got, arrived := timeline.Seek(ctx, clock, time); !arrived || !same(got, want) {
				t.Fatalf("at %s %d: got %+v, want %+v", clock, time, got.Progress(), want.Progress())
			}
		}
	})
}

func TestALongRunIsThinnedAndStillExact(t *testing.T) {
	start := sgd(learntest.Data("0,0- 0,1+ 1,0+ 1,1-"), perceptron.Random, 300_000)
	timeline, _ := learn.NewTimeline(t.Context(), start, nil)
	for _, step := range []int{300_000, 123_457, 5, 299_999} {
		if !same(timeline.At(step), start.Advance(t.Context(), step)) {
			t.Errorf("step %d differs from a straight run", step)
		}
	}
}

func TestAnInterruptedSeekGoesOnFromWhereItStopped(t *testing.T) {
	timeline, _ := learn.NewTimeline(t.Context(), sgd(learntest.Data("0,0- 0,1+ 1,0+ 1,1-"), perceptron.Random, 500), nil)
	over, cancel := context.WithCancel(t.Context())
	cancel()
	for last, arrived := 0, false; !arrived; {
		var s learn.State
		s, arrived = timeline.Seek(over, learn.ByUpdates, 400)
		if s.Progress().Step <= last || arrived != (s.Progress().Step == 400) {
			t.Fatalf("after step %d came step %d, arrived %v", last, s.Progress().Step, arrived)
		}
		last = s.Progress().Step
	}
}

func TestChoosingAgainStartsANewFuture(t *testing.T) {
	picks, _ := learn.ParsePicks("1/3/3/3/2/3/3/3/1/3/3")
	old, err := learn.NewTimeline(t.Context(), sgd(learntest.Data("3,3+ 4,3+ 1,1-"), perceptron.Sweep, 0), picks)
	if err != nil {
		t.Fatal(err)
	}
	fresh, err := old.Choose(old.At(4), learn.Pick{0})
	if err != nil {
		t.Fatal(err)
	}
	// Both endings are in Li Hang's example 2.1.
	for timeline, want := range map[*learn.Timeline][]float64{old: {2, 1, -5}, fresh: {1, 1, -3}} {
		if model := timeline.At(learn.End).Model(); !reflect.DeepEqual(append(model.W.Floats(), model.B.Float()), want) {
			t.Errorf("picks %v end on %v, want %v", timeline.Picks(), model, want)
		}
	}
	if got := fresh.Picks().String(); got != "1/3/3/3/1" {
		t.Errorf("the new picks are %s", got)
	}
}

func TestIllegalPicksAreRefused(t *testing.T) {
	for text, kind := range map[string]string{"1/1": "perceptron.right", "4": "pick.unknown", "20=1": "pick.too-late"} {
		picks, _ := learn.ParsePicks(text)
		if _, err := learn.NewTimeline(t.Context(), sgd(learntest.Data("3,3+ 4,3+ 1,1-"), perceptron.Sweep, 0), picks); !learn.HasKind(err, kind) {
			t.Errorf("--picks %s gave %v, want %s", text, err, kind)
		}
	}
}
