// Command generate writes the pinyin tables into the current folder. They come from Unihan, as
// Debian's unicode-data installs it. Run assets/font/subset.sh afterwards, so that the font has
// every character.
package main

import (
	"bufio"
	"cmp"
	"compress/bzip2"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// common is how many characters are in the first level of the Table of General Standard Chinese
// Characters, which Unihan calls TGH.
const common = 3500

// unihan gives the fields of each character, by name.
type unihan map[rune]map[string]string

type reading struct {
	character rune
	syllable  string
	count     int  // in Unihan's corpus; 0 for a rare reading
	secondary bool // the character is mostly read another way
	band      int  // of the character: 1 is the commonest, and 6 the rarest
	place     int  // in the standard table, which goes by level and then by strokes
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate UNICODE-FOLDER")
	}
	data := unihan{}
	for _, part := range []string{"Readings", "OtherMappings", "DictionaryLikeData"} {
		if err := data.read(filepath.Join(os.Args[1], "Unihan_"+part+".txt.bz2")); err != nil {
			log.Fatalf("%v; install Debian's unicode-data", err)
		}
	}
	var all []reading
	for character, fields := range data {
		place, _ := strconv.Atoi(strings.TrimPrefix(fields["kTGH"], "2013:"))
		if place > 0 && place <= common || strings.ContainsRune(commonSurnames+surnames+givenNames, character) {
			all = append(all, readings(character, place, fields)...)
		}
	}
	slices.SortFunc(all, commonestFirst)
	var table, syllables []string
	for _, r := range all {
		table, syllables = append(table, string(r.character)+r.syllable), append(syllables, r.syllable)
	}
	slices.Sort(syllables)
	write("table.txt", table)
	write("syllables.txt", slices.Compact(syllables))
	write("surnames.txt", data.surnameLines())
}

func write(path string, lines []string) {
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
		log.Fatal(err)
	}
}

// surnameLines returns each common surname with the syllable that it has as a surname.
func (u unihan) surnameLines() (lines []string) {
	for _, character := range commonSurnames {
		customary := toneless(strings.Fields(u[character]["kMandarin"])[0])
		lines = append(lines, string(character)+cmp.Or(surnameReadings[character], customary))
	}
	return lines
}

func (u unihan) read(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(bzip2.NewReader(file))
	for lines.Scan() {
		cells := strings.Split(lines.Text(), "\t")
		code, err := strconv.ParseInt(strings.TrimPrefix(cells[0], "U+"), 16, 32)
		if err != nil || len(cells) != 3 {
			continue // a comment
		}
		character := rune(code)
		if u[character] == nil {
			u[character] = map[string]string{}
		}
		u[character][cells[1]] = cells[2]
	}
	return lines.Err()
}

// readings returns a character's syllables: its customary one, and the standard dictionary's.
func readings(character rune, place int, fields map[string]string) (all []reading) {
	customary := toneless(strings.Fields(fields["kMandarin"])[0])
	syllables := []string{customary}
	for entry := range strings.FieldsSeq(fields["kTGHZ2013"]) { // such as 461.030:zēng
		_, syllable, _ := strings.Cut(entry, ":")
		syllables = append(syllables, toneless(syllable))
	}
	counts := map[string]int{}
	for entry := range strings.FieldsSeq(fields["kHanyuPinlu"]) { // such as céng(387)
		syllable, number, _ := strings.Cut(strings.TrimSuffix(entry, ")"), "(")
		count, _ := strconv.Atoi(number)
		counts[toneless(syllable)] += count
	}
	band, _ := strconv.Atoi(cmp.Or(fields["kFrequency"], "6"))
	slices.Sort(syllables)
	for _, s := range slices.Compact(syllables) {
		// A grunt such as "n" would otherwise come before every syllable that starts with it.
		if strings.ContainsAny(s, "aeiouv") {
			all = append(all, reading{character, s, counts[s], s != customary, band, cmp.Or(place, 1<<20)})
		}
	}
	return all
}

func toneless(syllable string) string {
	syllable = strings.ReplaceAll(norm.NFD.String(syllable), "u\u0308", "v")
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, syllable)
}

func commonestFirst(a, b reading) int {
	if a.count == b.count && a.secondary != b.secondary {
		if a.secondary {
			return 1
		}
		return -1
	}
	return cmp.Or(b.count-a.count, a.band-b.band, a.place-b.place, int(a.character-b.character), cmp.Compare(a.syllable, b.syllable))
}
