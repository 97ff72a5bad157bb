package bubbles

import (
	"testing"

	"glowpop/assets"
	"glowpop/internal/locale"
	"glowpop/internal/rules/par"
	"glowpop/panel"
)

func TestTheNextGoalIsTheNextStarAndThenPar(t *testing.T) {
	f := &panel.Frame{Words: locale.NewCatalog(assets.All()).Words("en")}
	two, three := par.Thresholds(1000)
	for score, want := range map[int]string{
		two - 1: "1 short of ★★",
		two:     f.Say("par.to-three", three-two),
		three:   f.Say("par.short", 1000-three),
		1000:    f.Say("par.met"),
		1007:    f.Say("par.beaten", 7),
	} {
		if got := nextGoal(f, score, 1000); got != want {
			t.Errorf("at %d: got %q, want %q", score, got, want)
		}
	}
}
