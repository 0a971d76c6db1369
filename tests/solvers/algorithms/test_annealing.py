import collections
import itertools
import math

import numpy as np
import pytest

import solvers
from solvers.algorithms.annealing.boltzmann import compute_acceptance_probability
from solvers.algorithms.annealing.fitting import describe_fitting
from solvers.algorithms.annealing.preview import preview_cooling
from solvers.algorithms.annealing.search import create_searches
from solvers.api import create_request
from solvers.core.search import SearchContext, SliceLimits
from solvers.errors import InputError
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.spec import PROBLEM
from solvers.runs.runner import run_request
from tests.driving import collect_explained_steps
from tests.tours import create_matrix_instance, create_plane_instance, create_random_instance

CITIES = create_random_instance(30)


def run_annealing(instance=CITIES, steps=None, **parameters):
    return solvers.solve(instance, "annealing", parameters=parameters, steps=steps, threads=1)


def record_temperatures(**parameters):
    """Return the temperature of each move of a short run with one move per level."""
    history = run_annealing(moves_per_level=1, steps=parameters.pop("steps", 300), **parameters).history
    return history["temperature"][1:].tolist()


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({"cooling_rate": 0.5, "final_temperature": 12.5}, [100, 50, 25, 12.5]),
        ({"cooling": "linear", "cooling_step": 20, "final_temperature": 60}, [100, 80, 60]),
        ({"cooling": "linear", "cooling_step": 50, "final_temperature": 0}, [100, 50, 0]),
        ({"cooling": "logarithmic", "levels": 3}, [100 / math.log(math.e + level) for level in range(3)]),
        ({"cooling": "fast", "final_temperature": 25}, [100, 50, 100 / 3, 25]),
        ({"cooling": "quench", "levels": 3}, [100, 0, 0]),
        ({"cooling_rate": 0.5, "final_temperature": 25, "reheats": 2}, [100, 50, 25, 50, 25, 50, 25]),
        ({"final_temperature": 1, "steps": 3}, [100, 10, 1]),
        ({"final_temperature": 1, "levels": 3}, [100, 10, 1]),
        ({"cooling": "linear", "final_temperature": 0, "steps": 5}, [100, 75, 50, 25, 0]),
    ],
)
def test_temperatures_follow_schedule_formula(parameters, expected):
    assert record_temperatures(first_temperature=100, **parameters) == pytest.approx(expected)


@pytest.mark.parametrize(
    "parameters",
    [
        {"cooling_rate": 0.9},
        {"cooling": "linear", "cooling_step": 3},
        {"cooling": "fast"},
        {"cooling": "logarithmic", "levels": 40},
    ],
)
def test_preview_matches_kernel_schedule(parameters):
    changes = {"first_temperature": 100, "final_temperature": 4, **parameters}
    actual = record_temperatures(**changes)
    preview = preview_cooling(PROBLEM.get_algorithm("annealing").create_parameters(changes=changes))
    assert np.interp(range(len(actual)), preview.x, preview.y) == pytest.approx(actual, rel=0.02)
    assert preview.x[-1] == pytest.approx(len(actual) - 1, abs=1)


def test_adaptive_cooling_varies_rate_and_reaches_final_temperature():
    changes = {
        "cooling": "adaptive",
        "first_temperature": 300,
        "final_temperature": 1,
        "moves_per_level": 500,
    }
    for extra_changes in ({"cooling_rate": 0.9}, {"steps": 30_000}):
        levels = np.unique(run_annealing(**changes, **extra_changes).history["temperature"])
        assert np.ptp(levels[:-1] / levels[1:]) > 0.05
        assert 1 - 1e-9 <= levels[0] < 1.6


def test_cycle_length_doubles():
    temperatures = np.array(record_temperatures(first_temperature=100, final_temperature=1, first_cycle=20))
    assert np.diff(np.flatnonzero(temperatures == 100))[:3].tolist() == [21, 41, 81]
    assert temperatures[-1] == pytest.approx(1)


@pytest.mark.parametrize("rule", ["steady-mean", "little-change"])
def test_equilibrium_takes_longer_at_high_temperature(rule):
    def count_steps(temperature):
        return run_annealing(
            level_end=rule,
            moves_per_level=50,
            levels=20,
            first_temperature=temperature,
            cooling_rate=1,
            first_state="heuristic",
        ).steps

    assert 20 * 50 <= count_steps(0) < count_steps(1000) / 2 <= 20 * 50 * 20


@pytest.mark.parametrize(
    ("parameters", "reason"),
    [
        ({"unchanged_levels": 30}, "unchanged"),
        ({"steady_entropy": True}, "entropy"),
        ({"levels": 40}, "levels"),
    ],
)
def test_termination_criterion_triggers_at_low_temperature(parameters, reason):
    result = run_annealing(
        first_temperature=300, final_temperature=0, cooling_rate=0.9, moves_per_level=2000, **parameters
    )
    assert result.stop_reason == reason
    assert result.history["temperature"][-1] < 30


def test_automatic_temperature_scales_with_cost_units():
    scaled = create_plane_instance(CITIES.locations.points * 1024)
    for rule, factor in (("moves", 1024), ("largest-difference", 1024), ("variance", 1024**2)):
        results = (run_annealing(instance, 1, temperature_rule=rule) for instance in (CITIES, scaled))
        temperature, scaled_temperature = (result.history["temperature"][0] for result in results)
        assert scaled_temperature == pytest.approx(temperature * factor)


def test_initial_temperature_increases_with_acceptance_probability():
    arguments = {"temperature_rule": "largest-difference", "steps": 1}
    low, high = (run_annealing(first_acceptance=p, **arguments).history["temperature"][0] for p in (0.5, 0.9))
    assert high / low == pytest.approx(math.log(0.5) / math.log(0.9))


def test_rejects_final_temperature_above_initial():
    with pytest.raises(InputError) as error:
        run_annealing(first_temperature=1, final_temperature=2)
    assert error.value.field == "final_temperature"


@pytest.mark.parametrize(
    "parameters", [{"first_temperature": 0}, {"final_temperature": 0}, {"first_temperature": 1e100}, {}]
)
def test_handles_extreme_temperatures_and_constant_costs(parameters):
    assert run_annealing(create_matrix_instance(np.ones((9, 9))), 3000, **parameters).cost == 9
    assert np.isfinite(run_annealing(steps=3000, **parameters).history["temperature"]).all()


def test_acceptance_probabilities_match_textbook():
    cases = [(21, 100), (10, 80), (39, 60), (-1, 0), (1, 0)]
    assert [round(compute_acceptance_probability(*case), 4) for case in cases] == [
        0.8106,
        0.8825,
        0.5220,
        1,
        0,
    ]


def test_explanation_matches_kernel_step():
    frames, _ = collect_explained_steps(create_request(CITIES, "annealing", steps=300, threads=1), 200)
    outcomes = collections.Counter()
    for frame in frames:
        step, details = frame.explanation, dict(frame.explanation.details)
        assert (
            frame.snapshot.current.order.tolist()
            == (step.after if step.accepted else step.before).order.tolist()
        )
        if "Probability" in details:
            delta = PROBLEM.verify_solution(CITIES, step.after) - PROBLEM.verify_solution(CITIES, step.before)
            assert float(details["Change in energy"].replace(",", "")) == pytest.approx(delta, abs=1e-3)
            assert step.accepted == (float(details["Random draw"]) <= float(details["Probability"]))
            outcomes[step.accepted, delta > 0] += 1
    assert set(outcomes) == {(True, False), (True, True), (False, True)}


@pytest.mark.parametrize("move", ["swap", "exchange", "reverse", "or-opt"])
def test_state_frequencies_follow_boltzmann_distribution(move):
    instance = create_matrix_instance(np.random.default_rng(3).integers(1, 20, (5, 5)))
    parameters = {"move": move, "first_temperature": 12, "cooling_rate": 1, "chains": 1}
    request = create_request(instance, "annealing", parameters=parameters)
    (chain,) = create_searches(
        SearchContext(TourModel(instance), request.parameters, request.budget, 1, -math.inf)
    )
    slices, sample_count = chain.run_slices(SliceLimits(max_steps=25)), 8000
    visits = collections.Counter(
        next(slices) or tuple(chain.create_snapshot().current.order) for _ in range(sample_count)
    )
    permutations = [(0, *rest) for rest in itertools.permutations(range(1, 5))]
    weights = np.array(
        [math.exp(-PROBLEM.verify_solution(instance, Tour(np.array(order))) / 12) for order in permutations]
    )
    expected = sample_count * weights / weights.sum()
    chi_squared = sum(
        (visits[order] - count) ** 2 / count for order, count in zip(permutations, expected, strict=True)
    )
    assert chi_squared < 55  # With 23 degrees of freedom, this has a p-value of 0.0002.


@pytest.mark.parametrize(
    ("example", "optimum"), [("five-cities", 229), ("ten-cities", 192), ("twenty-cities", 200)]
)
def test_default_preset_finds_optimum_for_every_seed(example, optimum):
    instance = solvers.load(f"example:{example}")
    assert {solvers.solve(instance, "annealing", seed=seed, threads=1).cost for seed in range(1, 21)} == {
        optimum
    }


@pytest.mark.parametrize(("example", "mean"), [("ten-cities", 203), ("twenty-cities", 325)])
def test_textbook_preset_matches_published_mean_cost(example, mean):
    instance = solvers.load(f"example:{example}")
    requests = (create_request(instance, "annealing", "textbook", seed=seed) for seed in range(200))
    results = [run_request(request, prove_bound=False, sample_count=1) for request in requests]
    assert np.mean([result.cost for result in results]) == pytest.approx(mean, rel=0.025)
    assert {(result.steps, result.stop_reason) for result in results} == {(3066, "final-temperature")}
    assert example == "ten-cities" or min(result.cost for result in results) > 200


def test_initial_temperature_exceeds_intra_cluster_scale():
    rng = np.random.default_rng(0)
    centres = np.repeat(rng.random((8, 2)) * 5000, 100, axis=0)
    instance = create_plane_instance(centres + rng.normal(size=centres.shape))
    assert run_annealing(instance, steps=1).history["temperature"][0] > 500


def test_level_length_without_budget_does_not_depend_on_cooling_rate():
    instance = solvers.load("example:butterfly")
    fast, medium, slow = (
        run_annealing(instance, first_temperature=500, cooling_rate=rate) for rate in (0.5, 0.9, 0.99)
    )
    assert {result.statistics["Moves per temperature"] for result in (fast, medium, slow)} == {
        2 * len(instance.locations)
    }
    assert slow.steps / fast.steps == pytest.approx(math.log(0.5) / math.log(0.99), rel=0.15)
    assert fast.cost > 1.05 * slow.cost


def test_level_length_without_budget_does_not_depend_on_decrement():
    linear = {"cooling": "linear", "first_temperature": 100, "final_temperature": 10}
    assert [run_annealing(cooling_step=step, **linear).steps for step in (10, 1)] == [10 * 100, 91 * 100]


@pytest.mark.parametrize("rate", [0.5, 0.99])
def test_level_length_is_fitted_to_step_budget(rate):
    result = run_annealing(steps=50_000, first_temperature=500, cooling_rate=rate)
    assert 49_000 < result.steps <= 50_000


def test_levels_are_spread_over_time_limit():
    parameters = {"first_temperature": 128, "final_temperature": 1, "cooling_rate": 0.5}
    request = create_request(CITIES, "annealing", parameters=parameters, time=10)
    (chain,) = create_searches(
        SearchContext(TourModel(CITIES), request.parameters, request.budget, 1, -math.inf)
    )
    limits, temperatures = SliceLimits(max_steps=5000), []
    slices = chain.run_slices(limits)
    for fraction in (0, 0.1, 0.13, 0.51, 0.99):
        limits.time_fraction = fraction
        next(slices)
        temperatures.append(chain.get_metrics()["temperature"])
    assert temperatures == [128, 128, 64, 8, 1]


@pytest.mark.parametrize(
    ("parameters", "budget", "expected"),
    [
        ({"cooling_rate": 0.9}, {}, "a level has a fixed length"),
        ({}, {"time": 1}, "cooling rate is fitted"),
        ({"cooling": "linear"}, {"steps": 9}, "decrement is fitted"),
        ({"cooling_rate": 0.9}, {"time": 1}, "moves per temperature are fitted"),
        ({"cooling_rate": 0.9, "moves_per_level": 5}, {"steps": 9}, "Nothing is fitted"),
        ({"cooling_rate": 0.9, "level_end": "steady-mean"}, {"time": 1}, "Nothing is fitted"),
    ],
)
def test_describes_what_is_fitted(parameters, budget, expected):
    request = create_request(CITIES, "annealing", parameters=parameters, **budget)
    assert expected in describe_fitting(request.parameters, request.budget)
