package ui

import "strings"

// measure returns how many lines a text takes, and whether they all end between words.
func (c *Canvas) measure(text string, size, width int) (lines int, wordsWhole bool) {
	for wordsWhole = true; text != ""; lines++ {
		var midWord bool
		_, text, midWord = c.wrap(text, size, width)
		wordsWhole = wordsWhole && !midWord
	}
	return lines, wordsWhole
}

// evenWidth returns the narrowest width that needs no extra line and cuts no word. At that width,
// the lines have similar lengths.
func (c *Canvas) evenWidth(text string, size, width int) int {
	lines, _ := c.measure(text, size, width)
	for width > 4*size && lines > 1 {
		narrower, wordsWhole := c.measure(text, size, width-size)
		if narrower > lines || !wordsWhole {
			break
		}
		width -= size
	}
	return width
}

// wrap splits off the first line. It breaks at spaces, after a hyphen in a word, and around Chinese
// characters, but it keeps punctuation together with its word.
func (c *Canvas) wrap(text string, size, width int) (line, rest string, midWord bool) {
	const closing, opening, firstHan, noBreak = "，。：；！？、）”…", "（“", 0x2e80, '\u00a0'
	sum, end, previous := 0, 0, ' '
	for i, r := range text {
		if r == '\n' {
			return text[:i], text[i+1:], false
		}
		han := (r >= firstHan || previous >= firstHan) && r != noBreak && previous != noBreak &&
			!strings.ContainsRune(closing, r) && !strings.ContainsRune(opening, previous)
		if r == ' ' || han || previous == '-' && i > 1 && text[i-2] > '9' {
			end = i
		}
		sum += c.font.advance(r)
		if sum*size > width*em && i > 0 {
			if end == 0 {
				return text[:i], text[i:], true
			}
			return strings.TrimRight(text[:end], " "), strings.TrimLeft(text[end:], " "), false
		}
		previous = r
	}
	return text, "", false
}
