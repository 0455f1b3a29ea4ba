package svm

import (
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/panel"
	"hyperplane/learn/svm"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

func (*explainer) Panel(d explain.RunFormatter, id panel.ID, snapshot *explain.Snapshot, stage int) explain.Panel {
	switch id {
	case panel.Pair:
		return pairPanel(d, snapshot, stage)
	case panel.KKT:
		return kktPanel(d, snapshot.Shown(stage), snapshot.Progress.Picked)
	}
	return curvesPanel(d, snapshot.Shown(stage))
}

func curvesPanel(d explain.RunFormatter, snapshot *explain.Snapshot) explain.Panel {
	return explain.Panel{
		Lines:    []canvas.Line{objectives(d, snapshot)},
		Pictures: []*plot.Scene{d.Plots().Chart("", learn.ByUpdates, explain.Series{Now: snapshot, Measure: explain.LossOf, Role: theme.Slack}, explain.Series{Now: snapshot, Measure: explain.DualOf, Role: theme.Margin})},
		Legend:   []plot.Key{{Text: d.T("panel.primal"), Pen: &plot.Pen{Role: theme.Slack}}, {Text: d.T("panel.dual"), Pen: &plot.Pen{Role: theme.Margin}}},
	}
}

var regions = map[svm.Region]string{
	svm.Safe: "region.outside", svm.OnMargin: "region.on-margin", svm.InMargin: "region.inside", svm.OnCentre: "region.wrong",
	svm.Across: "region.wrong", svm.OnFarMargin: "region.wrong", svm.Beyond: "region.wrong",
}

// objectives compares the primal with the dual.
func objectives(d explain.RunFormatter, snapshot *explain.Snapshot) canvas.Line {
	r := kkt(snapshot)
	primal := r.Primal
	if math.IsInf(r.Gap, 1) { // a point inside a hard margin costs without limit
		primal = r.Gap
	}
	return format.Spaced(canvas.Text(d.T("panel.primal")+" "+d.Measure(primal)), canvas.Text(d.T("panel.dual")+" "+d.Measure(r.Dual)),
		canvas.In(theme.Strong, d.T("panel.gap")+" "+d.Measure(r.Gap)))
}

func kktPanel(d explain.RunFormatter, snapshot *explain.Snapshot, picked learn.Pick) explain.Panel {
	r := kkt(snapshot)
	parts := []canvas.Line{format.Muted(d.Symbols(normTermFormula.String()) + " = " + d.Float(r.HalfNormSquared)), nil, format.Muted(d.Symbols("Σα·y = ") + d.Float(r.Balance))}
	if !snapshot.Analysis.Setup.IsHard() {
		parts[1] = format.Muted(slackTermFormula.String() + " = " + d.Float(snapshot.Analysis.Setup.Cost()*r.SlackSum))
	}
	columns := []canvas.Column{
		{}, {Title: d.Symbols("α"), Right: true}, {Title: "y·f", Right: true, Optional: true}, {Title: "ξ", Right: true},
		{Title: d.T("column.region")}, {Title: "KKT"}, {Optional: true},
	}
	table := &canvas.Table{Columns: columns, Len: len(r.Points), Lit: picked, Needed: telling(r), Row: func(i int) []canvas.Line {
		p := r.Points[i]
		verdict := canvas.In(theme.Mistake, theme.Cross)
		if p.Satisfied {
			verdict = canvas.In(theme.Good, theme.Tick)
		}
		role := [...]theme.Role{svm.Idle: theme.Muted, svm.Free: theme.Good, svm.Bound: theme.Slack}[p.Role]
		rule := kktConditions[p.Role].alphaRange + ": " + kktConditions[p.Role].getMarginFormula()
		return []canvas.Line{
			explain.PointCell(snapshot, i), canvas.In(role, d.Number(alphaOf(snapshot, i, p.Alpha))), canvas.Text(d.Float(p.Margin)), canvas.Text(d.Float(p.Slack)),
			canvas.Text(d.T(regions[p.Region])), verdict, format.Muted(d.Symbols(rule.String())),
		}
	}}
	p := curvesPanel(d, snapshot)
	p.Lines, p.Table = []canvas.Line{objectives(d, snapshot), format.Spaced(parts...)}, table
	return p
}

// alphaOf returns a point's α, exactly if the closing step has it so.
func alphaOf(snapshot *explain.Snapshot, i int, rounded float64) learn.Number {
	if c := stateOf(snapshot).Closing(); c != nil && c.Exact {
		return snapshot.Alphas()[i]
	}
	return learn.Rounded(rounded)
}

// telling lists the points that violate KKT, then those with slack, then the other support vectors.
func telling(r *svm.Report) []int {
	var violators, slack, support []int
	for i, p := range r.Points {
		switch {
		case !p.Satisfied:
			violators = append(violators, i)
		case p.Region > svm.OnMargin:
			slack = append(slack, i)
		case p.Role != svm.Idle:
			support = append(support, i)
		}
	}
	return slices.Concat(violators, slack, support)
}
