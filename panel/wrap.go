package panel

import "strings"

// measure returns how many lines a text takes, and whether they all end between words.
func (f *Frame) measure(text string, size, width int) (lines int, wordsWhole bool) {
	for wordsWhole = true; text != ""; lines++ {
		var midWord bool
		_, text, midWord = f.wrap(text, size, width)
		wordsWhole = wordsWhole && !midWord
	}
	return lines, wordsWhole
}

// evenWidth returns the narrowest width that needs no extra line and cuts no word. At that width,
// the lines have similar lengths.
func (f *Frame) evenWidth(text string, size, width int) int {
	lines, _ := f.measure(text, size, width)
	for width > 4*size && lines > 1 {
		narrower, wordsWhole := f.measure(text, size, width-size)
		if narrower > lines || !wordsWhole {
			break
		}
		width -= size
	}
	return width
}

// wrap splits off the first line. It breaks at spaces, after a hyphen in a word, and around Chinese
// characters, but it keeps punctuation together with its word.
func (f *Frame) wrap(text string, size, width int) (line, rest string, midWord bool) {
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
		sum += f.font.advance(r)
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
