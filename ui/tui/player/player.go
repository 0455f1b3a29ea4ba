// Package player moves one or more runs through time, without ever holding up a key.
package player

import (
	"cmp"
	"context"
	"time"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain/landscape"
)

// A Player steps, plays and cancels for the stepper, the panes and the lessons alike.
// Keys only add moves; long ones run in the background, a slice at a time.
type Player struct {
	*Scheduler
	Position
	moves  []move
	edited *data.Set // to solve afresh before any move

	analyses map[analysisJob]context.CancelFunc

	Landscapes []*landscape.Landscape // of each run; they may be out of date
	HeldAxes   *landscape.Landscape   // whose axes the next ones keep, or nil
	building   bool

	Busy bool
	job  int // a result that carries another number is stale
	// life ends when the runs are replaced, and with it all background work on them.
	life context.Context
	end  context.CancelFunc

	Playing bool
	speed   int
	beat    int // as job, for the ticks of autoplay
}

// speeds are in steps a second.
var speeds = []float64{0.5, 1, 2, 4, 10, 30, 300, 3000}

const firstSpeed = 2

// New returns a player on its way to a time in some runs.
func New(s *Scheduler, runs []*setup.Run, clock learn.Clock, time int) *Player {
	p := &Player{Scheduler: s, speed: firstSpeed, analyses: map[analysisJob]context.CancelFunc{}}
	p.Clock = clock
	p.Adopt(runs, time)
	return p
}

// HasMoves reports whether any move is still to be made.
func (p *Player) HasMoves() bool { return len(p.moves) > 0 }

// Speed returns the steps of autoplay in a second.
func (p *Player) Speed() float64 { return speeds[p.speed] }

// ChangeSpeed goes so many speeds up.
func (p *Player) ChangeSpeed(by int) {
	p.speed = max(0, min(p.speed+by, len(speeds)-1))
	if p.Playing {
		p.awaitBeat()
	}
}

// Adopt replaces the runs, and goes to a time in them.
func (p *Player) Adopt(runs []*setup.Run, time int) {
	p.Interrupt()
	p.Position, p.edited = startOf(runs, p.Clock), nil
	p.Move(ToTime, time)
}

// Interrupt ends all work on the runs.
func (p *Player) Interrupt() {
	if p.end != nil {
		p.end()
	}
	p.life, p.end = context.WithCancel(p.Context)
	p.job, p.Busy, p.moves = p.job+1, false, nil
}

// Move stops autoplay and asks for a move.
func (p *Player) Move(kind MoveKind, n int) {
	p.Pause()
	if kind == ToTime {
		p.moves, p.job, p.Busy = nil, p.job+1, false
	}
	p.Enqueue(kind, n)
}

// Enqueue merges a burst of one key into one move.
func (p *Player) Enqueue(kind MoveKind, n int) {
	mv := move{kind, n}
	if last := len(p.moves) - 1; last >= 0 && mv.kind == ByStep && p.moves[last].kind == ByStep && p.moves[last].n*mv.n > 0 {
		p.moves[last].n += mv.n
	} else {
		p.moves = append(p.moves, mv)
	}
}

// Resolve solves edited data to the end. While that goes on, only the newest edit waits.
func (p *Player) Resolve(set *data.Set) {
	p.Pause()
	p.edited, p.moves = set, nil
}

// Halt stops where the slowest run has come to.
func (p *Player) Halt() {
	p.Pause()
	if !p.Busy {
		return
	}
	time := p.Time
	for _, m := range p.Snapshots {
		if !m.Last {
			time = min(time, p.Clock.Read(m.Progress))
		}
	}
	p.Move(ToTime, time)
}

// A segment is the next move, on edited data if there is any.
type segment struct {
	from   Position
	edited *data.Set
	move   move
}

func (p *Player) nextSegment() segment {
	if edited := p.edited; edited != nil {
		p.edited = nil
		return segment{p.Position, edited, move{ToTime, learn.End}}
	}
	next := segment{from: p.Position, move: p.moves[0]}
	p.moves = p.moves[1:]
	return next
}

// run goes as far as it can within a limit, and returns what is left to do.
func (l segment) run(life context.Context, limit time.Duration) (Position, []move) {
	if l.edited != nil {
		l.from = l.from.on(Yielding(life), l.edited)
	}
	ctx, cancel := context.WithTimeout(life, limit)
	defer cancel()
	return l.from.travel(Yielding(ctx), l.move)
}

func (p *Player) arrive(at Position, rest []move) {
	p.Position = at
	if p.edited == nil {
		p.moves = append(rest, p.moves...)
	}
}

// Pump makes the waiting moves: at once while that is quick, and then in the background.
func (p *Player) Pump() {
	const classSized, atOnce, inBackground = 2000, 4 * time.Millisecond, 60 * time.Millisecond
	for began := time.Now(); !p.Busy && (len(p.moves) > 0 || p.edited != nil); {
		next, job, life := p.nextSegment(), p.job, p.life
		if set := cmp.Or(next.edited, p.Snapshots[0].Analysis.Data); set.Stored() <= classSized && set.Dim() <= 10 && time.Since(began) < atOnce {
			p.arrive(next.run(life, atOnce))
			continue
		}
		p.Busy = true
		p.Background(func() Result {
			at, rest := next.run(life, inBackground)
			return func() {
				if job == p.job {
					p.Busy = false
					p.arrive(at, rest)
				}
			}
		})
	}
}

// Pause stops autoplay.
func (p *Player) Pause() { p.Playing, p.beat = false, p.beat+1 }

// TogglePlay starts or stops autoplay. A run that has ended starts again.
func (p *Player) TogglePlay() {
	if p.Playing {
		p.Pause()
		return
	}
	if p.Ended() {
		p.Move(ToTime, 0)
	} else {
		p.Enqueue(ByStep, 1)
	}
	p.Playing = true
	p.awaitBeat()
}

func (p *Player) awaitBeat() {
	const mostBeats = 30 // a second; greater speeds take several steps to a beat
	p.beat++
	beat, rate := p.beat, min(speeds[p.speed], mostBeats)
	p.After(time.Duration(float64(time.Second)/rate), func() {
		if beat != p.beat {
			return
		}
		p.Playing = !p.Ended()
		if !p.Playing {
			return
		}
		if !p.Busy {
			p.Enqueue(ByStep, int(speeds[p.speed]/rate))
		}
		p.awaitBeat()
	})
}
