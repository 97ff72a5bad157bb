package duel

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/duel"
	"glowpop/internal/shell"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

// demoPace is the time from one move of the demo to the next.
const demoPace = 1100 * time.Millisecond

// demo is one round between two machines. They play at Medium, which needs no background job.
type demo struct {
	host      *shell.Host
	match     duel.Match
	choice    bubbles.Cell // zero after the last move
	due       time.Time
	animation bubblegrid.Animation
}

func newDemo(host *shell.Host) shell.Demo {
	match, _ := duel.New(1 + host.Random().IntN(bubbles.MaxDeal)) // that deal exists
	d := &demo{host: host, match: match}
	d.choose(host.Now())
	return d
}

func (d *demo) choose(now time.Time) {
	d.choice, d.due = bubbles.Cell{}, now.Add(demoPace)
	if !d.match.Board.Over() {
		d.choice = duel.Medium.Move(d.match, nil)
	}
}

func (d *demo) Advance(now time.Time) time.Time {
	if !now.Before(d.due) {
		if d.match.Board.Over() {
			return time.Time{}
		}
		if d.host.Settings().Animation {
			d.animation = bubblegrid.Animate(d.match.Board, d.choice, now)
		}
		d.match, _ = d.match.Pop(d.choice)
		d.choose(now)
	}
	return panel.Sooner(d.animation.Advance(now), d.due)
}

func (d *demo) View(f *panel.Frame, r image.Rectangle) {
	heading, room := bubblegrid.WithHeading(f, r)
	totals := f.Columns(heading, panel.Gap, panel.Tight, panel.Share, panel.Share, panel.Tight)[1:]
	for player, colours := range sides {
		card, face, ink := totals[player], panel.Card, colours.face
		if player == d.match.Turn {
			face, ink = colours.face, colours.ink
		}
		f.Box(card, f.Px(panel.Margin), face)
		f.Text(card, f.Number(d.match.Total(player)), panel.Style{Size: panel.Large, Colour: ink})
	}
	g := placeGrid(f, room, d.match.Turn, 0)
	if d.animation.Running() {
		d.animation.View(g, d.host.Now())
		return
	}
	g.ViewNextMove(&d.match.Board, d.choice, image.Rectangle{})
}
