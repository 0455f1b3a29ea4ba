//go:build unix

package tui_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func runCommand(t *testing.T, args ...string) string {
	t.Helper()
	command := exec.Command(os.Args[0], args...)
	command.Env = []string{"BE_HYPERPLANE=1"}
	output, _ := command.CombinedOutput() // each caller checks the output
	return string(output)
}

func TestHomeworkSurvivesAKillAfterEveryAnswer(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("points.csv", []byte("u,v,label\n2,1,1\n0,1,-1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	runCommand(t, "exercise", "points.csv", "-o", "week3")
	runCommand(t, "exercise", "-o", "week4")
	const answerPath = "exercise-001-answer.csv"
	// x1 gives (2, 1); 1. x2 then has f = 2, and gives (2, 0); 0, where it still has f = 0. It then gives (2, -1); -1.
	answers := strings.Fields("1 2,1 1 2   2 2,0 0 2   2 2,-1 -1 -")
	for k, answer := range answers {
		source := []string{"week3/handouts/exercise-001/exercise-001.csv", answerPath}[k%2]
		tty := hyperplane(t, "practice", source).shows("Homework").press(answer).shows("Each answer").press(enter).shows("Saved in " + answerPath)
		_ = tty.process.Process.Kill()
		if err := <-tty.exited; err == nil {
			t.Fatal("the program had exited before the kill")
		}
	}
	hyperplane(t, "practice", "week4/handouts/exercise-001/exercise-001.csv").shows("Each answer").press("1" + enter).shows("Saved in exercise-001-answer-2.csv")
	for args, expected := range map[string]string{
		"week3":      `"verdict":"right"`,
		"points.csv": `"verdict":"right"`,
		"week4":      "no exercise in this set",
		"week4/handouts/exercise-001/exercise-001.csv": "on other points",
		"points.csv --ask steps --rate 2":              "another --rate",
	} {
		words := strings.Fields(args)
		if output := runCommand(t, append([]string{"check", words[0], answerPath, "--format", "json"}, words[1:]...)...); !strings.Contains(output, expected) {
			t.Errorf("check %s prints %s, expected %s", args, output, expected)
		}
	}
}
