package tableparse

import (
	"regexp"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
)

// An UpdateFlag is what a row says of whether its point calls for an update.
type UpdateFlag struct {
	IsGiven, Updates bool
	IsContradictory  bool              // two of its cells disagree
	Change           expression.Values // the update itself, if it is written out
}

var (
	yesWords = []string{"yes", "y", "true", "是", "✓", "✔", "√"}
	noWords  = []string{"no", "n", "false", "否", "✗", "✘", "×", "x"}
	// These mean the same whichever way the heading asks.
	rightWords = []string{"right", "correct", "ok", "对", "正确", "分类正确", "no update", "no change", "none", "不更新", "无需更新", "不变", "无"}
	wrongWords = []string{"wrong", "incorrect", "mistake", "error", "misclassified", "update", "错", "错误", "误分类", "更新"}

	comparedWithZero = regexp.MustCompile(`\s*(<=|>=|[<>≤≥＜＞])\s*0\s*$`)
)

func parseYesNo(text string) (yes, isAnswer bool) {
	return slices.Contains(yesWords, text), slices.Contains(yesWords, text) || slices.Contains(noWords, text)
}

func (parser *Parser) parseUpdateFlag(r *Row, f quantity.Field, text string) error {
	text = expression.Normalize(text)
	yes, isAnswer := parseYesNo(text)
	var updates bool
	switch {
	case text == "":
		return nil
	case isAnswer:
		updates = yes != (f == quantity.IsCorrect)
	case slices.Contains(rightWords, text), slices.Contains(expression.BlankWords, text) && f == quantity.Verdict:
	case slices.Contains(wrongWords, text):
		updates = true
	case slices.Contains(expression.BlankWords, text):
		return nil
	case f == quantity.Verdict && strings.ContainsAny(text, "0123456789xw"):
		r.UpdateFlag.Change = parser.parseChange(text)
		updates = r.UpdateFlag.Change == nil || !r.UpdateFlag.Change.Matches(make(learn.Vector, len(r.UpdateFlag.Change)))
	default:
		return learn.Fail("marking.yes-or-no")
	}
	r.UpdateFlag.IsContradictory = r.UpdateFlag.IsContradictory || r.UpdateFlag.IsGiven && r.UpdateFlag.Updates != updates
	r.UpdateFlag.IsGiven, r.UpdateFlag.Updates = true, updates
	return nil
}

var signedVector = regexp.MustCompile(`^([-+]?) *([(\[][^()\[\]]*[)\]])$`)

// parseChange parses "-[1, -1, 2]". It returns nil for a formula, which says only that there was an update.
func (parser *Parser) parseChange(text string) expression.Values {
	if text == "0" {
		text = "(0)"
	}
	parts := signedVector.FindStringSubmatch(text)
	for count := parser.Set.Dim(); parts != nil && count <= parser.Set.Dim()+1; count++ {
		if change, err := expression.Parse(parts[2], count); err == nil {
			for k := 0; k < count && parts[1] == "-"; k++ {
				change[k].Number = change[k].Number.Neg()
			}
			return change
		}
	}
	return nil
}

// convertClassToLabel formats a class as its label.
func (parser *Parser) convertClassToLabel(text string) string {
	switch set, name := parser.Set, expression.Normalize(text); {
	case slices.Contains([]string{"1", "+1", "-1"}, name) && expression.Normalize(set.Negative) != "1":
	case name == "+" || name == expression.Normalize(set.Positive):
		return "1"
	case name == "-" || name == expression.Normalize(set.Negative):
		return "-1"
	case !startsWithDigit(name, "+-") && !strings.Contains(name, "="):
		return "" // some other word for the class, which cannot be checked
	}
	return text
}
