package svm

import (
	"cmp"
	"math"
	"slices"

	"hyperplane/learn"
)

// A shortlist is the scratch space for choosing working sets.
type shortlist struct {
	v               []float64
	noRise, noFall  []float64 // as in the solver, but for every point
	fenced          bool      // those are up to date, but for the members
	chosen          []bool
	rising, falling leaders
	violators, free []int
}

// workingSet takes three kinds of point. The worst violators at each end carry the test. The free
// points stop the rounds from undoing each other's work. An even spread of all violators
// lets a round settle many points: the worst alone all pull one way, and only swing the model about.
func (s *solver) workingSet(v []float64, wanted []int) []int {
	list := s.fencedShortlist()
	list.scan(v, s.b, s.config.Tol/2)
	chosen := list.falling.appendTo(list.rising.appendTo(slices.Clone(wanted)))
	count := min(max(len(v)/100, 128), 500, len(list.violators))
	for k := range count {
		chosen = append(chosen, list.violators[k*len(list.violators)/count])
	}
	free := list.free
	if len(free) > s.mostFree() {
		free = free[:0]
		for _, point := range s.members {
			if s.role(s.alpha[point]) == Free {
				free = append(free, point)
			}
		}
		slices.SortFunc(free, func(i, j int) int { return cmp.Compare(math.Abs(v[j]-s.b), math.Abs(v[i]-s.b)) })
		free = free[:min(len(free), fewFree)]
	}
	return list.seated(s.members, append(chosen, free...))
}

// When the free points are too many to take whole, so many of the last round's stay.
const fewFree = 128

// mostFree is how many free points a working set takes whole. That slows every step, so it pays
// only on a run that has proved slow, and the more so where a round costs much.
func (s *solver) mostFree() int {
	most := 800
	if s.config.Kernel.IsLinear() {
		most = min(max(3*int(math.Sqrt(float64(s.data.Stored()))), 400), learn.MaxFeatures+fewFree)
	}
	return min(most, max(fewFree, s.progress.Updates/3))
}

// seated orders the chosen points so that those which were members keep their places.
func (l *shortlist) seated(old, chosen []int) []int {
	count := 0
	for _, point := range chosen {
		if !l.chosen[point] {
			l.chosen[point], count = true, count+1
		}
	}
	members := slices.Repeat([]int{none}, count)
	for m, point := range old[:min(len(old), count)] {
		if l.chosen[point] {
			members[m], l.chosen[point] = point, false
		}
	}
	place := 0
	for _, point := range chosen {
		if l.chosen[point] {
			place += slices.Index(members[place:], none)
			members[place], l.chosen[point] = point, false
		}
	}
	return members
}

// fencedShortlist brings the shortlist's fences up to date with α.
func (s *solver) fencedShortlist() *shortlist {
	list, n := &s.shortlist, len(s.alpha)
	if !list.fenced {
		list.noRise, list.noFall, list.chosen, list.fenced = resize(list.noRise, n), resize(list.noFall, n), resize(list.chosen, n), true
		for point := range s.alpha {
			list.noRise[point], list.noFall[point] = s.fences(point)
		}
	}
	for _, point := range s.members {
		list.noRise[point], list.noFall[point] = s.fences(point)
	}
	return list
}

// scan finds the leaders at each end, the free points, and every point that breaks its KKT condition with this b.
func (l *shortlist) scan(v []float64, b, tolerance float64) {
	const eachEnd = 32
	l.rising.reset(eachEnd)
	l.falling.reset(eachEnd)
	l.violators, l.free = l.violators[:0], l.free[:0]
	noRise, noFall := l.noRise[:len(v)], l.noFall[:len(v)]
	above, below := b+tolerance, b-tolerance
	for point, value := range v {
		up, low := value-noRise[point], value+noFall[point]
		if up > l.rising.bar {
			l.rising.add(point, up)
		}
		if -low > l.falling.bar {
			l.falling.add(point, -low)
		}
		if up > above || low < below {
			l.violators = append(l.violators, point)
		}
		if up == low {
			l.free = append(l.free, point)
		}
	}
}

// leaders keeps the points with the highest values, in a heap whose root is the lowest of them.
type leaders struct {
	heap []entry
	bar  float64 // the value to beat
}

type entry struct {
	point int
	value float64
}

func (l *leaders) reset(size int) {
	l.heap, l.bar = resize(l.heap, size), math.Inf(-1)
	for at := range l.heap {
		l.heap[at] = entry{none, l.bar}
	}
}

func (l *leaders) add(point int, value float64) {
	heap, at := l.heap, 0
	for child := 1; child < len(heap); child = 2*at + 1 {
		if child+1 < len(heap) && heap[child+1].value < heap[child].value {
			child++
		}
		if heap[child].value >= value {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at] = entry{point, value}
	l.bar = heap[0].value
}

func (l *leaders) appendTo(points []int) []int {
	for _, e := range l.heap {
		if e.point != none {
			points = append(points, e.point)
		}
	}
	return points
}
