package exercise

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
)

// A Stamp is the last three columns of an answer file. It identifies the exercise, and is enough to open it again.
// The zero value belongs to a file without those columns.
type Stamp struct {
	Fingerprint string // of Rules and Points
	Rules       string // the grading.Ask, then the flags
	Points      string // "3 3 +1; 1 1 -1"
}

var stampHeadings = []string{"hyperplane fingerprint", "hyperplane rules", "hyperplane data"}

// NewStamp returns the stamp of an exercise.
func NewStamp(run *setup.Run, ask grading.WorksheetType) Stamp {
	flags, _ := setup.Parse(Flags(run, ask)) // Flags spells valid options
	rules, identity := []string{string(ask)}, string(ask)
	for _, o := range setup.Options {
		if !flags.Given(o.Key) {
			continue
		}
		value := normalizeValue(o.Key, flags.Get(o.Key))
		rules = append(rules, "--"+o.Name+"="+value)
		if value != flags.Without(o.Key).Default(o.Key) {
			identity += " " + o.Name + "=" + value
		}
	}
	points := formatPoints(run.Data)
	// The prefix keeps a spreadsheet from taking the fingerprint for a number.
	return Stamp{fmt.Sprintf("hp%.6x", sha256.Sum256([]byte(identity+"\n"+points))), strings.Join(rules, " "), points}
}

// normalizeValue gives equal option values one spelling, without spaces.
func normalizeValue(key setup.Key, value string) string {
	if picks, err := learn.ParsePicks(value); key == setup.Picks && err == nil {
		return picks.String()
	}
	if numbers, err := learn.ParseVector(value); err == nil && value != setup.Find(key).Default {
		return numbers.Join(",")
	}
	return value
}

func formatPoints(set *data.Set) string {
	points := make([]string, set.Len())
	for i, y := range set.Y {
		points[i] = fmt.Sprintf("%s %+.0f", set.Point(i).Join(" "), y)
	}
	return strings.Join(points, "; ")
}

// AddTo returns a table, whose first row holds the headings, with the stamp's columns.
func (s Stamp) AddTo(cells [][]string) [][]string {
	stamped := make([][]string, len(cells))
	for k, row := range cells {
		extra := []string{s.Fingerprint, "", ""}
		switch k {
		case 0:
			extra = stampHeadings
		case 1:
			extra = []string{s.Fingerprint, s.Rules, "(" + s.Points + ")"} // a leading minus would start a formula
		}
		stamped[k] = slices.Concat(row, extra)
	}
	return stamped
}

// CutStamp returns a file's cells without the stamp's columns, and the stamp.
func CutStamp(cells [][]string) (table [][]string, stamp Stamp) {
	headingRow := slices.IndexFunc(cells, func(row []string) bool { return slices.Contains(row, stampHeadings[0]) })
	if headingRow < 0 {
		return cells, stamp
	}
	headings, values := cells[headingRow], []*string{&stamp.Fingerprint, &stamp.Rules, &stamp.Points}
	table = slices.Clone(cells[:headingRow])
	for rowIndex, row := range cells[headingRow:] {
		var kept []string
		for column, cell := range row {
			part := -1
			if column < len(headings) {
				part = slices.Index(stampHeadings, headings[column])
			}
			if part < 0 {
				kept = append(kept, cell)
			} else if rowIndex > 0 && *values[part] == "" {
				*values[part] = cell
			}
		}
		table = append(table, kept)
	}
	stamp.Points = strings.Trim(stamp.Points, "()")
	return table, stamp
}

func (s Stamp) parseRules() (grading.WorksheetType, setup.Setup, error) {
	ask, args, _ := strings.Cut(s.Rules, " ")
	flags, err := setup.Parse(strings.Fields(args))
	if err != nil || !slices.Contains([]grading.WorksheetType{grading.StepsWorksheet, grading.ModelWorksheet}, grading.WorksheetType(ask)) {
		return "", flags, learn.Fail("exercise.stamp-damaged")
	}
	return grading.WorksheetType(ask), flags.OfRun(), nil
}

// Start begins the run that the stamp describes. It fails unless that run has the stamp's Fingerprint.
func (s Stamp) Start(ctx context.Context) (*setup.Run, grading.WorksheetType, error) {
	damaged := learn.Fail("exercise.stamp-damaged")
	ask, flags, err := s.parseRules()
	if err != nil {
		return nil, "", err
	}
	var points []learn.Vector
	var labels []float64
	for text := range strings.SplitSeq(s.Points, ";") {
		values, err := learn.ParseVector(text)
		last := len(values) - 1
		if err != nil || last < 1 || values[last].Abs().Cmp(learn.Int(1)) != 0 || points != nil && last != len(points[0]) || last > maxOwnFeatures {
			return nil, "", damaged
		}
		points, labels = append(points, values[:last]), append(labels, values[last].Float())
	}
	set := data.Blank()
	if dim := len(points[0]); dim != set.Dim() {
		set.Columns = make([]data.Column, dim)
		for k := range set.Columns {
			set.Columns[k].Name = fmt.Sprint("f", k+1)
		}
	}
	set.Dataset = learn.NewDataset(data.FeatureNames(set.Columns), points, labels)
	if flags, err = Asking(flags, ask); err != nil {
		return nil, "", damaged
	}
	run, err := Own(ctx, flags, ask, set)
	if err != nil || NewStamp(run, ask).Fingerprint != s.Fingerprint {
		return nil, "", damaged
	}
	return run, ask, nil
}

// CheckRun refuses a run on other points than the stamp's, or under rules that contradict the stamp's.
// The run may leave open the length, the order and the picks. Whatever the stamp lacks is not compared.
func (s Stamp) CheckRun(run *setup.Run) error {
	if s.Points != "" && (run.Data.Len() > maxOwnPoints || s.Points != formatPoints(run.Data)) {
		return learn.Fail("exercise.other-data", "Fingerprint", textutil.Excerpt(s.Fingerprint))
	}
	ask, flags, err := s.parseRules()
	if err != nil {
		return nil
	}
	for _, o := range setup.Options {
		isLength := o.Key == setup.MaxSteps || o.Key == setup.Epochs
		isOpen := slices.Contains([]setup.Key{setup.Picks, setup.Order, setup.Pairs, setup.Seed}, o.Key) && !run.Setup.Given(o.Key)
		if o.Group != setup.DataGroup && !isLength && !isOpen && run.Setup.Uses(o) && normalizeValue(o.Key, run.Setup.Get(o.Key)) != normalizeValue(o.Key, flags.Get(o.Key)) {
			return learn.Fail("exercise.other-rules", "Flag", o.Flag(), "Flags", strings.Join(append([]string{"--ask", string(ask)}, flags.Args()...), " "))
		}
	}
	return nil
}
