package grading

import (
	"slices"
	"strings"

	"hyperplane/learn"
)

// NumberPoints converts indices to point numbers, which start at 1.
func NumberPoints(points []int) learn.Vector {
	numbers := make(learn.Vector, len(points))
	for k, i := range points {
		numbers[k] = learn.Int(i + 1)
	}
	return numbers
}

// FormatPoints returns the names of at most 12 points, for a message.
func FormatPoints(points []int) string {
	const most = 12
	names := learn.Pick(points[:min(len(points), most)]).Names()
	if len(points) > most {
		names = append(names, "...")
	}
	return strings.Join(names, ", ")
}

// AreSetsEqual reports whether a and b have the same elements in any order.
func AreSetsEqual(a, b []int) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// FilterPoints returns the points for which predicate is true.
func FilterPoints(points []int, predicate func(i int) bool) []int {
	return slices.DeleteFunc(slices.Clone(points), func(i int) bool { return !predicate(i) })
}

// SubtractPoints returns the points that are not in others.
func SubtractPoints(points, others []int) []int {
	sorted := slices.Sorted(slices.Values(others))
	return FilterPoints(points, func(i int) bool {
		_, found := slices.BinarySearch(sorted, i)
		return !found
	})
}

// AreAllOnBoundary reports whether points is not empty and every one has the score 0.
func AreAllOnBoundary(standing learn.Assessment, points []int) bool {
	return len(points) > 0 && !slices.ContainsFunc(points, func(i int) bool { return standing.Scores[i] != 0 })
}
