//go:build !js

package editor

import (
	"image"
	"slices"

	"glowpop/internal/boardfile"
	"glowpop/internal/locale"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// fingerWidth is the least distance between two stops at which a finger can tell them apart. It is the width of a usual lamp.
const fingerWidth panel.Length = citymap.LampWidth

// shown returns the table to draw.
func (e *editor) shown() boardfile.Table {
	if e.drag == nil || e.joining {
		return e.table
	}
	t := e.table.Clone()
	e.move(&t, *e.drag)
	return t
}

func (e *editor) View(f *panel.Frame) {
	t := e.shown()
	// The margin keeps a stop at the edge off the sidebar.
	e.area = citymap.Fit(e.file.size, f.Inset(ui.SplitWithSwitches(f, e.file.size.X, e.file.size.Y).Board, fingerWidth/2))
	centres := make([]image.Point, len(t.Stops))
	for i, stop := range t.Stops {
		centres[i] = e.pixelOf(stop)
	}
	e.reach = f.Px(fingerWidth)
	e.tooNear = tooNear(centres, e.reach)
	e.viewSidebar(f, t)
	if e.file.picture == (boardfile.Picture{}) {
		f.Card(e.area)
	} else {
		f.Picture(ui.BoardPicture, e.area)
	}
	viewRails(f, t, centres)
	if e.drag != nil && e.joining {
		citymap.DrawRailOnPicture(f, centres[e.selected], e.drag.At, 0)
	}
	for i, centre := range centres {
		e.viewStop(f, i, centre)
		f.Zone(panel.Named("stop", i), zoneOf(f, i, centres), panel.Traits{Draggable: true})
	}
	e.viewNames(f, t, centres)
	// It comes after the stops, because the first zone under a finger gets the tap.
	// It is draggable only so that a swipe adds no stop.
	f.Zone(panel.Named("board"), e.area, panel.Traits{Draggable: true})
}

func tooNear(centres []image.Point, least int) (stops []int) {
	for i, a := range centres {
		for j, b := range centres {
			if i != j && citymap.SquaredDistance(a, b) < least*least {
				stops = append(stops, i)
				break
			}
		}
	}
	return stops
}

// zoneOf returns a zone that does not cover the centre of a later stop, so that each can still be dragged away.
func zoneOf(f *panel.Frame, stop int, centres []image.Point) image.Rectangle {
	side := f.Px(fingerWidth)
	for _, later := range centres[stop+1:] {
		d := later.Sub(centres[stop])
		side = min(side, max(d.X, -d.X, d.Y, -d.Y, 2))
	}
	return panel.Around(centres[stop], side)
}

// viewRails draws a hidden rail as a thin line.
func viewRails(f *panel.Frame, t boardfile.Table, centres []image.Point) {
	for i, stop := range t.Stops {
		for _, j := range stop.Neighbours {
			switch {
			case j < i:
			case t.HidesRails:
				f.Line(centres[i], centres[j], 1, panel.Faint)
			default:
				citymap.DrawRailOnPicture(f, centres[i], centres[j], f.Px(fingerWidth))
			}
		}
	}
}

func (e *editor) viewStop(f *panel.Frame, stop int, centre image.Point) {
	var sprite panel.SpriteName
	switch {
	case slices.Contains(e.tooNear, stop):
		sprite = "lamp-wrong"
	case stop == e.selected:
		sprite = "lamp-on"
	}
	citymap.DrawLamp(f, sprite, panel.Around(centre, f.Px(2*fingerWidth)), true)
	if stop == e.selected || f.IsHeld(panel.Named("stop", stop)) { // the ring is wider than a fingertip
		f.Outline(panel.Around(centre, f.Px(fingerWidth+panel.Wide)), f.Px(fingerWidth), max(2, f.Px(panel.Tight/2)), panel.Accent)
	}
}

// viewNames leaves out a name that would cover another. The selected stop's name always shows.
func (e *editor) viewNames(f *panel.Frame, t boardfile.Table, centres []image.Point) {
	var taken []image.Rectangle
	for i := range centres {
		stop := (max(e.selected, 0) + i) % len(centres)
		name := t.NameOf(stop, f.Language())
		r := e.placeOfName(f, name, centres[stop])
		if name != "" && !slices.ContainsFunc(taken, r.Overlaps) {
			citymap.DrawNameOnPicture(f, r, name)
			taken = append(taken, r.Inset(-r.Dy()/2))
		}
	}
}

// placeOfName is below a stop, or above it at the bottom of the picture.
func (e *editor) placeOfName(f *panel.Frame, name string, centre image.Point) image.Rectangle {
	size := f.FontSize(panel.Small * 4 / 5)
	r := panel.Centred(panel.Around(centre, 0), f.Width(name, size), size)
	down := f.Px(fingerWidth/2+panel.Tight) + size/2
	if r.Max.Y+down > e.area.Max.Y {
		down = -down
	}
	return citymap.KeepAcross(r.Add(image.Pt(0, down)), e.area)
}

func (e *editor) viewSidebar(f *panel.Frame, t boardfile.Table) {
	bar := ui.Sidebar{
		Left:     panel.Button{ID: panel.Named("undo"), Icon: "icon-undo", Kind: ui.EnabledIf(len(e.earlier) > 0), Traits: panel.Repeatable},
		Right:    panel.Button{ID: panel.Named("done"), Label: f.Say("done"), Icon: "icon-check", Kind: panel.Primary},
		Caption:  f.Say("edit.rails", t.Rails()),
		Headline: f.Say("journey.stops", len(t.Stops)),
		Switches: []panel.Switch{{ID: panel.Named("rails"), Label: f.Say("edit.join"), On: e.joining}},
		NoPlayer: true,
	}
	if e.joining {
		bar.Actions[0] = ui.Toggle("hide-rails", f.Say("edit.hide"), t.HidesRails)
	} else {
		kind := ui.EnabledIf(e.selected != none)
		bar.Actions[0] = panel.Button{ID: panel.Named("remove"), Label: f.Say("edit.remove"), Icon: "icon-bin", Kind: kind}
		bar.Actions[1] = panel.Button{ID: panel.Named("name"), Label: f.Say("edit.name"), Icon: "icon-pencil", Kind: kind}
	}
	note, isUrgent := e.advice(t)
	bar.Note, bar.Urgent = f.Say(note), isUrgent
	ui.DrawSidebar(f, e.file.size.X, e.file.size.Y, &bar)
}

// advice returns what the user should know or do next.
func (e *editor) advice(t boardfile.Table) (note locale.Key, isUrgent bool) {
	switch {
	case e.saveErr != nil:
		return "edit.not-saved", true
	case len(e.tooNear) > 0:
		return "edit.near", true
	case e.joining && e.selected == none:
		return "edit.join.first", false
	case e.joining:
		return "edit.join.next", false
	case len(t.Stops) < ui.MinStops:
		return "edit.add", false
	case len(t.Stops) == ui.MaxStops:
		return "edit.full", false
	}
	return "edit.move", false
}
