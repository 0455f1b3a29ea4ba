package lessons

import (
	"errors"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/learntest"
)

func asking(t *testing.T, scene, question string) *Live {
	t.Helper()
	return mustOpen(t, onePage(scene, fenced("question", "ask: A\nexplain: E\n"+question)))
}

// summary spells a verdict as "right", or as its hint and the kind of its reason, after a ? if it is no miss.
func summary(v Verdict) string {
	if v.Right {
		return "right"
	}
	text := v.Hint.In(english)
	if v.Unreadable {
		text += "?"
	}
	if reason, found := errors.AsType[*learn.Error](v.Reason); found {
		text += reason.Kind
	}
	return text
}

func TestTypedAnswers(t *testing.T) {
	const wrong = "lesson.think-again"
	for question, cases := range map[string]map[string]string{
		"type: next.w\nslips: [{answer: w, en: same}]": {
			"0.5,1": "right", "(1/2, 1)": "right", "（０．５，１）": "right", "w = .5 1.0": "right", "0。5、1": "right",
			"1, 1": "same", "1.5, 1": "marking.sign-dropped", "7, 7": wrong, "0.51, 1": wrong,
			"0.5": "?lesson.type-numbers", "half, one": "?lesson.type-numbers", "": "?lesson.type-numbers",
		},
		"type: 2/13": {
			"2/13": "right", "4 / 26": "right", "0.15": "right", "0.154": "right", "0.153": "right", "0.1538461538": "right",
			"0.2": "?lesson.more-digits", "0.16": wrong, "0.155": wrong, "0": wrong, "1/7": wrong,
			"−2/13": "lesson.check-sign", "1, 2": "?lesson.type-number", "1/0": "?lesson.type-number",
		},
		"type: 1.55":                  {"1.55": "right", "31/20": "right", "1.6": "?lesson.more-digits", "2": wrong},
		"type: -23/13\nhint: general": {"-1.77": "right", "- 1.769": "right", "-1.8": "right", "-2": "general", "1.77": "generallesson.check-sign"},
	} {
		live := asking(t, "data: passersby\nstep: 1", question)
		for text, want := range cases {
			if got := summary(live.Judge(t.Context(), Answer{Text: text})); got != want {
				t.Errorf("%q, answered %q: got %s, want %s", question, text, got, want)
			}
		}
	}
}

func TestPickedAnswers(t *testing.T) {
	// At step 1 the mistakes are the five men, and the next two are x2 and x3.
	for question, cases := range map[string]map[string]string{
		"pick: mistakes\nslips: [{answer: 'points(x1, x4)', en: woman}]": {
			"10,9,8,3,2": "right", "2,3": "lesson.pick-more", "2,4": "woman", "2,5": "lesson.pick-stray", "5": "lesson.think-again",
			"2,2": "?pick.twice", "11": "?pick.unknown",
		},
		"pick: points(x2, x3)":              {"3,2": "right", "2": "?lesson.pick-count", "2,8": "lesson.pick-stray"},
		"pick: mistakes\nany: 1\nhint: man": {"2": "right", "9": "right", "1": "man", "2,3": "?lesson.pick-count"},
	} {
		live := asking(t, "data: passersby\nstep: 1", question)
		for text, want := range cases {
			pick, _ := learn.ParsePick(text)
			if got := summary(live.Judge(t.Context(), Answer{Pick: pick})); got != want {
				t.Errorf("%q, answered %s: got %s, want %s", question, text, got, want)
			}
		}
	}
}

func TestTheEngineDecidesWhichChoiceIsRight(t *testing.T) {
	const question = "hint: general\nchoose: [{text: a, right: separable, hint: own}, {text: b, right: '!separable'}]"
	for name, want := range map[string][]string{"and": {"right", "general"}, "xor": {"own", "right"}} {
		live := asking(t, "data: "+name, question)
		for choice := range want {
			if got := summary(live.Judge(t.Context(), Answer{Choice: choice})); got != want[choice] {
				t.Errorf("%s, choice %d: got %s, want %s", name, choice, got, want[choice])
			}
		}
	}
}

func TestAGoalIsJudgedOnAFreshRun(t *testing.T) {
	live := asking(t, "data: lihang\nflags: -a smo -C inf\nstep: end",
		"reach: alpha(x2) > 0\nmove: {x2: '3, 2'}\nhint: nearer\nslips: [{when: '!separable', en: overlap}]")
	set := live.Scene.Data
	move := func(i int, x string) *data.Set { return set.Move(i, learntest.Vector(x)) }
	for k, c := range []struct {
		moved *data.Set
		want  string
	}{
		{move(1, "4,1"), "right"}, {move(1, "5,5"), "nearer"}, {move(1, "0,0"), "overlap"},
		{nil, "?lesson.move-only"}, {set, "?lesson.move-only"}, {move(0, "9,9"), "?lesson.move-only"},
		{move(1, "4,1").Flip(0), "?lesson.move-only"}, {move(1, "4,1").Delete(0), "?lesson.move-only"},
	} {
		if got := summary(live.Judge(t.Context(), Answer{Data: c.moved})); got != c.want {
			t.Errorf("case %d: got %s, want %s", k, got, c.want)
		}
	}
}
