package lessons

import (
	"go/ast"
	"go/token"
	"maps"
	"math"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
)

// A call is one use of a name: the step that it is asked of, and its arguments.
type call struct {
	*runStep
	caller    scope
	arguments []ast.Expr
}

// A meaning is what a name stands for.
type meaning struct {
	arguments int // or several
	value     func(call) value
}

const several = -1

// vocabulary is every name that a formula may use. docs/lessons.md lists them, and a test holds it to that.
var vocabulary map[string]meaning

// The table is filled here since its entries evaluate formulas, which look into it.
func init() {
	vocabulary = map[string]meaning{
		"next":     {0, func(c call) value { return c.at(c.state.Progress().Step + 1) }},
		"previous": {0, func(c call) value { return c.at(c.state.Progress().Step - 1) }},
		"end":      {0, func(c call) value { return c.at(learn.End) }},
		"pocket":   {0, func(c call) value { return c.in(c.state.Answer()) }},
		"at":       {1, func(c call) value { return c.at(c.whole(0, learn.End)) }},
		"with":     {1, func(c call) value { return c.with(c.quoted()) }},
		"run": {1, func(c call) value {
			return ofStep(c.scene.runStep(c.ctx, c.scene.Runs[c.whole(1, len(c.scene.Runs))-1]))
		}},

		"step":      {0, func(c call) value { return ofInt(c.state.Progress().Step) }},
		"epoch":     {0, func(c call) value { return ofInt(c.state.Progress().Epoch) }},
		"diverged":  {0, func(c call) value { return ofTruth(c.state.Progress().Status == learn.Diverged) }},
		"examined":  {0, func(c call) value { return ofInt(c.state.Progress().Examined) }},
		"cycle":     {0, func(c call) value { return ofInt(c.state.Progress().Cycle) }},
		"converged": {0, func(c call) value { return ofTruth(c.state.Progress().Status == learn.Converged) }},
		"picked":    {0, func(c call) value { return ofPoints(c.state.Progress().Picked) }},

		"w":        {0, func(c call) value { return c.quantity(quantity.W, ofVector(c.w())) }},
		"b":        {0, func(c call) value { return c.quantity(quantity.B, ofNumber(c.b())) }},
		"f":        {1, func(c call) value { return ofNumber(c.f(c.location(0))) }},
		"predict":  {1, func(c call) value { _, label := c.state.Classify(c.location(0)); return ofInt(label) }},
		"mistakes": {0, func(c call) value { return ofPoints(c.state.Assess().Mistakes) }},
		"test_mistakes": {0, func(c call) value {
			c.test() // fails if there is no test set
			return ofInt(c.run.CountTestErrors(c.state))
		}},
		"loss":    {0, func(c call) value { return ofFloat(c.state.Assess().Loss) }},
		"dual":    {0, func(c call) value { return ofFloat(c.state.Assess().Dual) }},
		"margin":  {0, func(c call) value { return c.margin() }},
		"width":   {0, func(c call) value { return c.perLength(2) }},
		"alphas":  {0, func(c call) value { return c.quantity(quantity.Alpha, ofVector(c.alphas())) }},
		"alpha":   {1, func(c call) value { return ofNumber(c.alphas()[c.point()]) }},
		"slack":   {1, func(c call) value { return ofNumber(c.slack(c.point())) }},
		"working": {1, func(c call) value { return c.working(quantity.Field(c.quoted())) }},
		"support": {0, func(c call) value { return c.support(math.Inf(1)) }},
		"free":    {0, func(c call) value { return c.support(c.run.Setup.Cost()) }},
		"C":       {0, func(c call) value { return ofNumber(c.cost()) }},
		"K":       {2, func(c call) value { return ofFloat(c.run.Kernel().At(c.location(0).Floats(), c.location(1).Floats())) }},

		"rate":        {0, func(c call) value { return ofNumber(c.descent().RateAt(c.state.Progress().Step + 1)) }},
		"slope":       {1, func(c call) value { return ofNumber(c.descent().Loss.ExactSlope(c.labelAndScore(c.point()))) }},
		"point_loss":  {1, func(c call) value { return c.pointLoss(c.point()) }},
		"gradient_w":  {0, func(c call) value { return ofVector(c.gradient()[:len(c.w())]) }},
		"gradient_b":  {0, func(c call) value { return ofNumber(c.gradient()[len(c.w())]) }},
		"best_loss":   {0, func(c call) value { return ofFloat(c.lowest().Value) }},
		"best_w":      {0, func(c call) value { return ofVector(c.lowest().Model.W) }},
		"best_b":      {0, func(c call) value { return ofNumber(c.lowest().Model.B) }},
		"probability": {1, func(c call) value { return ofFloat(descent.Logistic{}.Probability(c.f(c.location(0)).Float())) }},

		"n":         {0, func(c call) value { return ofInt(c.run.Data.Len()) }},
		"test_n":    {0, func(c call) value { return ofInt(c.test().Len()) }},
		"y":         {1, func(c call) value { return ofNumber(c.run.Data.Label(c.point())) }},
		"probe":     {0, func(c call) value { return ofVector(present(c.scene.Probe)) }},
		"separable": {0, func(c call) value { return ofTruth(c.proof().Separable) }},
		"common":    {0, func(c call) value { return ofVector(present(c.proof().Common)) }},
		"R":         {0, func(c call) value { return ofFloat(c.novikoff().R) }},
		"gamma":     {0, func(c call) value { return ofFloat(c.novikoff().Gamma) }},
		"bound":     {0, func(c call) value { return ofFloat(c.novikoff().Steps) }},
		"best":      {0, func(c call) value { return ofVector(learn.RoundedVector(c.novikoff().Best)) }},

		"true":   {0, func(call) value { return ofTruth(true) }},
		"false":  {0, func(call) value { return ofTruth(false) }},
		"vec":    {several, func(c call) value { return ofVector(c.numbers()) }},
		"min":    {several, func(c call) value { return ofNumber(slices.MinFunc(c.numbers(), compare)) }},
		"max":    {several, func(c call) value { return ofNumber(slices.MaxFunc(c.numbers(), compare)) }},
		"points": {several, call.union},
		"count":  {1, func(c call) value { return ofInt(len(c.argument(points, 0).points)) }},
		"where":  {1, call.where},
		"sum":    {1, call.sum},
		"part":   {2, call.part},
		"dot":    {2, call.dot},
		"norm":   {1, func(c call) value { return ofFloat(length(c.argument(vector, 0).numbers)) }},
		"exp":    {1, func(c call) value { return c.applied(math.Exp) }},
		"ln":     {1, func(c call) value { return c.applied(math.Log) }},
		"frac":   {1, func(c call) value { return c.spelt(asFraction) }},
		"signed": {1, func(c call) value { return c.spelt(withSign) }},
	}
}

func (c call) make(name string) value {
	m, found := vocabulary[name]
	switch {
	case !found:
		refuse(learn.Fail("lesson.unknown-name", "Name", name))
	case m.arguments == several && len(c.arguments) == 0:
		refuse(learn.Fail("lesson.no-arguments", "Name", name))
	case m.arguments != several && m.arguments != len(c.arguments):
		refuse(learn.Fail("lesson.arguments", "Name", name, "Count", strconv.Itoa(m.arguments)))
	}
	v := m.value(c)
	if slices.ContainsFunc(v.numbers, func(n learn.Number) bool { return math.IsNaN(n.Float()) }) {
		refuse(learn.Fail("lesson.undefined"))
	}
	return v
}

func present(v learn.Vector) learn.Vector {
	if v == nil {
		refuse(learn.Fail("lesson.undefined"))
	}
	return v
}

func (c call) cost() learn.Number {
	if math.IsInf(c.run.Setup.Cost(), 1) {
		refuse(learn.Fail("lesson.undefined"))
	}
	return c.run.Setup.Number(setup.Cost)
}

func (c call) argument(wanted sort, k int) value { return c.caller.as(wanted, c.arguments[k]) }

func (c call) numbers() (all learn.Vector) {
	for k := range c.arguments {
		all = append(all, c.argument(number, k).numbers[0])
	}
	return all
}

// whole returns the last argument, a whole number within limits.
func (c call) whole(least, most int) int {
	n := c.argument(number, len(c.arguments)-1).numbers[0]
	if !n.Rat().IsInt() || n.Float() < float64(least) || n.Float() > float64(most) {
		refuse(learn.Fail("lesson.out-of-range", "Number", n.Brief()))
	}
	return int(n.Float())
}

func (c call) point() int {
	pick := c.argument(points, 0).points
	if len(pick) != 1 {
		refuse(learn.Fail("lesson.needs-one-point"))
	}
	refuse(pick.Check(c.run.Data.Len()))
	return pick[0]
}

// location returns an argument that is a place in the data's space.
func (c call) location(k int) learn.Vector {
	x := c.argument(vector, k).numbers
	if len(x) != c.run.Data.Dim() {
		refuse(learn.Fail("lesson.unlike"))
	}
	return x
}

func (c call) quoted() string {
	literal, found := c.arguments[0].(*ast.BasicLit)
	if !found || literal.Kind != token.STRING {
		refuse(learn.Fail("lesson.needs-quotes"))
	}
	text, _ := strconv.Unquote(literal.Value) // the parser has checked it
	return text
}

func (c call) union() value {
	var all learn.Pick
	for k := range c.arguments {
		all = append(all, c.argument(points, k).points...)
	}
	slices.Sort(all)
	return ofPoints(slices.Compact(all))
}

// eachPoint visits every point, with a scope in which it is called x.
func (c call) eachPoint(visit func(i int, s scope)) {
	if _, nested := c.caller.names["x"]; nested {
		refuse(learn.Fail("lesson.nested"))
	}
	s := scope{c.runStep, maps.Clone(c.caller.names)}
	for i := range c.run.Data.Len() {
		s.names["x"] = ofPoints(learn.Pick{i})
		visit(i, s)
	}
}

func (c call) where() value {
	var found learn.Pick
	c.eachPoint(func(i int, s scope) {
		if s.as(truth, c.arguments[0]).holds {
			found = append(found, i)
		}
	})
	return ofPoints(found)
}

func (c call) sum() (total value) {
	c.eachPoint(func(i int, s scope) {
		if term := s.coordinates(s.value(c.arguments[0])); i == 0 {
			total = term
		} else {
			total = arithmetic(token.ADD, total, term)
		}
	})
	return total
}

func (c call) part() value {
	v := c.argument(vector, 0).numbers
	return ofNumber(v[c.whole(1, len(v))-1])
}

func (c call) dot() value {
	u, v := c.argument(vector, 0).numbers, c.argument(vector, 1).numbers
	if len(u) != len(v) {
		refuse(learn.Fail("lesson.unlike"))
	}
	total := ofInt(0)
	for k := range u {
		total = arithmetic(token.ADD, total, ofNumber(u[k].Mul(v[k])))
	}
	return total
}

// spelt returns the argument, to be printed in another way.
func (c call) spelt(spell func(learn.Number) string) value {
	v := arithmetic(token.MUL, ofInt(1), c.caller.coordinates(c.caller.value(c.arguments[0])))
	v.spell = spell
	return v
}

func (c call) applied(f func(float64) float64) value {
	result := f(c.argument(number, 0).numbers[0].Float())
	if math.IsInf(result, 0) {
		refuse(learn.Fail("lesson.undefined"))
	}
	return ofFloat(result)
}
