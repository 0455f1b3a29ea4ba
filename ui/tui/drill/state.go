package drill

import (
	"hyperplane/learn/exercise"
	"hyperplane/learn/practice"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
)

// A State is what a browser keeps of the screen across a reload. The answers of homework are in their own file.
type State struct {
	ListIndex int
	Page      string // "skill", "run" or "homework"; empty for the list
	Skill     string
	Seed      uint64   `json:",string"`
	Answers   []string // given to the open problem so far
	Draft     string

	Stamp      exercise.Stamp
	AnswerName string
	Cursor     practice.CellKey
}

// GetState describes the screen.
func (s *Screen) GetState() State {
	state := State{ListIndex: s.at, Seed: s.seed}
	if s.sheet != nil {
		state.Stamp, state.AnswerName, state.Cursor = s.sheet.Stamp, s.sheet.downloadName, s.sheet.cursor
	}
	switch p := s.page.(type) {
	case *sheet:
		if state.Page = "homework"; p.hasDraft() {
			state.Draft = p.field.Value()
		}
	case *problem:
		if p.skill == nil && p.isFromLaunch {
			if state.Page = "run"; p.file == nil { // or else the file resumes it
				state.Answers = p.typed
			}
		} else if p.skill != nil && !p.Done() {
			state.Page, state.Skill, state.Answers = "skill", p.skill.Name, p.typed
		}
		if p.isTyping() {
			state.Draft = p.field.Value()
		}
	}
	return state
}

// Restore returns to a state, after the link has been opened.
func (s *Screen) Restore(state State) error {
	s.at, s.seed, s.page = max(0, min(state.ListIndex, len(practice.Skills))), state.Seed, nil
	if state.Stamp.Fingerprint != "" && (s.sheet == nil || s.sheet.Stamp.Fingerprint != state.Stamp.Fingerprint) {
		run, ask, err := state.Stamp.Start(s.Context)
		if err != nil {
			return err
		}
		start, err := OpenHomework(s.Files, s.InBrowser, practice.NewHomework(s.Context, run, ask), state.AnswerName, true)
		if err != nil {
			return err
		}
		s.sheet = s.newSheet(start)
		if s.own == nil {
			s.own = s.sheet
		}
	}
	replay := func(p *problem) {
		for k := 0; k < len(state.Answers) && !p.Done(); k++ {
			p.field = dialog.NewField(state.Answers[k])
			p.submit()
		}
		p.restoreDraft(state.Draft)
	}
	own, hasRun := s.own.(*problem)
	switch skill := practice.Find(state.Skill); {
	case state.Page == "homework" && s.sheet != nil:
		s.page = s.sheet
		s.sheet.selectCell(state.Cursor)
		s.sheet.restoreDraft(state.Draft)
		if _, isHomework := s.own.(*sheet); isHomework && s.own != s.page {
			s.Notice = canvas.In(theme.Picked, s.T("practice.not-of-link"))
		}
	case state.Page == "run" && hasRun:
		s.page = own
		replay(own)
	case state.Page == "skill" && skill != nil:
		s.serveSkill(skill, replay)
	}
	return nil
}

func (f *form) restoreDraft(draft string) {
	if draft != "" {
		f.field = dialog.NewField(draft)
		f.field.Suggested = false
	}
}
