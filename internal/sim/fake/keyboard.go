package fake

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"glowpop/internal/input/evcode"
	"glowpop/touch"
)

// keyCodes gives the kernel's code for each key, by the name that browsers give it.
var keyCodes = func() map[string]uint16 {
	codes := map[string]uint16{}
	add := func(first uint16, prefix, names string) {
		for i, name := range strings.Fields(names) {
			codes[prefix+name] = first + uint16(i)
		}
	}
	add(evcode.KeyEsc, "", "Escape")
	add(evcode.Key1, "Digit", "1 2 3 4 5 6 7 8 9 0")
	add(evcode.KeyMinus, "", "Minus Equal Backspace Tab")
	add(evcode.KeyQ, "Key", "Q W E R T Y U I O P")
	add(evcode.KeyEnter, "", "Enter ControlLeft")
	add(evcode.KeyA, "Key", "A S D F G H J K L")
	add(evcode.KeyLeftShift, "", "ShiftLeft")
	add(evcode.KeyZ, "Key", "Z X C V B N M")
	add(evcode.KeyComma, "", "Comma Period Slash ShiftRight NumpadMultiply AltLeft Space CapsLock F1 F2 F3 F4")
	add(evcode.KeyKP7, "Numpad", "7 8 9 Subtract 4 5 6 Add 1 2 3 0 Decimal")
	add(evcode.KeyKPEnter, "", "NumpadEnter ControlRight")
	add(evcode.KeyUp, "", "ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown")
	return codes
}()

// Keyboard describes a keyboard.
func Keyboard() touch.Info {
	return touch.Info{Name: "Glowpop keyboard", Keys: slices.Sorted(maps.Values(keyCodes))}
}

// Key presses or releases a key, named as in a browser's KeyboardEvent.code. One that the
// keyboard lacks gives no events.
func Key(name string, down bool) []touch.Event {
	if code, ok := keyCodes[name]; ok {
		return []touch.Event{key(code, down), report}
	}
	return nil
}

// Type presses and releases the keys of a character on a US keyboard. One that the keyboard lacks
// presses only Shift.
func Type(character rune) []touch.Event {
	signs := map[rune]string{'-': "Minus", '_': "Minus", ',': "Comma", '.': "Period"}
	name := cmp.Or(signs[character], "Key"+string(unicode.ToUpper(character)))
	if unicode.IsDigit(character) {
		name = "Digit" + string(character)
	}
	shift := unicode.IsUpper(character) || character == '_'
	// The user may hold Shift for a character that needs none here, such as a digit on a French keyboard.
	return slices.Concat(Key("ShiftRight", false), Key("ShiftLeft", shift), Key(name, true), Key(name, false), Key("ShiftLeft", false))
}
