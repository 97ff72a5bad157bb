package panel

import (
	"time"

	"glowpop/display"
	"glowpop/internal/launch"
	"glowpop/internal/locale"
)

// This file has what the owner of a loop may do, and a screen may not.

func (l *loop) SetHooks(hooks launch.Hooks) {
	l.hooks, l.frame.Shared = hooks, hooks.Shared
	l.frame.pictures.setWanted(hooks.Preload)
}

func (l *loop) Time() time.Time               { return l.now }
func (l *loop) Words() *locale.Words          { return l.frame.Words }
func (l *loop) WhenSaved(then func())         { l.saver.whenSaved(then) }
func (l *loop) HasDialog() bool               { return len(l.screens.layers) > 1 }
func (l *loop) Asleep() bool                  { return l.output.asleep }
func (l *loop) Repaint()                      { l.output.screen.Invalidate() }
func (l *loop) Calibrator() launch.Calibrator { return l.calibrator }
func (l *loop) Inspector() launch.Inspector   { return inspector{l} }

func (l *loop) Reset() {
	l.jobs.cancelAll()
	l.screens.closeDialogs()
	l.calibrator.Revert()
	l.focus.hide()
	l.mouse.shown = false
}

func (l *loop) Apply(s launch.Settings) {
	f := l.frame
	l.settings, l.strays.steady, f.LargeText = s, s.Steady, s.LargeText
	if f.Words == nil || f.Language() != s.Language {
		f.Words = l.theme.Strings.Words(s.Language)
	}
	if rotation := display.Rotation(s.Rotation); rotation != l.output.rotation {
		pointer := l.output.toPanel(l.mouse.at) // it stays at the same physical position
		l.output.rotate(rotation)
		l.mouse.at = l.output.toPicture(pointer)
		l.presses.cancelTaps()
	}
	if s.Margin != f.margin {
		f.margin = s.Margin
		l.presses.cancelTaps()
	}
	if s.Look != f.look {
		f.setLook(s.Look)
		if l.hasDrawn {
			l.plainUntil = l.now.Add(pictureTime)
		}
	}
	l.applyToDevices(s)
}

func (l *loop) applyToDevices(s launch.Settings) {
	c := &l.config
	if c.Sound != nil {
		c.Sound.SetVolume(s.Volume)
	}
	if c.SoundCards != nil {
		c.SoundCards.Prefer(s.SoundCard)
	}
	if c.Backlight != nil && s.Brightness != 0 {
		c.Backlight.SetBrightness(s.Brightness)
	}
}
