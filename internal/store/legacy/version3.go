package legacy

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"glowpop/internal/records"
)

// value is a setting, a name, a saved game or a game's progress.
type value struct {
	key      string // in small letters; a player's own ends with "@" and the name
	revision int64
	id       string          // of a saved game
	json     json.RawMessage // nil if it has been removed
	// fileID, in versions 1 and 2, is the id that version 3 would have given a saved game.
	fileID string
}

// result is a finished game.
type result struct {
	ID       string          `json:"id"`
	Revision int64           `json:"revision"` // counts how often it was given another name
	Order    int64           `json:"order"`
	Time     time.Time       `json:"time"`
	Game     string          `json:"game"`
	Player   string          `json:"player"`
	Fields   json.RawMessage `json:"entry"`
	Moves    string          `json:"moves"`
}

// line has the fields of every kind of line: the header, a value and a result.
type line struct {
	Version int             `json:"version"`
	Key     string          `json:"key"`
	Value   json.RawMessage `json:"value"`
	result
}

func (o *output) readVersion3(r *records.Reader, name string) {
	type numbered struct {
		value
		number int
	}
	var values []numbered
	isArchive := archiveName.MatchString(strings.ToLower(name))
	r.Lines(name, false, func(number int, text []byte) error {
		var l line
		err := records.DecodeStrictly(text, &l)
		switch {
		case err != nil || l.Version != 0:
			return err
		case min(l.Revision, l.Order) < 0 || max(l.Revision, l.Order) > maxNumber:
			return errors.New(`its "revision" or its "order" is out of range`)
		case l.Key != "":
			if string(l.Value) == "null" {
				l.Value = nil
			}
			values = append(values, numbered{value{key: strings.ToLower(l.Key), revision: l.Revision, id: l.ID, json: l.Value}, number})
			return nil
		case l.ID == "" || l.Game == "" || !bytes.HasPrefix(l.Fields, []byte("{")):
			return errors.New(`it needs a "key", or else an "id", a "game" and an "entry"`)
		}
		return o.addResult(l.result, isArchive)
	})

	// The last line of each key counts, unless it is damaged.
	latest, endedAt := map[string]value{}, map[string]int64{}
	for _, v := range slices.Backward(values) {
		endedAt[v.id] = max(endedAt[v.id], v.revision)
		if _, done := latest[v.key]; done {
			continue
		}
		err := o.checkValue(v.value)
		r.Damage(name, v.number, err)
		if err == nil {
			latest[v.key] = v.value
		}
	}
	for _, v := range latest {
		if o.isInPlay(v) {
			delete(endedAt, v.id)
		}
	}
	delete(endedAt, "")
	for id, revision := range endedAt {
		o.add(saveRecord(id, revision+1, nil).Removal())
	}
	o.addValues(latest)
}

// maxNumber is far above any real revision or order, and far below the stamps of a board that has a clock.
const maxNumber = 1 << 36
