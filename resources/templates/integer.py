"""Integer variables"""

import numpy as np

from solvers import Integer

coins = np.array([1, 5, 12, 19, 31])

variables = Integer(0, 9, size=len(coins))  # Each x[i] is from 0 to 9.


def compute_cost(x):
    return x.sum()


def compute_violation(x):
    """Optional: 0 if x is feasible, and larger the worse it is."""
    return abs((coins * x).sum() - 140)
