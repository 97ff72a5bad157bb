package ui

import (
	"image"

	"glowpop/panel"
)

// If returns the length of a row or a column that is not always there.
func If(isThere bool, length panel.Length) panel.Length {
	if !isThere {
		return 0
	}
	return length
}

// Page draws a title beside a back button, and returns the room below them.
func Page(f *panel.Frame, title string) image.Rectangle {
	return PageWith(f, title, "", panel.Button{})
}

// PageWith is a Page whose back button may say what going back does, and which may have a button in
// the other corner.
func PageWith(f *panel.Frame, title, back string, corner panel.Button) image.Rectangle {
	widthOf := func(label string) panel.Length {
		if label == "" {
			return panel.IconButtonWidth
		}
		return min(f.TextWidth(label, panel.Body)+panel.IconButtonWidth, f.Units(f.Area.Dx())*3/8)
	}
	button := BackButton()
	button.Label = back
	// An empty corner keeps the title in the middle.
	place, body := drawHeading(f, title, button, widthOf(back), If(corner.ID != panel.ID{} || back == "", widthOf(corner.Label)))
	f.Button(place, corner)
	return body
}

// PageOfPlayer is a Page that shows whose game it is, in the other corner.
func PageOfPlayer(f *panel.Frame, title string) image.Rectangle {
	player := SharedBy(f).Player()
	place, body := drawHeading(f, title, BackButton(), panel.IconButtonWidth, min(f.TextWidth(player.Name, panel.Body)+panel.Huge, f.Units(f.Area.Dx())/3))
	DrawBadge(f, place, player, panel.Style{})
	return body
}

// drawHeading returns the place in the right corner, and the room below.
func drawHeading(f *panel.Frame, title string, back panel.Button, left, right panel.Length) (corner, body image.Rectangle) {
	rows := f.Rows(f.Inset(f.Area, panel.Margin), panel.Gap, panel.ButtonHeight, panel.Share)
	head := f.Columns(rows[0], panel.Gap, left, panel.Share, right)
	f.Button(head[0], back)
	// The title is in the middle of the screen, if it fits there.
	middle := f.Columns(rows[0], panel.Gap, max(left, right), panel.Share, max(left, right))[1]
	if f.HasNotice() || f.Px(f.TextWidth(title, panel.Large)) > middle.Dx() {
		middle = head[1]
	}
	f.Title(middle, title, panel.Style{Size: panel.Large})
	return head[2], rows[1]
}

// Choice draws a question at the top of r and an explanation at the bottom. It returns the room between them, for the answers.
func Choice(f *panel.Frame, r image.Rectangle, question, explanation string) image.Rectangle {
	rows := f.Rows(f.Inset(r, panel.Margin), panel.Gap, panel.ButtonHeight, panel.Share, 3*f.LineHeight(panel.Small)+If(f.LargeText, panel.Margin))
	f.Text(rows[0], question, panel.Style{Size: panel.Large})
	f.Paragraph(rows[2], explanation, panel.Style{Size: panel.Small, Colour: panel.Quiet})
	return rows[1]
}
