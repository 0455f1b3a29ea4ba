package lessons

import (
	"strings"

	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
)

// migrate raises a progress record to progressVersion. Version 1 lacks the skills, and is otherwise the same.
func (r record) migrate() record {
	r.Version = progressVersion
	if r.Skills == nil {
		r.Skills = map[string]practice.Standing{}
	}
	return r
}

// getBookmark migrates a bookmark that is stored under the lesson's path alone, unless another lesson has taken it over.
func (r record) getBookmark(lesson *Lesson) bookmark {
	if mark, found := r.Lessons[lesson.id()]; found {
		return mark
	}
	for id := range r.Lessons {
		if strings.HasPrefix(id, lesson.getPathKey()+"#") {
			return bookmark{}
		}
	}
	return r.Lessons[lesson.getPathKey()]
}

// olderFormats are the versions of lesson files that still open. Version 2 only adds keys to version 1.
var olderFormats = []string{"1", "2"}

// migrateSetup gives the flags of an older format the defaults that they had then.
func (l *Lesson) migrateSetup(flags setup.Setup) setup.Setup {
	if l.isOlderFormat {
		return flags.WithTextbookDefaults()
	}
	return flags
}
