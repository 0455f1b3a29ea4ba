package report

import (
	"bytes"
	"fmt"
	"html"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

const htmlHead = `<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse }
td, th { border: 1px solid #999; padding: .2em .6em }
</style>
`

// ConvertToHTML returns a self-contained page from a document that a Writer wrote as Markdown. Raw HTML is omitted.
func ConvertToHTML(title string, markdownText []byte) ([]byte, error) {
	page := bytes.NewBuffer(fmt.Appendf(nil, htmlHead, html.EscapeString(title)))
	err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(markdownText, page)
	return page.Bytes(), err
}
