import collections
import itertools
import math

import numpy as np
import pytest
from scipy.stats import chisquare

import solvers
from solvers.algorithms.parallel_tempering.ladder import compute_exchange_probability
from solvers.algorithms.parallel_tempering.search import create_searches
from solvers.api import create_request
from solvers.core.search import SearchContext, SliceLimits
from solvers.errors import InputError
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.spec import PROBLEM
from tests.driving import collect_explained_steps
from tests.tours import create_matrix_instance, create_plane_instance, create_random_instance

CITIES = create_random_instance(30)


def start_search(instance, limits, **parameters):
    request = create_request(instance, "parallel-tempering", parameters=parameters)
    context = SearchContext(TourModel(instance), request.parameters, request.budget, 1, -math.inf)
    (search,) = create_searches(context)
    slices = search.run_slices(limits)
    while not search.steps or len(search.replicas) < len(search.temperatures):
        next(slices)
    return search, slices


@pytest.mark.parametrize("move", ["nearby", "swap"])
def test_each_temperature_visits_states_in_boltzmann_proportions(move):
    """Exchanges outnumber accepted moves, so a wrong exchange criterion would distort the proportions."""
    instance = create_matrix_instance(np.random.default_rng(3).integers(1, 20, (5, 5)))
    parameters = {"replicas": 3, "max_temperature": 54, "min_temperature": 6, "moves_per_exchange": 3}
    search, slices = start_search(instance, SliceLimits(max_steps=63), move=move, **parameters)
    assert search.temperatures == pytest.approx([54, 18, 6])
    visits, sample_count = [collections.Counter() for _ in range(3)], 2500
    for _ in range(sample_count):
        next(slices)
        for counter, replica in zip(visits, search.replicas, strict=True):
            counter[tuple(search.operator.copy_current(replica.state).order)] += 1
    assert search.get_statistics()["Exchanges"] > 3 * sample_count
    orders = [(0, *rest) for rest in itertools.permutations(range(1, 5))]
    costs = np.array([PROBLEM.verify_solution(instance, Tour(np.array(order))) for order in orders])
    for counter, temperature in zip(visits, search.temperatures, strict=True):
        weights = np.exp(-costs / temperature)
        expected = sample_count * weights / weights.sum()
        assert chisquare([counter[order] for order in orders], expected).pvalue > 0.001


def test_exchange_probability_satisfies_detailed_balance():
    forward, backward = compute_exchange_probability(8, 2, 30, 25), compute_exchange_probability(8, 2, 25, 30)
    assert math.exp(-30 / 8 - 25 / 2) * forward == pytest.approx(math.exp(-25 / 8 - 30 / 2) * backward)
    assert compute_exchange_probability(8, 2, math.inf, 1) == 0
    assert compute_exchange_probability(8, 2, math.inf, math.inf) == 1


def test_automatic_ladder_is_geometric_and_independent_of_units():
    scaled = create_plane_instance(CITIES.locations.points * 1024)
    ladder, scaled_ladder = (
        start_search(cities, SliceLimits())[0].temperatures for cities in (CITIES, scaled)
    )
    assert np.divide(scaled_ladder, 1024) == pytest.approx(ladder)
    assert np.ptp(np.diff(np.log(ladder))) < 1e-9
    assert ladder[0] > 10 * ladder[-1]


def test_replicas_cross_the_whole_ladder():
    history = solvers.solve(CITIES, "parallel-tempering", threads=1).history
    temperatures = np.array([history[f"replica_{number}"] for number in range(1, 5)])
    assert np.nanmax(temperatures, axis=1).min() > 10 * np.nanmin(temperatures, axis=1).max()


def test_burn_in_leaves_a_cooled_replica_at_each_temperature():
    limits = SliceLimits(max_steps=10_000, step_quota=400_000)
    search, _ = start_search(create_random_instance(200), limits, replicas=5, burn_in=0.5)
    assert search.steps == 160_000  # The coldest replica has just been copied.
    energies = [replica.trajectory.energy for replica in search.replicas]
    assert energies[0] > energies[1] > energies[2] > energies[3] == energies[4]


def test_explanation_matches_exchange():
    request = create_request(CITIES, "parallel-tempering", "textbook", steps=20_000)
    steps = [frame.explanation for frame in collect_explained_steps(request, 60)[0]]
    for step, following in itertools.pairwise(steps):
        hot, cold = sorted(step.table.selected_rows)
        rows = [[float(cell.replace(",", "")) for cell in step.table.rows[row]] for row in (hot, cold)]
        exponent = (1 / rows[1][0] - 1 / rows[0][0]) * (rows[1][2] - rows[0][2])
        details = dict(step.details)
        assert float(details["Probability"]) == pytest.approx(math.exp(min(exponent, 0)), abs=2e-3)
        assert step.accepted == (float(details["Random draw"]) < float(details["Probability"]))
        assert following.table.rows[hot][1] == step.table.rows[cold if step.accepted else hot][1]
    assert {step.accepted for step in steps} == {True, False}


@pytest.mark.parametrize(
    "parameters",
    [{"max_temperature": 1e-9}, {"min_temperature": 1e99}, {"replicas": 2}, {"burn_in": 0.99}, {}],
)
def test_handles_extreme_parameters_and_constant_costs(parameters):
    for instance in (CITIES, create_matrix_instance(np.ones((9, 9)))):
        assert solvers.solve(instance, "parallel-tempering", parameters=parameters, steps=3000).solution


@pytest.mark.parametrize(
    ("parameters", "field"),
    [({"min_temperature": 2, "max_temperature": 1}, "min_temperature"), ({"replicas": 1000}, "replicas")],
)
def test_rejects_invalid_ladder(parameters, field):
    with pytest.raises(InputError) as error:
        solvers.solve(solvers.load("example:million-queens"), "parallel-tempering", parameters=parameters)
    assert error.value.field == field


def test_explains_reaching_the_target_before_any_exchange():
    request = create_request(
        solvers.load("example:eight-queens"),
        "parallel-tempering",
        parameters={"moves_per_exchange": 10**6},
        threads=1,
    )
    (frame,), _ = collect_explained_steps(request, 1)
    assert "reaches the target" in frame.explanation.headline
