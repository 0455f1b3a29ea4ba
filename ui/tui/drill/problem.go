package drill

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/panel"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/hint"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"
)

// After so many misses of one question, its working is offered.
const missesForWorking = 2

var wrongPen = plot.Pen{Role: theme.Mistake, Style: plot.ThickDashed}

// A problem is a drill as the student has it.
type problem struct {
	form
	*practice.Drill
	skill        *practice.Skill // nil for a run of the student's own
	now          *explain.Snapshot
	file         *practice.TableFile // or nil
	isFromLaunch bool                // the command line or the link named its run
	typed        []string            // every answer so far

	usual, help practice.Help // for the skill, and for this question
	outcome     practice.Outcome
	misses      int            // of this question
	miss        *practice.Miss // the last answer, if it was wrong
}

func (s *Screen) newProblem(start Start, skill *practice.Skill, help practice.Help) *problem {
	p := &problem{form: s.newForm(start.Drill.Run), Drill: start.Drill, file: start.Table, isFromLaunch: start.IsFromLaunch, skill: skill, usual: help, help: help, outcome: practice.Outcome{Help: help}}
	p.now = p.analysis.Snapshot(p.Before, nil)
	return p
}

func (p *problem) Keys() []keymap.Binding {
	var keys []keymap.Binding
	next := func() { p.serve(p.skill) }
	switch {
	case !p.Done():
		keys = append(keys, keymap.Bind("enter", "key.answer", "hint.answer", p.submit), keymap.Bind("h", "key.more-help", "hint.more-help", p.helpMore))
		if p.skill != nil {
			keys = append(keys, keymap.Bind("tab", "key.next-problem", "hint.skip", func() {
				if p.outcome.Misses > 0 {
					p.record()
				}
				next()
			}))
		}
	case p.skill != nil:
		keys = append(keys, keymap.Bind("enter tab", "key.next-problem", "hint.next-problem", next))
	}
	return keys
}

func (p *problem) helpMore() {
	p.help = max(min(p.help, practice.Numbers), p.help-1)
	if p.misses >= missesForWorking {
		p.help = practice.Worked
	}
	p.outcome.Help = min(p.outcome.Help, p.help)
}

func (p *problem) record() {
	p.Progress().Practise(p.skill.Name, p.outcome)
	p.SaveProgress()
}

func (p *problem) submit() {
	miss, err := p.Submit(p.Context, p.field.Value())
	p.unread = err
	if err != nil {
		return
	}
	p.miss, p.scroll, p.typed = miss, 0, append(p.typed, p.field.Value())
	if miss != nil {
		p.field.Suggested = true // so that a second try starts afresh
		p.misses, p.outcome.Misses = p.misses+1, p.outcome.Misses+1
		if miss.Slip.Kind != "" {
			p.outcome.Slips = append(p.outcome.Slips, miss.Slip.Kind)
		}
		return
	}
	p.field.Reset()
	p.misses, p.help = 0, p.usual
	if p.LastRow != nil {
		p.now = p.analysis.Snapshot(p.Before, p.now)
	}
	if p.file != nil { // not in the background, so that the answer is on the disk before the next key
		p.file.Save(&p.Table)
	}
	if p.Done() && p.skill != nil {
		p.record()
	}
}

func (p *problem) isUnsaved() bool { return p.file != nil && p.file.SaveError != nil }

func (p *problem) bars() session.Bars {
	bars := session.Bars{Title: p.RunFormatter.Title(p.Run), Place: canvas.In(theme.Strong, p.T("model.step", "Step", strconv.Itoa(p.now.Progress.Step)))}
	if p.skill != nil {
		bars.Title = p.T("skill." + p.skill.Name)
	}
	if p.IsStill() {
		bars.Place = nil
	}
	return bars
}

// knownPick returns the points of the step, once they are no secret.
func (p *problem) knownPick() learn.Pick {
	if p.Done() || p.Question().Field == quantity.Picked || p.IsStill() {
		return nil
	}
	return p.Pick()
}

func (p *problem) scene() *plot.Scene {
	options := explain.PlotOptions{View: explain.FirstView(p.Run.Data), Chosen: p.knownPick(), DataAxes: true, Still: !p.Done() || p.IsStill()}
	if !p.Done() {
		options.Hidden = []panel.Layer{panel.Mistakes, panel.Slack, panel.Support, panel.Arrow}
	}
	var scene *plot.Scene
	if p.Shows == practice.Everything || p.Shows == practice.WithoutAlpha {
		scene = p.RunFormatter.Plots().Scene(p.now, options)
	} else {
		options.Side = false
		scene = p.RunFormatter.Plots().DataScene(p.Run.Data, options)
	}
	if p.miss != nil {
		scene.Boundaries = append(scene.Boundaries, p.lineOf(p.miss.Line, wrongPen)...)
		scene.Legend = slices.Insert(scene.Legend, 0, plot.Key{Text: p.T("practice.your-line"), Pen: &wrongPen})
	}
	return scene
}

func (p *problem) draw(c canvas.Canvas, covered int) []plot.Frame {
	var alphas learn.Vector
	if p.Shows == practice.Everything || p.Shows == practice.AlphaOnly {
		alphas = p.now.Alphas()
	}
	return p.layOut(c, covered, p.scene(), func(width int) []canvas.Line { return p.points(p.knownPick(), alphas, width) }, p.work)
}

func (p *problem) work(width int) []canvas.Line {
	d := p.writer()
	var lines []canvas.Line
	if given := p.givens(); given != "" {
		lines = append(lines, format.Muted(given))
	}
	if !p.Run.Kernel().IsLinear() {
		lines = append(lines, format.Muted(d.Boundary(p.now)))
	}
	if p.LastRow != nil && !p.Done() {
		lines = append(lines, canvas.In(theme.Good, theme.Tick+" "+p.T("practice.step-right")))
	}
	if p.Shows < practice.AlphaOnly {
		lines = append(lines, p.modelLine(p.now.Model))
	}
	if pick := p.knownPick(); pick != nil {
		lines = append(lines, p.pickLine(pick))
	}
	if row := p.answered(p.Row, p.Pick(), theme.Good); row != nil {
		lines = append(lines, row)
	}
	if p.isUnsaved() {
		lines = append(lines, canvas.In(theme.Mistake, theme.Cross+" "+p.T("practice.not-saved", "Cause", d.Error(p.file.SaveError))))
	}
	if p.Done() {
		return append(lines, p.ending()...)
	}
	lines = slices.Concat(lines, []canvas.Line{nil}, p.prompt(p.Question(), p.knownPick(), p.NeedsMoreDecimals(p.Question()), width))
	if p.miss != nil {
		verdict := canvas.In(theme.Mistake, theme.Cross+" "+p.T("course.again"))
		if p.miss.Slip.Kind != "" {
			verdict = verdict.Add(theme.Plain, " "+d.Slip(p.miss.Slip))
		}
		lines = append(lines, verdict)
	}
	if p.misses >= missesForWorking && p.help != practice.Worked {
		lines = append(lines, canvas.In(theme.Picked, p.T("practice.offer")))
	}
	return slices.Concat(lines, []canvas.Line{nil}, p.helpLines())
}

// givens states the numbers and rules that the step depends on.
func (p *problem) givens() string {
	d, s := p.writer(), p.Run.Setup
	switch l := p.analysis.Learner; {
	case p.skill == nil:
		return strings.Join(d.Conventions(s, true), " · ")
	case l.HasMargin() && s.IsHard():
		return p.T("practice.hard")
	case l.HasMargin():
		return "C = " + d.Float(s.Cost())
	case l.Descends():
		config := p.Run.Descent()
		return d.Word(s.Get(setup.Loss)) + "   η = " + d.Number(config.Rate) + "   λ = " + d.Number(config.Lambda)
	case p.IsStill():
		return ""
	case l.Batched():
		return "η = " + d.Number(s.Number(setup.Rate)) + "   " + p.T("practice.summed")
	}
	return "η = " + d.Number(s.Number(setup.Rate))
}

func (p *problem) ending() []canvas.Line {
	lines := []canvas.Line{p.answered(p.LastRow, p.LastPick, theme.Good), nil, canvas.In(theme.Good, theme.Tick+" "+p.T("course.right"))}
	if p.skill != nil {
		return append(lines, p.standing(p.skill.Name), nil, format.Muted(p.T("practice.another")))
	}
	lines = append(lines, canvas.Text(p.T("practice.run-done")))
	if p.file != nil && !p.isUnsaved() && !p.InBrowser {
		lines = append(lines, format.Muted(p.T("practice.kept", "File", textutil.StripControlCharacters(p.file.Path))))
	}
	return lines
}

func (p *problem) helpLines() []canvas.Line {
	if p.help == practice.Unaided {
		return nil
	}
	d, q := p.writer(), p.Question()
	h, name := hint.For(d.RunFormatter, p.Drill), p.name(q, p.Pick())
	lead, equals := "= ", " = "
	if q.Field.IsPoints() {
		lead = ""
	} else if isUpdated(q.Field) && p.Pick() != nil {
		equals = " ← "
	}
	lines := []canvas.Line{format.Muted(h.Formula)}
	if lead != "" && h.Numbers != "" && q.Field != quantity.Width {
		lines[0] = format.Muted(name + equals + h.Formula)
	}
	if p.help <= practice.Numbers && h.Numbers != "" {
		lines = append(lines, canvas.Text(lead+h.Numbers))
	}
	if p.help == practice.Worked {
		if !q.Field.IsPoints() && p.Pick() != nil {
			lines = d.Worksheets().RightArithmetic(p.analysis, grading.Row{Before: p.Before, After: p.After(), Problems: []grading.Problem{{Field: q.Field}}})
		}
		lines = append(lines, canvas.In(theme.Strong, p.T("practice.answer", "Answer", d.CellValue(p.analysis, q.Field, p.Expected(q)))))
	}
	return lines
}
