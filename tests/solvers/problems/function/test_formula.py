import contextlib
import math

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solvers.algorithms.vector_space import run_evaluate_vector
from solvers.api import load
from solvers.errors import InputError
from solvers.problems.function.bounds import format_bounds, parse_bounds
from solvers.problems.function.formula.compiler import compile_formula
from solvers.problems.function.formula.functions import OPERATIONS
from solvers.problems.function.formula.operations import Op
from solvers.problems.function.formula.tokeniser import FormulaError
from solvers.problems.function.instance import FunctionInstance
from solvers.problems.function.search.space import FunctionSpace

X, Y, Z = POINT = (0.7, -1.3, 2.0)
SQUARES = X**2 + Y**2 + Z**2


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("4x^2 - 2.1x**4 + x^6/3 + xy", 4 * X**2 - 2.1 * X**4 + X**6 / 3 + X * Y),
        ("f(x, y) = X Sin(10 PI x) + 2", X * math.sin(10 * math.pi * X) + 2),
        ("y = −x² × 2π", -(X**2) * 2 * math.pi),
        ("-x^2", -(X**2)),
        ("2^-x^2", 2 ** -(X**2)),
        ("z^3^2", 512),
        ("x - y - z", X - Y - Z),
        ("x / y / z", X / Y / Z),
        ("x(1 - x)(y + 1)", X * (1 - X) * (Y + 1)),
        ("|x - |y||y + 2|z|", abs(X - abs(Y)) * Y + 4),
        ("2e-1 + 2e - 1.e1 + .5", 0.2 + 2 * math.e - 10 + 0.5),
        ("max(x, y, z) + min(x, y) + y % 1", Z + Y + 0.7),
        ("np.log(z) + ln(z) + log10(100) + √(z)", 2 * math.log(2) + 2 + math.sqrt(2)),
        ("x1x2 + x_3 + x[1] + x(2)^2 + x_{3}", X * Y + Z + X + Y**2 + Z),
        ("sum(x[i]^2)", SQUARES),
        ("sum(x^2)", SQUARES),
        ("sum(xi^2, i, 1, n)", SQUARES),
        ("sum(k, 1, 3, x_k^2)", SQUARES),
        ("sum(i=1..n, x(i)^2)", SQUARES),
        ("sum(x[j]**2 for j in 1..n)", SQUARES),
        ("sum(i, i, 1, 4)", 10),
        ("sum(sum(x[j], j=1..i)^2)", X**2 + (X + Y) ** 2 + (X + Y + Z) ** 2),
        ("prod(x[i+1] - x[i], i=1:n-1)", (Y - X) * (Z - Y)),
        ("sum(i cos((i + 1)x + i), i=1..5)", sum(i * math.cos((i + 1) * X + i) for i in range(1, 6))),
        ("sum(x, i=2..1) + prod(x, i=2..1)", 1),
        ("1 / (1 + exp(1000z))", 0),
    ],
)
def test_evaluates_mathematical_notation(formula, expected):
    assert compile_formula(formula, 3).evaluate_scalars(POINT) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("formula", "span", "message"),
    [
        ("x + cso(y)", "cso", "Did you mean cos"),
        ("x + * y", "*", "Unexpected"),
        ("2 * (x + 1", "(", "never closed"),
        ("x + 1)", ")", "Unexpected"),
        ("x +", "", "missing"),
        ("", "", "missing"),
        ("2,5x", ",", "point"),
        ("x 2", "2", "Unexpected"),
        ("sin x", "sin", "brackets"),
        ("log(x, 2)", "log", "one argument"),
        ("1/2x", "x", "ambiguous"),
        ("x + x2", "x2", "not both"),
        ("x1 + x[0]", "x1", "not both"),
        ("x1 + x_{-1}", "x_{-1}", "start at 1"),
        ("sum(x[i+1])", "x[i+1]", "only 3"),
        ("x[1.5]", "1.5", "integer"),
        ("sum(x[i], i=1..x1)", "x1", "integer"),
        ("x + a", "a", "unknown"),
        ("1e999x", "1e999", "too large"),
        ("__import__('os').system('true')", "import__", "unknown"),
        ("x.real", "real", "Unexpected"),
        ("x & y", "&", "Invalid character"),
        ("(lambda: 1)()", "lambda", "unknown"),
    ],
)
def test_formula_error_has_message_and_span(formula, span, message):
    with pytest.raises(FormulaError, match=message) as raised:
        compile_formula(formula, 3)
    assert formula[raised.value.start : raised.value.end] == span


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("x+" * 20_000 + "x", "length exceeds"),
        ("(" * 5000 + "x" + ")" * 5000, "nesting depth"),
        ("-" * 5000 + "x", "nesting depth"),
        ("x^" * 5000 + "x", "nesting depth"),
        ("x[" * 5000, "nesting depth"),
        ("sum(x, i=1..1e300)", "terms"),
        ("sum(sum(sum(sum(1, i=1..99), j=1..99), k=1..99), l=1..99)", "terms"),
        ("sum(" * 40 + "sum(" + "x+" * 9000 + "x, k=2..1)" + ")" * 40, "terms"),
    ],
    ids=range(8),
)
def test_rejects_oversized_formulas(formula, message):
    with pytest.raises(FormulaError, match=message):
        compile_formula(formula, 3)


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from([*"xyin()[]{}|_^*/+-%,=1 ", "..", "2.5", "sum(", "min(", "x1", "for", "İ", "²"]),
        max_size=9,
    )
)
@example(["sum("])
def test_arbitrary_text_evaluates_or_raises_input_error(tokens):
    with contextlib.suppress(InputError):
        assert isinstance(compile_formula("".join(tokens), 3).evaluate_scalars(POINT), float)


def _extend_expressions(operands):
    unary = st.sampled_from([name for name, op in OPERATIONS.items() if op >= Op.ABS])
    binary = st.sampled_from(
        [
            "({}+{})",
            "({}-{})",
            "({}*{})",
            "({}/{})",
            "({}^{})",
            "({}%{})",
            "min({},{})",
            "max({},{})",
            "atan2({},{})",
        ]
    )
    return st.builds("{}({})".format, unary, operands) | st.builds(str.format, binary, operands, operands)


@settings(max_examples=300)
@given(
    st.recursive(
        st.sampled_from(["x", "y", "z", "0", "2", "0.5", "(-3)", "1e300"]), _extend_expressions, max_leaves=8
    ),
    st.lists(
        st.tuples(st.integers(0, 2), st.sampled_from([0.0, 1.0, -1.0, 0.3, -2.7, 800.0])),
        min_size=6,
        max_size=6,
    ),
)
def test_incremental_kernel_matches_verifier_exactly(formula, changes):
    instance = FunctionInstance(formula, ((-1e3, 1e3),) * 3)
    objective, point = FunctionSpace(instance).create_objective(), np.array(POINT)
    for variable, value in changes:
        point[variable] = value
        expected = instance.program.evaluate_scalars(point)
        assert run_evaluate_vector(objective, point) == (expected if math.isfinite(expected) else math.inf)


@pytest.mark.parametrize(
    "formula", ["1/(1/x)", "exp(-1/x^2)", "min(log(x), 1)", "sqrt(x - 1)^0", "atan(x^-1)"]
)
def test_undefined_subexpression_propagates(formula):
    assert (
        run_evaluate_vector(
            FunctionSpace(FunctionInstance(formula, ((-1, 1),))).create_objective(), np.zeros(1)
        )
        == math.inf
    )


@pytest.mark.parametrize(
    ("options", "bounds"),
    [
        ({"formula": "x^2"}, ((-10, 10),)),
        ({"formula": "x1 + x4", "bounds": "0..1"}, ((0, 1),) * 4),
        ({"formula": "x + y", "bounds": "-1:1; 0 to 2pi"}, ((-1, 1), (0, math.tau))),
        ({"formula": "sum(x[i])", "bounds": "-5:5", "dimension": 100}, ((-5, 5),) * 100),
        ({"formula": "sum(x[i], i=1..5)", "bounds": "2:2"}, ((2, 2),) * 5),
    ],
)
def test_infers_dimension_from_options(options, bounds):
    assert (
        load(problem="function", **options).bounds
        == parse_bounds(",".join(format_bounds((endpoints,)) for endpoints in bounds))
        == bounds
    )


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"bounds": "5:-5"}, "bounds"),
        ({"bounds": "5"}, "bounds"),
        ({"bounds": "0:x"}, "bounds"),
        ({"bounds": "0:inf"}, "bounds"),
        ({"bounds": "nan:1"}, "bounds"),
        ({"bounds": "0:1,0:1", "dimension": 3}, "bounds"),
        ({"dimension": 101}, "dimension"),
        ({"dimension": 1}, "formula"),
        ({"formula": "x101"}, "formula"),
    ],
)
def test_invalid_option_error_names_field(options, field):
    with pytest.raises(InputError) as raised:
        load("example:six-hump-camel", **options)
    assert raised.value.field == field
