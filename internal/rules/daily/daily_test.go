package daily

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"glowpop/engine/bubbles"
)

const today Day = 20887 // 2027-03-10

func (r Record) add(day Day, score int) Record { return append(slices.Clip(r), r.Next(day, score)) }

func played(first, last Day) (r Record) {
	for day := first; day <= last; day++ {
		r = r.add(day, int(day))
	}
	return r
}

func TestADateHasTheSameDealForEver(t *testing.T) {
	for date, number := range map[string]int{"2027-03-10": 35277, " 2028-02-29\r\n": 58093, "1969-12-31": 381959} {
		day, err := Parse(date)
		if want := (bubbles.Deal{Size: 12, Number: number}); err != nil || day.Deal() != want {
			t.Errorf("%q: got %v, %v; want %v", date, day.Deal(), err, want)
		}
	}
	seen := map[bubbles.Deal]bool{}
	for day := today; day < today+36500; day++ {
		deal := day.Deal()
		if seen[deal] || deal.Number < 1 || deal.Number > bubbles.MaxDeal {
			t.Fatalf("%v has deal %v", day, deal)
		}
		seen[deal] = true
	}
}

func TestWhatIsNoDateIsRefused(t *testing.T) {
	for _, text := range []string{"", "2027-02-29", "10/03/2027", "2027-3-10"} {
		if day, err := Parse(text); err == nil {
			t.Errorf("%q reads as %v", text, day)
		}
	}
}

func TestTheDayIsTheOneThatTheClockShows(t *testing.T) {
	for _, hours := range []int{-12, 0, 8, 14} {
		midnight := time.Date(2027, 3, 10, 0, 0, 0, 0, time.FixedZone("", hours*3600))
		if before, after := DayOf(midnight.Add(-time.Second)), DayOf(midnight); before != today-1 || after != today {
			t.Errorf("at UTC%+d, midnight parts %v from %v", hours, before, after)
		}
	}
}

func TestADayCountsOnceAndKeepsItsBest(t *testing.T) {
	before := Record{}.add(today, 500)
	r := before.add(today, 700).add(today, 600)
	if best, _ := r.Best(today); best != 700 || r.Run(today) != 1 {
		t.Errorf("got %+v from %+v", r, before)
	}
}

func TestARunLastsUntilADayIsMissed(t *testing.T) {
	r := played(today-999, today)
	// The day before is what a traveller's clock may go back to.
	for day, want := range map[Day]int{today - 1: 1000, today: 1000, today + 1: 1000, today + 2: 0} {
		if got := r.Run(day); got != want {
			t.Errorf("on %v the run is %d, want %d", day, got, want)
		}
	}
	r = r.add(today+2, 1)
	if r.Run(today+2) != 1 {
		t.Errorf("after a gap: %+v", r[len(r)-1])
	}
	if got := r.add(today+1, 1).Run(today + 2); got != 1002 {
		t.Errorf("finishing the missed day's game gives a run of %d", got)
	}
}

func TestAWrongClockLosesNothing(t *testing.T) {
	for _, wrong := range []Day{0, today - 500, today + 20000} {
		r := played(today-99, today).add(wrong, 1).add(wrong+1, 1)
		best, _ := r.Best(today)
		if run := r.add(today+1, 1).Run(today + 1); best != int(today) || run != 101 {
			t.Errorf("after %v: best %d, run %d", wrong, best, run)
		}
	}
}

func TestTheLastDayAloneKnowsItsRun(t *testing.T) {
	r := played(today-99, today)
	if got := r[99:].Run(today + 1); got != 100 {
		t.Errorf("the run is %d", got)
	}
}

func TestTwoRecordsTogetherAreLikePlayingOnOneBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var parts [2]Record
		wasPlayed := map[Day]bool{}
		for i := range 30 {
			day := today + Day(random.IntN(30))
			parts[i%2], wasPlayed[day] = parts[i%2].add(day, 1), true
		}
		for day := today; day < today+32; day++ {
			want := 0
			for d := day - 1; wasPlayed[d]; d-- {
				want++
			}
			for d := day; wasPlayed[d]; d++ {
				want++
			}
			if got := slices.Concat(parts[0], parts[1]).Run(day); got != want {
				t.Fatalf("%v: the run is %d, want %d, in %v", day, got, want, parts)
			}
		}
	}
}
