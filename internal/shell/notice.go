package shell

import (
	"glowpop/internal/locale"
	"glowpop/internal/ui"
)

// notice is a message for the player that can appear on any screen. The zero value is no notice.
type notice struct {
	name        string // in the trace
	long, short locale.Key
}

// currentNotice returns the most urgent notice. Those that end soon come first.
func (s *Shell) currentNotice() notice {
	switch {
	case s.presses.holdNoticeShows(s.now):
		return notice{"holding", "holding", "holding.short"}
	case s.saver.isSlow():
		return notice{"saving", "saving", "saving"}
	case !s.misses.noticeEnd(s.now).IsZero():
		return notice{"off-target", "off-target", "off-target.short"}
	case s.saver.foundDamageRecently():
		return notice{"damaged", "damaged", "damaged.short"}
	case s.noInput:
		return notice{"no-input", "no-input", "no-input.short"}
	case s.saver.isFailing():
		return notice{"not-kept", "not-kept", "not-kept.short"}
	case s.saver.foundNewer:
		return notice{"newer", "newer", "newer.short"}
	case s.saver.inRAM():
		return notice{"not-kept", "in-ram", "in-ram.short"}
	}
	return notice{}
}

func (n notice) text(words *locale.Words) ui.Notice {
	if n == (notice{}) {
		return ui.Notice{}
	}
	return ui.Notice{Long: words.Say(n.long), Short: words.Say(n.short)}
}
