package data

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

var fullWidthPunctuation = strings.NewReplacer("；", ";", "＝", "=", "：", ":")

// parseCodes parses an --encode value such as "hair=bald:0,short:0.5;clothes=skirt:1" into Words by column index.
func (t *table) parseCodes(input string) (map[int][]Word, error) {
	codes := map[int][]Word{}
	for item := range strings.FieldsFuncSeq(fullWidthPunctuation.Replace(input), func(r rune) bool { return r == ';' }) {
		name, pairs, _ := strings.Cut(item, "=")
		column, ok := parseWords(pairs)
		if !ok {
			return nil, learn.Fail("data.encode.unreadable", "Text", tabular.QuoteCell(item))
		}
		columnIndex, err := t.findColumn("--encode", tabular.CleanCell(name))
		if err != nil {
			return nil, err
		}
		if codes[columnIndex] != nil {
			return nil, learn.Fail("data.column.twice", "Flag", "--encode", "Column", tabular.QuoteCell(name))
		}
		codes[columnIndex] = column
	}
	return codes, nil
}

func parseWords(pairs string) (column []Word, ok bool) {
	for _, pair := range splitFlagList(pairs) {
		colon := strings.LastIndex(pair, ":")
		code, err := learn.ParseNumber(pair[colon+1:])
		text := tabular.CleanCell(pair[:max(colon, 0)])
		if err != nil || text == "" || slices.ContainsFunc(column, func(word Word) bool { return tabular.NormalizeName(word.Text) == tabular.NormalizeName(text) }) {
			return nil, false
		}
		column = append(column, Word{text, code})
	}
	return column, column != nil
}

// buildColumns returns a Column for each index in features. Text columns without an entry in codes get default codes.
func (t *table) buildColumns(features []int, codes map[int][]Word, o Options) ([]Column, error) {
	columns := make([]Column, len(features))
	var uncoded []int
	for k, columnIndex := range features {
		columns[k] = Column{Name: t.header[columnIndex], Words: codes[columnIndex]}
		if codes[columnIndex] == nil && t.kinds[columnIndex] == textColumn {
			uncoded = append(uncoded, k)
		}
	}
	if uncoded == nil {
		return columns, nil
	}
	spellings, total := make([]map[string]string, len(features)), 0
	for _, k := range uncoded {
		spellings[k] = map[string]string{}
	}
	err := t.visitDataRows(func(r tabular.Row) error {
		for _, k := range uncoded {
			text := tabular.CleanCell(r.Cells[features[k]])
			if _, seen := spellings[k][tabular.NormalizeName(text)]; seen {
				continue
			}
			if isMissingCategory(text) {
				return t.newCellError(tabular.ErrMissingNumber, r, features[k], t.suggestExclusion(features[k], features, o))
			}
			spellings[k][tabular.NormalizeName(text)] = strings.Clone(text)
			total++
			if len(spellings[k]) > learn.MaxFeatures || total > 2*learn.MaxFeatures {
				err := learn.Fail("data.limit.words", "Column", tabular.QuoteCell(columns[k].Name), "Most", strconv.Itoa(learn.MaxFeatures))
				return learn.Advise(err, t.suggestExclusion(features[k], features, o)...)
			}
		}
		return nil
	})
	for _, k := range uncoded {
		columns[k].Words, columns[k].OneHot = assignCodes(spellings[k]), len(spellings[k]) > 2
	}
	return columns, err
}

// assignCodes numbers the values from 0 in sort order. If there are exactly two, the one that isPositive selects gets 1.
func assignCodes(spellings map[string]string) []Word {
	texts := slices.SortedFunc(maps.Values(spellings), func(a, b string) int { return strings.Compare(tabular.NormalizeName(a), tabular.NormalizeName(b)) })
	if len(texts) == 2 && isPositive(texts[0], texts[1]) {
		slices.Reverse(texts)
	}
	column := make([]Word, len(texts))
	for k, text := range texts {
		column[k] = Word{text, learn.Int(k)}
	}
	return column
}
