package store

import (
	"bytes"
	"errors"
	"slices"
)

// This file reads one player's results from the files that the game does not keep in memory.

// maxHistory is how many results Archived reads before it stops.
const maxHistory = 5000

// livePlayers is how many players have their best results in the results files. The others have
// them in the bests files, so that a new player makes the start no slower.
const livePlayers = 4

// Archived returns the newest archived results of some players, without their moves. It calls goOn
// often, and stops if that returns false. It may be called while any other method is running.
func (s *Store) Archived(players Names, goOn func() bool) []Result {
	return s.readResultsOf(players, func(found int) bool { return found < maxHistory && goOn() }, archiveFile, bestsFile)
}

func (s *Store) bestsOf(players ...Name) []Result {
	return s.readResultsOf(players, func(int) bool { return true }, bestsFile)
}

// readBests finds the current player's results in the bests files, unless it has done so already.
func (s *Store) readBests() {
	if player := s.log.latest.Load().Player(); player != s.bestsReadFor {
		s.bestsReadFor, s.bests = player, s.bestsOf(player)
	}
}

// newBests returns the results that are better than what the bests files already have for their players.
func (s *Store) newBests(results []Result) []Result {
	if len(results) == 0 {
		return nil
	}
	var players Names
	for _, r := range results {
		players = append(players, r.Player)
	}
	known := s.bestsOf(players...)
	return notIn(s.parts.needed(Union(results, known)), known)
}

var errStopped = errors.New("no more results are wanted")

// readResultsOf reads the newest files first. Decoding is slow, so it decodes only the players' own lines.
func (s *Store) readResultsOf(players Names, goOn func(found int) bool, kinds ...fileKind) []Result {
	const checkEvery = 64 // lines
	var results []Result
	wanted, givenAway := players.set(), map[string]bool{}
	names, _ := s.folder.List() // Save reports a folder that cannot be read
	for _, name := range slices.Backward(ofKinds(names, kinds...)) {
		err := eachLine(s.folder, name, func(number int, text []byte) error {
			if number%checkEvery == 1 && !goOn(len(results)) {
				return errStopped
			}
			if !wanted[Name(textAfter(text, `"player":"`)).lower()] {
				if bytes.Contains(text, []byte(`"revision"`)) {
					givenAway[textAfter(text, `"id":"`)] = true
				}
			} else if r, ok := s.parts.decodeResult(text); ok {
				r.Moves, r.Fields = "", nil
				results = append(results, r)
			}
			return nil
		})
		if err == errStopped {
			break
		}
	}
	return slices.DeleteFunc(Union(results), func(r Result) bool { return r.Revision == 0 && givenAway[r.ID] })
}

// textAfter returns the rest of a JSON string that starts with a prefix, in a line that the game has written.
func textAfter(line []byte, prefix string) string {
	_, rest, _ := bytes.Cut(line, []byte(prefix))
	text, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(text)
}

// decodeResult returns false for a line that is damaged, or that is not a result.
func (parts Parts) decodeResult(text []byte) (r Result, ok bool) {
	l, err := decodeLine(text)
	if err != nil || !l.isResult() {
		return r, false
	}
	r, err = parts.checkResult(l.Result)
	return r, err == nil
}

// ofEarlierPlayers returns the best results of all but the last livePlayers players who have any.
func (parts Parts) ofEarlierPlayers(needed []Result) (earlier []Result) {
	var live Names
	for _, r := range slices.Backward(needed) {
		switch {
		case !parts.Of(r).BestOnly || live.Has(r.Player):
		case len(live) < livePlayers:
			live = append(live, r.Player)
		default:
			earlier = append(earlier, r)
		}
	}
	return Union(earlier)
}
