package shell

import (
	"testing"
	"time"

	"glowpop/internal/store"
)

// journalStore keeps each change in a journal. Its first save may find another card.
type journalStore struct {
	noted     Name
	saves     int
	otherCard bool
}

func (s *journalStore) Note(state State) store.Need {
	if state.Name == s.noted {
		return store.NeedsNothing
	}
	s.noted = state.Name
	return store.NeedsSync
}

func (s *journalStore) Save() error {
	if s.otherCard {
		return store.ErrUnmerged
	}
	s.saves++
	return nil
}

func (s *journalStore) Merge(state State) State {
	s.otherCard, state.Settings.Volume = false, new(25)
	return state
}

func (*journalStore) Sync() error                  { return nil }
func (*journalStore) SaveCalibration(string) error { return nil }
func (*journalStore) NeedsSave() bool              { return false }
func (*journalStore) FoundDamage() bool            { return false }

func TestAtExitTheJournalIsSavedOnlyIfItHasSomething(t *testing.T) {
	for name, want := range map[Name]int{"": 0, "Ann": 1} {
		disk := &journalStore{}
		s := newSaver(Config{Store: disk}, newJobs(), nil, epoch)
		s.State().Name = name
		s.Changed(Move)
		s.startWrites()
		s.close(func() {})
		if disk.saves != want {
			t.Errorf("with the name %q, it saved %d times", name, disk.saves)
		}
	}
}

func TestAWaitLastsThroughAMergeAndIsToldOnlyWhenItIsSlow(t *testing.T) {
	disk, volume, savesSeen := &journalStore{otherCard: true}, 0, 0
	var s *saver
	s = newSaver(Config{Store: disk}, newJobs(), func() { volume = *s.State().Settings.Volume }, epoch)
	s.Changed(Record)
	s.whenSaved(func() { savesSeen = disk.saves })
	slowAtOnce := s.isSlow()
	s.now = s.deadline()
	if slowAtOnce || !s.isSlow() || s.now.Sub(epoch) != 300*time.Millisecond {
		t.Errorf("slow is %v at once, and %v after %v", slowAtOnce, s.isSlow(), s.now.Sub(epoch))
	}
	for range 2 {
		s.startWrites()
		s.jobs.waitForAll()
		s.advance()
	}
	if volume != 25 || savesSeen != 1 || s.waiting() {
		t.Errorf("the merged volume is %d, and the wait ended after %d saves", volume, savesSeen)
	}
}
