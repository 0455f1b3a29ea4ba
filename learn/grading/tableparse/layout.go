package tableparse

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/textutil"
)

// parseHeadings parses a row of headings. In the slots that it returns, entries count from 0.
func (parser *Parser) parseHeadings(headings []string) []Column {
	columns := make([]Column, len(headings))
	var all []Slot
	for k, heading := range headings {
		columns[k] = parser.parseHeading(heading)
		all = append(all, columns[k].Slots...)
	}
	for k, c := range columns {
		for n, s := range c.Slots {
			c.Slots[n] = parser.resolveSlot(s, all)
		}
		if slices.Contains(c.Slots, Slot{}) {
			columns[k].Slots = nil
		}
	}
	// Of two columns for the same values, the earlier in time, or else on the page, is from before the step.
	for k, c := range columns {
		if len(c.Slots) == 0 || !slices.Contains(quantity.Numeric, c.Slots[0].Field) {
			continue
		}
		for n, other := range columns {
			if n != k && slices.Contains(other.Slots, c.Slots[0]) && (c.time < other.time || c.time == other.time && k < n) {
				columns[k].isBeforeStep = true
			}
		}
		if f := c.Slots[0].Field; !slices.Contains(quantity.Carried, f) && (columns[k].isBeforeStep || c.time < 0) {
			columns[k].Slots = nil // such as the old α_j, which is only copied
		}
	}
	return columns
}

// resolveSlot decides what a slot means in the company of all the others. It returns zero for one that is not graded.
func (parser *Parser) resolveSlot(s Slot, all []Slot) Slot {
	has := func(f quantity.Field, least int) bool {
		return slices.ContainsFunc(all, func(o Slot) bool { return o.Field == f && o.index >= least })
	}
	set := parser.Set
	zeroIsBias := has(quantity.W, set.Dim()) || slices.Contains(all, Slot{quantity.W, WholeField})
	switch {
	case s.Field == quantity.Feature && !has(quantity.W, WholeField) && !has(quantity.Alpha, WholeField):
		return Slot{quantity.W, s.index}
	case s.Field == quantity.Margin && !parser.takesPairs():
		s.Field = quantity.SignedScore
	case s.Field == quantity.Feature:
		s.Field = quantity.Coordinate
	}
	switch {
	case s.Field == quantity.Eta && !parser.takesPairs(), s.Field.IsOfOnePoint() && !parser.Learner.TakesOne(), s.Field == quantity.Pocket && !parser.Learner.KeepsBest:
		return Slot{} // η is the rate
	case parser.Learner.Descends() && s.Field == quantity.PairJ:
		return Slot{quantity.Objective, WholeField}
	case parser.Learner.Descends() && (s.Field == quantity.Low || s.Field == quantity.Verdict || s.Field == quantity.IsCorrect):
		return Slot{} // L may be any loss, and whether a row updates shows in its weights
	case s.Field == quantity.AlphaI && !parser.takesPairs():
		return Slot{quantity.Alpha, WholeField}
	case s.Field == quantity.PairI && !parser.takesPairs():
		return Slot{quantity.Picked, WholeField}
	case s.index == WholeField, s.Field == quantity.Coordinate:
		return s
	case s.Field == quantity.Ei && (has(quantity.Ei, 3) || s.index == 0):
		return Slot{}
	case s.Field == quantity.Ei:
		return Slot{[]quantity.Field{quantity.Ei, quantity.Ej}[s.index-1], WholeField}
	case s.Field == quantity.Alpha && parser.takesPairs() && set.Len() > 2 && !has(quantity.Alpha, 3) && s.index > 0: // textbooks call every pair 1 and 2
		return Slot{[]quantity.Field{quantity.AlphaI, quantity.AlphaJ}[s.index-1], WholeField}
	case s == Slot{quantity.W, 0} && zeroIsBias:
		return Slot{quantity.B, WholeField}
	case slices.Contains(all, Slot{s.Field, 0}) && (s.Field != quantity.W || !zeroIsBias):
		return s
	}
	return Slot{s.Field, s.index - 1}
}

// resolveByContent settles the headings that courses use for different things, by the cells under them.
func (parser *Parser) resolveByContent(columns []Column, body [][]string) {
	labels := 0
	for k, c := range columns {
		if k == 0 && c.Heading == "" && !collectFields(columns)[quantity.Picked] && parser.hasOnlyPointNames(body) {
			columns[k].Slots = []Slot{{quantity.Picked, WholeField}}
		}
		if len(c.Slots) != 1 {
			continue
		}
		var filled, signs, answers, counts int
		for _, texts := range body[:min(len(body), maxSearchedRows)] {
			if k >= len(texts) || texts[k] == "" || len(texts) < 2 {
				continue
			}
			text := expression.Normalize(texts[k])
			filled++
			if slices.Contains([]string{"1", "+1", "-1", "0"}, text) {
				signs++
			}
			if _, isAnswer := parseYesNo(text); isAnswer && !slices.Contains(expression.BlankWords, text) {
				answers++
			}
			if _, err := strconv.Atoi(text); err == nil || parseStepNumber(text) == 0 {
				counts++
			}
		}
		switch f := &c.Slots[0].Field; {
		case !parser.Learner.TakesOne():
		case *f == quantity.StepNumber && c.name == "t" && signs == filled && filled > 2:
			*f = quantity.Label
		case *f == quantity.StepNumber && c.name == "update" && 2*counts < filled, *f == quantity.Mistakes && 2*answers > filled:
			*f = quantity.Verdict
		}
		if c.Slots[0].Field == quantity.Label {
			labels++
		}
	}
	for _, c := range columns { // beside t or d, y is the output
		if labels > 1 && c.name == "y" && len(c.Slots) == 1 {
			c.Slots[0].Field = quantity.Prediction
		}
	}
}

// A layout is one way to take a table's columns.
type layout struct {
	columns     []Column
	reading     Reading // where b is, if it is part of w
	isZeroBased bool
}

// listLayouts lists the ways that b can be in a table. Without a column of its own, it may be the last or first part of w.
func (parser *Parser) listLayouts(columns []Column) ([]layout, error) {
	dim, fields := parser.Set.Dim(), collectFields(columns)
	var all []layout
	oneMore := slices.ContainsFunc(columns, func(c Column) bool { return slices.Contains(c.Slots, Slot{quantity.W, dim}) })
	oneCell := slices.ContainsFunc(columns, func(c Column) bool { return slices.Equal(c.Slots, []Slot{{quantity.W, WholeField}}) })
	if !oneMore || fields[quantity.B] {
		all = append(all, layout{columns: columns})
	}
	if !fields[quantity.B] && (oneMore || oneCell) {
		all = append(all, splitBias(columns, BLast, dim), splitBias(columns, BFirst, 0))
	}
	return all, parser.validateColumns(all[0].columns)
}

// splitBias takes one entry of w for b.
func splitBias(columns []Column, reading Reading, at int) layout {
	columns = slices.Clone(columns)
	for k, c := range columns {
		switch {
		case len(c.Slots) != 1 || c.Slots[0].Field != quantity.W:
		case c.Slots[0].index == WholeField:
			columns[k].Slots = slices.Insert([]Slot{{quantity.W, WholeField}}, min(at, 1), Slot{quantity.B, WholeField})
		case c.Slots[0].index == at:
			columns[k].Slots = []Slot{{quantity.B, WholeField}}
		case c.Slots[0].index > at:
			columns[k].Slots = []Slot{{quantity.W, c.Slots[0].index - 1}}
		}
	}
	return layout{columns: columns, reading: reading}
}

// validateColumns checks that the columns belong to this kind of run.
func (parser *Parser) validateColumns(columns []Column) error {
	for _, c := range columns {
		for _, s := range c.Slots {
			switch size := parser.getFieldSize(s.Field); {
			case !parser.takesPairs() && (slices.Contains(quantity.Numeric, s.Field) && !slices.Contains(quantity.Carried, s.Field) || s.Field == quantity.Support):
				return learn.Fail("marking.needs-smo", "Column", textutil.Excerpt(c.Heading))
			case s.index >= size:
				return learn.Fail("marking.no-such-entry", "Column", textutil.Excerpt(c.Heading), "Size", strconv.Itoa(size))
			}
		}
	}
	for _, c := range columns {
		if !parser.Learner.KeepsAlpha && slices.ContainsFunc(c.Slots, func(s Slot) bool { return s.Field == quantity.Alpha }) {
			return learn.Fail("marking.needs-dual", "Column", textutil.Excerpt(c.Heading))
		}
	}
	return nil
}

func (parser *Parser) getFieldSize(f quantity.Field) int {
	switch f {
	case quantity.W, quantity.Coordinate:
		return parser.Set.Dim()
	case quantity.Alpha:
		return parser.Set.Len()
	}
	return 1
}
