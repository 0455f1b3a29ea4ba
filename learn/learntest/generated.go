package learntest

import (
	"os"
	"testing"
)

// Generated fails unless a file holds what the program's tables give. UPDATE=1 rewrites it instead.
func Generated(t *testing.T, path, want string) {
	t.Helper()
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s is out of date (%v); run UPDATE=1 go test ./ui/... and read the change", path, err)
	}
}
