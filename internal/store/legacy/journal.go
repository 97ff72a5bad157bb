package legacy

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// journalLine is one step. In the file, it follows a checksum of all the lines so far.
type journalLine struct {
	// Base, if set, is the fingerprint of a copy to which this line and the later ones apply.
	Base    string   `json:"base"`
	Changes []change `json:"changes"`
}

// change gives a key a new value: Head bytes from the start of its last value in the journal, then
// Text, and then Tail bytes from the end.
type change struct {
	Section string `json:"in"`
	Name    string `json:"key"`
	Head    int    `json:"head"`
	Text    string `json:"text"`
	Tail    int    `json:"tail"`
}

// replay returns the values that a journal has changed since one of the bases. A journal that names
// none of them is stale, and changes nothing.
func replay(text string, bases []string) (changed values) {
	written, checksum := values{}, uint32(0)
	for framed := range strings.Lines(text) {
		sum, body, _ := strings.Cut(strings.TrimSpace(framed), " ")
		if sum == "" {
			continue
		}
		var l journalLine
		checksum = crc32.Update(checksum, crc32.IEEETable, []byte(body))
		if sum != fmt.Sprintf("%08x", checksum) || json.Unmarshal([]byte(body), &l) != nil {
			break // a power cut has torn it
		}
		if changed == nil && slices.Contains(bases, l.Base) {
			changed = values{}
		}
		for _, c := range l.Changes {
			k := key{c.Section, c.Name}
			written[k] = c.appliedTo(written[k])
			if changed != nil {
				changed[k] = written[k]
			}
		}
	}
	return changed
}

func (c change) appliedTo(old []byte) []byte {
	if c.Head < 0 || c.Tail < 0 || c.Head > len(old) || c.Tail > len(old) {
		return nil
	}
	return slices.Concat(old[:c.Head], []byte(c.Text), old[len(old)-c.Tail:])
}
