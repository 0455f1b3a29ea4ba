package course

import (
	"hyperplane/lessons"
)

// A State is what a browser keeps of the course across a reload.
type State struct {
	Files     []string // the lessons that were opened from files
	ListIndex int
	IsOpen    bool // the lesson at ListIndex is
	PageIndex int
	Draft     string
}

// GetState describes the screen.
func (c *Course) GetState() State {
	state := State{ListIndex: c.at}
	for _, lesson := range c.list[len(lessons.Course()):] {
		state.Files = append(state.Files, lesson.GetSource())
	}
	if c.page != nil {
		state.IsOpen, state.PageIndex = true, c.page.number
		if typist, isTyped := c.Tool().(*typist); isTyped && !typist.field.Suggested {
			state.Draft = typist.field.Value()
		}
	}
	return state
}

// Restore returns to a state. It opens the page at once, so that no task is left to wait for.
func (c *Course) Restore(state State) error {
	for _, path := range state.Files {
		lesson, err := c.Files.OpenLesson(path)
		if err != nil {
			return err
		}
		c.add(lesson)
	}
	c.at = max(0, min(state.ListIndex, len(c.list)-1))
	if !state.IsOpen {
		return nil
	}
	lesson := c.list[c.at]
	pageIndex := max(0, min(state.PageIndex, len(lesson.Pages)-1))
	live, err := lesson.Pages[pageIndex].Open(c.Context)
	if err != nil {
		return err
	}
	c.opened = map[*lessons.Page]*lessons.Live{lesson.Pages[pageIndex]: live}
	c.page = c.newPage(lesson, pageIndex, live)
	if typist, isTyped := c.page.tool.(*typist); isTyped {
		typist.field.SetValue(state.Draft)
	}
	return nil
}
