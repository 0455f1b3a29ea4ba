package lessons

import (
	"strings"
	"testing"

	"hyperplane/learn"
)

// The values are those of examples 2.1, 2.2, 7.1 and 7.2 in Li Hang's book, or worked by hand from them.
func TestFormulas(t *testing.T) {
	for scene, cases := range map[string]map[string]string{
		"step: 1\nprobe: 0, 1\nlet: {twice: 2 * w}": {
			"w": "(3, 3)", "next.w": "(2, 2)", "previous.b": "0", "end.b": "-3", "at(5).picked": "x1", "end.step": "7",
			"x2": "(4, 3)", "mistakes": "x3", "f(x3)": "7", "f(probe)": "4", "loss": "7", "end.predict(vec(1, 2))": "1",
			"twice - x1 / 3": "(5, 5)", "0.1 + 0.2": "0.3", "frac(x3 / 3)": "(1/3, 1/3)", "signed(y(x1))": "+1", "１／４": "0.25",
			"sum(y(x) * x)": "(6, 5)", "end.where(y(x) * f(x) >= 3)": "x1, x2", "count(points(x1, mistakes, x1))": "2",
			"dot(x1, x2)": "21", "norm(x2)": "5", "part(x2, 1)": "4", "max(1, -2, min(4, 3))": "3",
			"R * R": "26", "frac(gamma * gamma)": "2/9", "bound": "117", `with("-a dual").alphas`: "(2, 0, 5)",
		},
		"flags: -a smo -C 10 --picks 2,3/1,2/1,3\nstep: end": {
			"alphas": "(0.25, 0, 0.25)", "support": "x1, x3", "w": "(0.5, 0.5)", "width * width": "8", "margin * margin": "2",
			"loss - dual": "0", "slack(x1)": "0", "frac(at(1).slack(x1))": "6/13", "K(x2, x2)": "25", "sum(alpha(x) * y(x))": "0",
			`at(1).working("eta")`: "13", `frac(at(2).working("unclipped"))`: "-4/13", `frac(at(2).working("b2"))`: "-15/13",
			`count(with("-C 0.1").free)`: "0", `with("-C 0.1").b`: "-0.3",
		},
		"compare: [--rate 1, --rate 0.1]\nstep: 2\ntest: {table: \"u,v,y\\n-1,0,1\\n1,0,1\\n-2,0,-1\"}": {
			"run(2).w": "(0.2, 0.2)", "test_n": "3", "test_mistakes": "1",
		},
	} {
		for formula, want := range cases {
			if got := mustOpen(t, onePage("data: lihang\n"+scene, "{{"+formula+"}}")).Prose.In(english); got != want {
				t.Errorf("%s = %s, want %s", formula, got, want)
			}
		}
	}
}

func TestFaultyFormulas(t *testing.T) {
	for formula, kind := range map[string]string{
		"": "lesson.syntax", "w +": "lesson.syntax", "w[0]": "lesson.syntax", "func() {}()": "lesson.syntax", "2 ^ 3": "lesson.syntax",
		`os.Exit(1)`: "lesson.unknown-name", "f": "lesson.arguments", "vec()": "lesson.no-arguments", "w.b": "lesson.needs-step",
		"x4": "pick.unknown", "x0": "pick.unknown", "y(mistakes)": "lesson.needs-one-point", "y(1)": "lesson.needs-points",
		"w * w": "lesson.needs-number", "next": "lesson.needs-number", "norm(1)": "lesson.needs-vector", "where(1)": "lesson.needs-truth",
		"w + 1": "lesson.unlike", "f(vec(1))": "lesson.unlike", "1 / b": "lesson.undefined", "margin": "lesson.undefined",
		"probe": "lesson.undefined", "common": "lesson.undefined", "run(2).b": "lesson.out-of-range", "part(w, 0.5)": "lesson.out-of-range",
		"sum(sum(1))": "lesson.nested", "with(1)": "lesson.needs-quotes", `with("--n 5")`: "lesson.with-data",
		`with("-a smo --kernel rbf").w`: "lesson.no-w", `next.working("eta")`: "lesson.no-working", "1e999": "number.range",
		strings.Repeat("1+", longestFormula) + "1": "lesson.long-formula",
	} {
		if faults := faultsOf(t.Context(), onePage("data: lihang", "{{"+formula+"}}")); len(faults) != 1 || !learn.HasKind(faults[0], kind) {
			t.Errorf("%s: got %v, want %s", formula, faults, kind)
		}
	}
}

func TestRepeatedSquaringStaysSmall(t *testing.T) {
	scene := "data: xor\nlet:\n  a: 2/3"
	for name := "a"; len(name) < 60; name += "a" {
		scene += "\n  a" + name + ": " + name + " * " + name
	}
	if got := mustOpen(t, onePage(scene, "{{"+strings.Repeat("a", 60)+"}}")).Prose.In(english); got != "0" {
		t.Errorf("got %s", got)
	}
}

// FuzzFormula holds that every formula has a value or a fault.
func FuzzFormula(f *testing.F) {
	for name := range vocabulary {
		f.Add(name + "(x1) + -next." + name + "(w, 2)")
		f.Add("sum(frac(" + name + ") / 1e100)")
	}
	lesson, err := parse("t.md", onePage("data: lihang\nflags: -a smo\nstep: 1\nprobe: 0,1", ""))
	if err != nil {
		f.Fatal(err)
	}
	_, page := lesson.Pages[0].open(f.Context(), nil)
	f.Fuzz(func(t *testing.T, formula string) {
		if v, err := page.scope.evaluate(source{text: formula}); (v.sort == faulty) == (err == nil) {
			t.Errorf("got %v and %v", v, err)
		}
	})
}
