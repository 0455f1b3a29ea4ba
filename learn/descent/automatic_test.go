package descent_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"

	"pgregory.net/rapid"
)

func TestTextbookRateIsTheLargestRoundSafeRate(t *testing.T) {
	// lihang has R² = 4² + 3² + 1 = 26, and "and" has 3.
	for line, expected := range map[string]string{
		"lihang --loss hinge": "0.02", "and --loss squared": "0.2", "and --loss squared --l2 2": "0.2", "and --loss squared --l2 2.1": "0.1",
		"and -a bgd --loss logistic --combine sum": "0.05", "3+|0- --loss squared": "0.1",
	} {
		automatic := run(t, line)
		textbook, err := automatic.Setup.WithTextbookDefaults().Start(t.Context(), automatic.Data)
		if err != nil || textbook.Setup.Get(setup.Rate) != expected || textbook.Data.Scaling != nil || textbook.Setup.Get(setup.Order) != "sweep" {
			t.Errorf("%s: %v, %v; expected rate %s on raw values in file order", line, textbook.Setup.Pin().Args(), err, expected)
		}
	}
}

func TestChosenOptions(t *testing.T) {
	// The mean of (x, 1)(x, 1)ᵀ for "and" has the largest eigenvalue (7 + √33)/8 = 1.593, and is the identity once it
	// is standardised. So bgd's limit is 1.5/1.593 = 0.94 on raw values, and 1.5 on standardised ones.
	// Least squares leaves a quarter of the labels' variance, a signal-to-noise ratio of 3. So sgd's noise limit is
	// 0.03·3/3 = 0.03 on standardised values, and 0.03·3/2 = 0.045 on raw ones.
	for flags, expected := range map[string]string{
		"-a bgd":                     "--rate 1.5 --standardize",
		"-a bgd --standardize=false": "--rate 0.7",
		"-a bgd --combine sum":       "--rate 0.3 --standardize",
		"-a bgd --l2 1":              "--rate 0.5",
		"-a bgd --no-bias":           "--rate 2",
		"-a sgd":                     "--rate 0.03 --order reshuffle --standardize",
		"-a sgd --seed 7":            "--rate 0.03 --order reshuffle --standardize",
		"-a sgd --order sweep":       "--rate 0.03 --standardize",
		"-a sgd --standardize=false": "--rate 0.03 --order reshuffle",
		"-a sgd --decay sqrt":        "--rate 0.3 --order reshuffle --standardize",
		"-a sgd --rate 0.1":          "",
	} {
		r := run(t, "and --loss squared "+flags)
		if actual := strings.Join(r.Setup.Pin().Subtract(r.Setup).Args(), " "); actual != expected || (r.Data.Scaling != nil) != strings.HasSuffix(expected, "--standardize") {
			t.Errorf("%s chose %q, expected %q", flags, actual, expected)
		}
	}
}

func TestPinnedFlagsReproduceTheRun(t *testing.T) {
	for _, line := range []string{"iris --loss logistic", "hill -a mbgd --loss hinge", "street -a bgd --loss squared --l2 1"} {
		automatic := run(t, line)
		pinned := run(t, strings.Fields(line)[0]+" "+strings.Join(automatic.Setup.Pin().Args(), " "))
		if actual, expected := flat(pinned.At(learn.End).Model()), flat(automatic.At(learn.End).Model()); !slices.Equal(actual, expected) {
			t.Errorf("%s: %v, expected %v", line, actual, expected)
		}
	}
}

func TestPanesShareTheirPointsAndRate(t *testing.T) {
	iris := run(t, "iris --loss logistic")
	for lines, expectsScaling := range map[string]bool{"-a sgd|-a bgd|-a mbgd": true, "-a bgd|--l2 1": false, "-a sgd|-a bgd|--rate 0.1": false, "-a sgd|-a bgd|-a smo": false} {
		setups, err := iris.Setup.Panes(strings.Split(lines, "|"))
		if err != nil {
			t.Fatal(err)
		}
		runs, err := setup.StartAll(t.Context(), setups, iris.Data)
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(runs, func(r *setup.Run) bool { return r.Data != runs[0].Data }) || (runs[0].Data.Scaling != nil) != expectsScaling ||
			runs[0].Setup.Get(setup.Rate) != runs[1].Setup.Get(setup.Rate) {
			t.Errorf("%s: the panes differ in their points or their rate: %v, %v", lines, runs[0].Setup.Pin().Args(), runs[1].Setup.Pin().Args())
		}
	}
}

// drawTable returns two overlapping classes, sorted by class, with a unit and an offset for each feature.
func drawTable(t *rapid.T) *data.Set {
	random := learn.Random(rapid.Uint64().Draw(t, "seed"), 0)
	rowCount, exponents := rapid.IntRange(40, 120).Draw(t, "rows"), rapid.SliceOfN(rapid.IntRange(-9, 9), 1, 4).Draw(t, "exponents")
	offset := rapid.SampledFrom([]int{0, 5000}).Draw(t, "offset")
	points, labels := make([]learn.Vector, rowCount), make([]float64, rowCount)
	for i := range points {
		labels[i] = float64(2*i/rowCount*2 - 1)
		for _, exponent := range exponents {
			points[i] = append(points[i], learntest.Number(fmt.Sprintf("%de%d", offset+int(100*random.NormFloat64()+80*labels[i]), exponent-2)))
		}
	}
	set := data.Blank()
	set.Dataset = learn.NewDataset(learntest.Features(len(exponents)), points, labels)
	return set
}

func startOn(t *rapid.T, set *data.Set, flags string) *setup.Run {
	s, _ := setup.Parse(strings.Fields(flags + " --loss " + rapid.SampledFrom([]string{"hinge", "logistic", "squared"}).Draw(t, "loss")))
	r, err := s.Start(t.Context(), set)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestDefaultRunApproachesTheMinimumAtAnyScale(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		r := startOn(t, drawTable(t), "-a "+rapid.SampledFrom([]string{"sgd", "bgd", "mbgd"}).Draw(t, "algorithm"))
		first, last, best := r.At(0).Assess().Loss, r.At(learn.End).Assess().Loss, r.Descent().Best(t.Context()).Value
		if last-best > 0.15*(first-best) {
			t.Fatalf("J went from %v to %v, and its minimum is %v", first, last, best)
		}
	})
}

func TestConvergedImpliesCloseToTheMinimum(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		r := startOn(t, drawTable(t), "-a bgd --standardize=false")
		end := r.At(learn.End)
		if excess := end.Assess().Loss - r.Descent().Best(t.Context()).Value; end.Progress().Status == learn.Converged && excess > math.Sqrt(1e-6) {
			t.Fatalf("converged at epoch %d, %v above the minimum", end.Progress().Epoch, excess)
		}
	})
	// Only the difference of the two features tells the classes apart.
	collinear := run(t, "1,1.0000001+|1,1-|-1,-0.9999999+|-1,-1- -a bgd --loss squared --rate 0.1").At(learn.End)
	if collinear.Progress().Status == learn.Converged {
		t.Errorf("converged with J = %v, and the minimum is 0", collinear.Assess().Loss)
	}
}

func TestLogisticStepIsExactWhereTheSigmoidCancels(t *testing.T) {
	// Step 1 has g = -½, and x3 = (3, 1) then has f = -0.15 + 0.1 + 0.05 = 0.
	first := run(t, "-1,2+|3,4-|3,1-|4,-2+ --loss logistic --rate 0.1").At(1)
	if model := first.Model(); model.W.Join(",") != "-0.05,0.1" || !model.B.Exact() || !slices.Contains(first.Assess().Mistakes, 2) {
		t.Errorf("step 1 is %v, with the mistakes %v", model, first.Assess().Mistakes)
	}
	// z = (-1, 0) has x·z + 1 = 0 for the first two rows, so its score is 0 whatever their slopes are.
	second := run(t, "1,3+|1,-7-|-1,0+ --loss logistic --rate 0.3 --decay sqrt").At(2)
	if score, _ := second.Classify(learntest.Vector("-1,0")); score.Sign() != 0 || !score.Exact() || second.Model().B.Exact() {
		t.Errorf("z has the score %v under %v", score, second.Model())
	}
}

func TestLargeShuffledRunMatchesSingleSteps(t *testing.T) {
	r := run(t, "blobs --n 60000 -a mbgd --batch 3 --loss logistic --decay sqrt")
	single := r.At(0)
	for range 100 {
		single = single.Advance(t.Context(), 1)
	}
	if jump := r.At(0).Advance(t.Context(), 100); !slices.Equal(flat(jump.Model()), flat(single.Model())) {
		t.Errorf("one jump gives %v, and single steps %v", jump.Model(), single.Model())
	}
}
