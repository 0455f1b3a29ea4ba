package data

import (
	"strings"

	"hyperplane/learn/tabular"
)

// splitFlagList splits text at ASCII and full-width commas. It keeps the spaces within an item.
func splitFlagList(text string) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",，、", r) }) {
		item = tabular.CleanCell(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

// ShellWord quotes text for a command that is printed to be pasted.
func ShellWord(text string) string {
	switch {
	case strings.ContainsAny(text, "\"`$!") || strings.Contains(text, `\\`) || strings.HasSuffix(text, `\`):
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" // no quoting suits every shell
	case strings.ContainsAny(text, " '&|;<>()*?#\\@{}^"):
		return `"` + text + `"` // as sh, cmd and PowerShell all read it
	}
	return text
}
