package data

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// A generator scatters points round a shape for each class.
type generator struct {
	noise float64                                       // the default
	shape func(positive bool, t float64) (u, v float64) // t runs from 0 to 1 along it
}

const (
	defaultPoints = 40
	maxNoise      = 1000
	// Noise is cut off at this many standard deviations, so that the default blobs never touch.
	noiseRadius = 2.5
)

var generators = map[string]generator{
	"blobs": {0.7, func(positive bool, _ float64) (u, v float64) {
		if positive {
			return 5, 4
		}
		return 2, 2
	}},
	"moons": {0.1, func(positive bool, t float64) (u, v float64) {
		sin, cos := math.Sincos(math.Pi * t)
		if positive {
			return 1 - cos, 0.5 - sin
		}
		return cos, sin
	}},
	"circles": {0.1, func(positive bool, t float64) (u, v float64) {
		sin, cos := math.Sincos(2 * math.Pi * t)
		if positive {
			return cos, sin
		}
		return 2 * cos, 2 * sin
	}},
}

// IsGenerator reports whether name is a built-in set that takes N, Noise and Seed.
func IsGenerator(name string) bool {
	_, found := generators[BuiltinName(name)]
	return found
}

func (g generator) text(o Options) (string, error) {
	n, noise := cmp.Or(o.N, defaultPoints), o.Noise
	if noise < 0 {
		noise = g.noise
	}
	if n < 2 || n > tabular.MaxRows {
		return "", learn.Fail("data.generator.n", "Most", strconv.Itoa(tabular.MaxRows))
	}
	if noise > maxNoise || math.IsNaN(noise) {
		return "", learn.Fail("data.generator.noise", "Most", strconv.Itoa(maxNoise))
	}
	random, perClass := rand.NewPCG(o.Seed, 1958), float64((n+1)/2)
	var text strings.Builder
	text.WriteString("u,v,label\n")
	for i := range n {
		u, v := g.shape(i%2 == 0, (float64(i/2)+uniform(random))/perClass)
		du, dv := scatter(random)
		// The conversions keep a multiply and an add from being fused, which only some processors do.
		fmt.Fprintf(&text, "%.2f,%.2f,%+d\n", u+float64(noise*du), v+float64(noise*dv), 1-2*(i%2))
	}
	return text.String(), nil
}

// uniform is written out because only PCG's own stream is promised to stay the same in later Go releases.
func uniform(random *rand.PCG) float64 { return float64(random.Uint64()>>32) / (1 << 32) }

// scatter draws a near-normal offset within noiseRadius. Twelve uniform numbers sum to variance 1, with no rounding.
func scatter(random *rand.PCG) (du, dv float64) {
	for {
		du, dv = -6, -6
		for range 12 {
			du, dv = du+uniform(random), dv+uniform(random)
		}
		if float64(du*du)+float64(dv*dv) <= noiseRadius*noiseRadius {
			return du, dv
		}
	}
}
