package data

import (
	"iter"
	"slices"

	"hyperplane/learn"
)

// Add returns a copy with one more point, last and unnamed.
func (s *Set) Add(x learn.Vector, y float64) *Set {
	added := s.edited(s.splice(s.Len(), s.Len(), x), append(slices.Clip(s.Y), y))
	if s.Names != nil {
		added.Names = append(slices.Clip(s.Names), "")
	}
	return added
}

// Move returns a copy with point i at x.
func (s *Set) Move(i int, x learn.Vector) *Set { return s.edited(s.splice(i, i+1, x), s.Y) }

// Flip returns a copy with point i in the other class.
func (s *Set) Flip(i int) *Set {
	y := slices.Clone(s.Y)
	y[i] = -y[i]
	return s.edited(*s.Dataset, y)
}

// Delete returns a copy without point i.
func (s *Set) Delete(i int) *Set {
	left := s.edited(s.splice(i, i+1, nil), slices.Concat(s.Y[:i], s.Y[i+1:]))
	if s.Names != nil {
		left.Names = slices.Concat(s.Names[:i], s.Names[i+1:])
	}
	return left
}

func (s *Set) edited(points learn.Dataset, y []float64) *Set {
	edited := *s
	points.Y = y
	edited.Dataset, edited.Edited, edited.source = &points, true, nil
	return &edited
}

// splice copies the points, with x in place of those from up to to.
func (s *Set) splice(from, to int, x learn.Vector) learn.Dataset {
	points := s.Blank(s.Stored() + len(x))
	add := func(cells iter.Seq2[int, learn.Number]) {
		for k, value := range cells {
			points.Put(k, value)
		}
		points.EndPoint(0)
	}
	for i := range from {
		add(s.Exact(i))
	}
	if x != nil {
		add(slices.All(x))
	}
	for i := to; i < s.Len(); i++ {
		add(s.Exact(i))
	}
	return *points
}
