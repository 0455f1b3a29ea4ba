package explain

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

// A Stage is one part of a step, told at three lengths.
type Stage struct {
	Title   string
	Aside   string        // which case applies, to go beside the title of the full account
	Summary canvas.Line   // the result, to go beside the title
	Results []canvas.Line // for a stage with no summary
	Brief   []canvas.Line // the numbers, under the summary
	Full    []canvas.Line // the reasons, formulas and numbers, without the summary
}

// Stages explains the step that led to m. There are none at the start.
func (d RunFormatter) Stages(snapshot *Snapshot) []Stage {
	if snapshot.Before == nil {
		return nil
	}
	return snapshot.Explainer.Stages(d.About(snapshot), snapshot)
}

// StageCount returns the number of stages, counted from 1.
func (snapshot *Snapshot) StageCount() int {
	if snapshot.Before == nil {
		return 0
	}
	return len(snapshot.Explainer.CodeLines(snapshot))
}

// Shown returns the snapshot whose model is in force at a stage: until the model moves, the one before.
// Stage 0 is the whole step.
func (snapshot *Snapshot) Shown(stage int) *Snapshot {
	if stage == 0 || stage >= snapshot.StageCount() || stage >= snapshot.Explainer.MovesAt(snapshot) {
		return snapshot
	}
	return snapshot.Before
}

// CodeLine returns the pseudo-code that a stage carries out.
func (d RunFormatter) CodeLine(snapshot *Snapshot, stage int) string {
	code := snapshot.Explainer.Code(d, snapshot)
	var lines []string
	for _, k := range snapshot.Explainer.CodeLines(snapshot)[stage-1] {
		lines = append(lines, d.Symbols(strings.TrimSpace(code[k])))
	}
	return strings.Join(lines, "; ")
}

func (d PanelBuilder) codePanel(snapshot *Snapshot, stage int) Panel {
	code := snapshot.Explainer.Code(d.RunFormatter, snapshot)
	table := &canvas.Table{Columns: []canvas.Column{{Right: true}, {}}, Len: len(code), Bare: true}
	if stage > 0 {
		table.Lit = snapshot.Explainer.CodeLines(snapshot)[stage-1]
	} else if snapshot.Progress.Step == 0 {
		table.Lit = []int{0}
	}
	table.Row = func(k int) []canvas.Line {
		role := theme.Plain
		if slices.Contains(table.Lit, k) {
			role = theme.Strong
		}
		return []canvas.Line{canvas.In(theme.Faint, count(k+1)), canvas.In(role, d.Symbols(code[k]))}
	}
	return Panel{Table: table}
}

// Opening says what is about to happen, where a step's stages would be.
func (d RunFormatter) Opening(snapshot *Snapshot) []canvas.Line {
	return snapshot.Explainer.Opening(d, snapshot)
}

// Legal lists the points that may be picked after those chosen.
func (snapshot *Snapshot) Legal(chosen learn.Pick) []int {
	return snapshot.Explainer.Legal(snapshot, chosen)
}

// Assign adds "name ← formula = numbers = result" to a stage, at each of its lengths.
func (d RunFormatter) Assign(stage *Stage, name, formula, numbers, result string) {
	stage.Results = append(stage.Results, format.Assignment(d.Symbols(name), "", result))
	stage.Brief = append(stage.Brief, format.Assignment(d.Symbols(name), numbers, result))
	stage.Full = append(stage.Full, d.Calculation(name+" ← "+formula, numbers, result))
}
