package setup_test

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"

	"pgregory.net/rapid"
)

func TestAnUnregisteredNameCannotRun(t *testing.T) {
	if _, err := setup.Parse([]string{"-a", "adaline"}); !learn.HasKind(err, "setup.choice") {
		t.Error(err)
	}
}

// TestConformance holds every learner to what learn.State and its registration promise.
func TestConformance(t *testing.T) {
	const mostSteps = "12"
	ctx := context.Background()
	for _, l := range setup.Learners {
		t.Run(string(l.Family)+"/"+l.Name, func(t *testing.T) {
			learntest.Check(t, func(t *rapid.T) {
				set := data.Blank()
				set.Dataset = learntest.SmallData(t)
				s := setup.Setup{}.Must(setup.Algorithm, l.Name)
				if l.Descends() {
					s = s.Must(setup.Loss, rapid.SampledFrom(setup.Find(setup.Loss).Choices[1:]).Draw(t, "loss"))
				}
				run, err := s.Must(setup.MaxSteps, mostSteps).Start(ctx, set)
				if err != nil {
					t.Fatal(err)
				}
				first := run.At(0)
				for before := first; !before.Progress().Ended(); {
					unchanged := before.Assess()
					after := before.Advance(ctx, 1)
					if !reflect.DeepEqual(unchanged, before.Assess()) {
						t.Fatal("a step changed the state that it began from")
					}
					checkStep(t, run, before, after)
					checkState(t, run, after)
					if !sameModel(after, first.Advance(ctx, after.Progress().Step)) {
						t.Fatal("one jump and single steps part at", after.Progress())
					}
					before = after
				}
			})
		})
	}
}

func sameModel(a, b learn.State) bool {
	return slices.Equal(a.Model().W.Floats(), b.Model().W.Floats()) && a.Model().B.Float() == b.Model().B.Float()
}

func checkStep(t *rapid.T, run *setup.Run, before, after learn.State) {
	from, to := before.Progress(), after.Progress()
	if to.Step != from.Step+1 && !to.Ended() || to.Examined < from.Examined {
		t.Fatalf("%+v follows %+v", to, from)
	}
	if most := run.Setup.PickSize(); most > 0 && len(to.Picked) > most {
		t.Fatalf("a step on %v, of at most %d", to.Picked, most)
	}
	if len(to.Picked) == 0 || to.Step == from.Step {
		return
	}
	if chosen, err := before.Apply(to.Picked); err != nil || !sameModel(chosen, after) {
		t.Fatalf("picking %v by hand gives another step: %v", to.Picked, err)
	}
}

func checkState(t *rapid.T, run *setup.Run, s learn.State) {
	l, set, standing := run.Setup.Learner(), run.Data, s.Assess()
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-7*max(1, math.Abs(b)) }
	for i, y := range set.Y {
		f := s.Model().Score(set.Point(i)).Float()
		if !near(standing.Scores[i], f) || !near(f, 0) && slices.Contains(standing.Mistakes, i) != (y*f < 0) {
			t.Fatalf("x%d has f = %v, but is assessed as %+v", i+1, f, standing)
		}
	}
	if l.KeepsAlpha {
		w := make(learn.Vector, set.Dim())
		for _, term := range s.Support() {
			w = w.Add(set.Point(term.Point).Scale(term.Alpha.Mul(set.Label(term.Point))))
		}
		if !slices.EqualFunc(w.Floats(), s.Model().W.Floats(), near) {
			t.Fatalf("w = %v, but its α give %v", s.Model().W, w)
		}
	}
	if answer := s.Answer(); len(answer.Assess().Mistakes) > len(standing.Mistakes) || !l.KeepsBest && !sameModel(answer, s) {
		t.Fatalf("the answer %v is not the model %v, or a better one", answer.Model(), s.Model())
	}
}
