// Package keymap holds the one record of a key.
package keymap

import (
	"hyperplane/learn"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// A Binding is the one record of a key: it gives the handler, the footer, the help and the reference.
type Binding struct {
	Keys []string
	Help string // the id of a message, or empty
	Hint string // the id of a word for the footer, or empty
	Act  func() // nil when the record only describes the ones after it
}

// Bind takes the names of keys with spaces between.
func Bind(keys, help, hint string, act func()) Binding {
	return Binding{strings.Fields(keys), help, hint, act}
}

var keyLabels = strings.NewReplacer("right", "→", "left", "←", "down", "↓", "up", "↑")

// Label spells a key for the screen.
func Label(key string) string {
	if name, special := map[string]string{"pgdown": "PgDn", "pgup": "PgUp", "home": "Home", "end": "End"}[key]; special {
		return name
	}
	return keyLabels.Replace(key)
}

// chineseMarks are what a Chinese keyboard sends for keys that Fold leaves alone.
var chineseMarks = strings.NewReplacer("【", "[", "】", "]")

// Name returns the name by which a key is bound.
func Name(key tea.KeyPressMsg) string {
	if name := chineseMarks.Replace(learn.Fold(key.String())); name != "" {
		return name
	}
	return "space"
}

// Described keeps the bindings that have a line of help.
func Described(bindings []Binding) []Binding {
	return slices.DeleteFunc(bindings, func(b Binding) bool { return b.Help == "" })
}

// Labels spells as many of the keys as fit a width.
func (b Binding) Labels(th *theme.Theme, width int) string {
	text := Label(b.Keys[0])
	for _, key := range b.Keys[1:] {
		if longer := text + " " + Label(key); canvas.Text(longer).Width(th) <= width {
			text = longer
		}
	}
	return text
}

// Unshadowed drops the keys that an earlier binding takes, so that the footer and the help tell the truth.
func Unshadowed(bindings []Binding) []Binding {
	var taken []string
	for k, b := range bindings {
		if b.Act != nil {
			bindings[k].Keys = slices.DeleteFunc(b.Keys, func(key string) bool { return slices.Contains(taken, key) })
			taken = append(taken, bindings[k].Keys...)
			if len(bindings[k].Keys) < len(b.Keys) {
				bindings[k].Hint = ""
			}
		}
	}
	return slices.DeleteFunc(bindings, func(b Binding) bool { return len(b.Keys) == 0 })
}

// Around wraps an index round a list of n, as a key that goes past its end does.
func Around(index, n int) int { return (index%n + n) % n }
