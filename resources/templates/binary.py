"""Binary variables"""

import numpy as np

from solvers import Binary

value = np.array([12, 30, 25, 8, 41, 19, 33, 27])
weight = np.array([10, 26, 19, 9, 35, 14, 30, 21])

variables = Binary(len(value))  # Each x[i] is 0 or 1.
maximise = True


def compute_cost(x):
    return (value * x).sum()


def compute_violation(x):
    """Optional: 0 if x is feasible, and larger the worse it is."""
    return max(0, (weight * x).sum() - 80)
