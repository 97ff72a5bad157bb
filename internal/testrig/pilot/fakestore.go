package pilot

import "glowpop/internal/store"

// FakeStore is a store in RAM, which needs no syncs.
type FakeStore struct {
	State       store.State
	Calibration string
	Saves       int
	Err         error // if set, every save fails with it

	noted *store.State
}

func (s *FakeStore) NeedsSave() bool                     { return false }
func (s *FakeStore) FoundDamage() bool                   { return false }
func (s *FakeStore) Merge(state store.State) store.State { return state }

func (s *FakeStore) Archived(store.Names, func() bool) []store.Result { return nil }

func (s *FakeStore) Note(state store.State) store.Need {
	s.noted = &state
	if s.Err != nil {
		return store.NeedsSaveNow
	}
	s.State = state
	return store.NeedsNothing
}

func (s *FakeStore) Save() error {
	s.Saves++
	if s.Err == nil && s.noted != nil {
		s.State = *s.noted
	}
	return s.Err
}

func (s *FakeStore) SaveCalibration(text string) error {
	if s.Err == nil {
		s.Calibration = text
	}
	return s.Err
}
