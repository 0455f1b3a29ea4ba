package expression

import (
	"regexp"
	"strings"

	"hyperplane/learn"

	"golang.org/x/text/unicode/norm"
)

// Every kind of bracket that a vector comes in. The two lists are in the same order.
const (
	OpeningBrackets = "([（［【〔〈⟨《「『{<"
	ClosingBrackets = ")]）］】〕〉⟩》」』}>"
)

var (
	latex = strings.NewReplacer(`\left`, "", `\right`, "", `\mathbf`, "", `\boldsymbol`, "", `\vec`, "", `\text`, "", `\mathrm`, "",
		`\cdot`, "*", `\times`, "*", `\approx`, "≈", `\top`, "t", `\langle`, "(", `\rangle`, ")", `\\`, ",", `\,`, "", `\;`, "", `\ `, " ")
	markup        = strings.NewReplacer("$", "", `\`, "", "{", "", "}", "", "_", "", "`", "")
	brackets      = strings.NewReplacer("【", "(", "〔", "(", "〈", "(", "⟨", "(", "《", "(", "「", "(", "『", "(", "】", ")", "〕", ")", "〉", ")", "⟩", ")", "》", ")", "」", ")", "』", ")")
	matrix        = regexp.MustCompile(`\\(begin|end)\{.?matrix\}`)
	root          = regexp.MustCompile(`\\sqrt\{([^{}]*)\}`)
	fraction      = regexp.MustCompile(`([/^√\d] *)?\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}(\^)?`)
	shortFraction = regexp.MustCompile(`\\[dt]?frac ?(\d)(\d)`)
	mixedNumber   = regexp.MustCompile(`\d[¼-¾⅐-⅞]`)
	superscript   = regexp.MustCompile(`([\d)]|\be)([⁻⁺]?[⁰¹²³⁴-⁹]+)`)
	vulgarOperand = regexp.MustCompile(`([/^√] *)([¼-¾⅐-⅞])|([¼-¾⅐-⅞])([\^²³])`)
	exponent      = regexp.MustCompile(`([\d)]|\be)\^\{([-+*/.\d ]+)\}`)
	bold          = regexp.MustCompile(`(^|[^\d)e])\*\*([^*]+(?:\*[^*]+)*)\*\*`)
	angled        = regexp.MustCompile(`<([^<>]*\d[^<>]*)>`)
)

// formatFraction rewrites a match of fraction, with the parentheses that keep its grouping.
func formatFraction(command string) string {
	parts := fraction.FindStringSubmatch(command)
	before, operands, after := parts[1], parts[2:4], parts[4]
	for k, operand := range operands {
		if strings.ContainsAny(strings.TrimLeft(operand, "-+ "), `+-*/\`) {
			operands[k] = "(" + operand + ")"
		}
	}
	switch quotient := strings.Join(operands, "/"); {
	case before != "" && strings.Trim(before, "0123456789") == "":
		return command // a mixed number or a product, which must not be parsed as either
	case strings.ContainsAny(before, "/^√") || after != "":
		return before + "(" + quotient + ")" + after
	default:
		return before + quotient
	}
}

func groupExponents(text string) string {
	if !strings.Contains(text, "^{") {
		return text
	}
	return exponent.ReplaceAllString(text, "$1^($2)")
}

// Normalize rewrites full-width typing, subscripts, unusual brackets and LaTeX as lower-case text.
func Normalize(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) && !mixedNumber.MatchString(text) {
		text = superscript.ReplaceAllString(vulgarOperand.ReplaceAllString(text, "$1($2$3)$4"), "$1^$2")
		text = learn.Fold(norm.NFKC.String(brackets.Replace(text)))
	}
	if strings.Contains(text, `\`) {
		text = root.ReplaceAllString(matrix.ReplaceAllString(groupExponents(text), " "), "√($1)")
		text = latex.Replace(fraction.ReplaceAllStringFunc(shortFraction.ReplaceAllString(text, `\frac{$1}{$2}`), formatFraction))
	}
	if strings.Contains(text, "**") { // Markdown, or else Python's power
		text = strings.ReplaceAll(bold.ReplaceAllString(text, "$1$2"), "**", "^")
	}
	if strings.Contains(text, "<") {
		text = angled.ReplaceAllString(text, "($1)")
	}
	return strings.TrimSpace(markup.Replace(strings.ToLower(groupExponents(text))))
}
