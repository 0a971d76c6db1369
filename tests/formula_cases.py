"""Formulas as users paste them, each with its bounds as a range and as a list of pairs, and its minimum."""

import math

import pytest

_ROWS = (  # The formula, its number of variables, the bounds of each, and the minimum.
    ("x[0]**2 + (x[1]-1)**2", 2, (-5, 5), 0),
    ("lambda x: x[0]**2 + (x[1]-1)**2", 2, (-5, 5), 0),
    ("np.square(x1-1) + np.sin(x2)", 2, (-3, 3), -1),
    ("@(x) (x(1)-1).^2 + 2.*x(2).^2./3;", 2, (-3, 3), 0),
    ("=POWER(x-1,2)+SQRT(4)*PI()", 1, (-3, 3), math.tau),
    (r"\frac{x^2}{2} + \sin(y)", 2, (-3, 3), -1),
    ("cos^2(x) + 1", 1, (0, 3), 1),
    ("round(x)^2 - 3*round(x)", 1, (-5, 5), -2),
    ("def f(x):\n    shifted = x - 0.5\n    return np.sum(np.round(shifted)**2) + 1\n", 2, (-3, 3), 1),
)
PASTED_FORMULAS = pytest.mark.parametrize(
    ("formula", "bounds", "minimum"),
    [
        (formula, bounds, minimum)
        for formula, dimension, (low, high), minimum in _ROWS
        for bounds in (f"{low}:{high}", str([(low, high)] * dimension).replace(" ", ""))
    ],
)
