package session

import (
	"hyperplane/lessons"
	"hyperplane/ui/tui/player"
)

// A record is the student's progress, which the course and practice share.
type record struct {
	progress *lessons.Progress
	warned   bool // that it is not being saved
	failed   bool // the last save did
	saves    int  // under way
}

// Progress is read when it is first wanted, to keep the first frame quick.
func (s *Session) Progress() *lessons.Progress {
	if s.progress == nil {
		var err error
		s.progress, err = s.Files.LoadProgress()
		s.warnOnce(err)
	}
	return s.progress
}

func (s *Session) warnOnce(err error) {
	if err != nil && !s.warned {
		s.warned = true
		s.Fail(err)
	}
}

// SaveProgress works in the background, so that no key waits for the disk.
func (s *Session) SaveProgress() {
	progress := s.Progress()
	s.saves++
	s.Background(func() player.Result {
		err := progress.Save()
		return func() {
			s.saves, s.failed = s.saves-1, err != nil
			s.warnOnce(err)
		}
	})
}

// Saving reports whether progress is on its way to the disk.
func (s *Session) Saving() bool { return s.saves > 0 }

// HasUnsavedProgress reports whether the last save failed.
func (s *Session) HasUnsavedProgress() bool { return s.failed }

// FinishSaving saves what is still under way. There is no screen left to report a failure on.
func (s *Session) FinishSaving() {
	if s.Saving() {
		_ = s.progress.Save()
	}
}
