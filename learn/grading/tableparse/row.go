package tableparse

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/textutil"
)

// A Row is one line of a student's table.
type Row struct {
	Step              int // as written, or -1
	Epoch             int // as written, if the table has that column
	Picked            PointList
	Cells             map[quantity.Field]expression.Values
	Before            map[quantity.Field]expression.Values // the model that the step started from, in a table that has both
	Mistakes          PointList
	AreMistakesBefore bool // they are those that the step started from
	Equation          *LinearEquation
	Support           PointList
	UpdateFlag        UpdateFlag
	Sources           Sources
	Faults            []Fault // the cells that could not be read
	IsPickInferred    bool    // picked is only the next point in turn
	IsOpenEnded       bool    // the table ends before saying where this row leads
}

// A Fault is a cell that cannot be parsed.
type Fault struct {
	Field         quantity.Field
	Heading, Text string
	Err           error
}

// A Source is the cell that a field was read from. A field that is spread over several has none.
type Source struct {
	Column
	Text string
}

// Sources maps each field to its cell.
type Sources map[quantity.Field]Source

func (s Sources) with(f quantity.Field, from Source) Sources {
	with := Sources{}
	maps.Copy(with, s)
	with[f] = from
	return with
}

// modelFields lists what belongs with w and b, whichever side of the step those are from.
var modelFields = []quantity.Field{quantity.Alpha, quantity.W, quantity.B, quantity.Mistakes, quantity.Equation, quantity.Pocket, quantity.Objective}

func (r Row) withModelOf(other Row) Row {
	ofModel := func(p Fault) bool { return slices.Contains(modelFields, p.Field) }
	cells := map[quantity.Field]expression.Values{}
	maps.Copy(cells, r.Cells)
	for _, f := range modelFields {
		delete(cells, f)
		if other.Cells[f] != nil {
			cells[f] = other.Cells[f]
		}
		r.Sources = r.Sources.with(f, other.Sources[f])
	}
	if r.Cells[quantity.Equation] != nil { // a bare number there is the score of this row's own point
		cells[quantity.Equation] = r.Cells[quantity.Equation]
	} else {
		delete(cells, quantity.Equation)
	}
	r.Cells, r.Equation, r.Mistakes = cells, other.Equation, other.Mistakes
	r.Faults = append(slices.DeleteFunc(slices.Clone(r.Faults), ofModel), slices.DeleteFunc(slices.Clone(other.Faults), func(p Fault) bool { return !ofModel(p) })...)
	return r
}

func (r Row) hasNumbers() bool {
	for _, c := range r.Cells {
		if !c.IsBlank() {
			return true
		}
	}
	return false
}

func (r Row) isEmpty() bool {
	return !r.hasNumbers() && !r.Picked.HasPoints() && !r.Support.HasPoints()
}

func (r Row) hasOnlyPick() bool {
	return !r.hasNumbers() && !r.UpdateFlag.IsGiven && !slices.ContainsFunc(quantity.Carried, func(f quantity.Field) bool { return r.Sources[f].Text != "" })
}

func formatRowExcerpt(texts []string) string { return textutil.Excerpt(strings.Join(texts, " ")) }

// parseWideRow parses a row that may have more cells than headings, because lists were typed into a CSV
// without quotes. It looks for the way to join them in which every cell can be read.
func (parser *Parser) parseWideRow(columns []Column, texts []string) Row {
	const maxAttempts = 200
	if len(texts) <= len(columns) {
		return parser.parseRow(columns, texts)
	}
	tries := 0
	var search func(joined, rest []string) (Row, bool)
	search = func(joined, rest []string) (Row, bool) {
		left := len(columns) - len(joined)
		if left == 0 {
			tries++
			r := parser.parseRow(columns, joined)
			return r, r.Faults == nil
		}
		most := len(rest) - left + 1
		for take := 1; take <= most && tries < maxAttempts; take++ {
			if left == 1 && take < most || take > 1 && !parser.holdsList(columns[len(joined)]) {
				continue
			}
			if r, found := search(append(slices.Clip(joined), strings.Join(rest[:take], ", ")), rest[take:]); found {
				return r, true
			}
		}
		return Row{}, false
	}
	r, found := search(nil, texts)
	if !found {
		r = parser.parseRow(columns, texts)
		r.Faults = append(r.Faults, Fault{Field: quantity.Extra, Text: formatRowExcerpt(texts[len(columns):]), Err: learn.Fail("marking.too-wide")})
	}
	return r
}

func (parser *Parser) holdsList(c Column) bool {
	return len(c.Slots) != 1 || c.Slots[0].Field.IsPoints() || c.Slots[0].Field == quantity.Verdict || parser.getSlotWidth(c.Slots[0]) > 1
}

func (parser *Parser) parseRow(columns []Column, texts []string) Row {
	r := Row{Step: -1, Cells: map[quantity.Field]expression.Values{}, Sources: Sources{}}
	for k, c := range columns {
		var text string
		if k < len(texts) {
			text = texts[k]
		}
		if c.Slots == nil {
			continue
		}
		if err := parser.parseCell(&r, c, text); err != nil {
			r.addFault(c, text, err)
		}
		for _, s := range c.Slots {
			if s.index == WholeField && !c.isBeforeStep {
				r.Sources[s.Field] = Source{c, text}
			}
		}
	}
	if at := r.Cells[quantity.Coordinate]; !r.Picked.HasPoints() && !at.IsBlank() {
		r.Picked = parser.findPointsByCoordinates(at)
		if !r.Picked.HasPoints() {
			r.addFault(Column{Heading: "x", Slots: []Slot{{quantity.Picked, WholeField}}}, at.ToVector().Join(", "), learn.Fail("marking.no-such-point"))
		}
	}
	if err := parser.checkPick(r); err != nil {
		r.addFault(Column{Heading: r.Sources[quantity.Picked].Heading, Slots: []Slot{{quantity.Picked, WholeField}}}, strings.Join(removeEmpty(r.Sources[quantity.Picked].Text, r.Sources[quantity.PairI].Text, r.Sources[quantity.PairJ].Text), ", "), err)
		r.Picked = PointList{}
	}
	return r
}

func removeEmpty(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// addFault notes a cell that cannot be read. The row goes on as if the table had no such column.
func (r *Row) addFault(c Column, text string, err error) {
	for _, s := range c.Slots {
		if !c.isBeforeStep {
			delete(r.Cells, s.Field)
		}
	}
	f := c.Slots[0].Field
	switch f {
	case quantity.PairI, quantity.PairJ, quantity.Coordinate:
		f = quantity.Picked
	case quantity.IsCorrect:
		f = quantity.Verdict
	}
	r.Faults = append(r.Faults, Fault{Field: f, Heading: textutil.Excerpt(c.Heading), Text: textutil.Excerpt(text), Err: err})
}

func (parser *Parser) checkPick(r Row) error {
	switch {
	case parser.takesPairs() && (r.Picked.IsAll || r.Picked.HasPoints() && len(r.Picked.Indices) != 2) && !parser.IsJointStep(r.Step, r.Picked.Indices):
		return learn.Fail("marking.not-a-pair")
	case len(r.Picked.Indices) > 0:
		return parser.checkPoints(r.Picked.Indices)
	}
	return nil
}

func (parser *Parser) parseCell(r *Row, c Column, text string) (err error) {
	var p PointList
	switch f := c.Slots[0].Field; f {
	case quantity.StepNumber:
		r.Step = parseStepNumber(text)
	case quantity.Epoch:
		r.Epoch = parseStepNumber(text)
	case quantity.Picked:
		r.Picked, err = parser.parsePick(text)
	case quantity.PairI, quantity.PairJ:
		if p, err = parser.ParsePoints(text); f == quantity.PairI {
			p.Indices = append(p.Indices, r.Picked.Indices...)
		} else {
			p.Indices = append(r.Picked.Indices, p.Indices...)
		}
		r.Picked = p
	case quantity.Mistakes:
		r.Mistakes, err = parser.ParsePoints(text)
	case quantity.Support:
		r.Support, err = parser.parseSupport(text)
	case quantity.Verdict, quantity.IsCorrect:
		return parser.parseUpdateFlag(r, f, text)
	case quantity.Equation:
		r.Equation = parser.parseEquation(text)
		if number, err := expression.Parse(text, 1); r.Equation == nil && err == nil && parser.Learner.TakesOne() && !equatedToZero.MatchString(expression.Normalize(text)) {
			r.Cells[quantity.Equation] = number // the point's score, perhaps
		}
	case quantity.Label, quantity.Prediction:
		return parser.parseSlots(r, c, parser.convertClassToLabel(text))
	case quantity.Score, quantity.SignedScore:
		return parser.parseSlots(r, c, comparedWithZero.ReplaceAllString(text, ""))
	default:
		return parser.parseSlots(r, c, text)
	}
	return err
}

func (parser *Parser) getSlotWidth(s Slot) int {
	if s.index == WholeField {
		return parser.getFieldSize(s.Field)
	}
	return 1
}

func (parser *Parser) parseSlots(r *Row, c Column, text string) error {
	count := 0
	for _, s := range c.Slots {
		count += parser.getSlotWidth(s)
	}
	if s := c.Slots[0]; count == 1 && (s.index != WholeField || s.Field.IsScalar()) && expression.AccountingPattern.MatchString(text) {
		return learn.Fail("marking.bracketed")
	}
	numbers, err := expression.Parse(text, count)
	if err != nil {
		return err
	}
	into := r.Cells
	if c.isBeforeStep {
		if r.Before == nil {
			r.Before = map[quantity.Field]expression.Values{}
		}
		into = r.Before
	}
	for _, s := range c.Slots {
		if s.Field != quantity.High && s.Field != quantity.Unclipped && slices.Contains(numbers[:parser.getSlotWidth(s)], expression.Infinity) {
			return learn.ErrNotANumber
		}
		if slices.ContainsFunc(r.Faults, func(p Fault) bool { return p.Field == s.Field }) {
			continue // another of its entries is unreadable
		}
		if into[s.Field] == nil {
			into[s.Field] = slices.Repeat(expression.Values{{IsBlank: true}}, parser.getFieldSize(s.Field))
		}
		copy(into[s.Field][max(s.index, 0):], numbers[:parser.getSlotWidth(s)])
		numbers = numbers[parser.getSlotWidth(s):]
	}
	return nil
}

// parseStepNumber parses "3", "k = 3" or "第3步", and gives -1 for words.
func parseStepNumber(text string) int {
	text = expression.Normalize(text)
	if slices.Contains(startWords, text) {
		return 0
	}
	step, err := strconv.Atoi(strings.TrimSuffix(strings.TrimFunc(text, func(r rune) bool { return r < '0' || r > '9' }), ".0"))
	if err != nil {
		return -1
	}
	return step
}

var equatedToZero = regexp.MustCompile(`x.*= *0$`)

var startWords = []string{"start", "init", "initial", "初始", "初值", "初始值", "开始"}
