package plot

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"math"
	"strings"

	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
)

// The picture and its plotting area, in pixels.
const (
	pictureW, pictureH = 1000, 800
	areaLeft, areaTop  = 90, 110
	areaW, areaH       = 870, 560
)

type svgWriter struct {
	bytes.Buffer
	theme *theme.Theme
	view  view
}

// SVG returns the scene as a picture for a slide, under a title and a subtitle.
func (s *Scene) SVG(title, subtitle string) []byte {
	out := &svgWriter{theme: theme.Paper(), view: s.view(areaW, areaH)}
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d" font-size="18"`+
		` font-family="'Helvetica Neue', Arial, 'DejaVu Sans', 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif">
<title>%s</title>
<rect width="100%%" height="100%%" fill="#fff"/>
<clipPath id="area"><rect width="%d" height="%d"/></clipPath>
<g transform="translate(%d %d)">
<g clip-path="url(#area)">
`, pictureW, pictureH, html.EscapeString(title), areaW, areaH, areaLeft, areaTop)
	out.tints(s.tints(out.view))
	strokes, pins, notice := s.strokes(out.theme, out.view)
	if len(s.Boundaries) == 0 && len(strokes) == 0 {
		out.grid(s)
	}
	out.strokes(strokes)
	out.points(s.Points)
	for _, pin := range pins {
		at := out.view.dot(pin.At)
		out.text(XY{at.X, at.Y + 8}, pin.Glyph, pin.Role, `text-anchor="middle" font-size="24" font-weight="bold"`)
		if pin.Glyph != "" {
			at.Y += 28
		}
		out.label(XY{at.X, at.Y + 6}, pin.Label, pin.Role)
	}
	out.text(XY{areaW / 2, 34}, notice, theme.Picked, `text-anchor="middle" font-size="22"`)
	out.WriteString("</g>\n")
	out.axes(s)
	out.text(XY{0, -62}, title, theme.Strong, fmt.Sprintf(`font-size="%d" font-weight="bold"`, out.sizeToFit(title, 26)))
	out.text(XY{0, -26}, subtitle, theme.Plain, fmt.Sprintf(`font-size="%d"`, out.sizeToFit(subtitle, 21)))
	out.legend(s.drawnKeys(out.view, strokes, pins))
	out.WriteString("</g>\n</svg>\n")
	return out.Bytes()
}

// textWidth estimates the width of text, per pixel of its size.
func (o *svgWriter) textWidth(text string) float64 {
	return 0.54 * float64(canvas.Text(text).Width(o.theme))
}

func (o *svgWriter) sizeToFit(text string, size float64) int {
	return int(min(size, areaW/o.textWidth(text+" ")))
}

func (o *svgWriter) text(at XY, text string, role theme.Role, attributes string) {
	if text != "" {
		fmt.Fprintf(o, `<text x="%.1f" y="%.1f" fill="%s" %s xml:space="preserve">%s</text>`+"\n", at.X, at.Y, o.theme.Ink(role), attributes, html.EscapeString(text))
	}
}

// label centres text within the area, with a halo that keeps lines from crossing it.
func (o *svgWriter) label(at XY, text string, role theme.Role) {
	half := 9*o.textWidth(text) + 6
	at = XY{max(half, min(at.X, areaW-half)), max(20, min(at.Y, areaH-8))}
	// The halo is a copy of its own, since SVG 1.1 always paints a stroke over its text.
	o.text(at, text, role, `text-anchor="middle" stroke="#fff" stroke-opacity="0.85" stroke-width="8" stroke-linejoin="round" aria-hidden="true"`)
	o.text(at, text, role, `text-anchor="middle"`)
}

// tints paints runs of one tint in thin rows, whose steps the boundary's stroke covers.
func (o *svgWriter) tints(tint func(XY) theme.Tint) {
	const grain = 2
	paths := make([]strings.Builder, theme.Lit)
	for y := 0; y < areaH; y += grain {
		at := func(x int) theme.Tint { return tint(o.view.place(XY{float64(x) + 0.5, float64(y) + grain/2})) }
		for start, x := 0, 1; x <= areaW; x++ {
			if run := at(start); x == areaW || at(x) != run {
				fmt.Fprintf(&paths[run], "M%d %dH%dv%dH%[1]dz", start, y, x, grain)
				start = x
			}
		}
	}
	for tint := theme.Clear + 1; tint < theme.Lit; tint++ {
		if path := paths[tint].String(); path != "" {
			fmt.Fprintf(o, `<path fill="%s" shape-rendering="crispEdges" d="%s"/>`+"\n", o.theme.Wash(tint), path)
		}
	}
}

func (o *svgWriter) strokes(strokes []Stroke) {
	var path strings.Builder
	for k, stroke := range strokes {
		if len(stroke.Through) == 1 { // the round caps of a line of no length make a dot
			stroke.Through = []XY{stroke.Through[0], stroke.Through[0]}
		}
		for n := 1; n < len(stroke.Through); n++ {
			if from, to, visible := o.view.clip(o.view.dot(stroke.Through[n-1]), o.view.dot(stroke.Through[n])); visible && !inGap(from, to, stroke.Pen) {
				fmt.Fprintf(&path, "M%.1f %.1fL%.1f %.1f", from.X, from.Y, to.X, to.Y)
			}
		}
		if k == len(strokes)-1 || strokes[k+1].Pen != stroke.Pen {
			o.path(path.String(), stroke.Pen)
			path.Reset()
		}
	}
}

// inGap leaves out some pieces of a dashed contour, which are each too short to hold a dash and a gap.
func inGap(from, to XY, pen Pen) bool {
	const dash = 14
	return pen.Style == ThickDashed && math.Hypot(to.X-from.X, to.Y-from.Y) < dash && (int(from.X/dash)+int(from.Y/dash))%2 == 0
}

// grid helps to read coordinates off a plot that has only points.
func (o *svgWriter) grid(s *Scene) {
	v, path := o.view, ""
	for _, tick := range s.X.ticks(v.low.X, v.high.X, 20) {
		path += fmt.Sprintf("M%.1f 0V%d", v.dot(XY{tick.At, 0}).X, areaH)
	}
	for _, tick := range s.Y.ticks(v.low.Y, v.high.Y, 16) {
		path += fmt.Sprintf("M0 %.1fH%d", v.dot(XY{0, tick.At}).Y, areaW)
	}
	fmt.Fprintf(o, `<path fill="none" stroke="#ddd" d="%s"/>`+"\n", path)
}

func (o *svgWriter) path(path string, pen Pen) {
	style := [...]string{
		Thin: `stroke-width="2.5"`, Solid: `stroke-width="5"`, Thick: `stroke-width="3.5"`, ThickDashed: `stroke-width="3" stroke-dasharray="12 9"`,
		Dashed: `stroke-width="2" stroke-dasharray="10 8"`, Dotted: `stroke-width="2.5" stroke-dasharray="1 7"`,
	}[pen.Style]
	fmt.Fprintf(o, `<path fill="none" stroke-linecap="round" stroke="%s" %s d="%s"/>`+"\n", o.theme.Ink(pen.Role), style, path)
}

// points draws one shape for all the points of a class that fall on the same spot.
func (o *svgWriter) points(cloud Cloud) {
	radius := 10.0
	if len(cloud.At) > mostDecorated {
		radius = 3.5
	}
	var spots []image.Point
	members := map[image.Point][]int{}
	for i, p := range cloud.At {
		at := o.view.dot(p)
		spot := image.Pt(int(math.Round(at.X/3)), int(math.Round(at.Y/3)))
		if members[spot] == nil {
			spots = append(spots, spot)
		}
		members[spot] = append(members[spot], i)
	}
	for _, spot := range spots {
		points := members[spot]
		at, marks := o.view.dot(cloud.At[points[0]]), map[float64]Mark{}
		for _, i := range points {
			marks[cloud.Class[i]] |= cloud.mark(i)
		}
		for _, class := range []float64{1, -1} {
			if mark, present := marks[class]; present {
				o.point(at, radius, class, mark)
			}
		}
		if cloud.Name != nil && len(cloud.At) <= mostDecorated {
			o.label(XY{at.X, at.Y + 1.8*radius + 18}, cloud.Name(points), theme.Muted)
		}
	}
}

func (o *svgWriter) point(at XY, r, class float64, marks Mark) {
	fill := o.theme.Ink(theme.Class(class))
	if class > 0 {
		fmt.Fprintf(o, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`+"\n", at.X, at.Y, r*0.9, fill)
	} else if class < 0 {
		fmt.Fprintf(o, `<path d="M%.1f %.1fl%.1f %.1fh%.1fz" fill="%s"/>`+"\n", at.X, at.Y-1.15*r, r, 1.8*r, -2*r, fill)
	}
	ring := `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="none" stroke="%s" stroke-width="%.1f" %s/>` + "\n"
	if marks&Free != 0 {
		fmt.Fprintf(o, ring, at.X, at.Y, 1.55*r, o.theme.Ink(theme.Good), r/4, "")
	}
	if marks&Bound != 0 {
		fmt.Fprintf(o, ring, at.X, at.Y, 1.55*r, o.theme.Ink(theme.Slack), r/4, `stroke-dasharray="5 3"`)
	}
	if marks&Picked != 0 {
		fmt.Fprintf(o, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="4" fill="none" stroke="%s" stroke-width="2.5"/>`+"\n",
			at.X-1.8*r, at.Y-1.8*r, 3.6*r, 3.6*r, o.theme.Ink(theme.Picked))
	}
	if marks&Mistake != 0 {
		aside := 2.6 * r * math.Abs(class)
		o.text(XY{at.X - aside, at.Y + r}, theme.MistakeMark, theme.Mistake, fmt.Sprintf(`text-anchor="middle" font-size="%.0f" font-weight="bold"`, 3*r))
	}
}

func (o *svgWriter) axes(s *Scene) {
	v := o.view
	frame := fmt.Sprintf("M0 0H%dV%dH0z", areaW, areaH)
	for _, tick := range s.X.ticks(v.low.X, v.high.X, 10) {
		x := v.dot(XY{tick.At, 0}).X
		frame += fmt.Sprintf("M%.1f %dv7", x, areaH)
		o.text(XY{x, areaH + 28}, tick.Label, theme.Muted, `text-anchor="middle"`)
	}
	for _, tick := range s.Y.ticks(v.low.Y, v.high.Y, 8) {
		y := v.dot(XY{0, tick.At}).Y
		frame += fmt.Sprintf("M0 %.1fh-7", y)
		o.text(XY{-12, y + 6}, tick.Label, theme.Muted, `text-anchor="end"`)
	}
	fmt.Fprintf(o, `<path fill="none" stroke="%s" stroke-width="1.5" d="%s"/>`+"\n", o.theme.Ink(theme.Faint), frame)
	o.text(XY{areaW / 2, areaH + 56}, s.X.Name, theme.Plain, `text-anchor="middle" font-size="20"`)
	o.text(XY{-areaH / 2, -62}, s.Y.Name, theme.Plain, `text-anchor="middle" font-size="20" transform="rotate(-90)"`)
}

func (o *svgWriter) legend(keys []Key) {
	at := XY{12, areaH + 84}
	for _, key := range keys {
		width := 56 + 20*o.textWidth(key.Text)
		if at.X+width > areaW+40 {
			at = XY{12, at.Y + 28}
		}
		if key.Pen != nil {
			o.path(fmt.Sprintf("M%.1f %.1fh28", at.X-14, at.Y), *key.Pen)
		}
		if key.Tint != theme.Clear {
			fmt.Fprintf(o, `<rect x="%.1f" y="%.1f" width="20" height="16" fill="%s"/>`+"\n", at.X-10, at.Y-8, o.theme.Wash(key.Tint))
		}
		o.point(at, 7, key.Class, key.Mark)
		if key.Tint == theme.Clear {
			o.text(XY{at.X - 6, at.Y + 6}, key.Glyph, key.Role, "")
		}
		o.text(XY{at.X + 20, at.Y + 6}, key.Text, theme.Muted, "")
		at.X += width
	}
}
