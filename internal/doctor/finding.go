// Package doctor examines a board, and changes nothing on it. It gives a cure for each problem.
// The commands doctor and check both use it.
package doctor

import (
	"fmt"

	"glowpop/internal/input"
	"glowpop/internal/textfile"
)

// Verdict is the first word of a finding's line.
type Verdict string

// The verdicts.
const (
	Note    Verdict = ""
	OK      Verdict = "ok"
	Problem Verdict = "PROBLEM"
)

// Finding is one thing that has been found out.
type Finding struct {
	Verdict     Verdict
	Topic, Text string
}

// String returns the finding as one line.
func (f Finding) String() string {
	return fmt.Sprintf("%-8s%-13s%s", f.Verdict, f.Topic, textfile.Plain(f.Text))
}

// Facts is what an examination has learnt, beside its findings.
type Facts struct {
	HasTouchscreen bool
	Controls       input.Controls // of all the keys, buttons and knobs together
	HasButtons     bool           // some of those are not on a keyboard
	ScoresKept     bool           // the data folder can be written, and survives a reboot
	// PersonalNames are the names of Bluetooth devices, which often include their owner's name or their address.
	PersonalNames []string
}
