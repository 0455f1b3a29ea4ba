// Package formulatest evaluates formulas as they are displayed, so that tests can compare them with a solver.
// It shares no code with the packages that render them.
package formulatest

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"
)

// A Value is a vector. A scalar is a Value of length 1.
type Value []float64

// Symbols maps the name of a symbol to its value.
type Symbols map[string]Value

// A Scope holds the symbols that an expression may use.
type Scope struct {
	Symbols Symbols
	Rows    []Symbols // Σ and mean evaluate their operand once for each row
}

// WithSymbols returns a copy of scope in which symbols are added or replaced.
func (scope Scope) WithSymbols(symbols Symbols) Scope {
	merged := Symbols{}
	maps.Copy(merged, scope.Symbols)
	maps.Copy(merged, symbols)
	return Scope{merged, scope.Rows}
}

var tokenPattern = regexp.MustCompile(`f\(x\w*\)|\|M\||‖w‖|[\d.]+(e[-+]?\d+)?|[Δ∇]?[a-zA-Zαηλξ]\w*|[^\s\x{a0}]`)

// A syntaxError is the panic value with which the parser unwinds to Evaluate.
type syntaxError struct{ error }

func abortParse(message string, arguments ...any) {
	panic(syntaxError{fmt.Errorf(message, arguments...)})
}

// Evaluate returns the value of text. It returns an error if text is malformed or has a symbol that scope lacks.
func (scope Scope) Evaluate(text string) (value Value, err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			cause, isSyntaxError := recovered.(syntaxError)
			if !isSyntaxError {
				panic(recovered)
			}
			err = fmt.Errorf("cannot evaluate %q: %w", text, cause.error)
		}
	}()
	p := parser{scope, tokenPattern.FindAllString(text, -1)}
	value = p.parseSum()
	p.expectToken("")
	return value, nil
}

// A parser evaluates tokens by recursive descent.
type parser struct {
	scope  Scope
	tokens []string
}

// peekToken returns the next token, or "" at the end of the input.
func (p *parser) peekToken() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

func (p *parser) readToken() string {
	token := p.peekToken()
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return token
}

func (p *parser) acceptToken(token string) bool {
	if p.peekToken() != token {
		return false
	}
	p.readToken()
	return true
}

func (p *parser) expectToken(token string) {
	if !p.acceptToken(token) {
		abortParse("expected token %q, got %q", token, p.peekToken())
	}
}

func (p *parser) parseSum() Value {
	sum := p.parseProduct()
	for {
		switch {
		case p.acceptToken("+"):
			sum = addValues(sum, p.parseProduct())
		case p.acceptToken("-"):
			sum = addValues(sum, scaleValue(-1, p.parseProduct()))
		default:
			return sum
		}
	}
}

func (p *parser) parseProduct() Value {
	product := p.parsePower()
	for {
		switch {
		case p.acceptToken("·"), p.peekToken() == "(", p.peekToken() == "‖w‖":
			product = multiplyValues(product, p.parsePower())
		case p.acceptToken("/"):
			product = scaleValue(1/getScalar(p.parsePower()), product)
		default:
			return product
		}
	}
}

func (p *parser) parsePower() Value {
	base := p.parseOperand()
	switch {
	case p.acceptToken("²"):
		return multiplyValues(base, base)
	case p.acceptToken("^"):
		return Value{math.Pow(getScalar(base), getScalar(p.parseOperand()))}
	}
	return base
}

var constants = map[string]float64{"½": 0.5, "∞": math.Inf(1), "e": math.E}

func (p *parser) parseOperand() Value {
	token := p.readToken()
	switch token {
	case "-":
		return scaleValue(-1, p.parsePower())
	case "√":
		return Value{math.Sqrt(getScalar(p.parseOperand()))}
	case "(":
		return p.parseList()
	case "Σ":
		return p.sumOverRows((*parser).parseProduct)
	case "mean":
		return scaleValue(1/float64(len(p.scope.Rows)), p.sumOverRows((*parser).parseOperand))
	case "min", "max", "ln", "clip", "sign":
		p.expectToken("(")
		return Value{callFunction(token, p.parseList())}
	}
	if value, found := p.scope.Symbols[token]; found {
		return value
	}
	if constant, found := constants[token]; found {
		return Value{constant}
	}
	number, err := strconv.ParseFloat(token, 64)
	if err != nil || !strings.ContainsAny(token, "0123456789") {
		abortParse("undefined symbol %q", token)
	}
	return Value{number}
}

// parseList concatenates the comma-separated values up to the closing parenthesis.
func (p *parser) parseList() Value {
	list := p.parseSum()
	for p.acceptToken(",") {
		list = slices.Concat(list, p.parseSum())
	}
	p.expectToken(")")
	return list
}

// sumOverRows calls parse on the same tokens once for each row of the scope, and returns the sum.
func (p *parser) sumOverRows(parse func(*parser) Value) Value {
	if len(p.scope.Rows) == 0 {
		abortParse("sum over a scope with no rows")
	}
	var sum Value
	tokens := p.tokens
	for _, row := range p.scope.Rows {
		rowParser := parser{p.scope.WithSymbols(row), tokens}
		if term := parse(&rowParser); sum == nil {
			sum = term
		} else {
			sum = addValues(sum, term)
		}
		p.tokens = rowParser.tokens
	}
	return sum
}

func callFunction(name string, arguments Value) float64 {
	switch {
	case name == "ln" && len(arguments) == 1:
		return math.Log(arguments[0])
	case name == "sign" && len(arguments) == 1: // sign(0) = +1, as under --mistake zero-positive
		if arguments[0] < 0 {
			return -1
		}
		return 1
	case name == "min" && len(arguments) == 2:
		return slices.Min(arguments)
	case name == "max" && len(arguments) == 2:
		return slices.Max(arguments)
	case name != "clip" || len(arguments) != 3:
		abortParse("function %s does not take %d arguments", name, len(arguments))
	}
	return min(max(arguments[0], arguments[1]), arguments[2])
}

func getScalar(value Value) float64 {
	if len(value) != 1 {
		abortParse("expected a scalar, got a vector of length %d", len(value))
	}
	return value[0]
}

func scaleValue(factor float64, value Value) Value {
	return floats.ScaleTo(make(Value, len(value)), factor, value)
}

func addValues(left, right Value) Value {
	if len(left) != len(right) {
		abortParse("operator +: the operands have lengths %d and %d", len(left), len(right))
	}
	return floats.AddTo(make(Value, len(left)), left, right)
}

// multiplyValues returns the dot product of operands of equal length, and otherwise scales the vector by the scalar.
func multiplyValues(left, right Value) Value {
	switch {
	case len(left) == len(right):
		return Value{floats.Dot(left, right)}
	case len(left) == 1:
		return scaleValue(left[0], right)
	}
	return scaleValue(getScalar(right), left)
}
