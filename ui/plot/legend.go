package plot

import (
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"slices"
	"strings"
)

// legendRows returns as many keys as fit in so many rows, in their order of importance.
func legendRows(th *theme.Theme, keys []Key, crowded bool, width, most int) []canvas.Line {
	if len(keys) == 0 || most == 0 {
		return nil
	}
	rows, y := make([]canvas.Line, most), 0
	for _, key := range keys {
		entry := key.Line(crowded)
		for y < most-1 && rows[y].Width(th)+entry.Width(th) > width {
			y++
		}
		if rows[y].Width(th)+entry.Width(th) <= width {
			rows[y] = canvas.Join(rows[y], entry, canvas.Text("  "))
		}
	}
	for y, row := range rows {
		rows[y] = row[:max(0, len(row)-1)]
	}
	return rows
}

// LegendLine returns the keys in one line, for pictures that share a legend.
func LegendLine(th *theme.Theme, keys []Key, crowded bool, width int) canvas.Line {
	return canvas.Join(legendRows(th, keys, crowded, width, 1)...)
}

// Line returns the key as the legend has it.
func (k Key) Line(crowded bool) canvas.Line { return k.swatch(crowded).Add(theme.Muted, " "+k.Text) }

func (k Key) swatch(crowded bool) canvas.Line {
	switch {
	case k.Class != 0:
		return canvas.In(theme.Class(k.Class), theme.Point(k.Class))
	case k.Pen != nil:
		stroke := [...]string{Thin: theme.Across, Solid: theme.Half, Thick: theme.Thick, ThickDashed: theme.ThickDashes, Dashed: theme.Dashes, Dotted: theme.Dots}[k.Pen.Style]
		return canvas.In(k.Pen.Role, stroke+stroke)
	case k.Tint == theme.Disputed:
		return canvas.In(theme.Accent, theme.Shades[0])
	case k.Mark == Mistake:
		return canvas.In(theme.Mistake, theme.MistakeMark)
	case crowded && k.Mark&(Free|Bound) != 0:
		return canvas.Text(loneMarks[k.Mark])
	case k.Mark != 0:
		return decorate(canvas.Text(" "), k.Mark)
	}
	return canvas.In(k.Role, k.Glyph)
}

// drawnKeys returns the keys of what is in view.
func (s *Scene) drawnKeys(v view, strokes []Stroke, pins []Pin) []Key {
	var marks Mark
	for _, mark := range s.Points.Marks {
		marks |= mark
	}
	return slices.DeleteFunc(slices.Clone(s.Legend), func(k Key) bool {
		switch {
		case k.Mark != 0:
			return marks&k.Mark == 0
		case k.Pen != nil:
			return !slices.ContainsFunc(strokes, func(stroke Stroke) bool { return stroke.Pen == *k.Pen && v.shows(stroke.Through) })
		case k.Tint == theme.Disputed:
			return !s.isDisputed(v)
		case k.Tint == theme.Clear && k.Glyph != "":
			return !slices.ContainsFunc(pins, func(pin Pin) bool { return pin.Glyph == k.Glyph && v.shows([]XY{pin.At, pin.At}) })
		}
		return false
	})
}

func (v view) shows(path []XY) bool {
	for k := 1; k < len(path); k++ {
		if _, _, visible := v.clip(v.dot(path[k-1]), v.dot(path[k])); visible {
			return true
		}
	}
	return false
}

func (s *Scene) isDisputed(v view) bool {
	const samples = 40 // each way
	tint := s.tints(v)
	for k := range samples * samples {
		if tint(v.place(XY{(float64(k%samples) + 0.5) * v.w / samples, (float64(k/samples) + 0.5) * v.h / samples})) == theme.Disputed {
			return true
		}
	}
	return false
}

// MergeLegends returns each key of some frames once.
func MergeLegends(frames ...Frame) (keys []Key) {
	for _, frame := range frames {
		for _, k := range frame.Legend {
			if !slices.ContainsFunc(keys, func(other Key) bool { return other.Text == k.Text }) {
				keys = append(keys, k)
			}
		}
	}
	return keys
}

// crowdKeys leaves out the marks that a crowd has hidden, and explains its shades.
func (s *raster) crowdKeys(keys []Key, density string) []Key {
	keys = slices.DeleteFunc(keys, func(k Key) bool { return loneMarks[k.Mark] != "" && !s.glyphs[loneMarks[k.Mark]] })
	if len(keys) >= 2 && density != "" && slices.ContainsFunc(theme.Shades[:], func(shade string) bool { return s.glyphs[shade] }) {
		keys = slices.Insert(keys, 2, Key{Text: density, Glyph: strings.Join(theme.Shades[:], "")})
	}
	return keys
}
