package diagnosis

import (
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/setup"
)

// runToEnd reads "DATA FLAGS".
func runToEnd(t *testing.T, line string) Result {
	t.Helper()
	words := strings.Fields(line)
	s, err := setup.Parse(words[1:])
	if err != nil || s.Check() != nil {
		t.Fatal(line, err, s.Check())
	}
	set, err := s.Load(words[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	run, err := s.Start(t.Context(), set)
	if err != nil {
		t.Fatal(err)
	}
	end := run.At(learn.End)
	return Result{run, end.Progress().Status, end.Assess().Loss, run.Descent().Best(t.Context())}
}

func TestAdviceNamesTheCauseAndHelps(t *testing.T) {
	covered := map[Cause]bool{}
	for line, expected := range map[string]Cause{
		"iris --loss squared --rate 0.01":                      SortedRows, // 50 setosa, then 50 versicolor
		"hill --loss logistic --rate 0.00001":                  SmallRate,
		"hill -a bgd --loss hinge --rate 0.0001":               SmallRate,
		"hill -a bgd --loss squared --rate 2":                  LargeRate,
		"hill --loss squared --rate 3":                         LargeRate,
		"hill --loss squared --rate 0.3":                       Jitter,
		"iris -a bgd --loss logistic --decay linear":           FastDecay,
		"watermelon -a bgd --loss squared --standardize=false": Scale, // deviations of 0.17 and 0.12
		"street --loss hinge --l2 1/12":                        Scale, // far from the origin
		"hill -a bgd --loss squared --epochs 1":                FewEpochs,
	} {
		before := runToEnd(t, line)
		advice := before.Advise(t.Context())
		covered[advice.Cause] = true
		if advice.Cause != expected {
			t.Errorf("%s: %+v, expected the cause %s", line, advice, expected)
			continue
		}
		after := runToEnd(t, line+" "+strings.Join(advice.Flags, " "))
		if after.Objective != advice.Objective || after.computeRemainingShare() > min(halfway, before.computeRemainingShare()/2) {
			t.Errorf("%s: J is %v, and %v with %+v; its minimum is %v", line, before.Objective, after.Objective, advice, after.Best.Value)
		}
	}
	if len(covered) != len(Causes) {
		t.Errorf("only %v are covered", covered)
	}
}

func TestIsFarFromBest(t *testing.T) {
	// J is quadratic, so 100 steps at rate η leave about (1 - η·1.3)^200 of the way: 0.77 and 0.27.
	for line, expected := range map[string]bool{
		"hill -a bgd --loss squared --rate 0.001":              true,
		"hill -a bgd --loss squared --rate 0.005":              false,
		"hill -a bgd --loss squared --rate 0.001 --epochs 100": false,
		"xor --loss logistic":                                  false, // it starts at the minimum
		"lihang --loss logistic --rate 1e-6":                   true,  // J has no minimum, and nears 0
	} {
		if actual := runToEnd(t, line).IsFarFromBest(); actual != expected {
			t.Errorf("%s: %v, expected %v", line, actual, expected)
		}
	}
}
