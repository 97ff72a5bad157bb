//go:build js

package main

import (
	"strings"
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
	fragment := strings.TrimPrefix(js.Global().Get("location").Get("hash").String(), "#")
	options := js.Global().Get("URLSearchParams").New(strings.ToLower(fragment))
	l := link{trace: options.Call("has", "trace").Bool()}
	if text := options.Call("get", "deal"); !text.IsNull() {
		deal, err := notation.ParseDeal(text.String())
		l.deal, l.hasBadDeal = deal, err != nil
	}
	return l
}
