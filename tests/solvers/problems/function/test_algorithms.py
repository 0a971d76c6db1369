import numpy as np
import pytest

from solvers.algorithms.annealing.kernel import finish_move, propose_complete_move
from solvers.api import create_request, load, save, solve
from solvers.problems.function.generators import FAMILIES, ShiftedFunctionOptions, generate_instance
from solvers.problems.function.instance import Point
from solvers.problems.function.search.model import FunctionModel
from solvers.problems.function.spec import PROBLEM
from solvers.problems.loading import list_examples
from tests.driving import collect_explained_steps

ALGORITHMS = [
    "auto",
    "annealing",
    "hill-climbing",
    "genetic",
    "particle-swarm",
    "differential-evolution",
    "cma-es",
]
NOISES = ["gaussian", "cauchy", "uniform"]


def load_formula(formula, bounds="-5:5", **options):
    return load(problem="function", formula=formula, bounds=bounds, **options)


@pytest.mark.parametrize("name", list_examples(PROBLEM))
def test_auto_finds_optimum_of_saved_example(name, tmp_path):
    save(load(f"example:{name}"), tmp_path / "saved.json")
    instance = load(tmp_path / "saved.json")
    result = solve(instance, steps=150_000, threads=1)
    assert result.cost == pytest.approx(instance.reference.cost, abs=1e-8)


@pytest.mark.parametrize("family", FAMILIES)
def test_auto_finds_shifted_optima(family):
    result = solve(generate_instance(ShiftedFunctionOptions(family, 10, seed=3)), target=1e-6, threads=1)
    assert result.stop_reason == "target"
    assert result.cost + 1e-12 >= 0 and np.abs(result.solution.x).max() > 0.5


def test_textbook_annealing_cools_100_chains_to_final_temperature():
    result = solve(load("example:six-hump-camel"), "annealing", "textbook")
    assert result.cost == pytest.approx(-1.0316285, abs=1e-4)
    assert np.abs(result.solution.x) == pytest.approx([0.08983, 0.7126], abs=0.005)
    temperatures = result.history["temperature"]
    assert (result.steps, temperatures[0]) == (100 * 917, 100)
    assert temperatures[-1] == pytest.approx(0.01, rel=0.01)


@pytest.mark.parametrize(
    ("algorithm", "preset", "parameters"),
    [
        *((algorithm, "default", {}) for algorithm in ALGORITHMS),
        *(("annealing", "default", {"move": move}) for move in [*NOISES, "temperature"]),
        *(("hill-climbing", "default", {"move": move}) for move in NOISES),
        ("hill-climbing", "default", {"rule": "best"}),
        ("genetic", "textbook", {}),
        ("genetic", "textbook", {"coding": "real"}),
        ("genetic", "default", {"coding": "binary"}),
        ("genetic", "default", {"crossover": "one-point"}),
    ],
)
def test_maximisation_reports_cost_with_original_sign(algorithm, preset, parameters):
    result = solve(load("example:rising-wave"), algorithm, preset, parameters, threads=2)
    assert result.cost == pytest.approx(3.850274, abs=1e-4)
    assert result.solution.x == pytest.approx([1.850547], abs=1e-3)
    assert result.history["best"][-1] == result.cost


@pytest.mark.parametrize("move", ["self-adjusting", *NOISES, "temperature"])
@pytest.mark.parametrize("step_size", [0.3, 1e100])
def test_moves_stay_within_bounds(move, step_size):
    model = FunctionModel(load_formula("x + y + z", "0:1, -3:-2.5, 7:7"))
    parameters = PROBLEM.get_algorithm("annealing").parameters(move=move, amplitude=step_size)
    moves, rng = model.create_move_operator(parameters), np.random.default_rng(1)
    state = moves.create_state()
    moves.set_solution(state, Point(model.space.lower))
    for _ in range(300):
        finish_move(state, propose_complete_move(state, rng, step_size) < np.inf)
        evaluated = state.objective.registers[:3]
        assert (model.space.lower <= evaluated).all() and (evaluated <= model.space.upper).all()


def test_hybrid_explains_jumps_local_search_and_cma_es():
    request = create_request(load_formula("x - y", "0:1"), steps=4000, threads=1)
    frames, result = collect_explained_steps(request, 300)
    assert {line for frame in frames for line in frame.explanation.pseudocode_lines} == {1, 2, 5}
    assert result.cost == -1


@pytest.mark.parametrize("algorithm", ALGORITHMS)
class TestEveryAlgorithm:
    def test_undefined_points_are_infeasible(self, algorithm):
        result = solve(load_formula("x log(x) + sqrt(1 - y^2)^-1", "-50:2"), algorithm, threads=1)
        assert result.cost == pytest.approx(1 - 1 / np.e, abs=1e-4)

    def test_reports_formula_undefined_everywhere(self, algorithm):
        result = solve(load_formula("log(-1 - x^2)"), algorithm, steps=500)
        assert (result.status, result.cost) == ("not-found", None)
        assert "undefined" in result.message

    @pytest.mark.parametrize("options", [{"formula": "7"}, {"formula": "x + 5", "bounds": "2:2"}])
    def test_constant_function_terminates(self, algorithm, options):
        assert solve(load_formula(**options), algorithm, steps=3000).cost == 7

    def test_preserves_optimal_initial_solution(self, algorithm):
        result = solve(load_formula("x^2"), algorithm, start=Point(np.zeros(1)), steps=500)
        assert (result.cost, result.solution.x[0]) == (0, 0)

    def test_stops_when_target_is_first_reached(self, algorithm):
        result = solve(load_formula("x^2", "-100:100"), algorithm, target=0.01, threads=1)
        assert result.stop_reason == "target" and result.cost <= 0.01
        assert not (result.history["best"][:-1] <= 0.01).any()

    def test_large_values_cause_no_precision_loss(self, algorithm):
        result = solve(load_formula("cosh(x - 3)", "-900:900"), algorithm, threads=1)
        assert result.history["best"][-1] == result.cost == pytest.approx(1, abs=1e-3)

    def test_meets_step_budget_exactly(self, algorithm):
        assert solve(load("example:griewank"), algorithm, steps=77, threads=2).steps == 77


def test_linear_cooling_to_zero_terminates():
    cooling = {"cooling": "linear", "first_temperature": 1, "cooling_step": 0.25, "final_temperature": 0}
    result = solve(
        load_formula("x^2"), "annealing", parameters=cooling | {"move": "temperature", "moves_per_level": 9}
    )
    assert result.stop_reason == "final-temperature"


def test_decaying_step_size_terminates_at_local_optimum():
    result = solve(load_formula("x^2", "-1:2"), "hill-climbing", "textbook")
    assert result.stop_reason == "local-optimum" and result.cost < 1e-12


@pytest.mark.parametrize(
    ("formula", "is_centre"), [("x^2 + y^2", True), ("log(x - 1) + y", False), ("-x^2 - y^2", False)]
)
def test_fallback_is_better_of_centre_and_random_sample(formula, is_centre):
    instance = load_formula(formula)
    point = PROBLEM.create_fallback_solution(instance, FunctionModel(instance))
    assert np.isfinite(PROBLEM.verify_solution(instance, point)) and (not point.x.any()) == is_centre
    assert not PROBLEM.create_fallback_solution(instance, None).x.any()
