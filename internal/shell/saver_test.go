package shell

import (
	"runtime"
	"testing"
	"time"

	"glowpop/internal/store"
)

// lateCardStore may find another card in its first save.
type lateCardStore struct {
	saves     int
	otherCard bool
}

func (s *lateCardStore) Save() error {
	if s.otherCard {
		return store.ErrUnmerged
	}
	s.saves++
	return nil
}

func (s *lateCardStore) Merge(state State) State {
	if s.otherCard {
		s.otherCard = false
		state.SetSettings(store.Settings{Volume: new(25)})
	}
	return state
}

func (s *lateCardStore) NeedsSave() bool                                { return s.otherCard }
func (*lateCardStore) Note(State) store.Need                            { return store.NeedsNothing }
func (*lateCardStore) SaveCalibration(string) error                     { return nil }
func (*lateCardStore) Archived(store.Names, func() bool) []store.Result { return nil }

func (*lateCardStore) FoundDamage() bool { return false }

func TestTheResultsAreReadOnlyAfterTheFirstPicture(t *testing.T) {
	s := newSaver(Config{Store: &lateCardStore{otherCard: true}}, newJobs(runtime.Gosched), func() {}, epoch)
	s.startWrites()
	early := s.jobs.waitForAll()
	s.now = s.deadline()
	s.startWrites()
	if early || !s.jobs.waitForAll() || s.now.Sub(epoch) != startingTime {
		t.Errorf("it started at once: %v; its deadline was after %v", early, s.now.Sub(epoch))
	}
}

func TestAWaitLastsThroughAMergeAndIsToldOnlyWhenItIsSlow(t *testing.T) {
	disk, volume, savesSeen := &lateCardStore{}, 0, 0
	var s *saver
	s = newSaver(Config{Store: disk}, newJobs(runtime.Gosched), func() { volume = *s.state.Settings().Volume }, epoch)
	disk.otherCard = true
	s.changed(Record)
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

func TestAChangeInTheStepThatEndsASaveIsStillWritten(t *testing.T) {
	dir := t.TempDir()
	kept, _, _ := store.Open(store.Disk(dir), store.NewParts(), nil)
	defer kept.Close()
	s := newSaver(Config{Store: kept}, newJobs(runtime.Gosched), func() {}, epoch)
	s.now = s.deadline()
	for volume := range 2 { // the first save only reads
		s.startWrites()
		s.jobs.waitForAll()
		s.state.SetSettings(store.Settings{Volume: &volume})
		s.changed(Move)
		s.advance()
	}
	s.startWrites()
	if found, _ := store.Read(store.Disk(dir), store.NewParts(), nil); *found.Settings().Volume != 1 {
		t.Error("the last change is in no file")
	}
}
