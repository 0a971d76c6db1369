import json
import re

import numpy as np
import pytest

from solvers.problems.function.generators import (
    MAX_ROTATED_VARIABLES,
    ROTATED_FAMILIES,
    RotatedFunctionOptions,
    generate_rotated_instance,
)
from solvers.problems.function.instance import Point


def read_optimum(instance):
    return np.array(json.loads(re.search(r"x - (\[.*?\])", instance.formula)[1]))


@pytest.mark.parametrize("rotated", [True, False])
@pytest.mark.parametrize("family", ROTATED_FAMILIES)
def test_minimum_is_zero_at_the_shift(family, rotated):
    instance = generate_rotated_instance(RotatedFunctionOptions(family=family, dimension=3, rotated=rotated))
    optimum = read_optimum(instance)
    assert instance.evaluate_point(Point(optimum)) == instance.reference.cost == 0
    assert all(instance.evaluate_point(Point(optimum + step)) > 0.5 for step in np.eye(3))


@pytest.mark.parametrize("rotated", [True, False])
def test_ellipsoid_has_the_requested_condition_number(rotated):
    instance = generate_rotated_instance(RotatedFunctionOptions(dimension=5, condition=400, rotated=rotated))
    steps = np.eye(5)[:, :, None] + np.eye(5)[:, None, :]
    values = instance.program.evaluate_arrays(read_optimum(instance)[:, None, None] + steps)
    hessian = values - np.add.outer(np.diag(values), np.diag(values)) / 4
    assert np.linalg.cond(hessian) == pytest.approx(400, rel=1e-3)
    assert np.allclose(hessian, np.diag(np.diag(hessian))) != rotated


def test_largest_dimension_fits_the_formula_limits():
    options = RotatedFunctionOptions(family="rastrigin", dimension=MAX_ROTATED_VARIABLES, seed=7)
    instance = generate_rotated_instance(options)
    assert instance.evaluate_point(Point(read_optimum(instance))) == 0
