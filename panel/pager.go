package panel

import (
	"cmp"
	"image"
)

// Pager divides a list into pages. The first page follows the last.
type Pager struct {
	// Name starts the names of its two zones, NAME/previous and NAME/next. If it is empty, it is "page".
	Name string
	// Items is the length of the list, and PerPage is how many are on a page. If that is 0, it is 1.
	Items, PerPage int
	// Page counts from 0. If the list has shrunk to fewer pages, the last one shows.
	Page int
}

// Pages returns how many pages there are. An empty list has one.
func (p *Pager) Pages() int { return max(1, (p.Items+p.perPage()-1)/p.perPage()) }

// Shown returns the index of the page's first item, and the index after its last.
func (p *Pager) Shown() (first, end int) {
	first = p.page() * p.perPage()
	return first, min(first+p.perPage(), p.Items)
}

// Tap turns the page, if the zone is one of the pager's. Call it from the screen's Tap.
func (p *Pager) Tap(zone ID) {
	switch previous, next := p.Buttons(); zone {
	case previous.ID:
		p.Turn(-1)
	case next.ID:
		p.Turn(1)
	}
}

// Turn goes to the next page for a step of 1, or to the previous page for -1.
func (p *Pager) Turn(step int) { p.Page = (p.page() + step%p.Pages() + p.Pages()) % p.Pages() }

func (p *Pager) perPage() int { return max(p.PerPage, 1) }
func (p *Pager) page() int    { return min(max(p.Page, 0), p.Pages()-1) }

// Buttons returns the two arrows, for a screen that places them itself. With only one page, they are zero, and draw nothing.
func (p *Pager) Buttons() (previous, next Button) {
	if p.Pages() == 1 {
		return Button{}, Button{}
	}
	name := cmp.Or(p.Name, "page")
	return Button{ID: Named(name + "/previous"), Icon: "icon-back", Traits: Repeatable}, Button{ID: Named(name + "/next"), Icon: "icon-next", Traits: Repeatable}
}

// Pager draws an arrow at each end of r, and returns the room between them. With only one page, it draws nothing, and returns r.
func (f *Frame) Pager(r image.Rectangle, p *Pager) (between image.Rectangle) {
	if p.Pages() == 1 {
		return r
	}
	previous, next := p.Buttons()
	parts := f.Columns(r, Tight, IconButtonWidth, Share, IconButtonWidth)
	f.Button(parts[0], previous)
	f.Button(parts[2], next)
	return parts[1]
}

// PageNumber returns a text such as "2/5", or "" if there is only one page.
func (f *Frame) PageNumber(p *Pager) string {
	if p.Pages() == 1 {
		return ""
	}
	return f.Format("%d/%d", p.page()+1, p.Pages())
}
