package homework

import (
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// FindUnsupportedCharacters returns the characters of name that a LaTeX worksheet may not print. It accepts the
// Latin letters of the T1 encoding and, if isChinese, Latin-1 and the GB 2312 characters, which the Fandol fonts cover.
func FindUnsupportedCharacters(name string, isChinese bool) string {
	return strings.Map(func(character rune) rune {
		if character <= unicode.MaxLatin1 || isT1Letter(character) || isChinese && isGB2312Hanzi(character) {
			return -1
		}
		return character
	}, name)
}

func isGB2312Hanzi(character rune) bool {
	code, err := simplifiedchinese.GBK.NewEncoder().String(string(character))
	return err == nil && len(code) == 2 && code[0] >= 0xB0 && code[0] <= 0xF7 && code[1] >= 0xA1
}

// isT1Letter reports whether character is a Central European or Turkish letter, all of which LaTeX's T1 encoding has.
func isT1Letter(character rune) bool {
	_, isCentralEuropean := charmap.ISO8859_2.EncodeRune(character)
	_, isTurkish := charmap.ISO8859_9.EncodeRune(character)
	return isCentralEuropean || isTurkish
}
