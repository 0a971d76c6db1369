import math
import sys

from solvers.algorithms.feasibility import decode_violation, is_feasible_energy, penalise_energy


def test_energies_rank_by_violation_and_then_by_cost():
    feasible = [penalise_energy(cost, 0.0) for cost in (-1e300, -1.0, 1e-300, 1e100, sys.float_info.max)]
    violations = (5e-324, 1e-40, math.nextafter(1e-40, 1), 1.0, math.nextafter(1, 2), 1e50, math.inf)
    infeasible = [penalise_energy(-1e300, violation) for violation in violations]
    assert feasible + infeasible == sorted({*feasible, *infeasible})
    assert all(map(is_feasible_energy, feasible))
    assert not any(map(is_feasible_energy, infeasible))
    assert math.isfinite(infeasible[-1])


def test_a_feasible_cost_and_a_violation_are_kept_exactly():
    assert penalise_energy(0.1, 0.0) == 0.1
    assert decode_violation(0.1) == 0
    assert decode_violation(penalise_energy(5.0, 0.1)) == 0.1


def test_undefined_values_have_infinite_energy():
    assert penalise_energy(math.nan, 0.0) == penalise_energy(-math.inf, 0.0) == math.inf
    assert penalise_energy(1.0, math.nan) == math.inf
    assert penalise_energy(math.nan, 2.0) == penalise_energy(1.0, 2.0)
