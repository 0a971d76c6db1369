"""The estimates of many vectors at once, against the verifier's values."""

import math

import numpy as np
import pytest

import solvers
from solvers.algorithms.vector_space import estimate_energies
from solvers.api import create_request
from solvers.jit.decorators import kernel
from solvers.problems.function.search.space import FunctionSpace
from solvers.runs.runner import run_request
from tests.driving import run_with_interruptions

VECTORS = np.random.default_rng(1).uniform(-5, 5, (2, 43))


@kernel
def run_estimate_energies(estimator, vectors, energies):
    estimate_energies(estimator, vectors, energies)


def load_formula(formula, **options):
    return solvers.load(problem="function", formula=formula, bounds="-5:5", dimension=2, **options)


def compute_estimates(instance):
    estimator, energies = FunctionSpace(instance).create_estimator(43), np.full(43, math.nan)
    for vectors in (-VECTORS, VECTORS):  # The second call must not depend on the first.
        run_estimate_energies(estimator, vectors, energies)
    return energies


@pytest.mark.parametrize(
    "formula",
    [
        "y",
        "cos(x) + 0y",
        "sin(x*y)",
        "cos(1e5x) - sin(1e5y)",
        "sin(1e-20x) / (1e-20y)",
        "(x + y)^2 * (x + y) - (x - y)^3 / floor(y)",
        "sqrt(x) + exp(y) + min(log(y), abs(x))",
        "exp(300x) + atan2(x, y)",
    ],
)
def test_estimates_match_verifier(formula):
    instance = load_formula(formula)
    expected = np.array([instance.program.evaluate_scalars(vector) for vector in VECTORS.T])
    expected[np.isinf(expected)] = math.nan
    assert compute_estimates(instance) == pytest.approx(expected, rel=1e-14, abs=1e-15, nan_ok=True)


def test_estimates_round_integers_and_negate_maximised_cost():
    instance = load_formula("x + y", integers="x", sense="max")
    assert (compute_estimates(instance) == -(np.rint(VECTORS[0]) + VECTORS[1])).all()


@pytest.mark.parametrize(
    ("formula", "options"), [("cos(1e12x) + y", {}), ("x + y", {"constraints": "x <= y"})]
)
def test_large_angles_and_constraints_have_no_estimate(formula, options):
    assert np.isnan(compute_estimates(load_formula(formula, **options))).all()


def test_swarm_reports_exact_cost_wherever_slices_end():
    instance = load_formula("sin(7x) + cos(9y) + (x^2 + y^2) / 9")
    request = create_request(instance, "particle-swarm", "textbook", steps=1234, threads=1)
    first, second = run_with_interruptions(request), run_request(request)
    assert (first.solution.x == second.solution.x).all()
    assert second.history["best"][-1] == instance.program.evaluate_scalars(second.solution.x)
