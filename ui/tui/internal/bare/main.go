// Bare is the least that Bubble Tea can do for a key: show the next of some ready-made frames.
// The benchmarks give it hyperplane's own frames, one file each, and race the two.
package main

import (
	"log"
	"os"

	tea "charm.land/bubbletea/v2"
)

type bare struct {
	frames []string
	keys   int
}

func (bare) Init() tea.Cmd { return nil }

func (b bare) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, isKey := msg.(tea.KeyPressMsg); isKey {
		b.keys++
	}
	return b, nil
}

func (b bare) View() tea.View {
	view := tea.NewView(b.frames[b.keys%len(b.frames)])
	view.AltScreen = true
	return view
}

func main() {
	var b bare
	for _, path := range os.Args[1:] {
		frame, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		b.frames = append(b.frames, string(frame))
	}
	if _, err := tea.NewProgram(b, tea.WithFPS(120)).Run(); err != nil {
		log.Fatal(err)
	}
}
