package records

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"
)

// Whenever the fast path gives a valid value, the slow one must give the same record.
func TestTheFastPathAgreesWithEncodingJSON(t *testing.T) {
	random, cut := rand.New(rand.NewPCG(1, 2)), 0
	lines := []string{`{"key":"a/b","stamp":12,"value":{"key":"c","stamp":3,"value":[1]}}`, `{"key":"小","stamp":0}`}
	const pieces = `{}[]",: \0a-`
	for range 20_000 {
		text := []byte(lines[random.IntN(len(lines))])
		for range random.IntN(3) {
			text[random.IntN(len(text))] = pieces[random.IntN(len(pieces))]
		}
		fast, ok := cutRecord(text)
		if !ok || fast.Value != nil && !json.Valid(fast.Value) {
			continue
		}
		cut++
		if slow, err := decodeLine(text); err != nil || !reflect.DeepEqual(slow, []Record{fast}) {
			t.Fatalf("%s gives %+v, and not %+v (%v)", text, fast, slow, err)
		}
	}
	if cut < 5000 {
		t.Errorf("the fast path took only %d lines", cut)
	}
}
