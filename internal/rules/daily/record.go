package daily

import (
	"cmp"
	"slices"
)

// Played is a day on which a game was finished.
type Played struct {
	Day   Day `json:"day"`
	Score int `json:"score"` // 0 if that game was the deal of another day
	// Since is the first day of the run that led to this day. So the length of a run is known
	// without its older days.
	Since Day `json:"since"`
}

// Record lists the days played, in any order.
type Record []Played

// Next returns what to add to the record for a finished game.
func (r Record) Next(day Day, score int) Played {
	first, _ := r.runOf(day)
	return Played{day, score, min(first, day)}
}

// Best returns a day's highest score, and whether there is one.
func (r Record) Best(day Day) (score int, played bool) {
	for _, p := range r {
		if p.Day == day && p.Score > 0 {
			score, played = max(score, p.Score), true
		}
	}
	return score, played
}

// Run returns how many days in a row have been played. A run that reached yesterday still
// counts, since today is not over.
func (r Record) Run(today Day) int {
	first, last := r.runOf(today)
	return int(last-first) + 1
}

// runOf returns the run that includes a day or the day before. Without one, first is after last.
func (r Record) runOf(day Day) (first, last Day) {
	first, last = day+1, day
	found := false
	days := slices.SortedFunc(slices.Values(r), func(a, b Played) int { return cmp.Compare(a.Since, b.Since) })
	for _, p := range days {
		switch {
		case found && p.Since <= last+1:
			last = max(last, p.Day)
		case p.Since <= day:
			first, last, found = p.Since, p.Day, true
		}
	}
	if last+1 < day {
		return day + 1, day
	}
	return first, last
}
