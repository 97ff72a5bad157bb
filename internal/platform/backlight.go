package platform

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"glowpop/display"
)

// BacklightClass is where the kernel lists its backlights.
const BacklightClass = "/sys/class/backlight"

// ErrNoBacklight means that the kernel controls none.
var ErrNoBacklight = errors.New("none was found")

// The values of bl_power.
const (
	powerOn  = 0
	powerOff = 4
)

// Backlight is the lamp behind a panel. It is for one goroutine at a time.
type Backlight struct {
	folder string
	steps  int
	found  int // the level to go back to
	level  int // while it is on
	off    bool
}

// OpenBacklight switches on the backlight of a screen, and returns it. It returns nil if there
// is none that can be set, or if no panel shows the screen.
func OpenBacklight(fb *display.Framebuffer) *Backlight {
	if isVirtual(fb) {
		return nil
	}
	return openBacklight(BacklightClass)
}

func openBacklight(class string) *Backlight {
	b, err := findBacklight(class)
	if err != nil {
		return nil
	}
	b.Power(true)
	return b
}

// DescribeBacklight says what OpenBacklight would find in a class folder, and changes nothing.
func DescribeBacklight(class string) (string, error) {
	b, err := findBacklight(class)
	if err != nil {
		return "", err
	}
	if b.steps == 1 {
		return b.folder + " is only on or off, so there is no brightness setting", nil
	}
	return fmt.Sprintf("%s has %d steps", b.folder, b.steps), nil
}

func findBacklight(class string) (*Backlight, error) {
	folders, _ := filepath.Glob(filepath.Join(class, "*")) // it fails only on a bad pattern
	// Where one lamp has several controls, this is the order that the kernel advises.
	rank := func(folder string) int {
		return slices.Index([]string{"platform", "firmware"}, readAttribute(folder, "type"))
	}
	slices.SortStableFunc(folders, func(a, b string) int { return rank(b) - rank(a) })
	var refusal error
	for _, folder := range folders {
		steps, _ := strconv.Atoi(readAttribute(folder, "max_brightness"))
		if steps < 1 {
			continue
		}
		if err := checkWritable(filepath.Join(folder, "brightness")); err != nil {
			refusal = cmp.Or(refusal, err)
			continue
		}
		found, _ := strconv.Atoi(readAttribute(folder, "brightness"))
		if found < 1 || found > steps {
			found = steps // a game that was killed in its sleep leaves 0, which is nothing to go back to
		}
		return &Backlight{folder: folder, steps: steps, found: found, level: found}, nil
	}
	return nil, cmp.Or(refusal, ErrNoBacklight)
}

func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w; run as root, or join the video group and run sudo chgrp video %s && sudo chmod g+w %[2]s at each boot", err, path)
	}
	if err != nil {
		return fmt.Errorf("%w; run as root, where /sys is mounted for writing", err)
	}
	return file.Close()
}

func readAttribute(folder, name string) string {
	text, _ := os.ReadFile(filepath.Join(folder, name)) // one that is missing is as good as empty
	return strings.TrimSpace(string(text))
}

// write ignores failure: play goes on under a lamp that will not dim, or whose panel is unplugged.
func (b *Backlight) write(name string, value int) {
	file, err := os.OpenFile(filepath.Join(b.folder, name), os.O_WRONLY|os.O_TRUNC, 0)
	if err == nil {
		fmt.Fprintln(file, value)
		file.Close()
	}
}

// Steps returns the number of levels above off. With 1, there is no brightness to set.
func (b *Backlight) Steps() int { return b.steps }

// Brightness returns the percentage that was found at the start, from 1 to 100.
func (b *Backlight) Brightness() int { return max(rescale(b.found, b.steps, 100), 1) }

// SetBrightness takes a percentage from 1 to 100. A lamp that is off stays off.
func (b *Backlight) SetBrightness(percent int) {
	const leastVisible = 5 // percent; below it, many lamps do not light at all
	b.level = max(rescale(min(max(percent, leastVisible), 100), 100, b.steps), 1)
	if !b.off {
		b.write("brightness", b.level)
	}
}

// rescale returns value·to/from, rounded.
func rescale(value, from, to int) int {
	return int((int64(value)*int64(to) + int64(from/2)) / int64(from))
}

// Power switches the lamp on or off. It sets both controls, since some drivers ignore bl_power,
// and some lamps still glow at a brightness of 0.
func (b *Backlight) Power(on bool) {
	b.off = !on
	level, power := 0, powerOff
	if on {
		level, power = b.level, powerOn
	}
	b.write("brightness", level)
	b.write("bl_power", power)
}

// Close leaves the lamp on, at the brightness that was found.
func (b *Backlight) Close() {
	b.level = b.found
	b.Power(true)
}
