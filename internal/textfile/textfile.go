// Package textfile reads small text files, however an editor has saved them.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLong is wrapped by the error for a file that is over its limit.
var ErrTooLong = errors.New("the file is too long")

// Read returns a file as UTF-8 with no byte-order mark. It stops reading after limit bytes.
func Read(path string, limit int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return ReadFrom(file, limit)
}

// ReadFrom is like Read, for a file that is open.
func ReadFrom(file io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("line %d: %w: the limit is %d bytes", 1+bytes.Count(data[:limit], []byte("\n")), ErrTooLong, limit)
	}
	return Decode(data)
}

// NewReader decodes a file of any length, as Decode does.
func NewReader(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}

// Decode returns the contents of a file as UTF-8 with no byte-order mark.
func Decode(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}
