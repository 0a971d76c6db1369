"""The series of targets over which the ECDF and the expected running times are computed."""

import numpy as np

from solvers.experiments.baseline import Baseline, compute_signed_target

PERCENT_GAPS = (100, 50, 20, 10, 5, 2, 1, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0)
ABSOLUTE_GAPS = tuple(10.0**power for power in range(2, -9, -1))  # The range of the BBOB benchmark.
MIN_RELATIVE_REFERENCE = 1e-4


def has_relative_targets(baseline: Baseline) -> bool:
    """A percentage of a reference near zero is meaningless."""
    return abs(baseline.reference or 0) >= MIN_RELATIVE_REFERENCE


def list_targets(baseline: Baseline) -> tuple[np.ndarray, np.ndarray]:
    """Return the gaps, in per cent or absolute, and their signed costs. The easiest is first."""
    if (reference := baseline.reference) is None:
        return np.empty(0), np.empty(0)
    if not has_relative_targets(baseline):
        return np.array(ABSOLUTE_GAPS), baseline.sign * reference + np.array(ABSOLUTE_GAPS)
    targets = [compute_signed_target(reference, baseline.sign, gap) for gap in PERCENT_GAPS]
    return np.array(PERCENT_GAPS), np.array(targets)
