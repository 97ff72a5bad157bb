package display

import "image"

// damage is the part of the picture that must be drawn again, as rectangles that do not overlap.
type damage []image.Rectangle

// maxDamage bounds the rectangles, since every item is tested against each.
const maxDamage = 12

// slackAfter returns how many unchanged pixels are worth drawing to save a rectangle, once so many
// items have changed. In a crowd, each rectangle's sides cut through many sprites, which is slow.
func slackAfter(changes int) int {
	if changes < 48 {
		return 256
	}
	return 2048
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

func (d *damage) add(r image.Rectangle, slack int) {
	for !r.Empty() {
		cheapest, least := -1, 0
		for i, other := range *d {
			if r.In(other) {
				return
			}
			waste := area(r.Union(other)) - area(r) - area(other)
			if r.Overlaps(other) {
				waste = -1 << 30
			}
			if cheapest < 0 || waste < least {
				cheapest, least = i, waste
			}
		}
		if cheapest < 0 || least > slack && len(*d) < maxDamage {
			*d = append(*d, r)
			return
		}
		last := len(*d) - 1
		r = r.Union((*d)[cheapest])
		(*d)[cheapest], *d = (*d)[last], (*d)[:last]
	}
}

// differ finds what changed between two frames. Items that both have, in the same order, need
// no drawing; wherever any other item is or was, does.
type differ struct {
	place map[item]int
}

// maxMatched is the most items that are matched one by one. With more, drawing them all again is
// faster than finding the few that stayed.
const maxMatched = 1200

func (d *differ) compare(before, after []item, changed func(image.Rectangle)) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	// Most of an animation is the same sprites in the same order, which takes no looking up.
	for len(before) > 0 && len(after) > 0 && before[0].sprite == after[0].sprite && before[0].sprite != nil {
		if before[0].rect != after[0].rect {
			changed(before[0].rect)
			changed(after[0].rect)
		}
		before, after = before[1:], after[1:]
	}
	if len(before)+len(after) <= maxMatched {
		for i, it := range before {
			d.place[it] = i
		}
	}
	next := 0 // the first item of before that is neither matched nor reported
	for _, it := range after {
		i, ok := d.place[it]
		if !ok || i < next {
			changed(it.rect)
			continue
		}
		for _, gone := range before[next:i] {
			changed(gone.rect)
		}
		next = i + 1
	}
	for _, gone := range before[next:] {
		changed(gone.rect)
	}
	clear(d.place)
}
