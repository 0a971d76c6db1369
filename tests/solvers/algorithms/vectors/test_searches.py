"""The answers of the searches of real vectors, and their behaviour on difficult inputs."""

import statistics

import numpy as np
import pytest

import solvers
from solvers.api import create_request
from solvers.encodings.real_parameters import VECTOR_ALGORITHMS
from solvers.problems.function.generators import RotatedFunctionOptions, generate_rotated_instance
from solvers.runs.runner import run_request
from tests.driving import run_with_interruptions

POPULATION_ALGORITHMS = ["particle-swarm", "differential-evolution", "cma-es"]
G10 = {
    "formula": "x1 + x2 + x3",
    "bounds": "100:10000, 1000:10000, 1000:10000" + ", 10:1000" * 5,
    "constraints": "x4 + x6 <= 400; x5 + x7 - x4 <= 400; x8 - x5 <= 100; "
    "833.33252x4 + 100x1 - 83333.333 <= x1*x6; 1250x5 + x2*x4 - 1250x4 <= x2*x7; "
    "1250000 + x3*x5 - 2500x5 <= x3*x8",
}


def load_formula(formula, bounds="-5:5", **options):
    return solvers.load(problem="function", formula=formula, bounds=bounds, **options)


def solve_once(instance, algorithm="auto", steps=20_000, **options):
    return solvers.solve(instance, algorithm, steps=steps, threads=1, **options)


@pytest.mark.parametrize(
    ("algorithm", "preset"),
    [(item.name, preset) for item in VECTOR_ALGORITHMS for preset in item.preset_names],
)
def test_no_algorithm_evaluates_outside_bounds(algorithm, preset):
    lower, upper, evaluated = np.array([0.1, -3, 7]), np.array([0.3, -2.5, 7]), []

    def compute_cost(x):
        evaluated.append(x.copy())
        return x[0] - x[1]

    instance = solvers.define_problem(compute_cost, solvers.Real(lower, upper, size=3))
    solve_once(instance, algorithm, 60 if algorithm == "genetic" else 2500, preset=preset)
    points = np.array(evaluated)
    assert len(points) >= 60 and (lower <= points).all() and (points <= upper).all()


@pytest.mark.parametrize("algorithm", ["auto", *POPULATION_ALGORITHMS])
class TestEverySearch:
    def test_solves_g06(self, algorithm):
        assert round(solve_once(solvers.load("example:g06"), algorithm).cost, 4) == -6961.8139

    def test_solves_g10(self, algorithm):
        assert solve_once(load_formula(**G10), algorithm, 40_000).cost == pytest.approx(7049.248, rel=1e-6)

    @pytest.mark.parametrize("dimension", [2, 12, 30])
    def test_reaches_vertex_of_simplex(self, algorithm, dimension):
        instance = load_formula("-sum(i x[i])", "0:1", constraints="sum(x[i]) <= 1", dimension=dimension)
        result = solve_once(instance, algorithm, 100_000, target=-dimension + 1e-10)
        assert result.cost == pytest.approx(-dimension, abs=1e-9)

    def test_follows_equality(self, algorithm):
        instance = load_formula("x^2 + (y - 1)^2", "-1:1", constraints="y = x^2")
        assert solve_once(instance, algorithm, 5000).cost == pytest.approx(0.75, abs=1e-8)

    def test_uses_total_violation(self, algorithm):
        instance = solvers.define_problem(
            lambda x: x[0] + x[1],
            solvers.Real(-2, 2, size=2),
            compute_violation=lambda x: max(0.0, x[0] ** 2 + x[1] ** 2 - 1),
        )
        assert solve_once(instance, algorithm).cost == pytest.approx(-(2**0.5), abs=1e-4)

    def test_solves_mixed_integer_problem(self, algorithm):
        instance = load_formula("sum((x[i] - 0.7i)^2)", "-20:20", integers="x1,x2,x4", dimension=5)
        assert solve_once(instance, algorithm).solution.x == pytest.approx([1, 1, 2.1, 3, 3.5], abs=1e-5)

    def test_reports_contradictory_constraints(self, algorithm):
        instance = load_formula("x + y", constraints="x + y >= 1; x + y <= 0")
        assert solve_once(instance, algorithm, 3000).status == "not-found"

    def test_solves_largest_dimension(self, algorithm):
        instance = load_formula("sum((x[i] - i/50)^2)", dimension=100)
        assert solve_once(instance, algorithm, 60_000, target=1e-8).cost <= 1e-8

    @pytest.mark.parametrize("bounds", ["-1e30:1e30", "0:1e-300", "2:2, -1:9"])
    def test_survives_extreme_bounds(self, algorithm, bounds):
        result = solve_once(load_formula("(x - 2)^2 + (y - 3)^2", bounds), algorithm, 150_000)
        assert result.cost == pytest.approx(13 * (bounds == "0:1e-300"), abs=1e-6)

    def test_restarts_do_not_depend_on_slices(self, algorithm):
        instance = load_formula("x^2 + (y - 1)^2", "-1:1", constraints="y = x^2; x >= 0.8")
        request = create_request(instance, algorithm, steps=2500, threads=1)
        first, second = run_with_interruptions(request), run_request(request)
        assert (first.solution.x == second.solution.x).all() and first.statistics == second.statistics


@pytest.mark.parametrize("algorithm", POPULATION_ALGORITHMS)
def test_textbook_run_ends_by_itself_on_any_core_count(algorithm):
    instance = solvers.load("example:six-hump-camel")
    first, second = (solvers.solve(instance, algorithm, "textbook", threads=count) for count in (1, 3))
    assert (first.steps, first.cost) == (second.steps, second.cost)
    assert first.stop_reason in ("converged", "generations")
    assert first.cost == pytest.approx(-1.0316285, abs=1e-6)


@pytest.mark.parametrize(("condition", "max_evaluations"), [(1, 1600), (1e6, 5000)])
def test_cma_es_needs_few_evaluations(condition, max_evaluations):
    """pycma takes about 1,200 evaluations on the sphere and 4,100 on the ellipsoid."""
    instance = generate_rotated_instance(RotatedFunctionOptions("ellipsoid", 10, condition))
    results = [solve_once(instance, "cma-es", target=1e-6, seed=seed) for seed in range(5)]
    assert statistics.median(result.steps for result in results) < max_evaluations


@pytest.mark.parametrize("family", ["ellipsoid", "rastrigin", "sharp-ridge", "absolute", "step"])
def test_auto_solves_rotated_functions(family):
    instance = generate_rotated_instance(RotatedFunctionOptions(family, 10))
    assert solve_once(instance, steps=1_500_000, target=1e-6).stop_reason == "target"


def test_auto_changes_integer_that_constraints_link_to_real_variables():
    formula = "(x - 1.4)^2 + (y - 2)^2 + (z - 0.3)^2"
    instance = load_formula(formula, "-3.5:3.5", integers="x", constraints="y = z^2; x + y < 2.5")
    costs = [solve_once(instance, seed=seed).cost for seed in range(1, 4)]
    assert costs == pytest.approx([1.26515] * 3, abs=1e-5)


@pytest.mark.parametrize("algorithm", ["annealing", "tabu-search", "genetic"])
def test_repair_lets_random_moves_follow_constraints(algorithm):
    parabola = load_formula("x^2 + (y - 1)^2", "-1:1", constraints="y = x^2")
    assert solve_once(parabola, algorithm, 3000).cost == pytest.approx(0.75, abs=1e-4)
    assert solve_once(solvers.load("example:g06"), algorithm, 3000).cost == pytest.approx(
        -6961.8139, abs=1e-2
    )
