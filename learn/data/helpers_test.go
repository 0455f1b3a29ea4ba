package data

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

func loadText(text string, o Options) (*Set, error) { return Load("-", strings.NewReader(text), o) }

func mustLoadText(t *testing.T, text string, o Options) *Set {
	t.Helper()
	s, err := loadText(text, o)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

func mustLoad(t *testing.T, source string, o Options) *Set {
	t.Helper()
	s, err := Load(source, nil, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func writeTempFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "table")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func formatPoint(x learn.Vector) string { return x.Join(",") }

// formatDataset writes points as "3,3+ 1,1-".
func formatDataset(d *learn.Dataset) string {
	points := make([]string, d.Len())
	for i, y := range d.Y {
		points[i] = formatPoint(d.Point(i)) + map[float64]string{1: "+", -1: "-"}[y]
	}
	return strings.Join(points, " ")
}

func assertPoints(t *testing.T, d *learn.Dataset, expected string) {
	t.Helper()
	if actual := formatDataset(d); actual != expected {
		t.Errorf("points are %s, expected %s", actual, expected)
	}
}

func collectFacts(err error) []string {
	e, found := errors.AsType[*learn.Error](err)
	if !found {
		return nil
	}
	return append(slices.Clone(e.Facts), collectFacts(e.Cause)...)
}

// assertError checks that err has the given kind and contains each of facts.
func assertError(t *testing.T, err error, kind string, facts ...string) {
	t.Helper()
	if !learn.HasKind(err, kind) {
		t.Errorf("got %v, expected %s", err, kind)
	}
	for _, fact := range facts {
		if !slices.Contains(collectFacts(err), fact) {
			t.Errorf("%v does not say %q", err, fact)
		}
	}
}

func hasNote(s *Set, kind string) bool {
	return slices.ContainsFunc(s.Notes, func(n tabular.Note) bool { return n.Kind == kind })
}
