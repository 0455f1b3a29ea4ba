package exercise

import "testing"

func TestOnlyTypedCellsAreAnswers(t *testing.T) {
	for text, expected := range map[string]bool{"": false, "-": false, "2/9": true} {
		steps := Stamp{Fingerprint: "hp1", Rules: "steps"}.AddTo([][]string{{"step", "pair", "b"}, {"0", "", "0"}, {"1", "x1, x2", text}})
		model := Stamp{Fingerprint: "hp1", Rules: "model"}.AddTo([][]string{{"w", "b"}, {text, ""}})
		if hasAnswers(steps) != expected || hasAnswers(model) != expected {
			t.Errorf("with the cell %q, hasAnswers is not %v", text, expected)
		}
	}
}
