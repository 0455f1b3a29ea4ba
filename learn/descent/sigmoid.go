package descent

import (
	"math"
	"sync"
)

// Each step of SGD waits for the slope of the one before, and math.Exp would be half of that wait.
// So near 0 the sigmoid comes from a table of its Taylor series, which is as accurate.
const (
	sigmoidReach = 20 // of the table, on each side of 0
	sigmoidGrain = 16 // its rows to a unit
)

var sigmoidSeries = sync.OnceValue(func() *[2*sigmoidReach*sigmoidGrain + 1][8]float64 {
	var table [2*sigmoidReach*sigmoidGrain + 1][8]float64
	for row := range table {
		// With s = σ(z) and u = 1 - s, s' = s·u gives each term from those before it.
		z := float64(row)/sigmoidGrain - sigmoidReach
		s, u := &table[row], [8]float64{1 / (1 + math.Exp(z))}
		s[0] = 1 / (1 + math.Exp(-z))
		for k := 1; k < len(s); k++ {
			for j := range k {
				s[k] += s[j] * u[k-1-j] / float64(k)
			}
			u[k] = -s[k]
		}
	}
	return &table
})

// sigmoid returns 1/(1 + e^-z).
func sigmoid(z float64) float64 {
	const toWhole = 3 << 51 / sigmoidGrain // adding it rounds to a row, and leaves the row's number in the last bits
	if !(math.Abs(z) < sigmoidReach) {
		return 1 / (1 + math.Exp(-z))
	}
	shifted := z + toWhole
	c := &sigmoidSeries()[int32(math.Float64bits(shifted))+sigmoidReach*sigmoidGrain]
	r := z - (shifted - toWhole)
	r2 := r * r
	return (c[0] + c[1]*r) + r2*(c[2]+c[3]*r) + r2*r2*((c[4]+c[5]*r)+r2*(c[6]+c[7]*r))
}
