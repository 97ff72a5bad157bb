package panel

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"

	"glowpop/internal/records"
)

// The limits of a kept value, in bytes. A longer line would be read as damage.
const maxKeptName, maxKeptText = 100, 512 << 10

// Kept is a value that outlasts a power cut. Only the loop may use it.
type Kept[T any] struct {
	loop    *loop
	name    string
	initial T
	value   T
	text    json.RawMessage // what value was decoded from
}

// Keep returns the value that has a name in the data folder. Until it is first set, it is initial.
//
// The value is stored as JSON, so the fields of a struct must be exported. Keep panics if one is not, or if the
// name has more than 100 bytes. A field that is added to the struct later, or gets another type, starts with its value
// from initial. A field with the tag omitempty starts at zero instead, because JSON leaves out a zero there too.
func Keep[T any](host *Host, name string, initial T) *Kept[T] {
	if len(name) > maxKeptName {
		panic("panel: the name of a kept value has more than 100 bytes; shorten it")
	}
	if field := hiddenField(reflect.TypeFor[T](), map[reflect.Type]bool{}); field != "" {
		panic(fmt.Sprintf("panel: %q cannot be kept, because its field %s would be lost; start that name with a capital letter", name, field))
	}
	return &Kept[T]{loop: host.loop, name: name, initial: initial, value: initial}
}

// Get returns the value. It is quick enough for View.
func (k *Kept[T]) Get() T {
	// The stored text also changes when a card is mounted late, or when another tab writes.
	text := k.loop.store.BoardValue(k.name)
	if bytes.Equal(text, k.text) {
		return k.value
	}
	value, err := k.decode(text)
	if err != nil {
		k.loop.warnOnce(fmt.Errorf("the kept value %q does not suit its type, so that part starts again: %w; if a type has changed, give it a new name", k.name, err))
		value, err = k.decode(suitableFields[T](text))
	}
	if err != nil {
		value = k.initial
	}
	k.text, k.value = text, value
	return value
}

func (k *Kept[T]) decode(text json.RawMessage) (value T, err error) {
	// Here and in Set, package json gets pointers, because a type such as big.Int has its methods on the pointer.
	initial, _ := json.Marshal(&k.initial) // if JSON cannot hold it, new fields are zero
	zero, _ := json.Marshal(&value)
	err = json.Unmarshal(withNewFields(text, initial, zero), &value)
	return value, err
}

// suitableFields returns the stored fields that T can still decode, or nil if there are none.
func suitableFields[T any](stored json.RawMessage) json.RawMessage {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(stored, &fields) // anything but an object has no fields
	maps.DeleteFunc(fields, func(name string, text json.RawMessage) bool {
		return json.Unmarshal(records.Encode(map[string]json.RawMessage{name: text}), new(T)) != nil
	})
	if len(fields) == 0 {
		return nil
	}
	return records.Encode(fields)
}

// Set changes the value. It survives a crash before the next picture is drawn, and a power cut after at most five seconds.
// A value that JSON cannot hold, or that takes more than 512 KiB, is refused with a warning.
func (k *Kept[T]) Set(value T) { k.loop.keep(k.name, &value) }

func (l *loop) keep(name string, value any) {
	text, err := json.Marshal(value)
	switch {
	case err != nil:
		l.warnOnce(fmt.Errorf("the kept value %q is not changed: %w; set only what JSON can hold", name, err))
	case len(text) > maxKeptText:
		l.warnOnce(fmt.Errorf("the kept value %q is not changed: it takes more than 512 KiB; split it, or keep less", name))
	default:
		l.store.SetBoardValue(name, json.RawMessage(text))
	}
}

// withNewFields adds the fields that a struct has gained since it was stored. The zero value shows
// which fields are always written, so the keys of a map and an omitted field are not taken for new ones.
func withNewFields(stored, initial, zero json.RawMessage) json.RawMessage {
	var storedFields, initialFields, zeroFields map[string]json.RawMessage
	_ = json.Unmarshal(stored, &storedFields) // anything but an object has no fields
	_ = json.Unmarshal(initial, &initialFields)
	_ = json.Unmarshal(zero, &zeroFields)
	if storedFields == nil {
		return stored
	}
	for name := range zeroFields {
		if old, exists := storedFields[name]; exists {
			storedFields[name] = withNewFields(old, initialFields[name], zeroFields[name])
		} else {
			storedFields[name] = initialFields[name]
		}
	}
	return records.Encode(storedFields)
}

// hiddenField returns the name of a field that JSON would leave out in silence, or "".
func hiddenField(t reflect.Type, seen map[reflect.Type]bool) string {
	pointer := reflect.PointerTo(t)
	if seen[t] || pointer.Implements(reflect.TypeFor[json.Marshaler]()) || pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return ""
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Array, reflect.Slice, reflect.Map, reflect.Pointer:
		return hiddenField(t.Elem(), seen)
	case reflect.Struct:
		for i := range t.NumField() {
			field := t.Field(i)
			if field.Tag.Get("json") == "-" {
				continue
			}
			if !field.IsExported() && !field.Anonymous {
				return field.Name
			}
			if name := hiddenField(field.Type, seen); name != "" {
				return name
			}
		}
	}
	return ""
}
