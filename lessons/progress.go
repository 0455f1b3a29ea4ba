package lessons

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"

	"hyperplane/learn"
	"hyperplane/learn/atomicfile"
	"hyperplane/learn/practice"
	"hyperplane/learn/textutil"
)

const (
	progressFile    = "progress.json"
	progressVersion = 2
)

// A record is the content of the progress file.
type record struct {
	Version int                          `json:"version"`
	Last    string                       `json:"last"`
	Lessons map[string]bookmark          `json:"lessons"`
	Skills  map[string]practice.Standing `json:"skills"`
}

type bookmark struct {
	Page     int   `json:"page"` // from 0
	Done     bool  `json:"done"`
	Answered []int `json:"answered,omitempty"` // pages
}

// Progress is where the student is in each lesson. It is safe to share between goroutines.
type Progress struct {
	path   string     // empty when nothing may be saved
	saving sync.Mutex // held while the disk is busy, so that only Save ever waits for it

	mutex    sync.Mutex
	record   record
	unsaved  map[string]bookmark
	outcomes []outcome                    // not yet saved
	imported map[string]practice.Standing // by the last Import; adding them again changes nothing
}

// LoadProgress reads the progress kept in a folder. The Progress is always usable:
// an error says that the file there will be left alone, and nothing saved.
func LoadProgress(dir string) (*Progress, error) {
	p := &Progress{record: blankRecord(), unsaved: map[string]bookmark{}}
	if dir == "" {
		return p, nil
	}
	path := filepath.Join(dir, progressFile)
	saved, err := readRecord(path)
	if err == nil {
		p.path, p.record = path, saved
	}
	return p, err
}

func blankRecord() record {
	return record{Version: progressVersion, Lessons: map[string]bookmark{}, Skills: map[string]practice.Standing{}}
}

func readRecord(path string) (record, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return blankRecord(), nil
	}
	if err != nil {
		return record{}, learn.Wrap(err, "lesson.progress-unreadable", "File", textutil.StripControlCharacters(path))
	}
	saved := record{Lessons: map[string]bookmark{}}
	err = json.Unmarshal(content, &saved)
	switch {
	case saved.Version > progressVersion:
		return record{}, learn.Fail("lesson.progress-newer", "File", textutil.StripControlCharacters(path))
	case err != nil || saved.Version < 1 || saved.Lessons == nil:
		return record{}, learn.Fail("lesson.progress-damaged", "File", textutil.StripControlCharacters(path))
	}
	return saved.migrate(), nil
}

// An outcome is kept until it is saved, so that it can be added to what another running copy has saved.
type outcome struct {
	skill string
	practice.Outcome
}

// Standing returns how well a skill is held.
func (p *Progress) Standing(skill string) practice.Standing {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	s := p.record.Skills[skill]
	s.Help = max(practice.Numbers, min(s.Help, practice.Unaided))
	return s
}

// Practise notes, in memory, how a problem went.
func (p *Progress) Practise(skill string, o practice.Outcome) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.record.Skills[skill], p.outcomes = p.record.Skills[skill].After(o), append(p.outcomes, outcome{skill, o})
}

// getPathKey returns the name of a built-in lesson, or the path of a file.
func (l *Lesson) getPathKey() string { return filepath.Join(l.folder, l.Name) }

// id tells apart files by their directory and by the titles of the lesson and its pages, since a browser has only
// one directory. Other edits keep the progress.
func (l *Lesson) id() string {
	if l.folder == "" {
		return l.Name
	}
	titles := l.Title.In(english)
	for _, page := range l.Pages {
		titles += "\n" + page.title.plain().In(english)
	}
	return fmt.Sprintf("%s#%.6x", l.getPathKey(), sha256.Sum256([]byte(titles)))
}

func (p *Progress) bookmark(lesson *Lesson) bookmark {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.record.getBookmark(lesson)
}

// Import adds, in memory, the progress in another file. Of each skill it keeps the record of more problems.
func (p *Progress) Import(path string) error {
	imported, err := readRecord(path)
	if err != nil {
		return learn.Fail("lesson.progress-not-imported", "File", textutil.StripControlCharacters(path))
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for id, mark := range imported.Lessons {
		p.record.Lessons[id] = p.record.Lessons[id].merged(mark)
		p.unsaved[id] = p.record.Lessons[id]
	}
	p.record.Last, p.imported = imported.Last, imported.Skills
	p.record.importSkills(imported.Skills)
	return nil
}

func (r record) importSkills(skills map[string]practice.Standing) {
	for name, standing := range skills {
		if standing.Tried > r.Skills[name].Tried {
			r.Skills[name] = standing
		}
	}
}

// Page returns the index of the page at which to resume.
func (p *Progress) Page(lesson *Lesson) int {
	return max(0, min(p.bookmark(lesson).Page, len(lesson.Pages)-1))
}

// Done reports whether the lesson was ever finished.
func (p *Progress) Done(lesson *Lesson) bool { return p.bookmark(lesson).Done }

// Last returns the Name of the lesson that was opened last, or "".
func (p *Progress) Last() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.record.Last
}

// Reach notes, in memory, that the student is at a page. A finished lesson stays finished.
func (p *Progress) Reach(lesson *Lesson, page int, done bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	id := lesson.id()
	mark := p.record.getBookmark(lesson).merged(bookmark{Page: page, Done: done})
	p.record.Last, p.record.Lessons[id], p.unsaved[id] = lesson.Name, mark, mark
}

// merged moves to a newer bookmark's page, and keeps what either has achieved.
func (b bookmark) merged(newer bookmark) bookmark {
	return bookmark{newer.Page, b.Done || newer.Done, slices.Compact(slices.Sorted(slices.Values(slices.Concat(b.Answered, newer.Answered))))}
}

// Answer notes, in memory, that a page's question has been answered.
func (p *Progress) Answer(lesson *Lesson, page int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	id := lesson.id()
	mark := p.record.getBookmark(lesson).merged(bookmark{Page: page, Answered: []int{page}})
	p.record.Lessons[id], p.unsaved[id] = mark, mark
}

// Unanswered lists the pages whose questions are still open. A finished lesson has none.
func (p *Progress) Unanswered(lesson *Lesson) (pages []int) {
	mark := p.bookmark(lesson)
	for k, page := range lesson.Pages {
		if page.Asks() && !mark.Done && !slices.Contains(mark.Answered, k) {
			pages = append(pages, k)
		}
	}
	return pages
}

// Save adds what changed to the file as it is now, which keeps what another running copy saved.
func (p *Progress) Save() error {
	p.saving.Lock()
	defer p.saving.Unlock()
	p.mutex.Lock()
	changes, outcomes, imported, last := maps.Clone(p.unsaved), slices.Clone(p.outcomes), p.imported, p.record.Last
	p.mutex.Unlock()
	if p.path == "" || len(changes)+len(outcomes)+len(imported) == 0 {
		return nil
	}
	if err := p.write(changes, outcomes, imported, last); err != nil {
		return err
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.outcomes = p.outcomes[len(outcomes):]
	maps.DeleteFunc(p.unsaved, func(id string, mark bookmark) bool {
		written, found := changes[id]
		return found && reflect.DeepEqual(written, mark)
	})
	return nil
}

func (p *Progress) write(changes map[string]bookmark, outcomes []outcome, imported map[string]practice.Standing, last string) error {
	saved, err := readRecord(p.path)
	if err != nil {
		return err
	}
	saved.Last = last
	saved.importSkills(imported)
	for _, o := range outcomes {
		saved.Skills[o.skill] = saved.Skills[o.skill].After(o.Outcome)
	}
	for id, mark := range changes {
		saved.Lessons[id] = saved.Lessons[id].merged(mark)
	}
	content, _ := json.MarshalIndent(saved, "", "  ") // plain strings and numbers
	if err = os.MkdirAll(filepath.Dir(p.path), 0o755); err == nil {
		err = atomicfile.Write(p.path, append(content, '\n'), true)
	}
	if err != nil {
		return learn.Wrap(err, "lesson.progress-unsaved")
	}
	return nil
}
