package panel

import (
	"fmt"
	"slices"
	"time"

	"glowpop/internal/audio"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/touch"
)

// This file takes each event to the screen, through presses, the stray filter, focus and mouse.

func (l *loop) handle(event input.Event) {
	switch e := event.(type) {
	case input.Touch:
		l.handleFingers(l.fingers.Add(l.now, e))
	case input.Key:
		l.handleKey(e)
	case input.KeyLift:
		l.strays.noteKeyLift(input.Key(e), l.now)
	case input.Back:
		l.handleKey(input.Escape)
		l.focus.hide()
	case input.Mouse:
		l.handleMouse(e)
	case input.Devices:
		l.noInput = e == 0
	case input.Resistive:
		l.offerCalibration()
	case input.Visible:
		l.setVisible(e)
	case input.DataChanged:
		l.saver.readNow()
	}
}

// advanceInput handles the input that depends on time, and returns when more of it is due.
func (l *loop) advanceInput() time.Time {
	changes, next := l.fingers.Advance(l.now)
	l.handleFingers(changes)
	held := l.presses.advanceHold(l.now)
	if held {
		l.Calibrate(func(error) {})
	}
	return next
}

func (l *loop) handleFingers(changes []input.Finger) {
	for _, finger := range changes {
		finger.From, finger.At = l.output.toPicture(finger.From), l.output.toPicture(finger.At)
		l.handleFinger(finger)
	}
}

// handleFinger takes a finger whose positions are in the picture.
func (l *loop) handleFinger(finger input.Finger) {
	if finger.Phase == touch.Down && !l.output.hidden {
		l.land(finger)
	}
	if finger.Phase == touch.Up || finger.Phase == touch.Cancel {
		l.idle.restart(l.now)
	}
	l.followDrag(finger)
	zone, tapped := l.presses.follow(finger, l.now)
	if finger.Phase == touch.Up {
		at := spot{at: finger.At, zone: zone}
		tapped = tapped && !l.strays.isDoubleTap(at, l.now) // another finger may have tapped there meanwhile
		l.strays.notePress(at, l.now)
	}
	if tapped && !l.saver.waiting() {
		l.handleTap(finger, zone)
	}
}

func (l *loop) handleTap(finger input.Finger, zone Zone) {
	l.strays.acting = &spot{at: finger.At, zone: zone}
	if handler, ok := l.visibleScreen().(*targetsScreen); ok {
		l.screenChanged() // the next target needs a new press
		handler.touch(finger)
		return
	}
	if l.canHold(finger) && !l.frame.Busy { // during a show, there is nothing to hit
		l.misses.noteTap(zone.ID != ID{}, l.now)
	}
	if zone.ID == (ID{}) {
		return
	}
	l.strays.noteTap(*l.strays.acting, l.now)
	if slider, ok := l.frame.slider(zone.ID); ok {
		l.sound = audio.Button
		slider.moveTo(finger.At)
		return
	}
	l.tapZone(zone.ID)
}

// canHold reports whether holding this finger would open the calibration. A mouse never needs
// it. With Steady hand, a long press is only a slow tap, except at home.
func (l *loop) canHold(finger input.Finger) bool {
	return !l.config.NoPanel && !l.config.NoAutoCalibration && finger.ID != mouseFinger && (!l.strays.steady || l.frame.Home)
}

func (l *loop) land(finger input.Finger) {
	l.focus.hide()
	l.mouse.shown = false
	at := spot{at: finger.At, zone: l.presses.zoneAt(finger.At)}
	p := press{zone: at.zone, canHold: l.canHold(finger), isSecond: l.strays.isDoubleTap(at, l.now), isEarly: l.strays.isEarly(at, l.now)}
	if !finger.AlreadyTapped {
		p.canTap = l.acceptInput(at)
	}
	l.strays.notePress(at, l.now)
	p.canDrag = p.wouldTap()
	if at.zone.Draggable {
		l.fingers.ExpectDrag(finger.ID)
	}
	if p.wouldTap() {
		l.interruptScreen()
	}
	l.presses.add(p, finger, l.now)
}

// acceptInput is the first step for each new press or key. It reports whether the screen is ready for input.
// Input that wakes the display does nothing else.
func (l *loop) acceptInput(at spot) bool {
	l.idle.noteInput(l.now)
	l.mayOfferCalibration = false
	if l.config.SoundCards != nil {
		l.config.SoundCards.Wake()
	}
	if l.output.asleep {
		l.wakeBy(at)
		l.tapZone(l.describeAgain().WakeZone)
		return false
	}
	if !l.strays.isDoubleTap(at, l.now) {
		l.screens.skipDelay()
	}
	return !l.saver.waiting()
}

// wakeBy wakes the display, as the result of some input.
func (l *loop) wakeBy(at spot) {
	if l.output.asleep {
		l.strays.acting = new(at)
		l.wake()
	}
}

func (l *loop) interruptScreen() {
	if screen, ok := l.visibleScreen().(Interruptible); ok {
		screen.Interrupt()
	}
}

// tapZone is how fingers, keys and the mouse act on a zone. The zone was found in the last picture,
// but the screen may have changed since then. So the screen is asked whether it still has the zone.
func (l *loop) tapZone(zone ID) {
	if zone != (ID{}) && l.describeAgain().Zones.index(zone) >= 0 {
		l.tap(zone)
	}
}

func (l *loop) tap(zone ID) {
	l.strays.noteZoneActed()
	l.sound = audio.Button // the screen may replace it
	dialogs, shows := slices.Clone(l.screens.layers[1:]), l.screens.shows
	l.visibleScreen().Tap(zone)
	if l.screens.shows != shows { // the dialogs belonged to the old screen
		for _, dialog := range dialogs {
			l.closeDialog(dialog)
		}
	}
}

func (l *loop) handleKey(key input.Key) {
	switch {
	case l.output.hidden:
	case key == input.Interrupt:
		if l.config.Unattended == 0 {
			l.stop(nil)
		}
	case key == input.Power:
		l.handlePowerKey()
	default:
		l.pressKey(key)
	}
}

func (l *loop) pressKey(key input.Key) {
	l.presses.cancelHolds()
	l.strays.noteKey(key)
	at := l.keySpot(key)
	isSecond := l.strays.isDoubleTap(at, l.now)
	accepted := l.acceptInput(at)
	if key.Taps() {
		l.strays.notePress(at, l.now)
	}
	if !accepted || isSecond {
		return
	}
	if key.Taps() {
		l.strays.noteTap(at, l.now)
	}
	l.strays.acting = &at
	l.sendKey(key)
}

// keySpot returns the spot of a key. Enter and Space have the zone that the focus is on.
func (l *loop) keySpot(key input.Key) spot {
	if key != input.Enter && key != ' ' {
		return spot{key: key}
	}
	zone, _ := l.frame.Zones.Find(l.frame.Focus)
	return spot{key: key, zone: zone}
}

func (l *loop) handlePowerKey() {
	l.strays.acting = &spot{key: input.Power}
	l.idle.noteInput(l.now)
	if l.output.asleep {
		l.wake()
		return
	}
	l.store.RequestSave() // the power may be switched off next
	l.sleep()
}

// sendKey offers a key to the screen. If the screen does not take it, the key moves the focus or
// taps a zone.
func (l *loop) sendKey(key input.Key) {
	l.mouse.shown = false
	wasShown := l.focus.show()
	if handler, ok := l.visibleScreen().(KeyHandler); ok {
		taken := handler.HandleKey(Key(key))
		if taken {
			return
		}
	}
	l.interruptScreen()
	if slider, ok := l.frame.slider(l.frame.Focus); ok && wasShown && arrows[key].X != 0 {
		slider.stepBy(arrows[key].X)
		return
	}
	switch key {
	case input.Escape:
		l.tap(Named("back"))
	case input.Enter, ' ':
		l.tapFocus(key)
	default:
		before := l.frame.Focus
		l.focus.move(key, wasShown)
		if l.frame.Focus != before {
			l.strays.noteFocusMove()
		}
	}
}

// tapFocus taps the zone that the focus is on. The focus never starts on a costly zone, so the first press only shows it there.
func (l *loop) tapFocus(key input.Key) {
	at := l.keySpot(key) // the screen may have moved the focus
	l.strays.acting = &at
	isEarly := l.strays.isEarly(at, l.now)
	switch {
	case at.zone.ID == ID{} && !isEarly && !l.frame.Unfocused:
		l.focus.set(l.focus.defaultZone())
	case !isEarly || !at.zone.Costly:
		l.tapZone(at.zone.ID)
	}
}

func (l *loop) handleMouse(e input.Mouse) {
	if l.output.hidden && !e.Gone {
		return
	}
	finger := l.mouse.update(e, l.frame.Bounds())
	if finger.Phase == touch.Move && !e.Down {
		l.idle.noteInput(l.now)
		l.wakeBy(spot{at: l.mouse.at})
	}
	l.handleFinger(finger)
	l.mouse.shown = !e.Gone
	if l.mouse.shown {
		l.focus.hide()
	}
}

// hoveredZone returns the zone under the mouse pointer.
func (l *loop) hoveredZone() ID {
	if !l.mouse.shown || l.mouse.down {
		return ID{}
	}
	return l.presses.zoneAt(l.mouse.at).ID
}

// setVisible handles a switch to another terminal, or back to ours.
func (l *loop) setVisible(e input.Visible) {
	defer close(e.Done)
	l.wake() // the other terminal needs the display too
	l.output.hidden = !e.Showing
	l.output.screen.Invalidate()
	l.screens.delayResume()
	l.idle.restart(l.now)
	l.presses.cancelTaps()
	l.presses.cancelHolds()
	if e.Framebuffer == nil {
		return
	}
	if err := launch.CheckSize(e.Framebuffer.Mode()); err != nil {
		l.stop(fmt.Errorf("another program changed the display's mode: %w", err))
		return
	}
	l.output.useFramebuffer(e.Framebuffer)
	l.fingers.Screen = l.output.size()
}
