package tui

import (
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"hyperplane/ui/theme"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/exp/golden"
)

// After a change that users should see, run these with -update and read the difference.

func TestScreens(t *testing.T) {
	const street = "lihang-5 -a smo -C 0.2"
	for _, c := range []struct{ name, line, keys string }{
		{"opening", "passersby", ""},
		{"history", "lihang", "right right"},
		{"points", "lihang", "right right tab"},
		{"code", "lihang", "right down down tab tab"},
		{"curve", "lihang", "end tab tab tab"},
		{"bound", "lihang", "end shift+tab shift+tab"},
		{"hulls", "xor", "end shift+tab"},
		{"gram", "lihang -a dual", "right right"},
		{"pocket", "xor -a pocket", "end"},
		{"pair", street, "right"},
		{"kkt", street, "end"},
		{"kernel", "xor -a smo --kernel rbf", "end"},
		{"batch", "passersby -a mbgd", "L right"},
		{"compare", "passersby", "2 right right"},
		{"overlay", "passersby", "2 end v"},
		{"course", "passersby", "3"},
		{"lesson", "passersby", "3 down enter"},
		{"help", "passersby", "?"},
		{"algorithms", "passersby", "a"},
		{"options", "passersby", "o"},
		{"descent", "hill --loss squared --rate 0.2", "right right right"},
		{"loss", "lihang --loss hinge --rate 0.1", "right w tab"},
		{"paths", "hill --loss squared --rate 0.2 --decay sqrt --tol 0.05", "2 end"},
		{"visit", "lihang --steps visits", "right right"},
		{"picking", street, "m"},
	} {
		t.Run(c.name, func(t *testing.T) { golden.RequireEqual(t, start(t, c.line).press(c.keys).text()) })
	}
	t.Run("weights", func(t *testing.T) {
		file := filepath.Join(t.TempDir(), "wide.csv")
		if err := os.WriteFile(file, []byte("a,b,c,d,e,class\n3,2,0,1,4,1\n-1,0,2,-3,1,-1\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		golden.RequireEqual(t, start(t, file).press("right shift+tab").text())
	})
	t.Run("large", func(t *testing.T) {
		golden.RequireEqual(t, start(t, street).resize(160, 48).press("right").text())
	})
}

// TestThemes keeps the escape codes: view these with cat.
func TestThemes(t *testing.T) {
	for _, c := range []struct {
		name       string
		background color.Color
		profile    colorprofile.Profile
		glyphs     theme.Glyphs
	}{
		{"dark", theme.Dark, colorprofile.TrueColor, theme.Unicode},
		{"light", theme.Light, colorprofile.TrueColor, theme.Unicode},
		{"sixteen-narrow", nil, colorprofile.ANSI, theme.Narrow},
		{"plain-ascii", nil, colorprofile.Ascii, theme.ASCII},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := start(t, "lihang-5 -a smo -C 0.2").press("end")
			d.Theme = theme.New(c.background, c.profile, c.glyphs)
			golden.RequireEqual(t, d.resize(80, 24).View().Content)
		})
	}
}
