package expression

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"strconv"
	"strings"

	"hyperplane/learn"
)

var (
	operatorSpellings = strings.NewReplacer("×", "*", "·", "*", "÷", "/", "[", "(", "]", ")", ";", ",", "根号", "√", "sqrt", "√")
	// A factor that stands right before a root binds tighter than a division: 2/3√5 is 2/(3·√5).
	rootPattern  = regexp.MustCompile(`([\d.]*)√ *([\d.]+|\((?:[^()]|\([^()]*\))*\))`)
	powerPattern = regexp.MustCompile(`(e|[\d.]+|\([^()]*\))\^(-?[\d.]+|\([^()]*\))`)
	// A spreadsheet converts a fraction to a date, which has three parts or a leading zero.
	datePattern = regexp.MustCompile(`^(\d\d+-\d\d-\d\d+|\d{4}[-/]\d\d?[-/]\d\d?|\d\d?-\d\d?-\d{4}|\d+/\d+/\d\d+|(\d+[-/])*0\d([-/]\d+)*)$`)
)

var namedDatePattern = regexp.MustCompile(`(?i)^(\d\d?(-|\. ?)\pL{3}\.?(-\d+)?|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[- ]\d+|(\d+年)?\d+月(\d+日)?|\d{4}-\d\d-\d\d[ T].*)$`)

// IsDate reports whether text is a date, as a spreadsheet makes of a fraction.
func IsDate(text string) bool {
	return datePattern.MatchString(text) || namedDatePattern.MatchString(text)
}

// evaluateList evaluates normalized text such as "1/4 + 2*3, √2". It returns nil unless that gives count numbers.
func evaluateList(text string, count int) Values {
	const maxLength = 300
	text = equalsSpellings.Replace(text)
	text = strings.TrimSpace(text[strings.LastIndex(text, "=")+1:])
	if len(text) > maxLength || datePattern.MatchString(text) {
		return nil
	}
	text = rootPattern.ReplaceAllString(operatorSpellings.Replace(TransposePattern.ReplaceAllString(text, "$1")), "($1*sqrt($2))")
	text = powerPattern.ReplaceAllString(strings.ReplaceAll(text, "(*sqrt", "(sqrt"), "pow($1,$2)") // Go's ^ has the precedence of +
	// The items are parsed as the arguments of a call, with or without parentheses of their own.
	for _, call := range []string{"f" + text, "f(" + text + ")"} {
		tree, err := parser.ParseExpr(call)
		list, isCall := tree.(*ast.CallExpr)
		if err != nil || !isCall || len(list.Args) != count || int(list.Lparen) != 2 || int(list.End()) != len(call)+1 {
			continue
		}
		var values Values
		for _, item := range list.Args {
			if n, isValid := evaluateNode(item); isValid && strings.Contains(text, ".") {
				values = append(values, RoundResult(n)) // the decimals may have been rounded
			} else if isValid {
				values = append(values, Value{Number: n})
			}
		}
		if len(values) == count {
			return values
		}
	}
	return nil
}

// RoundResult returns n as if it had been typed: in full if it has at most six significant digits, or else to four decimals.
func RoundResult(n learn.Number) Value {
	text := strconv.FormatFloat(n.Float(), 'g', 6, 64)
	if short, err := learn.ParseNumber(text); err == nil && math.Abs(short.Float()-n.Float()) <= 1e-12*math.Abs(n.Float()) {
		return Value{Number: short, Unit: GetLastDigitUnit(text)}
	}
	return Value{Number: learn.Decimal(math.Round(n.Float()*1e4) / 1e4), Unit: WorksheetUnit}
}

const maxMagnitude = 1e100

func evaluateNode(tree ast.Expr) (n learn.Number, isValid bool) {
	switch node := tree.(type) {
	case *ast.ParenExpr:
		return evaluateNode(node.X)
	case *ast.BasicLit:
		n, err := learn.ParseNumber(node.Value)
		return n, err == nil
	case *ast.Ident:
		return learn.Rounded(math.E), node.Name == "e"
	case *ast.CallExpr:
		return evaluateCall(node)
	case *ast.UnaryExpr:
		return evaluateNode(&ast.BinaryExpr{X: &ast.BasicLit{Value: "0"}, Op: node.Op, Y: node.X})
	case *ast.BinaryExpr:
		left, isLeftValid := evaluateNode(node.X)
		right, isRightValid := evaluateNode(node.Y)
		operate := map[token.Token]func(learn.Number) learn.Number{token.ADD: left.Add, token.SUB: left.Sub, token.MUL: left.Mul, token.QUO: left.Div}[node.Op]
		if isLeftValid && isRightValid && operate != nil && (node.Op != token.QUO || right.Sign() != 0) {
			n = operate(right)
			return n, math.Abs(n.Float()) < maxMagnitude
		}
	}
	return n, false
}

var functions = map[string]func(float64) float64{"sqrt": math.Sqrt, "exp": math.Exp, "ln": math.Log}

func evaluateCall(call *ast.CallExpr) (n learn.Number, isValid bool) {
	name, isName := call.Fun.(*ast.Ident)
	var args []float64
	for _, arg := range call.Args {
		if n, isValid = evaluateNode(arg); !isValid {
			return n, false
		}
		args = append(args, n.Float())
	}
	result := math.NaN()
	switch {
	case !isName:
	case name.Name == "pow" && len(args) == 2:
		result = math.Pow(args[0], args[1])
	case functions[name.Name] != nil && len(args) == 1:
		result = functions[name.Name](args[0])
	}
	return learn.Rounded(result), math.Abs(result) < maxMagnitude
}
