package format

import (
	"cmp"
	"hyperplane/learn"
	"slices"
	"strconv"
	"strings"
)

// A BiasPlace says where a course puts b inside w. The spellings are those of --bias-in-w.
type BiasPlace string

// With neither, b stands apart.
const (
	BiasFirst BiasPlace = "first"
	BiasLast  BiasPlace = "last"
)

// T is Language.T in the reader's symbols. Facts are left as they are, since they may be the user's own words.
func (f Formatter) T(id string, facts ...string) string {
	const privateUse = 0xE000
	if !f.Beta && !f.Theta {
		return f.Language.T(id, facts...)
	}
	standIns := slices.Clone(facts)
	var back []string
	for k := 1; k < len(facts); k += 2 {
		if facts[k] != "1" { // which chooses the singular
			standIns[k] = string(rune(privateUse + k))
			back = append(back, standIns[k], facts[k])
		}
	}
	return strings.NewReplacer(back...).Replace(f.Symbols(f.Language.T(id, standIns...)))
}

var word = learn.LazyRegexp(`\w+`)

// Symbols puts the reader's symbols for α, w and b in a formula.
func (f Formatter) Symbols(formula string) string {
	if f.Beta {
		formula = strings.ReplaceAll(formula, "α", "β")
	}
	if f.BiasInW == BiasFirst || f.BiasInW == BiasLast {
		formula = withBiasInW.Replace(formula)
	}
	if !f.Theta {
		return formula
	}
	return word().ReplaceAllStringFunc(formula, func(name string) string {
		return cmp.Or(thetas[name], name)
	})
}

var withBiasInW = strings.NewReplacer("w·x + b", "w·x", "(λ/2)‖w‖²", "(λ/2)(‖w‖² - b²)")

var thetas = map[string]string{"w": "θ", "b": "θ0"}

// Alpha names point i's multiplier.
func (f Formatter) Alpha(i int) string { return f.Symbols("α") + strconv.Itoa(i+1) }

// WithBias returns a model's w, with b inside it if the reader writes it so.
func (f Formatter) WithBias(m learn.Model) learn.Vector {
	switch f.BiasInW {
	case BiasFirst:
		return append(learn.Vector{m.B}, m.W...)
	case BiasLast:
		return append(slices.Clip(m.W), m.B)
	}
	return m.W
}

// WithOne returns a point with the 1 that goes with b, if that is inside w.
func (f Formatter) WithOne(x learn.Vector) learn.Vector {
	return f.WithBias(learn.Model{W: x, B: learn.Int(1)})
}
