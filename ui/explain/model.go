package explain

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/kernel"
	"hyperplane/learn/panel"
	"hyperplane/learn/setup"
	"hyperplane/learn/tabular"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
)

// Weights returns "w = (1, 1)" and "b = -1". Under a kernel the sum stands in for w.
func (d RunFormatter) Weights(snapshot *Snapshot) (w, b canvas.Line) {
	d = d.About(snapshot)
	if d.BiasInW == "" {
		b = canvas.Tight(theme.Strong, d.Symbols("b = ")+d.Number(snapshot.Model.B))
	}
	if snapshot.Model.W == nil {
		return canvas.Tight(theme.Strong, d.Symbols(KernelScoreFormula.FormatEquation("f"))), b
	}
	return canvas.Tight(theme.Strong, d.Symbols("w = ")+d.W(snapshot.Model)), b
}

// Equation spells the boundary with the features' names: "1.5·hair + clothes - 1 = 0".
func (d RunFormatter) Equation(set *data.Set, model learn.Model) string {
	var used []int
	for k, weight := range model.W {
		if weight.Sign() != 0 {
			used = append(used, k)
		}
	}
	if used == nil {
		return d.T("model.no-line")
	}
	var text strings.Builder
	term := func(weight learn.Number, name string) {
		switch {
		case weight.Sign() < 0 && text.Len() == 0:
			text.WriteString("-")
		case weight.Sign() < 0:
			text.WriteString(" - ")
		case text.Len() > 0:
			text.WriteString(" + ")
		}
		if size := d.Number(weight.Abs()); name == "" {
			text.WriteString(size)
		} else if size != "1" {
			text.WriteString(format.Factor(size) + "·")
		}
		text.WriteString(name)
	}
	first := 3
	if d.Narrow {
		first = 1
	}
	for n, k := range used {
		if !d.Whole && n == first && len(used) > panel.ManyFeatures {
			text.WriteString(" + " + theme.Ellipsis)
			break
		}
		name := d.Name(set, set.Features[k])
		if strings.ContainsAny(name, "=+-") {
			name = "[" + name + "]"
		}
		term(model.W[k], name)
	}
	if model.B.Sign() != 0 {
		term(model.B, "")
	}
	return text.String() + " = 0"
}

// Boundary spells a snapshot's equation, or its kernel.
func (d RunFormatter) Boundary(snapshot *Snapshot) string {
	if snapshot.Model.W != nil {
		return d.About(snapshot).Equation(snapshot.Analysis.Data, snapshot.Model)
	}
	return "K = " + d.kernelFormula(snapshot.Analysis.Kernel())
}

func (d RunFormatter) kernelFormula(k kernel.Kernel) string {
	if k.Kind == kernel.Poly {
		// The power magnifies any rounding of γ and coef0, so they are given in full.
		formatInFull := func(value float64) string {
			if fraction, found := learn.Rounded(value).Fraction(); found && !d.Fractions {
				return learn.Ratio(fraction).String()
			}
			d.Precise = true
			return d.Float(value)
		}
		return "(" + format.Plus(format.Factor(formatInFull(k.Gamma))+"·x·z", formatInFull(k.Coef0)) + ")^" + count(k.Degree)
	}
	return "exp(-" + d.Float(k.Gamma) + "·‖x - z‖²)"
}

var beforeSigns = strings.NewReplacer(" + ", " \n+ ", " - ", " \n- ")

// byTerms lets a sum wrap only before a sign.
func byTerms(sum string) canvas.Line {
	var line canvas.Line
	for term := range strings.SplitSeq(beforeSigns.Replace(sum), "\n") {
		line = canvas.Join(line, canvas.Tight(theme.Plain, term))
	}
	return line
}

// Misclassified lists the mistakes.
func (d RunFormatter) Misclassified(snapshot *Snapshot) canvas.Line {
	switch n := len(snapshot.Assessment.Mistakes); {
	case n == 0:
		return format.Muted(d.T("model.misclassified")).Add(theme.Good, d.T("model.none"))
	case n > 2*format.MostListed || d.Narrow && !d.Whole && n > 4 && snapshot.Analysis.Data.Len() > 20:
		return format.Muted(d.T("model.misclassified")).Add(theme.Mistake, d.T("model.so-many", "Count", count(n), "Total", count(snapshot.Analysis.Data.Len())))
	case n > 3:
		d.Whole = true
		return format.Muted(d.T("model.misclassified")).Add(theme.Mistake, d.CompactPoints(snapshot.Assessment.Mistakes))
	}
	return format.Muted(d.T("model.misclassified")).Add(theme.Mistake, d.Points(snapshot.Assessment.Mistakes))
}

// Model describes the current model and how it is doing.
func (d RunFormatter) Model(snapshot *Snapshot) []canvas.Line {
	lines := []canvas.Line{format.Spaced(d.Weights(snapshot)), byTerms(d.Boundary(snapshot))}
	inWeightsPanel := !d.Whole && snapshot.Analysis.Data.Dim() > panel.ManyFeatures
	if snapshot.Analysis.Data.Scaling != nil && snapshot.Model.W != nil && !snapshot.Model.W.IsZero() && !inWeightsPanel {
		lines = append(lines, d.OriginalBoundary(snapshot))
	}
	lines = append(lines, format.Spaced(d.Misclassified(snapshot), snapshot.Explainer.Measures(d, snapshot)))
	if pocket := snapshot.Answer(); pocket != snapshot {
		lines = append(lines, canvas.In(theme.Good, d.T("model.pocket", "Name", d.AnswerName(snapshot), "W", d.Vector(pocket.Model.W), "B", d.Number(pocket.Model.B), "Count", count(len(pocket.Assessment.Mistakes)))))
	}
	return lines
}

// OriginalBoundary spells the equation of a model on standardised points in the file's own units.
func (d RunFormatter) OriginalBoundary(snapshot *Snapshot) canvas.Line {
	original := snapshot.Analysis.Data.OriginalModel(snapshot.Model)
	return canvas.Join(format.Muted(d.T("model.original")), byTerms(d.aboutOriginal(snapshot, original).Equation(snapshot.Analysis.Data, original)))
}

// Width gives the width of an SVM's margin, if there is one.
func (d RunFormatter) Width(snapshot *Snapshot) canvas.Line {
	if !snapshot.Analysis.Learner.HasMargin() || snapshot.Norm() == 0 {
		return nil
	}
	return format.Muted(d.T("model.width", "Width", d.Measure(2/snapshot.Norm())))
}

// Conventions names the options of a run: those that the reader set, and with all, every one in force.
func (d RunFormatter) Conventions(s setup.Setup, all bool) []string {
	var names []string
	for _, o := range setup.Options {
		value := s.Get(o.Key)
		headline := slices.Contains([]setup.Key{setup.Algorithm, setup.Rate, setup.Batch, setup.Order, setup.Cost}, o.Key)
		if o.Key == setup.Order && s.Learner().Descends() {
			headline = value != o.Default
		}
		assumed := o.Key == setup.Loss || o.Key == setup.Steps // a perceptron, and its updates
		if o.Group == setup.DataGroup || !s.Uses(o) || value == "" || value == setup.Off || value == s.Default(o.Key) && !headline && (!all || assumed) {
			continue
		}
		names = append(names, d.Convention(o, value))
	}
	return names
}

// Convention names one option's value: "rate 0.1".
func (d RunFormatter) Convention(o setup.Option, value string) string {
	switch {
	case slices.Contains([]setup.Key{setup.Algorithm, setup.Loss, setup.Order, setup.Steps, setup.Kernel}, o.Key):
		return d.Word(value)
	case o.Key == setup.Mistake && !d.Whole:
		return map[string]string{"margin": "y·f ≤ 0", "zero-positive": "sign(0) = +1", "zero-negative": "sign(0) = -1"}[value]
	case o.Key == setup.L2:
		return "λ = " + value
	case o.Key == setup.Decay && value != o.Default:
		return map[string]string{"sqrt": SqrtDecayFormula.String(), "linear": LinearDecayFormula.String()}[value]
	case o.Key == setup.Cost:
		return "C = " + strings.Replace(value, setup.Hard, "∞", 1)
	case o.Key == setup.Picks && !d.Whole:
		return d.T("model.your-picks")
	case o.IsSwitch() && value == setup.On:
		return d.T("field." + o.Name)
	case o.IsSwitch():
		return d.T("model.with-bias")
	}
	if o.Choices != nil {
		value = d.Word(value)
	}
	return d.T("field."+o.Name) + " " + value
}

// DataName returns what a set is called on screen.
func (d RunFormatter) DataName(set *data.Set) string {
	name := d.Name(set, set.Name)
	if name == "-" {
		name = d.T("model.stdin")
	}
	if set.Edited {
		name += "*"
	}
	if set.Scaling != nil {
		name += " · " + d.T("model.standardised")
	}
	return name
}

// Title names the data and the conventions.
func (d RunFormatter) Title(run *setup.Run) string {
	return strings.Join(append([]string{d.DataName(run.Data)}, d.Conventions(run.Setup, false)...), " · ")
}

// Ending says why a run ended. It is empty for any snapshot but the last.
func (d RunFormatter) Ending(snapshot *Snapshot) canvas.Line {
	if !snapshot.Last {
		return nil
	}
	ending := snapshot.Explainer.Ending(d, snapshot)
	last := &ending[len(ending)-1]
	last.Text = strings.TrimSuffix(last.Text, " ") // its sentences are made to be followed by others
	return ending
}

// Status names how a run stands, in a word or two.
func (d RunFormatter) Status(snapshot *Snapshot) canvas.Line {
	switch {
	case !snapshot.Last:
		return nil
	case snapshot.Progress.Status == learn.Converged:
		return canvas.In(theme.Good, theme.Tick+" "+d.T("status.converged"))
	}
	if snapshot.Progress.Status == learn.EpochLimit && !snapshot.IsFarFromBest() {
		return canvas.In(theme.Picked, theme.Square+" "+d.statusName(snapshot))
	}
	return canvas.In(theme.Mistake, theme.Cross+" "+d.statusName(snapshot))
}

func (d RunFormatter) statusName(snapshot *Snapshot) string {
	if snapshot.Progress.Imprecise {
		return d.T("status.imprecise")
	}
	if snapshot.IsFarFromBest() {
		return d.T("status.far-from-best")
	}
	return d.T("status." + string(snapshot.Progress.Status))
}

// Reading says how a set was read, one decision to a line.
func (d RunFormatter) Reading(set *data.Set) []canvas.Line {
	lines := []canvas.Line{canvas.Text(d.Size(set))}
	for _, note := range set.Notes {
		note.Facts = slices.Clone(note.Facts)
		for k := 1; k < len(note.Facts); k += 2 {
			note.Facts[k] = d.names(set, note.Facts[k])
		}
		lines = append(lines, canvas.Text(d.Note(note)))
	}
	return lines
}

// Note words one decision, with the flag that would change it.
func (d RunFormatter) Note(note tabular.Note) string {
	text := d.Language.T(note.Kind, note.Facts...)
	if note.Option != "" {
		text += d.Language.T("data.read.change", "Flag", "--"+note.Option)
	}
	return text
}

// names is Name for each item of a note's list, such as "bald = 0, short = 0.5".
func (d RunFormatter) names(set *data.Set, list string) string {
	items := strings.Split(list, ", ")
	for k, item := range items {
		name, _, _ := strings.Cut(item, " = ")
		items[k] = d.Name(set, name) + item[len(name):]
	}
	return strings.Join(items, ", ")
}

// Size counts a set's points, features and classes.
func (d RunFormatter) Size(set *data.Set) string {
	positives := 0
	for _, y := range set.Y {
		positives += max(0, int(y))
	}
	return d.Language.T("model.size", "Points", count(set.Len()), "Count", count(set.Dim()),
		"Positives", count(positives), "Positive", d.Class(set, 1), "Negatives", count(set.Len()-positives), "Negative", d.Class(set, -1))
}

// WeightsWithin is Weights with as many digits, and then entries, as fit.
func (d RunFormatter) WeightsWithin(snapshot *Snapshot, fits func(canvas.Line) bool) (w, b canvas.Line) {
	w, b = d.Weights(snapshot)
	if snapshot.Model.W == nil {
		return w, b
	}
	d = d.Of(snapshot.Analysis)
	d.Fractions = false
	for d.MoreDigits = 0; !fits(w) && d.MoreDigits >= -2; d.MoreDigits-- {
		w = canvas.Tight(theme.Strong, d.Symbols("w = ")+d.W(snapshot.Model))
	}
	if !fits(w) {
		d.MoreDigits = -1
		w = canvas.Tight(theme.Strong, d.Symbols("w = (")+d.Number(d.WithBias(snapshot.Model)[0])+", "+theme.Ellipsis+")")
	}
	return w, b
}
