import json

import numpy as np
import pytest

from solvers.errors import InputError
from solvers.locations.locations import Locations, create_numbered_names
from solvers.problems.problem_file import problem_from_json, problem_to_json, write_problem
from solvers.problems.tsp.instance import TourInstance


@pytest.mark.parametrize("count", [4, 250])
def test_matrix_round_trips_exactly(open_content, count):
    matrix = np.random.default_rng(1).choice([0.1, 10.0, 1e15, 1 / 3, 1e-9, np.inf], (count, count))
    instance = TourInstance(Locations(create_numbered_names(count), "matrix", matrix=matrix))
    saved = write_problem(instance)
    assert saved.count(b"\n") > count
    assert b"10.0" not in saved
    copies = map(problem_from_json, (json.loads(saved), problem_to_json(instance)))
    for restored in (open_content(saved, "a.json").instance, *copies):
        assert np.array_equal(restored.locations.matrix, instance.locations.matrix)


@pytest.mark.parametrize("matrix", ["[[0,1],[1]]", "[[0,1],5]", '[[0,"a"],[1,0]]', "7", "{}"])
def test_rejects_malformed_matrix(open_content, matrix):
    prefix = (
        '{"format":"annealab-problem","version":1,"problem":"tsp","instance":{"places":{"metric":"matrix"'
    )
    with pytest.raises(InputError, match=r"damaged|square"):
        open_content(prefix + ',"matrix":' + matrix + "}}}", "a.json")
