package tabular

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"hyperplane/learn"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// codePages maps Windows code page names to the names that htmlindex accepts.
var codePages = map[string]string{"cp936": "gbk", "cp950": "big5", "cp932": "shift_jis", "cp949": "euc-kr", "cp65001": "utf-8"}

// decodeText converts in to UTF-8 from the encoding called name ("" for UTF-8). A byte-order mark overrides name.
// size is the expected length in bytes.
func decodeText(in io.Reader, size int, name string) (string, error) {
	encoding := unicode.UTF8
	if name != "" {
		var err error
		if encoding, err = htmlindex.Get(cmp.Or(codePages[strings.ToLower(name)], name)); err != nil {
			return "", learn.Fail("data.encoding.unknown", "Encoding", QuoteCell(name))
		}
	}
	text, err := readAll(transform.NewReader(in, unicode.BOMOverride(encoding.NewDecoder())), size)
	if err != nil {
		return "", err
	}
	// The decoder replaces invalid bytes with U+FFFD. A NUL also indicates the wrong encoding.
	for _, mark := range []string{"\uFFFD", "\x00"} {
		if at := strings.Index(text, mark); at >= 0 {
			return "", learn.Advise(learn.Fail("data.encoding.invalid", "Row", strconv.Itoa(1+strings.Count(text[:at], "\n"))),
				learn.Remedy{Option: "encoding", Value: "gbk", Why: "remedy.gbk"}, learn.Remedy{Option: "encoding", Value: "windows-1252", Why: "remedy.western"})
		}
	}
	return text, nil
}
