"""Builds users' problems from source text."""

import textwrap

import pytest

import solvers
from solvers.errors import CodeError
from solvers.problems.custom.instance import CustomInstance

HEADER = "import numpy as np; from solvers import Binary, Integer, Permutation, Real"


def create_source(body):
    """The header takes the empty first line of `body`."""
    return HEADER + textwrap.dedent(body)


def create_instance(body, is_compiled=True):
    return CustomInstance(create_source(body), is_trusted=True, is_compilation_enabled=is_compiled)


def solve_briefly(instance, algorithm="annealing", steps=2000, **parameters):
    return solvers.solve(instance, algorithm, parameters=parameters, steps=steps, threads=1)


def find_marked_line(instance):
    return next(number for number, line in enumerate(instance.source.split("\n"), 1) if "# here" in line)


def assert_error_at_marked_line(instance, pattern, **settings):
    with pytest.raises(CodeError, match=pattern) as caught:
        solve_briefly(instance, **settings)
    assert caught.value.line == find_marked_line(instance)
    assert f"problem.py, line {caught.value.line}: " in str(caught.value)
