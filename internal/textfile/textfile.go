// Package textfile reads small text files, however an editor has saved them.
package textfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf16"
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
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return "", err
	}
	text := string(data)
	switch {
	case len(data) > limit:
		return "", fmt.Errorf("line %d: %w: the limit is %d bytes", 1+strings.Count(text[:limit], "\n"), ErrTooLong, limit)
	case strings.HasPrefix(text, "\xff\xfe"):
		text = fromUTF16(data, binary.LittleEndian)
	case strings.HasPrefix(text, "\xfe\xff"):
		text = fromUTF16(data, binary.BigEndian)
	}
	return strings.TrimPrefix(text, "\ufeff"), nil
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}
