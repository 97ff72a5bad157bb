package panel

// Preloader is a screen that prepares for its next tap or animation. A slow board needs several frames to make the
// sprites of a large picture, or of many small ones.
type Preloader interface {
	// Preload draws what will be needed. Nothing shows, but the sprites are made while the program is idle.
	// Like View, it must not change anything.
	Preload(f *Frame)
}

// preloadNext does one small piece of work. It returns false if there is none.
func (l *loop) preloadNext() bool {
	f := l.frame
	screen, isPreloader := l.visibleScreen().(Preloader)
	switch {
	case len(f.sprites.queue) > 0:
		f.cached(f.sprites.queue[0])
		f.sprites.queue = f.sprites.queue[1:]
	case isPreloader && !l.hasPreloaded:
		l.hasPreloaded = true
		f.dryRun(screen.Preload)
	default:
		f.sprites.queue = nil
		f.pictures.forgetLarge()
		return l.theme.Strings.ReadNext() || f.pictures.prepareNext()
	}
	return true
}
