package scenefile

import (
	_ "embed"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/learntest"
)

//go:embed testdata/version1.yaml
var version1 string

func TestVersion1StillOpens(t *testing.T) {
	s, err := Open("testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	d := s.Data
	expected := Saved{d, []string{"-a", "smo", "--picks", "1,2/1,3"}, 2, true, [][]string{{"-a", "smo", "-C", "0.1"}, {"-a", "smo", "-C", "inf"}}, "examined", 7, true, "side", Display{Stage: 2, Panel: "kkt", Zoom: "plot", Point: "0 1/3 0 1", Fractions: true, Beta: true}, true}
	if !reflect.DeepEqual(s, expected) {
		t.Errorf("got %+v", s)
	}
	if !slices.Equal(d.Features, []string{"wind", "sky=fog", "sky=rain", "sky=sun"}) || !slices.Equal(d.Y, []float64{1, -1, -1}) ||
		spell(d.Point(2)) != "1/3 1 0 0" || d.Names[2] != "Wed" || d.Positive != "yes" || !d.Edited {
		t.Errorf("got %+v", d)
	}
	if x, err := d.ParsePoint("gale,sun"); err != nil || spell(x) != "1 0 0 1" {
		t.Errorf("a typed point is %v, %v", x, err)
	}
}

func wantRoundTrip(t *testing.T, s Saved) {
	t.Helper()
	content, err := s.Encode()
	if err != nil {
		t.Fatal(err)
	}
	back, err := Decode(string(content))
	if err != nil {
		t.Fatalf("%s: %v", content, err)
	}
	if !slices.Equal(back.Data.Rows(0, back.Data.Len()), s.Data.Rows(0, s.Data.Len())) || !slices.Equal(back.Data.Features, s.Data.Features) || !slices.Equal(back.Run, s.Run) ||
		!reflect.DeepEqual(save(back.Data), save(s.Data)) {
		t.Errorf("%s opens as %+v", content, back.Data)
	}
}

func TestEverySetSurvivesSaving(t *testing.T) {
	wantRoundTrip(t, Saved{Data: data.Blank()})
	wantRoundTrip(t, Saved{Data: data.Blank().Add(learntest.Vector("-1/3,1e-30"), -1), Run: []string{"--rate", "1/3", "null", "a: #b"}})
	for k, name := range data.Builtins {
		set, err := data.Load(name, nil, data.Options{Noise: -1, Standardize: k%2 == 0})
		if err != nil {
			t.Fatal(err)
		}
		wantRoundTrip(t, Saved{Data: set})
	}
}

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	with := func(old, changed string) string { return strings.Replace(version1, old, changed, 1) }
	for content, kind := range map[string]string{
		"\n":                                    "scene.empty",
		"a,b,label\n1,2,1\n":                    "scene.foreign",
		"PK\x03\x04\xff":                        "scene.foreign",
		"hyperplane-scene: 3\nall: [new":        "scene.newer",
		with("step: 2", "step: two"):            "scene.damaged-line",
		with("step: 2", "stop: 2"):              "scene.damaged-line",
		with("step: 2", "step: -2"):             "scene.damaged-field",
		with("scale: 5", "scale: 0"):            "scene.damaged-field",
		with("codes: 0 10", "codes: 0"):         "scene.damaged-field",
		with("1 0 1 0 -1", "1 0 1 -1"):          "scene.damaged-point",
		with("1 0 1 0 -1", "1 0 1 0 2"):         "scene.damaged-point",
		with("    1/3 1 0 0 -1", "# no points"): "scene.cut-short",
	} {
		path := filepath.Join(t.TempDir(), "scene.yaml")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(path); !learn.HasKind(err, kind) {
			t.Errorf("%q gives %v, want %s", content, err, kind)
		}
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	for end := range len(strings.TrimSpace(version1)) {
		if _, err := Decode(version1[:end]); err == nil {
			t.Fatalf("opened a file cut to %q", version1[:end])
		}
	}
}

func TestNoEscapeComesOutOfAScene(t *testing.T) {
	s, err := Decode(strings.NewReplacer("Mon", `"M\eon"`, "smo", `"s\amo"`, "calm", `"c\u202ealm"`).Replace(version1))
	if err != nil || s.Data.Names[0] != "Mon" || s.Run[1] != "smo" || s.Data.Columns[0].Words[0].Text != "calm" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(version1)
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Decode(text); err == nil {
			wantRoundTrip(t, s)
		}
	})
}
