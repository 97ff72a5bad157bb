package locale_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glowpop/assets"
	"glowpop/internal/locale"
)

func TestOnlyTheDocumentedFormsPass(t *testing.T) {
	for english, texts := range map[string][2]string{
		"%d of %d":  {"%d/%d|%[2]d %[1]d|%[1]d %d|%02d|%02[2]d|%d%%|%%d|none", "5% off|%d%|%x|%5d|%v|%s|%d %d %d|%[2]d %d|%[3]d|%[0]d|%999999d|%[2]02d|%[2"},
		"Hello, %s": {"%s!|%s, %s|100% %s|Hello", "%d|%s %%"},
		"Quit":      {"5% off|100%|100%sicher", "%d|%s|%[1]d|100%%"},
	} {
		for i, list := range texts {
			for text := range strings.SplitSeq(list, "|") {
				if err := locale.CheckForms(text, english); (err == nil) != (i == 0) {
					t.Errorf("%q for %q: %v", text, english, err)
				}
			}
		}
	}
}

func TestATextThatPassesIsNeverGarbage(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split("%|%|%|d|d|s|02|[1]|[2]|[3]|o| |x|.|]", "|"))
	forms := regexp.MustCompile(`%%|%(02)?(\[[12]\])?d`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 1, 6).Draw(t, "pieces"), "")
		catalog := locale.NewCatalog(assets.All())
		catalog.Set("en", "test", text)
		said := catalog.Words("en").Say("test", 77, 88)
		// Without its numbers, it must read as it does with each documented form taken out.
		want := forms.ReplaceAllStringFunc(text, func(form string) string { return map[string]string{"%%": "%"}[form] })
		if locale.CheckForms(text, "%d %d") == nil && strings.NewReplacer("77", "", "88", "").Replace(said) != want {
			t.Fatalf("%q passes, and is drawn as %q", text, said)
		}
	})
}

func TestAGamesOwnTableIsCheckedToo(t *testing.T) {
	for table, want := range map[string]string{
		"key\ten\tfr\nsale\t%d off\t%d% de moins\n":        `line 2: "%d% de moins" has a %`,
		"key" + strings.Repeat("\ten", 50) + "\nsale\tx\n": "the limit is 50",
	} {
		if err := locale.NewCatalog(assets.All()).Add(table, anyKey); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestChoose(t *testing.T) {
	catalog := locale.NewCatalog(assets.All())
	catalog.Set("de-ch", "quit", "Fertig")
	catalog.Set("pt-br", "quit", "Sair")
	for wanted, want := range map[string]string{"pt_BR.UTF-8": "pt-br", "pt": "pt-br", "zh_TW": "zh", "de_DE@euro": "de", "ja_JP": "en", "POSIX": "en",
		",fr-CA,de": "fr", "ja,zh_CN.UTF-8": "zh", "de-CH": "de-ch", "de-AT": "de", "C,": "en"} {
		if got := catalog.Choose(strings.Split(wanted, ",")...); got != want {
			t.Errorf("%s: got %s, want %s", wanted, got, want)
		}
	}
}
