package lessons

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/panel"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"

	"go.yaml.in/yaml/v4"
)

// A PageScene is what the screen shows beside a page.
type PageScene struct {
	Data    *data.Set
	Runs    []*setup.Run // one for the stepper; two to four to compare
	Step    int          // at most the last step of the longest run
	Stage   int          // 0 for the whole step; else from 1 to the learner's Stages
	Panel   string       // a panel.ID, or "" for the step's arithmetic
	View    string       // "weights" for weight space, or ""
	Overlay bool
	Probe   learn.Vector // a tried point, or nil
}

// An origin names data, and the flags that read it and run on it.
type origin struct{ data, table, flags source }

func (o origin) hasData() bool { return o.data.given() || o.table.given() }

func (r *reader) origin(o *origin, others fields) fields {
	others["data"], others["table"], others["flags"] = r.into(&o.data), r.into(&o.table), r.into(&o.flags)
	return others
}

// A script is a scene block as it is written.
type script struct {
	origin
	drawing            drawing
	knobs              []Knob
	test               origin
	compare, checks    []source
	names              []definition
	step               int
	overlay            bool
	stage              int
	stageAt            place
	panel, probe, view source
}

type definition struct {
	name    string
	formula source
}

// script reads the page's scene. Data and flags carry over from earlier pages.
func (p *Page) script() (script, []error) {
	s, faults := p.ownScript()
	for earlier := p.previous; earlier != nil && !s.hasData() && faults == nil; earlier = earlier.previous {
		var before script
		before, faults = earlier.ownScript()
		s.data, s.table = before.data, before.table
		if !s.flags.given() {
			s.flags = before.flags
		}
	}
	if !s.hasData() && faults == nil {
		faults = append(faults, p.title.place().fault(learn.Fail("lesson.no-data")))
	}
	return s, faults
}

func (p *Page) ownScript() (s script, faults []error) {
	if p.scene == nil {
		return s, nil
	}
	r, root := p.scene.read()
	r.mapping(root, r.origin(&s.origin, r.drawing(&s.drawing, fields{
		"turn":    func(n *yaml.Node) { s.knobs = r.knobs(n) },
		"compare": func(n *yaml.Node) { s.compare = r.sources(n) },
		"check":   func(n *yaml.Node) { s.checks = r.sources(n) },
		"stage":   func(n *yaml.Node) { s.stage, s.stageAt = r.whole(n), r.at(n) },
		"overlay": func(n *yaml.Node) { s.overlay = r.flag(n) },
		"test":    func(n *yaml.Node) { r.mapping(n, r.origin(&s.test, fields{})) },
		"panel":   r.into(&s.panel),
		"view":    func(n *yaml.Node) { s.view = source{r.at(n), r.oneOf(n, "data", "weights")} },
		"probe":   r.into(&s.probe),
		"step": func(n *yaml.Node) {
			s.step = learn.End
			if n.Value != "end" {
				s.step = r.whole(n)
			}
		},
		"let": func(n *yaml.Node) { s.names = r.definitions(n) },
	})))
	return s, r.faults
}

// locate returns what to ask the data package for, and the line to blame if that fails.
func (l *Lesson) locate(o origin) (name string, at place, err error) {
	name = o.data.text
	switch {
	case o.table.given() && o.data.given():
		return "", o.table.place, o.table.fault(learn.Fail("lesson.data-twice"))
	case o.table.given():
		return "-", o.table.place, nil
	case data.IsBuiltin(name):
		return name, o.data.place, nil
	case !filepath.IsLocal(name):
		return "", o.data.place, o.data.fault(learn.Fail("lesson.not-beside", "Name", textutil.StripControlCharacters(name)))
	}
	return filepath.Join(l.folder, name), o.data.place, nil
}

// load reads an origin's flags and its data.
func (l *Lesson) load(o origin) (setup.Setup, *data.Set, error) {
	flags, err := setup.Parse(strings.Fields(o.flags.text))
	if err != nil {
		return flags, nil, o.flags.fault(err)
	}
	flags = l.migrateSetup(flags)
	name, at, err := l.locate(o)
	if err != nil {
		return flags, nil, err
	}
	// A student cannot answer a question about the instructor's file, so Verify asks it.
	reading := flags.DataOptions()
	reading.Lenient = true
	set, err := data.Load(name, strings.NewReader(o.table.text), reading)
	return flags, set, at.fault(err)
}

// perform loads the data and starts the runs.
func (l *Lesson) perform(ctx context.Context, s script) (PageScene, error) {
	scene := PageScene{Stage: s.stage, Panel: s.panel.text, Overlay: s.overlay, View: s.view.text}
	shared, set, err := l.load(s.origin)
	if err != nil {
		return scene, err
	}
	if shared, err = turn(shared, s.knobs, set.Dim()); err != nil {
		return scene, err
	}
	setups, at, err := s.setups(shared)
	if err != nil {
		return scene, at.fault(err)
	}
	if scene.Runs, err = setup.StartAll(ctx, setups, set); err != nil {
		return scene, at.fault(err)
	}
	set = scene.Runs[0].Data
	scene.Data = set
	for _, run := range scene.Runs {
		state, _ := run.Seek(ctx, learn.ByUpdates, s.step)
		scene.Step = max(scene.Step, state.Progress().Step)
	}
	if s.probe.given() {
		if scene.Probe, err = set.ParsePoint(s.probe.text); err != nil {
			return scene, s.probe.fault(err)
		}
	}
	if s.test.hasData() {
		test, err := l.loadTest(s.test, set)
		if err != nil {
			return scene, err
		}
		for _, run := range scene.Runs {
			run.Test = test
		}
	}
	if err := s.checkView(setups[0]); err != nil {
		return scene, err
	}
	return scene, ctx.Err()
}

// setups returns one setup for each pane, and the line to blame if they do not work.
func (s script) setups(shared setup.Setup) (setups []setup.Setup, at place, err error) {
	if s.compare == nil {
		return []setup.Setup{shared}, firstGiven(s.flags, s.data, s.table), shared.Check()
	}
	var lines []string
	for _, line := range s.compare {
		lines = append(lines, line.text)
	}
	setups, err = shared.Panes(lines)
	return setups, s.compare[0].place, err
}

func firstGiven(sources ...source) place {
	return sources[slices.IndexFunc(sources, source.given)].place
}

// loadTest reads rows as the training data was read. Only a built-in set has flags of its own, such as another seed.
func (l *Lesson) loadTest(o origin, training *data.Set) (*data.Points, error) {
	name, at, err := l.locate(o)
	if err != nil {
		return nil, err
	}
	if !o.flags.given() {
		test, err := training.ReadTest(name, strings.NewReader(o.table.text))
		return test, at.fault(err)
	}
	_, set, err := l.load(o)
	if err != nil {
		return nil, err
	}
	if !set.Builtin || set.Name != training.Name || !slices.Equal(set.Features, training.Features) ||
		set.Positive != training.Positive || set.Scaling != nil || training.Source().Scaling != nil {
		return nil, o.flags.fault(learn.Fail("lesson.test-differs"))
	}
	return &data.Points{Dataset: training.Scaling.Apply(set.Dataset)}, nil
}

func (s script) checkView(run setup.Setup) error {
	stages := run.Learner().Stages
	if s.stage > stages || s.stage > 0 && s.step == 0 {
		return s.stageAt.fault(learn.Fail("lesson.stage", "Last", strconv.Itoa(stages)))
	}
	if s.view.text == "weights" && run.Learner().KeepsAlpha {
		return s.view.fault(learn.Fail("lesson.no-weight-space"))
	}
	var offered []string
	for _, id := range panel.Allowed(run) {
		offered = append(offered, string(id))
	}
	slices.Sort(offered)
	if s.panel.given() && !slices.Contains(offered, s.panel.text) {
		return s.panel.fault(learn.Fail("lesson.one-of", "Text", textutil.StripControlCharacters(s.panel.text), "Choices", strings.Join(offered, ", ")))
	}
	return nil
}
