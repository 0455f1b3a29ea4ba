package tui

import (
	"testing"

	"hyperplane/ui/theme"

	tea "charm.land/bubbletea/v2"
)

// BenchmarkFrame composes a whole 200x50 frame.
func BenchmarkFrame(b *testing.B) {
	for _, c := range [][3]string{
		{"sgd", "passersby", ": 5 enter"}, {"smo", "street -a smo", ": 3 enter"}, {"kernel", "moons -a smo --kernel rbf", "end"},
		{"compare", "passersby", "2 right right"}, {"lesson", "passersby", "3 down enter"}, {"100000 points", "blobs --n 100000", "right tab"},
	} {
		b.Run(c[0], func(b *testing.B) {
			d := start(b, c[1]).resize(200, 50).press(c[2])
			d.send(tea.BackgroundColorMsg{Color: theme.Dark})
			for b.Loop() {
				d.draw()
			}
		})
	}
}

// BenchmarkStep makes a step and composes its frame.
func BenchmarkStep(b *testing.B) {
	const crowd = "blobs --n 10000 --noise 1.5 --max-steps 5000"
	for _, c := range [][3]string{
		{"class", "iris", "right"}, {"10000", crowd, "right"}, {"10000 smo", crowd + " -a smo", ": 500 enter"},
		{"1000 four panes", "blobs --n 1000 --noise 1.5 --max-steps 5000", "2 n enter"}, {"10000 four panes", crowd, "2 n enter"},
	} {
		b.Run(c[0], func(b *testing.B) {
			d := start(b, c[1]).resize(200, 50).press(c[2])
			d.send(tea.BackgroundColorMsg{Color: theme.Dark})
			for b.Loop() {
				d.press("right")
			}
		})
	}
}
