package ui

import "image"

// Page draws a title beside a back button, and returns the room below them.
func (f *Frame) Page(title string) image.Rectangle { return f.PageWithBack(title, "") }

// PageWithBack is a Page whose back button says what going back does.
func (f *Frame) PageWithBack(title, back string) image.Rectangle {
	r := f.Area.Inset(f.Px(Margin))
	head, width := CutTop(&r, f.Px(ButtonHeight)), f.Px(64)
	if back == "" {
		CutRight(&head, width) // this keeps the title in the middle
	} else {
		width = min(f.Width(back, f.FontSize(Body))+f.Px(64), head.Dx()/2)
		back = f.Abbreviate(back, width-f.Px(12))
	}
	f.Button(CutLeft(&head, width), Button{ID: Named("back"), Label: back, Icon: "icon-back"})
	f.Title(Centred(head, head.Dx()-f.Px(2*Gap), head.Dy()), title, Large)
	CutTop(&r, f.Px(Gap))
	return r
}
