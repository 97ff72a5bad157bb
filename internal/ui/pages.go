package ui

// PageCount returns how many pages a list needs. An empty list has one.
func PageCount(items, perPage int) int { return max(1, (items+perPage-1)/perPage) }

// PageOf returns the items on a page. Pages are counted from 0.
func PageOf[T any](items []T, page, perPage int) []T {
	rest := items[page*perPage:]
	return rest[:min(len(rest), perPage)]
}

// TurnPage returns the next page for a step of 1, or the previous page for -1. The first page
// follows the last.
func TurnPage(page, pages, step int) int { return (page + step + pages) % pages }
