package legacy

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// converter turns one copy into the values and results of version 3.
type converter struct {
	*fileCopy
	out     *output
	player  string // the saved name, who gets the stars and the daily bests
	results []result
	equal   map[string]int // counts the results that have the same player and fields
}

func (f *fileCopy) convert(out *output) (map[string]value, []result) {
	c := converter{fileCopy: f, out: out, equal: map[string]int{}}
	c.player = cmp.Or(records.Decode[string](f.values[key{"", "name"}]), "Player")
	converted := map[string]value{}
	for _, k := range slices.SortedFunc(maps.Keys(f.values), func(a, b key) int { return strings.Compare(a.String(), b.String()) }) {
		text := f.values[k]
		var entries []json.RawMessage
		var err error
		switch {
		case string(text) == "null":
		case k.section == "scores" && json.Unmarshal(text, &entries) == nil:
			c.addTable(k, entries)
		case k.section == "scores":
			err = errors.New("it needs a list of entries")
		case k.String() == "progress.bubbles-stars":
			err = c.addStars(text)
		case k.String() == "progress.bubbles-days":
			err = c.addDays(text)
		default:
			v := c.valueOf(k, text)
			err = out.checkValue(v)
			if err == nil {
				converted[v.key] = v
			}
		}
		if err != nil {
			f.mistake(string(text), fmt.Errorf("%.40s: %w", k, err))
		}
	}
	return converted, c.results
}

func (c *converter) valueOf(k key, text []byte) value {
	v := value{key: k.String(), json: text}
	if k.section == "games" {
		v.fileID = idOf(strings.Join(strings.Fields(c.text+string(text)), ""), v.key)
	}
	return v
}

func (c *converter) addTable(k key, entries []json.RawMessage) {
	for _, entry := range entries {
		player, fields, err := cutName(entry)
		if err == nil {
			err = c.add(k.name, player, fields)
		}
		if err != nil {
			c.mistake(string(entry), fmt.Errorf("%.40s: %w", k, err))
		}
	}
}

// cutName takes the name out of an entry. The other fields keep their order.
func cutName(entry json.RawMessage) (name string, fields []byte, err error) {
	decoder := json.NewDecoder(strings.NewReader(string(entry)))
	if brace, _ := decoder.Token(); brace != json.Delim('{') {
		return "", nil, errors.New("an entry needs braces")
	}
	var rest []string
	for decoder.More() {
		// The whole file is valid JSON, so these cannot fail.
		var value json.RawMessage
		token, _ := decoder.Token()
		_ = decoder.Decode(&value)
		field, _ := json.Marshal(token)
		if !strings.EqualFold(string(field), `"name"`) {
			rest = append(rest, fmt.Sprintf("%s:%s", field, value))
		} else if json.Unmarshal(value, &name) != nil {
			return "", nil, errors.New(`"name" has the wrong kind of value`)
		}
	}
	return name, []byte("{" + strings.Join(rest, ",") + "}"), nil
}

// add gives a result an id that is made from its fields, and from its place among equal results.
func (c *converter) add(game, player string, fields []byte) error {
	identity := idOf(strings.ToLower(game), player, normalised(fields))
	r := result{ID: idOf(identity, strconv.Itoa(c.equal[identity]+1)), Order: int64(len(c.results)), Game: game, Player: player, Fields: fields}
	if (game == "puzzles" || game == "daily") && !schema.IsValidName(player) { // nobody could choose that name
		r.Player = ""
	}
	if _, err := c.out.resultRecord(r); err != nil {
		return err
	}
	c.equal[identity]++
	c.results = append(c.results, r)
	return nil
}

// normalised returns a text that does not depend on spaces, letter case, the order of the fields,
// or whether a field with its zero value is written.
func normalised(fields []byte) string {
	var values map[string]any
	_ = json.Unmarshal([]byte(strings.ToLower(string(fields))), &values) // it is an object
	maps.DeleteFunc(values, func(_ string, value any) bool { return value == false || value == 0.0 || value == "" })
	return fmt.Sprint(values)
}

// addStars makes a result for each puzzle that was cleared.
func (c *converter) addStars(text []byte) error {
	var stars map[int]int
	if json.Unmarshal(text, &stars) != nil {
		return errors.New("it needs a number of stars for each puzzle")
	}
	var errs []error
	for _, puzzle := range slices.Sorted(maps.Keys(stars)) {
		if stars[puzzle] != 0 {
			errs = append(errs, c.add("puzzles", c.player, fmt.Appendf(nil, `{"puzzle":%d,"stars":%d}`, puzzle, stars[puzzle])))
		}
	}
	return cmp.Or(errs...)
}

// addDays makes a result for each day's best score. It says since when every day had been played.
func (c *converter) addDays(text []byte) error {
	var record struct {
		Bests []struct {
			Day   string
			Score int
		}
		Runs []struct{ First, Last string }
	}
	if json.Unmarshal(text, &record) != nil {
		return errors.New(`it needs lists of "bests" and "runs"`)
	}
	var errs []error
	for _, best := range record.Bests {
		since := best.Day
		for _, run := range record.Runs {
			if run.First <= best.Day && best.Day <= run.Last {
				since = min(since, run.First)
			}
		}
		fields, _ := json.Marshal(map[string]any{"day": best.Day, "score": best.Score, "since": since}) // texts and a number cannot fail
		errs = append(errs, c.add("daily", c.player, fields))
	}
	return cmp.Or(errs...)
}
