package panel

import (
	"slices"
	"testing"

	"glowpop/internal/input"
)

func TestTheFirstKeyShowsTheFocusAndTabSkipsAGrid(t *testing.T) {
	f := &focus{frame: testFrame()}
	f.frame.Default = Named("b")
	var visited []string
	for _, key := range []input.Key{input.Right, input.Tab, input.Tab, input.BackTab, input.Left, input.BackTab, 'x'} {
		wasShown := f.show()
		f.move(key, wasShown)
		visited = append(visited, f.frame.Focus.Name)
	}
	if want := []string{"b", "cell1", "a", "cell2", "cell1", "b", "b"}; !slices.Equal(visited, want) {
		t.Errorf("got %v", visited)
	}
	f.hide()
	f.set(Named("a"))
	if f.frame.Focus != (ID{}) {
		t.Error("the focus shows after a touch")
	}
}

func TestAKnobReachesEveryZoneInBothDirections(t *testing.T) {
	for _, key := range []input.Key{input.Next, input.Previous} {
		f, reached := &focus{frame: testFrame()}, map[ID]bool{}
		for range f.frame.Zones {
			f.move(key, f.show())
			reached[f.frame.Focus] = true
		}
		if len(reached) != len(f.frame.Zones) {
			t.Errorf("it reaches %v of %v", reached, f.frame.Zones)
		}
	}
}
