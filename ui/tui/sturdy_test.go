package tui

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn/grading"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"

	tea "charm.land/bubbletea/v2"
)

var long = flag.Int("long", 0, "run this many more monkeys, and try every size")

func TestNoScreenOverflowsAtAnySize(t *testing.T) {
	var screens []*driver
	for _, c := range [][2]string{
		{"passersby", "right"}, {"passersby -a bgd", "L right down"}, {"street -a smo", "right right"}, {"moons -a smo --kernel rbf", "end z"},
		{"iris --features 1,2,3,4 --standardize", "right"}, {"xor", "L end Z"}, {"passersby", "2 right n enter"}, {"passersby", "L 2 end v t"},
		{"passersby", "?"}, {"passersby -a mbgd", "L o"}, {"passersby", "d"}, {"lihang -a smo", "m"}, {"passersby", "e"},
		{"hill --loss logistic", "right W"}, {"street --loss hinge", "2 right v"},
		{"passersby", "3"}, {"passersby", "3 enter"}, {"passersby", "L 3 down down enter"}, {"passersby", "3 up up up enter n n"},
	} {
		screens = append(screens, start(t, c[0]).press(c[1]))
	}
	for _, d := range screens {
		for _, size := range [][2]int{{1, 1}, {59, 70}, {60, 18}, {60, 70}, {80, 24}, {250, 18}, {250, 70}} {
			d.resize(size[0], size[1]).fits()
		}
	}
	stride := 13
	if *long > 0 {
		stride = 1
	}
	for k := 0; k < 250*70; k += stride {
		screens[k%len(screens)].resize(1+k%250, 1+k/250).fits()
	}
}

func TestATooSmallWindowKeepsTheState(t *testing.T) {
	start(t, "passersby").press("right").resize(40, 10).shows("too small").press("right").resize(80, 24).shows("step 2")
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	const monkeys, acts = 12, 500
	starts := []string{
		"passersby", "street -a smo", "xor -a pocket", "iris --features 1,2,3,4 -a dual --max-steps 999",
		"hill --loss squared --epochs 5", "street -a mbgd --loss hinge --l2 0.1", "lihang --steps visits --average",
		"iris --features 3 --max-steps 999", "moons -a smo --kernel rbf --n 200", "blobs --n 1500 --noise 2 --max-steps 999",
	}
	// It saves files, but has no way to type a path out of its folder.
	keys := strings.Fields("right right right left up down down home end enter enter enter esc esc tab shift+tab shift+down space backspace delete pgup pgdown " +
		"a b c d e e f m n o p q r s t u v V w W x y z Z L P h i 1 2 3 4 0 5 , - + [ ] : ? 汉")
	pastes := []string{"", "1,2", "bald,skirt", "\x1b[31m\n\t", "1e99,-1e99", strings.Repeat("长", 300), "x1:999999"}
	for seed := range monkeys + *long {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Chdir(t.TempDir())
			random := rand.New(rand.NewPCG(1958, uint64(seed)))
			files := map[string]string{"three.csv": threePoints, "one.csv": "u,label\n1,1\n2,-1\n", "bad.csv": "a,b\n1\n", "week.md": ownLesson, "bad.json": "{"}
			for path, content := range files {
				writeTestFile(t, path, content)
			}
			openHomework(t, "lihang -a smo", grading.StepsWorksheet, "answer.csv").press("1 enter")
			start(t, "street -a smo").press("2 s enter")
			paths := append(slices.Sorted(maps.Keys(files)), "answer.csv", "street.yaml")
			// Every other monkey is in a browser, and reloads its page.
			d, page := start(t, starts[seed%len(starts)]), newFakePage(t)
			if seed%2 == 1 {
				d, paths = page.load(t, starts[seed%len(starts)]), slices.DeleteFunc(paths, func(path string) bool { return path == "answer.csv" })
			}
			d.Theme.Glyphs = theme.Glyphs(seed % 3)
			for range acts {
				mouse := tea.Mouse{X: random.IntN(d.size.X), Y: random.IntN(d.size.Y), Button: tea.MouseButton(1 + random.IntN(5))}
				browsing := fmt.Sprintf("%T", d.Dialog) == "*dialog.browser"
				switch roll := random.IntN(100); {
				case roll >= 97:
					d.send(droppedFile(paths[random.IntN(len(paths))]))
				case roll == 96 && d.InBrowser:
					if d = page.load(t, starts[seed%len(starts)]); d.Notice != nil && strings.Contains(d.Notice.String(), d.T("screen.not-restored", "Cause", "")) {
						t.Fatal(d.text())
					}
				case browsing:
					d.hurry("x backspace esc")
				case roll < 2:
					d.resize(1+random.IntN(200), 1+random.IntN(60))
				case roll < 6:
					d.resize(60+random.IntN(100), 18+random.IntN(30))
				case roll < 9:
					d.send(tea.PasteMsg{Content: pastes[random.IntN(len(pastes))]})
				case roll < 25:
					d.send([]tea.Msg{tea.MouseClickMsg(mouse), tea.MouseClickMsg(mouse), tea.MouseMotionMsg(mouse), tea.MouseReleaseMsg(mouse), tea.MouseWheelMsg(mouse)}[roll%5])
				default:
					d.hurry(keys[random.IntN(len(keys))])
				}
				d.fits()
				if random.IntN(3) == 0 {
					d.rest().fits()
					if d.screen == d.workspace && d.Dialog == nil && d.screen.Tool() == nil && d.workspace.Comparing {
						compared := d.screen.Runs().Now().Analysis.Data.Source()
						if d.press("1").screen.Runs().Now().Analysis.Data.Source() != compared {
							t.Fatalf("Step and Compare have different data:\n%s", d.text())
						}
						d.press("2")
					}
				}
			}
			d.rest()
		})
	}
}

func TestDrawingChangesNothing(t *testing.T) {
	for _, keys := range []string{"tab J J J", "? down down", "3 down enter J", "e right"} {
		d := start(t, "iris").resize(60, 18).press(keys)
		before, plots := d.text(), slices.Clone(d.Plots)
		d.compose(canvas.New(d.Theme, 250, 120)) // where nothing needs scrolling
		if !reflect.DeepEqual(plots, d.Plots) || d.text() != before {
			t.Errorf("after %s:\n%s\nbecame:\n%s", keys, before, d.text())
		}
	}
}
