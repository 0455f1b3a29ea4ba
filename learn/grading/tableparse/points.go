package tableparse

import (
	"regexp"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/expression"
)

// PointList is a cell that names points.
type PointList struct {
	Indices      learn.Pick
	Candidates   []int // when it gives coordinates that several points share
	IsGiven      bool  // even if only as a dash
	IsAll        bool
	IsBareNumber bool // one number without an x, which may be a count
	HasWords     bool // as in 样本1, or in a remark such as "pass 2"
}

// HasPoints reports whether the cell names at least one point.
func (p PointList) HasPoints() bool { return p.IsAll || len(p.Indices) > 0 }

var (
	coordinates        = regexp.MustCompile(`(\d) *[=:]? *\([^()]*\)+(\^?t)?`)
	pointWords         = regexp.MustCompile(`[ij] *=|alpha|beta|and|[αβ和与&+#^点]`)
	otherWords         = learn.LazyRegexp(`no\.|[\pL]+`)
	spacedRange        = regexp.MustCompile(` *(-|~|:|\bto\b|到|至) *`)
	parenthesisPattern = learn.LazyRegexp(`\([\pL ]+\)$`)
	bracketed          = regexp.MustCompile(`[(\[][^()\[\]]*[)\]]`)
)

// ParsePoints parses "x4", "2, 3, 8", "x1:10", "x2 (0.5, 0)", "样本2", "all" or the points' own names.
func (parser *Parser) ParsePoints(text string) (PointList, error) {
	if named := parser.findPointsByName(text); named != nil {
		return clearOnError(PointList{Indices: named, IsGiven: true}, parser.checkPoints(named))
	}
	text = strings.TrimSpace(text)
	if text == "{}" || text == `\{\}` {
		return PointList{IsGiven: true}, nil
	}
	text = expression.Normalize(text)
	switch {
	case text == "" || strings.Contains(text, "..."): // a list cut short cannot be checked
		return PointList{}, nil
	case text == "0" || slices.Contains(startWords, text) || slices.Contains(expression.BlankWords, strings.TrimSpace(parenthesisPattern().ReplaceAllString(text, ""))):
		return PointList{IsGiven: true}, nil
	case slices.Contains([]string{"all", "全部", "所有", "所有点", "全部点"}, text):
		return PointList{IsGiven: true, IsAll: true}, nil
	}
	between := "-"
	if parser.takesPairs() && !strings.Contains(text, ",") && len(strings.Fields(text)) <= 3 && strings.Count(text, "-") == 1 {
		between = ","
	}
	p := PointList{IsGiven: true, IsBareNumber: strings.Trim(text, "0123456789") == ""}
	text = spacedRange.ReplaceAllString(pointWords.ReplaceAllString(coordinates.ReplaceAllString(text, "$1 "), " "), between)
	var err error
	if p.Indices, err = learn.ParsePick(text); err != nil {
		if list, wordless := learn.ParsePick(spacedRange.ReplaceAllString(otherWords().ReplaceAllString(text, " "), "-")); wordless == nil {
			p.Indices, p.HasWords, err = list, true, nil
		}
	}
	if err == nil {
		err = parser.checkPoints(p.Indices)
	}
	return clearOnError(p, err)
}

func clearOnError(p PointList, err error) (PointList, error) {
	if err != nil {
		return PointList{}, err
	}
	return p, nil
}

// parsePick is ParsePoints, except that where a step takes one point, a vector is that point's coordinates.
func (parser *Parser) parsePick(text string) (PointList, error) {
	if flat := expression.TransposePattern.ReplaceAllString(expression.Normalize(text), "$1"); parser.Learner.TakesOne() && flat != "" && bracketed.FindString(flat) == flat {
		if p := parser.findPointsByText(flat); p.HasPoints() {
			return p, nil
		}
	}
	return parser.ParsePoints(text)
}

// parseSupport parses a list of points, each by its name or its coordinates.
func (parser *Parser) parseSupport(text string) (PointList, error) {
	flat := strings.ReplaceAll(strings.ReplaceAll(expression.Normalize(text), "^t", ""), ")t", ")")
	p := PointList{IsGiven: true}
	if strings.Trim(bracketed.ReplaceAllString(flat, ""), " ,;and和与") == "" {
		for _, vector := range bracketed.FindAllString(flat, -1) {
			at := parser.findPointsByText(vector)
			p.Indices = append(p.Indices, at.Candidates...)
			if !at.HasPoints() {
				p.Indices = nil
				break
			}
		}
	}
	if len(p.Indices) > 1 {
		p.Indices = slices.Compact(slices.Sorted(slices.Values(p.Indices)))
		return p, nil
	}
	if strings.Count(flat, "-") == 1 && !strings.Contains(flat, ",") {
		text += "," // so that x1-4 is a range, and not a pair
	}
	return parser.ParsePoints(text)
}

// findPointsByText finds the points with some coordinates, which may have a 1 for the bias at either end.
func (parser *Parser) findPointsByText(vector string) PointList {
	dim := parser.Set.Dim()
	if at, err := expression.Parse(vector, dim); err == nil {
		return parser.findPointsByCoordinates(at)
	}
	if at, err := expression.Parse(vector, dim+1); err == nil {
		if p := parser.findPointsByCoordinates(at[1:]); p.HasPoints() && expression.AreEqual(at[0].Number, learn.Int(1)) {
			return p
		} else if expression.AreEqual(at[dim].Number, learn.Int(1)) {
			return parser.findPointsByCoordinates(at[:dim])
		}
	}
	return PointList{}
}

func (parser *Parser) findPointsByCoordinates(at expression.Values) (p PointList) {
	for i := range parser.Set.Y {
		if at.Matches(parser.Set.Point(i)) {
			p.Candidates = append(p.Candidates, i)
		}
	}
	if p.Candidates != nil {
		p.Indices, p.IsGiven = p.Candidates[:1], true
	}
	return p
}

// findPointsByName returns nil unless the text is a list of the names that the data gives its points.
func (parser *Parser) findPointsByName(text string) learn.Pick {
	var pick learn.Pick
	for name := range strings.SplitSeq(learn.Fold(text), ",") {
		i := slices.Index(parser.Set.Names, strings.TrimSpace(name))
		if _, err := learn.ParsePick(name); i < 0 || err == nil || name == "" {
			return nil
		}
		pick = append(pick, i)
	}
	return pick
}

// checkPoints allows a point twice only where rows are drawn with replacement.
func (parser *Parser) checkPoints(list learn.Pick) error {
	if parser.AllowsRepeats {
		list = list.Distinct()
	}
	return list.Check(parser.Set.Len())
}
