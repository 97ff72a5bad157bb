package structure

import (
	"go/types"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// mayImport gives, for each folder, those of ours that it may import besides itself.
var mayImport = map[string]string{
	"engine":  "",
	"display": "",
	"touch":   "internal/noise internal/textfile",
	"assets":  "internal/table",

	// Helpers.
	"internal/countdown": "",
	"internal/heap":      "",
	"internal/noise":     "",
	"internal/pinyin":    "",
	"internal/raster":    "",
	"internal/textfile":  "",
	"internal/threads":   "",
	"internal/table":     "internal/textfile",

	// The devices.
	"internal/audio":    "internal/threads",
	"internal/input":    "display touch internal/noise",
	"internal/platform": "display touch internal/input internal/audio internal/textfile",
	"internal/page":     "touch internal/input internal/audio internal/sim/fake",

	// The kit.
	"internal/cli":     "display internal/platform internal/textfile",
	"internal/locale":  "internal/table",
	"internal/look":    "internal/locale internal/audio internal/textfile",
	"internal/records": "internal/textfile",
	"internal/values":  "internal/records",
	"internal/launch":  "display touch internal/platform internal/input internal/audio internal/page internal/sim/fake internal/cli internal/heap internal/locale internal/look internal/records",
	"internal/sim":     "display touch internal/platform internal/input internal/audio internal/page internal/cli internal/launch",
	"panel": "display touch assets internal/input internal/audio internal/sim internal/cli internal/launch internal/locale internal/look internal/records internal/values " +
		"internal/countdown internal/heap internal/noise internal/raster internal/threads",
	"panel/example": "panel",

	// The arcade.
	"internal/rules":         "engine",
	"internal/store":         "internal/records internal/textfile",
	"internal/ui":            "panel assets internal/look",
	"internal/ui/bubblegrid": "panel internal/ui display engine/bubbles",
	"internal/ui/citymap":    "panel internal/ui assets",
	"internal/photo":         "internal/heap internal/records",
	"internal/boardfile":     "panel assets internal/ui internal/locale internal/table internal/textfile",
	"internal/theme":         "assets internal/ui internal/look internal/locale internal/table internal/textfile internal/photo internal/boardfile",
	"internal/editor":        "panel internal/ui internal/shell internal/menus internal/locale internal/table internal/records internal/boardfile internal/theme",
	"internal/shell":         "panel internal/launch internal/ui internal/look internal/locale internal/store internal/audio internal/records internal/textfile internal/heap",
	"internal/games/":        "panel internal/shell internal/ui internal/locale internal/store engine internal/rules",
	"internal/menus":         "panel internal/shell internal/ui internal/look internal/locale internal/store internal/pinyin internal/countdown internal/textfile",
	"internal/results":       "internal/shell internal/ui internal/store internal/records internal/locale internal/textfile internal/rules/practice engine/bubbles",
	"internal/doctor":        "display touch internal/platform internal/input internal/audio internal/launch internal/textfile",
	"internal/check":         "panel display internal/doctor internal/launch internal/shell internal/ui internal/locale internal/input internal/countdown internal/textfile",
	"internal/app":           "engine/bubbles internal/rules/notation internal/cli internal/launch internal/platform internal/shell internal/menus internal/games internal/ui internal/store internal/theme internal/photo internal/editor",
	"internal/bench":         "assets display",
}

// ruleFor returns the nearest folder whose rule a package is under. Each game is a folder of its own.
func ruleFor(path string) (folder string, allowed []string, ok bool) {
	if game, isGame := strings.CutPrefix(path, "internal/games/"); isGame {
		name, _, _ := strings.Cut(game, "/")
		return "internal/games/" + name, strings.Fields(mayImport["internal/games/"]), true
	}
	for candidate := range mayImport {
		if under(path, candidate) && len(candidate) > len(folder) {
			folder = candidate
		}
	}
	return folder, strings.Fields(mayImport[folder]), folder != ""
}

func TestPackagesImportOnlyWhatIsBelowThem(t *testing.T) {
	ruled := 0
	for _, p := range ours(t) {
		folder, allowed, hasRule := ruleFor(p.ImportPath)
		if hasRule {
			ruled++
		} else if !under(p.ImportPath, "cmd", "internal/testrig") {
			t.Errorf("%s has no rule; add one to mayImport", p.ImportPath)
		}
		for _, imported := range p.Imports {
			path, isOurs := strings.CutPrefix(imported, "glowpop/")
			library := !isOurs && strings.Contains(strings.Split(path, "/")[0], ".")
			switch {
			case under(path, "internal/testrig") && !under(p.ImportPath, "internal/testrig"),
				hasRule && isOurs && !under(path, append(allowed, folder)...),
				folder == "engine" && library:
				t.Errorf("%s imports %s", p.ImportPath, path)
			}
		}
	}
	if ruled < len(mayImport) {
		t.Errorf("only %d packages were checked", ruled)
	}
}

func TestTheShellAndTheStoreImportNoGamesRules(t *testing.T) {
	checked := 0
	for _, p := range ours(t) {
		if !under(p.ImportPath, "internal/shell", "internal/store", "internal/records") {
			continue
		}
		checked++
		for _, imported := range p.Deps {
			if path, isOurs := strings.CutPrefix(imported, "glowpop/"); isOurs && under(path, "engine", "internal/rules", "internal/games") {
				t.Errorf("%s imports %s, directly or through another package", p.ImportPath, path)
			}
		}
	}
	if checked < 3 {
		t.Errorf("only %d packages were checked", checked)
	}
}

func TestABoardsProgramLinksNoGameAndNoServer(t *testing.T) {
	packages := ours(t)
	thermostat := packages[slices.IndexFunc(packages, func(p listed) bool { return p.ImportPath == "panel/example/thermostat" })]
	for _, imported := range thermostat.Deps {
		path := strings.TrimPrefix(imported, "glowpop/")
		isServer := runtime.GOOS == "linux" && under(path, "net") // any other system gets the simulator
		if isServer || under(path, "engine", "internal/rules", "internal/store", "internal/shell", "internal/ui") {
			t.Errorf("it links %s", path)
		}
	}
}

func TestOnlyTheStoreKnowsTheOldFormats(t *testing.T) {
	var importers []string
	for _, p := range ours(t) {
		if slices.Contains(p.Imports, "glowpop/internal/store/legacy") {
			importers = append(importers, p.ImportPath)
		}
	}
	if !slices.Equal(importers, []string{"internal/store"}) {
		t.Errorf("%v import them", importers)
	}
}

// A screen that embedded its host could reach all of it unseen.
func TestNoScreenEmbedsTheShellOrItsHost(t *testing.T) {
	positions, info := checked(t, "internal/games", "internal/menus", "internal/check")
	screens := 0
	for _, object := range info.Defs {
		name, isType := object.(*types.TypeName)
		if !isType {
			continue
		}
		methods := types.NewMethodSet(types.NewPointer(name.Type()))
		has := func(method string) bool { return methods.Lookup(nil, method) != nil }
		if !has("View") || !has("Tap") {
			continue
		}
		screens++
		if slices.ContainsFunc([]string{"Show", "Home", "Step"}, has) {
			t.Errorf("%v: %s embeds its host", positions.Position(name.Pos()), name.Name())
		}
	}
	if screens < 15 {
		t.Errorf("only %d screens were checked", screens)
	}
}
