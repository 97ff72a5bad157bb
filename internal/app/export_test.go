package app

import "glowpop/internal/ui"

func (a *App) Frame() *ui.Frame { return a.frame }
func (a *App) Quitting() bool   { return a.quit }
func (a *App) Unquit()          { a.quit = false; a.goHome() }
func (a *App) Repaint()         { a.display.Invalidate() }

func (a *App) ScreenName() string {
	name, _ := a.screen.describe()
	return name
}
