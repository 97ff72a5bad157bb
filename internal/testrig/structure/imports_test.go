package structure

import (
	"go/types"
	"slices"
	"strings"
	"testing"
)

// mayImport gives, for each folder, those of ours that it may import besides itself.
var mayImport = map[string]string{
	"engine":  "",
	"display": "",
	"touch":   "",
	"assets":  "",

	"internal/rules":         "engine",
	"internal/locale":        "assets",
	"internal/ui":            "display assets internal/locale",
	"internal/ui/bubblegrid": "internal/ui display engine/bubbles",
	"internal/records":       "internal/textfile",
	"internal/store":         "internal/records internal/textfile",
	"internal/input":         "display touch",
	"internal/shell":         "internal/ui internal/locale internal/store internal/input internal/audio internal/heap internal/records internal/textfile display touch",
	"internal/games/":        "internal/shell internal/ui internal/locale internal/store engine internal/rules",
	"internal/menus":         "internal/shell internal/ui internal/locale internal/store internal/pinyin",
	"internal/results":       "internal/shell internal/store internal/records internal/textfile engine/bubbles",
	"internal/platform":      "display touch internal/input internal/audio internal/kms internal/backlight internal/textfile",
	"internal/doctor":        "display touch internal/platform internal/input internal/audio internal/shell internal/store internal/textfile",
	"internal/check":         "display internal/doctor internal/shell internal/ui internal/locale internal/input internal/textfile",
	"internal/page":          "touch internal/input internal/audio internal/sim/fake",
	"internal/app":           "internal/shell internal/menus internal/games internal/ui internal/store internal/audio internal/textfile",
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
