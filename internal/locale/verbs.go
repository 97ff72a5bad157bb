package locale

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// verb is one % in a text for package fmt.
type verb struct {
	letter byte // such as the f of %5.1f, or 0 if it is not known
	value  int  // which one it shows, from 1
}

func verbsIn(text string) (verbs []verb) {
	value := 0
	for _, part := range strings.Split(strings.ReplaceAll(text, "%%", ""), "%")[1:] {
		rest := strings.TrimLeft(part, "+-#.*[]0123456789")
		if rest == "" || !strings.Contains("dsfvgeqxXcbt", rest[:1]) {
			verbs = append(verbs, verb{})
			continue
		}
		value++
		if _, index, isNumbered := strings.Cut(strings.TrimSuffix(part, rest), "["); isNumbered {
			index, _, _ = strings.Cut(index, "]")
			value, _ = strconv.Atoi(index) // a bad index gives 0, which is no value
		}
		verbs = append(verbs, verb{rest[0], value})
	}
	return verbs
}

// checkVerbs returns an error unless a program's translation shows each value with the verb that the original has for it.
// It may leave a value out, as in "one life".
func checkVerbs(text, original string) error {
	allowed := slices.DeleteFunc(verbsIn(original), func(v verb) bool { return v.letter == 0 })
	isWrong := func(v verb) bool { return !slices.Contains(allowed, v) }
	if len(allowed) > 0 && slices.ContainsFunc(verbsIn(text), isWrong) { // with none, the text is shown as it is
		return fmt.Errorf("%.40q has a %% that the program does not fill in; use only those of %.40q, and %%%% for a per cent sign; to change their order, number them, as in %%[2]d", text, original)
	}
	return nil
}
