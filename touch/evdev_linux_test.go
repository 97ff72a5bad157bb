package touch

import (
	"testing"
	"unsafe"
)

func TestStructsMatchTheKernel(t *testing.T) {
	got := [...]uintptr{unsafe.Sizeof(inputEvent{}), unsafe.Offsetof(inputEvent{}.kind), unsafe.Sizeof(absInfo{}), unsafe.Sizeof(userDev{})}
	if want := map[uintptr][4]uintptr{4: {16, 8, 24, 1116}, 8: {24, 16, 24, 1116}}[unsafe.Sizeof(uintptr(0))]; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
