"""Properties that all the searches on one current solution share."""

import math
import pkgutil

import numpy as np
import pytest

from solvers.api import create_request
from solvers.core.search import SearchContext, SliceLimits
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.spec import PROBLEM
from tests.driving import collect_explained_steps
from tests.tours import create_plane_instance, create_random_instance

CITIES = create_random_instance(20)
NAMES = ("annealing", "hill-climbing", "parallel-tempering", "tabu-search", "random-search")


class SlowTourModel(TourModel):
    is_evaluation_slow = True

    def create_heuristic_solution(self, rng):
        pytest.fail("Set-up sampled the instance.")


def create_slow_search(name, instance=CITIES):
    request = create_request(instance, name, steps=200)
    context = SearchContext(SlowTourModel(instance), request.parameters, request.budget, 1, -math.inf)
    return pkgutil.resolve_name(request.algorithm.search_factory)(context)[0]


def run_slow_search(search, explain=False):
    """Return the number of steps in each slice."""
    slices = search.run_slices(SliceLimits(max_steps=50, step_quota=200, explain=explain))
    step_counts = [0]
    while search.steps < 200:
        next(slices)
        step_counts.append(search.steps)
    return np.diff(step_counts)


@pytest.mark.parametrize("name", NAMES)
def test_slow_evaluations_are_all_steps_and_each_ends_a_slice(name):
    search, explained = create_slow_search(name), create_slow_search(name)
    assert (search.best_energy, search.copy_best(), search.create_snapshot().current) == (
        math.inf,
        None,
        None,
    )
    assert math.isnan(search.get_metrics()["current"])
    assert run_slow_search(search).max() == run_slow_search(explained, explain=True).max() == 1
    assert search.best_energy == explained.best_energy
    assert search.best_energy == pytest.approx(PROBLEM.verify_solution(CITIES, search.copy_best()))


@pytest.mark.parametrize(
    ("name", "column"), [("annealing", "temperature"), ("parallel-tempering", "replica_1")]
)
def test_temperatures_from_slow_evaluations_scale_with_cost_units(name, column):
    temperatures = []
    for factor in (1, 1024):
        search = create_slow_search(name, create_plane_instance(CITIES.locations.points * factor))
        run_slow_search(search)
        temperatures.append(search.get_metrics()[column] / factor)
    assert temperatures[0] == pytest.approx(temperatures[1])


@pytest.mark.parametrize("name", NAMES)
def test_steps_highlight_lines_of_pseudocode(name):
    request = create_request(CITIES, name, steps=20_000, threads=1)
    lines = {frame.explanation.pseudocode_lines for frame in collect_explained_steps(request, 90)[0]}
    assert len(lines) > 1
    assert all(indices and max(indices) < len(request.algorithm.pseudocode) for indices in lines)
