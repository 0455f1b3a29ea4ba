// Package scenefile saves what is on the screen, data included, as one YAML file that opens anywhere.
package scenefile

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/panel"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"

	"go.yaml.in/yaml/v4"
)

// Saved is one state of the stepper or of the comparison.
type Saved struct {
	Data    *data.Set  `yaml:"-" json:"-"`
	Run     []string   `yaml:"run,flow"` // flags, picks included
	Step    int        `yaml:"step"`
	Compare bool       `yaml:"compare,omitempty"`
	Panes   [][]string `yaml:"panes,flow,omitempty"`
	Clock   string     `yaml:"clock,omitempty"`
	Time    int        `yaml:"time,omitempty"`
	Overlay bool       `yaml:"overlay,omitempty"`
	View    string     `yaml:"view,omitempty"`
	Display `yaml:",inline"`

	isVersion1 bool
}

// Display is how that state is shown.
type Display struct {
	Stage      int           `yaml:"stage,omitempty"`
	Panel      string        `yaml:"panel,omitempty"`
	Zoom       string        `yaml:"zoom,omitempty"`
	Point      string        `yaml:"point,omitempty"` // one that is being tried, as the model sees it
	Fractions  bool          `yaml:"fractions,omitempty"`
	Beta       bool          `yaml:"beta,omitempty"`
	Theta      bool          `yaml:"theta,omitempty"`
	BiasInW    string        `yaml:"bias-in-w,omitempty"`
	Space      string        `yaml:"space,omitempty"`
	Pane       int           `yaml:"pane,omitempty"` // Compare's chosen pane, from 0
	OtherChart bool          `yaml:"other-chart,omitempty"`
	Hide       []panel.Layer `yaml:"hide,flow,omitempty"`
}

const version = 2

// A stamp is the part of a file that every version will share.
type stamp struct {
	Version int `yaml:"hyperplane-scene"`
}

type file struct {
	Stamp stamp    `yaml:",inline"`
	Saved Saved    `yaml:",inline"`
	Data  savedSet `yaml:"data"`
}

// Encode returns the scene's file.
func (s Saved) Encode() ([]byte, error) {
	var content bytes.Buffer
	out := yaml.NewEncoder(&content)
	out.SetIndent(2)
	if err := out.Encode(file{stamp{version}, s, save(s.Data)}); err != nil {
		return nil, err
	}
	if err := out.Close(); err != nil {
		return nil, err
	}
	if content.Len() > tabular.MaxBytes {
		return nil, learn.Fail("scene.too-large")
	}
	return content.Bytes(), nil
}

// Named reports whether a path is named as scenes are, and so is no table of data.
func Named(path string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

// Open reads a scene's file.
func Open(path string) (Saved, error) {
	var s Saved
	text, err := tabular.ReadText(path)
	if err == nil {
		s, err = Decode(text)
	}
	if err != nil {
		return Saved{}, learn.Wrap(err, "scene.in-file", "File", textutil.StripControlCharacters(path))
	}
	return s, nil
}

// Decode reads the content of a scene's file.
func Decode(text string) (Saved, error) {
	stamped := stampLine.FindStringSubmatch(text)
	switch {
	case strings.TrimSpace(text) == "":
		return Saved{}, learn.Fail("scene.empty")
	case stamped == nil:
		return Saved{}, learn.Fail("scene.foreign")
	}
	if found, _ := strconv.Atoi(stamped[1]); found > version {
		return Saved{}, learn.Fail("scene.newer", "Version", strconv.Itoa(found), "Known", strconv.Itoa(version))
	}
	if err := checkStructure(text); err != nil {
		return Saved{}, err
	}
	var f file
	in := yaml.NewDecoder(strings.NewReader(text))
	in.KnownFields(true)
	if err := in.Decode(&f); err != nil {
		if line := faultLine.FindStringSubmatch(err.Error()); line != nil {
			return Saved{}, learn.Fail("scene.damaged-line", "Line", line[1])
		}
		return Saved{}, learn.Fail("scene.damaged")
	}
	s := f.Saved
	s.isVersion1 = f.Stamp.Version == 1
	switch {
	case f.Stamp.Version < 1:
		return Saved{}, damaged("hyperplane-scene")
	case s.Step < 0:
		return Saved{}, damaged("step")
	case s.Time < 0:
		return Saved{}, damaged("time")
	}
	for _, flags := range append(slices.Clip(s.Panes), s.Run) {
		makePrintable(flags)
	}
	s.Clock, s.View = textutil.StripControlCharacters(s.Clock), textutil.StripControlCharacters(s.View)
	var err error
	s.Data, err = f.Data.restore()
	return s, err
}

// The stamp is read apart from the rest, which a later version may spell in any way.
var (
	stampLine = regexp.MustCompile(`(?m)^hyperplane-scene: *(\d*)`)
	faultLine = regexp.MustCompile(`(?:line |\bL)(\d+)`)
)

func damaged(field string) error { return learn.Fail("scene.damaged-field", "Field", field) }

func makePrintable(texts []string) {
	for k, text := range texts {
		texts[k] = textutil.StripControlCharacters(text)
	}
}
