package page

import (
	"glowpop/internal/input"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
)

// Keyboard takes raw keys, and also characters. Which key has a character depends on the user's
// layout, and only the browser knows that.
type Keyboard interface {
	fake.Device
	Type(character rune)
}

// gameKeyboard can give the game any character, such as é.
type gameKeyboard struct {
	decode func(touch.Event)
	send   func(input.Event)
}

func (k gameKeyboard) Type(character rune) { k.send(input.Key(character)) }

func (k gameKeyboard) Write(events ...touch.Event) error {
	for _, e := range events {
		k.decode(e)
	}
	return nil
}

// USKeyboard is a kernel device. It types a character with the keys of a US keyboard, which are
// those that the game knows.
type USKeyboard struct{ fake.Device }

// Type does nothing for a character that has no key.
func (k USKeyboard) Type(character rune) {
	_ = k.Write(fake.Type(character)...) // if the device has failed, the page cannot do anything about it
}
