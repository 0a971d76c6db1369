"""Combines a cost and a constraint violation into one energy, by the feasibility rules of Deb (2000).

An infeasible solution's energy is its violation times a power of two, and omits its cost. The product is
exact, whereas adding a large penalty would round small violations away.
"""

import math

from solvers.jit.decorators import inline

MIN_VIOLATION, MAX_VIOLATION = 2.0**-200, 2.0**200
VIOLATION_SCALE = 2.0**800
MIN_INFEASIBLE_ENERGY = MIN_VIOLATION * VIOLATION_SCALE  # About 4e180.
MAX_FEASIBLE_ENERGY = MIN_INFEASIBLE_ENERGY / 2


@inline
def penalise_energy(energy: float, violation: float) -> float:
    """Return `energy`, the signed cost, if `violation` is 0, and otherwise more than any such energy.

    The result is infinite if `violation` is NaN, or if it is 0 and `energy` is not finite.
    """
    if violation > 0:
        return min(max(violation, MIN_VIOLATION), MAX_VIOLATION) * VIOLATION_SCALE
    return min(energy, MAX_FEASIBLE_ENERGY) if violation <= 0 and math.isfinite(energy) else math.inf


@inline
def is_feasible_energy(energy: float) -> bool:
    """Return whether a result of `penalise_energy` is that of a feasible solution."""
    return energy < MIN_INFEASIBLE_ENERGY


@inline
def decode_violation(energy: float) -> float:
    """Return the violation in a result of `penalise_energy`."""
    return 0.0 if is_feasible_energy(energy) else energy / VIOLATION_SCALE
