package theme

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Bubble Tea takes α to be one column wide, and cannot be told otherwise. So where it is two, a frame holds in its
// place an unassigned character that every library takes to be two, and Unwiden puts it back on the way to the terminal.
const (
	widePlane   = 0x3C000
	lastWidened = 0x2FFF
)

func isAmbiguous(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous }

// keptWhenNarrow returns what stands for a letter or a symbol of a formula, or for a mark that is one column wide everywhere.
func keptWhenNarrow(r rune) (kept rune, keeps bool) {
	switch {
	case r == '·':
		return '⋅', true
	case r == '…':
		return '⋯', true
	case !isAmbiguous(r):
		return r, true
	}
	return widePlane + r, r <= lastWidened && (unicode.IsLetter(r) || strings.ContainsRune("≤≥≠≈±∞√²½‖∇×←→↑↓↖↗↘↙“”‘’—", r))
}

// Unwiden turns whole characters of a frame into those that the terminal is to draw.
func Unwiden(output []byte) []byte {
	if !bytes.Contains(output, []byte{0xF0}) {
		return output
	}
	return bytes.Map(func(r rune) rune {
		if r >= widePlane && r <= widePlane+lastWidened {
			return r - widePlane
		}
		return r
	}, output)
}
