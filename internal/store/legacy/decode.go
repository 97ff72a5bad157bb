package legacy

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// key says where a value is. The section is empty for the top level of the file.
type key struct{ section, name string }

func (k key) String() string { return strings.ToLower(strings.TrimPrefix(k.section+"."+k.name, ".")) }

type values map[key]json.RawMessage

// fileCopy is one of the two copies.
type fileCopy struct {
	name, text string
	version    int
	stamp      string
	values     values
	mistakes   []mistake
}

// mistake is something that was left out.
type mistake struct {
	line int
	err  error
}

// movedInVersion2 says where the values are that version 1 kept outside "progress".
var movedInVersion2 = map[string]key{
	"settings.size":     {"progress", "bubbles-size"},
	"settings.in_order": {"progress", "memory-in-order"},
	"watched":           {"progress", "bubbles-assisted"},
}

func decode(name, text string) *fileCopy {
	f := &fileCopy{name: name, text: text, values: values{}}
	var members map[string]json.RawMessage
	err := json.Unmarshal([]byte(text), &members)
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		f.mistakes = []mistake{{f.lineAt(int(e.Offset) - 1), err}}
		return f
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		f.readMember(name, members[name])
	}
	if f.version < 1 {
		f.mistake("", errors.New(`it needs a "version", which is a number`))
	}
	for k, text := range maps.Clone(f.values) {
		if moved, ok := movedInVersion2[k.String()]; ok && f.version < 2 {
			delete(f.values, k)
			// This is how version 1 wrote them before they were first set.
			if !slices.Contains([]string{"0", "false", "[]"}, string(text)) {
				f.values[moved] = text
			}
		}
	}
	return f
}

func (f *fileCopy) readMember(name string, text json.RawMessage) {
	var err error
	switch lower := strings.ToLower(name); lower {
	case "version":
		err = json.Unmarshal(text, &f.version)
	case "stamp":
		err = json.Unmarshal(text, &f.stamp)
	case "name", "players", "watched":
		f.values[key{"", lower}] = text
	case "settings", "scores", "games", "progress":
		var section map[string]json.RawMessage
		err = json.Unmarshal(text, &section)
		for name, value := range section {
			f.values[key{lower, name}] = value
		}
	default:
		f.mistake(`"`+name+`"`, fmt.Errorf("the key %.40q is unknown", name))
	}
	if err != nil {
		f.mistake(`"`+name+`"`, fmt.Errorf("%q has the wrong kind of value", name))
	}
}

// mistake notes an error, on the line where some text first appears.
func (f *fileCopy) mistake(near string, err error) {
	f.mistakes = append(f.mistakes, mistake{f.lineAt(strings.Index(f.text, near)), err})
}

func (f *fileCopy) lineAt(offset int) int { return 1 + strings.Count(f.text[:max(offset, 0)], "\n") }

// apply takes the journal's changes. An empty value removes its key.
func (f *fileCopy) apply(changes values) {
	for changed, text := range changes {
		maps.DeleteFunc(f.values, func(k key, _ json.RawMessage) bool { return k.String() == changed.String() })
		if len(text) > 0 && json.Valid(text) {
			f.values[changed] = text
		}
	}
}
