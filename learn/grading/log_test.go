package grading_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"

	"gonum.org/v1/gonum/floats"
)

// A program is a student's implementation in floating point. bug names its defect, or is empty.
type program struct {
	run  *setup.Run
	bug  string
	w    []float64 // b is last
	rows [][]string
}

func newProgram(run *setup.Run, bug string, headings ...string) *program {
	return &program{run: run, bug: bug, w: make([]float64, 3), rows: [][]string{append(headings, "w1", "w2", "b")}}
}

func (p *program) getPoint(i int) []float64 { return append(slices.Clone(p.run.Data.Row(i)), 1) }

func (p *program) logRow(numbers ...int) {
	var row []string
	for _, number := range numbers {
		row = append(row, fmt.Sprint(number))
	}
	p.rows = append(p.rows, append(row, fmt.Sprint(p.w[0]), fmt.Sprint(p.w[1]), fmt.Sprint(p.w[2])))
}

func runPerceptron(run *setup.Run, bug string, logsEpochs bool) [][]string {
	p := newProgram(run, bug, "step", "point")
	if logsEpochs {
		p = newProgram(run, bug, "epoch")
	}
	for epoch, hasMistake := 0, true; hasMistake && epoch < 50; epoch++ {
		hasMistake = false
		for i, y := range run.Data.Y {
			if x := p.getPoint(i); y*floats.Dot(p.w, x) <= 0 {
				if hasMistake = true; bug == "b-not-updated" {
					x[2] = 0
				}
				if floats.AddScaled(p.w, 0.5*y, x); !logsEpochs {
					p.logRow(len(p.rows), i)
				}
			}
		}
		if logsEpochs {
			p.logRow(epoch)
		}
	}
	return p.rows
}

// runDescent minimizes the squared loss with λ = 0.5 at the rate 0.02, and logs each epoch.
func runDescent(run *setup.Run, bug string, batchSize int) [][]string {
	p := newProgram(run, bug, "epoch")
	for epoch := 1; epoch <= 30; epoch++ {
		for batch := range slices.Chunk(learn.Indices(run.Data.Len()), batchSize) {
			before := slices.Clone(p.w)
			for k := range p.w {
				at := map[string][]float64{"stale-gradient": {0, 0, 0}, "not-simultaneous": p.w}[bug]
				if at == nil {
					at = before
				}
				gradient := 0.0
				for _, i := range batch {
					gradient += (floats.Dot(at, p.getPoint(i)) - run.Data.Y[i]) * p.getPoint(i)[k] / float64(len(batch))
				}
				switch {
				case bug == "half-forgotten", bug == "b-twice" && k == 2:
					gradient *= 2
				}
				if k < 2 && bug != "penalty-forgotten" || bug == "b-penalised" {
					gradient += 0.5 * at[k]
				}
				p.w[k] -= 0.02 * gradient
			}
		}
		p.logRow(epoch)
	}
	return p.rows
}

func assertFirstCause(t *testing.T, run *setup.Run, rows [][]string, expected string) {
	t.Helper()
	result, err := gradeCells(run, rows)
	if err != nil || expected == "" && !result.IsCorrect() {
		t.Fatalf("a correct log gives %.200s (%v)", formatResult(result), err)
	}
	index := slices.IndexFunc(result.Rows, func(r grading.Row) bool { return r.Problems != nil })
	if expected != "" && (index < 0 || !slices.ContainsFunc(result.Rows[index].Problems, func(p grading.Problem) bool { return p.Cause.FormatCode() == expected })) {
		t.Errorf("%s is reported as %.200s", expected, formatResult(result))
	}
}

func TestPerceptronLogIsGradedByStepOrByEpoch(t *testing.T) {
	run := startRun(t, "lihang --rate 0.5")
	for _, bug := range []string{"", "b-not-updated"} {
		assertFirstCause(t, run, runPerceptron(run, bug, false), bug)
		assertFirstCause(t, run, runPerceptron(run, bug, true), bug)
	}
}

func TestDescentLogNamesTheProgramsBug(t *testing.T) {
	for algorithm, batchSize := range map[string]int{"sgd": 1, "mbgd --batch 4": 4, "bgd": 12} {
		run := startRun(t, "street --loss squared --rate 0.02 --l2 0.5 -a "+algorithm)
		for _, bug := range []string{"", "stale-gradient", "not-simultaneous", "half-forgotten", "b-twice", "b-penalised", "penalty-forgotten"} {
			t.Run(algorithm+" "+bug, func(t *testing.T) { assertFirstCause(t, run, runDescent(run, bug, batchSize), bug) })
		}
	}
}

// runSimplifiedSMO logs SMO with a random partner, C = 1 and the tolerance 0.01, and returns the final model too.
func runSimplifiedSMO(run *setup.Run, seed uint64, clips bool) (rows, final [][]string) {
	set, random := run.Data, rand.New(rand.NewPCG(seed, 0))
	alpha, w, b, y := make([]float64, set.Len()), make([]float64, 2), 0.0, set.Y
	k := func(i, j int) float64 { return floats.Dot(set.Row(i), set.Row(j)) }
	rows = [][]string{{"step", "i", "j", "alpha_i", "alpha_j", "b"}}
	for idlePasses := 0; idlePasses < 200 && len(rows) < 2000; idlePasses++ {
		for i := range alpha {
			j := (i + 1 + random.IntN(len(alpha)-1)) % len(alpha)
			ei, ej, eta := floats.Dot(w, set.Row(i))+b-y[i], floats.Dot(w, set.Row(j))+b-y[j], k(i, i)+k(j, j)-2*k(i, j)
			low, high := max(0, alpha[j]-alpha[i]), min(1, 1+alpha[j]-alpha[i])
			if y[i] == y[j] {
				low, high = max(0, alpha[i]+alpha[j]-1), min(1, alpha[i]+alpha[j])
			}
			newJ := alpha[j] + y[j]*(ei-ej)/eta
			if clips {
				newJ = min(max(newJ, low), high)
			}
			if violates := y[i]*ei < -0.01 && alpha[i] < 1 || y[i]*ei > 0.01 && alpha[i] > 0; !violates || math.Abs(newJ-alpha[j]) < 1e-5 {
				continue
			}
			newI := alpha[i] + y[i]*y[j]*(alpha[j]-newJ)
			changeI, changeJ := y[i]*(newI-alpha[i]), y[j]*(newJ-alpha[j])
			b1, b2 := b-ei-changeI*k(i, i)-changeJ*k(i, j), b-ej-changeI*k(i, j)-changeJ*k(j, j)
			if b = (b1 + b2) / 2; newI > 0 && newI < 1 {
				b = b1
			} else if newJ > 0 && newJ < 1 {
				b = b2
			}
			floats.AddScaled(w, changeI, set.Row(i))
			floats.AddScaled(w, changeJ, set.Row(j))
			alpha[i], alpha[j], idlePasses = newI, newJ, 0
			rows = append(rows, strings.Fields(fmt.Sprint(len(rows), i, j, newI, newJ, b)))
		}
	}
	return rows, [][]string{{"w", "b"}, {fmt.Sprint(w), fmt.Sprint(b)}}
}

func TestSimplifiedSMOIsCorrectToItsTolerance(t *testing.T) {
	run := startRun(t, "street -a smo --tol 0.01")
	for seed := range uint64(10) {
		rows, final := runSimplifiedSMO(run, seed, true)
		assertFirstCause(t, run, rows, "")
		assertFirstCause(t, run, final, "")
		rows, _ = runSimplifiedSMO(run, seed, false)
		assertFirstCause(t, run, rows[:min(len(rows), 40)], "no-clipping")
	}
	// The optimum is w = (0.5, 0.5), b = -4.
	assertExamples(t, []example{
		{"outside the tolerance", "street -a smo --tol 0.01", "w|b // 0.6 0.5|-4", "0 w"},
		{"y is not applied to b", "street -a smo", "w|b|support vectors // 0.5 0.5|-4|5-12", "0 support-vectors bias-unsigned"},
		{"assignments", "lihang -a smo -C inf", "w = (1/2|1/2) // b = -2", ""},
		{"named weights", "passersby --max-steps 1", "bias weight|hair weight|clothes weight // 1|1|1", ""},
	}, formatProblems)
}
