package practice_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
)

func start(t *testing.T, line string) *setup.Run {
	t.Helper()
	words := strings.Fields(line)
	s, err := setup.Parse(words[1:])
	if err != nil {
		t.Fatal(err)
	}
	set, err := s.Load(words[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	run, err := s.Start(t.Context(), set)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// typed spells values as the screen does, to four digits or so.
func typed(values learn.Vector) string {
	var items []string
	for _, n := range values {
		items = append(items, n.Brief())
	}
	return strings.Join(items, ",")
}

func answer(t *testing.T, d *practice.Drill, texts ...string) {
	t.Helper()
	for _, text := range texts {
		q := d.Question()
		if miss, err := d.Submit(t.Context(), text); miss != nil || err != nil {
			t.Fatalf("%s for %v on %v: %+v, %v", text, q, d.Run.Setup.Args(), miss, err)
		}
	}
}

func decodeCSV(content []byte) [][]string {
	reader := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(content, []byte("\uFEFF"))))
	reader.FieldsPerRecord = -1
	cells, _ := reader.ReadAll()
	return cells
}

func cellsOf(table *practice.Table) [][]string { return decodeCSV(table.CSV()) }

func TestStepsThatWereWorkedByHand(t *testing.T) {
	for line, answers := range map[string]string{
		"lihang":                         "2|4, 3|1|3|(4-1, 3-1)|1/4 + 2*3 - 25/4", // x2 first, which is not the algorithm's own pick
		"lihang -a dual":                 "1|1|1|3|1|0",
		"lihang -a smo -C 10":            "2,3|-1|1|0|10|25+2-2*7|2/13|0.1538|2/13|-23/13|-1.769|-23/13",
		"lihang -a smo -C inf":           "1,3|-1|1|0|2²+(3-1)^2|1/sqrt(16)|1/4|1/4|-2|-2|-2|.5 .5|-2",
		"lihang --loss hinge --rate 0.1": "0.3,0.3|0.1|0.1*3*1,0.3|1-0.9",
	} {
		d, err := practice.OnRun(t.Context(), start(t, line), 0)
		if err != nil {
			t.Fatal(err)
		}
		answer(t, d, strings.Split(answers, "|")...)
		marks, err := families.NewGrader(t.Context(), d.Run, "", nil).GradeTable(t.Context(), cellsOf(&d.Table))
		if err != nil || len(marks.Rows) == 0 || marks.ListWrongSteps() != nil {
			t.Errorf("%s: check finds %v, %+v in\n%s", line, err, marks, d.CSV())
		}
		again, _ := practice.OnRun(t.Context(), d.Run, 0)
		if err := again.Resume(t.Context(), cellsOf(&d.Table)); err != nil || len(again.Rows) != len(d.Rows) {
			t.Errorf("%s resumes with %d rows: %v", line, len(again.Rows), err)
		}
		if again, _ = practice.OnRun(t.Context(), start(t, "and --rate 3"), 0); again.Resume(t.Context(), cellsOf(&d.Table)) == nil {
			t.Errorf("the table of %s passed for another run's", line)
		}
	}
}

func TestATypingErrorIsNoMiss(t *testing.T) {
	d, _ := practice.OnRun(t.Context(), start(t, "lihang"), 0)
	answer(t, d, "1")
	for _, text := range []string{"", "3", "3,3,3", "3,", "1/0,3", "3*/3,3", "inf,3", "(3,3)(1)"} {
		if miss, err := d.Submit(t.Context(), text); miss != nil || err == nil {
			t.Fatalf("%q was read", text)
		}
	}
}

// The student makes each slip that has a chance before giving the right answer.
func TestEverySkillNamesEverySlipAndTakesTheRightAnswer(t *testing.T) {
	named := map[string]bool{}
	for _, skill := range practice.Skills {
		for seed := range uint64(8) {
			d, err := skill.Problem(t.Context(), seed, "")
			if err != nil || d.Done() {
				t.Fatal(skill.Name, err)
			}
			rounding := map[bool]float64{false: 0.02, true: 0.0003}[d.Run.Setup.Learner().Descends()]
			made := map[string]bool{} // a slip can show only in the first field that it spoils
			for !d.Done() {
				q := d.Question()
				for kind, wrong := range d.ListErrorResults(q.Field) {
					again := made[kind]
					made[kind] = true
					if again || d.IsStill() || slices.EqualFunc(wrong, d.Expected(q), func(a, b learn.Number) bool { return max(a.Sub(b).Float(), b.Sub(a).Float()) < rounding }) {
						continue
					}
					miss, err := d.Submit(t.Context(), typed(wrong))
					if err != nil || miss == nil || miss.Slip.Kind == "" {
						t.Fatalf("%s %d: %s gives %v = %v, and gets %+v, %v", skill.Name, seed, kind, q, wrong, miss, err)
					}
					named[strings.TrimPrefix(miss.Slip.Kind, "marking.")] = true
				}
				answer(t, d, typed(d.Expected(q)))
			}
		}
	}
	for _, kind := range []string{"sign-dropped", "rate-forgotten", "uphill", "penalty-forgotten", "half-forgotten", "exponent-sign", "bounds-swapped", "eta-without-two"} {
		if !named[kind] {
			t.Errorf("%s was never named; these were: %v", kind, named)
		}
	}
}

func TestTheKeyTypedAsHomeworkGetsFullMarks(t *testing.T) {
	for _, line := range []string{"-a sgd", "-a mbgd", "-a dual", "-a pocket", "-a smo", "--loss hinge", "--steps visits", "--order random", "-a smo -C inf"} {
		ask := map[bool]grading.WorksheetType{false: grading.StepsWorksheet, true: grading.ModelWorksheet}[strings.HasSuffix(line, "inf")]
		s, _ := setup.Parse(strings.Fields(line))
		runs, err := exercise.Variants(t.Context(), s, ask, 1, 3)
		if err != nil {
			t.Fatal(err)
		}
		s, _ = setup.Parse(exercise.Flags(runs[0], ask))
		run, _ := s.Start(t.Context(), runs[0].Data)
		m, h := families.NewGrader(t.Context(), run, ask, nil), practice.NewHomework(t.Context(), run, ask)
		for key, isOpen := h.FindOpenCell(); isOpen; key, isOpen = h.FindOpenCell() {
			q, after := grading.Question{Field: key.Field}, run.At(key.Row+1)
			if ask == grading.ModelWorksheet {
				after = run.At(learn.End)
			}
			values := map[quantity.Field]learn.Vector{quantity.W: after.Model().W, quantity.B: {after.Model().B}}[q.Field]
			switch {
			case values != nil:
			case q.Field == quantity.Alpha:
				values = learn.Alphas(after, run.Data.Len())
			case q.Field == quantity.Pocket:
				values = learn.Vector{learn.Int(after.Progress().Pocket.Step)}
			case q.Field == quantity.Mistakes:
				for _, i := range after.Assess().Mistakes {
					values = append(values, learn.Int(i+1))
				}
			case ask == grading.ModelWorksheet:
				values = m.BeginStep(after).Expected(q)
			default:
				values = m.BeginStep(run.At(key.Row)).Expected(q)
			}
			h.SetCell(key, cmp.Or(typed(values), "-"))
			if _, err := h.ReadCell(key); err != nil {
				t.Fatal(line, q, err)
			}
		}
		table, stamp := exercise.CutStamp(decodeCSV(h.CSV()))
		if marks, err := m.GradeTable(t.Context(), table); err != nil || !marks.IsCorrect() || stamp.CheckRun(run) != nil {
			t.Errorf("%s: %v, %+v for\n%s", line, err, marks, h.CSV())
		}
		// The file alone is enough to open the exercise again, with every answer.
		reopened, reopenedAsk, err := stamp.Start(t.Context())
		if err != nil {
			t.Fatalf("%s: %v for\n%s", line, err, h.CSV())
		}
		resumed, err := practice.OpenAnswerFile(memoryFiles{"a.csv": string(h.CSV())}, "a.csv", practice.NewHomework(t.Context(), reopened, reopenedAsk))
		if err != nil || !bytes.Equal(resumed.CSV(), h.CSV()) {
			t.Errorf("%s: %v for\n%s", line, err, h.CSV())
		}
	}
}

func TestHelpFadesAndMissesComeRoundAgain(t *testing.T) {
	var s practice.Standing
	for k, help := range []practice.Help{practice.Numbers, practice.Formula, practice.Unaided, practice.Unaided, practice.Unaided} {
		if s.Help != help || s.Held() {
			t.Fatalf("before problem %d: %+v", k+1, s)
		}
		s = s.After(practice.Outcome{Help: s.Help})
	}
	missed := s.After(practice.Outcome{Help: s.Help, Misses: 1, Slips: []string{"a"}})
	if !s.Held() || missed.Held() || missed.UsualSlip() != "a" || s.After(practice.Outcome{Help: practice.Formula}).Held() {
		t.Errorf("%+v, then %+v", s, missed)
	}
	standings := map[string]practice.Standing{"mistakes": s, "pair": missed}
	of := func(name string) practice.Standing { return standings[name] }
	if due := practice.Due(of, nil); due.Name != "pair" {
		t.Errorf("%s is due", due.Name)
	}
	standings["pair"] = s
	if due := practice.Due(of, nil); due.Name != "sgd" {
		t.Errorf("%s is due", due.Name)
	}
}
