package locale_test

import (
	"slices"
	"testing"

	"glowpop/assets"
	"glowpop/internal/locale"
)

const table = "key\ten\tit\r\n" +
	"cats\t%d cats\t%d gatti\r\n" +
	"cats=1\tone cat\t\r\n" +
	"dogs\t%d dogs\t\r\n" +
	"dogs=1\tone dog\r\n" +
	"\r\n" +
	"part\t%d of %d\tsu %[2]d, %[1]d\r\n" +
	"ip\t%d.%d.%d.%d\r\n" +
	"heat\t%.1f ℃\t%.1f gradi\r\n" +
	"hello\tHello, %s\\nagain\r\n"

func anyKey(locale.Key) error { return nil }

func TestSay(t *testing.T) {
	catalog := locale.NewCatalog(assets.All())
	catalog.Add(table, anyKey)
	en, it := catalog.Words("en"), catalog.Words("it")
	for what, c := range map[string][2]string{
		"a plural":                        {en.Say("cats", 2), "2 cats"},
		"a singular":                      {en.Say("cats", 1), "one cat"},
		"a language with one form":        {it.Say("cats", 1), "1 gatti"},
		"an empty last cell":              {it.Say("dogs", 1), "one dog"},
		"numbers in another order":        {it.Say("part", 3, 8), "su 8, 3"},
		"a built-in string, untranslated": {it.Say("quit"), "Quit"},
		"a name that looks like a format": {it.SayWith("hello", "%d"), "Hello, %d\nagain"},
		"zero in French":                  {catalog.Words("fr").Say("journey.stops", 0), "0 arrêt"},
		"zero in Spanish":                 {catalog.Words("es").Say("journey.stops", 0), "0 paradas"},
		"a German date":                   {catalog.Words("de").Say("daily.date", 2030, 1, 9), "09.01.2030"},
		"an unknown key":                  {en.Say("nothing", 1), "nothing"},
		"a fourth number":                 {en.Say("ip", 10, 0, 0, 7), "10.0.0.7"},
		"a fraction":                      {it.Format("heat", 20.25), "20.2 gradi"},
		"a format that is no key":         {it.Format("%s: %v", "fan", true), "fan: true"},
		"a number":                        {en.Number(-12), "-12"},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %q, want %q", what, c[0], c[1])
		}
	}
	if got := catalog.Languages(); !slices.Equal(got, []string{"en", "zh", "es", "fr", "de", "it"}) {
		t.Errorf("the languages are %v", got)
	}
}
