package shell_test

import (
	"testing"

	"glowpop/internal/app"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/ramdisk"
)

func TestADefaultNameWithANoBreakSpaceIsKeptAsItIsShown(t *testing.T) {
	games, folder := apptest.BuiltInGames(0), ramdisk.New(nil)
	assets, _ := app.LoadAssets(games)
	assets.Theme.Strings.Set("en", "name.default", "Le\u00a0joueur")
	kept, state, _ := store.Open(folder, app.Parts(games), func(err error) { t.Error(err) })
	g := apptest.Start(t, shell.Config{Assets: assets, Store: kept, State: state})
	shown := g.State.Player
	g.Deal(10)
	g.Finish()
	saved, _ := store.ReadAll(folder, app.Parts(games), func(err error) { t.Error(err) })
	if all := saved.All(); shown != "Le joueur" || len(all) != 1 || string(all[0].Player) != shown {
		t.Errorf("%q is shown, and the results are %+v", shown, all)
	}
}
