// Package check is the guided self-test. It asks the board's owner what only a person can tell:
// what the panel shows, where a finger is, and what can be heard.
//
// Each step is a file. A step shows its pages, adds its findings, and calls [Check.nextStep].
package check

import (
	"slices"
	"time"

	"glowpop/display"
	"glowpop/internal/doctor"
	"glowpop/internal/launch"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
)

// Board is what the self-test needs, beside the shell.
type Board struct {
	doctor.Facts
	// Findings are those that needed no person.
	Findings []doctor.Finding
	Mode     display.Mode
	HasSound bool
	// These are true if a flag overrides the saved calibration, or the saved margin.
	HasPointercalFlag, HasMarginFlag bool
	// UseOnlyCard, if not nil, sends all sound to one card, until it is called with "".
	UseOnlyCard func(id string)
	Backlight   launch.Backlight // nil if there is none
	// Save writes a little to the data folder, and waits until that is on the disk.
	Save func() error
	// Startup is how long the program ran before its shell was made.
	Startup time.Duration
	// ReportPath is shown at the end, when WriteReport has been called in the background.
	ReportPath  string
	WriteReport func([]doctor.Finding)
}

// Check is one run of the self-test.
type Check struct {
	host    *shell.Controls
	board   Board
	english *locale.Words

	steps    []step
	finished bool
	step     int // how many have been started

	findings   []doctor.Finding // in English, for the report
	problems   []string         // in the player's language, for the screen
	unanswered map[int]bool     // the steps in which a page had no answer

	hadInput bool // somebody has tapped or pressed something
	timings  timings
}

type step struct {
	topic string
	start func()
}

// Start shows the first step. Touch comes first, because a tap on a colour means nothing until
// touches land in the right place.
func Start(host *shell.Controls, board Board) *Check {
	c := &Check{host: host, board: board, unanswered: map[int]bool{}, english: host.Theme().Strings.Words(locale.English)}
	for _, f := range board.Findings {
		c.add(f, f.Topic+": "+f.Text)
	}
	include := func(wanted bool, topic string, start func()) {
		if wanted {
			c.steps = append(c.steps, step{topic, start})
		}
	}
	include(board.HasTouchscreen, "touch", c.startTouch)
	include(!board.Mode.Format.IsGrey(), "colours", c.startColours)
	include(true, "picture", c.startPicture)
	include(board.HasSound, "sound", c.startSound)
	include(board.Controls != 0, "buttons", c.startButtons)
	include(board.Backlight != nil, "backlight", c.startBacklight)
	include(true, "timings", c.startTimings)
	c.nextStep()
	return c
}

func (c *Check) nextStep() {
	if c.step == len(c.steps) {
		c.finish()
		return
	}
	c.step++
	c.steps[c.step-1].start()
}

// Findings returns all that has been found so far.
func (c *Check) Findings() []doctor.Finding {
	if !c.finished {
		return append(slices.Clone(c.findings), c.finding(doctor.Note, "the test was interrupted here"))
	}
	return slices.Clone(c.findings)
}

// Problems returns how many of those are problems.
func (c *Check) Problems() int { return len(c.problems) }

func (c *Check) add(f doctor.Finding, shown string) {
	c.findings = append(c.findings, f)
	if f.Verdict == doctor.Problem {
		c.problems = append(c.problems, shown)
	}
}

func (c *Check) finding(verdict doctor.Verdict, text string) doctor.Finding {
	return doctor.Finding{Verdict: verdict, Topic: c.steps[c.step-1].topic, Text: text}
}

// ok and note are only for the report, which is always in English.
func (c *Check) ok(text string)   { c.add(c.finding(doctor.OK, text), "") }
func (c *Check) note(text string) { c.add(c.finding(doctor.Note, text), "") }

// problem adds a problem and its cure, which say returns in any language.
func (c *Check) problem(say func(*locale.Words) string) {
	c.add(c.finding(doctor.Problem, say(c.english)), say(c.host.Words()))
}

// problemWith is problem for one string. The text takes the place of its %s, if it has one.
func (c *Check) problemWith(key locale.Key, text string) {
	c.problem(func(words *locale.Words) string { return words.SayWith(key, text) })
}
