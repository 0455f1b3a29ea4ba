package kernel

import (
	"math"
	"slices"
)

// Grid returns f at base with feature kx set to xs[c] and feature ky to ys[r], at index r*len(xs)+c.
// With ky < 0 every row is the same, and there is one even if ys is empty.
//
// It is made for drawing. Where f is smooth it is computed at a few nodes and interpolated,
// so a value may differ from Score by about 1e-9 of the size of f's terms.
func (e *Expansion) Grid(base []float64, kx, ky int, xs, ys []float64) []float64 {
	if ky < 0 {
		across := e.axis(kx, xs)
		return slices.Repeat(across.spread(e.sample(base, across, axis{feature: -1, nodes: []float64{0}})), max(1, len(ys)))
	}
	if len(xs) == 0 || len(ys) == 0 {
		return nil
	}
	across, down := e.axis(kx, xs), e.axis(ky, ys)
	byColumn := transpose(e.sample(base, across, down), len(across.nodes))
	return across.spread(transpose(down.spread(byColumn), len(ys)))
}

// An axis is the places along one feature where f is computed.
type axis struct {
	feature int
	nodes   []float64
	blend   []float64 // for each wanted place, the weight of each node; nil if the nodes are those places
}

// axis takes Chebyshev nodes when fewer of them than there are places will pin f down.
func (e *Expansion) axis(feature int, places []float64) axis {
	if len(places) < 2 {
		return axis{feature: feature, nodes: places}
	}
	low, high := slices.Min(places), slices.Max(places)
	middle, radius := (low+high)/2, (high-low)/2
	needed := e.kernel.nodesNeeded(radius)
	if needed >= float64(len(places)) || radius <= 1e-6*math.Abs(middle) {
		return axis{feature: feature, nodes: places}
	}
	a := axis{feature: feature, nodes: make([]float64, int(needed))}
	for m := range a.nodes {
		a.nodes[m] = middle + radius*math.Cos(math.Pi*float64(m)/float64(len(a.nodes)-1))
	}
	for _, place := range places {
		a.blend = append(a.blend, barycentric(a.nodes, place)...)
	}
	return a
}

// nodesNeeded is how many Chebyshev nodes reproduce K along a line of the given half-length.
func (k Kernel) nodesNeeded(radius float64) float64 {
	switch k.Kind {
	case RBF: // the coefficients of a bell fall like exp(−m²/4γr²)
		return 10 + 10*radius*math.Sqrt(k.Gamma)
	case Poly:
		if k.Degree > 12 { // so steep that rounding at the rim would swamp the middle
			return math.Inf(1)
		}
		return float64(max(k.Degree, 1) + 1)
	}
	return 2
}

// barycentric returns the share of each Chebyshev node in the interpolated value at place.
func barycentric(nodes []float64, place float64) []float64 {
	shares := make([]float64, len(nodes))
	if m := slices.Index(nodes, place); m >= 0 {
		shares[m] = 1
		return shares
	}
	total := 0.0
	for m, node := range nodes {
		shares[m] = float64(1-m%2*2) / (place - node)
		if m == 0 || m == len(nodes)-1 {
			shares[m] /= 2
		}
		total += shares[m]
	}
	for m := range shares {
		shares[m] /= total
	}
	return shares
}

// spread turns rows of values at the nodes into rows of values at the wanted places.
func (a axis) spread(values []float64) []float64 {
	if a.blend == nil {
		return values
	}
	places := len(a.blend) / len(a.nodes)
	wanted := make([]float64, len(values)/len(a.nodes)*places)
	for r := range len(values) / len(a.nodes) {
		dots(wanted[r*places:][:places], values[r*len(a.nodes):][:len(a.nodes)], a.blend)
	}
	return wanted
}

func transpose(values []float64, columns int) []float64 {
	rows, turned := len(values)/columns, make([]float64, len(values))
	for at, value := range values {
		turned[at%columns*rows+at/columns] = value
	}
	return turned
}

// sample computes f at every pair of nodes, row by row.
func (e *Expansion) sample(base []float64, across, down axis) []float64 {
	if e.kernel.Kind == RBF && down.feature >= 0 {
		return e.sampleBells(base, across, down)
	}
	x, values := slices.Clone(base), make([]float64, 0, len(across.nodes)*len(down.nodes))
	for _, y := range down.nodes {
		if down.feature >= 0 {
			x[down.feature] = y
		}
		for _, x[across.feature] = range across.nodes {
			values = append(values, e.Score(x))
		}
	}
	return values
}

// sampleBells uses that an RBF term is a bell across, times a bell down, times a height.
func (e *Expansion) sampleBells(base []float64, across, down axis) []float64 {
	width := len(across.nodes)
	values := slices.Repeat([]float64{e.b}, width*len(down.nodes))
	bellAcross, bellDown, x := make([]float64, width), make([]float64, len(down.nodes)), slices.Clone(base)
	for t, weight := range e.weights {
		point := e.data.Row(t)
		x[across.feature], x[down.feature] = point[across.feature], point[down.feature]
		height := weight * e.kernel.At(x, point)
		left, right := e.bell(bellAcross, across, point)
		top, bottom := e.bell(bellDown, down, point)
		for r := top; r < bottom; r++ {
			AddScaled(values[r*width+left:], height*bellDown[r], bellAcross[left:right])
		}
	}
	return values
}

// bell fills in the point's bell along an axis, and returns the stretch where it is worth adding.
func (e *Expansion) bell(values []float64, a axis, point []float64) (from, to int) {
	const faint = 1e-12
	e.kernel.Row(values, point[a.feature:][:1], a.nodes)
	to = len(values)
	for from < to && values[from] < faint {
		from++
	}
	for from < to && values[to-1] < faint {
		to--
	}
	return from, to
}
