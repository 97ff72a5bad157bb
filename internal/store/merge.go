package store

import (
	"maps"
	"slices"
)

// merge returns everything that is in either state. A saved game is left out if there is a result
// with its id, or if its id is among the finished ones.
func (parts Parts) merge(mine, theirs State, finished map[string]bool) State {
	results := Union(mine.Results, theirs.Results)
	isFinished := func(id string) bool {
		return finished[id] || slices.ContainsFunc(results, func(r Result) bool { return r.ID == id })
	}
	values := mine.Values.withFinishedRemoved(isFinished)
	for key, other := range theirs.Values.withFinishedRemoved(isFinished) {
		if own, ok := values[key]; ok {
			other = parts.mergeValue(own, other)
		}
		values[key] = other
	}
	return State{Values: values, Results: results}
}

// withFinishedRemoved returns a copy in which the finished games have no value.
func (values Values) withFinishedRemoved(isFinished func(id string) bool) Values {
	rest := Values{}
	maps.Copy(rest, values)
	for key, v := range values {
		if v.inPlay() && isFinished(v.ID) {
			rest[key] = v.removed()
		}
	}
	return rest
}

func (parts Parts) mergeValue(mine, theirs Value) Value {
	winner, loser := theirs, mine
	if keepsMine(mine, theirs) {
		winner, loser = mine, theirs
	}
	if winner.sameAs(loser) {
		return winner
	}
	if part, _ := parts.ofKey(winner.Key); part.Join != nil && winner.JSON != nil && loser.JSON != nil {
		winner.JSON = part.Join(loser.JSON, winner.JSON)
	}
	// The result must also win when it meets the loser again, in a later run.
	winner.Revision = max(winner.Revision, loser.Revision+1)
	return winner
}

func keepsMine(mine, theirs Value) bool {
	sameGame := mine.ID != "" && mine.ID == theirs.ID
	if !sameGame && mine.inPlay() != theirs.inPlay() {
		return mine.inPlay()
	}
	return mine.Revision >= theirs.Revision || mine.changed && !sameGame
}

// gamesInPlay returns the ids of the saved games.
func gamesInPlay(valuesByFile ...Values) (ids []string) {
	for _, values := range valuesByFile {
		for _, v := range values {
			if v.inPlay() && !slices.Contains(ids, v.ID) {
				ids = append(ids, v.ID)
			}
		}
	}
	return ids
}

// ForgetChanges makes the next merge go only by revisions. Use it when the same person may have played
// elsewhere since, so that the changes of this run are no longer their latest.
func (s *State) ForgetChanges() {
	values := Values{}
	for key, v := range s.Values {
		v.changed = false
		values[key] = v
	}
	s.Values = values
}
