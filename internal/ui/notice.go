package ui

import "image"

// Notice is a message that can appear on any screen. It may stay for a long time, so it replaces a
// less important line of text and covers nothing. The zero value is no notice.
type Notice struct {
	Long  string // a sentence, in place of a title
	Short string // a word or two, in a sidebar
}

// HasNotice reports whether Title would draw a notice.
func (f *Frame) HasNotice() bool { return f.notice.Long != "" }

// Title draws a screen's title. If there is a notice, it draws that instead.
func (f *Frame) Title(r image.Rectangle, title string, size int) {
	if f.notice.Long == "" {
		f.Text(r, title, Style{Size: size, Colour: Bright})
		return
	}
	text := f.notice.Long
	if f.Width(text, f.FontSize(Small))+f.Px(32) > r.Dx() {
		text = f.notice.Short
	}
	pill := Centred(r, min(f.Width(text, f.FontSize(Body))+f.Px(32), r.Dx()), max(f.Px(TagHeight), f.LargeSize()*9/4))
	f.Box(pill, f.Px(TagHeight)/2, Bright)
	f.Text(Centred(pill, pill.Dx()-f.Px(16), pill.Dy()), text, Style{Size: Body, Colour: Card})
	f.notice = Notice{}
}

// shortNotice draws the notice in a line of a sidebar.
func (f *Frame) shortNotice(line image.Rectangle) {
	r := Centred(line, min(f.Width(f.notice.Short, f.FontSize(Small))+f.Px(24), line.Dx()), line.Dy())
	f.Box(r, r.Dy()/2, Bright)
	f.Text(Centred(r, r.Dx()-f.Px(12), r.Dy()), f.notice.Short, Style{Size: Small, Colour: Card})
	f.notice = Notice{}
}
