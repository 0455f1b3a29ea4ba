package explain_test

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/learntest"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"

	"github.com/charmbracelet/x/exp/golden"
)

// plane reads points such as "3,3 4,3", the positive ones and then the negative ones.
func plane(positive, negative string) *data.Set {
	var points []learn.Vector
	var y []float64
	for k, side := range []string{positive, negative} {
		for _, point := range strings.Fields(side) {
			points, y = append(points, learntest.Vector(point)), append(y, float64(1-2*k))
		}
	}
	return setOf(learn.NewDataset([]string{"u", "v"}, points, y))
}

func textbook() *data.Set { return plane("3,3 4,3", "1,1") }

// softMargin ends at f = u/2: x1 and x5 are on the margins, x2 and x6 inside them,
// x3 and x7 across the line, and x4 is clear of it all.
func softMargin() *explain.Snapshot {
	return lastSnapshot(analysisOf(plane("2,0 1,0 -1,0 4,0", "-2,0 -1,0 1,0"), "-a smo -C 1"))
}

var flatView = explain.PlotOptions{View: explain.View{Y: 1}}

func near(a, b plot.XY) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) < 1e-9 }

func column(t *canvas.Table, k int) string {
	var texts []string
	for i := range t.Len {
		texts = append(texts, t.Row(i)[k].String())
	}
	return strings.Join(texts, "|")
}

func TestTheLineAndTheMarginsAreAtZeroAndOne(t *testing.T) {
	var levels []float64
	for _, b := range english.Plots().Scene(lastSnapshot(analysisOf(textbook(), "-a smo")), explain.PlotOptions{View: explain.View{Y: 1}, Still: true}).Boundaries {
		levels = append(levels, b.Level)
		if b.A != 0.5 || b.B != 0.5 || b.C != -2 {
			t.Errorf("a line of %+v, want u/2 + v/2 - 2", b.Surface)
		}
	}
	slices.Sort(levels)
	if !slices.Equal(levels, []float64{-1, 0, 1}) {
		t.Errorf("lines at f = %v", levels)
	}
}

func TestSlackLeadsToThePointsOwnMargin(t *testing.T) {
	want := [][2]float64{{1, 2}, {-1, 2}, {-1, -2}, {1, -2}}
	strokes := english.Plots().Scene(softMargin(), flatView).Strokes
	if !slices.EqualFunc(strokes, want, func(s plot.Stroke, u [2]float64) bool {
		return near(s.Through[0], plot.XY{X: u[0]}) && near(s.Through[1], plot.XY{X: u[1]})
	}) {
		t.Errorf("strokes %v, want %v", strokes, want)
	}
}

func TestTheKKTPanel(t *testing.T) {
	table := english.Panels().Panel("kkt", softMargin(), 0).Table
	var regions []string
	for _, id := range []string{"region.on-margin", "region.inside", "region.wrong", "region.outside", "region.on-margin", "region.inside", "region.wrong"} {
		regions = append(regions, english.T(id))
	}
	for k, want := range map[int]string{2: "1|0.5|-0.5|2|1|0.5|-0.5", 3: "0|0.5|1.5|0|0|0.5|1.5", 4: strings.Join(regions, "|")} {
		if got := column(table, k); got != want {
			t.Errorf("%s is %s, want %s", table.Columns[k].Title, got, want)
		}
	}
}

func TestTheGramPanelHoldsTheDotProducts(t *testing.T) {
	table := english.Panels().Panel("gram", lastSnapshot(analysisOf(textbook(), "-a dual")), 0).Table
	for k, want := range []string{"2|0|5", "18|21|6", "21|25|7", "6|7|2"} {
		if got := column(table, k+1); got != want {
			t.Errorf("%s is %s, want %s", table.Columns[k+1].Title, got, want)
		}
	}
}

// The textbook's models are (0,0;0), (3,3;1), (2,2;0), (1,1;-1), (0,0;-2), (3,3;-1), (2,2;-2) and (1,1;-3).
func TestTheCurvesAreTheMistakesAndTheLoss(t *testing.T) {
	analysis := analysisOf(textbook(), "")
	analysis.Curve = analysis.Extend(context.Background(), analysis.Curve)
	pictures := english.Panels().Panel("curve", lastSnapshot(analysis), 0).Pictures
	for k, want := range [][]float64{{3, 1, 1, 1, 2, 1, 1, 0}, {0, 7, 4, 1, 4, 5, 2, 0}} {
		var got []float64
		for _, at := range pictures[k].Strokes[1].Through {
			got = append(got, at.Y)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", pictures[k].Y.Name, got, want)
		}
	}
}

// TestAnSVGPutsEachPointOnItsSide reads the picture back, as a viewer would see it.
func TestAnSVGPutsEachPointOnItsSide(t *testing.T) {
	scene := english.Plots().Scene(lastSnapshot(analysisOf(textbook(), "")), explain.PlotOptions{View: explain.View{Y: 1}, Still: true})
	scene.Legend = nil
	svg, paper := string(scene.SVG("", "")), theme.Paper()
	find := func(pattern string) (found [][]float64) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(svg, -1) {
			found = append(found, learntest.Vector(strings.Join(match[1:], ",")).Floats())
		}
		return found
	}
	const n = `(-?[\d.]+)`
	circles, tips := find(`<circle cx="`+n+`" cy="`+n+`"`), find(`<path d="M`+n+` `+n+`l`)
	lines := find(`stroke-width="5" d="M` + n + ` ` + n + `L` + n + ` ` + n)
	if len(circles) != 2 || len(tips) != 1 || len(lines) != 1 {
		t.Fatalf("%d circles, %d triangles and %d lines", len(circles), len(tips), len(lines))
	}
	// The circles are (3, 3) and (4, 3), which gives the scale, and the line is u + v = 3.
	unit := circles[1][0] - circles[0][0]
	for end := range slices.Chunk(lines[0], 2) {
		if sum := 6 + (end[0]-circles[0][0]-end[1]+circles[0][1])/unit; math.Abs(sum-3) > 0.01 {
			t.Errorf("the line ends where u + v = %v", sum)
		}
	}
	for tint, at := range map[theme.Tint][]float64{theme.PositiveSide: circles[0], theme.NegativeSide: tips[0]} {
		path := regexp.MustCompile(`fill="` + paper.Wash(tint) + `"[^>]*`).FindString(svg)
		runs := regexp.MustCompile(fmt.Sprintf(`M(\d+) %dH(\d+)`, int(at[1])/2*2)).FindStringSubmatch(path)
		if runs == nil || learntest.Number(runs[1]).Float() > at[0] || learntest.Number(runs[2]).Float() < at[0] {
			t.Errorf("the point at %v is not on its own tint, which covers %v", at, runs)
		}
	}
}

func TestSVGs(t *testing.T) {
	for name, snapshot := range map[string]*explain.Snapshot{
		"perceptron": lastSnapshot(analysisOf(textbook(), "--max-steps 3")),
		"soft":       lastSnapshot(analysisOf(plane("3,3 4,3 1,2", "1,1 0,2 3,2"), "-a smo")),
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, english.Plots().SVG(snapshot, flatView)) })
	}
}
