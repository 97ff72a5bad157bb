package pinyin

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func ExampleCandidates() {
	fmt.Printf("%c %c\n", Candidates("li", false)[0].Character, Candidates("li", true)[0].Character)
	// Output: 里 李
}

func characters(typed string) (found []rune) {
	for _, c := range Candidates(typed, false) {
		found = append(found, c.Character)
	}
	return found
}

func TestASurnameComesFirstInItsOwnReading(t *testing.T) {
	for typed, want := range map[string]rune{"li": '李', "wu": '吴', "Zhang": '张', "zeng": '曾', "shan": '单', "lv": '吕', "w": '王', "ceng": '层'} {
		if got := Candidates(typed, true)[0].Character; got != want {
			t.Errorf("%q offers %c first, want %c", typed, got, want)
		}
	}
	for typed, want := range map[string]rune{"lian": '李', "linan": '林', "wanganshi": '王'} {
		if at := slices.IndexFunc(Candidates(typed, true), func(c Candidate) bool { return c.Character == want }); at < 0 || at >= 8 {
			t.Errorf("%q offers %c at place %d", typed, want, at)
		}
	}
	for line := range strings.Lines(surnames) {
		if !strings.Contains(table, line) {
			t.Errorf("the table lacks the surname %q", line)
		}
	}
}

func TestSurnamesThatSoundAlikeComeCommonestFirst(t *testing.T) {
	for typed, want := range map[string]string{"ou": "欧区", "fu": "付傅符", "yu": "于余俞", "wen": "温文闻", "yan": "闫严阎颜", "xiao": "肖萧", "qin": "秦覃", "xie": "谢解"} {
		got := ""
		for _, c := range Candidates(typed, true) {
			got += string(c.Character)
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q offers %.6s, want %s", typed, got, want)
		}
	}
}

func TestEveryCommonSurnameIsOnTheFirstPageOfItsSyllable(t *testing.T) {
	for line := range strings.Lines(surnames) {
		surname, syllable := []rune(line)[0], strings.TrimSpace(line[characterBytes:])
		if at := slices.IndexFunc(Candidates(syllable, true), func(c Candidate) bool { return c.Character == surname }); at < 0 || at >= 8 {
			t.Errorf("%q offers %c at place %d", syllable, surname, at)
		}
	}
}

func TestSeveralSyllablesAreDividedAsPeopleMeanThem(t *testing.T) {
	for typed, want := range map[string][]int{
		"lina": {2, 3}, "lining": {2}, "linlin": {3}, "lian": {4, 2}, "lin": {3}, "wanggang": {4}, "lixiaom": {2},
		"lxm": {1}, "liqq": {2}, "ia": nil, "zhuangzhuang": {6, 3},
	} {
		if got := firstSyllables(typed); !slices.Equal(got, want) {
			t.Errorf("the first syllable of %q may have %v letters, want %v", typed, got, want)
		}
	}
}

func TestNamesCanBeTyped(t *testing.T) {
	for typed, wanted := range map[string]string{
		"zeng": "曾", "ceng": "曾", "shan": "单", "qiu": "仇邱裘", "xie": "解谢", "ou": "区欧", "zha": "查", "piao": "朴",
		"qin": "覃秦", "yue": "乐岳", "miao": "缪", "zhai": "翟", "yu": "尉於", "ge": "盖葛", "yan": "闫", "ting": "婷", "xin": "鑫",
		"zhe": "喆", "zhao": "钊", "kai": "铠", "tong": "潼",
		"lv": "吕绿", "LÜ": "吕", "nv": "女", "lve": "略", "lue": "略", "xv": "徐", "jvan": "娟", "WANG": "王",
	} {
		for _, want := range wanted {
			if !slices.Contains(characters(typed), want) {
				t.Errorf("%q does not offer %c", typed, want)
			}
		}
	}
	if slices.Contains(characters("lu"), '吕') {
		t.Error("lu offers 吕, which is lü")
	}
}

func TestTheExactSyllableComesFirstAndNothingTwice(t *testing.T) {
	found := characters("xi")
	if rare, longer := slices.Index(found, '熙'), slices.Index(found, '下'); rare < 0 || longer < rare {
		t.Errorf("熙 is at %d, and 下 at %d", rare, longer)
	}
	found = characters("d")
	if found[0] != '的' || len(slices.Compact(slices.Sorted(slices.Values(found)))) != len(found) {
		t.Errorf("d offers %s", string(found))
	}
}

func TestTheLettersThatCanComeNext(t *testing.T) {
	for typed, want := range map[string]string{"z": "aehiou", "Zhuan": "g", "zhuang": "", "j": "iuv", "lv": "e", "i": "", "a\n": "", "中": "", "\xff": ""} {
		if got := NextLetters(typed); got != want {
			t.Errorf("after %q come %q, want %q", typed, got, want)
		}
	}
	for letter := 'a'; letter <= 'z'; letter++ {
		if offered := strings.ContainsRune(NextLetters(""), letter); offered != (len(characters(string(letter))) > 0) {
			t.Errorf("whether a syllable starts with %c is given as %v", letter, offered)
		}
	}
}
