package drill

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/practice"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/layout"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

// draw puts the plot and the problem above the table, and the open question and the state of the file below it.
func (h *sheet) draw(c canvas.Canvas, covered int) []plot.Frame {
	c, _ = c.SplitRows(c.H - covered)
	pick := h.GetPick(h.cursor.Row)
	question := h.prompt(grading.Question{Field: h.cursor.Field}, pick, h.analysis.Learner.Descends(), c.W)
	foot := canvas.WrapAll(h.Theme, append(question, h.formatStatus()), c.W, 0)
	if c.H >= layout.MinSpacedHomeworkHeight {
		foot = slices.Insert(foot, 0, nil)
	}
	tableRows := 2 + h.CountRows() // with its rule and its headings
	if h.Ask == grading.StepsWorksheet {
		tableRows++ // the start
	}
	tableRows = min(max(tableRows, min(layout.MinHomeworkTableHeight, 3+4*len(h.steps))), max(layout.MinHomeworkTableHeight, c.H*2/5))
	top, rest := c.SplitRows(min(layout.MaxHomeworkPlotHeight, c.H-tableRows-len(foot)))
	table, rest := rest.SplitRows(tableRows)
	h.drawTable(table.Rule(nil))
	rest.Lines(foot)

	picture, problem := top.SplitColumns(max(top.W/3, top.W-90), 2)
	problem.Scroll(canvas.WrapAll(h.Theme, h.formatProblem(pick), problem.W-1, 0), h.scroll, func(first int) { h.scroll = max(0, first) })
	view := explain.FirstView(h.Run.Data)
	view.Side = false
	scene := h.RunFormatter.Plots().DataScene(h.Run.Data, explain.PlotOptions{View: view, Chosen: pick})
	model, _ := h.GetModel(h.cursor.Row + 1)
	scene.Boundaries = h.lineOf(model, plot.Pen{Role: theme.Boundary, Style: plot.Solid})
	return []plot.Frame{scene.Draw(picture)}
}

// formatProblem lists the points and the rules.
func (h *sheet) formatProblem(pick learn.Pick) []canvas.Line {
	d, set := h.writer(), h.Run.Data
	var points []canvas.Line
	for i, y := range set.Y {
		role := map[bool]theme.Role{true: theme.Picked, false: theme.Class(y)}[slices.Contains(pick, i)]
		points = append(points, canvas.Tight(role, learn.PointName(i)+" = "+d.Vector(set.Point(i))+", y = "+format.Label(y)))
	}
	lines, rules := []canvas.Line{format.Spaced(points...)}, format.Cells(d.ModelProblem(h.analysis))
	if h.steps != nil {
		rules = d.Worksheets().Rules(h.steps)
	}
	for _, rule := range rules {
		lines = append(lines, canvas.Join(format.Muted("- "), rule.As(theme.Muted)))
	}
	return lines
}

// formatStatus says where the answers are. It says "saved" only if the file was seen to hold them.
func (h *sheet) formatStatus() canvas.Line {
	location := textutil.StripControlCharacters(h.Path)
	if h.InBrowser {
		location = h.T("practice.this-browser")
	}
	_, isOpen := h.FindOpenCell()
	switch {
	case h.SaveError != nil && !h.IsSaved() && h.InBrowser:
		return canvas.In(theme.Mistake, theme.Cross+" "+h.T("practice.not-kept"))
	case h.SaveError != nil && !h.IsSaved():
		return canvas.In(theme.Mistake, theme.Cross+" "+h.T("practice.not-saved", "Cause", h.RunFormatter.Error(h.SaveError)))
	case h.IsUnstamped:
		return canvas.In(theme.Picked, h.T("practice.unstamped", "File", location))
	case h.isUnsaved() || !h.HasAnswers():
		return format.Muted(h.T("practice.unmarked", "File", location))
	case isOpen:
		return canvas.In(theme.Good, theme.Tick+" "+h.T("practice.saved", "File", location))
	case h.InBrowser:
		return canvas.In(theme.Good, theme.Tick+" "+h.T("practice.download-table"))
	}
	return canvas.In(theme.Good, theme.Tick+" "+h.T("practice.sheet-done", "File", location))
}

func (h *sheet) getHeading(field quantity.Field) string {
	return h.writer().FieldName(h.analysis, field)
}

// formatStart returns a cell of row 0, which the worksheet gives.
func (h *sheet) formatStart(field quantity.Field) string {
	d, start := h.writer(), h.steps[0]
	switch field {
	case quantity.W:
		return d.Vector(start.Model.W)
	case quantity.B:
		return d.Number(start.Model.B)
	case quantity.Alpha:
		return d.Vector(start.Alphas())
	case quantity.Mistakes:
		return d.Points(start.Assessment.Mistakes)
	}
	return ""
}

func (h *sheet) formatCell(key practice.CellKey) canvas.Line {
	text := h.GetText(key)
	switch _, err := h.ReadCell(key); {
	case !h.IsAsked(key):
		return format.Muted(text)
	case text == "":
		return canvas.In(theme.Faint, theme.Dot)
	case err != nil:
		return canvas.In(theme.Picked, "? "+text)
	}
	return canvas.Text(text)
}

// drawTable draws the rows and the columns round the cursor. The first column, of steps, is always in view.
func (h *sheet) drawTable(c canvas.Canvas) {
	const gap, minWidth, maxWidth = 2, 4, 40
	firstRow := 0 // -1 is the start
	if h.Ask == grading.StepsWorksheet {
		firstRow = -1
	}
	visibleCount, rowCount := max(1, c.H-1), h.CountRows()
	topRow := max(firstRow, min(h.cursor.Row-visibleCount+2, rowCount-visibleCount, h.cursor.Row))
	rows := [][]canvas.Line{{format.Muted(h.T("column.step"))}}
	for _, field := range h.Fields {
		rows[0] = append(rows[0], canvas.In(theme.Heading, h.getHeading(field)))
	}
	for row := topRow; row < min(rowCount, topRow+visibleCount); row++ {
		cells := []canvas.Line{format.Muted(strconv.Itoa(row + 1))}
		for _, field := range h.Fields {
			if row < 0 {
				cells = append(cells, format.Muted(h.formatStart(field)))
			} else {
				cells = append(cells, h.formatCell(practice.CellKey{Row: row, Field: field}))
			}
		}
		rows = append(rows, cells)
	}
	widths := canvas.Widths(h.Theme, rows)
	for k := range widths {
		widths[k] = max(minWidth, min(widths[k], maxWidth))
	}
	if h.Ask == grading.ModelWorksheet {
		widths[0] = 0
	}
	firstColumn := 1 + slices.Index(h.Fields, h.cursor.Field)
	for used := widths[0] + 2*gap + widths[firstColumn] + gap; firstColumn > 1 && used+widths[firstColumn-1]+gap <= c.W; firstColumn-- {
		used += widths[firstColumn-1] + gap
	}
	for y, cells := range rows {
		c.Sub(0, y, widths[0], 1).WriteRight(0, cells[0])
		x := widths[0] + gap
		for column := firstColumn; column < len(cells); column++ {
			if x+widths[column] > c.W-gap && column > firstColumn {
				c.Put(c.W-2, 0, "→", theme.Accent)
				break
			}
			key, cell := practice.CellKey{Row: topRow + y - 1, Field: h.Fields[column-1]}, cells[column].Cut(h.Theme, widths[column])
			if y > 0 && key == h.cursor {
				cell = cell.Pad(h.Theme, widths[column], false).As(theme.Selected)
			}
			c.Write(x, y, cell)
			if y > 0 && key.Row >= 0 {
				c.Sub(x, y, widths[column]+gap, 1).OnClick(func() { h.moveTo(key) })
			}
			x += widths[column] + gap
		}
	}
	if firstColumn > 1 {
		c.Put(widths[0], 0, "←", theme.Accent)
	}
	_, body := c.SplitRows(1)
	body.Scrollbar(topRow-firstRow, visibleCount, rowCount-firstRow)
}
