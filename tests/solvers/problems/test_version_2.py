import json
from pathlib import Path

import pytest

import solvers
from solvers.problems.problem_file import write_problem

VERSION_2 = Path(__file__).parents[1] / "version_2"


@pytest.mark.parametrize("name", ["tsp", "routing", "scheduling", "function", "custom"])
def test_version_2_problem_file_round_trips(name):
    path = VERSION_2 / f"{name}.json"
    assert json.loads(write_problem(solvers.load(path))) == json.loads(path.read_bytes())
