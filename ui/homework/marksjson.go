package homework

import (
	"encoding/json"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/ui/explain"
	"hyperplane/ui/locale"
)

// MarksJSON is one table's marks for scripts. It is the same in every language.
type MarksJSON struct {
	File        string           `json:"file"`
	Correct     bool             `json:"correct"`
	Verdict     grading.Verdict  `json:"verdict"`
	Reason      string           `json:"reason,omitzero"`
	Score       *int             `json:"score"` // nil if the file is unreadable or unmatched
	NeedsReview bool             `json:"review,omitzero"`
	OutOf       int              `json:"out_of"`
	Exercise    int              `json:"exercise,omitzero"`
	Student     string           `json:"student,omitzero"`
	ID          string           `json:"id,omitzero"`
	Rows        []rowJSON        `json:"rows"`
	Reading     []string         `json:"reading,omitzero"`
	Missing     []quantity.Field `json:"missing_columns,omitzero"`
	Remarks     []string         `json:"remarks,omitzero"`
	Convention  string           `json:"convention,omitzero"`
	Ignored     []string         `json:"ignored_columns,omitzero"`
	Error       string           `json:"error,omitzero"`
}

type rowJSON struct {
	Step     int           `json:"step"`
	Problems []problemJSON `json:"problems"`
}

type problemJSON struct {
	Field    quantity.Field `json:"field"`
	Wrote    numbersJSON    `json:"wrote"`
	Expected numbersJSON    `json:"expected"`
	Cause    string         `json:"cause"`
}

// numbersJSON is a number for a scalar field and a list for the others, or null where there is nothing.
type numbersJSON struct {
	values learn.Vector
	scalar bool
}

func (n numbersJSON) MarshalJSON() ([]byte, error) {
	if n.scalar && n.values != nil {
		return json.Marshal(n.values[0].Float())
	}
	return json.Marshal(n.values.Floats())
}

// JSON returns the marks for scripts.
func (t Marked) JSON() MarksJSON {
	j := MarksJSON{
		File: t.File, Correct: t.Passed(), Verdict: t.Verdict(), Reason: Writer{explain.In(locale.English)}.reason(t), NeedsReview: t.Err != nil || t.Handins > 1, OutOf: t.MaxScore,
		Exercise: t.Exercise.Number, Student: t.Exercise.Student.Name, ID: t.Exercise.Student.ID,
		Rows: []rowJSON{}, Missing: t.Missing, Remarks: t.Remarks, Convention: strings.Join(t.Convention, " "), Ignored: t.Ignored,
	}
	for _, reading := range t.Readings {
		j.Reading = append(j.Reading, strings.TrimPrefix(string(reading), "reading."))
	}
	if t.Err != nil {
		j.Error = locale.English.Error(t.Err)
	} else {
		j.Score = &t.Score
	}
	for _, row := range withEnding(t.Result) {
		problems := []problemJSON{}
		for _, p := range row.Problems {
			scalar := p.Field.IsScalar()
			problems = append(problems, problemJSON{p.Field, numbersJSON{p.Written, scalar}, numbersJSON{p.Expected, scalar}, p.Cause.FormatCode()})
		}
		j.Rows = append(j.Rows, rowJSON{row.Step, problems})
	}
	return j
}
