package learn

import "math/rand/v2"

// Random returns the random numbers of one step of a run, so that a state need not carry any.
func Random(seed uint64, step int) *rand.Rand {
	const spread = 0x9e3779b97f4a7c15 // sets neighbouring seeds and steps far apart
	return rand.New(rand.NewPCG(seed*spread, uint64(step)*spread))
}
