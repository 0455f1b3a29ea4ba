package geometry

import (
	"cmp"
	"slices"
)

// Hull returns the corners of the points' convex hull, anticlockwise from the leftmost,
// by Andrew's monotone chain. Collinear points give two corners, and equal points one.
// It is for drawing: floats decide what is collinear.
func Hull(points [][2]float64) [][2]float64 {
	sorted := slices.Clone(points)
	slices.SortFunc(sorted, func(a, b [2]float64) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) })
	sorted = slices.Compact(sorted)
	if len(sorted) < 3 {
		return sorted
	}
	lower := chain(sorted)
	slices.Reverse(sorted)
	return append(lower, chain(sorted)...)
}

// chain returns the path through sorted points that only turns left, less its last point.
func chain(sorted [][2]float64) [][2]float64 {
	var path [][2]float64
	for _, p := range sorted {
		for len(path) >= 2 && !turnsLeft(path[len(path)-2], path[len(path)-1], p) {
			path = path[:len(path)-1]
		}
		path = append(path, p)
	}
	return path[:len(path)-1]
}

func turnsLeft(a, b, c [2]float64) bool {
	return (b[0]-a[0])*(c[1]-a[1]) > (b[1]-a[1])*(c[0]-a[0])
}
