"""Run by perceptron.sh. Both solvers get the same points in memory, and the best of five fits counts."""

import itertools
import os
import subprocess
import sys
import timeit

import numpy as np
from sklearn.linear_model import Perceptron

POINTS, REPEATS = 100_000, 5
scratch, passes = sys.argv[1], int(sys.argv[2])


def make(features, places, noise):
    """Points labelled by a plane, after noise is added to their distance from it."""
    random = np.random.default_rng(features)
    x = random.normal(size=(POINTS, features))
    if places:
        x = x.round(places)
    normal = random.normal(size=features)
    distance = x @ normal / np.linalg.norm(normal) + 0.3
    return x, np.where(distance + noise * random.normal(size=POINTS) > 0, 1, -1)


def ours(x, y):
    """Returns seconds, the passes made before the run ended, and b."""
    path = os.path.join(scratch, "points")
    with open(path, "w") as file:
        for row, label in zip(x.tolist(), y):
            print(",".join(map(repr, row)) + ("+" if label > 0 else "-"), file=file)
    output = subprocess.check_output(
        [os.path.join(scratch, "solver"), "-test.run=^$", "-test.bench=Passes", "-test.benchtime=1x", f"-test.count={REPEATS}"],
        env=os.environ | {"PERCEPTRON_FILE": path, "PERCEPTRON_PASSES": str(passes)},
        text=True,
    )
    lines = [line.split() for line in output.splitlines() if "ns/op" in line]
    runs = [dict(zip(words[3::2], map(float, words[2::2]))) for words in lines]
    return min(run["ns/op"] for run in runs) / 1e9, max(1, round(runs[0]["passes"])), runs[0]["b"]


print("| Features | Decimals | Classes | Passes | hyperplane | scikit-learn | Ratio | Same b |")
print("|--:|---|---|--:|--:|--:|--:|---|")
for features, places, noise in itertools.product((2, 30), (1, 6, None), (0, 0.5)):
    x, y = make(features, places, noise)
    seconds, made, b = ours(x, y)
    model = Perceptron(shuffle=False, tol=None, max_iter=made)
    theirs = min(timeit.repeat(lambda: model.fit(x, y), number=1, repeat=REPEATS))
    print(
        f"| {features} | {places or 'all'} | {'overlapping' if noise else 'separable'} | {made}",
        f"| {seconds * 1000:.1f} ms | {theirs * 1000:.1f} ms | {theirs / seconds:.1f}x",
        f"| {'yes' if b == model.intercept_[0] else 'no'} |",
        flush=True,
    )
