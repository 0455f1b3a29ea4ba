package svm

import "math"

// A PairStep is the arithmetic of one step on the points I and J, in the user's coordinates.
type PairStep struct {
	I, J     int
	Manual   bool // the user chose the pair
	FellBack bool // the rule's own pair could not move, so this is best-gain's
	Subset   bool // the rule looked only at a working set

	Vi, Vj             float64 // the b that would put each point on the margin
	OldI, OldJ, OldB   float64
	Fi, Fj, Ei, Ej     float64
	L, H               float64 // H may be +Inf
	Kii, Kjj, Kij, Eta float64
	Unclipped          float64 // the better end when Eta is 0
	NewI, NewJ         float64
	B1, B2, B          float64
	Gain               float64 // of the dual
	Clipped            bool
	Took               Took
}

// Took says which candidate became b.
type Took int

// b1 if α_i is free, else b2 if α_j is, else their mean.
const (
	TookB1 Took = iota
	TookB2
	TookMean
)

// Moves reports whether the step changes an α.
func (p *PairStep) Moves() bool { return p.NewI != p.OldI || p.NewJ != p.OldJ }

// lostInRounding reports whether the move is too small, beside either α, for both to make it alike.
func (p *PairStep) lostInRounding() bool {
	const fewestDigits = 1e-11
	return min(math.Abs(p.NewI-p.OldI), math.Abs(p.NewJ-p.OldJ)) < fewestDigits*max(p.OldI, p.OldJ)
}

// work fills in one SMO step (Platt 1998) on members i and j, without taking it.
// Each float64(…) keeps arm64 from fusing a multiply-add, which could change a later pair.
func (s *solver) work(p *PairStep, i, j int) {
	c, yi, yj, noise := s.config.C, s.y[i], s.y[j], s.noise()
	p.I, p.J = s.members[i], s.members[j]
	p.OldI, p.OldJ, p.OldB = s.alpha[p.I], s.alpha[p.J], s.b
	slop := s.slop(p.OldI + p.OldJ)

	// 1. The errors E = f(x) − y.
	p.Vi, p.Vj = s.v[i], s.v[j]
	p.Ei, p.Ej = s.b-p.Vi, s.b-p.Vj

	// 2. The bounds on α_j that keep both α in the box and Σα·y unchanged.
	if yi != yj {
		p.L, p.H = max(0, p.OldJ-p.OldI), min(c, c-p.OldI+p.OldJ)
	} else {
		p.L, p.H = max(0, p.OldI-c+p.OldJ), min(c, p.OldI+p.OldJ)
	}
	p.L, p.H = snap(p.L, 0, slop), snap(p.H, c, slop)

	// 3. The curvature.
	p.Kii, p.Kjj, p.Kij = s.selfK[i], s.selfK[j], s.row(i)[j]
	p.Eta = snap(p.Kii+p.Kjj-2*p.Kij, 0, rounding/10*(p.Kii+p.Kjj))

	// 4. The top of the parabola, clipped. With no curvature, go uphill to the end.
	slope := snap(yj*(s.v[j]-s.v[i]), 0, noise) // y_j·(E_i − E_j)
	uphill := p.L
	if slope > 0 {
		uphill = p.H
	}
	switch {
	case slope == 0:
		p.Unclipped = p.OldJ
	case p.Eta > 0:
		p.Unclipped = snap(p.OldJ+slope/p.Eta, uphill, noise/p.Eta)
	default:
		p.Unclipped = uphill
	}
	p.NewJ = min(max(p.Unclipped, p.L), p.H)
	p.Clipped = p.NewJ != p.Unclipped
	if !(p.NewJ < math.Inf(1)) { // the dual is unbounded, or K overflowed
		p.NewJ = p.OldJ
	}

	// 5. α_i makes up for it.
	moveJ := p.NewJ - p.OldJ
	p.NewI = p.OldI - yi*yj*moveJ
	if heading := -yi * yj * slope; heading > 0 {
		p.NewI = snap(p.NewI, c, slop)
	} else if heading < 0 {
		p.NewI = snap(p.NewI, 0, slop)
	}
	p.Gain = moveJ * (slope - p.Eta*moveJ/2)

	// 6. b1 makes E_i zero, and b2 makes E_j zero.
	pushI, pushJ := yi*(p.NewI-p.OldI), yj*moveJ
	p.B1 = s.v[i] - float64(pushI*p.Kii) - float64(pushJ*p.Kij)
	p.B2 = s.v[j] - float64(pushI*p.Kij) - float64(pushJ*p.Kjj)
	switch {
	case s.role(p.NewI) == Free:
		p.B, p.Took = p.B1, TookB1
	case s.role(p.NewJ) == Free:
		p.B, p.Took = p.B2, TookB2
	default:
		p.B, p.Took = (p.B1+p.B2)/2, TookMean
	}
}
