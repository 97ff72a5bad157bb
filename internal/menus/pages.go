package menus

import "glowpop/internal/ui"

// pageCount returns how many pages a list needs. An empty list has one.
func pageCount(items, perPage int) int { return max(1, (items+perPage-1)/perPage) }

// pageOf returns the items on a page, which is counted from 0.
func pageOf[T any](items []T, page, perPage int) []T {
	rest := items[page*perPage:]
	return rest[:min(len(rest), perPage)]
}

// turnPage returns the page after a tap on page/next or page/previous. The first page follows the last.
func turnPage(page, pages int, arrow ui.ID) int {
	if arrow.Name == "page/previous" {
		return (page + pages - 1) % pages
	}
	return (page + 1) % pages
}
