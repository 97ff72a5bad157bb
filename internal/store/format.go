package store

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"glowpop/internal/store/legacy"
	"glowpop/internal/textfile"
)

// version is that of the stored format. A new game does not need a new one.
const version = 3

// header is the first line of every file.
var header = fmt.Sprintf(`{"version":%d}`+"\n", version)

// maxLine is the length of the longest line that is read, in bytes.
const maxLine = 1 << 20

// fileKind is how the name of a file starts. All the kinds have the same format, apart from oldFile.
type fileKind string

const (
	stateFile   fileKind = "state"   // is read before the first picture
	resultsFile fileKind = "results" // is read after the first picture
	bestsFile   fileKind = "bests"   // is searched when the player changes
	archiveFile fileKind = "archive" // is not needed for play
	oldFile     fileKind = "old"     // is of version 1 or 2
)

// liveKinds are the files that the game reads.
var liveKinds = []fileKind{stateFile, resultsFile, oldFile}

const (
	extension = ".jsonl"
	// These are added to the name of a file that is set aside.
	damagedSuffix, oldSuffix = ".damaged", ".old-"
)

func newFileName(kind fileKind) string { return fmt.Sprintf("%s-%s%s", kind, NewID(), extension) }

func (kind fileKind) matches(name string) bool {
	if kind == oldFile {
		return slices.Contains(legacy.Files, name)
	}
	return strings.HasPrefix(name, string(kind)) && strings.HasSuffix(name, extension)
}

// ofKinds returns the names that are of any of the kinds.
func ofKinds(names []string, kinds ...fileKind) (chosen []string) {
	for _, name := range names {
		if slices.ContainsFunc(kinds, func(kind fileKind) bool { return kind.matches(name) }) {
			chosen = append(chosen, name)
		}
	}
	return chosen
}

// line has the fields of every kind of line: the header, a [Value] and a [Result].
type line struct {
	Version int             `json:"version"`
	Key     string          `json:"key"`
	Value   json.RawMessage `json:"value"`
	Result
}

// decodeLine returns legacy.ErrNewer for the header of a later version, whatever else it has.
func decodeLine(text []byte) (l line, err error) {
	if len(text) > maxLine {
		return l, fmt.Errorf("it is longer than the limit of %d bytes", maxLine)
	}
	err = decodeStrictly(text, &l)
	switch {
	case l.Version > version:
		return l, legacy.ErrNewer
	case errors.Is(err, io.ErrUnexpectedEOF):
		return l, errors.New("it is cut short, or goes on in the next line")
	case err == nil && l.Version == 0 && l.Key == "" && (l.ID == "" || l.Game == "" || !bytes.HasPrefix(l.Fields, []byte("{"))):
		return l, errors.New(`it needs a "key", or else an "id", a "game" and an "entry"`)
	}
	return l, err
}

func (l line) isResult() bool { return l.Version == 0 && l.Key == "" }

// checkResult returns the result with its Entry.
func (parts Parts) checkResult(r Result) (Result, error) {
	entry, err := parts.parse(ScoresPrefix+r.Game, r.Fields)
	r.Entry, _ = entry.(Entry)
	_, timeErr := r.Time.MarshalText() // Go reads some time zones that it cannot write
	return r, cmp.Or(err, timeErr)
}

// checkValue returns the value as the game would write it.
func (parts Parts) checkValue(v Value) (Value, error) {
	if v.JSON == nil || string(v.JSON) == "null" {
		v.JSON = nil
		return v, nil
	}
	value, err := parts.parse(v.Key, v.JSON)
	if err != nil {
		return v, fmt.Errorf("%.40s: %w", v.Key, err)
	}
	v.JSON, v.untouched = encoded(v.JSON), isUntouched(value)
	if _, claimed := parts.ofKey(v.Key); claimed {
		v.JSON = encoded(value)
	}
	if v.inPlay() && v.ID == "" { // it was written by hand
		v.ID = legacy.ID(v.Key, string(v.JSON))
	}
	return v, nil
}

// appendLines adds a line for each result or value.
func appendLines[T Result | Value](text []byte, items []T) []byte {
	for _, item := range items {
		text = append(append(text, encoded(item)...), '\n')
	}
	return text
}

// eachLine calls f for each line that is not blank, until f returns an error. The text is valid only
// during the call. A very long line is cut, but is still longer than maxLine.
func eachLine(folder Folder, name string, f func(number int, text []byte) error) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	reader := bufio.NewReader(textfile.NewReader(file))
	var text []byte
	for number := 1; ; {
		piece, err := reader.ReadSlice('\n')
		if len(text) <= maxLine {
			text = append(text, piece...)
		}
		if err == bufio.ErrBufferFull {
			continue
		}
		if err != nil && err != io.EOF {
			return err
		}
		if trimmed := bytes.TrimSpace(text); len(trimmed) > 0 {
			if err := f(number, trimmed); err != nil {
				return err
			}
		}
		if err == io.EOF {
			return nil
		}
		number, text = number+1, text[:0]
	}
}
