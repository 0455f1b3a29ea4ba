package tabular

import "testing"

func TestEscapeFormula(t *testing.T) {
	for text, expected := range map[string]string{
		"=1+1": "'=1+1", "@cmd": "'@cmd", "\x00=A1": "'=A1", "-2+3": "'-2+3", "＝A1": "'＝A1", "-1": "-1", "+1": "+1", "+": "+", "a=b": "a=b",
		"\x1b[31mred\x1b[0m": "red", "\x1b]0;title\a": "]0;title", "a\u202eb\u2066\u009b": "ab", "a\tb\r\n": "a b  ",
	} {
		if actual := EscapeFormula(text); actual != expected {
			t.Errorf("%q gives %q, expected %q", text, actual, expected)
		}
	}
}
