"""Run by perceptron.sh. Both solvers get the same points in memory, and the best of five fits counts.
The whole command is timed too, against a Python process that reads the same file and fits it."""

import itertools
import json
import os
import subprocess
import sys
import timeit

import numpy as np
from sklearn.linear_model import SGDClassifier

POINTS, REPEATS, RATE, PENALTY = 100_000, 5, 0.005, 0.001
NAMES = {"hinge": "hinge", "logistic": "log_loss", "squared": "squared_error"}
scratch, epochs = sys.argv[1], int(sys.argv[2])
path = os.path.join(scratch, "points.csv")


def best(work, repeats=REPEATS):
    return min(timeit.repeat(work, number=1, repeat=repeats))


print("| Features | Loss | hyperplane | scikit-learn | Ratio | Whole command | Same b |")
print("|--:|---|--:|--:|--:|--:|---|")
for features, loss in itertools.product((2, 30), NAMES):
    random = np.random.default_rng(features)
    x = random.normal(size=(POINTS, features)).round(4)
    y = np.where(x.sum(axis=1) / np.sqrt(features) + 0.3 + 0.5 * random.normal(size=POINTS) > 0, 1, -1)
    np.savetxt(path, np.c_[x, y], fmt="%.6g", delimiter=",")
    flags = f"--loss {loss} --rate {RATE} --l2 {PENALTY} --epochs {epochs}"
    output = subprocess.check_output(
        [os.path.join(scratch, "descent"), "-test.run=^$", "-test.bench=Epochs", "-test.benchtime=1x", f"-test.count={REPEATS}"],
        env=os.environ | {"DESCENT_RUN": f"{path} {flags}"},
        text=True,
    )
    ours = min(float(line.split()[2]) for line in output.splitlines() if "ns/op" in line) / 1e9
    settings = dict(loss=NAMES[loss], alpha=PENALTY, learning_rate="constant", eta0=RATE, shuffle=False, tol=None, max_iter=epochs)
    model = SGDClassifier(**settings)
    theirs = best(lambda: model.fit(x, y))

    command = [os.path.join(scratch, "hyperplane"), "fit", path, "--format", "json", *flags.split()]
    script = f"import numpy, sklearn.linear_model as m; t = numpy.loadtxt({path!r}, delimiter=','); m.SGDClassifier(**{settings}).fit(t[:, :-1], t[:, -1])"
    whole = best(lambda: subprocess.run([sys.executable, "-c", script]), 2) / best(lambda: subprocess.run(command, capture_output=True), 2)
    b = json.loads(subprocess.run(command, capture_output=True).stdout)["b"]
    print(
        f"| {features} | {loss} | {ours * 1000:.0f} ms | {theirs * 1000:.0f} ms | {theirs / ours:.1f}x | {whole:.1f}x",
        f"| {'yes' if abs(b - model.intercept_[0]) < 1e-6 else 'no'} |",
        flush=True,
    )
