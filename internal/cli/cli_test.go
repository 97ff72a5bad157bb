package cli

import (
	"slices"
	"testing"
)

func TestFlagsMayFollowOperands(t *testing.T) {
	flags := NewFlags("test", "")
	verbose := flags.Bool("v", false, "")
	operands, err := flags.Parse([]string{"a", "--v", "b"}, 1, 2)
	if err != nil || !*verbose || !slices.Equal(operands, []string{"a", "b"}) {
		t.Errorf("got %v, %v, %v", operands, *verbose, err)
	}
}
