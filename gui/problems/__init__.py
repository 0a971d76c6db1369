"""The problems' views. A package here that has a problem's name and a module `view` gives it a tab."""

import importlib
import pkgutil

from gui.widgets.problem_view import ProblemView
from solvers.core.problem import Problem


def has_view(problem: Problem) -> bool:
    return any(module.name == problem.name for module in pkgutil.iter_modules(__path__))


def create_view(problem: Problem) -> ProblemView:
    return importlib.import_module(f"{__name__}.{problem.name}.view").VIEW(problem)
