// Package geometry answers questions about the data alone: whether a plane
// separates the classes, with a proof either way, and by how wide a margin.
//
// Both are one question. Fold each point into z = y·x̂, where x̂ is (x, 1), or x
// without a bias. Either the convex hull of the z holds the origin, and the classes
// overlap, or its nearest point to the origin is the normal of the widest plane.
// That point is sought in floats, and then confirmed or corrected in whole numbers.
package geometry

import (
	"context"
	"slices"

	"hyperplane/learn"
)

// folded is the data seen as the points z.
type folded struct {
	*learn.Dataset
	bias bool
}

// width is the length of z.
func (f folded) width() int {
	if f.bias {
		return f.Dim() + 1
	}
	return f.Dim()
}

// A solver does the linear algebra of nearest, in floats or exactly.
type solver interface {
	// fit returns the u of any sign that minimise ‖Σu·z‖² + (1 − Σu)² over these
	// points, with 0 for a point that adds nothing to those before it.
	// It keeps w = Σu·z and t = 1 − Σu.
	fit(ctx context.Context, points []learn.Term) learn.Vector
	// violator returns a point with w·z < t.
	violator(ctx context.Context) (point int, found bool)
}

// nearest minimises ‖Σu·z‖² + (1 − Σu)² over u ≥ 0 by Lawson and Hanson's active-set
// method, starting from the given u. At the end w·z ≥ t for every point, and t is 0
// only if the hull holds the origin. Each round lowers the objective, so duplicate
// and collinear points cannot make it cycle.
func nearest(ctx context.Context, s solver, active []learn.Term) ([]learn.Term, error) {
	for {
		target := s.fit(ctx, active)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if blocked := moveTowards(active, target); blocked >= 0 {
			active = slices.Delete(active, blocked, blocked+1)
			continue
		}
		point, found := s.violator(ctx)
		if !found {
			return active, ctx.Err()
		}
		active = append(active, learn.Term{Point: point})
	}
}

// moveTowards moves the weights to the target, or until one of them falls to 0.
// It returns that one's place, or -1.
func moveTowards(active []learn.Term, target learn.Vector) (blocked int) {
	blocked = -1
	var way learn.Number
	for k, term := range active {
		if target[k].Sign() > 0 {
			continue
		}
		if term.Alpha.Sign() <= 0 {
			return k
		}
		if room := term.Alpha.Div(term.Alpha.Sub(target[k])); blocked < 0 || room.Cmp(way) < 0 {
			blocked, way = k, room
		}
	}
	for k, term := range active {
		active[k].Alpha = target[k]
		if blocked >= 0 {
			active[k].Alpha = term.Alpha.Add(way.Mul(target[k].Sub(term.Alpha)))
		}
	}
	return blocked
}
