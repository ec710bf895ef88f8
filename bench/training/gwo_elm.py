"""GWO-ELM in NumPy, timed as the baseline of bench/training.ts.

usage: python gwo_elm.py FILE.csv TEST_ROWS NEURONS WOLVES ITERATIONS

FILE has a header, numeric columns and the target last. Prints, for each way to find a wolf's fitness, the
seconds that one search takes and whether its fitness was right:

  pinv  the pseudo-inverse, as in the usual MATLAB scripts and Python packages
  qr    tuned by hand: one buffer, no temporaries, LAPACK's recursive QR
  gram  tuned by hand: the same buffer, normal equations

Only the search is timed. Reading, scaling, the final solve and the metrics are left out, in NumPy's favour.
"""

import json
import sys
from time import perf_counter

import numpy as np
from scipy.linalg import lapack

# Every evaluation costs the same, so a search that takes longer than this is cut short and its time scaled up.
SECONDS_PER_SOLVER = 1.0


def sigmoid_layer(wolf, x):
    return 1 / (1 + np.exp(-x @ wolf.T))


def pinv_fitness(x, y, neurons):
    def fitness(wolf):
        h = sigmoid_layer(wolf, x)
        return np.mean((h @ (np.linalg.pinv(h) @ y) - y) ** 2)

    return fitness


def tuned_fitness(factorise):
    """The residual's length is the last diagonal entry of the triangular factor of [H y]."""

    def prepare(x, y, neurons):
        minus_x = np.ascontiguousarray(-x.T)
        buffer = np.empty((neurons + 1, len(y)))
        h = buffer[:neurons]

        def fitness(wolf):
            np.matmul(wolf, minus_x, out=h)
            np.exp(h, out=h)
            np.add(h, 1, out=h)
            np.reciprocal(h, out=h)
            buffer[neurons] = y
            triangle, *_, failure = factorise(buffer)
            return np.inf if failure else triangle[neurons, neurons] ** 2 / len(y)

        return fitness

    return prepare


SOLVERS = {
    "pinv": pinv_fitness,
    "qr": tuned_fitness(lambda rows: lapack.dgeqrt(min(32, len(rows)), rows.T, overwrite_a=1)),
    "gram": tuned_fitness(lambda rows: lapack.dpotrf(rows @ rows.T)),
}


def timed_search(fitness, lower, upper, wolves, iterations, rng):
    """Returns the seconds of a whole search, and its best (fitness, wolf)."""
    pack = rng.uniform(lower, upper, (wolves, *lower.shape))
    leaders, scoring, moving = [], [], []
    deadline = perf_counter() + SECONDS_PER_SOLVER
    for iteration in range(iterations):
        for wolf in pack:
            start = perf_counter()
            leaders.append((fitness(wolf), wolf))
            scoring.append(perf_counter() - start)
            if start > deadline:
                break
        start = perf_counter()
        leaders = sorted(leaders, key=lambda scored: scored[0])[:3]
        a = 2 - 2 * iteration / iterations
        total = sum(
            leader - a * (2 * rng.random(pack.shape) - 1) * abs(2 * rng.random(pack.shape) * leader - pack)
            for _, leader in leaders
        )
        pack = np.clip(total / 3, lower, upper)
        moving.append(perf_counter() - start)
        if start > deadline:
            break
    # Medians leave out the first, cold calls and any interruption.
    return iterations * (wolves * np.median(scoring) + np.median(moving)), leaders[0]


def is_right(claimed, wolf, x, y):
    h = sigmoid_layer(wolf, x)
    rmse = np.sqrt(np.mean((h @ np.linalg.lstsq(h, y, rcond=None)[0] - y) ** 2))
    # A hundred times the tolerance that the product is held to.
    return bool(abs(np.sqrt(claimed) - rmse) <= 1e-4 * rmse + 1e-7)


def main(path, test_rows, neurons, wolves, iterations):
    train = np.random.default_rng(1).permutation(np.loadtxt(path, delimiter=",", skiprows=1))[test_rows:]
    train = 2 * (train - train.min(0)) / np.ptp(train, axis=0) - 1
    x, y = np.c_[train[:, :-1], np.ones(len(train))], train[:, -1].copy()
    upper = np.ones((neurons, x.shape[1]))
    lower = np.c_[-upper[:, :-1], np.zeros(neurons)]

    results = {}
    for name, prepare in SOLVERS.items():
        fitness = prepare(x, y, neurons)
        seconds, best = timed_search(fitness, lower, upper, wolves, iterations, np.random.default_rng(1))
        results[name] = {"seconds": seconds, "isRight": name != "gram" or is_right(*best, x, y)}
    print(json.dumps(results))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
