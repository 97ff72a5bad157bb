package legacy

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// output turns the values and results of one file into records. A value's stamp is its revision plus one,
// so any change that is made after the upgrade beats it.
type output struct {
	Converter
	add   func(records.Record)
	named map[string]bool // the names that have a record
}

// A name may be spelt in several ways. These stamps make the best spelling win.
const (
	spellingOfKey = iota // in small letters
	spellingOfResult
	spellingOfList
)

// emblemOf is for a player who is not in the list of recent ones. Those get the first emblems, in order.
func emblemOf(name string) int {
	const first, last = 30, 69
	if ownName(name) == "" {
		return last
	}
	return first + int(checksum(strings.ToLower(name))%(last-first))
}

// player returns the id of a name, and adds that player's record.
func (o *output) player(name string, spelling int64) schema.PlayerID {
	id := PlayerID(name)
	if !o.named[name] {
		o.named[name] = true
		o.add(playerRecord(name, spelling, emblemOf(name)))
		o.add(records.New(schema.Current, 0, PlayerID(""))) // unless any file says who is playing
	}
	return id
}

func playerRecord(name string, spelling int64, emblem int) records.Record {
	return records.New(schema.Player+string(PlayerID(name)), spelling, schema.PlayerValue{Name: ownName(name), Emblem: emblem})
}

// resultRecord gives each old result a season of its own, because nothing says which board it is from.
func (o *output) resultRecord(r result) (records.Record, error) {
	// Copies of one saved game that were finished on two boards have the same id.
	key := r.ID + schema.VariantMark + fingerprint(fmt.Sprint(normalised(r.Fields), r.Moves, r.Time.Unix()))
	if err := cmp.Or(schema.CheckLength("a name", r.Player), checkID(r.ID)); err != nil {
		return records.Record{}, err
	}
	value, err := json.Marshal(schema.ResultValue{Player: PlayerID(r.Player), Season: r.ID, Time: r.Time, Game: r.Game, Fields: r.Fields, Moves: r.Moves})
	record := records.Record{Key: schema.Result + key, Stamp: r.Order, Value: value}
	return record, cmp.Or(err, o.Check(record))
}

func checkID(id string) error {
	const limit = 150 // bytes
	if len(id) > limit {
		return fmt.Errorf("a key or an id is longer than the limit of %d bytes", limit)
	}
	return nil
}

// addResult takes an archived result as cleared. It was either that, or too low for any top ten.
func (o *output) addResult(r result, isArchived bool) error {
	record, err := o.resultRecord(r)
	if err != nil {
		return err
	}
	player := o.player(r.Player, spellingOfResult)
	o.add(record)
	o.add(saveRecord(r.ID, r.Order+1, nil).Removal()) // a result had the id of its saved game
	if r.Revision > 0 {
		o.add(records.New(schema.Owner+strings.TrimPrefix(record.Key, schema.Result), r.Revision, player))
	}
	if isArchived {
		o.add(records.New(schema.Cleared+r.ID, 0, true))
	}
	return nil
}

func saveRecord(id string, stamp int64, value json.RawMessage) records.Record {
	return records.Record{Key: schema.SavedGame + id, Stamp: stamp, Value: value}
}

func (o *output) isInPlay(v value) bool {
	game, isGame := strings.CutPrefix(v.key, "games.")
	game, _, _ = strings.Cut(game, "@")
	if !isGame || v.json == nil {
		return false
	}
	game, state, _ := convertGame(game, v.json)
	return !o.IsUntouched(game, state)
}

// checkValue converts a value only to see whether that works.
func (o *output) checkValue(v value) error {
	var damage error
	trial := &output{Converter: o.Converter, named: map[string]bool{}, add: func(r records.Record) { damage = cmp.Or(damage, o.Check(r)) }}
	err := cmp.Or(checkID(v.key), checkID(v.id), trial.addValue(v, "", nil))
	return cmp.Or(err, damage)
}

// addValues takes checked values, by their keys.
func (o *output) addValues(values map[string]value) {
	name := records.Decode[string](values["name"].json)
	if !schema.IsValidName(name) {
		name = ""
	}
	recent := slices.DeleteFunc(records.Decode[[]string](values["players"].json), func(other string) bool {
		return !schema.IsValidName(other) || strings.EqualFold(other, name)
	})
	if name != "" {
		recent = slices.Insert(recent, 0, name)
	}
	stamp := max(values["name"].revision, values["players"].revision) + 1
	slices.Reverse(recent)
	for i, other := range recent {
		o.named[other] = true
		o.add(playerRecord(other, spellingOfList, i))
		o.add(records.New(schema.Seen+string(PlayerID(other)), stamp+int64(i), true))
	}
	if name == "" && len(values) > 0 {
		o.add(records.New(schema.Seen+string(PlayerID("")), stamp+int64(len(recent)), true))
	}
	if _, hasName := values["name"]; hasName {
		o.add(records.New(schema.Current, stamp, PlayerID(name)))
	} else if len(values) > 0 {
		o.add(records.New(schema.Current, 0, PlayerID("")))
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		_ = o.addValue(values[key], name, recent) // it has been checked
	}
}

// personal lists the values that had no owner until late in version 3.
var personal = []string{"bubbles-last-puzzle", "bubbles-moved", "bubbles-puzzle-moved", "bubbles-lines", "journey-moved", "memory-practice", "duel-opponent"}

// addValue gives a personal value that has no owner to the current player.
func (o *output) addValue(v value, current string, recent []string) error {
	key, owner, hasOwner := strings.Cut(v.key, "@")
	if !hasOwner {
		owner = current
	}
	section, name, _ := strings.Cut(key, ".")
	record := records.Record{Stamp: v.revision + 1}
	if v.json != nil {
		record.Value = records.Encode(v.json)
	}
	switch {
	case v.json == nil && section != "settings":
		return nil
	case key == "name":
		return records.DecodeStrictly(v.json, new(string))
	case key == "players":
		return records.DecodeStrictly(v.json, new([]string))
	case key == "progress.bubbles-assisted":
		return o.addHintedDeals(v, append([]string{current, ""}, recent...))
	case section == "games":
		return o.addGame(v, name, owner)
	case section == "settings":
		record.Key = schema.Setting + name
	case hasOwner || slices.Contains(personal, name):
		record.Key = schema.OwnKey(PlayerID(owner), name)
	default:
		record.Key = schema.Progress + strings.TrimPrefix(key, "progress.")
	}
	var lines []map[string]json.RawMessage
	if name == "bubbles-lines" && json.Unmarshal(v.json, &lines) == nil {
		for _, fields := range lines {
			convertMoves(fields)
		}
		record.Value = records.Encode(lines)
	}
	o.add(record)
	return nil
}

// addHintedDeals marks the deals for all of the folder's players, because it does not say who had the hints.
func (o *output) addHintedDeals(v value, players []string) error {
	var deals [][2]int
	err := records.DecodeStrictly(v.json, &deals)
	for _, name := range slices.Compact(slices.Sorted(slices.Values(players))) {
		for _, deal := range deals {
			o.add(records.New(schema.OwnKey(PlayerID(name), fmt.Sprintf("hinted/%d-%d", deal[0], deal[1])), 0, true))
		}
	}
	return err
}

func (o *output) addGame(v value, oldGame, owner string) error {
	game, state, second := convertGame(oldGame, v.json)
	if game == "duel" && second != "" && !schema.IsValidName(second) {
		return errors.New(`it needs the opponent's "name"`)
	}
	if second != "" {
		o.player(second, spellingOfResult)
	}
	player := PlayerID(owner)
	if o.isInPlay(v) {
		o.player(owner, spellingOfKey)
	}
	id, save := v.id, schema.SavedGameValue{Player: player, Game: game, State: state}
	if id == "" || !o.isInPlay(v) { // an untouched game had the id of the game before it
		id = idOf(string(player), game, normalised(state))
	}
	if v.fileID != "" {
		save.Unless = schema.SavedGame + v.fileID
	}
	o.add(saveRecord(id, v.revision+1, records.Encode(save)))
	if game != oldGame {
		o.add(records.New(schema.OwnKey(player, "bubbles-last-puzzle"), 0, records.Decode[struct{ Puzzle int }](state).Puzzle))
	}
	return nil
}

// convertGame returns a saved game as it is today. For a duel, it also returns the second person's name.
func convertGame(game string, text json.RawMessage) (newGame string, state json.RawMessage, second string) {
	var old map[string]json.RawMessage
	if json.Unmarshal(text, &old) != nil || !strings.HasPrefix(game, "bubbles") && game != "duel" {
		return game, records.Encode(text), ""
	}
	fields := map[string]json.RawMessage{}
	for name, field := range old {
		fields[strings.ToLower(name)] = field
	}
	convertMoves(fields)
	switch game {
	case "bubbles":
		delete(fields, "player") // a game now belongs to the player who can resume it
	case "bubbles-puzzle": // all the puzzles shared one saved game
		game += "-" + fmt.Sprint(records.Decode[int](fields["puzzle"]))
	case "duel":
		second = records.Decode[string](fields["name"])
		delete(fields, "name")
	}
	if second != "" {
		fields["second"] = records.Encode(PlayerID(second))
	}
	return game, records.Encode(fields), second
}

// convertMoves turns each list of rows and columns into two letters for each move.
func convertMoves(fields map[string]json.RawMessage) {
	for _, name := range []string{"moves", "hints"} {
		var cells [][2]uint8
		if json.Unmarshal(fields[name], &cells) != nil {
			continue
		}
		var letters []byte
		for _, cell := range cells {
			letters = append(letters, 'a'+cell[0]-1, 'a'+cell[1]-1)
		}
		fields[name] = records.Encode(string(letters))
	}
}
