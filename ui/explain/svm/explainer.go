// Package svm explains the steps of SMO.
package svm

import (
	"math"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/panel"
	"hyperplane/learn/svm"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
)

type explainer struct {
	explain.Defaults
	report *svm.Report // worked out when first wanted
}

// New returns an explainer for one snapshot of SMO.
func New() explain.Explainer { return &explainer{} }

func stateOf(snapshot *explain.Snapshot) *svm.State { return snapshot.State.(*svm.State) }

// kkt returns the report on every point.
func kkt(snapshot *explain.Snapshot) *svm.Report {
	e := snapshot.Explainer.(*explainer)
	if e.report == nil {
		e.report = new(stateOf(snapshot).Report())
	}
	return e.report
}

func (e *explainer) Norm(snapshot *explain.Snapshot) float64 {
	if snapshot.Model.W == nil {
		return math.Sqrt(2 * max(0, kkt(snapshot).HalfNormSquared))
	}
	return e.Defaults.Norm(snapshot)
}

func (*explainer) Stages(d explain.RunFormatter, snapshot *explain.Snapshot) []explain.Stage {
	switch snapshot.Kind() {
	case explain.PairKind:
		return newPairFormatter(d, snapshot.Analysis.Run, stateOf(snapshot).Last()).buildStages()
	case explain.JointKind:
		return jointStages(d, snapshot, stateOf(snapshot).Joint())
	}
	return closingStages(d, snapshot, stateOf(snapshot).Closing())
}

func (*explainer) MovesAt(snapshot *explain.Snapshot) int { return snapshot.StageCount() }

var pairStagesOf = map[quantity.Field][]int{
	quantity.Ei: {errorsStage}, quantity.Ej: {errorsStage}, quantity.Low: {boundsStage}, quantity.High: {boundsStage},
	quantity.Eta: {curvatureStage}, quantity.Unclipped: {unclippedStage},
	quantity.AlphaJ: {unclippedStage, clipStage}, quantity.AlphaI: {partnerStage}, quantity.Alpha: {unclippedStage, clipStage, partnerStage},
	quantity.B1: {biasStage}, quantity.B2: {biasStage}, quantity.B: {biasStage},
}

func (*explainer) StagesOf(snapshot *explain.Snapshot, f quantity.Field) []int {
	if stateOf(snapshot).Last() == nil {
		return []int{readBiasStage}
	}
	return pairStagesOf[f]
}

func (*explainer) Code(d explain.RunFormatter, _ *explain.Snapshot) []string {
	return []string{
		"α ← 0, b ← 0", d.T("code.while-violated"), "  " + d.T("code.choose-pair"), "  " + errorFormula.FormatAssignment("E"), "  " + d.T("code.bounds"),
		"  " + curvatureFormula.FormatAssignment("η"), "  " + unclippedFormula.FormatAssignment("α_j"), "  " + clipFormula.FormatAssignment("α_j"),
		"  " + partnerFormula.FormatAssignment("α_i"), "  " + d.T("code.choose-b"), "  " + d.T("code.joint"), d.T("code.read-off"),
	}
}

func (*explainer) GetLossFormula(*explain.Snapshot) formula.Formula { return slackFormula }

func (*explainer) CodeLines(snapshot *explain.Snapshot) [][]int {
	switch snapshot.Kind() {
	case explain.JointKind:
		return [][]int{{10}, {10}, {10}}
	case explain.ClosingKind:
		return [][]int{{1}, {11}, {11}}
	}
	return [][]int{{1, 2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}}
}

func (*explainer) LastChange(d explain.RunFormatter, snapshot *explain.Snapshot) []canvas.Line {
	switch p := stateOf(snapshot).Last(); {
	case p != nil:
		return []canvas.Line{format.Assignment(d.Alpha(p.I), "", d.Float(p.NewI)), format.Assignment(d.Alpha(p.J), "", d.Float(p.NewJ))}
	case snapshot.Kind() == explain.JointKind:
		return []canvas.Line{format.Muted(d.T("joint.so-many", "Count", strconv.Itoa(len(snapshot.Progress.Picked))))}
	case snapshot.Kind() == explain.ClosingKind:
		return []canvas.Line{format.Muted(d.T("closing.support-count", "Count", strconv.Itoa(len(snapshot.State.Support()))))}
	}
	return nil
}

func (*explainer) Measures(d explain.RunFormatter, snapshot *explain.Snapshot) canvas.Line {
	return d.Width(snapshot)
}

// Legal lists the KKT violators, and then the partners with which the first point can move.
func (*explainer) Legal(snapshot *explain.Snapshot, chosen learn.Pick) []int {
	const mostTried = 2000
	if len(chosen) == 0 || snapshot.Analysis.Data.Len() > mostTried {
		return violators(snapshot)
	}
	var partners []int
	for j := range snapshot.Analysis.Data.Len() {
		if j != chosen[0] {
			if pair := stateOf(snapshot).Work(chosen[0], j); pair.Moves() {
				partners = append(partners, j)
			}
		}
	}
	return partners
}

func violators(snapshot *explain.Snapshot) []int {
	var violators []int
	for i, point := range kkt(snapshot).Points {
		if !point.Satisfied {
			violators = append(violators, i)
		}
	}
	return violators
}

func (*explainer) FunctionalMargin(snapshot *explain.Snapshot, i int) learn.Number {
	return learn.Rounded(snapshot.Analysis.Data.Y[i] * snapshot.Assessment.Scores[i])
}

func (*explainer) Margin(snapshot *explain.Snapshot) float64 {
	if norm := snapshot.Norm(); norm > 0 {
		return 1 / norm
	}
	return 0
}

// Annotate adds the margins, the support vectors and each point's slack.
func (*explainer) Annotate(d explain.RunFormatter, scene *plot.Scene, snapshot *explain.Snapshot, options explain.PlotOptions, surface *plot.Surface) {
	if snapshot.Flat() {
		return
	}
	scene.Margin = options.Shows(panel.Margins)
	for _, level := range []float64{1, -1} {
		boundary := plot.Boundary{Surface: surface, Level: level, Pen: explain.MarginPen}
		if options.Roomy && surface.Sample == nil {
			boundary.Label = "f = " + format.Label(level)
		}
		if scene.Margin {
			scene.Boundaries = append(scene.Boundaries, boundary)
		}
	}
	if name := scene.Points.Name; options.Roomy && options.Shows(panel.Slack) && options.Shows(panel.Names) && snapshot.Last && snapshot.Analysis.Data.Len() <= explain.MostNamed {
		scene.Points.Name = func(points []int) string {
			if p := kkt(snapshot).Points[points[0]]; p.Region > svm.OnMargin {
				return name(points) + " ξ=" + d.Float(p.Slack)
			}
			return name(points)
		}
	}
	steepness := surface.A*surface.A + surface.B*surface.B
	drawsSlack := options.Shows(panel.Slack) && snapshot.Analysis.Data.Len() <= explain.MostSlack && steepness > 0 && (options.Side || snapshot.Analysis.Data.Dim() <= 2)
	for i, point := range kkt(snapshot).Points {
		if options.Shows(panel.Support) {
			scene.Points.Marks[i] |= [...]plot.Mark{svm.Free: plot.Free, svm.Bound: plot.Bound}[point.Role]
		}
		if from := scene.Points.At[i]; drawsSlack && point.Region > svm.OnMargin {
			along := snapshot.Analysis.Data.Y[i] * point.Slack / steepness
			scene.Strokes = append(scene.Strokes, plot.Stroke{Through: []plot.XY{from, {X: from.X + along*surface.A, Y: from.Y + along*surface.B}}, Pen: explain.SlackPen})
		}
	}
	margin := d.T("legend.margin")
	if d.Narrow && drawsSlack {
		margin = "f = ±1" // to leave room for the slack's key
	}
	scene.Legend = append(scene.Legend,
		plot.Key{Text: d.T("legend.free"), Mark: plot.Free}, plot.Key{Text: d.T("legend.bound"), Mark: plot.Bound}, plot.Key{Text: margin, Pen: &explain.MarginPen})
	if drawsSlack {
		scene.Legend = append(scene.Legend, plot.Key{Text: d.T("legend.slack"), Pen: &explain.SlackPen})
	}
}

func (*explainer) SuggestedPanel(snapshot *explain.Snapshot) panel.ID {
	if snapshot.Kind() != explain.PairKind {
		return panel.KKT
	}
	return ""
}

func (*explainer) Columns(d explain.RunFormatter, s *explain.Analysis) []explain.TraceColumn {
	ofPair := func(title string, value func(*svm.PairStep) float64) explain.TraceColumn {
		return d.Trace().Column(title, true, func(snapshot *explain.Snapshot) string {
			if pair := stateOf(snapshot).Last(); pair != nil {
				return d.Float(value(pair))
			}
			return "-"
		})
	}
	alpha := []explain.TraceColumn{d.Trace().AlphaColumn()}
	// A joint step's points are all spelt out, since x2-7 would read as a pair.
	picked := d.Trace().Column(d.T("column.pair"), false, func(snapshot *explain.Snapshot) string {
		return d.PointRuns(snapshot.Progress.Picked, learn.End, ", ", "x")
	})
	if s.Data.Len() > explain.MostAlphas {
		alpha = []explain.TraceColumn{
			ofPair("α_i", func(p *svm.PairStep) float64 { return p.NewI }), ofPair("α_j", func(p *svm.PairStep) float64 { return p.NewJ }),
		}
	}
	columns := append([]explain.TraceColumn{
		picked,
		ofPair("E_i", func(p *svm.PairStep) float64 { return p.Ei }), ofPair("E_j", func(p *svm.PairStep) float64 { return p.Ej }),
		ofPair("L", func(p *svm.PairStep) float64 { return p.L }), ofPair("H", func(p *svm.PairStep) float64 { return p.H }),
		ofPair("η", func(p *svm.PairStep) float64 { return p.Eta }),
		ofPair(d.T("column.unclipped"), func(p *svm.PairStep) float64 { return p.Unclipped }),
	}, alpha...)
	columns = append(columns, ofPair("b1", func(p *svm.PairStep) float64 { return p.B1 }), ofPair("b2", func(p *svm.PairStep) float64 { return p.B2 }), d.Trace().BiasColumn())
	return append(columns, d.Trace().WeightColumns(s)...)
}

func (*explainer) Rules(d explain.RunFormatter, start *explain.Snapshot, picks string) []string {
	return []string{
		d.T("exercise.smo-start", "Cost", d.Float(start.Analysis.Setup.Cost())), d.T("exercise.pairs", "Pairs", picks),
		d.T("exercise.smo-step", "Error", d.FormatBlank(errorFormula), "Curvature", d.FormatBlank(curvatureFormula), "Unclipped", d.FormatBlank(unclippedFormula)),
		d.T("exercise.b-rule"),
	}
}

func (*explainer) Describe(snapshot *explain.Snapshot, model *explain.ModelJSON) {
	report := kkt(snapshot)
	out := &explain.SVMJSON{SupportVectors: []int{}, Free: []int{}, Primal: explain.Plain(report.Primal), Dual: explain.Plain(report.Dual), OnMargin: []int{}}
	if !math.IsInf(report.Gap, 1) {
		out.Gap = new(explain.Plain(report.Gap))
	}
	for i, point := range report.Points {
		out.Slack = append(out.Slack, explain.Plain(point.Slack))
		if point.Role != svm.Idle {
			out.SupportVectors = append(out.SupportVectors, i+1)
		}
		if point.Role == svm.Free {
			out.Free = append(out.Free, i+1)
		}
	}
	if closing := stateOf(snapshot).Closing(); closing != nil {
		out.OnMargin, out.AlphaUnique, out.Exact = explain.FromOne(closing.OnMargin), closing.Unique, closing.Exact
		if len(closing.Free) == 0 {
			out.BInterval = []float64{closing.Low.Float(), closing.High.Float()}
		}
	}
	model.SVMJSON = out
}

// LargePanel gives the box and the parabola the large area while the stages are about them.
func (*explainer) LargePanel(snapshot *explain.Snapshot, stage int) panel.ID {
	if snapshot.Kind() == explain.PairKind && stage >= boundsStage && stage <= partnerStage {
		return panel.Pair
	}
	return ""
}
