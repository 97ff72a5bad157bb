package touch

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"glowpop/internal/textfile"
	"glowpop/touch/ev"
)

const (
	maxLine   = 4096
	maxBitmap = 128 // bytes; the longest, of the keys, has 96
)

// Recording is a [Source] that reads the text written by evemu-record, as fast as it is asked.
// The text may be of any length, in lines of up to 4096 bytes. An error names the line at fault.
type Recording struct {
	lines   *bufio.Scanner
	number  int
	info    Info
	pending []string // the fields of an event line that is yet to be returned
}

var errNoText = errors.New("there is no evemu text; pass a reader to NewRecording")

// NewRecording reads the description of the device, which ends at the first event.
func NewRecording(text io.Reader) (*Recording, error) {
	if text == nil {
		return nil, errNoText
	}
	text = textfile.NewReader(text)
	r := &Recording{lines: bufio.NewScanner(text), info: Info{Axes: map[uint16]Axis{}}}
	r.lines.Buffer(nil, maxLine+len("\r\n"))
	r.lines.Split(scanLines)
	var properties, keys []byte
	for r.pending == nil {
		kind, rest, err := r.line()
		if err == io.EOF {
			break
		}
		if err != nil {
			return nil, err
		}
		switch words := fields(rest); kind {
		case "N":
			r.info.Name = strings.TrimSpace(rest)
		case "P":
			properties, err = appendHex(properties, words)
		case "B":
			var row []byte
			row, err = appendHex(nil, words)
			if len(row) > 0 && row[0] == ev.Key {
				keys, err = appendHex(keys, words[1:])
			}
		case "A":
			err = r.addAxis(words)
		case "E":
			r.pending = append([]string{}, words...)
		}
		if err != nil {
			return nil, r.fault(err)
		}
	}
	r.info.Properties, r.info.Keys = setBits(properties), setBits(keys)
	if r.pending != nil && !r.info.Touches() && !r.info.IsKeyboard() {
		return nil, r.fault(errors.New("no touchscreen has been described; start with the B: and A: lines that evemu-record writes"))
	}
	return r, nil
}

// Info returns the description of the device.
func (r *Recording) Info() Info {
	if r == nil {
		return Info{}
	}
	return r.info
}

// State returns nil, since a recording cannot be asked.
func (r *Recording) State() []Event { return nil }

// Read returns the next event, or io.EOF.
func (r *Recording) Read() (Event, error) {
	if r == nil || r.lines == nil {
		return Event{}, errNoText
	}
	words := r.pending
	r.pending = nil
	for words == nil {
		kind, rest, err := r.line()
		if err != nil {
			return Event{}, err
		}
		if kind == "E" {
			words = append([]string{}, fields(rest)...)
		}
	}
	e, ok := parseEvent(words)
	if !ok {
		return Event{}, r.fault(errors.New("write an event as E: SECONDS TYPE CODE VALUE, such as E: 0.010000 0003 0000 512"))
	}
	return e, nil
}

// line returns the next line that is neither blank nor a comment.
func (r *Recording) line() (kind, rest string, err error) {
	for r.number++; r.lines.Scan(); r.number++ {
		text := strings.TrimSpace(r.lines.Text())
		if text == "" || text[0] == '#' {
			continue
		}
		kind, rest, _ = strings.Cut(text, ":")
		kind = strings.ToUpper(kind)
		if len(kind) != 1 || !strings.Contains("NIPBALSE", kind) {
			return "", "", r.fault(fmt.Errorf("%.20q is not evemu text; record the device with evemu-record", text))
		}
		return kind, rest, nil
	}
	switch err := r.lines.Err(); err {
	case nil:
		return "", "", io.EOF
	case bufio.ErrTooLong:
		return "", "", r.fault(fmt.Errorf("over %d bytes long, so not evemu text; record the device with evemu-record", maxLine))
	default:
		return "", "", r.fault(err)
	}
}

// scanLines is bufio.ScanLines, but a lone carriage return ends a line too.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = bufio.ScanLines(data, atEOF)
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		advance, line = i+1, data[:i]
	}
	if len(line) > maxLine {
		return 0, nil, bufio.ErrTooLong
	}
	return advance, line, err
}

func (r *Recording) fault(err error) error { return fmt.Errorf("line %d: %w", r.number, err) }

func fields(text string) []string {
	text, _, _ = strings.Cut(text, "#")
	return strings.Fields(text)
}

func appendHex(bitmap []byte, words []string) ([]byte, error) {
	for _, word := range words {
		b, err := strconv.ParseUint(word, 16, 8)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a byte; write two hex digits", word)
		}
		if len(bitmap) < maxBitmap {
			bitmap = append(bitmap, byte(b))
		}
	}
	return bitmap, nil
}

func (r *Recording) addAxis(words []string) error {
	if len(words) >= 3 {
		code, errCode := strconv.ParseUint(words[0], 16, 6)
		least, errMin := strconv.ParseInt(words[1], 10, 32)
		most, errMax := strconv.ParseInt(words[2], 10, 32)
		if errors.Join(errCode, errMin, errMax) == nil {
			r.info.Axes[uint16(code)] = Axis{int32(least), int32(most)}
			return nil
		}
	}
	return errors.New("write an axis as A: CODE MIN MAX, such as A: 00 0 1024")
}

func parseEvent(words []string) (Event, bool) {
	if len(words) != 4 {
		return Event{}, false
	}
	when, errTime := time.ParseDuration(words[0] + "s")
	kind, errType := strconv.ParseUint(words[1], 16, 16)
	code, errCode := strconv.ParseUint(words[2], 16, 16)
	value, errValue := strconv.ParseInt(words[3], 10, 32)
	return Event{when, uint16(kind), uint16(code), int32(value)}, errors.Join(errTime, errType, errCode, errValue) == nil
}
