"""The problem registry. Every package here is discovered through its `spec` module."""

import functools
import importlib
import pkgutil

from solvers.core.problem import Instance, Problem
from solvers.errors import InputError
from solvers.text import Text


@functools.cache
def get_problems() -> dict[str, Problem]:
    """Return the problems by name, in tab order."""
    packages = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    specs = [importlib.import_module(f"{__name__}.{package}.spec").PROBLEM for package in packages]
    return {problem.name: problem for problem in sorted(specs, key=lambda problem: problem.position)}


def get_problem(name: str) -> Problem:
    if (name := name.strip().lower()) not in get_problems():
        text = Text(
            "There is no problem '{name}'. There are: {names}.", name=name, names=", ".join(get_problems())
        )
        raise InputError(text, "problem")
    return get_problems()[name]


def get_problem_for(instance: Instance) -> Problem:
    return next(problem for problem in get_problems().values() if isinstance(instance, problem.instance_type))
