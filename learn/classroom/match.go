package classroom

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
)

var (
	exerciseNumberPattern = learn.LazyRegexp(`(?:(?:^|[^a-z])(?:exercise|ex|variant)|练习|习题)[-_ #]*(\d+(?:\.\d+)?)`)
	// unrelatedNumberPattern matches a browser's "(1)" suffix and the number of a week, an assignment or a version.
	unrelatedNumberPattern  = learn.LazyRegexp(`\(\d+\)|(?:(?:^|[^a-z])(?:week|hw|homework|assignment|lab|chapter|copy|version|v|try|attempt|page|part|class|group)|作业|第|副本)[-_ #]*\d+`)
	bareNumberPattern       = learn.LazyRegexp(`(?:^|[^a-z\d])(\d{1,4})(?:$|[^a-z\d班周章次组])`)
	handoutDirectoryPattern = learn.LazyRegexp(`^exercise-(\d{3,4})$`)
	digitsPattern           = learn.LazyRegexp(`\d+`)
	longNumberPattern       = learn.LazyRegexp(`\d{5,}`)
)

// matchExercise returns the exercise that the file at relativePath answers, from that path and the first rows of cells, which
// may be nil. stampedNumbers lists the exercises that have the file's fingerprint, and is nil if the file has none.
// If the uploader is known but the fingerprint is another exercise's, it returns both the uploader's exercise and an error.
func (x *studentIndex) matchExercise(relativePath string, cells [][]string, stampedNumbers []int) (exercise.Entry, error) {
	upload := parseUpload(relativePath)
	if upload.Platform == "" {
		return x.matchByPath(relativePath, cells, stampedNumbers)
	} else if !x.rules.HasRoster() {
		return x.matchByPath(upload.OriginalName, cells, stampedNumbers)
	}
	number, err := x.findUploader(upload)
	if err != nil {
		return exercise.Entry{}, err
	}
	return x.rules.Exercises[number-1], checkFingerprint(number, stampedNumbers)
}

// checkFingerprint returns an error if the file has a fingerprint, and it is not that of exercise number.
func checkFingerprint(number int, stampedNumbers []int) error {
	if stampedNumbers != nil && !slices.Contains(stampedNumbers, number) {
		return learn.Fail("exercise.other-fingerprint", "Number", strconv.Itoa(number), "Other", strconv.Itoa(stampedNumbers[0]))
	}
	return nil
}

// matchByPath is matchExercise for a file that no platform named. The student and the exercise number must agree.
func (x *studentIndex) matchByPath(relativePath string, cells [][]string, stampedNumbers []int) (exercise.Entry, error) {
	const maxTitleRows = 5
	rules := x.rules
	studentNumber, err := x.findStudent(relativePath)
	if err != nil {
		return exercise.Entry{}, err
	}
	numbers := findNumbersInName(rules, normalizeText(strings.TrimSuffix(path.Base(relativePath), path.Ext(relativePath))))
	numbers = append(numbers, findNumbers(path.Base(path.Dir(relativePath)), handoutDirectoryPattern())...)
	for _, row := range cells[:min(len(cells), maxTitleRows)] {
		numbers = append(numbers, findNumbers(normalizeText(strings.Join(row, " ")), exerciseNumberPattern())...)
	}
	if numbers == nil && len(rules.Exercises) == 1 && !rules.HasRoster() {
		return rules.Exercises[0], nil
	}
	if len(numbers) == 0 && studentNumber != 0 {
		numbers = []int{studentNumber}
	} else if len(numbers) == 0 && len(stampedNumbers) == 1 {
		numbers = stampedNumbers
	}
	numbers = slices.Compact(numbers)
	switch {
	case len(numbers) == 0:
		return exercise.Entry{}, learn.Fail("exercise.no-number")
	case len(numbers) > 1:
		return exercise.Entry{}, learn.Fail("exercise.two-numbers", "First", strconv.Itoa(numbers[0]), "Second", strconv.Itoa(numbers[1]))
	case numbers[0] < 1 || numbers[0] > len(rules.Exercises):
		return exercise.Entry{}, learn.Fail("exercise.no-such-number", "Number", strconv.Itoa(numbers[0]), "Last", strconv.Itoa(len(rules.Exercises)))
	}
	entry := rules.Exercises[numbers[0]-1]
	if err := checkFingerprint(entry.Number, stampedNumbers); err != nil {
		return exercise.Entry{}, err
	}
	if studentNumber != 0 && studentNumber != entry.Number {
		other := rules.Exercises[studentNumber-1].Student
		return exercise.Entry{}, learn.Fail("exercise.other-student", "Number", strconv.Itoa(entry.Number), "Owner", entry.Student.String(), "Student", other.String())
	}
	return entry, nil
}

// findNumbersInName returns the exercise numbers in a normalized file name: those after a keyword such as
// "exercise", or else its only other number, if that is unambiguous.
func findNumbersInName(rules exercise.Rules, name string) []int {
	numbers := findNumbers(name, exerciseNumberPattern())
	remainder := longNumberPattern().ReplaceAllString(unrelatedNumberPattern().ReplaceAllString(name, " "), " ")
	if numbers != nil || len(digitsPattern().FindAllString(remainder, 2)) != 1 {
		return numbers
	}
	return slices.DeleteFunc(findNumbers(remainder, bareNumberPattern()), func(number int) bool {
		return number < 1 || number > len(rules.Exercises) || !isUnambiguousNumber(rules, number, name)
	})
}

// isUnambiguousNumber reports whether a number without a keyword identifies an exercise. With a roster, it must be
// the only token of name, or be zero-padded as on the worksheet.
func isUnambiguousNumber(rules exercise.Rules, number int, name string) bool {
	tokens := separateTokens(name)
	return !rules.HasRoster() || len(strings.Fields(tokens)) == 1 || strings.Contains(tokens, fmt.Sprintf(" %03d ", number))
}

// separateTokens returns the runs of Han characters, other letters and digits in text, with one space around each.
func separateTokens(text string) string {
	categories := []*unicode.RangeTable{unicode.Han, unicode.Letter, unicode.Digit}
	tokens, previousCategory := []rune{' '}, -1
	for _, character := range text + " " {
		category := slices.IndexFunc(categories, func(table *unicode.RangeTable) bool { return unicode.Is(table, character) })
		if unicode.IsMark(character) {
			category = previousCategory
		}
		if category != previousCategory && previousCategory >= 0 {
			tokens = append(tokens, ' ')
		}
		previousCategory = category
		if category >= 0 {
			tokens = append(tokens, character)
		}
	}
	return string(tokens)
}

func normalizeText(text string) string { return strings.ToLower(learn.Fold(text)) }

// findNumbers returns the integers that the first group of pattern captures in text.
func findNumbers(text string, pattern *regexp.Regexp) (numbers []int) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		if number, err := strconv.Atoi(match[1]); err == nil { // skips a textbook's number such as 2.1
			numbers = append(numbers, number)
		}
	}
	return numbers
}
