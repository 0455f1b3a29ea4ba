package plot

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"hyperplane/learn/learntest"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"

	"pgregory.net/rapid"
)

func unitScene() *Scene {
	return &Scene{X: Axis{Min: -1, Max: 1}, Y: Axis{Min: -1, Max: 1}, SameUnits: true}
}

func drawn(s *Scene, w, h int) (string, Frame) {
	c := canvas.New(theme.File(), w, h)
	frame := s.Draw(c)
	return c.String(), frame
}

func TestContoursLieOnTheirLevel(t *testing.T) {
	circle := &Surface{Cells: 60, Sample: func(xs, ys []float64) (heights []float64) {
		for _, y := range ys {
			for _, x := range xs {
				heights = append(heights, x*x+y*y)
			}
		}
		return heights
	}}
	v, length := unitScene().view(100, 100), 0.0
	for _, segment := range circle.contour(v, 0.49) {
		length += math.Hypot(segment[0].X-segment[1].X, segment[0].Y-segment[1].Y)
	}
	if math.Abs(length-2*math.Pi*0.7) > 0.01 {
		t.Errorf("a circle of radius 0.7 has length %v", length)
	}
	line := (&Surface{A: 2, B: 1, C: -0.5}).contour(v, 0)
	for _, end := range line[0] {
		if len(line) != 1 || math.Abs(2*end.X+end.Y-0.5) > 1e-12 {
			t.Errorf("%v is not on 2x + y = 0.5", line)
		}
	}
}

func TestALineOutOfViewIsPointedTo(t *testing.T) {
	for arrow, surface := range map[string]*Surface{"→": {A: 1, C: -9}, "↓": {B: -1, C: -9}, "↖": {A: 1, B: -1, C: 30}} {
		s := unitScene()
		s.Boundaries = []Boundary{{Surface: surface, OffPlot: "off"}}
		if text, _ := drawn(s, 40, 20); !strings.Contains(text, "off "+arrow) {
			t.Errorf("no %s in:\n%s", arrow, text)
		}
	}
}

func TestAMistakeIsNeverHidden(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		s, place := unitScene(), rapid.Float64Range(-0.9, 0.9)
		for range rapid.IntRange(1, 300).Draw(t, "n") {
			s.Points.At = append(s.Points.At, XY{place.Draw(t, "x"), place.Draw(t, "y")})
			s.Points.Class = append(s.Points.Class, rapid.SampledFrom([]float64{1, -1}).Draw(t, "class"))
			s.Points.Marks = append(s.Points.Marks, rapid.SampledFrom([]Mark{0, Free, Picked, Bound | Picked}).Draw(t, "mark"))
		}
		s.Points.Marks[0] |= Mistake
		s.Boundaries = []Boundary{{Surface: &Surface{A: 1, B: 1, C: -s.Points.At[0].X - s.Points.At[0].Y}, Pen: Pen{theme.Boundary, Thick}}}
		if text, _ := drawn(s, 30, 12); !strings.Contains(text, theme.MistakeMark) {
			t.Fatalf("no mistake in:\n%s", text)
		}
	})
}

func TestPointsThatShareACellAreCounted(t *testing.T) {
	s := unitScene()
	s.Points = Cloud{At: make([]XY, 3), Class: []float64{1, 1, -1}}
	if text, _ := drawn(s, 40, 20); !strings.Contains(text, "●▲³") {
		t.Errorf("no count in:\n%s", text)
	}
}

func TestACellAndItsPlaceAgree(t *testing.T) {
	_, frame := drawn(unitScene(), 61, 23)
	for cell := frame.Area.Min; cell.In(frame.Area); cell.X, cell.Y = cell.X+2, cell.Y+1 {
		if got := frame.Cell(frame.Place(cell)); got != cell {
			t.Errorf("%v came back as %v", cell, got)
		}
	}
	if got := Snap(0.30000000000000004, 0.1).String(); got != "0.3" {
		t.Errorf("snapped to %s", got)
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	const name = `<b>"a"&</text>`
	s := unitScene()
	s.X.Name, s.Legend = name, []Key{{Text: name, Class: 1}}
	decoder, found := xml.NewDecoder(bytes.NewReader(s.SVG(name, name))), 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if text, isText := token.(xml.CharData); isText && string(text) == name {
			found++
		}
	}
	if found != 5 { // the title twice, the subtitle, the axis and the key
		t.Errorf("the name appears as text %d times", found)
	}
}

func TestInASmallPlotLinesDoNotHideAFewPoints(t *testing.T) {
	s := unitScene()
	for k := range 12 {
		s.Points.At, s.Points.Class = append(s.Points.At, XY{-0.9 + 0.15*float64(k), 0}), append(s.Points.Class, 1)
	}
	s.SameUnits, s.Boundaries = false, []Boundary{{Surface: &Surface{B: 1}, Pen: Pen{theme.Boundary, Thick}}}
	if text, frame := drawn(s, 25, 9); !frame.Crowded || strings.Count(text, theme.PositivePoint) != 12 {
		t.Errorf("crowded is %v in:\n%s", frame.Crowded, text)
	}
}
