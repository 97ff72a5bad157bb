package pilot

// WatchRoute waits for a round of Journey, and returns its route.
func (p *Pilot) WatchRoute() (route []int) {
	p.T.Helper()
	p.Until("the show", func() bool { return p.Screen == "journey/show" })
	p.Until("the end of the show", func() bool {
		// No stop follows itself, though it may come again later.
		if lit := p.State.Lit; p.Screen == "journey/show" && len(lit) == 1 && (route == nil || route[len(route)-1] != lit[0]) {
			route = append(route, lit[0])
		}
		return p.Screen == "journey/answer" && !p.Busy
	})
	return route
}

// TapStops taps right stops of a route, and waits for each to be taken.
func (p *Pilot) TapStops(stops ...int) {
	p.T.Helper()
	for _, v := range stops {
		p.Tap("vertex/%d", v)
		p.Until("the stop to be taken", func() bool {
			return p.Screen != "journey/answer" || len(p.State.Lit) == 1 && p.State.Lit[0] == v
		})
	}
}

// Slip taps a city that is not on a route, and waits for the life to go.
func (p *Pilot) Slip(route []int) {
	p.T.Helper()
	lives := p.State.Lives
	p.Tap("vertex/%d", Unasked(route))
	p.Until("a life to be lost", func() bool { return p.State.Lives < lives })
}
