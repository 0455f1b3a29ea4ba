#!/usr/bin/env bash
# Times the exact perceptron and gradient descent beside scikit-learn's, and prints Markdown tables.
# Usage: perceptron.sh [PASSES]. PYTHON names an interpreter that has scikit-learn.
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go test -c -o "$scratch/solver" ./learn/perceptron
OPENBLAS_NUM_THREADS=1 "${PYTHON:-/usr/bin/python3}" .ci/bench/perceptron.py "$scratch" "${1:-10}"
go test -c -o "$scratch/descent" ./learn/descent
go build -o "$scratch/hyperplane" .
OPENBLAS_NUM_THREADS=1 "${PYTHON:-/usr/bin/python3}" .ci/bench/descent.py "$scratch" "${1:-10}"
