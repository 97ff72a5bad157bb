package shell

import (
	"fmt"
	"time"

	"glowpop/internal/audio"
	"glowpop/internal/input"
	"glowpop/internal/ui"
	"glowpop/touch"
)

// This file takes each event to the screen, through presses, the stray filter, focus and mouse.

func (s *Shell) handle(event input.Event) {
	switch e := event.(type) {
	case input.Touch:
		s.handleFingers(s.fingers.Add(s.now, e))
	case input.Key:
		s.handleKey(e)
	case input.KeyLift:
		s.strays.noteKeyLift(Key(e), s.now)
	case input.Mouse:
		s.handleMouse(e)
	case input.Devices:
		s.noInput = e == 0
	case input.Visible:
		s.setVisible(e)
	case input.DataChanged:
		s.saver.readNow()
	}
}

// advanceInput handles the input that depends on time, and returns when more of it is due.
func (s *Shell) advanceInput() time.Time {
	changes, next := s.fingers.Advance(s.now)
	s.handleFingers(changes)
	held := s.presses.advanceHold(s.now)
	if held {
		s.OnHold()
	}
	return next
}

func (s *Shell) handleFingers(changes []input.Finger) {
	for _, finger := range changes {
		finger.From, finger.At = s.output.toPicture(finger.From), s.output.toPicture(finger.At)
		s.handleFinger(finger)
	}
}

// handleFinger takes a finger whose positions are in the picture.
func (s *Shell) handleFinger(finger input.Finger) {
	if finger.Phase == touch.Down && !s.output.hidden {
		s.land(finger)
	}
	if finger.Phase == touch.Up || finger.Phase == touch.Cancel {
		s.idle.restart(s.now)
	}
	zone, tapped := s.presses.follow(finger, s.now)
	if finger.Phase == touch.Up {
		at := spot{at: finger.At, zone: zone}
		tapped = tapped && !s.strays.ignores(at, s.now) // another finger may have tapped there meanwhile
		s.strays.noteLift(at, s.now)
	}
	if tapped && !s.saver.waiting() {
		s.handleTap(finger, zone)
	}
}

func (s *Shell) handleTap(finger input.Finger, zone ui.Zone) {
	s.strays.acting = &spot{at: finger.At, zone: zone}
	if handler, ok := s.visibleScreen().(RawTapHandler); ok {
		taken := handler.HandleRawTap(RawTap{finger.Raw, finger.Uncalibrated, finger.At})
		if taken {
			s.screenChanged() // the next raw tap needs a new press
			return
		}
	}
	if s.canHold(finger) && !s.frame.Busy { // during a show, there is nothing to hit
		s.misses.noteTap(zone.ID != ui.ID{}, s.now)
	}
	s.tapZone(zone.ID)
}

// canHold reports whether holding this finger would open the calibration. A mouse never needs
// it. With Steady hand, a long press is only a slow tap, except at home.
func (s *Shell) canHold(finger input.Finger) bool {
	return s.OnHold != nil && finger.ID != mouseFinger && (!s.strays.steady || s.frame.Home)
}

func (s *Shell) land(finger input.Finger) {
	s.focus.hide()
	s.mouse.shown = false
	p, at := press{canHold: s.canHold(finger)}, spot{at: finger.At, zone: s.presses.zoneAt(finger.At)}
	if !finger.AlreadyTapped {
		p.canTap = s.acceptInput(at)
	}
	if p.canTap {
		s.interruptScreen()
	} else {
		s.strays.noteLift(at, s.now) // or the time for which this finger is down would count as a pause
	}
	s.presses.add(p, finger, s.now)
}

// acceptInput is the first step for each new press or key. It reports whether the input may act.
// Input that wakes the display does nothing else.
func (s *Shell) acceptInput(at spot) bool {
	s.idle.noteInput(s.now)
	if s.config.SoundCards != nil {
		s.config.SoundCards.Wake()
	}
	if s.output.asleep {
		s.strays.acting = new(at)
		s.wake()
		s.tapZone(s.describeAgain().WakeZone)
		return false
	}
	if s.strays.ignores(at, s.now) {
		return false
	}
	s.screens.skipDelay()
	return !s.saver.waiting()
}

func (s *Shell) interruptScreen() {
	if screen, ok := s.visibleScreen().(Interruptible); ok {
		screen.Interrupt()
	}
}

// tapZone is how fingers, keys and the mouse act on a zone. The zone was found in the last picture,
// but the screen may have changed since then. So the screen is asked whether it still has the zone.
func (s *Shell) tapZone(zone ui.ID) {
	if zone != (ui.ID{}) && s.describeAgain().Zones.Index(zone) >= 0 {
		s.tap(zone)
	}
}

func (s *Shell) tap(zone ui.ID) {
	s.sound = audio.Button // the screen may replace it
	s.visibleScreen().Tap(zone)
}

func (s *Shell) handleKey(key Key) {
	switch {
	case s.output.hidden:
	case key == input.Interrupt:
		if s.config.Unattended == 0 {
			s.stop(nil)
		}
	case key == input.Power:
		s.handlePowerKey()
	default:
		s.pressKey(key)
	}
}

func (s *Shell) pressKey(key Key) {
	s.presses.cancelHolds()
	s.strays.noteKey(key)
	at := s.keySpot(key)
	accepted := s.acceptInput(at)
	if key.Taps() {
		s.strays.noteLift(at, s.now) // not every device says when its key lifts
	}
	if accepted {
		s.strays.acting = &at
		s.sendKey(key)
	}
}

// keySpot returns the spot of a key. Enter and Space have the zone that the focus is on.
func (s *Shell) keySpot(key Key) spot {
	if key != Enter && key != ' ' {
		return spot{key: key}
	}
	zone, _ := s.frame.Zones.Find(s.frame.Focus)
	return spot{key: key, zone: zone}
}

func (s *Shell) handlePowerKey() {
	s.idle.noteInput(s.now)
	if s.output.asleep {
		s.wake()
		return
	}
	s.config.Store.RequestSave() // the power may be switched off next
	s.sleep()
}

// sendKey offers a key to the screen. If the screen does not take it, the key moves the focus or
// taps a zone.
func (s *Shell) sendKey(key Key) {
	s.mouse.shown = false
	wasShown := s.focus.show()
	if handler, ok := s.visibleScreen().(KeyHandler); ok {
		taken := handler.HandleKey(key)
		if taken {
			return
		}
	}
	s.interruptScreen()
	switch key {
	case Escape:
		s.tap(ui.Named("back"))
	case Enter, ' ':
		s.tapZone(s.frame.Focus)
	default:
		s.focus.move(key, wasShown)
	}
}

func (s *Shell) handleMouse(e input.Mouse) {
	if s.output.hidden && !e.Gone {
		return
	}
	finger := s.mouse.update(e, s.frame.Bounds())
	if finger.Phase == touch.Move && !e.Down {
		s.idle.noteInput(s.now)
		s.wake()
	}
	s.handleFinger(finger)
	s.mouse.shown = !e.Gone
	if s.mouse.shown {
		s.focus.hide()
	}
}

// hoveredZone returns the zone under the mouse pointer.
func (s *Shell) hoveredZone() ui.ID {
	if !s.mouse.shown || s.mouse.down {
		return ui.ID{}
	}
	return s.presses.zoneAt(s.mouse.at).ID
}

// setVisible handles a switch to another terminal, or back to ours.
func (s *Shell) setVisible(e input.Visible) {
	defer close(e.Done)
	s.wake() // the other terminal needs the display too
	s.output.hidden = !e.Showing
	s.output.screen.Invalidate()
	s.screens.delayResume()
	s.idle.restart(s.now)
	s.presses.cancelTaps()
	s.presses.cancelHolds()
	if e.Framebuffer == nil {
		return
	}
	if err := CheckSize(e.Framebuffer.Mode()); err != nil {
		s.stop(fmt.Errorf("another program changed the display's mode: %w", err))
		return
	}
	s.output.useFramebuffer(e.Framebuffer)
	s.applyComfort()
	s.fingers.Screen = s.output.size()
}
