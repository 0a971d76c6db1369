import json

import numpy as np
import pytest

from solvers import InputError, load, solve
from solvers.problems import get_problems
from solvers.problems.problem_file import problem_from_json, problem_to_json, write_problem
from solvers.storage.run_record import run_from_json, run_to_json


def round_trip_json(saved):
    return json.loads(json.dumps(saved, allow_nan=False))


@pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())
def test_saved_run_round_trips(problem):
    instance = load(f"example:{problem.default_example}")
    result = solve(instance, problem.default_algorithm, steps=2000, seed=4)
    reopened = run_from_json(
        problem_from_json(round_trip_json(problem_to_json(instance))), round_trip_json(run_to_json(result))
    )
    np.testing.assert_equal(reopened.to_json(), result.to_json())
    np.testing.assert_equal(dict(reopened.history), dict(result.history))
    assert reopened.request.budget == result.request.budget


@pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())
def test_a_generated_instance_can_be_saved(problem):
    for generator in problem.generators:
        instance = generator.generate(generator.parameters())
        assert problem_from_json(json.loads(write_problem(instance))).title == instance.title


@pytest.fixture
def saved():
    instance = load("example:ten-cities")
    return instance, round_trip_json(run_to_json(solve(instance, "annealing", steps=500)))


def test_run_keeps_its_saved_thread_count(saved):
    instance, record = saved
    assert run_from_json(instance, record | {"threads": 77}).request.thread_count == 77


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"status": "fine"}, "status"),
        ({"history": {"best": "AAAA"}}, "truncated"),
        ({"solution": {"order": [0, 0]}}, "."),
    ],
)
def test_damaged_run_is_rejected(saved, change, message):
    instance, record = saved
    with pytest.raises(InputError, match=message):
        run_from_json(instance, record | change)


def test_newer_version_is_rejected(saved):
    instance, record = saved
    record["request"]["version"] = 3
    with pytest.raises(InputError, match="newer"):
        run_from_json(instance, record)
