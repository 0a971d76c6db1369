import numpy as np
import pytest

from solvers import Binary, InputError, Integer, Permutation, Real

DECLARATIONS = [Binary(3), Integer(-2, 2, size=3), Integer([0, 5], [1, 5]), Real(0, [1, 2.5]), Permutation(4)]


@pytest.mark.parametrize("variables", DECLARATIONS, ids=repr)
def test_random_values_are_valid_and_reach_both_bounds(variables):
    rng = np.random.default_rng(1)
    draws = np.array([variables.parse_values(variables.draw_values(rng)) for _ in range(500)])
    assert np.allclose(draws.min(axis=0), variables.lower, atol=0.05)
    assert np.allclose(draws.max(axis=0), variables.upper, atol=0.05)
    assert repr(type(variables)(*variables.list_arguments())) == repr(variables)


@pytest.mark.parametrize(
    ("variable_type", "arguments", "message"),
    [
        (Binary, (0,), "size must be"),
        (Binary, (2.5,), "size must be"),
        (Permutation, (10**7,), "size must be"),
        (Permutation, ([1, 2],), "size must be"),
        (Integer, (0, 5), "Give size"),
        (Integer, ([0, 0], [1, 1, 1]), "must agree"),
        (Integer, (0.5, 5, 2), "must be integers"),
        (Integer, (5, 0, 2), "above its upper"),
        (Real, (0, np.inf, 2), "A bound must be"),
        (Real, ("a", 1, 2), "A bound must be"),
    ],
)
def test_invalid_declaration_is_refused(variable_type, arguments, message):
    with pytest.raises(InputError, match=message):
        variable_type(*arguments)


@pytest.mark.parametrize(
    ("values", "message"),
    [([0, 1], "shape"), ([0, 1, 3], r"x\[2\] is 3"), ([0, 1, 1], "1 is repeated"), ([0, 1.5, 2], "integer")],
)
def test_values_that_break_the_encoding_are_refused(values, message):
    with pytest.raises(InputError, match=message):
        Permutation(3).parse_values(values)
