package sim

import (
	"context"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"glowpop/internal/page"
)

func (s *Server) receiveInput(ctx context.Context, conn *websocket.Conn) {
	// Whatever is held when the page goes is let go, and taps nothing.
	held := map[page.Action]bool{}
	defer func() {
		for release := range held {
			s.Controls.Act(release)
		}
	}()
	for {
		var a page.Action
		if err := wsjson.Read(ctx, conn, &a); err != nil {
			return
		}
		isHeld := s.Controls.Act(a)
		release := page.Action{Key: a.Key, Finger: a.Finger, Cancel: true}
		switch {
		case a.Text != "":
		case isHeld:
			held[release] = true
		default:
			delete(held, release)
		}
	}
}
