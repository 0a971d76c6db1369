"""The algorithms for a user's problem, and the variables that each one supports."""

import dataclasses
import functools
from typing import Any

from solvers.algorithms.hill_climbing.parameters import HILL_CLIMBING
from solvers.algorithms.registry import Interface, Support, derive_algorithms, find_generic_algorithms
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Parameters, get_fields
from solvers.encodings import real_parameters
from solvers.errors import InputError
from solvers.problems.custom.instance import CustomInstance
from solvers.problems.custom.parameters import (
    OPERATOR_KEYS,
    CustomGeneticParameters,
    CustomHillClimbing,
    CustomMoveParameters,
    is_choice_supported,
)
from solvers.problems.custom.variables import Permutation, Real, Variables
from solvers.text import Text, format_number

MAX_ANT_OPTIONS = 64  # A wider range of an integer is divided into so many parts.
MAX_ANT_COMPONENTS = 4_000_000
MAX_RESTART_SIZE, MAX_DELTA_RESTART_SIZE, RESTART_STEP_FACTOR = 40, 50, 10
_UNSUPPORTED_TYPES = {Interface.CONSTRUCTION: Real, Interface.VECTOR_SPACE: Permutation}
_INTERFACES = {algorithm.name: interface for interface, algorithm in find_generic_algorithms()}


def count_ant_options(variables: Variables) -> int:
    if isinstance(variables, Permutation):
        return variables.size
    return min(int((variables.upper - variables.lower).max()) + 1, MAX_ANT_OPTIONS)


def is_algorithm_supported(instance: CustomInstance, algorithm: Algorithm) -> bool:
    unsupported = _UNSUPPORTED_TYPES.get(_INTERFACES.get(algorithm.name))  # type: ignore[arg-type]
    return not (
        unsupported and instance.declaration and isinstance(instance.declaration.variables, unsupported)
    )


def _validate_request(generic: Algorithm, instance: CustomInstance, parameters: Parameters) -> None:
    if not (declaration := instance.declaration):
        return  # The model reports why the code cannot run.
    variables, description = declaration.variables, declaration.variables.describe_variables()
    if not is_algorithm_supported(instance, generic):
        text = Text("{name} does not support {variables}.", name=generic.name, variables=description)
        raise InputError(text, "algorithm")
    is_colony = _INTERFACES[generic.name] is Interface.CONSTRUCTION
    if is_colony and variables.size * count_ant_options(variables) > MAX_ANT_COMPONENTS:
        limit = format_number(MAX_ANT_COMPONENTS)
        text = Text("The ant colony supports at most {limit} pairs of a variable and a value.", limit=limit)
        raise InputError(text, "algorithm")
    for field in get_fields(type(parameters)):
        if field.name not in OPERATOR_KEYS or _INTERFACES[generic.name] is Interface.VECTOR_SPACE:
            continue
        choices = [
            choice for choice in field.info.choices if is_choice_supported(declaration, field.name, choice)
        ]
        if (choice := getattr(parameters, field.name)) not in choices:
            text = Text(
                "{key}={choice} does not apply to this problem. The choices are: {choices}.",
                key=field.name,
                choice=choice,
                choices=", ".join(choices),
            )
            raise InputError(text, field.name)
    if generic.validate:
        generic.validate(instance, parameters)


def _select_algorithm(instance: CustomInstance, budget: Any) -> tuple[Algorithm, Parameters]:
    declaration = instance.declaration
    if (
        declaration
        and isinstance(declaration.variables, Real)
        and "apply_move" not in declaration.function_names
    ):
        assert real_parameters.AUTO.select
        return real_parameters.AUTO.select(instance, budget)
    size, changes = declaration.variables.size if declaration else 1, {}
    has_delta = declaration and any(name.endswith("_delta") for name in declaration.function_names)
    max_size = MAX_DELTA_RESTART_SIZE if has_delta else MAX_RESTART_SIZE
    if size <= max_size or budget.target is not None:  # Several short runs then beat one long one.
        changes["first_cycle"] = max(RESTART_STEP_FACTOR * min(size, max_size) ** 3, 1000)
    return GENERIC["annealing"], GENERIC["annealing"].create_parameters(changes=changes)


_HILL_CLIMBING = dataclasses.replace(
    HILL_CLIMBING,
    parameters=CustomHillClimbing,
    search_factory="solvers.problems.custom.search.model:create_hill_climbers",
    presets={"textbook": {**HILL_CLIMBING.presets["textbook"], "move": "automatic"}},
)
_DERIVED = derive_algorithms(
    Support(Interface.MOVES, CustomMoveParameters, {"move": "basic"}),
    Support(Interface.MOVE_ATTRIBUTES, CustomMoveParameters, {"move": "basic"}),
    Support(Interface.GENETIC_OPERATORS, CustomGeneticParameters, {"mutation": "basic"}),
    Support(Interface.CONSTRUCTION),
    Support(Interface.VECTOR_SPACE),
    Support(Interface.RANDOM_SOLUTIONS),
    overrides=[_HILL_CLIMBING],
)
GENERIC = {
    name: dataclasses.replace(algorithm, validate=functools.partial(_validate_request, algorithm))
    for name, algorithm in _DERIVED.items()
}
AUTO = Algorithm(
    "auto",
    "Best available",
    "The strongest algorithm for this instance and budget.",
    select=_select_algorithm,
)
ALGORITHMS = (AUTO, *GENERIC.values())
