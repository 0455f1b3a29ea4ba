// Package textutil makes a user's text safe to print.
package textutil

import (
	"regexp"
	"strings"
	"unicode"
)

var colourCode = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)

// StripControlCharacters removes what could drive a terminal or reorder a line: control, escape and bidi characters.
// Tabs and line ends become spaces.
func StripControlCharacters(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		}
		return r
	}, text)
}

// Excerpt returns the first 60 characters of text, without control characters, for a message.
func Excerpt(text string) string {
	const maxLength = 60
	length := 0
	for offset := range text {
		if length++; length > maxLength {
			return strings.TrimSpace(StripControlCharacters(text[:offset])) + "..."
		}
	}
	return strings.TrimSpace(StripControlCharacters(text))
}
