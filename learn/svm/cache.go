package svm

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"hyperplane/learn/kernel"
)

// A row is kept only once it has cost more to compute than to store, so most runs use far less.
const cacheBytes = 128 << 20

// A stretch of points is few enough to stay in the processor's cache for all the rows.
const stretch = 512

// A rowCache keeps rows of K. It changes no result, only the time taken.
type rowCache struct {
	sync.Mutex
	gram   *kernel.Gram
	blocks []*kernel.Block // one for each stretch
	laid   sync.Once
	slots  []*slot
	slotOf map[int]*slot
	misses []int32   // how often each row has been asked for
	slab   []float64 // memory for further rows
	clock  int
}

type slot struct {
	point, used int
	row         []float64
}

// A rowJob subtracts push times a point's row of K.
type rowJob struct {
	change
	row   []float64 // nil for a row that is not kept
	known bool
}

// subtract does v −= Σ push·K(point, ·). It keeps the new rows that are wanted, given the work
// that has gone into each entry so far, in place of ones that are spare.
// Each v takes its terms in the same order however many cores share the work.
func (c *rowCache) subtract(v []float64, changes []change, wanted func(point int, spent float64) bool, spare func(point int) bool) {
	if len(changes) == 0 {
		return
	}
	c.Lock()
	defer c.Unlock()
	c.clock++
	if c.slotOf == nil {
		c.slotOf, c.misses = map[int]*slot{}, make([]int32, len(v))
	}
	jobs := make([]rowJob, len(changes))
	for k, change := range changes {
		jobs[k].change = change
		if kept := c.slotOf[change.point]; kept != nil {
			kept.used, jobs[k].row, jobs[k].known = c.clock, kept.row, true
		}
	}
	full := false
	for k, job := range jobs {
		c.misses[job.point]++
		if !job.known && !full && wanted(job.point, float64(c.misses[job.point])*c.gram.Cost()) {
			jobs[k].row = c.claim(job.point, len(v), spare)
			full = jobs[k].row == nil
		}
	}
	inParallel(len(c.stretches()), func(part int) {
		c.subtractStretch(v[part*stretch:min((part+1)*stretch, len(v))], part*stretch, jobs)
	})
}

func (c *rowCache) stretches() []*kernel.Block {
	c.laid.Do(func() {
		for from, n := 0, c.gram.Data().Len(); from < n; from += stretch {
			c.blocks = append(c.blocks, c.gram.Stretch(from, min(from+stretch, n)))
		}
	})
	return c.blocks
}

// subtractStretch does the jobs on the v of the points that begin at from.
// It takes four rows at a time, because fetching kept rows one by one waits on memory.
func (c *rowCache) subtractStretch(v []float64, from int, jobs []rowJob) {
	var scratch [4][stretch]float64
	for batch := range slices.Chunk(jobs, len(scratch)) {
		var pushes [4]float64
		rows := [4][]float64{scratch[0][:], scratch[1][:], scratch[2][:], scratch[3][:]}
		for k, job := range batch {
			pushes[k] = job.push
			if job.row != nil {
				rows[k] = job.row[from:]
			}
			if !job.known {
				c.gram.Row(rows[k][:len(v)], job.point, c.blocks[from/stretch])
			}
		}
		subtractFour(v, pushes, rows)
	}
}

func subtractFour(v []float64, pushes [4]float64, rows [4][]float64) {
	a, b, c, d := pushes[0], pushes[1], pushes[2], pushes[3]
	p, q, r, s := rows[0][:len(v)], rows[1][:len(v)], rows[2][:len(v)], rows[3][:len(v)]
	for t := range v {
		v[t] -= (float64(a*p[t]) + float64(b*q[t])) + (float64(c*r[t]) + float64(d*s[t]))
	}
}

// claim finds room for a point's row, or returns nil.
func (c *rowCache) claim(point, n int, spare func(point int) bool) []float64 {
	var oldest *slot
	if 8*n*(len(c.slots)+1) <= cacheBytes {
		oldest = &slot{row: c.carve(n)}
		c.slots = append(c.slots, oldest)
	} else {
		for _, s := range c.slots {
			if s.used < c.clock && (oldest == nil || s.used < oldest.used) && spare(s.point) {
				oldest = s
			}
		}
		if oldest == nil {
			return nil
		}
		delete(c.slotOf, oldest.point)
	}
	oldest.point, oldest.used, c.slotOf[point] = point, c.clock, oldest
	return oldest.row
}

// carve returns memory for a new row. Slabs grow with the cache, so a short run stays small.
func (c *rowCache) carve(n int) (row []float64) {
	const largestSlab = 2 << 20 // entries
	if len(c.slab) < n {
		c.slab = make([]float64, n*max(1, min(2*len(c.slots)+16, largestSlab/n)))
		preferHugePages(c.slab)
	}
	row, c.slab = c.slab[:n:n], c.slab[n:]
	return row
}

// inParallel calls do for each part, on all cores. The caller only waits: were it to take a share,
// the scheduler would be slow to hand the goroutine that it started last to another core.
func inParallel(parts int, do func(part int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), parts) {
		workers.Go(func() {
			for part := int(next.Add(1)) - 1; part < parts; part = int(next.Add(1)) - 1 {
				do(part)
			}
		})
	}
	workers.Wait()
}
