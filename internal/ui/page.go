package ui

import "image"

// Page draws a title beside a back button, and returns the room below them.
func (f *Frame) Page(title string) image.Rectangle { return f.PageWith(title, "", Button{}) }

// PageWith is a Page whose back button may say what going back does, and which may have a button in
// the other corner.
func (f *Frame) PageWith(title, back string, corner Button) image.Rectangle {
	r := f.Area.Inset(f.Px(Margin))
	head := CutTop(&r, f.Px(ButtonHeight))
	widthOf := func(label string) int {
		if label == "" {
			return f.Px(64)
		}
		return min(f.Width(label, f.FontSize(Body))+f.Px(60), r.Dx()*2/5)
	}
	left := CutLeft(&head, widthOf(back))
	f.Button(left, Button{ID: Named("back"), Label: back, Icon: "icon-back"})
	if corner.ID != (ID{}) || back == "" { // an empty corner keeps the title in the middle
		f.Button(CutRight(&head, widthOf(corner.Label)), corner)
	}
	f.Title(Centred(head, head.Dx()-f.Px(2*Gap), head.Dy()), title, Large)
	CutTop(&r, f.Px(Gap))
	return r
}

// PageOfPlayer is a Page that shows a player in the other corner.
func (f *Frame) PageOfPlayer(title string, player Badge) image.Rectangle {
	r := f.Area.Inset(f.Px(Margin))
	head := CutTop(&r, f.Px(ButtonHeight))
	f.Button(CutLeft(&head, f.Px(64)), Button{ID: Named("back"), Icon: "icon-back"})
	corner := CutRight(&head, min(f.Width(player.Name, f.FontSize(Body))+f.Px(48), r.Dx()/3))
	f.Badge(corner, player, Style{Size: Body, Colour: Bright})
	if !f.Portrait && !f.HasNotice() {
		CutLeft(&head, max(corner.Dx()-f.Px(64), 0)) // this keeps the title in the middle
	}
	f.Title(Centred(head, head.Dx()-f.Px(2*Gap), head.Dy()), title, Large)
	CutTop(&r, f.Px(Gap))
	return r
}

// PageArrows draws an arrow at each end of r, and returns the room between them. It takes the names of their zones.
func (f *Frame) PageArrows(r image.Rectangle, previous, next string) image.Rectangle {
	f.Button(CutLeft(&r, f.Px(64)), Button{ID: Named(previous), Icon: "icon-back", Traits: Repeatable})
	f.Button(CutRight(&r, f.Px(64)), Button{ID: Named(next), Icon: "icon-next", Traits: Repeatable})
	return Centred(r, r.Dx()-f.Px(2*Gap), r.Dy())
}
