//go:build linux && !race

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// runWithMemoryCap runs a command line of the program with 1.5 GB of data, and returns all that it printed.
func runWithMemoryCap(t *testing.T, files map[string]string, line string) string {
	t.Helper()
	directory := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(directory, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command("sh", "-c", "ulimit -d 1500000; exec hyperplane "+line)
	command.Dir = directory
	output, _ := command.CombinedOutput() // each caller checks the output
	return string(output)
}

func TestCheckRejectsOversizedSubmissionsAndGradesTheRest(t *testing.T) {
	const heading = "step,w1,w2,b\n"
	files := map[string]string{
		"good.csv": heading + "1,3,3,1\n",
		"long.csv": heading + strings.Repeat("1,3,3,1\n", 600_000),
		"rows.csv": heading + strings.Repeat("1\n", 30_000),
		"wide.csv": heading + strings.Repeat("1,", 2000) + "\n" + strings.Repeat("1\n", 150),
	}
	for k := range 4 { // each is just within the limits
		files[fmt.Sprint("limit", k, ".csv")] = heading + strings.Repeat("1,3,4,1\n", 19_990)
	}
	output := runWithMemoryCap(t, files, "check lihang . --format csv")
	if strings.Count(output, ",unreadable,,") != 3 || strings.Count(output, ",wrong,") != 4 || !strings.Contains(output, ",incomplete,") || !strings.Contains(output, "20,000 rows") {
		t.Errorf("check prints:\n%.3000s", output)
	}
}

func TestOversizedSceneIsRefusedAndALargeOneOpens(t *testing.T) {
	const stamp = "hyperplane-scene: 2\n"
	var keys strings.Builder
	for k := range 100_000 {
		fmt.Fprintf(&keys, "key%d: 1\n", k)
	}
	const pointCount = 600_000
	large := stamp + fmt.Sprintf("data:\n  {name: large, positive: a, negative: b, columns: [{name: u}, {name: v}], count: %d, names: [%s], points: \"%s\"}\n",
		pointCount, strings.Repeat("name,\n   ", pointCount), strings.Repeat(`1.25 2.5 +1\n-1.25 -2.5 -1\n`, pointCount/2))
	for content, expected := range map[string]string{
		stamp + keys.String(): "more fields",
		stamp + "run: [" + strings.Repeat("a,", 10_000_000) + "]\n": "more fields",
		stamp + "run:\n" + strings.Repeat("- a\n", 5_000_000):       "more fields",
		large: "needs a terminal",
	} {
		if output := runWithMemoryCap(t, map[string]string{"s.yaml": content}, "open s.yaml"); !strings.Contains(output, expected) {
			t.Errorf("a scene of %d bytes gives %.500s, expected %s", len(content), output, expected)
		}
	}
}
