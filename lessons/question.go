package lessons

import (
	"strconv"
	"strings"

	"hyperplane/learn"

	"go.yaml.in/yaml/v4"
)

// A Kind is a way to answer. Its value is the key that sets it in a question block.
type Kind string

// The kinds of question.
const (
	Choose     Kind = "choose" // one of Choices
	PickPoints Kind = "pick"   // points on the plot
	Type       Kind = "type"   // a number or a vector
	Reach      Kind = "reach"  // move points until a goal holds
	Tune       Kind = "tune"   // turn the scene's knobs until a goal holds
)

// A Question is what the student sees of a question block.
type Question struct {
	Kind     Kind
	Ask      Text
	Choices  []Text
	Points   int        // how many to pick; 0 for any number
	Movable  learn.Pick // the points that may be moved to reach the goal
	Explain  Text       // the worked answer, shown once right or after the second miss
	Advances bool       // once it is answered, the screen steps the scene on
}

// A key is what marks a question.
type key struct {
	formula  source // the answer, or the goal
	expected value
	anyOf    bool // a few of the expected points will do
	atEnd    bool // the goal is judged at the end of the run, however long that becomes
	solution Answer
	slips    []slip
	hint     Text // for a wrong answer that is none of the slips
}

// A slip is a wrong answer that the author foresaw.
type slip struct {
	formula source // when reaching, a condition on the moved data
	answer  value  // a number for a choice
	hint    Text
}

func (o *opening) pose(b block) (*Question, key) {
	r, root := b.read()
	q, k, kinds := &Question{}, key{}, 0
	var slips []*yaml.Node
	kind := func(kind Kind, read func(*yaml.Node)) func(*yaml.Node) {
		return func(n *yaml.Node) {
			q.Kind, kinds = kind, kinds+1
			read(n)
		}
	}
	answer := func(sorts ...sort) func(*yaml.Node) {
		return func(n *yaml.Node) {
			k.formula = r.source(n)
			k.expected = o.evaluate(k.formula, sorts...)
		}
	}
	r.mapping(root, fields{
		"choose":   kind(Choose, func(n *yaml.Node) { o.readChoices(r, n, q, &k) }),
		"pick":     kind(PickPoints, answer(points)),
		"type":     kind(Type, answer(number, vector)),
		"reach":    kind(Reach, answer(truth)),
		"tune":     kind(Tune, answer(truth)),
		"ask":      func(n *yaml.Node) { q.Ask = o.fill(r.template(n)) },
		"explain":  func(n *yaml.Node) { q.Explain = o.fill(r.template(n)) },
		"hint":     func(n *yaml.Node) { k.hint = o.fill(r.template(n)) },
		"advances": func(n *yaml.Node) { q.Advances = r.flag(n) },
		"any":      func(n *yaml.Node) { q.Points, k.anyOf = r.whole(n), true },
		"move":     func(n *yaml.Node) { o.readMoves(r, n, q, &k) },
		"slips":    func(n *yaml.Node) { slips = list(n) },
	}, "ask", "explain")
	for _, n := range slips {
		k.slips = append(k.slips, o.readSlip(r, n, q.Kind, k.expected.sort))
	}
	o.faults = append(o.faults, r.faults...)
	switch {
	case root == nil:
	case kinds != 1:
		o.note(b.fault(learn.Fail("lesson.one-kind")))
	case k.anyOf && q.Kind != PickPoints, q.Movable != nil && q.Kind != Reach, slips != nil && q.Kind == Choose:
		o.note(b.fault(learn.Fail("lesson.stray-key")))
	case q.Kind == Tune && !o.turns:
		o.note(b.fault(learn.Fail("lesson.missing-key", "Key", "turn")))
	case k.expected.sort != faulty:
		o.note(k.formula.fault(k.solve(q)))
	}
	return q, k
}

// solve turns the engine's value into the answer that a student would give.
func (k *key) solve(q *Question) error {
	const few = 2 // to say how many points are wanted gives nothing away up to here
	switch right := k.expected.points; q.Kind {
	case Type:
		k.solution.Text = k.expected.typed()
	case Reach:
		if q.Movable == nil {
			return learn.Fail("lesson.missing-key", "Key", "move")
		}
	case PickPoints:
		if len(right) < max(q.Points, 1) || k.anyOf && q.Points == 0 {
			return learn.Fail("lesson.too-few-points", "Count", strconv.Itoa(len(right)))
		}
		if k.anyOf {
			right = right[:q.Points]
		} else if len(right) <= few {
			q.Points = len(right)
		}
		k.solution.Pick = right
	}
	return nil
}

// typed spells a value as a student would type it.
func (v value) typed() string { return strings.Trim(v.String(), "()") }

func (o *opening) readChoices(r *reader, choices *yaml.Node, q *Question, k *key) {
	rights, faultsBefore := 0, len(o.faults)+len(r.faults)
	for index, n := range list(choices) {
		wording, right := template{}, false
		var hint Text
		if n.Kind == yaml.ScalarNode {
			wording = r.template(n)
		} else {
			r.mapping(n, r.languages(wording, fields{
				"text":  func(n *yaml.Node) { wording = r.template(n) },
				"right": func(n *yaml.Node) { right = o.evaluate(r.source(n), truth).holds },
				"hint":  func(n *yaml.Node) { hint = o.fill(r.template(n)) },
			}))
		}
		if len(wording) == 0 {
			r.fail(n, learn.Fail("lesson.missing-key", "Key", "text"))
		}
		q.Choices = append(q.Choices, o.fill(wording))
		if right {
			rights, k.solution.Choice = rights+1, index
		} else {
			k.slips = append(k.slips, slip{source{place: r.at(n)}, ofInt(index), hint})
		}
	}
	if (rights != 1 || len(q.Choices) < 2) && len(o.faults)+len(r.faults) == faultsBefore {
		r.fail(choices, learn.Fail("lesson.right-choices", "Count", strconv.Itoa(rights)))
	}
	k.formula.place = r.at(choices)
}

// readMoves reads which points may move, and for each a place that reaches the goal.
func (o *opening) readMoves(r *reader, moves *yaml.Node, q *Question, k *key) {
	set := o.run.Data
	for name, n := range r.entries(moves) {
		pick, err := learn.ParsePick(name.Value)
		if err == nil {
			err = pick.Check(set.Len())
		}
		if err != nil {
			r.fail(name, err)
			continue
		}
		q.Movable = append(q.Movable, pick[0])
		if x, err := set.ParsePoint(r.scalar(n)); err != nil {
			r.fail(n, err)
		} else {
			set = set.Move(pick[0], x)
		}
	}
	k.solution.Data = set
}

func (o *opening) readSlip(r *reader, n *yaml.Node, kind Kind, expected sort) (s slip) {
	wording, name := template{}, "answer"
	if kind == Reach || kind == Tune {
		name = "when"
	}
	r.mapping(n, r.languages(wording, fields{name: r.into(&s.formula)}), name)
	s.hint = o.fill(wording)
	if s.hint == nil {
		r.fail(n, learn.Fail("lesson.missing-key", "Key", english))
	}
	if s.formula.given() && expected != faulty {
		s.answer = o.evaluate(s.formula, expected)
	}
	return s
}
