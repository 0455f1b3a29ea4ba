package descent_test

import (
	"hyperplane/learn"
	"os"
	"testing"
)

// BenchmarkEpochs is our half of .ci/bench/descent.py: a whole run, without reading its file.
func BenchmarkEpochs(b *testing.B) {
	line := os.Getenv("DESCENT_RUN")
	if line == "" {
		b.Skip("run .ci/bench/perceptron.sh")
	}
	r, err := start(line)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		fresh, _ := r.Setup.Start(b.Context(), r.Data)
		fresh.At(0).Advance(b.Context(), learn.End)
	}
}
