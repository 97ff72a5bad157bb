//go:build js

package main

import (
	"syscall/js"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/notation"
)

// link is what the page's address says after its #.
type link struct {
	deal       bubbles.Deal // zero if there is none
	hasBadDeal bool
	trace      bool // the trace goes to the console
}

func readLink() link {
	fragment := js.Global().Get("location").Get("hash").Call("slice", 1).Call("toLowerCase")
	options := js.Global().Get("URLSearchParams").New(fragment)
	l := link{trace: options.Call("has", "trace").Bool()}
	if text := options.Call("get", "deal"); !text.IsNull() {
		deal, err := notation.ParseDeal(text.String())
		l.deal, l.hasBadDeal = deal, err != nil
	}
	return l
}
