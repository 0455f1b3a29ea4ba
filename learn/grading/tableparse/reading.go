package tableparse

import (
	"slices"

	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
)

// A Reading is a choice among the ways that courses lay a table out. It names a message.
type Reading string

// A table with none has a row for each update, with the model from after it.
const (
	Visits         Reading = "reading.visits"
	BeforeStep     Reading = "reading.before"
	BFirst         Reading = "reading.b-first"
	BLast          Reading = "reading.b-last"
	MistakeIsPick  Reading = "reading.mistake-is-pick"
	MistakesBefore Reading = "reading.mistakes-before"
	ZeroBased      Reading = "reading.zero-based"
	Epochs         Reading = "reading.epochs"
	Approximate    Reading = "reading.approximate"
	FinalModel     Reading = "reading.model"
	HalfMargin     Reading = "reading.half-margin"
	WholeMargin    Reading = "reading.whole-margin"
)

// ListReadings lists all that a table of steps may mean, the likelier first.
func (parser *Parser) ListReadings(tables []Table) (all []Table) {
	for _, t := range tables {
		all = append(all, parser.listMistakeReadings(t)...)
	}
	if !parser.takesPairs() {
		for _, t := range all {
			all = append(all, t.withReading(BeforeStep, shiftModelsUp))
		}
	}
	if parser.Learner.Takes == setup.OneMistake {
		for _, t := range all {
			all = append(all, t.withReading(Visits, slices.Clip))
		}
	}
	return all
}

// listMistakeReadings lists what the column of misclassified points may be. Published tables call the pick so.
func (parser *Parser) listMistakeReadings(t Table) []Table {
	if !t.HasColumn[quantity.Mistakes] || parser.IsWorksheet {
		return []Table{t}
	}
	each := func(change func(*Row)) func([]Row) []Row {
		return func(rows []Row) []Row {
			for k := range rows {
				change(&rows[k])
			}
			return rows
		}
	}
	lists := []Table{t, t.withReading(MistakesBefore, each(func(r *Row) { r.AreMistakesBefore = true }))}
	if t.HasColumn[quantity.Picked] || parser.takesPairs() { // a pair is never called a mistake
		return lists
	}
	// Ties go to the first. A list that starts in row 0 is less likely to be the pick.
	index := 0
	if first := t.Rows[0]; first.Step == 0 && first.Mistakes.HasPoints() {
		index = 1
	}
	return slices.Insert(lists, index, t.withReading(MistakeIsPick, each(func(r *Row) {
		r.Picked, r.Mistakes, r.Sources = r.Mistakes, PointList{}, r.Sources.with(quantity.Picked, r.Sources[quantity.Mistakes])
	})))
}

// shiftModelsUp moves each row's model, and what describes it, up to the row whose step made it.
// The first model becomes row 0, and the last row is left with none.
func shiftModelsUp(rows []Row) []Row {
	moved := append([]Row{{}}, rows...)
	for k := range moved {
		var next Row
		if k < len(rows) {
			next = rows[k]
		}
		moved[k] = moved[k].withModelOf(next)
	}
	moved[len(rows)].IsOpenEnded = true
	return moved
}
