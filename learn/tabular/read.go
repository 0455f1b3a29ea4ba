package tabular

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"hyperplane/learn"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadOptions configures Read. The zero value reads Unicode text, or the first table of a workbook.
type ReadOptions struct {
	Encoding string // the encoding of a text file without a byte-order mark; "" means UTF-8
	Sheet    string // the name or 1-based number of a worksheet; "" selects the first with a table
	// IgnoreInapplicable accepts Encoding for a workbook and Sheet for a text file. Otherwise each is an error.
	IgnoreInapplicable bool
	// AnswerLimits applies the smaller size limits of a student's answer file.
	AnswerLimits bool
}

// Read detects the format of the file at path and returns its grid. If path is "-" and stdin is not nil, it reads stdin.
// It returns ErrFileNotFound if path does not exist.
func Read(path string, stdin io.Reader, options ReadOptions) (Grid, error) {
	if path == "-" && stdin != nil {
		return readGrid(stdin, 0, options)
	}
	file, size, err := openFile(path)
	if err != nil {
		return Grid{}, err
	}
	defer file.Close()
	return readGrid(file, size, options)
}

// readGrid dispatches on the first bytes of source. size is its length in bytes, or 0 if unknown.
func readGrid(source io.Reader, size int, options ReadOptions) (Grid, error) {
	in := bufio.NewReader(source)
	head, _ := in.Peek(sniffByteCount) // the next read returns the same error
	isZip := bytes.HasPrefix(head, []byte("PK\x03\x04"))
	if !isZip {
		if err := checkSupportedFormat(head); err != nil {
			return Grid{}, err
		}
	}
	if options.AnswerLimits {
		limit := map[bool]int{false: maxAnswerBytes, true: maxAnswerWorkbookBytes}[isZip]
		if size > limit {
			return Grid{}, errAnswerTooLarge
		}
		content, err := io.ReadAll(io.LimitReader(in, int64(limit)+1))
		if err != nil {
			return Grid{}, wrapReadError(err)
		} else if len(content) > limit {
			return Grid{}, errAnswerTooLarge
		}
		in, size = bufio.NewReader(bytes.NewReader(content)), len(content)
	}
	switch {
	case isZip && options.Encoding != "" && !options.IgnoreInapplicable:
		return Grid{}, learn.Fail("data.flag.encoding")
	case isZip:
		archiveBytes, err := readAll(in, size)
		if err != nil {
			return Grid{}, err
		}
		return parseWorkbook(archiveBytes, options)
	case options.Sheet != "" && !options.IgnoreInapplicable:
		return Grid{}, learn.Fail("data.flag.sheet")
	}
	text, err := decodeText(in, size, options.Encoding)
	if err != nil {
		return Grid{}, err
	}
	return parseText(text)
}

// ReadText returns the content of the file at path, up to MaxBytes. It reads UTF-8, or UTF-16 with a byte-order mark.
func ReadText(path string) (string, error) {
	file, size, err := openFile(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), size)
}

// ErrFileNotFound is the error of Read and ReadText for a path that does not exist.
var ErrFileNotFound = learn.Fail("data.file.missing")

func openFile(path string) (file *os.File, size int, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0, ErrFileNotFound
	case err != nil:
		return nil, 0, wrapReadError(err)
	case info.IsDir():
		return nil, 0, learn.Fail("data.file.folder")
	case info.Size() > MaxBytes:
		return nil, 0, learn.Fail("data.limit.bytes")
	}
	if file, err = os.Open(path); err != nil {
		return nil, 0, wrapReadError(err)
	}
	return file, int(info.Size()), nil
}

func wrapReadError(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return learn.Fail("data.file.forbidden")
	}
	if withPath, found := errors.AsType[*fs.PathError](err); found {
		err = withPath.Err
	}
	return learn.Wrap(err, "data.file.unreadable")
}

// readAll reads in to EOF in chunks, the first sized for expected bytes. It fails above MaxBytes, which bounds memory use on an endless pipe.
func readAll(in io.Reader, expected int) (string, error) {
	const chunkSize = 1 << 20
	var chunks []string
	for total, size := 0, expected+1; ; size = chunkSize {
		var chunk strings.Builder
		chunk.Grow(size)
		_, err := io.CopyN(&chunk, in, int64(size))
		total += chunk.Len()
		if total > MaxBytes {
			return "", learn.Fail("data.limit.bytes")
		}
		chunks = append(chunks, chunk.String())
		if errors.Is(err, io.EOF) {
			return strings.Join(chunks, ""), nil
		} else if err != nil {
			return "", wrapReadError(err)
		}
	}
}
