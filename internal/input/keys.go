package input

import (
	"unicode"

	"glowpop/internal/input/evcode"
	"glowpop/touch"
)

// Key is a key press: a printable character, or one of the constants.
type Key rune

// KeyLift is the release of a key that taps.
type KeyLift Key

// The keys that print nothing.
const (
	Up Key = -1 - iota
	Down
	Left
	Right
	Enter
	Escape
	Next     // a knob, turned clockwise
	Previous // a knob, turned the other way
	Backspace
	Tab
	BackTab   // Shift-Tab
	Power     // the power key, where nothing else handles it
	Interrupt // Ctrl-C
	terminal1 // Alt-F1. The next eleven are Alt-F2 and so on.
)

// Terminal returns the virtual terminal that the key asks for, if it does.
func (k Key) Terminal() (n int, ok bool) { return int(terminal1-k) + 1, k <= terminal1 }

// Taps reports whether the key acts on a zone, as a tap does.
func (k Key) Taps() bool { return k == Enter || k == Escape || k == ' ' }

func (k Key) isArrow() bool { return k <= Up && k >= Right }

// printingRows are the runs of keys on a US keyboard that print something of use.
var printingRows = map[uint16]string{
	evcode.Key1: "1234567890-", evcode.KeyQ: "qwertyuiop", evcode.KeyA: "asdfghjkl", evcode.KeyZ: "zxcvbnm,.",
	evcode.KeySpace: " ", evcode.KeyKP7: "789-456", evcode.KeyKP1: "1230.",
}

var namedKeys = map[uint16]Key{
	evcode.KeyUp: Up, evcode.KeyDown: Down, evcode.KeyLeft: Left, evcode.KeyRight: Right,
	evcode.KeyTab: Tab, evcode.KeyBackspace: Backspace, evcode.KeyDelete: Backspace, evcode.KeyPower: Power,

	evcode.KeyEnter: Enter, evcode.KeyKPEnter: Enter, evcode.KeyOK: Enter, evcode.KeySelect: Enter,
	evcode.BtnSouth: Enter, evcode.BtnStart: Enter, evcode.BtnTrigger: Enter, evcode.Btn0: Enter,

	evcode.KeyEsc: Escape, evcode.KeyBack: Escape, evcode.KeyExit: Escape,
	evcode.BtnEast: Escape, evcode.BtnSelect: Escape, evcode.BtnThumb: Escape, evcode.Btn1: Escape,

	// Cheap USB pads have the codes of a joystick. These are their south, Start and Select buttons.
	evcode.BtnThumb2: Enter, evcode.BtnBase4: Enter, evcode.BtnBase3: Escape,
}

// keyOf returns what a key or button means with no modifier, or 0.
func keyOf(code uint16) Key {
	for first, row := range printingRows {
		if code >= first && int(code-first) < len(row) {
			return Key(row[code-first])
		}
	}
	return namedKeys[code]
}

// keyboard remembers the modifiers of one device.
type keyboard struct {
	held     [evcode.KeyRightAlt + 1]bool
	capsLock bool
}

// translate returns the key press that an event means, or 0.
func (k *keyboard) translate(e touch.Event) Key {
	if int(e.Code) < len(k.held) {
		k.held[e.Code] = e.Value != evcode.Released
	}
	if e.Code == evcode.KeyCapsLock && e.Value == evcode.Pressed {
		k.capsLock = !k.capsLock
	}
	key := keyOf(e.Code)
	// A key that is held must not race through the screens.
	once := key.Taps() || key == Power
	if e.Value == evcode.Released || e.Value == evcode.Repeated && once {
		return 0
	}
	return k.modify(key, e.Code)
}

func (k *keyboard) modify(key Key, code uint16) Key {
	shift := k.held[evcode.KeyLeftShift] || k.held[evcode.KeyRightShift]
	ctrl := k.held[evcode.KeyLeftCtrl] || k.held[evcode.KeyRightCtrl]
	alt := k.held[evcode.KeyLeftAlt] || k.held[evcode.KeyRightAlt]
	switch {
	case ctrl && key == 'c':
		return Interrupt
	case alt && code >= evcode.KeyF1 && code <= evcode.KeyF10:
		return terminal1 - Key(code-evcode.KeyF1)
	case alt && (code == evcode.KeyF11 || code == evcode.KeyF12):
		return terminal1 - 10 - Key(code-evcode.KeyF11)
	case ctrl || alt:
		return 0
	case shift && key == Tab:
		return BackTab
	case shift && key == '-':
		return '_'
	case shift != k.capsLock && key > 0:
		return Key(unicode.ToUpper(rune(key)))
	}
	return key
}
