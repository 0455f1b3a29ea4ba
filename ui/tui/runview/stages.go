package runview

import (
	"slices"
	"strconv"

	"hyperplane/learn/data"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/layout"
	"hyperplane/ui/theme"
)

// working returns the step's arithmetic, as fully as it fits in so many rows.
// A tool, or one stage that is being read, takes the rows that it needs.
func (p Painter) working(v *View, width, rows int) (title canvas.Line, lines []canvas.Line) {
	now := v.Now()
	switch {
	case p.Tool != nil:
		return canvas.In(theme.Heading, p.Tool.Title), p.toolLines(width)
	case now.Progress.Step == 0:
		return canvas.In(theme.Heading, p.RunFormatter.T("screen.opening")), p.opening(v, width, rows)
	}
	stages := p.RunFormatter.Stages(now)
	title = canvas.In(theme.Heading, p.RunFormatter.T("screen.arithmetic"))
	if v.Stage > 0 {
		title = canvas.In(theme.Heading, p.RunFormatter.T("screen.stage", "Stage", strconv.Itoa(v.Stage), "Stages", strconv.Itoa(len(stages))))
		// The Code panel may not be the one that is open.
		if withCode := title.Add(theme.Good, "  "+p.RunFormatter.CodeLine(now, v.Stage)); withCode.Width(p.Theme) <= width {
			title = withCode
		}
	}
	w := workings{p.Theme, stages, v.Stage, width}
	lines = w.within(rows)
	if lines != nil {
		return title, lines
	}
	if v.Stage > 0 {
		return title, w.stage(v.Stage, full)
	}
	lines = w.flowing()
	return title, lines[:min(len(lines), max(rows, 7))]
}

func (p Painter) opening(v *View, width, rows int) []canvas.Line {
	now := v.Now()
	paragraphs := p.RunFormatter.Opening(now)
	if v.Brief {
		return canvas.WrapAll(p.Theme, paragraphs, width, 0)
	}
	if !now.Last {
		paragraphs = slices.Insert(paragraphs, 1, canvas.In(theme.Picked, p.RunFormatter.T("screen.press")))
	}
	if now.Analysis.Data.Builtin && !now.Last && len(now.Analysis.Setup.Args()) == 0 { // perhaps someone's first run
		paragraphs = []canvas.Line{p.goal(now), paragraphs[1], canvas.In(theme.Good, p.RunFormatter.T("screen.lessons-are")), paragraphs[0], paragraphs[2]}
	}
	if !now.Analysis.Data.Builtin {
		paragraphs = slices.Insert(paragraphs, 0, format.Muted(p.BriefReading(now.Analysis.Data)))
	} else if !now.Analysis.Data.Edited && data.IsBuiltin(now.Analysis.Data.Name) {
		paragraphs = append(paragraphs, format.Muted(p.RunFormatter.T("screen.about", "Name", p.RunFormatter.Word(now.Analysis.Data.Name), "About", p.RunFormatter.T("about."+now.Analysis.Data.Name))))
	}
	var lines []canvas.Line
	for k, paragraph := range paragraphs {
		more := paragraph.Wrap(p.Theme, width, 0)
		if k > 0 && rows >= layout.MinSpacedStagesHeight {
			more = slices.Insert(more, 0, nil)
		}
		if k > 1 && len(lines)+len(more) > rows {
			break
		}
		lines = append(lines, more...)
	}
	return lines
}

// A length is how much of a stage is told.
type length int

const (
	summary length = iota
	brief
	full
)

// workings lays out a step's stages. Those after the current one show only their titles.
type workings struct {
	theme   *theme.Theme
	stages  []explain.Stage
	current int
	width   int
}

// within tells each stage as fully as so many rows allow, or returns nil if even the summaries do not fit.
func (w workings) within(rows int) []canvas.Line {
	told, used := make([][]canvas.Line, len(w.stages)), 0
	for l := summary; l <= full; l++ {
		longer, total := make([][]canvas.Line, len(told)), 0
		for k := range longer {
			longer[k] = w.stage(k+1, l)
			total += len(longer[k])
		}
		if total <= rows {
			told, used = longer, total
			continue
		}
		if l == summary {
			return nil
		}
		// Not all of them fit at this length, so those that do are lengthened, in order.
		for k := range longer {
			if extra := len(longer[k]) - len(told[k]); used+extra <= rows && (l == brief || rows >= layout.MinDetailedStagesHeight) {
				told[k], used = longer[k], used+extra
			}
		}
		return slices.Concat(told...)
	}
	for k := 1; k < len(told) && used+len(told)-1 <= rows; k++ {
		told[k-1] = append(told[k-1], nil)
	}
	return slices.Concat(told...)
}

func (w workings) stage(number int, l length) []canvas.Line {
	const indent = 2
	stage := w.stages[number-1]
	title := canvas.In(theme.Accent, strconv.Itoa(number)+" "+stage.Title)
	switch {
	case w.current > 0 && number > w.current:
		return []canvas.Line{title.As(theme.Faint)}
	case number == w.current:
		title, l = title.As(theme.Selected), full
	}
	beside, under := stage.Summary, stage.Brief
	if l >= full {
		beside, under = nil, stage.Full
		if stage.Aside != "" {
			beside = format.Muted(stage.Aside)
		}
	} else if l == summary {
		under = stage.Results
	}
	if len(under) == 1 && beside == nil {
		beside, under = under[0], nil
	}
	if row := canvas.Join(title.Pad(w.theme, w.titleWidth(l), false), canvas.Text("  "), beside); row.Width(w.theme) <= w.width {
		title = row
	} else if row := canvas.Join(title, canvas.Text(" "), beside); row.Width(w.theme) <= w.width {
		title = row
	} else {
		under = append([]canvas.Line{beside}, under...)
	}
	return append([]canvas.Line{title}, canvas.Indent(canvas.WrapAll(w.theme, under, w.width-indent, indent), indent)...)
}

// titleWidth lines up the summaries.
func (w workings) titleWidth(l length) int {
	widest := 0
	for _, stage := range w.stages {
		if l < full {
			widest = max(widest, 2+canvas.Text(stage.Title).Width(w.theme))
		}
	}
	return widest
}

// flowing runs the results together, where there is no row for each.
func (w workings) flowing() []canvas.Line {
	var line canvas.Line
	for _, stage := range w.stages {
		for _, part := range append([]canvas.Line{stage.Summary}, stage.Results...) {
			if len(part) == 1 {
				part = canvas.Tight(part[0].Role, part[0].Text)
			} else {
				part = canvas.Tight(theme.Plain, part.String())
			}
			if part[0].Text != "" {
				line = canvas.Join(line, part, canvas.Text("   "))
			}
		}
	}
	return line.Wrap(w.theme, w.width, 0)
}

// goal says what the picture is, in the data's own words.
func (p Painter) goal(now *explain.Snapshot) canvas.Line {
	class := func(y float64) canvas.Line {
		return canvas.Tight(theme.Class(y), theme.Point(y)+" "+p.RunFormatter.Class(now.Analysis.Data, y))
	}
	return canvas.Join(canvas.Text(p.RunFormatter.T("screen.goal-from")), class(1), canvas.Text(p.RunFormatter.T("screen.goal-to")), class(-1), canvas.Text(p.RunFormatter.T("screen.goal-end")))
}
