package course

import (
	"context"
	"reflect"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/panel"
	"hyperplane/learn/setup"
	"hyperplane/lessons"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/layout"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/prose"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"
	"hyperplane/ui/tui/tool"
)

// After so many wrong answers, the worked one is shown.
const mostMisses = 2

// A page is a lesson's page as the student has it.
type page struct {
	*Course
	lesson *lessons.Lesson
	number int
	live   *lessons.Live
	view   *runview.View
	tool   session.Tool // takes the answer

	misses  int
	verdict *lessons.Verdict // on the last answer
	last    lessons.Answer
	knob    int // that the arrows turn
	scroll  int
}

func (c *Course) newPage(lesson *lessons.Lesson, number int, live *lessons.Live) *page {
	scene := live.Scene
	b := runview.New(&c.Scheduler, scene.Runs, learn.ByUpdates, scene.Step)
	b.Enqueue(player.ToStage, scene.Stage)
	b.Brief, b.Panel, b.Overlay, b.Probe = true, panel.ID(scene.Panel), scene.Overlay, scene.Probe
	b.Space = runview.Space(scene.View)
	if live.Picture.PanelAlone {
		b.Zoom = runview.PanelAlone
	}
	p := &page{Course: c, lesson: lesson, number: number, live: live, view: b}
	switch q := live.Question; {
	case q == nil:
	case q.Kind == lessons.Tune:
		p.tool = &tuner{page: p}
	case q.Kind == lessons.Choose:
		p.tool = &chooser{page: p}
	case q.Kind == lessons.Type:
		p.tool = &typist{page: p, field: dialog.NewField("")}
	case q.Kind == lessons.PickPoints:
		p.tool = tool.Pick(c.Session, b, q.Points, func(pick learn.Pick) { p.answer(lessons.Answer{Pick: pick}) })
	default:
		p.tool = tool.Move(c.Session, b, q.Movable, func(set *data.Set) { p.answer(lessons.Answer{Data: set}) })
	}
	return p
}

func (p *page) asking() bool {
	return p.tool != nil && p.misses < mostMisses && (p.verdict == nil || !p.verdict.Right)
}

func (p *page) answer(answer lessons.Answer) {
	if p.verdict != nil && reflect.DeepEqual(answer, p.last) {
		return // a key that was pressed twice costs no second try
	}
	p.last = answer
	live, lastTry := p.live, p.misses == mostMisses-1
	p.Work(func(ctx context.Context) (player.Result, error) {
		verdict := live.Judge(ctx, answer)
		if !verdict.Right && lastTry {
			answer = live.Solution(ctx)
		}
		return func() {
			p.verdict, p.scroll = &verdict, learn.End
			if !verdict.Right && !verdict.Unreadable {
				p.misses++
			}
			if !p.asking() {
				p.conclude(answer)
			}
		}, nil
	})
}

// conclude shows a right answer on the scene.
func (p *page) conclude(answer lessons.Answer) {
	p.Progress().Answer(p.lesson, p.number)
	p.SaveProgress()
	switch {
	case answer.Setting != nil:
		p.turnKnobs(answer.Setting)
	case answer.Data != nil:
		p.view.Resolve(answer.Data)
	case p.live.Question.Advances && p.live.Scene.Stage > 0:
		p.view.Move(player.ByStage, 1)
	case p.live.Question.Advances:
		p.view.Move(player.ToTime, p.live.Scene.Step+1)
	}
}

func (p *page) keys(common []keymap.Binding) []keymap.Binding {
	turn := func(by int) func() { return func() { p.turnTo(p.lesson, max(0, p.number+by)) } }
	var keys []keymap.Binding
	if p.asking() {
		keys = append(p.tool.Keys(), keymap.Bind("n", "key.next-page", "hint.skip", turn(1)))
	} else {
		keys = []keymap.Binding{keymap.Bind("enter n", "key.next-page", "hint.next-page", turn(1))}
	}
	if p.live.Knobs != nil {
		keys = append(keys, p.knobKeys()...)
	}
	if p.isLast() && p.lesson.Practice != nil {
		keys = append(keys, keymap.Bind("p", "key.practise-lesson", "hint.practise", func() {
			turn(1)()
			p.practise(p.lesson.Practice)
		}))
	}
	// Stepping on would give the answer away.
	if !p.asking() || !p.live.Question.Advances && p.live.Question.Kind == lessons.Choose {
		keys = append(keys, p.view.TravelKeys()...)
		if !p.view.Comparing() {
			keys = append(keys, p.view.StageKeys()...)
		}
	}
	keys = slices.Concat(keys, []keymap.Binding{
		keymap.Bind("b", "key.last-page", "hint.last-page", turn(-1)),
		keymap.Bind("o", "key.open-scene", "hint.explore", func() { p.explore(p.view) }),
	}, p.ScrollKeys(), []keymap.Binding{keymap.Bind("esc", "key.list", "hint.list", p.closePage)})
	for _, b := range common {
		if digit := b.Keys[0][0]; p.live.Question == nil || digit < '0' || digit > '9' {
			keys = append(keys, b)
		}
	}
	if typist, isTyped := p.tool.(*typist); isTyped && p.asking() {
		keys = slices.Insert(keys, 1, keymap.Bind("pgdown", "key.next-page", "hint.skip", turn(1)), keymap.Bind("pgup", "key.last-page", "hint.last-page", turn(-1)))
		for k, b := range keys {
			if keys[k].Keys = slices.DeleteFunc(b.Keys, typist.takesKey); slices.Equal(keys[k].Keys, []string{"n"}) {
				keys[k].Hint = ""
			}
		}
	}
	return keymap.Unshadowed(keys)
}

func (p *page) draw(c canvas.Canvas, covered int) []plot.Frame {
	// Pairs that a lesson picks are worked by hand, in fractions.
	painter := p.Painter(p.Tool())
	if now := p.view.Now(); now.Analysis.Learner.HasMargin() && now.Analysis.Setup.Given(setup.Picks) {
		painter.RunFormatter.Fractions = true
	}
	bare := p.illustrate(&painter)
	text, scene := c.SplitColumns(max(c.W/2-1, 0), 1)
	b, tall := p.view, c.W >= layout.MinWideLessonWidth && c.H >= layout.MinTallLessonHeight
	if tall {
		text, scene = c.SplitColumns(min(c.W*2/5, 76), 3)
	} else if c.W >= layout.MinWideLessonWidth {
		text, scene = c.SplitColumns(54, 3)
	}
	// A tall screen has the arithmetic under the text, and gives the plot all the rest.
	var side canvas.Canvas
	if tall && !bare && p.live.Picture.Graph == nil && b.Zoom == runview.Everything && !b.Comparing() && b.Panel != panel.None {
		text, side = text.SplitRows(20)
	}
	text, _ = text.SplitRows(min(text.H, c.H-covered))
	rows, answerRow := p.text(text.W - 1)
	if p.scroll == 0 && len(rows) > text.H {
		rows = slices.Insert(rows, text.H-1, canvas.In(theme.Picked, p.T("course.more")))
	}
	first := text.Scroll(rows, p.scroll, func(first int) { p.scroll = max(0, first) })
	if chooser, choosing := p.tool.(*chooser); choosing && p.asking() {
		chooser.makeClickable(text, answerRow-first, text.W-1)
	}
	switch graph := p.live.Picture.Graph; {
	case graph != nil:
		p.graphScene(graph).Draw(scene)
	case bare && !b.Comparing():
		painter.DrawPlot(scene, b, 0, true)
	case side.H == 0:
		painter.Draw(scene, b, covered)
	default:
		painter.DrawPlot(scene, b, 0, true)
		painter.DrawSide(side.Rule(nil), b, side.H-1)
	}
	return painter.Plots()
}

// text returns the page's rows, and the row on which the answer is given.
func (p *page) text(width int) (rows []canvas.Line, answerRow int) {
	add := func(lines ...canvas.Line) { rows = append(rows, canvas.WrapAll(p.Theme, lines, width, 0)...) }
	render := func(text lessons.Text) []canvas.Line { return prose.Rows(p.Theme, p.inLanguage(text), width) }
	add(canvas.In(theme.Heading, p.inLanguage(p.live.Title)))
	if width >= layout.MinSpacedTextWidth {
		rows = append(rows, nil)
	}
	rows = append(rows, render(p.live.Prose)...)
	q := p.live.Question
	if q == nil {
		add(p.knobLines()...)
		return append(rows, p.ending(width)...), 0
	}
	rows = append(rows, nil)
	for _, row := range render(q.Ask) {
		rows = append(rows, row.As(theme.Picked))
	}
	answerRow = len(rows)
	add(p.knobLines()...)
	if p.asking() || q.Kind == lessons.Choose || q.Kind == lessons.Type {
		add(p.tool.Lines(width)...)
	}
	switch v := p.verdict; {
	case v == nil:
	case v.Right:
		add(canvas.In(theme.Good, theme.Tick+" "+p.T("course.right")))
		rows = append(rows, render(q.Explain)...)
	case !p.asking():
		add(canvas.In(theme.Mistake, theme.Cross+" "+p.T("course.worked")))
		rows = append(rows, render(q.Explain)...)
	default:
		if !v.Unreadable {
			add(canvas.In(theme.Mistake, theme.Cross+" "+p.T("course.again")))
		}
		if v.Reason != nil {
			add(canvas.Text(learners.FormatFeedback(p.RunFormatter, v.Reason)))
		}
		rows = append(rows, render(v.Hint)...)
	}
	if !p.asking() {
		rows = append(rows, p.ending(width)...)
	}
	return rows, answerRow
}

func (p *page) isLast() bool { return p.number == len(p.lesson.Pages)-1 }

// ending says, on the last page, where to read on and what to practise.
func (p *page) ending(width int) []canvas.Line {
	var lines []canvas.Line
	if p.isLast() && p.lesson.Reading != nil {
		lines = append(lines, nil, canvas.In(theme.Muted, p.T("course.reading", "Books", p.lesson.Reading.In(string(p.RunFormatter.Language)))))
	}
	if p.isLast() && p.lesson.Practice != nil {
		lines = append(lines, canvas.In(theme.Picked, p.T("course.practise", "Skill", p.T("skill."+p.lesson.Practice.Name))))
	}
	return canvas.WrapAll(p.Theme, lines, width, 0)
}

func choiceName(k int) string { return strconv.Itoa(k + 1) }
