package svm

import (
	"slices"

	"hyperplane/learn/kernel"
)

// A memberGram keeps K among the members of the working set. Members keep their places from
// round to round, so a row that is still wanted needs only the entries of the newcomers.
// It changes no result, only the time taken.
type memberGram struct {
	source  *kernel.Gram
	round   int
	seated  []int
	since   []int        // the round in which each place got its point
	kept    []*memberRow // by place; nil until it is needed
	spare   []*memberRow
	patches [len(patchAges) + 1]patch // the last is of every member
	entries []float64
}

type memberRow struct {
	entries []float64
	round   int // when it was up to date; 0 if it holds nothing
}

// A patch is the members that came in the last few rounds.
type patch struct {
	round          int // when it was gathered
	places, points []int
	block          kernel.Block
}

var patchAges = [...]int{1, 4}

// seat makes these the members.
func (g *memberGram) seat(members []int) {
	if slices.Equal(g.seated, members) {
		return
	}
	g.round++
	kept, since := make([]*memberRow, len(members)), slices.Repeat([]int{g.round}, len(members))
	for m, point := range members[:min(len(members), len(g.seated))] {
		if g.seated[m] == point {
			kept[m], since[m], g.kept[m] = g.kept[m], g.since[m], nil
		}
	}
	for _, row := range g.kept {
		if row != nil {
			g.spare = append(g.spare, row)
		}
	}
	g.seated, g.kept, g.since = append(g.seated[:0], members...), kept, since
}

// row returns K between member m and every member.
func (g *memberGram) row(m int) []float64 {
	row := g.kept[m]
	if row == nil || row.round != g.round {
		row = g.refresh(m)
	}
	return row.entries[:len(g.seated)]
}

func (g *memberGram) refresh(m int) *memberRow {
	n, row := len(g.seated), g.kept[m]
	if row == nil {
		row = new(memberRow)
		if len(g.spare) > 0 {
			row, g.spare = g.spare[len(g.spare)-1], g.spare[:len(g.spare)-1]
		}
		g.kept[m], row.round = row, 0
	}
	if room := n + n/4; n > len(row.entries) {
		row.entries = append(make([]float64, 0, room), row.entries...)[:room]
	}
	level := slices.IndexFunc(patchAges[:], func(age int) bool { return row.round > 0 && g.round-row.round <= age })
	if level == none {
		g.source.Row(row.entries[:n], g.seated[m], &g.patch(len(patchAges), g.round).block)
	} else {
		p := g.patch(level, patchAges[level])
		g.entries = resize(g.entries, len(p.places))
		g.source.Row(g.entries, g.seated[m], &p.block)
		for k, place := range p.places {
			row.entries[place] = g.entries[k]
		}
	}
	row.round = g.round
	return row
}

// patch returns the members that have been there for fewer rounds than age.
func (g *memberGram) patch(level, age int) *patch {
	p := &g.patches[level]
	if p.round != g.round {
		p.round, p.places, p.points = g.round, p.places[:0], p.points[:0]
		for m, since := range g.since {
			if g.round-since < age {
				p.places, p.points = append(p.places, m), append(p.points, g.seated[m])
			}
		}
		g.source.Gather(&p.block, p.points)
	}
	return p
}
