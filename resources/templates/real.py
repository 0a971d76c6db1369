"""Real variables"""

import numpy as np

from solvers import Real

variables = Real(-5, 5, size=2)  # Each x[i] is between -5 and 5.


def compute_cost(x):
    return (x**2 + 4 * np.sin(3 * x)).sum()
