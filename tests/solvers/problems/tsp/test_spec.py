import json

import numpy as np
import pytest

from solvers.api import load
from solvers.core.problem import Reference
from solvers.errors import InputError
from solvers.locations.locations import Locations
from solvers.problems.problem_file import write_problem
from solvers.problems.tsp.instance import TourInstance
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.spec import PROBLEM
from tests.tours import create_random_instance

CITIES_CSV = "id,name,x,y\n7,Depot,0,0\n8,Mill,3,0\n9,Mill,3,4\n2,Quay,0,4\n"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"start": "quay"}, (True, 3, None)),
        ({"start": "Depot", "end": "9"}, (False, 0, 2)),
        ({"start": "Depot", "end": "7"}, (True, 0, None)),
        ({"end": "2"}, (False, None, 3)),
        ({"closed": "false"}, (False, None, None)),
        ({"closed": "true", "end": "Quay"}, (True, 3, None)),
    ],
)
def test_options_set_start_end_and_closure(open_content, options, expected):
    instance = open_content(CITIES_CSV, **options).instance
    assert (instance.closed, instance.start, instance.end) == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"start": "Mill"}, "2 locations are named 'Mill'"),
        ({"start": "1"}, "No location"),
        ({"start": "7", "end": "8", "closed": True}, "closed tour"),
        ({"colour": "red"}, "Unknown key"),
    ],
)
def test_rejects_invalid_options(open_content, options, cause):
    with pytest.raises(InputError, match=cause):
        open_content(CITIES_CSV, **options)


def test_modifying_option_discards_reference():
    assert load("example:five-cities", closed=True).reference == Reference("optimum", 229)
    assert load("example:five-cities", closed=False).reference is None
    with pytest.raises(InputError, match="requires locations with x and y"):
        load("example:five-cities", metric="globe")
    with pytest.raises(InputError, match="applies to tables"):
        load("example:five-cities", columns="x,y")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_problem_file_round_trips(open_content, encoding):
    matrix = [[0, 0.1, np.inf], [1 / 3, 0, 1e15], [2, 0, 0]]
    locations = Locations(
        ("仓", ' "é" ', "1"), "matrix", [(1 / 7, 2), (3, 4), (5, 6)], matrix, ("a", "b", "c"), True
    )
    instance = TourInstance(locations, False, 2, 0, ((2, 1),), title="T", reference=Reference("bound", 1.5))
    saved = write_problem(instance)
    reloaded = open_content(saved.decode().encode(encoding), "a.json").instance
    assert write_problem(reloaded) == saved
    assert (
        reloaded.locations.names,
        reloaded.locations.matrix.tolist(),
        reloaded.locations.has_geographic_points,
    ) == (
        locations.names,
        matrix,
        True,
    )
    assert (reloaded.start, reloaded.end, reloaded.fixed_edges, reloaded.reference) == (
        2,
        0,
        ((2, 1),),
        instance.reference,
    )


def test_rejects_damaged_and_newer_problem_files(open_content):
    saved = write_problem(load("example:five-cities"))
    with pytest.raises(InputError, match="damaged"):
        open_content(saved[:-20], "a.json")
    with pytest.raises(InputError, match="newer"):
        open_content(json.dumps(json.loads(saved) | {"version": 99}), "a.json")


def test_reads_version_1_problem_file(open_content):
    saved = """{"format": "annealab-problem", "version": 1, "problem": "tsp", "title": "Pair",
    "reference": null,
    "instance": {"closed": false, "start": 1, "end": null, "fixed_edges": [],
    "places": {"metric": "globe", "names": ["A", "B"], "points": [[0, 0], [1, 0]]}}}"""
    assert (
        PROBLEM.describe_instance(open_content(saved, "a.json").instance)
        == "an open path through 2 cities on the globe"
    )


@pytest.mark.parametrize("constraints", [{}, {"closed": False, "start": 5, "end": 9}])
def test_fallback_solution_uses_greedy_tour_only_if_cached(constraints):
    instance = create_random_instance(300, **constraints)
    model = TourModel(instance)

    def compute_fallback_cost(model):
        return PROBLEM.verify_solution(instance, PROBLEM.create_fallback_solution(instance, model))

    curve_cost = compute_fallback_cost(None)
    assert compute_fallback_cost(model) == curve_cost
    greedy_cost = PROBLEM.verify_solution(instance, model.create_heuristic_solution(np.random.default_rng(0)))
    assert compute_fallback_cost(model) == greedy_cost != curve_cost
