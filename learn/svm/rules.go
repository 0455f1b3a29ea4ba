package svm

import (
	"math"
	"math/rand/v2"
)

const none = -1

// ends are the two sides of the optimality test: the largest v among the points whose y·α can
// rise, and the smallest among those whose y·α can fall.
type ends struct {
	up, low   int // none if there is no such point
	vUp, vLow float64
}

func (e ends) violation() float64 { return e.vUp - e.vLow }

// survey finds the ends among the members. Ties go to the earliest.
func (s *solver) survey() { s.moveAndSurvey(0, 0, s.y, s.y) }

// moveAndSurvey takes a pair's pushes off every v. It is survey too, since a second pass would cost as much again.
func (s *solver) moveAndSurvey(pushI, pushJ float64, rowI, rowJ []float64) {
	values, noise := s.v, s.noise()
	up, low, above, below := none, none, math.Inf(-1), math.Inf(1)
	noRise, noFall := s.noRise[:len(values)], s.noFall[:len(values)]
	rowI, rowJ = rowI[:len(values)], rowJ[:len(values)]
	for m, v := range values {
		v -= float64(pushI*rowI[m]) + float64(pushJ*rowJ[m])
		values[m] = v
		if v-noRise[m] > above {
			up, above = m, v+noise
		}
		if v+noFall[m] < below {
			low, below = m, v-noise
		}
	}
	s.ends = ends{up, low, math.Inf(-1), math.Inf(1)}
	if up != none {
		s.vUp = values[up]
	}
	if low != none {
		s.vLow = values[low]
	}
}

// choose works out the rule's pair, or best-gain's when that one cannot move.
func (s *solver) choose(p *PairStep) (i, j int) {
	switch s.config.Pairs {
	case MaxViolation:
		i, j = s.up, s.low
	case Heuristic:
		i, j = s.heuristicPair()
	case Random:
		i, j = s.randomPair()
	default:
		i, j = s.bestGainPair()
	}
	if i != none {
		s.work(p, i, j)
		if p.Moves() {
			return i, j
		}
	}
	i, j = s.bestGainPair()
	s.work(p, i, j)
	p.FellBack = s.config.Pairs != BestGain
	return i, j
}

// bestGainPair takes the upper end of the test, and the partner with the largest (v_i − v_j)²/η,
// which is twice the gain of an unclipped step (Fan, Chen and Lin 2005).
func (s *solver) bestGainPair() (i, j int) {
	i, j = s.up, s.low
	noise, vi, kii, best := s.noise(), s.vUp, s.selfK[i], 0.0
	flattest := max(rounding*math.Abs(kii), 1e-250) // a duplicate gains most, but not without end
	row, selfK, noFall := s.row(i)[:len(s.v)], s.selfK[:len(s.v)], s.noFall[:len(s.v)]
	for m, v := range s.v {
		drop, eta := vi-v-noFall[m], kii+selfK[m]-2*row[m]
		if drop*math.Abs(drop) > best*eta && drop > noise {
			eta = max(eta, flattest)
			if drop*drop > best*eta {
				j, best = m, (drop+noise)*(drop+noise)/eta*(1+100*rounding)
			}
		}
	}
	return i, j
}

// heuristicPair takes the worst KKT violator, free points first, and the partner with the largest
// |E_i − E_j| (Platt 1998, as Li Hang teaches it).
func (s *solver) heuristicPair() (i, j int) {
	i = s.worstViolator(true)
	if i == none {
		i = s.worstViolator(false)
	}
	if i == none {
		return none, none
	}
	noise, widest := s.noise(), -1.0
	for m, v := range s.v {
		if gap := math.Abs(v - s.v[i]); gap > widest && m != i {
			j, widest = m, gap+noise
		}
	}
	return i, j
}

func (s *solver) worstViolator(onlyFree bool) int {
	worst, bar := none, s.tolerance()
	for m, point := range s.members {
		if onlyFree && s.role(s.alpha[point]) != Free {
			continue
		}
		if breach := s.breachOf(m); breach > bar {
			worst, bar = m, breach+s.noise()
		}
	}
	return worst
}

// randomPair sweeps on to the next KKT violator and draws any other point as its partner.
func (s *solver) randomPair() (i, j int) {
	n, tolerance := len(s.members), s.tolerance()
	for ahead := range n {
		i = (s.cursor + ahead) % n
		if s.breachOf(i) > tolerance {
			s.cursor = i + 1
			return i, (i + 1 + rand.New(&s.random).IntN(n-1)) % n
		}
	}
	return none, none
}

func (s *solver) breachOf(m int) float64 {
	return s.breach(s.y[m], s.alpha[s.members[m]], s.b-s.v[m])
}
