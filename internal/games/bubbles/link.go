package bubbles

// atStart opens the contest's deal, if a link has asked for it. After a reload, it asks nothing.
func (s session) atStart() {
	save, _ := savedClassic.Get(s.host)
	switch {
	case !s.options.OpenContest:
	case save.deal() == s.options.Contest:
		s.resumeClassic(save)
	default:
		s.host.AskNameOnce(s.openContest)
	}
}

// openContest asks first, if the player has moves in another deal.
func (s session) openContest() {
	start := func() { s.startClassic(s.options.Contest) }
	save, _ := savedClassic.Get(s.host)
	switch {
	case save.Untouched():
		start()
	case save.deal() == s.options.Contest:
		s.resumeClassic(save)
	default:
		game, _ := save.replay() // it was checked when it was loaded
		s.askToReplace(game.Score(), start)
	}
}
