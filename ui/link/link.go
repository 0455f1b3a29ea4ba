// Package link turns what to open into the part of an address after #, and back.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"
)

const (
	packed      = "z="
	longest     = 100_000   // characters; chat programs and browsers cut longer links
	mostContent = 2_000_000 // bytes, once unpacked
)

// A chat program takes the punctuation after a link, or even the rest of a Chinese sentence, for part of it.
const trailingPunctuation = `)]}>.,;:!?"'）】》」』。，、；：！？”’… `

var base64Prefix = regexp.MustCompile(`^[\w-]*`)

// screens are the commands that a link may run. The others write files or only print.
var screens = []string{"step", "compare", "lesson", "practice", "open"}

// A Link is a command line, with the one file that it may need.
type Link struct {
	Args    []string `json:"args"`
	Name    string   `json:"name,omitempty"`
	Content string   `json:"content,omitempty"`
}

// ToScene returns a link that lacks only the scene as its content.
func ToScene() Link {
	const name = "shared.yaml"
	return Link{Args: []string{"open", name}, Name: name}
}

// On returns the link's address on the page at base.
func (l Link) On(base string) (string, error) {
	base, _, _ = strings.Cut(base, "#")
	if l.Name == "" {
		words := make([]string, len(l.Args))
		for k, arg := range l.Args {
			words[k] = strings.ReplaceAll(url.PathEscape(arg), "+", "%2B")
		}
		return base + "#" + strings.Join(words, "+"), nil
	}
	var compressed bytes.Buffer
	out, _ := zlib.NewWriterLevel(&compressed, zlib.BestCompression)
	content, _ := json.Marshal(l) // plain strings, into memory
	_, _ = out.Write(content)
	_ = out.Close()
	fragment := packed + base64.RawURLEncoding.EncodeToString(compressed.Bytes())
	if len(fragment) > longest || len(content) > mostContent {
		return "", learn.Fail("link.too-large")
	}
	return base + "#" + fragment, nil
}

// Parse reads what follows the # of an address.
func Parse(fragment string) (l Link, err error) {
	code, isPacked := strings.CutPrefix(fragment, packed)
	switch {
	case len(fragment) > longest && (!isPacked || len(packed+base64Prefix.FindString(code)) > longest):
		return l, learn.Fail("link.too-large")
	case isPacked:
		l, err = unpack(base64Prefix.FindString(code))
	default:
		l.Args, err = split(fragment)
	}
	if err != nil {
		return Link{}, err
	}
	for k, arg := range l.Args {
		l.Args[k] = textutil.StripControlCharacters(arg)
	}
	if len(l.Args) > 0 && !slices.Contains(screens, l.Args[0]) && !strings.HasPrefix(l.Args[0], "--") {
		return Link{}, learn.Fail("link.no-screen", "Word", textutil.Excerpt(l.Args[0]), "Screens", strings.Join(screens, ", "))
	}
	if len(l.Args) > 0 && !slices.Contains(screens, l.Args[0]) {
		l.Args = slices.Insert(l.Args, 0, "step") // so that no later word is taken for a command
	}
	return l, nil
}

func split(fragment string) (args []string, err error) {
	for word := range strings.FieldsFuncSeq(fragment, func(r rune) bool { return r == '+' }) {
		if word, err = url.PathUnescape(word); err != nil {
			return nil, learn.Fail("link.damaged")
		}
		args = append(args, word)
	}
	if last := len(args) - 1; last >= 0 && !strings.Contains(args[last], "(") {
		if args[last] = strings.TrimRight(args[last], trailingPunctuation); args[last] == "" {
			args = args[:last]
		}
	}
	return args, nil
}

func unpack(code string) (l Link, err error) {
	in, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(code)))
	var content []byte
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(in, mostContent+1))
	}
	if len(content) > mostContent {
		return l, learn.Fail("link.too-large")
	}
	if err != nil || json.Unmarshal(content, &l) != nil || strings.ContainsAny(l.Name, `/\`) || strings.HasPrefix(l.Name, ".") || l.Name != textutil.StripControlCharacters(l.Name) {
		return l, learn.Fail("link.damaged")
	}
	return l, nil
}
