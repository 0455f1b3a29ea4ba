package lessons

import (
	"maps"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/panel"
	"hyperplane/learn/textutil"

	"go.yaml.in/yaml/v4"
)

// What a page can hide besides the plot's layers.
const (
	Numbers panel.Layer = "numbers" // the model, the arithmetic and the panel
	Data    panel.Layer = "data"    // all of the plot but the page's own vectors
)

// A Picture is what a page adds to its scene, or takes away.
type Picture struct {
	Hidden, Revealed  []panel.Layer // always, and until the question is answered
	Marked, Distances learn.Pick
	Vectors           []Curve // each from the origin to its one place
	Graph             *Graph  // in place of the plot, or nil
	PanelAlone        bool
}

// A Curve is a labelled run of places.
type Curve struct {
	Label  string
	Places [][2]float64
}

// A Graph draws formulas of t.
type Graph struct {
	Across  string
	Curves  []Curve
	Heights []float64    // the lowest and highest to show, or nil to hold the curves
	At      [][2]float64 // the marked place on each curve, if there is one
}

// A drawing is a Picture as it is written.
type drawing struct {
	Picture
	marked, distances             source
	vectors, curves               []definition
	across, from, to, at, heights source
}

func (r *reader) definitions(n *yaml.Node) (all []definition) {
	for name, formula := range r.entries(n) {
		all = append(all, definition{name.Value, r.source(formula)})
	}
	return all
}

func (r *reader) layers(n *yaml.Node) (layers []panel.Layer) {
	names := []string{string(Numbers), string(Data)}
	for _, layer := range panel.Layers {
		names = append(names, string(layer))
	}
	for _, item := range list(n) {
		layers = append(layers, panel.Layer(r.oneOf(item, names...)))
	}
	return layers
}

// drawing adds the keys of a picture to those of a scene.
func (r *reader) drawing(d *drawing, others fields) fields {
	others["hide"] = func(n *yaml.Node) { d.Hidden = r.layers(n) }
	others["reveal"] = func(n *yaml.Node) { d.Revealed = r.layers(n) }
	others["zoom"] = func(n *yaml.Node) { d.PanelAlone = r.oneOf(n, "panel") == "panel" }
	others["mark"], others["distance"] = r.into(&d.marked), r.into(&d.distances)
	others["vectors"] = func(n *yaml.Node) { d.vectors = r.definitions(n) }
	others["graph"] = func(n *yaml.Node) {
		r.mapping(n, fields{
			"across": r.into(&d.across), "from": r.into(&d.from), "to": r.into(&d.to), "at": r.into(&d.at), "heights": r.into(&d.heights),
			"curves": func(n *yaml.Node) { d.curves = r.definitions(n) },
		}, "from", "to", "curves")
	}
	return others
}

func (o *opening) draw(d drawing) Picture {
	const mostCurves = 4
	p := d.Picture
	for into, formula := range map[*learn.Pick]source{&p.Marked: d.marked, &p.Distances: d.distances} {
		if formula.given() {
			*into = o.evaluate(formula, points).points
		}
	}
	for _, v := range d.vectors {
		if to := o.evaluate(v.formula, vector).numbers.Floats(); len(to) >= 2 {
			p.Vectors = append(p.Vectors, Curve{textutil.StripControlCharacters(v.name), [][2]float64{{to[0], to[1]}}})
		}
	}
	if len(d.curves) > mostCurves {
		o.note(d.from.fault(learn.Fail("lesson.too-many", "Most", strconv.Itoa(mostCurves))))
	} else if d.curves != nil {
		p.Graph = o.graph(d)
	}
	return p
}

func (o *opening) graph(d drawing) *Graph {
	const pieces = 60
	from, to := o.evaluate(d.from, number).numbers, o.evaluate(d.to, number).numbers
	if o.faults != nil {
		return nil
	}
	if compare(from[0], to[0]) >= 0 {
		o.note(d.to.fault(learn.Fail("lesson.out-of-range", "Number", to[0].Brief())))
	}
	var places learn.Vector
	for k := range pieces + 1 {
		places = append(places, from[0].Add(to[0].Sub(from[0]).Mul(learn.Int(k)).Div(learn.Int(pieces))))
	}
	if d.at.given() {
		places = append(places, o.evaluate(d.at, number).numbers...)
	}
	g := &Graph{Across: textutil.StripControlCharacters(d.across.text)}
	if d.heights.given() {
		if g.Heights = o.evaluate(d.heights, vector).numbers.Floats(); len(g.Heights) != 2 || g.Heights[0] >= g.Heights[1] {
			o.note(d.heights.fault(learn.Fail("lesson.unlike")))
		}
	}
	defer func(names map[string]value) { o.names = names }(o.names)
	o.names = maps.Clone(o.names) // t is the graph's own
	for _, c := range d.curves {
		curve := Curve{Label: textutil.StripControlCharacters(c.name)}
		for _, t := range places {
			o.names["t"] = ofNumber(t)
			height := o.evaluate(c.formula, number)
			if o.faults != nil {
				return nil
			}
			curve.Places = append(curve.Places, [2]float64{t.Float(), height.numbers[0].Float()})
		}
		g.At, curve.Places = slices.Concat(g.At, curve.Places[pieces+1:]), curve.Places[:pieces+1]
		g.Curves = append(g.Curves, curve)
	}
	return g
}
