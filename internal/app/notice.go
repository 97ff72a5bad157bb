package app

import (
	"image"
	"time"

	"glowpop/internal/ui"
)

const noticeTime = 7 * time.Second

// notice is a line that lies over the top of the screen for a while, and takes no input.
type notice struct {
	key   string
	until time.Time
}

func (n *notice) advance(now time.Time) time.Time {
	if !now.Before(n.until) {
		*n = notice{}
	}
	return n.until
}

// noticeKey returns the notice to show, or "".
func (a *App) noticeKey() string {
	_, home := a.screen.(*home)
	switch since := a.holdingSince(); {
	case !since.IsZero() && a.now.Sub(since) >= holdNoticeTime:
		return "holding"
	case a.notice.key == "" && a.noInput && home:
		return "no-input"
	}
	return a.notice.key
}

func (a *App) viewNotice(f *ui.Frame) {
	if key := a.noticeKey(); key != "" {
		// The top edge is clear of the score, which is lower down in the panel.
		f.Tag(f.Say(key), image.Pt(f.Bounds().Dx()/2, 0), f.Area.Inset(f.Px(6)))
	}
}
