package tabular

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"hyperplane/learn"

	"github.com/gabriel-vasile/mimetype"
)

// unsupportedFormats maps a file extension to the id of the message that explains how to convert that format to CSV.
var unsupportedFormats = map[string]string{
	".mat": "data.foreign.matlab", ".npy": "data.foreign.numpy", ".npz": "data.foreign.numpy",
	".xls": "data.foreign.xls", ".ods": "data.foreign.ods", ".pdf": "data.foreign.pdf", ".html": "data.foreign.html",
	".zip": "data.foreign.archive", ".gz": "data.foreign.archive", ".bz2": "data.foreign.archive", ".xz": "data.foreign.archive",
	".7z": "data.foreign.archive", ".rar": "data.foreign.archive", ".tar": "data.foreign.archive",
	".doc": "data.foreign.document", ".docx": "data.foreign.document", ".odt": "data.foreign.document", ".rtf": "data.foreign.document",
	".ppt": "data.foreign.document", ".pptx": "data.foreign.document",
}

var markupPrefix = regexp.MustCompile(`^[\x{feff}\s]*[%<{[]`)

var registerScientificFormats = sync.OnceFunc(func() {
	startsWith := func(magic string) func([]byte, uint32) bool {
		return func(head []byte, _ uint32) bool { return bytes.HasPrefix(head, []byte(magic)) }
	}
	mimetype.Extend(startsWith("MATLAB "), "application/x-matlab-data", ".mat")
	mimetype.Extend(startsWith("\x93NUMPY"), "application/x-npy", ".npy")
	mimetype.Lookup("application/zip").Extend(func(head []byte, _ uint32) bool { return bytes.Contains(head, []byte(".npy")) }, "application/x-npz", ".npz")
})

// checkSupportedFormat returns an error that names the format if head, a file's first bytes, is of an unsupported one.
// Many magic numbers could also start a heading, so text is rejected only if it matches markupPrefix.
func checkSupportedFormat(head []byte) error {
	registerScientificFormats()
	format := mimetype.Detect(head)
	extension := format.Extension()
	if format.Is("application/x-ole-storage") { // also the container of a password-protected .xlsx
		extension = ".xls"
	}
	binary := bytes.IndexByte(head, 0) >= 0
	switch kind := unsupportedFormats[extension]; {
	case !binary && !markupPrefix.Match(head):
	case kind != "":
		return learn.Fail(kind, "Ending", extension)
	case strings.HasSuffix(format.String(), "json") && bytes.Contains(head, []byte("{")):
		return learn.Fail("data.foreign.other", "Ending", ".json")
	case binary && extension != "" && !strings.HasPrefix(format.String(), "text/"):
		return learn.Fail("data.foreign.other", "Ending", extension)
	case extension == "" && bytes.ContainsAny(head, "\x01\x02\x03\x04") && !bytes.Contains(head, []byte("\n\x00")): // "\n\x00" would indicate UTF-16
		return learn.Fail("data.foreign.unknown")
	}
	return nil
}
