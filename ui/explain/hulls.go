package explain

import (
	"hyperplane/learn"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

func (d PanelBuilder) hullsPanel(analysis *Analysis) Panel {
	switch {
	case analysis.Proof == nil:
		return Panel{Lines: []canvas.Line{format.Muted(d.T("bound.working"))}}
	case !analysis.Proof.Separable:
		return Panel{Lines: d.OverlapProof(analysis)}
	}
	return Panel{Lines: []canvas.Line{canvas.In(theme.Good, d.T("hulls.separable")), canvas.Text(d.Equation(analysis.Data, analysis.Proof.Plane)), format.Muted(d.T("hulls.apart"))}}
}

// OverlapProof proves that the classes overlap, by writing one point as a mixture of each.
func (d RunFormatter) OverlapProof(analysis *Analysis) []canvas.Line {
	mixture := func(wanted func(y float64) bool, signed bool) string {
		var terms []string
		for _, share := range analysis.Proof.Shares {
			if weight := share.Alpha; wanted(analysis.Data.Y[share.Point]) {
				if signed {
					weight = weight.Mul(analysis.Data.Label(share.Point))
				}
				terms = append(terms, d.Number(weight)+"·"+learn.PointName(share.Point))
			}
		}
		return format.Tidy(d.List(len(terms), " + ", func(k int) string { return terms[k] }))
	}
	if !analysis.HasBias() {
		return []canvas.Line{canvas.In(theme.Mistake, d.T("hulls.origin")), canvas.Text(mixture(func(float64) bool { return true }, true) + " = 0")}
	}
	lines := []canvas.Line{canvas.In(theme.Mistake, d.T("hulls.overlap")).Add(theme.Plain, d.T("hulls.common", "Point", d.Vector(analysis.Proof.Common)))}
	for _, class := range []float64{1, -1} {
		lines = append(lines, canvas.In(theme.Class(class), theme.Point(class)+" ").Add(theme.Plain, mixture(func(y float64) bool { return y == class }, false)))
	}
	return lines
}
