package notation

import (
	"fmt"
	"strconv"
	"strings"

	"glowpop/engine/bubbles"
)

// ParseDeal reads SIZE:NUMBER.
func ParseDeal(text string) (deal bubbles.Deal, err error) {
	size, number, _ := strings.Cut(strings.Replace(text, "：", ":", 1), ":") // a Chinese keyboard types the wide colon
	// What is not a number becomes 0, which no deal has.
	deal.Size, _ = strconv.Atoi(strings.TrimSpace(size))
	deal.Number, _ = strconv.Atoi(strings.TrimSpace(number))
	if _, err := deal.Board(); err != nil {
		return bubbles.Deal{}, fmt.Errorf("give a size from %d to %d and a number from 1 to %d, such as 12:2027", bubbles.MinSize, bubbles.MaxSize, bubbles.MaxDeal)
	}
	return deal, nil
}
