package app

import "fmt"

// saving keeps one write at a time under way. Changes made meanwhile share the next.
type saving struct {
	underWay    bool
	state       bool   // the state has changed since its last write began
	calibration string // a pointercal that is yet to be written
	then        func(error)
	blocks      bool // input waits, since then is yet to be called
	told        bool
}

// save has the state written soon, in the background.
func (a *App) save() {
	a.saving.state = true
	a.write()
}

// whenSaved holds the game until every write so far has ended, and then goes on.
func (a *App) whenSaved(then func(error)) {
	if !a.saving.underWay {
		then(nil)
		return
	}
	a.saving.then, a.saving.blocks = then, true
	a.dropPresses()
}

func (a *App) write() {
	s := &a.saving
	if s.underWay {
		return
	}
	state, changed, calibration := a.State, s.state, s.calibration
	s.underWay, s.state, s.calibration = true, false, ""
	var err error
	a.background(func() {
		if calibration != "" {
			err = a.Store.SaveCalibration(calibration)
		}
		if changed && err == nil {
			err = a.Store.Save(state)
		}
	}, func() {
		if s.underWay = false; err != nil && !a.CalibrateOnly {
			a.notKept(err)
		}
		if s.state || s.calibration != "" {
			a.write()
		} else if s.blocks {
			s.blocks = false
			s.then(err)
		}
	})
}

// notKept tells the player, once. Saving is still tried, since a full disk may get room.
func (a *App) notKept(cause error) {
	if !a.saving.told {
		a.saving.told = true
		a.notice = notice{"not-kept", a.now.Add(noticeTime)}
		a.Warn(fmt.Errorf("scores are not being kept: %w; name a writable folder with -data", cause))
	}
}
