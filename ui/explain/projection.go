package explain

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/geometry"
	"hyperplane/learn/kernel"
	"hyperplane/ui/locale"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"

	"gonum.org/v1/gonum/floats"
)

// A View is a way to lay the data flat: on two of its features, or from the side.
type View struct {
	Side bool
	X, Y int
}

// FirstView returns the honest view of some data: itself, or with over two features, from the side.
func FirstView(set *data.Set) View { return View{Side: set.Dim() > 2, Y: min(1, set.Dim()-1)} }

// ParseView reads "side", or two features by name or number. No text is the FirstView.
func ParseView(set *data.Set, text string) (View, error) {
	view := FirstView(set)
	if text == "" || text == "side" {
		view.Side = set.Dim() > 2 || text == "side" && set.Dim() > 1
		return view, nil
	}
	var features []int
	for name := range strings.SplitSeq(strings.ReplaceAll(text, "，", ","), ",") {
		name = strings.TrimSpace(name)
		k := slices.IndexFunc(set.Features, func(feature string) bool {
			return feature == name || In(locale.Chinese).Name(set, feature) == name
		})
		if number, err := strconv.Atoi(strings.TrimPrefix(name, "#")); err == nil && k < 0 && number <= set.Dim() {
			k = number - 1
		}
		features = append(features, k)
	}
	if len(features) != 2 || slices.Min(features) < 0 || features[0] == features[1] {
		return view, learn.Fail("plot.not-a-view", "Text", text, "Last", count(set.Dim()))
	}
	return View{X: features[0], Y: features[1]}, nil
}

// String spells the view for ParseView.
func (view View) String() string {
	switch {
	case view.Side:
		return "side"
	case view.X == view.Y:
		return ""
	}
	return "#" + count(view.X+1) + ",#" + count(view.Y+1)
}

// A projection is the data laid flat.
type projection struct {
	x, y     plot.Axis
	at       []plot.XY
	centre   []float64 // where a slice holds the features that it does not show
	widest   int       // the feature with the greatest range
	outlines []plot.Stroke
	lines    []plot.XY // see earlyLines
}

// A drawing is what a snapshot keeps from one frame to the next.
type drawing struct {
	view    View
	side    *projection
	surface *plot.Surface
}

// ClassOffset is how far each class stands from a number line, so that neither hides the other.
const ClassOffset = 0.25

func (view View) place(x []float64, y float64) plot.XY {
	if len(x) == 1 {
		return plot.XY{X: x[0], Y: y * ClassOffset}
	}
	return plot.XY{X: x[view.X], Y: x[view.Y]}
}

func (view View) project(set *data.Set) *projection {
	p := &projection{at: make([]plot.XY, set.Len()), centre: make([]float64, set.Dim())}
	if set.Len() == 0 {
		p.x, p.y = plot.Padded("", 0, 10, 0.05), plot.Padded("", 0, 10, 0.05)
		return p
	}
	low, high := set.Ranges()
	for i, y := range set.Y {
		p.at[i] = plot.XY{X: set.Float(i, view.X), Y: set.Float(i, view.Y)}
		if set.Dim() == 1 {
			p.at[i] = view.place(set.Row(i), y)
		}
		set.AddTo(p.centre, 1/float64(set.Len()), i)
	}
	p.x, p.y = featureAxis(low[view.X], high[view.X], set.Len()), featureAxis(low[view.Y], high[view.Y], set.Len())
	if set.Dim() == 1 {
		p.y = plot.Axis{Min: -1, Max: 1, Hidden: true}
	}
	p.widest = floats.MaxIdx(floats.SubTo(high, high, low))
	return p
}

// hulls returns each class's convex hull.
func (p *projection) hulls(y []float64) []plot.Stroke {
	for _, class := range []float64{1, -1}[len(p.outlines):] {
		var corners [][2]float64
		for i, at := range p.at {
			if y[i] == class {
				corners = append(corners, [2]float64{at.X, at.Y})
			}
		}
		hull := plot.Stroke{Pen: plot.Pen{Role: theme.Class(class)}}
		corners = geometry.Hull(corners)
		for _, corner := range append(corners, corners[0]) {
			hull.Through = append(hull.Through, plot.XY{X: corner[0], Y: corner[1]})
		}
		p.outlines = append(p.outlines, hull)
	}
	return p.outlines
}

// featureAxis takes in the origin when it is near, since a run's first lines pass close to it.
// Few points get more room, for their labels.
func featureAxis(low, high float64, points int) plot.Axis {
	if near := 0.55 * (high - low); low > 0 && low <= near {
		low = 0
	} else if high < 0 && -high <= near {
		high = 0
	}
	if points > 30 {
		return plot.Padded("", low, high, 0.06)
	}
	return plot.Padded("", low, high, 0.2)
}

func (analysis *Analysis) plane(view View) *projection {
	view.Side = false
	if analysis.planes[view] == nil {
		clear(analysis.planes)
		analysis.planes[view] = view.project(analysis.Data)
	}
	return analysis.planes[view]
}

// sideways returns where a point lies in the side view: across is its signed distance from the
// boundary, and up is the widest feature with its part along w taken out. A point's height is up·x.
func (snapshot *Snapshot) sideways(view View) (up []float64, place func(height, score float64) plot.XY) {
	plane, norm := snapshot.Analysis.plane(view), snapshot.sideUnit()
	up = make([]float64, snapshot.Analysis.Data.Dim())
	up[plane.widest] = 1
	if w := snapshot.Model.W.Floats(); w != nil && !snapshot.Model.W.IsZero() {
		floats.AddScaled(up, -w[plane.widest]/norm/norm, w)
		if length := floats.Norm(up, 2); length > 1e-9 {
			floats.Scale(1/length, up)
		} else {
			up[(plane.widest+1)%len(up)] = 1
		}
	}
	middle := floats.Dot(up, plane.centre)
	return up, func(height, score float64) plot.XY { return plot.XY{X: score / norm, Y: height - middle} }
}

// sideUnit turns a score into a distance. Without a w there are only scores.
func (snapshot *Snapshot) sideUnit() float64 {
	if snapshot.Model.W == nil || snapshot.Model.W.IsZero() {
		return 1
	}
	return snapshot.Norm()
}

func (snapshot *Snapshot) drawing(view View) *drawing {
	if snapshot.drawn.surface == nil || snapshot.drawn.view != view {
		snapshot.drawn = drawing{view: view, surface: snapshot.surface(view)}
		if view.Side {
			snapshot.drawn.side = snapshot.fromSide(view)
		}
	}
	return &snapshot.drawn
}

func (snapshot *Snapshot) fromSide(view View) *projection {
	p := &projection{at: make([]plot.XY, snapshot.Analysis.Data.Len())}
	up, place := snapshot.sideways(view)
	var reach plot.XY
	for i, score := range snapshot.Assessment.Scores {
		p.at[i] = place(snapshot.Analysis.Data.Dot(up, i), score)
		reach = plot.XY{X: max(reach.X, math.Abs(p.at[i].X)), Y: max(reach.Y, math.Abs(p.at[i].Y))}
	}
	// Round limits change seldom, so the axes mostly hold still.
	axis := func(reach float64) plot.Axis {
		if reach == 0 {
			reach = 1
		}
		step := plot.RoundStep(reach / 4)
		reach = math.Ceil(reach/step) * step
		return plot.Padded("", -reach, reach, 0.05)
	}
	p.x, p.y = axis(reach.X), axis(reach.Y)
	return p
}

// surface returns the model's score over a view.
func (snapshot *Snapshot) surface(view View) *plot.Surface {
	centre := snapshot.Analysis.plane(view).centre
	across, up := view.X, view.Y
	if snapshot.Analysis.Data.Dim() == 1 {
		up = -1
	}
	switch {
	case view.Side:
		return &plot.Surface{A: snapshot.sideUnit()}
	case snapshot.Model.W == nil:
		return kernelSurface(snapshot, snapshot.State.Support(), centre, across, up)
	}
	surface := &plot.Surface{C: snapshot.Model.B.Float()}
	for k, weight := range snapshot.Model.W.Floats() {
		switch k {
		case across:
			surface.A = weight
		case up:
			surface.B = weight
		default:
			surface.C += weight * centre[k]
		}
	}
	return surface
}

// kernelSurface samples less finely as the terms grow many, to stay within a frame.
func kernelSurface(snapshot *Snapshot, terms []learn.Term, centre []float64, across, up int) *plot.Surface {
	const affordable = 2e6 // grid cells times terms
	expansion := kernel.NewExpansion(snapshot.Analysis.Kernel(), snapshot.Analysis.Data.Dataset, terms, snapshot.Model.B.Float())
	if snapshot.Explainer.NeedsFractions(snapshot) {
		expansion = expansion.WithExact(func(x []float64) float64 {
			score, _ := snapshot.State.Classify(learn.RoundedVector(x))
			return score.Float()
		})
	}
	return &plot.Surface{
		Cells:  max(24, min(80, int(math.Sqrt(affordable/float64(len(terms)+1))))),
		Sample: func(xs, ys []float64) []float64 { return expansion.Grid(centre, across, up, xs, ys) },
	}
}

// Reach returns about the largest size of the two features of a view.
func (analysis *Analysis) Reach(view View) plot.XY {
	p := analysis.plane(view)
	return plot.XY{X: max(-p.x.Min, p.x.Max), Y: max(-p.y.Min, p.y.Max)}
}
