package descent

import (
	"hyperplane/learn"
	"slices"
)

// An ordering is the rows as one epoch takes them.
type ordering struct {
	epoch int
	rows  []int
}

// batchAfter returns the rows of the step after so many, which the caller must not change.
func (p *problem) batchAfter(steps int) learn.Pick {
	rows := p.rowsOf(steps / p.perEpoch)
	first := steps % p.perEpoch * p.Batch
	return slices.Clip(rows[first:min(first+p.Batch, len(rows))])
}

// rowsOf returns the rows of an epoch, from 0. It keeps the latest, since a key makes only one of its steps.
func (p *problem) rowsOf(epoch int) []int {
	if p.Order != Reshuffle && p.Order != Random {
		epoch = 0
	}
	if kept := p.ordering.Load(); kept != nil && kept.epoch == epoch {
		return kept.rows
	}
	n, random := p.Data.Len(), learn.Random(p.Seed, -1-epoch)
	rows := learn.Indices(n)
	switch p.Order {
	case Shuffle, Reshuffle:
		rows = random.Perm(n)
	case Random:
		for k := range rows {
			rows[k] = random.IntN(n)
		}
	}
	p.ordering.Store(&ordering{epoch, rows})
	return rows
}
