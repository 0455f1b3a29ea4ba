package canvas

import (
	"image"
	"slices"
)

// Controls are the places of a frame that answer to the mouse. Drawing only lists them, and changes nothing.
type Controls struct {
	clicks  []control[func(image.Point)]
	scrolls []control[func(rows int)]
}

type control[F func(image.Point) | func(int)] struct {
	area image.Rectangle
	act  F
}

// Controls returns those of the whole grid.
func (c Canvas) Controls() *Controls { return c.controls }

// OnClick makes c answer to a click.
func (c Canvas) OnClick(act func()) {
	if act != nil {
		c.OnClickAt(func(image.Point) { act() })
	}
}

// OnClickAt is OnClick for an act that needs the cell of the screen.
func (c Canvas) OnClickAt(act func(image.Point)) {
	c.controls.clicks = append(c.controls.clicks, control[func(image.Point)]{c.Bounds(), act})
}

// OnScroll makes c answer to the wheel and the scroll keys.
func (c Canvas) OnScroll(act func(rows int)) {
	c.controls.scrolls = append(c.controls.scrolls, control[func(int)]{c.Bounds(), act})
}

// Click acts on the topmost control at a cell.
func (c *Controls) Click(at image.Point) {
	for _, click := range slices.Backward(c.clicks) {
		if at.In(click.area) {
			click.act(at)
			return
		}
	}
}

// Wheel scrolls the area under the mouse, or else the last that was drawn.
func (c *Controls) Wheel(at image.Point, rows int) {
	for k, scroll := range c.scrolls {
		if at.In(scroll.area) || k == len(c.scrolls)-1 {
			scroll.act(rows)
			return
		}
	}
}

// Scroll scrolls the first area that was drawn.
func (c *Controls) Scroll(rows int) {
	if len(c.scrolls) > 0 {
		c.scrolls[0].act(rows)
	}
}
