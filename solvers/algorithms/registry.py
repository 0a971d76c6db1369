"""Derives a problem's algorithms from the interfaces that it supports. This module imports no kernels."""

import dataclasses
import functools
import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import msgspec

import solvers.algorithms
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Parameters, to_dict


class Interface(Enum):
    """What a generic algorithm requires of a model. Each comment names the model's factory method."""

    STATE_SPACE = auto()  # create_state_space
    HEURISTIC_STATE_SPACE = auto()  # create_state_space, with a heuristic
    MOVES = auto()  # create_move_operator
    MOVE_ATTRIBUTES = auto()  # create_move_operator, which returns an AttributeMoveOperator
    RANDOM_SOLUTIONS = auto()  # create_solution_sampler
    GENETIC_OPERATORS = auto()  # create_genetic_operators
    CONSTRUCTION = auto()  # create_construction
    VECTOR_SPACE = auto()  # create_vector_space


@dataclass(frozen=True)
class Support:
    """Declares that a problem's model implements `interface`, without importing the model."""

    interface: Interface
    parameters: type[Parameters] = Parameters  # Fields added to each algorithm, such as the move operator.
    textbook: Mapping[str, Any] = field(default_factory=dict)  # Added to each `textbook` preset.
    validate: Callable[[Any, Any], None] | None = None  # See `Algorithm.validate`.


def find_generic_algorithms() -> list[tuple[Interface, Algorithm]]:
    """Collect the ALGORITHMS mapping from the `parameters` module of each package in this package."""
    packages = [module.name for module in pkgutil.iter_modules(solvers.algorithms.__path__) if module.ispkg]
    return [
        (interface, algorithm)
        for package in packages
        for interface, algorithms in importlib.import_module(
            f"solvers.algorithms.{package}.parameters"
        ).ALGORITHMS.items()
        for algorithm in algorithms
    ]


def derive_algorithms(*supports: Support, overrides: Sequence[Algorithm] = ()) -> dict[str, Algorithm]:
    """Return every generic algorithm that `supports` allow, by name and in the order of `supports`.

    An override replaces the generic algorithm of its name, to tune presets or plots. If it has a parameter
    class of its own, `Support.parameters` is not added to it.
    """
    by_name = {algorithm.name: algorithm for algorithm in overrides}
    generic_algorithms = find_generic_algorithms()
    return {
        generic.name: _specialise_algorithm(by_name.get(generic.name, generic), generic, support)
        for support in supports
        for interface, generic in generic_algorithms
        if interface is support.interface
    }


def _specialise_algorithm(algorithm: Algorithm, generic: Algorithm, support: Support) -> Algorithm:
    parameters, presets = algorithm.parameters, dict(algorithm.presets)
    if support.parameters.__struct_fields__ and parameters is generic.parameters:
        parameters = _extend_parameters(parameters, support.parameters)
    if support.textbook:
        presets["textbook"] = {**support.textbook, **presets.get("textbook", {})}
    validate = algorithm.validate or support.validate
    return dataclasses.replace(algorithm, parameters=parameters, presets=presets, validate=validate)


@functools.cache
def _extend_parameters(base: type[Parameters], extension: type[Parameters]) -> Any:
    """Return a subclass of `base` with the fields, but not the methods, of `extension`."""
    fields = [(info.name, info.type, info.default) for info in msgspec.structs.fields(extension)]
    # pickle cannot look up a generated class by name.
    namespace = {"__reduce__": lambda self: (_restore_parameters, (base, extension, to_dict(self)))}
    name = extension.__name__ + base.__name__
    return msgspec.defstruct(name, fields, bases=(base,), namespace=namespace, frozen=True)


def _restore_parameters(base: type[Parameters], extension: type[Parameters], values: dict[str, Any]) -> Any:
    return _extend_parameters(base, extension)(**values)
