"""The configurations of an experiment: each entrant with each combination of swept values."""

import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Field, Parameters, get_fields
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.experiments.formatting import format_assignment, join_phrases
from solvers.storage.presets import resolve_preset
from solvers.text import Text, format_number

MAX_VARIANTS = 400


class Entrant(msgspec.Struct, frozen=True):
    """With `parameters`, which are changes to the default preset, `preset` is only a label."""

    algorithm: str
    preset: str = "default"
    parameters: dict[str, Any] | None = None

    @property
    def base_preset(self) -> str:
        return self.preset if self.parameters is None else "default"

    @property
    def preset_label(self) -> str:
        """The user's own name is never translated."""
        return Text(self.preset) if self.parameters is None else self.preset

    def resolve_preset(self, problem: Problem) -> Entrant:
        """Replace a named preset with its values, so that no saved file or worker depends on it."""
        algorithm = problem.get_algorithm(self.algorithm)
        if self.parameters is not None or self.preset in algorithm.preset_names:
            return self
        preset, values = resolve_preset(problem, algorithm, self.preset)
        return Entrant(self.algorithm, self.preset, values) if values else Entrant(self.algorithm, preset)


class Sweep(msgspec.Struct, frozen=True):
    """The values of a parameter, in one algorithm or in all that have it. A single value only sets it."""

    key: str
    values: tuple[Any, ...]
    algorithm: str | None = None

    def find_field(self, algorithm: Algorithm) -> Field | None:
        if self.algorithm not in (None, algorithm.name):
            return None
        return next((field for field in get_fields(algorithm.parameters) if field.name == self.key), None)


@dataclass(frozen=True, eq=False)
class Variant:
    """One of the compared configurations."""

    algorithm: Algorithm
    entrant: Entrant
    parameters: Parameters
    swept_values: Mapping[Field, Any]
    label: str

    @property
    def preset(self) -> str:
        return self.entrant.preset_label


def build_variants(
    problem: Problem, entrants: Sequence[Entrant], sweeps: Sequence[Sweep]
) -> tuple[Variant, ...]:
    algorithms = [problem.get_algorithm(entrant.algorithm) for entrant in entrants]
    for sweep in sweeps:
        _validate_sweep(sweep, algorithms)
    grids = [_build_grid(sweeps, algorithm) for algorithm in algorithms]
    if (count := sum(math.prod(map(len, grid.values())) for grid in grids)) > MAX_VARIANTS:
        message = Text(
            "The experiment has {count} configurations, but may have at most {limit}. Use fewer values.",
            count=format_number(count),
            limit=MAX_VARIANTS,
        )
        raise InputError(message)
    rows = []
    for entrant, algorithm, grid in zip(entrants, algorithms, grids, strict=True):
        for values in itertools.product(*grid.values()):
            overrides = {field.name: value for field, value in zip(grid, values, strict=True)}
            parameters = algorithm.create_parameters(
                entrant.base_preset, (entrant.parameters or {}) | overrides
            )
            swept = {field: getattr(parameters, field.name) for field in grid if len(grid[field]) > 1}
            rows.append((algorithm, entrant, parameters, swept))
    labels = number_duplicates([_format_label(entrants, *row) for row in rows])
    return tuple(Variant(*row, label) for row, label in zip(rows, labels, strict=True))


def qualify_with_local_search(name: str, parameters: Parameters) -> str:
    """A population algorithm with local search is a hybrid, which its title alone would hide."""
    if (local_search := getattr(parameters, "local_search", False)) is None:
        return Text("{name} with automatic local search", name=name)
    return Text("{name} with local search", name=name) if local_search else name


def number_duplicates(names: Sequence[str]) -> list[str]:
    counts, unique_names = Counter[str](), []
    for name in names:
        counts[name] += 1
        unique_names.append(
            Text("{name} ({copy})", name=name, copy=counts[name]) if counts[name] > 1 else name
        )
    return unique_names


def _format_label(
    entrants: Sequence[Entrant],
    algorithm: Algorithm,
    entrant: Entrant,
    parameters: Parameters,
    swept_values: Mapping[Field, Any],
) -> str:
    """Name only what distinguishes a variant from the others, and any local search."""
    is_mixed = any(other.algorithm != algorithm.name for other in entrants)
    phrases: list[str] = [Text(algorithm.title)] if is_mixed or not swept_values else []
    presets = {other.preset for other in entrants if other.algorithm == algorithm.name}
    if len(presets) > 1 or (entrant.preset != "default" and (is_mixed or entrant.parameters is not None)):
        phrases.append(entrant.preset_label)
    phrases += itertools.starmap(format_assignment, swept_values.items())
    if all(field.name != "local_search" for field in swept_values):
        index = 0 if is_mixed or not swept_values else -1
        phrases[index] = qualify_with_local_search(phrases[index], parameters)
    return join_phrases(phrases)


def _build_grid(sweeps: Sequence[Sweep], algorithm: Algorithm) -> dict[Field, tuple[Any, ...]]:
    grid = {}
    for sweep in sweeps:
        if field := sweep.find_field(algorithm):
            if field in grid:
                raise InputError(Text("'{key}' is swept twice. List its values once.", key=field.name))
            grid[field] = sweep.values
    return grid


def _validate_sweep(sweep: Sweep, algorithms: Sequence[Algorithm]) -> None:
    if not sweep.values:
        raise InputError(Text("Enter the values to try for '{key}', separated by commas.", key=sweep.key))
    targets = [algorithm for algorithm in algorithms if sweep.algorithm in (None, algorithm.name)]
    if not targets:
        raise InputError(Text("'{name}' is not among the algorithms compared.", name=sweep.algorithm))
    if not any(map(sweep.find_field, targets)):
        names = dict.fromkeys(field.name for target in targets for field in get_fields(target.parameters))
        message = Text(
            "'{key}' is not a parameter of these algorithms. Their parameters are: {names}.",
            key=sweep.key,
            names=", ".join(names) or Text("none"),
        )
        raise InputError(message)
