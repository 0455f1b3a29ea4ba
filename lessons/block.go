package lessons

import (
	"errors"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"

	"go.yaml.in/yaml/v4"
)

// A block is YAML, and the place of the fence that opens it.
type block struct {
	place
	yaml string
}

// A source is something that the author wrote, and where it starts.
type source struct {
	place
	text string
}

func (s source) given() bool { return s.line > 0 }

// A reader takes values out of one block, and collects every fault with its line.
// It follows no alias, so a small block cannot unfold into a huge one.
type reader struct {
	fence  place
	faults []error
}

// read returns the block's top node, or nil if it is not YAML.
func (b block) read() (*reader, *yaml.Node) {
	r := &reader{fence: b.place}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(b.yaml), &document); err != nil {
		at, detail := b.place, err.Error()
		if syntax, found := errors.AsType[*yaml.LoadError](err); found {
			at, detail = b.below(syntax.Mark.Line), syntax.Message
		}
		r.faults = append(r.faults, at.fault(learn.Fail("lesson.yaml", "Detail", textutil.StripControlCharacters(detail))))
		return r, nil
	}
	if len(document.Content) == 0 {
		return r, &yaml.Node{Kind: yaml.MappingNode}
	}
	return r, document.Content[0]
}

func (r *reader) at(n *yaml.Node) place { return r.fence.below(n.Line) }

func (r *reader) fail(n *yaml.Node, err error) { r.faults = append(r.faults, r.at(n).fault(err)) }

// entries yields a mapping's keys and values in the order written.
func (r *reader) entries(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if n == nil {
			return
		}
		if n.Kind != yaml.MappingNode {
			r.fail(n, learn.Fail("lesson.needs-keys"))
			return
		}
		seen := map[string]bool{}
		for pair := range slices.Chunk(n.Content, 2) {
			key := pair[0]
			if seen[key.Value] {
				r.fail(key, learn.Fail("lesson.key-twice", "Key", textutil.StripControlCharacters(key.Value)))
			} else if !yield(key, pair[1]) {
				return
			}
			seen[key.Value] = true
		}
	}
}

// fields says what to do with the value of each key that a mapping may have.
type fields map[string]func(*yaml.Node)

func (r *reader) mapping(n *yaml.Node, known fields, required ...string) {
	seen := map[string]bool{}
	for key, value := range r.entries(n) {
		seen[key.Value] = true
		if use := known[key.Value]; use != nil {
			use(value)
		} else {
			r.fail(key, learn.Fail("lesson.unknown-key", "Key", textutil.StripControlCharacters(key.Value),
				"Keys", strings.Join(slices.Sorted(maps.Keys(known)), ", ")))
		}
	}
	for _, key := range required {
		if n != nil && n.Kind == yaml.MappingNode && !seen[key] {
			r.fail(n, learn.Fail("lesson.missing-key", "Key", key))
		}
	}
}

// list returns a sequence's items. A lone value is a list of one.
func list(n *yaml.Node) []*yaml.Node {
	if n.Kind == yaml.SequenceNode {
		return n.Content
	}
	return []*yaml.Node{n}
}

func (r *reader) scalar(n *yaml.Node) string {
	if n.Kind != yaml.ScalarNode {
		r.fail(n, learn.Fail("lesson.needs-text"))
		return ""
	}
	return n.Value
}

func (r *reader) source(n *yaml.Node) source {
	at := r.at(n)
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		at = at.below(1)
	}
	return source{at, r.scalar(n)}
}

func (r *reader) sources(n *yaml.Node) (all []source) {
	for _, item := range list(n) {
		all = append(all, r.source(item))
	}
	return all
}

func (r *reader) into(s *source) func(*yaml.Node) {
	return func(n *yaml.Node) { *s = r.source(n) }
}

func (r *reader) oneOf(n *yaml.Node, choices ...string) string {
	text := r.scalar(n)
	if n.Kind == yaml.ScalarNode && !slices.Contains(choices, text) {
		r.fail(n, learn.Fail("lesson.one-of", "Text", textutil.StripControlCharacters(text), "Choices", strings.Join(choices, ", ")))
	}
	return text
}

func (r *reader) flag(n *yaml.Node) bool { return r.oneOf(n, "true", "false") == "true" }

func (r *reader) whole(n *yaml.Node) int {
	number, err := strconv.Atoi(learn.Fold(n.Value))
	if err != nil || number < 0 {
		r.fail(n, learn.Fail("lesson.whole", "Text", textutil.StripControlCharacters(n.Value)))
	}
	return min(max(number, 0), learn.End)
}

// template reads a text for every language, or one under en and one under zh.
func (r *reader) template(n *yaml.Node) template {
	if n.Kind != yaml.MappingNode {
		return template{english: r.source(n), chinese: r.source(n)}
	}
	t := template{}
	r.mapping(n, r.languages(t, fields{}))
	return t
}

// languages lets a mapping hold t's wording beside its other keys.
func (r *reader) languages(t template, others fields) fields {
	for _, language := range []string{english, chinese} {
		others[language] = func(n *yaml.Node) { t[language] = r.source(n) }
	}
	return others
}
