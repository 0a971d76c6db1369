"""Each mistake is reported at the user's line, from compiled and from plain code."""

import pytest

from solvers.errors import CodeError
from solvers.problems.custom.compilation import preparation
from tests.custom_code import assert_error_at_marked_line, create_instance, solve_briefly

BITS = "\nvariables = Binary(24)\n"
COST = "def compute_cost(x):\n    return -x.sum()\n"
PERMUTATION = "\nvariables = Permutation(8)\ndef compute_cost(x):\n    return x[0] - x[7]\n"
EARLY_MISTAKES = {
    "SyntaxError": BITS + "def compute_cost(x)  # here\n    return 1",
    "NameError": BITS + "data = missing  # here",
    "SystemExit": BITS + "raise SystemExit(3)  # here",
    "size must be": "\nvariables = Binary(0)  # here",
    "variables must be": "\nvariables = 5  # here\n" + COST,
    "maximize disagree": BITS + "maximise = False\nmaximize = True  # here\n" + COST,
    "Nothing reads MAXIMIZE": BITS + "MAXIMIZE = True  # here\n" + COST,
    "Nothing reads minimize": BITS + "minimize = False  # here\n" + COST,
    "Nothing calls compute_violations": BITS + COST + "def compute_violations(x):  # here\n    return 1",
    r"returned \[0, 0\]": BITS + COST + "def compute_violation(x):\n    return list(0 * x[:2])  # here",
    "not x = ": PERMUTATION + "def apply_move(x, rng):\n    x = rng.permutation(x)  # here",
    r"compute_cost\(x\)": BITS + "def compute_cost(x, data):  # here\n    return 1",
    "returned None": BITS + "def compute_cost(x):\n    x.sum()  # here",
    "returned array": BITS + "def compute_cost(x):\n    return x  # here",
    "returned -inf": BITS + "def compute_cost(x):  # here\n    return -np.inf",
    "create_solution gave": PERMUTATION + "def create_solution(rng):  # here\n    return [0] * 8",
    "in place": PERMUTATION + "def apply_move(x, rng):  # here\n    return x[::-1]",
    "compute_cost changes by": PERMUTATION + "def compute_swap_delta(x, i, j):  # here\n    return 99",
    "leave x unchanged": PERMUTATION + "def compute_swap_delta(x, i, j):  # here\n    x[i] = 9\n    return 0",
}
# Random solutions never have 23 bits set, so only the search reveals these.
LATE_MISTAKES = {
    "IndexError": "def look_up(i):\n    return table[i]  # here\ntable = np.arange(23)\n"
    "def compute_cost(x):\n    return -look_up(x.sum())",
    "returned NaN": "def compute_cost(x):\n    if x.sum() > 22:\n"
    "        return np.nan  # here\n    return -x.sum()",
    "ValueError: full": "def compute_cost(x):\n    if x.sum() > 22:\n"
    "        raise ValueError('full')  # here\n    return -x.sum()",
    "disagrees": COST
    + "def compute_change_delta(x, i, value):  # here\n    return x[i] - value - (x.sum() > 22)",
    "outside its bounds": COST
    + "def apply_move(x, rng):  # here\n    x[int(rng.random() * 24)] = 1 + (x.sum() > 22)",
    "index 24": COST + "def apply_move(x, rng):\n    x[int(rng.random() * 24) + (x.sum() > 22)] = 1  # here",
}


@pytest.mark.parametrize("pattern", EARLY_MISTAKES)
def test_mistake_is_found_before_the_search(pattern):
    assert_error_at_marked_line(create_instance(EARLY_MISTAKES[pattern], is_compiled=False), pattern, steps=1)


@pytest.mark.parametrize("is_compiled", [True, False])
@pytest.mark.parametrize("pattern", LATE_MISTAKES)
def test_mistake_is_found_during_the_search(pattern, is_compiled):
    instance = create_instance(BITS + LATE_MISTAKES[pattern], is_compiled)
    assert_error_at_marked_line(instance, pattern)
    assert not instance.warnings


def test_compiled_move_that_repeats_an_item_is_found(monkeypatch):
    monkeypatch.setattr(preparation, "MAX_PROBE_COUNT", 1)
    move = "def apply_move(x, rng):  # here\n    x[2] = x[5]"
    assert_error_at_marked_line(create_instance(PERMUTATION + move), "is repeated")


def test_move_that_returns_a_copy_is_found_with_a_single_probe(monkeypatch):
    monkeypatch.setattr(preparation, "MAX_PROBE_COUNT", 1)
    assert_error_at_marked_line(create_instance(EARLY_MISTAKES["in place"]), "in place")


def test_missing_name_is_reported_without_a_line():
    with pytest.raises(CodeError, match=r"problem\.py: The code must define compute_cost") as caught:
        solve_briefly(create_instance(BITS))
    assert caught.value.line is None


def test_cost_may_be_undefined_where_the_solution_is_infeasible():
    instance = create_instance(
        """
        variables = Binary(4)
        def compute_cost(x):
            return int(x @ [4, 3, 2, 5]) / int(x.sum())
        def compute_violation(x):
            return x.sum() == 0
        """,
        is_compiled=False,
    )
    assert solve_briefly(instance).cost == 2
