"""A permutation"""

import numpy as np

from solvers import Permutation

duration = np.array([7, 3, 9, 4, 6, 2, 8, 5])
deadline = np.array([20, 9, 25, 30, 12, 28, 18, 35])

variables = Permutation(len(duration))  # x holds each of 0, 1, ..., 7 once.


def compute_cost(x):
    time, lateness = 0, 0
    for job in x:
        time += duration[job]
        lateness += max(0, time - deadline[job])
    return lateness
