package tabular

import (
	"iter"
	"strings"
)

// cutLine splits text at the first LF, CR or CRLF.
func cutLine(text string) (line, rest string) {
	// Searching one window at a time keeps the cost linear for a file with only CR line endings.
	const window = 1024
	for from := 0; from < len(text); from += window {
		part := text[from:min(from+window, len(text))]
		end := strings.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := strings.IndexByte(part, '\r'); cr >= 0 {
			return text[:from+cr], strings.TrimPrefix(text[from+cr+1:], "\n")
		}
		if end >= 0 {
			return text[:from+end], text[from+end+1:]
		}
	}
	return text, ""
}

// iterateLines yields each non-blank line of text with its 1-based line number.
func iterateLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, rest := 1, text; rest != ""; number++ {
			var line string
			line, rest = cutLine(rest)
			if !IsBlank(line) && !yield(number, line) {
				return
			}
		}
	}
}

// countLines counts the lines that contain more than separators. It stops counting above MaxRows+extraRows.
func countLines(text string) int {
	count := 0
	for _, line := range iterateLines(text) {
		if strings.TrimLeft(line, ",; \t") == "" {
			continue // a spreadsheet's empty row
		}
		count++
		if count > MaxRows+extraRows {
			break
		}
	}
	return count
}

// cutField splits off the first field of text. It handles only ASCII whitespace, so it is several times faster than strings.Fields.
func cutField(text string) (field, rest string) {
	start := 0
	for start < len(text) && text[start] <= ' ' {
		start++
	}
	end := start
	for end < len(text) && text[end] > ' ' {
		end++
	}
	return text[start:end], text[end:]
}
