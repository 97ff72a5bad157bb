package locale

import (
	"fmt"
	"strings"
)

// form is one % in a text, with what follows it.
type form struct {
	kind   byte // 'd' for a whole number, 'f' for a fraction, 's' for a name, '%' for a per cent sign, or 0 for no known form
	number int  // which one a 'd' or an 'f' takes, from 1
	inWord bool // a letter follows, as in the German "100%sicher"
}

// formsIn finds %d, %[2]d, %02d, %02[2]d, %.1f, %s and %%. Package fmt knows many more, so it would
// read the "% o" of "5% off" as an octal number.
func formsIn(text string) (forms []form) {
	for next := 1; strings.Contains(text, "%"); {
		_, text, _ = strings.Cut(text, "%")
		rest, number := strings.TrimPrefix(text, "02"), next
		hasDecimals := len(rest) > 2 && rest[0] == '.' && rest[1] >= '0' && rest[1] <= '9'
		if hasDecimals {
			rest = rest[2:]
		}
		if len(rest) > 3 && rest[0] == '[' && rest[1] >= '1' && rest[1] <= '9' && rest[2] == ']' {
			rest, number = rest[3:], int(rest[1]-'0')
		}
		inWord := len(text) > 1 && text[1] >= 'a' && text[1] <= 'z'
		switch {
		case !hasDecimals && strings.HasPrefix(rest, "d"), hasDecimals && strings.HasPrefix(rest, "f"):
			forms, next = append(forms, form{rest[0], number, inWord}), number+1
		case strings.HasPrefix(text, "s"), strings.HasPrefix(text, "%"):
			forms, text = append(forms, form{text[0], 0, inWord}), text[1:]
		default:
			forms = append(forms, form{})
		}
	}
	return forms
}

// CheckForms returns an error if a text asks for anything that the game does not fill in. The English
// text shows what that is. In a string without numbers, a % that starts no form is shown as it is.
func CheckForms(text, english string) error {
	numbers, hasName, hasFraction := 0, false, false
	for _, f := range formsIn(english) {
		numbers, hasName, hasFraction = max(numbers, f.number), hasName || f.kind == 's', hasFraction || f.kind == 'f'
	}
	for _, f := range formsIn(text) {
		switch {
		case f.inWord && numbers == 0 && !hasName:
		case f.kind == 0 && numbers > 0:
			return fmt.Errorf("%.40q has a %% that starts no known form; write %%%% for a per cent sign, %%d for the next number, and %%[2]d for the second", text)
		case f.kind == '%' && numbers == 0:
			return fmt.Errorf("%.40q has no numbers, so both signs of %%%% would be shown; write only one", text)
		case f.number > numbers, f.kind == 's' && !hasName, f.kind == 'f' && !hasFraction:
			return fmt.Errorf("%.40q asks for a number or a name that the game does not fill in; use only those of the English, %.40q", text, english)
		}
	}
	return nil
}
