"""Times `BINARY fit -a smo` beside libsvm's svm-train: whole process, same file, best of some runs."""

import argparse
import json
import os
import re
import subprocess
import tempfile
import time

import numpy as np
from sklearn import datasets


def labelled(random, scores, flipped):
    """Splits the scores at their median, and then flips a share of the labels."""
    y = np.where(scores > np.median(scores), 1, -1)
    return np.where(random.random(len(y)) < flipped, -y, y)


def gaussians(random, n, d):
    """Two unit Gaussians whose centres are 2.5 apart, so about 11% overlap."""
    y = random.choice([-1, 1], n)
    return (random.normal(size=(n, d)) + 1.25 / d**0.5 * y[:, None]).round(6), y


def survey(random, n, d):
    """Columns in their own units: ages, incomes, ratios and the like."""
    x, y = gaussians(random, n, d)
    scales = np.resize([12, 20000, 0.3, 110, 7, 1500, 30, 2], d)
    return ((x + 4) * scales).round(2), y


def mild(random, n, d):
    """Marks and measurements whose spreads differ by no more than 30 times."""
    x, y = gaussians(random, n, d)
    return ((x + 3) * np.resize([10, 30, 1, 4], d)).round(1), y


def census(random, n, d):
    """Twelve one-hot questions."""
    x, width = np.zeros((n, d)), d // 12
    for first in range(0, 12 * width, width):
        x[np.arange(n), first + random.choice(width, n, p=random.dirichlet(np.ones(width)))] = 1
    return x, labelled(random, x @ random.normal(size=d) + 1.5 * random.normal(size=n), 0)


def raw_census(random, n, d):
    """The same, with an age and an income in front."""
    x, y = census(random, n, d - 2)
    age, income = 40 + 3 * y + 12 * random.normal(size=n), random.lognormal(10.5 + 0.2 * y, 0.5)
    return np.c_[age.round(), income.round(), x], y


def pixels(random, n, d):
    """A fifth of the cells are not zero, and the classes are nearly separable."""
    x = (random.random((n, d)) * (random.random((n, d)) < 0.2)).round(3)
    return x, labelled(random, x @ random.normal(size=d), 0.01)


def words(random, n, d):
    """One cell in 100 is 1, and the classes are nearly separable."""
    x = 1.0 * (random.random((n, d)) < 0.01)
    return x, labelled(random, x @ random.normal(size=d), 0.01)


def articles(random, n, d):
    """Rows of unit length, in which a few words are common and most are rare."""
    x = random.poisson(8 / np.arange(4, d + 4), (n, d)) * np.log(np.arange(2, d + 2))
    x = (x / np.linalg.norm(x, axis=1, keepdims=True)).round(4)
    return x, labelled(random, x @ random.normal(size=d), 0.05)


def rings(random, n, d):
    x = random.normal(size=(n, d)).round(4)
    return x, labelled(random, np.linalg.norm(x, axis=1) + 0.2 * random.normal(size=n), 0)


def real(load, positive, unit=1):
    def read(*_):
        x, target = load()
        return x / unit, np.where(positive(target), 1, -1)

    return read


SHAPES = {
    "Gaussians": gaussians, "survey": survey, "marks": mild, "census": census, "raw census": raw_census,
    "pixels": pixels, "words": words, "articles": articles, "rings": rings,
    "wine": real(lambda: datasets.load_wine(return_X_y=True), lambda t: t == 1),
    "diabetes": real(lambda: datasets.load_diabetes(return_X_y=True, scaled=False), lambda t: t > 140),
    "breast cancer": real(lambda: datasets.load_breast_cancer(return_X_y=True), lambda t: t == 1),
    "digits": real(lambda: datasets.load_digits(return_X_y=True), lambda t: t % 2 == 1, 16),
}

# Shape, points, features, kernel, C. The unscaled ones come first.
PROBLEMS = [
    ("wine", 178, 13, "linear", 1), ("diabetes", 442, 10, "linear", 1), ("breast cancer", 569, 30, "linear", 1),
    ("survey", 60, 2, "linear", 1), ("survey", 768, 8, "linear", 1), ("marks", 400, 4, "linear", 10),
    ("marks", 1500, 8, "linear", 1), ("marks", 4000, 20, "linear", 1), ("raw census", 1000, 62, "linear", 1),
    ("Gaussians", 10000, 2, "linear", 1), ("Gaussians", 50000, 2, "linear", 1), ("Gaussians", 5000, 30, "linear", 1),
    ("Gaussians", 5000, 30, "linear", 0.001), ("Gaussians", 2000, 10, "linear", 100),
    ("Gaussians", 2000, 300, "linear", 1), ("Gaussians", 400, 2000, "linear", 1), ("digits", 1797, 64, "linear", 10),
    ("census", 8000, 120, "linear", 1), ("pixels", 2000, 784, "linear", 1), ("words", 3000, 1900, "linear", 1),
    ("words", 3000, 1900, "linear", 100), ("articles", 6000, 2000, "linear", 1),
    ("Gaussians", 10000, 2, "rbf", 1), ("Gaussians", 5000, 30, "rbf", 1), ("Gaussians", 5000, 30, "rbf", 100),
    ("Gaussians", 5000, 10, "rbf", 0.01), ("Gaussians", 4000, 5, "rbf", 100), ("Gaussians", 1500, 300, "rbf", 1),
    ("rings", 5000, 2, "rbf", 1000), ("digits", 1797, 64, "rbf", 10), ("survey", 3000, 8, "rbf", 1),
    ("census", 8000, 120, "rbf", 1), ("pixels", 2000, 784, "rbf", 10), ("words", 3000, 1900, "rbf", 10),
    ("Gaussians", 5000, 30, "poly", 1), ("rings", 4000, 3, "poly", 10), ("digits", 1797, 64, "poly", 10),
    ("articles", 4000, 2000, "poly", 1000),
]


def write(path, x, y):
    with open(path, "w") as file:
        for row, label in zip(x, y):
            print(f"{label:+d}", *(f"{k + 1}:{row[k]:.10g}" for k in np.flatnonzero(row)), file=file)


def measure(command, runs):
    """Returns the least wall time, the peak memory in MB and the output. A slow command runs once."""
    best = float("inf")
    for _ in range(runs):
        began = time.perf_counter()
        done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True)
        if (best := min(best, time.perf_counter() - began)) > 2:
            break
    return best, int(done.stderr.split()[-1]) / 1024, done.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--seed", type=int, default=2005)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="", help="a pattern for the rows to run")
    args = parser.parse_args()
    print(f"Idle, hyperplane takes {measure([args.binary, 'fit', 'lihang', '-a', 'smo'], 1)[1]:.0f} MB.\n")
    print("| Data | Size | Kernel | C | libsvm | hyperplane | Ratio | MB, libsvm | MB, ours | Dual, libsvm | Dual, ours |")
    print("|---|--:|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        file = os.path.join(folder, "data.libsvm")
        for k, (shape, n, d, kernel, cost) in enumerate(PROBLEMS):
            title = f"{shape} | {n:,} × {d:,} | {kernel} | {cost}"
            if not re.search(args.only, title):
                continue
            write(file, *SHAPES[shape](np.random.default_rng([args.seed, k]), n, d))
            kind = str(["linear", "poly", "rbf"].index(kernel))
            theirs, their_peak, log = measure(["svm-train", "-t", kind, "-c", str(cost), "-e", "0.001", file, file + ".model"], args.runs)
            ours, our_peak, out = measure([args.binary, "fit", file, "-a", "smo", "--kernel", kernel, "-C", str(cost), "--tol", "0.001", "--format", "json"], args.runs)
            model, their_dual = json.loads(out), -float(re.search(r"obj = (\S+),", log)[1])
            ending = "" if model["status"] == "converged" else " " + model["status"]
            print(f"| {title} | {theirs:.3f} s | {ours:.3f} s | {theirs / ours:.1f}x | {their_peak:.0f} | {our_peak:.0f} "
                  f"| {their_dual:.6g} | {model['dual']:.6g}{ending} |", flush=True)


if __name__ == "__main__":
    main()
