import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.api import load
from solvers.errors import InputError
from solvers.problems.function.formula.program import Relation
from solvers.problems.function.formula.tokeniser import FormulaError

X, Y, Z = POINT = (0.5, -1.25, 2.0)
SYMBOLS = {Relation.EQUAL: "=", Relation.AT_MOST: "<=", Relation.BELOW: "<"}
LETTERED, NUMBERED, PYTHON, MATLAB = "x + y + z", "sum(x[i]^2)", "lambda x: x @ x", "@(x) sum(x.^2)"


def evaluate_constraints(formula, constraints):
    """Return each constraint at POINT as its relation to 0 and its value."""
    program = load(problem="function", formula=formula, constraints=constraints, dimension=3).program
    registers = program.execute_scalars(POINT)
    return [(SYMBOLS[item.relation], registers[item.register]) for item in program.constraints]


def list_inequalities(*values):
    return [("<=", value) for value in values]


@pytest.mark.parametrize(
    ("formula", "constraints"),
    [
        (LETTERED, "x^2+y^2<=1; y=x^2"),
        (LETTERED, "1 >= x^2 + y^2, y == x^2;"),
        (LETTERED, "x² + y² ≤ 1；y = x²"),
        (LETTERED, "s.t. x^2 +\n y^2 =< 1  # The disc; closed.\r\n\r\ny\n= x^2\r\n"),
        (LETTERED, "subject to: (x^2 + y^2 <= 1) and (y = x^2)"),
        (LETTERED, "g1(x, y) = x^2 + y^2 <= 1 && h: y = x^2"),
        (LETTERED, "constraints = [x**2 + np.square(y) <= 1,\n y == x**2]"),
        (LETTERED, r"$x^{2} + y^2 \leq 1, \quad y = x \cdot x$"),
        (LETTERED, r"\begin{cases} x^2 + y^2 &\le 1 \\ y &= x^2 \end{cases}"),
        (LETTERED, r"\text{s.t. } \left\{ 1 \ge x^2\,+\;y^2 \text{ and } y = x^2 \right."),
        (LETTERED, "=POWER(x;2)+y^2<=1; y=x^2"),
        (NUMBERED, "x1^2 + x_2^2 <= 1; x[2] = x(1)^2"),
        (NUMBERED, "x[0]**2 + x[1]**2 <= 1; x[1] == x[0]**2"),
        (PYTHON, "np.sum(x[:2]**2) <= 1; x[1] == x[0]**2"),
        (MATLAB, "sum(x(1:2).^2) <= 1 % The disc, x < 1.\nx(2) == x(1)^2"),
        ("f(a, b, c) = a + b + c", "a^2 + b^2 <= 1; b = a^2"),
        ("def f(a, b, c, r=1):\n    s = a * a\n    return s", "s + b**2 <= r; b == s"),
        ("=A1+C1", "SUMSQ($A$1:B1)<=1; B1=A1^2"),
    ],
)
def test_reads_each_notation(formula, constraints):
    assert evaluate_constraints(formula, constraints) == [("=", Y - X**2), ("<=", X**2 + Y**2 - 1)]


@pytest.mark.parametrize(
    ("formula", "constraints", "expected"),
    [
        (LETTERED, "0 <= x + y <= 1", list_inequalities(-X - Y, X + Y - 1)),
        (LETTERED, "3 ≥ 2 x > z", [("<=", 2 * X - 3), ("<", Z - 2 * X)]),
        (LETTERED, "x != y", [("<", Y - X)]),
        (LETTERED, "x, y >= 1", list_inequalities(1 - X, 1 - Y)),
        (LETTERED, "x >= 0,2y <= 1\n-z <= 0", list_inequalities(-X, 2 * Y - 1, -Z)),
        (LETTERED, "max(x, y) <= 1, |y| <= 2", list_inequalities(X - 1, -Y - 2)),
        (NUMBERED, "sum(i x[i], i=1..n) <= 1", list_inequalities(X + 2 * Y + 3 * Z - 1)),
        (NUMBERED, "sum(x) <= 1; sum(x[i]) <= 1", list_inequalities(X + Y + Z - 1) * 2),
        (NUMBERED, r"\sum_{i=1}^{n} x_i \le 1", list_inequalities(X + Y + Z - 1)),
        (NUMBERED, "dot([1, 2, 0], x) <= 1", list_inequalities(X + 2 * Y - 1)),
        (LETTERED, "1 <= x, y >= 2\nx\n - z <= 0", list_inequalities(1 - X, 2 - Y, X - Z)),
        (NUMBERED, "x1, x2, ..., xn >= 0", list_inequalities(-X, -Y, -Z)),
        (NUMBERED, "x >= 0", list_inequalities(-X, -Y, -Z)),
        (NUMBERED, "x_i >= 0 for all i", list_inequalities(-X, -Y, -Z)),
        (PYTHON, "np.all(x >= 0)", list_inequalities(-X, -Y, -Z)),
        (PYTHON, "all(value >= 0 for value in x)", list_inequalities(-X, -Y, -Z)),
        (NUMBERED, "x[i] != x[j] for i in 1..2 for j in i+1..n", [("<", -1.75), ("<", -1.5), ("<", -3.25)]),
    ],
)
def test_expands_chains_sums_and_vectors(formula, constraints, expected):
    assert evaluate_constraints(formula, constraints) == expected


@pytest.mark.parametrize(
    ("formula", "constraints"),
    [
        (NUMBERED, "x[i] <= x[i+1]"),
        (NUMBERED, "x[i] >= x[i-1]"),
        (NUMBERED, "x[i] <= x[i+1] for i in 1..n-1"),
        (NUMBERED, "x[i] <= x[i+1], i = 1, 2, ..., n-1"),
        (NUMBERED, r"x_i \le x_{i+1} \quad \forall i \in \{1,\dots,n-1\}"),
        (PYTHON, "x[i] >= x[i-1]"),
        (PYTHON, "[x[i] <= x[i+1] for i in range(len(x) - 1)]"),
        (PYTHON, "x[:-1] <= x[1:]"),
        (MATLAB, "x(i) <= x(i+1), i=1:n-1"),
    ],
)
def test_repeats_a_constraint_over_an_index(formula, constraints):
    assert evaluate_constraints(formula, constraints) == list_inequalities(X - Y, Y - Z)


@pytest.mark.parametrize(
    ("formula", "constraints", "names"),
    [
        ("x^2", "x + z <= 1", "x y z"),
        ("x1", "x2 + x4 >= 1; x >= 0", "x1 x2 x3 x4"),
        ("sum(x[i]^2)", "sum(x[i], i=1..5) = 1", "x1 x2 x3 x4 x5"),
        ("sum(x[i]^2)", "dot([1, 2, 3], x) = 1", "x1 x2 x3"),
        ("sum(x[i]^2)", "sum(x[i]) = 1", "x1 x2"),
        ("x[1]**2", "x[0] + x[1] >= 1", "x0 x1"),
        ("lambda x: x[0]", "x[2] >= 1", "x[0] x[1] x[2]"),
        ("=B1^2", "A1+B1>=1", "A1 B1"),
    ],
)
def test_a_constraint_adds_its_variables(formula, constraints, names):
    assert load(problem="function", formula=formula, constraints=constraints).program.names == tuple(
        names.split()
    )


@pytest.mark.parametrize(
    ("constraints", "message", "span"),
    [
        ("x <= 1; y = x^^2", r"Constraint 2 \(y = x\^\^2\), at character 7: Unexpected", "^"),
        ("x <= 1\nx + y\ny <= 2", r"Constraint 2 \(x \+ y\), at character 1: Expected a comparison", "x + y"),
        ("x <= 1; y", "Constraint 2 .* Expected a comparison", "y"),
        ("x + w <= 1", "Constraint 1 .* character 5: 'w' is unknown", "w"),
        ("x <= ; y >= 0", "Constraint 1 .* is missing", ""),
        ("(x + y <= 1; y >= 0", "Constraint 1 .* never closed", "("),
        ("x <= 0,5", "Constraint 1 .* decimals with a point", ","),
        ("0,5x <= 1", "Constraint 1 .* decimals with a point", ","),
        ("x <= 1 y <= 2", "chain is ambiguous", "<="),
        ("x <= 1 y >= 0", "chain is ambiguous", ">="),
        ("0 <= x, y <= 1", "Constraint 1 .* comma is ambiguous", "y"),
        ("x <= 0 or x >= 1", "'or' is not supported", "or"),
        ("e^-2x <= 1", "exponent is ambiguous", "-2x"),
        ("x1 <= 1", "either x, y and z", "x1"),
        ("x <= 1" + " for i in 1..1" * 4 + " for j in 1..2", "Write a range", "j in 1..2"),
        ("x <= 1 for 3", "Write a range", "3"),
    ],
)
def test_error_names_the_constraint_and_position(constraints, message, span):
    with pytest.raises(FormulaError, match=message) as raised:
        load(problem="function", formula="x + y", constraints=constraints)
    assert raised.value.field == "constraints"
    assert constraints[raised.value.start : raised.value.end] == span


@pytest.mark.parametrize(
    ("constraints", "message"),
    [
        ("x[n+1] <= 1", "variable 3, and there are only 2"),
        ("x[i] <= 1 for i in 1..1000000000", "terms"),
        ("x1 <= 1;" * 3000, "length exceeds"),
        ("(" * 5000 + "x1 <= 1" + ")" * 5000, "Expected a comparison"),
    ],
    ids=["subscript", "loop", "length", "depth"],
)
def test_rejects_unbounded_input(constraints, message):
    with pytest.raises(FormulaError, match=message):
        load(problem="function", formula=NUMBERED, constraints=constraints)


PIECES = r"x y x1 x[i] x[0] i n 1 2.5 + - ^ ( ) [ ] { } <= > = != ; , .. : for in and sum( \le \\ $ # A1 all"


@settings(max_examples=300)
@given(
    st.sampled_from([LETTERED, NUMBERED, PYTHON, MATLAB, "=A1"]),
    st.lists(st.sampled_from([*PIECES.split(), " ", "\n", " x<=1 "]), max_size=10),
)
def test_any_text_compiles_or_raises_input_error(formula, pieces):
    with contextlib.suppress(InputError):
        instance = load(problem="function", formula=formula, constraints="".join(pieces))
        assert all(item.register < len(instance.program.registers) for item in instance.program.constraints)
