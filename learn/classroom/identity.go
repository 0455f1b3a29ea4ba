package classroom

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/textutil"

	"golang.org/x/text/unicode/norm"
)

// A studentIndex finds exercise numbers by their students' accounts, IDs and names. It is read-only once built.
type studentIndex struct {
	rules       exercise.Rules
	byAccount   map[account][]int
	byID        map[string][]int // by the ID's tokens, concatenated
	byName      map[string][]int // by each of listNameKeys
	hasAccounts map[Platform]bool
}

// newStudentIndex indexes the students of rules. If gradeBook is not nil, its accounts replace those of the roster.
func newStudentIndex(rules exercise.Rules, gradeBook *GradeBook) *studentIndex {
	index := &studentIndex{rules, map[account][]int{}, map[string][]int{}, map[string][]int{}, map[Platform]bool{}}
	var links map[int]sheetStudent
	if gradeBook != nil {
		links, index.hasAccounts[gradeBook.sheet.platform] = gradeBook.linkStudents(rules), true
	}
	for _, entry := range rules.Exercises {
		id, user := parseStudentID(entry.Student)
		if student, isLinked := links[entry.Number]; isLinked {
			user = student.user
		}
		if user.platform != "" {
			index.byAccount[user], index.hasAccounts[user.platform] = append(index.byAccount[user], entry.Number), true
		}
		if key := strings.Join(splitName(id), ""); key != "" {
			index.byID[key] = append(index.byID[key], entry.Number)
		}
		for _, key := range listNameKeys(entry.Student.Name) {
			index.byName[key] = appendUnique(index.byName[key], entry.Number)
		}
	}
	return index
}

// findUploader returns the exercise number of the student who uploaded a file. If no account of that platform is known,
// the name that the platform wrote must fit exactly one student.
func (x *studentIndex) findUploader(upload Upload) (int, error) {
	numbers := x.byAccount[account{upload.Platform, upload.userID}]
	if !x.hasAccounts[upload.Platform] {
		numbers = x.byName[strings.Join(splitName(upload.userName), "")]
	}
	if len(numbers) != 1 {
		return 0, learn.Fail("platform.unknown-uploader", "Platform", string(upload.Platform), "ID", textutil.Excerpt(upload.userID))
	}
	return numbers[0], nil
}

// findStudent returns the exercise number of the student whose ID or whole name is in relativePath, or 0 if there is none.
// It is an error if the path identifies two students. An ID distinguishes students who have the same name.
func (x *studentIndex) findStudent(relativePath string) (int, error) {
	const minIDLength, minShortIDLength = 5, 3 // a shorter ID could be any number in a file name
	components := strings.Split(strings.TrimSuffix(relativePath, path.Ext(relativePath)), "/")
	var idNumbers []int
	var nameMatches [][]int
	for index, component := range components {
		tokens := splitName(component)
		idNumbers = appendUnique(idNumbers, slices.Concat(findTokenRuns(tokens, x.byID, minIDLength)...)...)
		nameMatches = append(nameMatches, findTokenRuns(tokens, x.byName, 1)...)
		remainder := unrelatedNumberPattern().ReplaceAllString(exerciseNumberPattern().ReplaceAllString(normalizeText(component), " "), " ")
		for _, token := range splitName(remainder) {
			if len(token) < minIDLength && (len(token) >= minShortIDLength || len(tokens) == 1 && index == len(components)-1) {
				idNumbers = appendUnique(idNumbers, x.byID[token]...)
			}
		}
	}
	numbers := slices.Clone(idNumbers)
	for _, match := range nameMatches {
		if len(idNumbers) != 1 || !slices.Contains(match, idNumbers[0]) {
			numbers = appendUnique(numbers, match...)
		}
	}
	switch len(numbers) {
	case 0:
		return 0, nil
	case 1:
		return numbers[0], nil
	}
	return 0, learn.Fail("platform.two-students", "First", x.rules.Exercises[numbers[0]-1].Student.String(), "Second", x.rules.Exercises[numbers[1]-1].Student.String())
}

// findTokenRuns returns the values of the keys, of at least minLength bytes, that equal consecutive tokens concatenated.
// It omits a run that lies within a longer one.
func findTokenRuns(tokens []string, values map[string][]int, minLength int) (matches [][]int) {
	const maxRunLength = 12
	matchedEnd := 0
	for start := range tokens {
		for end := min(len(tokens), start+maxRunLength); end > max(start, matchedEnd); end-- {
			if key := strings.Join(tokens[start:end], ""); len(key) >= minLength && values[key] != nil {
				matches, matchedEnd = append(matches, values[key]), end
			}
		}
	}
	return matches
}

// letterReplacer transliterates the letters that Unicode does not decompose into a base letter and an accent.
var letterReplacer = strings.NewReplacer("ß", "ss", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe")

// splitName returns the tokens of text in lower case, without accents.
func splitName(text string) []string {
	text = strings.Map(func(character rune) rune {
		if character >= 0x300 && character <= 0x36F { // Combining Diacritical Marks; other marks are vowels or tones
			return -1
		}
		return character
	}, norm.NFD.String(normalizeText(text)))
	return strings.Fields(separateTokens(letterReplacer.Replace(text)))
}

// listNameKeys returns the parts of name concatenated in every order, or in every rotation if there are more than four.
func listNameKeys(name string) (keys []string) {
	const maxPermutedParts = 4
	parts := splitName(name)
	if len(parts) == 1 {
		if characters := []rune(parts[0]); unicode.Is(unicode.Han, characters[0]) { // the family name is the first character
			parts = []string{string(characters[:1]), string(characters[1:])}
		}
	}
	if len(parts) <= maxPermutedParts {
		return listPermutations(parts)
	}
	for index := range parts {
		keys = append(keys, strings.Join(slices.Concat(parts[index:], parts[:index]), ""))
	}
	return keys
}

// listPermutations returns parts concatenated in every order.
func listPermutations(parts []string) (permutations []string) {
	if len(parts) <= 1 {
		return parts
	}
	for index, part := range parts {
		for _, suffix := range listPermutations(slices.Concat(parts[:index], parts[index+1:])) {
			permutations = append(permutations, part+suffix)
		}
	}
	return permutations
}

// appendUnique appends each of values that list lacks.
func appendUnique(list []int, values ...int) []int {
	for _, value := range values {
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	return list
}
