package landscape

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/locale"
	"hyperplane/ui/plot"
)

// at returns a step of "DATA FLAGS" with its landscape.
func at(t *testing.T, line string, step int) (*explain.Snapshot, *Landscape) {
	t.Helper()
	words := strings.Fields(line)
	s, _ := setup.Parse(words[1:])
	set, _ := s.Load(words[0], nil)
	run, err := s.Start(t.Context(), set)
	if err != nil {
		t.Fatal(err)
	}
	analysis := learners.Analyze(run)
	analysis.Curve, analysis.Best = analysis.Extend(t.Context(), analysis.Curve), analysis.FindBest(t.Context())
	m := analysis.Arrive(run.At(step), nil)
	plans, _ := Plans([]*explain.Snapshot{m}, explain.FirstView(set), nil)
	return m, Build(t.Context(), plans)[0]
}

func TestTheLowestCellHoldsTheBestPoint(t *testing.T) {
	const cells = 21
	for _, line := range []string{
		"hill --loss squared", "hill --loss logistic --l2 0.01", "hill --loss hinge --l2 0.5",
		"moons --loss logistic --no-bias", "moons --loss squared --l2 1 --no-bias --b0 0.5",
	} {
		m, l := at(t, line, 0)
		size := plot.XY{X: (l.X.Max - l.X.Min) / cells, Y: (l.Y.Max - l.Y.Min) / cells}
		var lowest plot.XY
		for k := range cells * cells {
			middle := plot.XY{X: l.X.Min + (float64(k%cells)+0.5)*size.X, Y: l.Y.Min + (float64(k/cells)+0.5)*size.Y}
			if k == 0 || l.relief.Height(middle) < l.relief.Height(lowest) {
				lowest = middle
			}
		}
		if best := l.Place(m.Analysis.Best.Model.Floats()); math.Abs(best.X-lowest.X) > size.X || math.Abs(best.Y-lowest.Y) > size.Y {
			t.Errorf("%s: the lowest cell is at %v, and the best point at %v", line, lowest, best)
		}
	}
}

func TestThePerceptronsRegionIsTheWeightsThatSeparate(t *testing.T) {
	// At the end b = -3, so w must have 3·w1 + 3·w2 > 3, 4·w1 + 3·w2 > 3 and w1 + w2 < 3.
	_, l := at(t, "lihang", learn.End)
	for w, separates := range map[plot.XY]bool{{X: 1, Y: 1}: true, {X: 0.2, Y: 2.7}: true, {X: 0.5, Y: 0.4}: false, {X: 2, Y: 1.1}: false} {
		if got := l.relief.Height(w) < 0; got != separates {
			t.Errorf("w = %v is shown as separating: %v", w, got)
		}
	}
	if _, l := at(t, "xor", 1); l.region != nil {
		t.Errorf("xor has the region %v", l.region)
	}
}

func TestTheArrowsAreTheStepAndTheWayDownhill(t *testing.T) {
	// From 0, the squared loss falls fastest along the mean of y·x, which is (2, 5/3). The step is along x1 = (3, 3).
	m, l := at(t, "lihang --loss squared --no-bias", 1)
	arrows := l.Scene(explain.In(locale.English), m, 0).Arrows
	if downhill, step := arrows[0].Along, arrows[1].Along; math.Hypot(downhill.X-2, downhill.Y-5.0/3) > 1e-9 || step.X != step.Y || step.X <= 0 {
		t.Errorf("got %v", arrows)
	}
}

func TestSurfaceHasTheRealHeightAtThePresentAndTheBestWeights(t *testing.T) {
	for _, line := range []string{
		"watermelon -a bgd --loss logistic --rate 0.01", "street --loss hinge --l2 0.5 --rate 0.01", "iris --loss squared --features 1-4 --rate 0.001", "moons --loss logistic",
	} {
		for _, step := range []int{0, 7, learn.End} {
			m, l := at(t, line, step)
			present, best := l.Place(m.Model.Floats()), l.Place(m.Analysis.Best.Model.Floats())
			if math.Abs(l.value(present)-m.Assessment.Loss) > 1e-9 || math.Abs(l.value(best)-m.Analysis.Best.Value) > 1e-9 {
				t.Errorf("%s, step %d: the heights are %v and %v, expected %v and %v", line, step, l.value(present), l.value(best), m.Assessment.Loss, m.Analysis.Best.Value)
			}
			if lowest := slices.Min(l.grid(t.Context())); lowest < m.Analysis.Best.Value-1e-6 || l.relief.Height(best) > 0.2 {
				t.Errorf("%s, step %d: the best weights are drawn at height %v, and the lowest J is %v", line, step, l.relief.Height(best), lowest)
			}
		}
	}
}

func TestPathJoinsOnlyConsecutiveSteps(t *testing.T) {
	m, l := at(t, "hill --loss squared --rate 0.2", 1000)
	stepAt := map[plot.XY]int{}
	for step := range 1001 {
		stepAt[l.Place(m.Analysis.At(step).Model().Floats())] = step
	}
	lineCount := 0
	for _, stroke := range l.Scene(explain.In(locale.English), m, 0).Strokes {
		for k := 1; k < len(stroke.Through); k++ {
			lineCount++
			// The run repeats itself every epoch of 40 steps.
			if from, to := stepAt[stroke.Through[k-1]], stepAt[stroke.Through[k]]; (from+1-to)%40 != 0 {
				t.Fatalf("a line joins steps %d and %d", from, to)
			}
		}
	}
	if lineCount < 128 {
		t.Errorf("only %d moves are drawn", lineCount)
	}
}
