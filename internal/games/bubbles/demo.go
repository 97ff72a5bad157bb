package bubbles

import (
	"context"
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/shell"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

// demoTime is the time for all of a demo's moves, and for a last look at its score.
const demoTime = 25 * time.Second

// demo is a small game that plays itself.
type demo struct {
	replay
	pace time.Duration // from one move to the next
}

func newDemo(host *shell.Host) shell.Demo {
	game, _ := bubbles.NewGame(bubbles.Deal{Size: bubbles.MinSize, Number: 1 + host.Random().IntN(bubbles.MaxDeal)})
	// The solver's quick pass saves a colour for one big pop. It is fast enough to need no background job.
	moves := solver.Solve(context.Background(), game.Board(), solver.Options{}).Moves
	pace := demoTime / time.Duration(len(moves)+1)
	return &demo{replay{host: host, game: game, rest: moves, due: host.Now().Add(pace)}, pace}
}

func (d *demo) Advance(now time.Time) time.Time {
	if !now.Before(d.due) {
		if len(d.rest) == 0 {
			return time.Time{}
		}
		d.step()
		d.due = now.Add(d.pace)
	}
	return panel.Sooner(d.animation.Advance(now), d.due)
}

func (d *demo) View(f *panel.Frame, r image.Rectangle) {
	heading, room := bubblegrid.WithHeading(f, r)
	f.Text(heading, f.Number(d.game.Score()), panel.Style{Size: panel.Large})
	d.viewBoard(bubblegrid.Place(f, room, sizeOf(d.game), 0), image.Rectangle{})
}
