// Package daily holds the rules of the daily deal: which deal a date has, and the record of the
// days played.
//
// A game belongs to the [Day] on which it was dealt. Keep that day with the game and give it to
// [Record.Next], and no midnight, time zone or change of clock can move the game to another.
package daily

import (
	"fmt"
	"strings"
	"time"

	"glowpop/engine/bubbles"
)

// Size is the side of every daily board.
const Size = 12

// Day is a calendar date, in no time zone, counted from 1970-01-01. Its text is YYYY-MM-DD.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date that a clock shows, in its own time zone.
func DayOf(clock time.Time) Day {
	year, month, day := clock.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// Parse reads a date.
func Parse(text string) (Day, error) {
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	if err != nil {
		return 0, fmt.Errorf("%q is not a date; write it as YYYY-MM-DD, such as 2027-03-09", text)
	}
	return DayOf(date), nil
}

// Time returns the start of the day in UTC, from which to take its year, month or weekday.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText implements [encoding.TextMarshaler].
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Day) UnmarshalText(text []byte) (err error) {
	*d, err = Parse(string(text))
	return err
}

// Deal returns the day's deal, which is the same everywhere and in every version.
func (d Day) Deal() bubbles.Deal {
	// The stride shares no factor with MaxDeal, so no deal comes twice in 2,700 years.
	const stride, deals = 618_041, bubbles.MaxDeal
	index := (int64(d)%deals + deals) * stride % deals
	return bubbles.Deal{Size: Size, Number: 1 + int(index)}
}
