package setup

import (
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
)

func parse(t *testing.T, line string) Setup {
	t.Helper()
	s, err := Parse(strings.Fields(line))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return s
}

func TestArgsParseBackToTheSameSetup(t *testing.T) {
	for line, want := range map[string]string{
		"--rate=1/3 --algorithm MBGD --no-bias": "-a mbgd --rate 1/3 --no-bias",
		"--cost ∞ -a smo":                       "-a smo -C inf",
		"--w0 （-１，0.5）":                         "--w0 (-1,0.5)",
		"--encode a=x:1 --encode b=y:2":         "--encode a=x:1;b=y:2",
		"--no-bias=false":                       "",
	} {
		if got := strings.Join(parse(t, line).Args(), " "); got != want || strings.Join(parse(t, got).Args(), " ") != want {
			t.Errorf("%s became %q, want %q", line, got, want)
		}
	}
}

func TestEveryDefaultIsAValidValue(t *testing.T) {
	for _, o := range Options {
		if _, err := (Setup{}).With(o.Key, o.Default); o.Default != "" && err != nil {
			t.Error(err)
		}
	}
}

func TestBadFlagsNameTheirCause(t *testing.T) {
	for line, kind := range map[string]string{
		"--rate 0": "setup.positive", "--rate x": "number.invalid", "--batch 1.5": "setup.whole", "-a svm": "setup.choice",
		"--tol 1": "setup.tolerance", "--coef0 -1": "setup.not-negative", "--start 1,2": "setup.one-point",
		"--speed 1": "setup.unknown-flag", "--rate": "setup.needs-value", "iris": "setup.not-a-flag",
		"-C 5": "setup.ignored", "-a bgd --order random": "setup.ignored", "-a smo --gamma 2": "setup.ignored",
	} {
		s, err := Parse(strings.Fields(line))
		if err == nil {
			err = s.Check()
		}
		if !learn.HasKind(err, kind) {
			t.Errorf("%s gave %v, want %s", line, err, kind)
		}
	}
}

func TestASharedFlagNeedsOnlyOnePaneToUseIt(t *testing.T) {
	panes, err := parse(t, "--batch 3").Panes(nil)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, pane := range panes {
		got = append(got, strings.Join(pane.constraints().removeInapplicable().Args(), " "))
	}
	if want := []string{"-a sgd", "-a bgd", "-a mbgd --batch 3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, c := range []struct{ shared, runs, kind string }{
		{"-C 2", "", "setup.ignored"}, {"", "-C 1;-a smo", "setup.in-pane"}, {"", "-a sgd", "setup.pane-count"},
		{"-a smo", "", "setup.nothing-to-compare"}, {"", "--n 5;-a bgd", "setup.pane-data"},
	} {
		runs := strings.FieldsFunc(c.runs, func(r rune) bool { return r == ';' })
		if _, err := parse(t, c.shared).Panes(runs); !learn.HasKind(err, c.kind) {
			t.Errorf("%+v gave %v", c, err)
		}
	}
}

func TestRestartKeepsTheTestSetForTheSameFeatures(t *testing.T) {
	set, _ := data.Load("lihang", nil, data.Options{})
	other, _ := data.Load("passersby", nil, data.Options{})
	run, _ := Setup{}.Start(t.Context(), set)
	run.Test = &data.Points{Dataset: set.Dataset}
	for points, expected := range map[*data.Set]*data.Points{set.Flip(0): run.Test, other: nil} {
		if runs, err := run.Restart(t.Context(), []Setup{run.Setup}, points); err != nil || runs[0].Test != expected {
			t.Errorf("on %s, Restart gives the wrong test set (%v)", points.Name, err)
		}
	}
}
