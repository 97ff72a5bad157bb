package shell

import (
	"encoding/json"
	"slices"
	"sort"
	"strconv"
)

// TraceState is the "state" object of a line of the trace.
type TraceState struct{ members []member }

// member is a name in a JSON object, with its value as text.
type member struct {
	name  string
	value []byte
}

type byName []member

func (m byName) Len() int           { return len(m) }
func (m byName) Less(i, j int) bool { return m[i].name < m[j].name }
func (m byName) Swap(i, j int)      { m[i], m[j] = m[j], m[i] }

// Int adds a number.
func (t *TraceState) Int(name string, n int) { t.add(name, appendInt(nil, n)) }

// Bool adds true or false.
func (t *TraceState) Bool(name string, b bool) { t.add(name, strconv.AppendBool(nil, b)) }

// Text adds a string.
func (t *TraceState) Text(name, text string) { t.add(name, appendText(nil, text)) }

// Texts adds a list of strings.
func (t *TraceState) Texts(name string, texts []string) {
	t.add(name, appendList(nil, texts, appendText))
}

// Ints adds a list of numbers, in the given order.
func (t *TraceState) Ints(name string, numbers ...int) {
	t.add(name, appendList(nil, numbers, appendInt))
}

// Set adds a list of numbers, in ascending order.
func (t *TraceState) Set(name string, numbers []int) {
	t.Ints(name, slices.Sorted(slices.Values(numbers))...)
}

// add is called from about a hundred places, and a copy in each would make the binary larger.
//
//go:noinline
func (t *TraceState) add(name string, value []byte) {
	t.members = append(t.members, member{name, value})
}

// The trace is built by appending, because encoding/json would take many frames for 400 zones on a slow board.

func appendObject(line []byte, members []member) []byte {
	sort.Sort(byName(members))
	line = append(line, '{')
	for i, m := range members {
		if i > 0 {
			line = append(line, ',')
		}
		line = appendText(line, m.name)
		line = append(append(line, ':'), m.value...)
	}
	return append(line, '}')
}

func appendList[T any](line []byte, list []T, appendItem func([]byte, T) []byte) []byte {
	line = append(line, '[')
	for i, item := range list {
		if i > 0 {
			line = append(line, ',')
		}
		line = appendItem(line, item)
	}
	return append(line, ']')
}

func appendInt(line []byte, n int) []byte { return strconv.AppendInt(line, int64(n), 10) }

func appendText(line []byte, text string) []byte {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			quoted, _ := json.Marshal(text) // encoding a string cannot fail
			return append(line, quoted...)
		}
	}
	return append(append(append(line, '"'), text...), '"')
}
