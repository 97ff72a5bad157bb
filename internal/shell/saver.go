package shell

import (
	"errors"
	"fmt"
	"time"

	"glowpop/internal/store"
)

// Store is where the shell saves. [store.Store] describes the methods. Save, Archived and
// SaveCalibration are called in the background.
type Store interface {
	Note(State) store.Need
	Save() error
	Merge(State) State
	SaveCalibration(text string) error
	Archived(players store.Names, goOn func() bool) []store.Result
	NeedsSave() bool
	FoundDamage() bool
}

const (
	// syncDelay leaves enough time for a sync to put a move on the disk within five seconds.
	syncDelay = 4500 * time.Millisecond
	// slowSaveTime is how long the player may wait for the disk before a notice says so.
	slowSaveTime     = 300 * time.Millisecond
	damageNoticeTime = 7 * time.Second
	exitTimeout      = time.Minute
)

// saver owns the saved state, and decides when to write it. The state and the calibration have
// separate writers, so that neither waits for the other.
type saver struct {
	state   State
	store   Store
	jobs    *jobs
	warn    func(error)
	onMerge func() // called when the state has been merged with one from the disk
	now     time.Time

	stateWriter       writer
	calibrationWriter writer
	pointercal        string

	unnoted     bool      // the store has not been told about a change yet
	syncAt      time.Time // when the oldest move that is not on the disk must be saved
	notBefore   time.Time // the first save reads the results, which must not delay the first picture
	warned      bool      // about the current series of failures
	damageUntil time.Time
	// checkRAM is Config.DataInRAM for as long as that is true, and then nil.
	checkRAM func() bool

	waiters      []waiter // oldest first
	waitingSince time.Time
	slowAtExit   bool
}

// waiter is a function to call when a writer has finished.
type waiter struct {
	writer *writer
	then   func(error)
}

func newSaver(c Config, jobs *jobs, onMerge func(), now time.Time) *saver {
	s := &saver{state: c.State, store: c.Store, jobs: jobs, warn: c.Warn, onMerge: onMerge, now: now, checkRAM: c.DataInRAM}
	s.checkFolder()
	if s.store.NeedsSave() {
		s.stateWriter.wanted, s.notBefore = true, now.Add(startingTime)
	}
	return s
}

// changed must be called after each change to the state. Everything that changes in one step is written together.
func (s *saver) changed(importance Importance) {
	s.unnoted = true
	if importance == Record {
		s.stateWriter.wanted = true
	}
}

// whenSaved calls then once every Record so far is on the disk, or has failed to get there.
func (s *saver) whenSaved(then func()) { s.waitFor(&s.stateWriter, func(error) { then() }) }

func (s *saver) saveCalibration(pointercal string, then func(error)) {
	s.pointercal, s.calibrationWriter.wanted = pointercal, true
	s.waitFor(&s.calibrationWriter, then)
}

// afterWaiters calls then after the functions that are waiting now, or at once if there are none.
func (s *saver) afterWaiters(then func()) {
	idleWriter := &writer{} // it has nothing to write, so it adds no wait of its own
	s.waitFor(idleWriter, func(error) { then() })
}

func (s *saver) waitFor(w *writer, then func(error)) {
	if !s.waiting() && w.finished(s.now) {
		then(w.err)
		return
	}
	if !s.waiting() {
		s.waitingSince = s.now
	}
	s.waiters = append(s.waiters, waiter{w, then})
}

// waiting reports whether a screen is waiting for the disk. The shell then ignores input.
func (s *saver) waiting() bool { return len(s.waiters) > 0 }

// isSlow reports whether the player has waited long enough to be told about it.
func (s *saver) isSlow() bool {
	return s.slowAtExit || s.waiting() && s.now.Sub(s.waitingSince) >= slowSaveTime
}

func (s *saver) isFailing() bool { return s.stateWriter.err != nil || s.calibrationWriter.err != nil }

func (s *saver) foundDamageRecently() bool { return s.now.Before(s.damageUntil) }

func (s *saver) inRAM() bool { return s.checkRAM != nil }

// checkFolder updates the notices about the folder, which a mount may have replaced.
func (s *saver) checkFolder() {
	if s.inRAM() && !s.checkRAM() {
		s.checkRAM = nil
	}
	if s.store.FoundDamage() {
		s.damageUntil = s.now.Add(damageNoticeTime)
	}
}

// advance handles the writes that have ended, and calls the functions that waited for them.
func (s *saver) advance() {
	s.advanceWriters()
	for s.waiting() && s.waiters[0].writer.finished(s.now) {
		first := s.waiters[0]
		s.waiters = s.waiters[1:]
		first.then(first.writer.err)
	}
}

func (s *saver) advanceWriters() {
	w := &s.stateWriter
	if w.returned {
		s.checkFolder()
		s.noteState() // Merge would hide a change of this step from a later Note
		s.state = s.store.Merge(s.state)
	}
	if w.returned && errors.Is(w.result, store.ErrUnmerged) {
		s.onMerge()
		w.startAgain()
	}
	w.advance(s.now)
	s.calibrationWriter.advance(s.now)
	s.warnIfFailing()
}

// warnIfFailing warns once for each series of failures.
func (s *saver) warnIfFailing() {
	err := s.stateWriter.err
	if err != nil && !s.warned {
		s.warn(fmt.Errorf("scores are not being kept: %w; put that right, or name a writable folder with -data", err))
	}
	s.warned = err != nil
}

// startWrites tells the store about any change, and starts the writes that are due.
func (s *saver) startWrites() {
	w := &s.stateWriter
	s.noteState()
	if !w.retryAt.IsZero() {
		s.syncAt = time.Time{} // the retry will save everything
	}
	if !w.running && (w.wanted || isDue(s.syncAt, s.now)) && !s.now.Before(s.notBefore) {
		s.syncAt = time.Time{}
		w.start(s.jobs, s.now, s.store.Save)
	}
	if c := &s.calibrationWriter; c.wanted && !c.running {
		text := s.pointercal
		c.start(s.jobs, s.now, func() error { return s.store.SaveCalibration(text) })
	}
}

func (s *saver) noteState() {
	if !s.unnoted {
		return
	}
	need := s.store.Note(s.state)
	s.unnoted = false
	switch {
	case need == store.NeedsNothing:
	case !s.stateWriter.retryAt.IsZero(): // the retry will save this too
	case need == store.NeedsSaveNow:
		s.stateWriter.wanted = true
	case s.syncAt.IsZero():
		s.syncAt = s.now.Add(syncDelay)
	}
}

// deadline returns when the saver next has something to do, or a notice to change.
func (s *saver) deadline() time.Time {
	next := Sooner(s.stateWriter.deadline(s.now), s.calibrationWriter.deadline(s.now))
	if !s.stateWriter.running {
		next = Sooner(next, s.syncAt)
	}
	if s.now.Before(s.notBefore) {
		next = Sooner(next, s.notBefore)
	}
	if s.waiting() && !s.isSlow() {
		next = Sooner(next, s.waitingSince.Add(slowSaveTime))
	}
	if s.foundDamageRecently() {
		next = Sooner(next, s.damageUntil)
	}
	return next
}

// close saves once more, and waits for that and for all other jobs. It calls
// onSlow if the disk is slow.
func (s *saver) close(onSlow func()) {
	s.advanceWriters()
	state, calibration := &s.stateWriter, &s.calibrationWriter
	// Even if nothing has changed, a backup may have been copied in.
	state.wanted, s.notBefore = true, time.Time{}
	calibration.wanted = calibration.wanted || calibration.err != nil
	s.startWrites()
	slow, timeout := time.After(slowSaveTime), time.After(exitTimeout)
	for s.jobs.running > 0 {
		select {
		case finish := <-s.jobs.finished:
			finish()
			s.advanceWriters()
			s.startWrites()
		case <-slow:
			if state.running || calibration.running {
				s.slowAtExit = true
				onSlow()
			}
		case <-timeout:
			state.err = errTimeout
			s.warnIfFailing()
			return
		}
	}
}
