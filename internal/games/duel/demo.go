package duel

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/duel"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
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
	return shell.Sooner(d.animation.Advance(now), d.due)
}

func (d *demo) View(f *ui.Frame, r image.Rectangle) {
	r = r.Inset(f.Px(ui.Gap))
	heading := f.Px(48)
	side := min(r.Dx(), r.Dy()-heading)
	r = ui.Centred(r, side, side+heading)
	totals := ui.Centred(ui.CutTop(&r, heading), side-f.Px(2*ui.Gap), heading)
	for player, colours := range sides {
		card, face, ink := ui.Column(totals, player, len(sides), f.Px(ui.Gap)), ui.Card, colours.face
		if player == d.match.Turn {
			face, ink = colours.face, colours.ink
		}
		f.Box(card, f.Px(14), face)
		f.Text(card, f.Number(d.match.Total(player)), ui.Style{Size: ui.Large, Colour: ink})
	}
	g := placeGrid(f, r, d.match.Turn)
	if d.animation.Running() {
		d.animation.View(g, d.host.Now())
		return
	}
	g.PreloadPops()
	g.ViewNextMove(&d.match.Board, d.choice, image.Rectangle{})
}
