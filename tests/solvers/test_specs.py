"""The specs agree with the code that they name by string, and released names stay importable."""

import dataclasses
import pkgutil

import pytest

import solvers
from solvers.algorithms import registry
from solvers.algorithms.annealing.parameters import ANNEALING
from solvers.algorithms.registry import Interface, Support, derive_algorithms, find_generic_algorithms
from solvers.core.model import Model
from solvers.problems import get_problems
from solvers.runs.budget import Budget

FACTORY_METHODS = {
    Interface.STATE_SPACE: "create_state_space",
    Interface.HEURISTIC_STATE_SPACE: "create_state_space",
    Interface.MOVES: "create_move_operator",
    Interface.MOVE_ATTRIBUTES: "create_move_operator",
    Interface.RANDOM_SOLUTIONS: "create_solution_sampler",
    Interface.GENETIC_OPERATORS: "create_genetic_operators",
    Interface.CONSTRUCTION: "create_construction",
    Interface.VECTOR_SPACE: "create_vector_space",
}
RELEASED_NAMES = {
    "solvers.api": ("InputError", "export", "load", "save", "solve"),
    "solvers.experiments.analysis": ("analyse",),
    "solvers.experiments.experiment": ("Experiment",),
    "solvers.experiments.plan": ("Entrant", "Plan", "Sweep"),
    "solvers.experiments.running": ("run_experiment",),
    "solvers.experiments.verdict": ("verdict",),
    "solvers.experiments.workers": ("Workers",),
    "solvers.problems.loading": ("open_instance",),
    "solvers.runs.budget": ("Budget",),
}
for_each_problem = pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())


@for_each_problem
def test_model_and_search_factory_strings_resolve(problem):
    assert issubclass(pkgutil.resolve_name(problem.model), Model)
    for algorithm in problem.algorithms:
        assert algorithm.select or callable(pkgutil.resolve_name(algorithm.search_factory))


@for_each_problem
def test_generic_algorithms_are_exactly_those_whose_interface_the_model_implements(problem):
    model_type, names = (
        pkgutil.resolve_name(problem.model),
        {algorithm.name for algorithm in problem.algorithms},
    )
    for interface, algorithm in find_generic_algorithms():
        assert (algorithm.name in names) == hasattr(model_type, FACTORY_METHODS[interface]), algorithm.name


def test_new_algorithm_gets_the_fields_of_the_supported_interface(monkeypatch):
    added = dataclasses.replace(ANNEALING, name="added")
    monkeypatch.setattr(registry, "find_generic_algorithms", lambda: [(Interface.MOVES, added)])
    assert derive_algorithms(Support(Interface.CONSTRUCTION)) == {}
    derived = derive_algorithms(Support(Interface.MOVES, Budget, textbook={"seed": 5}))["added"]
    assert (derived.create_parameters().seed, derived.create_parameters("textbook").seed) == (1, 5)


@pytest.mark.parametrize("module", RELEASED_NAMES)
def test_released_names_keep_their_module_and_are_exported(module):
    for name in RELEASED_NAMES[module]:
        assert pkgutil.resolve_name(f"{module}:{name}") is getattr(solvers, name)
