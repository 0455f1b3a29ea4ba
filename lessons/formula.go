package lessons

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"
)

// A formula is arithmetic on what the engine knows, such as next.w or y(x4)*f(x4) <= 0.
// It borrows the syntax of Go's expressions, but has no loop, file or command to call on.

const (
	longestFormula = 300
	mostBits       = 1024 // an exact result that needs more is rounded
)

// A scope is where a formula is worked out: a step of a run, and the author's own names.
type scope struct {
	*runStep
	names map[string]value
}

// A refusal unwinds the evaluation of a faulty formula.
type refusal struct{ error }

func refuse(err error) {
	if err != nil {
		panic(refusal{err})
	}
}

// evaluate works out a formula, which must give one of the sorts, if any are named.
func (s scope) evaluate(formula source, sorts ...sort) (result value, err error) {
	defer func() {
		if stop := recover(); stop != nil {
			cause, ours := stop.(refusal)
			if !ours {
				panic(stop)
			}
			err = formula.fault(learn.Wrap(cause.error, "lesson.in-formula", "Formula", formula.excerpt()))
		}
	}()
	if len(formula.text) > longestFormula {
		refuse(learn.Fail("lesson.long-formula", "Most", strconv.Itoa(longestFormula)))
	}
	tree, err := parser.ParseExpr(strings.Join(strings.Fields(learn.Fold(formula.text)), " "))
	if err != nil {
		refuse(learn.Fail("lesson.syntax"))
	}
	v := s.value(tree)
	if len(sorts) > 0 && !slices.Contains(sorts, v.sort) {
		refuse(sorts[0].mismatch())
	}
	return v, nil
}

func (s source) excerpt() string {
	const most = 60
	text := []rune(strings.TrimSpace(s.text))
	return textutil.StripControlCharacters(string(text[:min(most, len(text))]))
}

func (s scope) value(tree ast.Expr) value {
	refuse(s.ctx.Err())
	switch e := tree.(type) {
	case *ast.ParenExpr:
		return s.value(e.X)
	case *ast.BasicLit:
		n, err := learn.ParseNumber(e.Value)
		refuse(err)
		return ofNumber(n)
	case *ast.UnaryExpr:
		return s.unary(e)
	case *ast.BinaryExpr:
		return s.binary(e)
	case *ast.CallExpr:
		return s.lookUp(e.Fun, e.Args)
	}
	return s.lookUp(tree, nil)
}

// lookUp gives the value of a name, asked of this step or of the one before a dot.
func (s scope) lookUp(tree ast.Expr, arguments []ast.Expr) value {
	c := call{runStep: s.runStep, caller: s, arguments: arguments}
	selector, dotted := tree.(*ast.SelectorExpr)
	if dotted {
		other := *s.as(instant, selector.X).runStep
		other.ctx = s.ctx // a step named under let outlives the call that found it
		c.runStep, tree = &other, selector.Sel
	}
	name, isName := tree.(*ast.Ident)
	if !isName {
		refuse(learn.Fail("lesson.syntax"))
	}
	if v, found := s.names[name.Name]; found && !dotted && arguments == nil {
		return v
	}
	if i, isPoint := pointNamed(name.Name); isPoint && arguments == nil {
		refuse(learn.Pick{i}.Check(c.run.Data.Len()))
		return ofPoints(learn.Pick{i})
	}
	return c.make(name.Name)
}

func pointNamed(name string) (i int, isPoint bool) {
	digits, found := strings.CutPrefix(name, "x")
	n, err := strconv.Atoi(digits)
	return n - 1, found && err == nil
}

func (s scope) as(wanted sort, tree ast.Expr) value {
	v := s.value(tree)
	if wanted == vector {
		v = s.coordinates(v)
	}
	if v.sort != wanted {
		refuse(wanted.mismatch())
	}
	return v
}

// coordinates lets one point stand for its vector.
func (s scope) coordinates(v value) value {
	if v.sort != points || len(v.points) != 1 {
		return v
	}
	refuse(v.points.Check(s.run.Data.Len()))
	return ofVector(s.run.Data.Point(v.points[0]))
}

func (s scope) unary(e *ast.UnaryExpr) value {
	switch e.Op {
	case token.NOT:
		return ofTruth(!s.as(truth, e.X).holds)
	case token.SUB:
		return arithmetic(token.MUL, ofInt(-1), s.coordinates(s.value(e.X)))
	case token.ADD:
		return s.as(number, e.X)
	}
	panic(refusal{learn.Fail("lesson.syntax")})
}

func (s scope) binary(e *ast.BinaryExpr) value {
	switch e.Op {
	case token.LAND:
		return ofTruth(s.as(truth, e.X).holds && s.as(truth, e.Y).holds)
	case token.LOR:
		return ofTruth(s.as(truth, e.X).holds || s.as(truth, e.Y).holds)
	case token.EQL, token.NEQ:
		a, b := s.value(e.X), s.value(e.Y)
		if a.sort != b.sort {
			a, b = s.coordinates(a), s.coordinates(b)
		}
		if a.sort != b.sort || a.sort == instant {
			refuse(learn.Fail("lesson.unlike"))
		}
		return ofTruth(a.equals(b) == (e.Op == token.EQL))
	case token.LSS, token.LEQ, token.GTR, token.GEQ:
		order := compare(s.as(number, e.X).numbers[0], s.as(number, e.Y).numbers[0])
		return ofTruth(map[token.Token]bool{token.LSS: order < 0, token.LEQ: order <= 0, token.GTR: order > 0, token.GEQ: order >= 0}[e.Op])
	case token.ADD, token.SUB, token.MUL, token.QUO:
		return arithmetic(e.Op, s.coordinates(s.value(e.X)), s.coordinates(s.value(e.Y)))
	}
	panic(refusal{learn.Fail("lesson.syntax")})
}

// arithmetic adds or subtracts like values, and multiplies or divides by a number.
func arithmetic(op token.Token, a, b value) value {
	if op == token.MUL && b.sort == vector {
		a, b = b, a
	}
	scales := op == token.MUL || op == token.QUO
	switch {
	case a.sort != number && a.sort != vector, scales && b.sort != number:
		refuse(number.mismatch())
	case !scales && (a.sort != b.sort || len(a.numbers) != len(b.numbers)):
		refuse(learn.Fail("lesson.unlike"))
	case op == token.QUO && b.numbers[0].Sign() == 0:
		refuse(learn.Fail("lesson.undefined"))
	}
	result := value{sort: a.sort, numbers: make(learn.Vector, len(a.numbers))}
	for k, n := range a.numbers {
		switch op {
		case token.ADD:
			n = add(n, b.numbers[k])
		case token.SUB:
			n = add(n, b.numbers[k].Neg())
		case token.MUL:
			n = n.Mul(b.numbers[0])
		default:
			n = n.Div(b.numbers[0])
		}
		if r := n.Rat(); n.Exact() && r.Num().BitLen()+r.Denom().BitLen() > mostBits {
			n = learn.Rounded(n.Float())
		}
		result.numbers[k] = n
	}
	return result
}
