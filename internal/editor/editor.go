//go:build !js

// Package editor is glowpop edit: a screen on which the stops of a theme's board are placed, joined and named.
package editor

import (
	"image"
	"math"

	"glowpop/internal/boardfile"
	"glowpop/internal/locale"
	"glowpop/internal/menus"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// none is the index of no stop.
const none = -1

// maxUndo is how many changes can be undone.
const maxUndo = 200

// editor is the screen.
type editor struct {
	host    *shell.Controls
	dialogs *menus.Menus
	file    *File

	table   boardfile.Table
	earlier []boardfile.Table // for Undo, oldest first
	saveErr error             // of the last change

	selected int
	joining  bool        // a tap joins stops, and does not add one
	drag     *panel.Drag // of the selected stop; nil if there is none

	// These are as the last View found them.
	area    image.Rectangle // of the picture
	tooNear []int
	reach   int // a finger's width, in pixels
}

// Show opens the editor on a file.
func Show(host *shell.Controls, file *File) {
	host.Show(&editor{host: host, dialogs: menus.New(host, nil, menus.Options{}), file: file, table: file.opened, selected: file.movedInside})
}

// change makes a change that can be undone. It is on the disk before it is drawn.
func (e *editor) change(edit func(*boardfile.Table)) {
	e.earlier = append(e.earlier[max(0, len(e.earlier)+1-maxUndo):], e.table)
	e.table = e.table.Clone()
	edit(&e.table)
	e.saveErr = e.file.save(e.table)
}

func (e *editor) undo() {
	if len(e.earlier) == 0 {
		e.host.Play(panel.RefusalSound)
		return
	}
	last := len(e.earlier) - 1
	e.table, e.earlier, e.selected = e.earlier[last], e.earlier[:last], none
	e.saveErr = e.file.save(e.table)
}

func (e *editor) Tap(zone panel.ID) {
	switch {
	case e.drag != nil: // a second finger must not change the stops under the first
	case zone.Name == "board":
		e.tapBoard()
	case zone.Name == "stop":
		e.tapStop(zone.A)
	case zone.Name == "undo":
		e.undo()
	case zone.Name == "done" || zone.Name == "back":
		e.finish()
	case zone.Name == "rails":
		e.joining, e.selected = !e.joining, none
	case zone.Name == "hide-rails":
		e.change(func(t *boardfile.Table) { t.HidesRails = !t.HidesRails })
	case e.selected == none:
		e.host.Play(panel.RefusalSound)
	case zone.Name == "name":
		e.askName(e.selected)
	case zone.Name == "remove":
		e.change(func(t *boardfile.Table) { t.Remove(e.selected) })
		e.selected = none
	}
}

func (e *editor) tapBoard() {
	at, isFinger := e.host.TappedAt()
	switch {
	case e.joining:
		e.selected = none
	case !isFinger || len(e.table.Stops) == ui.MaxStops:
		e.host.Play(panel.RefusalSound)
	default:
		e.change(func(t *boardfile.Table) { t.Add(e.placeOf(at)) })
		e.selected = len(e.table.Stops) - 1
	}
}

// tapStop moves the selection along, so that one tap after another lays a line of rails.
func (e *editor) tapStop(stop int) {
	if e.joining && e.selected != none && e.selected != stop {
		e.change(func(t *boardfile.Table) { t.SetRail(e.selected, stop, !t.HasRail(e.selected, stop)) })
	}
	e.selected = stop
}

// HandleDrag moves a stop, or draws a rail from it.
func (e *editor) HandleDrag(d panel.Drag) {
	isSecondFinger := e.drag != nil && e.drag.Zone != d.Zone
	isGone := d.Zone.A >= len(e.table.Stops) // another finger may have removed the stop since it was drawn
	if d.Zone.Name != "stop" || isSecondFinger || isGone {
		return
	}
	e.selected, e.drag = d.Zone.A, &d
	if !d.Done {
		return
	}
	e.drag = nil
	switch {
	case d.Cancelled:
	case e.joining:
		e.tapStop(e.stopNear(d.At))
	default:
		e.change(func(t *boardfile.Table) { e.move(t, d) })
	}
}

// move keeps the distance from the finger to the stop, so the stop does not jump.
func (e *editor) move(t *boardfile.Table, d panel.Drag) {
	stop := &t.Stops[d.Zone.A]
	stop.X, stop.Y = e.placeOf(e.pixelOf(*stop).Add(d.At.Sub(d.From)))
}

// stopNear returns the nearest stop within a finger's reach, or else the selected one.
func (e *editor) stopNear(at image.Point) int {
	nearest, least := e.selected, e.reach*e.reach
	for i, stop := range e.table.Stops {
		if squared := citymap.SquaredDistance(e.pixelOf(stop), at); squared < least {
			nearest, least = i, squared
		}
	}
	return nearest
}

// placeOf returns the place in the picture that is under a pixel of the screen, or the nearest one. It is a
// whole pixel, unless the picture is so small that this would move the stop.
func (e *editor) placeOf(at image.Point) (x, y float64) {
	size, steps := e.file.size, 1.0
	if size.X < e.area.Dx()/2 {
		steps = 100
	}
	convert := func(pixel, onScreen, inPicture int) float64 {
		return math.Round(float64(min(max(pixel, 0), onScreen)*inPicture)/float64(onScreen)*steps) / steps
	}
	return convert(at.X-e.area.Min.X, e.area.Dx(), size.X), convert(at.Y-e.area.Min.Y, e.area.Dy(), size.Y)
}

func (e *editor) pixelOf(stop boardfile.Stop) image.Point {
	x, y := stop.X*float64(e.area.Dx())/float64(e.file.size.X), stop.Y*float64(e.area.Dy())/float64(e.file.size.Y)
	return e.area.Min.Add(image.Pt(int(math.Round(x)), int(math.Round(y))))
}

func (e *editor) askName(stop int) {
	language := e.host.Words().Language()
	old := e.table.NameOf(stop, language)
	e.dialogs.AskText(menus.TextQuestion{Screen: "edit/name", Title: "edit.name.title", Text: old, MaxLength: boardfile.MaxName, Done: func(name string) {
		if name != old {
			e.change(func(t *boardfile.Table) { t.SetName(stop, language, name) })
		}
	}})
}

// finish asks first if the work is not saved, or if the game could not play the board.
func (e *editor) finish() {
	if e.saveErr != nil || e.file.movedInside != none {
		e.saveErr = e.file.save(e.table)
	}
	var text locale.Key
	switch {
	case e.saveErr != nil:
		text = "edit.leave.lost"
	case len(e.table.Stops) < ui.MinStops:
		text = "edit.leave.few"
	case !e.file.canPlay(e.table):
		text = "edit.leave.near"
	default:
		e.host.Quit(nil)
		return
	}
	e.dialogs.Confirm(shell.Question{Title: "edit.leave.title", Text: e.host.Words().Say(text), No: "edit.stay", Yes: "quit", OnYes: func() { e.host.Quit(e.saveErr) }})
}

func (e *editor) Trace(state *panel.TraceState) string {
	state.Int("stops", len(e.table.Stops))
	state.Int("rails", e.table.Rails())
	state.Bool("joining", e.joining)
	state.Bool("rails_hidden", e.table.HidesRails)
	state.Bool("saved", e.saveErr == nil)
	state.Set("too_near", e.tooNear)
	if e.selected != none {
		state.Int("selected", e.selected)
	}
	return "edit"
}
