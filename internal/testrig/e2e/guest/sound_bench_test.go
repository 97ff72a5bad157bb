//go:build guest && linux

package guest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"glowpop/internal/audio"
	"glowpop/internal/audio/alsa"
)

// timedCard works out when the first sample after a silence leaves the card.
type timedCard struct {
	*alsa.PCM
	sounding  bool
	behind    int // samples written since that one, or 0
	heard     chan time.Time
	lastStart string
	restarts  *int
}

var statusFields = regexp.MustCompile(`(?s)RUNNING.*trigger_time: (\S+).*delay *: (\d+)`)

func (c *timedCard) Write(samples []int16) error {
	first := slices.IndexFunc(samples, func(sample int16) bool { return sample != 0 })
	if c.behind > 0 {
		c.behind += len(samples)
	} else if first >= 0 && !c.sounding {
		c.behind = len(samples) - first
	}
	c.sounding = first >= 0
	err := c.PCM.Write(samples)
	fields := statusFields.FindStringSubmatch(cardStatus())
	if fields == nil {
		return err
	}
	if c.lastStart != "" && c.lastStart != fields[1] {
		*c.restarts++
	}
	c.lastStart = fields[1]
	if c.behind > 0 {
		ahead := must(strconv.Atoi(fields[2])) - c.behind
		c.heard <- time.Now().Add(time.Duration(ahead) * time.Second / time.Duration(c.Rate()))
		c.behind = 0
	}
	return err
}

// BenchmarkSoundDelay times a sound from Play to the card's output, by the kernel's account of what
// is ahead of it. A busy game computes without a pause, as it does over a hint.
func BenchmarkSoundDelay(b *testing.B) {
	for !hasSoundCard() {
		time.Sleep(100 * time.Millisecond)
	}
	for _, name := range []string{"closed", "playing", "closed-busy", "playing-busy"} {
		b.Run(name, func(b *testing.B) {
			heard, restarts := make(chan time.Time, 100), 0
			speaker := audio.NewSpeaker(func() (audio.Device, error) {
				return &timedCard{PCM: must(alsa.Open(soundDevice)), heard: heard, restarts: &restarts}, nil
			})
			var worst time.Duration
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				speaker.Play(audio.Button)
				for strings.HasSuffix(name, "busy") && time.Since(start) < 150*time.Millisecond {
					compute()
				}
				worst = max(worst, (<-heard).Sub(start))
				time.Sleep(time.Duration(150+i) * time.Millisecond)
				if strings.HasPrefix(name, "closed") {
					speaker.Reopen()
				}
				for strings.HasPrefix(name, "closed") && cardStatus() != "closed\n" {
					time.Sleep(100 * time.Millisecond)
				}
			}
			speaker.Close()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(worst.Seconds()*1000, "ms-at-worst")
			b.ReportMetric(float64(restarts), "underruns")
		})
	}
}

// BenchmarkSoundWholeCost is the processor's time for a second of sound, with the kernel's and the
// Go scheduler's.
func BenchmarkSoundWholeCost(b *testing.B) {
	b.Run("lamps", func(b *testing.B) { wholeCost(b, func(s *audio.Speaker) { s.Play(audio.Lamp(12)) }) })
	b.Run("silence", func(b *testing.B) { wholeCost(b, (*audio.Speaker).Wake) })
}

func wholeCost(b *testing.B, twiceASecond func(*audio.Speaker)) {
	used := func() int64 {
		var now unix.Timespec
		unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now)
		return now.Nano()
	}
	speaker := audio.NewSpeaker(func() (audio.Device, error) { return must(alsa.Open(soundDevice)), nil })
	defer speaker.Close()
	before := used()
	for b.Loop() {
		for range 2 {
			twiceASecond(speaker)
			time.Sleep(500 * time.Millisecond)
		}
	}
	b.ReportMetric(float64(used()-before)/float64(b.N), "ns/op")
}

//go:noinline
func compute() (sum int) {
	for i := range 100000 {
		sum += i * i
	}
	return sum
}
