package link

import (
	"reflect"
	"strings"
	"testing"

	"hyperplane/learn"
)

func fragmentOf(t *testing.T, l Link) string {
	t.Helper()
	address, err := l.On("https://example.org/h/#old")
	fragment, found := strings.CutPrefix(address, "https://example.org/h/#")
	if err != nil || !found {
		t.Fatal(address, err)
	}
	return fragment
}

func TestALinkComesBackWhole(t *testing.T) {
	for _, l := range []Link{
		{Args: []string{"compare", "--run", "-a smo -C 1e+3", "--positive", "是"}},
		{[]string{"open", "a.yaml"}, "a.yaml", "step: 5\n# 长发\n"},
	} {
		if got, err := Parse(fragmentOf(t, l)); err != nil || !reflect.DeepEqual(got, l) {
			t.Errorf("%v became %v: %v", l, got, err)
		}
	}
	if got := fragmentOf(t, Link{Args: []string{"step", "lihang", "-a", "smo"}}); got != "step+lihang+-a+smo" {
		t.Error(got)
	}
}

func TestABadLinkIsNamed(t *testing.T) {
	whole := fragmentOf(t, Link{[]string{"open", "a.yaml"}, "a.yaml", "step: 5"})
	for fragment, kind := range map[string]string{
		whole[:len(whole)-3]: "damaged", "z=": "damaged", "step+%zz": "damaged", "exercise+-o+x": "no-screen", strings.Repeat("a", longest+1): "too-large",
		fragmentOf(t, Link{[]string{"step"}, "/config/progress.json", "{}"}): "damaged",
		fragmentOf(t, Link{[]string{"step"}, "..", "{}"}):                    "damaged",
	} {
		if _, err := Parse(fragment); !learn.HasKind(err, "link."+kind) {
			t.Errorf("%.40s gives %v", fragment, err)
		}
	}
	if l, _ := Parse("step+%1B[31m"); strings.Contains(l.Args[1], "\x1b") {
		t.Error("an escape code got through")
	}
}

func TestParseIgnoresTrailingPunctuation(t *testing.T) {
	address, _ := Link{Args: []string{"open", "a.yaml"}, Name: "a.yaml", Content: "text"}.On("")
	for _, suffix := range []string{")", ").", "%E3%80%82", "。", "%EF%BC%89%EF%BC%8C"} {
		if l, err := Parse(address[1:] + suffix); err != nil || l.Content != "text" {
			t.Errorf("a packed link with %s gives %+v, %v", suffix, l, err)
		}
		if l, err := Parse("step+lihang+--rate+0.5" + suffix); err != nil || strings.Join(l.Args, " ") != "step lihang --rate 0.5" {
			t.Errorf("a plain link with %s gives %+v, %v", suffix, l, err)
		}
	}
}
