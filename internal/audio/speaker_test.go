package audio

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"glowpop/internal/testrig/listen"
)

// These tests run on synctest's clock, which moves only when every goroutine sleeps.

// fakeCard plays each write in the time that it lasts.
type fakeCard struct {
	mu sync.Mutex
	cardState
}

type cardState struct {
	opens, closes, writes int
	heard                 []int16
	unplugged             bool
	slowOpen              time.Duration
}

func (c *fakeCard) state() cardState {
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.cardState
}

func (c *fakeCard) change(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f()
}

func (c *fakeCard) open() (Device, error) {
	var delay time.Duration
	c.change(func() { delay, c.slowOpen = c.slowOpen, 0 })
	time.Sleep(delay)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.unplugged {
		return nil, errors.New("no card")
	}
	c.opens++
	return c, nil
}

func (c *fakeCard) Rate() int { return rate }

func (c *fakeCard) Write(samples []int16) error {
	defer time.Sleep(time.Duration(len(samples)) * time.Second / rate)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.unplugged {
		return errors.New("no card")
	}
	c.writes++
	c.heard = append(c.heard, samples...)
	return nil
}

func (c *fakeCard) Close() error {
	c.change(func() { c.closes++ })
	return nil
}

func speakerTest(t *testing.T, test func(*testing.T, *Speaker, *fakeCard)) {
	synctest.Test(t, func(t *testing.T) {
		card := &fakeCard{}
		speaker := NewSpeaker(card.open)
		defer speaker.Close()
		test(t, speaker, card)
	})
}

func TestTheCardIsOpenOnlyWhileSomebodyPlays(t *testing.T) {
	speakerTest(t, func(t *testing.T, speaker *Speaker, card *fakeCard) {
		speaker.Play(Sound{})
		speaker.SetVolume(0)
		speaker.Play(Win)
		speaker.Wake()
		if card.state().opens != 0 {
			t.Fatal("the card was opened for silence")
		}
		speaker.SetVolume(60)
		speaker.Play(Lamp(3))
		time.Sleep(31 * time.Second)
		after, want := card.state(), Lamp(3).Samples(rate, 60)
		if after.closes != 1 || !slices.Equal(after.heard[:len(want)], want) {
			t.Fatalf("the card was closed %d times, or did not get the sound", after.closes)
		}
		time.Sleep(time.Hour)
		if idle := card.state(); idle.opens != 1 || idle.writes != after.writes {
			t.Error("the card was used while idle")
		}
	})
}

func TestATelevisionThatSwallowsASecondStillPlaysAShow(t *testing.T) {
	speakerTest(t, func(t *testing.T, speaker *Speaker, card *fakeCard) {
		speaker.Wake()
		show := []int{3, 9, 12}
		for _, vertex := range show {
			time.Sleep(1200 * time.Millisecond)
			speaker.Play(Lamp(vertex))
		}
		time.Sleep(time.Second)
		if got := listen.Lamps(card.state().heard[rate:], rate); !slices.Equal(got, show) {
			t.Errorf("heard lamps %v", got)
		}
		time.Sleep(25 * time.Second)
		speaker.Wake()
		time.Sleep(29 * time.Second)
		if got := card.state(); got.opens != 1 || got.closes != 0 {
			t.Errorf("it was opened %d times and closed %d times", got.opens, got.closes)
		}
		time.Sleep(2 * time.Second)
		if card.state().closes != 1 {
			t.Error("it is still open")
		}
	})
}

func TestTheSoundAfterReopenIsForTheNextCard(t *testing.T) {
	speakerTest(t, func(t *testing.T, speaker *Speaker, card *fakeCard) {
		speaker.Reopen()
		if card.state().opens != 0 {
			t.Fatal("a card was opened for nothing")
		}
		speaker.Wake()
		time.Sleep(time.Second)
		speaker.Reopen()
		speaker.Play(Lamp(9))
		time.Sleep(time.Second)
		if got := card.state(); got.opens != 2 || got.closes != 1 || !slices.Equal(listen.Lamps(got.heard, rate), []int{9}) {
			t.Errorf("%d opens, %d closes and lamps %v", got.opens, got.closes, listen.Lamps(got.heard, rate))
		}
	})
}

func TestACardDoesNotTakeTheOnlyThread(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	speakerTest(t, func(t *testing.T, speaker *Speaker, card *fakeCard) {
		speaker.Play(Button)
		if card.state().opens != 1 || runtime.GOMAXPROCS(0) != 2 {
			t.Errorf("Go may use %d threads", runtime.GOMAXPROCS(0))
		}
	})
}

func TestASoundJoinsTheNextWrite(t *testing.T) {
	speakerTest(t, func(t *testing.T, speaker *Speaker, card *fakeCard) {
		speaker.Play(Lamp(20))
		time.Sleep(101 * time.Millisecond)
		speaker.Play(Lamp(2))
		time.Sleep(time.Second)
		strength := func(millis int) float64 {
			return listen.Strength(card.state().heard[rate*millis/1000:][:rate/100], rate, listen.LampPitch(2))
		}
		if before, after := strength(90), strength(106); before > 100 || after < 3000 {
			t.Errorf("its strength goes from %.0f to %.0f", before, after)
		}
	})
}

func TestACardThatComesBackWorks(t *testing.T) {
	speakerTest(t, func(t *testing.T, speaker *Speaker, card *fakeCard) {
		speaker.Play(Win)
		time.Sleep(100 * time.Millisecond)
		card.change(func() { card.unplugged = true })
		time.Sleep(100 * time.Millisecond)
		speaker.Play(Lamp(5))
		if card.state().closes != 1 {
			t.Fatal("the lost card is still open")
		}
		card.change(func() { card.unplugged, card.heard = false, nil })
		speaker.Play(Lamp(9))
		time.Sleep(time.Second)
		if got := listen.Lamps(card.state().heard, rate); !slices.Equal(got, []int{9}) {
			t.Errorf("heard lamps %v", got)
		}
	})
}

func TestACardThatHangsDelaysNothingAndPlaysNothingLate(t *testing.T) {
	speakerTest(t, func(t *testing.T, speaker *Speaker, card *fakeCard) {
		card.change(func() { card.slowOpen = time.Minute })
		start := time.Now()
		for range 1000 {
			speaker.Play(Win)
		}
		if time.Since(start) != 0 {
			t.Error("Play waited")
		}
		time.Sleep(2 * time.Minute)
		if peak(card.state().heard) != 0 {
			t.Error("the sounds were played a minute late")
		}
	})
}

func TestClosingInMidSoundDoesNotClick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := &fakeCard{}
		speaker := NewSpeaker(card.open)
		speaker.Play(Lamp(14))
		time.Sleep(30 * time.Millisecond)
		speaker.Close()
		if got := card.state(); got.closes != 1 || len(got.heard) > rate/10 || sharpestEdge(got.heard) > softEdge {
			t.Errorf("%d closes, %d samples, and an edge of %.0f", got.closes, len(got.heard), sharpestEdge(got.heard))
		}
	})
}

func TestAClipReachesTheCard(t *testing.T) {
	speakerTest(t, func(t *testing.T, speaker *Speaker, card *fakeCard) {
		speaker.Play(Sound{clip: &clip{slices.Repeat([]int16{9000, -9000}, 4000), rate}})
		time.Sleep(time.Second)
		if heard := card.state().heard; len(heard) == 0 || slices.Max(heard) < 3000 {
			t.Errorf("the card got %d samples, and none of the clip", len(heard))
		}
	})
}
