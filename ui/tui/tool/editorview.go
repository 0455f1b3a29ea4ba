package tool

import (
	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/runview"
)

// Adjust draws the points as they are now.
func (e *Editor) Adjust(painter *runview.Painter) {
	painter.DataOnly = true
	painter.Cover, painter.NoModel = e.over, e.set.Trainable() != nil
	painter.Adjust = func(options *explain.PlotOptions) {
		options.Still, options.DataAxes, options.Stage = true, true, 0
		if now := e.on.Now().Analysis.Data; now.Dim() != e.set.Dim() {
			options.View = explain.FirstView(now)
		}
	}
}

// over puts the points as they are now, and the cursor, on a scene of the last model that was solved.
func (e *Editor) over(scene *plot.Scene) *plot.Scene {
	solved := e.on.Now().Analysis.Data
	if solved != e.set {
		points := e.RunFormatter.Plots().DataScene(e.set, explain.PlotOptions{View: e.on.Plane})
		if e.set.Trainable() != nil || solved.Dim() != e.set.Dim() {
			scene = points
		} else {
			scene.Strokes = nil
			if solved.Len() == e.set.Len() {
				points.Points.Marks = scene.Points.Marks
			}
			if solved != solved.Source() {
				unscaleScene(scene, solved.Scaling, e.on.Plane)
			}
		}
		scene.Points = points.Points
	}
	scene.X, scene.Y = e.x, e.y
	if e.held >= 0 {
		scene.Points.Marks[e.held] |= plot.Focused | plot.Picked
	} else {
		scene.Pins = append(scene.Pins, plot.Pin{At: e.cursor.place(), Glyph: theme.Cursor, Role: theme.Picked})
	}
	return scene
}

// unscaleScene moves a scene's model from standardised coordinates to the source's, in which points are edited.
func unscaleScene(scene *plot.Scene, scaling *data.Scaling, view explain.View) {
	mean, scale := plot.XY{X: scaling.Mean[view.X].Float()}, plot.XY{X: scaling.Scale[view.X].Float(), Y: 1}
	if len(scaling.Mean) > 1 {
		mean.Y, scale.Y = scaling.Mean[view.Y].Float(), scaling.Scale[view.Y].Float()
	}
	for k, boundary := range scene.Boundaries {
		scene.Boundaries[k].Surface = boundary.Unscale(mean, scale)
	}
	for k, side := range scene.Sides {
		scene.Sides[k] = side.Unscale(mean, scale)
	}
	scene.Pins = nil
}

// Lines says what is under the cursor.
func (e *Editor) Lines(int) []canvas.Line {
	where := format.Muted(e.T("tool.cursor")).Add(theme.Strong, e.RunFormatter.Vector(e.cursor.at))
	if i := e.under(); i >= 0 {
		where = canvas.In(theme.Selected, learn.PointName(i)).Add(theme.Strong, " = "+e.RunFormatter.Vector(e.set.Point(i))).
			Add(theme.Class(e.set.Y[i]), "  "+theme.Point(e.set.Y[i])+" "+e.RunFormatter.Class(e.set, e.set.Y[i]))
	}
	if e.held >= 0 {
		where = where.Add(theme.Picked, "  "+e.T("tool.held"))
	}
	if e.movable != nil {
		return []canvas.Line{where}
	}
	state := e.RunFormatter.Status(e.on.Now())
	if e.set.Trainable() != nil {
		state = canvas.In(theme.Picked, e.T("tool.needs-both"))
	}
	return []canvas.Line{where, state, format.Muted(e.T("tool.edit-how")), format.Muted(e.T("tool.edit-mouse"))}
}
