package data

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

var (
	positiveWords = []string{"+", "yes", "y", "true", "t", "positive", "pos", "+ve", "正", "正类", "正例", "是", "阳性"}
	negativeWords = []string{"-", "no", "n", "false", "f", "negative", "neg", "-ve", "负", "负类", "负例", "反例", "否", "阴性"}
)

// getClassKey returns a key that is equal for equivalent labels: 1, +1 and 1.0, or Yes and yes.
func getClassKey(label string) string {
	if n, err := tabular.ParseNumber(label, tabular.UnknownSeparator); err == nil {
		return n.String()
	}
	return tabular.NormalizeName(label)
}

// compareClasses orders two numbers by value, and other labels lexicographically.
func compareClasses(a, b string) int {
	n, errA := learn.ParseNumber(getClassKey(a))
	m, errB := learn.ParseNumber(getClassKey(b))
	if errA == nil && errB == nil {
		return n.Cmp(m)
	}
	return strings.Compare(tabular.NormalizeName(a), tabular.NormalizeName(b))
}

// isPositive reports whether a, rather than b, is the default positive class.
func isPositive(a, b string) bool {
	if slices.Contains(positiveWords, tabular.NormalizeName(a)) != slices.Contains(positiveWords, tabular.NormalizeName(b)) {
		return slices.Contains(positiveWords, tabular.NormalizeName(a))
	}
	if slices.Contains(negativeWords, tabular.NormalizeName(a)) != slices.Contains(negativeWords, tabular.NormalizeName(b)) {
		return slices.Contains(negativeWords, tabular.NormalizeName(b))
	}
	if signed := func(name string) bool {
		return strings.HasPrefix(tabular.NormalizeName(name), "-") || strings.HasSuffix(tabular.NormalizeName(name), "-")
	}; signed(a) != signed(b) {
		return signed(b) // as in "-1 class" or "1-", which would sort last
	}
	return compareClasses(a, b) > 0
}

// A class is one value of the label column.
type class struct {
	name  string // the spelling of its first occurrence
	row   int    // the row number of its first occurrence
	count int
}

// classCounts counts the rows of each distinct value of a label column.
type classCounts struct {
	classes       []class
	byCell, byKey map[string]int
}

func newClassCounts() *classCounts {
	return &classCounts{byCell: map[string]int{}, byKey: map[string]int{}}
}

// addCell counts cell and returns its index in c.classes. A new class is appended.
func (c *classCounts) addCell(cell string, row int) (classIndex int, err error) {
	classIndex, seen := c.byCell[cell]
	if !seen {
		name := strings.Clone(tabular.CleanCell(cell))
		if isMissingCategory(name) {
			return 0, learn.Fail("data.label.missing")
		}
		identity := getClassKey(name)
		classIndex, seen = c.byKey[identity]
		if !seen {
			if tabular.IsNumber(name) && strings.ContainsAny(name, ".eE") {
				name = identity // NumPy writes 1 as 1.000000000000000000e+00
			}
			classIndex, c.classes = len(c.classes), append(c.classes, class{name: name, row: row})
		}
		c.byCell[strings.Clone(cell)], c.byKey[identity] = classIndex, classIndex
	}
	c.classes[classIndex].count++
	return classIndex, nil
}

func (c *classCounts) getSortedNames() []string {
	names := make([]string, len(c.classes))
	for k, class := range c.classes {
		names[k] = class.name
	}
	const maxSortedNames = 1000
	if len(names) <= maxSortedNames {
		slices.SortFunc(names, compareClasses)
	}
	return names
}

// findClass returns the name of the class that matches input. flag and column appear in the error.
func (c *classCounts) findClass(flag, input, column string) (string, error) {
	classIndex, found := c.byKey[getClassKey(input)]
	if !found {
		return "", learn.Fail("data.class.unknown", "Flag", flag, "Class", tabular.QuoteCell(input), "Column", column, "Classes", tabular.FormatList(c.getSortedNames()))
	}
	return c.classes[classIndex].name, nil
}

// classLabels maps a class key to the label +1 or -1, or to 0 if the class's rows are excluded.
type classLabels map[string]float64

// assignLabels selects the classes to use and the positive one, and sets s.Positive and s.Negative.
func (s *Set) assignLabels(c *classCounts, column string, o Options) (classLabels, error) {
	used, err := c.selectClasses(column, o)
	if err != nil {
		return nil, err
	}
	switch {
	case len(used) == 0:
		return nil, learn.Fail("data.no-rows")
	case len(used) == 1 && c.classes[0].count == 1:
		return nil, learn.Fail("data.one-point")
	case len(used) == 1:
		return nil, learn.Fail("data.label.one-class", "Column", column, "Class", tabular.QuoteCell(used[0]))
	case o.Positive != "":
		if s.Positive, err = c.findClass("--positive", tabular.CleanCell(o.Positive), column); err != nil {
			return nil, err
		}
		if !slices.Contains(used, s.Positive) {
			return nil, learn.Fail("data.class.positive-unused", "Class", tabular.QuoteCell(s.Positive))
		}
	case len(used) > 2:
		return nil, c.newTooManyClassesError(column)
	case isPositive(used[0], used[1]):
		s.Positive = used[0]
	default:
		s.Positive = used[1]
	}
	labels := classLabels{}
	for identity := range c.byKey {
		labels[identity] = 0
	}
	for _, name := range used {
		labels[getClassKey(name)] = -1
	}
	labels[getClassKey(s.Positive)] = 1
	rest := slices.DeleteFunc(used, func(name string) bool { return name == s.Positive })
	s.Negative = rest[0]
	if len(rest) > 1 {
		s.Negative = strings.ReplaceAll(tabular.FormatList(rest), ", ", "/")
	}
	return labels, nil
}

// selectClasses lists the classes whose rows are kept.
func (c *classCounts) selectClasses(column string, o Options) ([]string, error) {
	if o.Classes == "" {
		return c.getSortedNames(), nil
	}
	var used []string
	for _, input := range splitFlagList(o.Classes) {
		name, err := c.findClass("--classes", input, column)
		if err != nil {
			return nil, err
		}
		used = append(used, name)
	}
	if len(used) != 2 || used[0] == used[1] {
		return nil, learn.Fail("data.class.pair", "Classes", tabular.FormatList(c.getSortedNames()))
	}
	return used, nil
}

// looksContinuous reports whether the column has too many values, or too few repeats, to hold classes.
func (c *classCounts) looksContinuous() bool {
	const maxClasses, smallClassCount = 30, 6
	rows := 0
	for _, class := range c.classes {
		rows += class.count
	}
	return len(c.classes) > maxClasses || len(c.classes) > smallClassCount && 2*len(c.classes) > rows
}

// newTooManyClassesError reports the likely cause: the wrong column, a typo in one row, or a multiclass dataset.
func (c *classCounts) newTooManyClassesError(column string) error {
	names, count := c.getSortedNames(), strconv.Itoa(len(c.classes))
	if c.looksContinuous() {
		return learn.Fail("data.label.not-classes", "Column", column, "Count", count, "Classes", tabular.FormatList(names))
	}
	err := learn.Fail("data.label.many-classes", "Column", column, "Count", count, "Classes", tabular.FormatList(names))
	if singletons := slices.DeleteFunc(slices.Clone(c.classes), func(k class) bool { return k.count > 1 }); len(names) == 3 && len(singletons) == 1 {
		err = learn.Fail("data.label.stray", "Column", column, "Classes", tabular.FormatList(names), "Class", tabular.QuoteCell(singletons[0].name), "Row", strconv.Itoa(singletons[0].row))
		names = slices.DeleteFunc(names, func(name string) bool { return name == singletons[0].name })
	}
	if pair := names[0] + "," + names[1]; len(splitFlagList(pair)) == 2 {
		err = learn.Advise(err, learn.Remedy{Option: "classes", Value: pair, Why: "remedy.classes"})
	}
	return learn.Advise(err, learn.Remedy{Option: "positive", Value: names[0], Why: "remedy.positive"})
}
