package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Part describes one thing that a game saves: the value of a key, or its results.
type Part struct {
	// Key is ScoresPrefix and the name of a game if the part is its results.
	Key string
	// Parse decodes and checks a value, or the fields of a result. It is usually an instance of [Parse].
	Parse func(json.RawMessage) (any, error)
	// Join, if set, makes one value of those from two data folders.
	Join func(older, newer json.RawMessage) json.RawMessage
	// Personal gives each player a value of their own. See [OwnedKey].
	Personal bool

	// The rest is only for results.
	Beats func(a, b Entry) bool
	// BestOnly shows each player's best result of each class, and not a top ten. Clearing the scores keeps it.
	BestOnly bool
	// MaxClasses, if not 0, shows only the classes that were played last.
	MaxClasses int
}

// Parts holds parts by lower-case key. Data that has no part is kept as it is.
type Parts map[string]Part

// NewParts returns the games' parts together with the store's own.
func NewParts(list ...Part) Parts {
	parts := Parts{}
	for _, part := range append(ownParts(), list...) {
		parts.Add(part)
	}
	return parts
}

// Add adds a part.
func (parts Parts) Add(part Part) { parts[strings.ToLower(part.Key)] = part }

// Of returns the part that claims a result, or the zero Part.
func (parts Parts) Of(r Result) Part { return parts[ScoresPrefix+strings.ToLower(r.Game)] }

// parse returns nil if the key has no part.
func (parts Parts) parse(key string, text json.RawMessage) (any, error) {
	key = strings.ToLower(key)
	if name, ok := strings.CutPrefix(key, settingsPrefix); ok {
		return Parse[Settings](encoded(map[string]json.RawMessage{name: text}))
	}
	if part, ok := parts.ofKey(key); ok {
		return part.Parse(text)
	}
	return nil, nil
}

// Parse decodes a T. If T has a method Check() error, it calls that too.
func Parse[T any](text json.RawMessage) (any, error) {
	var value T
	if err := decodeStrictly(text, &value); err != nil {
		return nil, err
	}
	if checker, ok := any(&value).(interface{ Check() error }); ok {
		err := checker.Check()
		return value, err
	}
	return value, nil
}

// JoinOf returns a [Part.Join] that calls T's method Merge(newer T) T. It returns nil if there is no such method.
func JoinOf[T any]() func(older, newer json.RawMessage) json.RawMessage {
	type merger interface{ Merge(T) T }
	if _, ok := any(*new(T)).(merger); !ok {
		return nil
	}
	return func(older, newer json.RawMessage) json.RawMessage {
		return encoded(any(decoded[T](older)).(merger).Merge(decoded[T](newer)))
	}
}

// decodeStrictly refuses an unknown key, which is probably misspelt. Its errors do not use Go's terms.
func decodeStrictly(text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil && decoder.InputOffset() < int64(len(bytes.TrimSpace(text))) {
		return errors.New("there is more text after the closing brace")
	}
	if err == nil {
		return nil
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("the key %.40s is unknown", name)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if e.Field == "" {
			return errors.New("it has the wrong kind of value")
		}
		return fmt.Errorf("%.40q has the wrong kind of value", e.Field)
	}
	return err
}

// decoded returns the zero value for no text. Any other text has been checked, or was made by encoded.
func decoded[T any](text json.RawMessage) (value T) {
	_ = json.Unmarshal(text, &value)
	return value
}

func encoded(value any) json.RawMessage {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("store: a %T cannot be saved: %v", value, err))
	}
	return text
}
