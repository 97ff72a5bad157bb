package panel

import (
	"math"
	"slices"
)

// TraceState is the "state" object of a line of the trace.
type TraceState struct{ members map[string]any }

func (t *TraceState) add(name string, value any) {
	if t.members == nil {
		t.members = map[string]any{}
	}
	t.members[name] = value
}

// Int adds a number.
func (t *TraceState) Int(name string, n int) { t.add(name, n) }

// Float adds a number that may have a fraction. JSON has no NaN and no infinity, so those become null.
func (t *TraceState) Float(name string, x float64) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		t.add(name, nil)
		return
	}
	t.add(name, x)
}

// Bool adds true or false.
func (t *TraceState) Bool(name string, b bool) { t.add(name, b) }

// Text adds a string.
func (t *TraceState) Text(name, text string) { t.add(name, text) }

// Texts adds a list of strings.
func (t *TraceState) Texts(name string, texts []string) { t.add(name, append([]string{}, texts...)) }

// Ints adds a list of numbers, in the given order.
func (t *TraceState) Ints(name string, numbers ...int) { t.add(name, append([]int{}, numbers...)) }

// Set adds a list of numbers, in ascending order.
func (t *TraceState) Set(name string, numbers []int) {
	t.Ints(name, slices.Sorted(slices.Values(numbers))...)
}
