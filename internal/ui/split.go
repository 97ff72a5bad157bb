package ui

import (
	"image"

	"glowpop/panel"
)

// Places divides a screen between a board and its sidebar.
type Places struct {
	Board image.Rectangle
	Side  image.Rectangle // is beside the board, or below it in portrait
	Above image.Rectangle // is empty unless the screen is tall; the sidebar's heading then goes there
}

// The limits of a sidebar's width or, in portrait, its height.
const (
	narrowest, widest           panel.Length = 184, 330
	narrowestLarge, widestLarge panel.Length = 250, 390 // with large text
	narrowestWithTwoRows        panel.Length = 224
)

// A tall screen, such as a phone's, has so much room that its board goes in the middle.
const (
	tallFrom              panel.Length = 840
	leastAbove, mostAbove panel.Length = 128, 170
	leastBelow, mostBelow panel.Length = 246, 280
)

// IsTall reports whether the sidebar's heading goes above the board.
func IsTall(f *panel.Frame) bool { return f.Portrait && f.Units(f.Area.Dy()) >= tallFrom }

// Split leaves as much room as it can for a board of the given proportions. It draws nothing.
func Split(f *panel.Frame, boardWidth, boardHeight int) Places {
	return split(f, boardWidth, boardHeight, 0)
}

// SplitWithSwitches is like Split, for a sidebar that has switches.
func SplitWithSwitches(f *panel.Frame, boardWidth, boardHeight int) Places {
	return split(f, boardWidth, boardHeight, If(f.Portrait, narrowestWithTwoRows))
}

func split(f *panel.Frame, boardWidth, boardHeight int, least panel.Length) Places {
	spare := f.Units(f.Area.Dx() - f.Area.Dy()*boardWidth/boardHeight)
	if f.Portrait {
		spare = f.Units(f.Area.Dy() - f.Area.Dx()*boardHeight/boardWidth)
	}
	above, side := panel.Length(0), min(max(spare, least, narrowest), widest)
	switch {
	case IsTall(f):
		above = min(max((f.Units(f.Area.Dy())-f.Units(f.Area.Dx()))/3, leastAbove), mostAbove)
		side = min(max(spare-above, leastBelow), mostBelow)
	case f.LargeText:
		side = min(max(spare, least, narrowestLarge), widestLarge)
	}
	// The board has a margin of its own, so the sidebar reaches a little nearer to it.
	inner := f.Along(f.Inset(f.Area, panel.Margin), 0, max(above-panel.Margin, 0), panel.Share, side-panel.Margin-panel.Tight)
	return Places{Board: f.Along(f.Area, 0, above, panel.Share, side)[1], Side: inner[2], Above: inner[0]}
}
