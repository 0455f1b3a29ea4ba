package svm

import (
	"context"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/geometry"
	"hyperplane/learn/kernel"
)

// overlaps reports whether the classes provably cannot be separated in the kernel's feature space.
func overlaps(ctx context.Context, data *learn.Dataset, k kernel.Kernel) bool {
	if k.IsLinear() {
		proof, err := geometry.Separate(ctx, data, true)
		return err == nil && !proof.Separable
	}
	// An even power of x·z alone cannot tell x from −x.
	mirrored := k.Kind == kernel.Poly && k.Coef0 == 0 && k.Degree%2 == 0
	seen := map[float64]map[string]bool{+1: {}, -1: {}}
	for i, y := range data.Y {
		key := pointKey(data, i, +1)
		if seen[-y][key] || mirrored && seen[-y][pointKey(data, i, -1)] {
			return true
		}
		seen[y][key] = true
	}
	return false
}

// soonSeparates tries the run itself on wide data, where it finds a plane long before a proof would.
func (s *State) soonSeparates(ctx context.Context) bool {
	const wide, stride, mostSteps = 100, 500, 100_000
	if !s.config.Kernel.IsLinear() || s.data.Dim() <= wide {
		return false
	}
	var ahead learn.State = s
	for p := s.progress; !p.Ended() && p.Step < mostSteps && ctx.Err() == nil; p = ahead.Progress() {
		ahead = ahead.Advance(ctx, max(stride, p.Step/4))
		if len(ahead.Assess().Mistakes) == 0 {
			return true
		}
	}
	return false
}

// pointKey spells sign·x_i, so that equal points have equal keys.
func pointKey(data *learn.Dataset, i, sign int) string {
	var key strings.Builder
	for f, value := range data.Exact(i) {
		if value.Sign() != 0 {
			key.WriteString(strconv.Itoa(f) + ":" + value.Mul(learn.Int(sign)).String() + " ")
		}
	}
	return key.String()
}
