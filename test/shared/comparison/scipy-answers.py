"""Writes scipy-answers.json. Run it from this folder, with NumPy and SciPy installed."""

import json

import numpy as np
import scipy
from scipy import stats

random = np.random.default_rng(1)


def signed_rank_cases():
    for size in (2, 5, 6, 10, 13, 14, 20, 50, 51, 120):
        smooth = random.normal(0.4, 1, size).round(6)
        whole = random.integers(-3, 6, size)
        tied = np.where(whole == 0, 1, whole)
        for differences in (smooth, np.append(smooth[1:], 0), tied, whole, np.abs(smooth)):
            yield {"differences": differences.tolist(), "p": stats.wilcoxon(differences).pvalue}


def corrected_t_cases():
    for size in (3, 5, 10, 50):
        for ratio in (0, 1 / 9, 1 / 4):
            for shift in (0.2, -1, 30):
                differences = random.normal(shift, 1, size).round(6)
                t = stats.ttest_1samp(differences, 0).statistic / np.sqrt(1 + size * ratio)
                yield {"differences": differences.tolist(), "ratio": ratio, "p": 2 * stats.t.sf(abs(t), size - 1)}


with open("scipy-answers.json", "w") as file:
    answers = {"wilcoxon": list(signed_rank_cases()), "correctedT": list(corrected_t_cases())}
    json.dump({"scipy": scipy.__version__, **answers}, file)
