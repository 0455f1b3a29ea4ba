package cli

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hyperplane": func() { os.Exit(Main()) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": assertExitCode}})
}

// assertExitCode runs hyperplane with args[1:], and fails unless its exit code is args[0].
func assertExitCode(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if failure, failed := errors.AsType[*exec.ExitError](ts.Exec("hyperplane", args[1:]...)); failed {
		code = failure.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, expected %s", code, args[0])
	}
}
