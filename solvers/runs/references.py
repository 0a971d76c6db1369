"""Finds the cost from which an instance's gaps are measured. No search may import this module."""

import contextlib
import csv
import dataclasses
import functools
import hashlib
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

import resources
from solvers.core.parameters import ParameterInfo, Parameters, normalise_key, parse_parameters
from solvers.core.problem import Instance, Problem, Reference
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.locations.locations import Locations
from solvers.text import Text, format_number

TABLE_PATH = resources.DIRECTORY / "references" / "published.csv"
DIGEST_LENGTH = 24


class ReferenceOptions(Parameters, frozen=True):
    """The `--with` key of every problem."""

    reference: Annotated[
        float | None,
        ParameterInfo(
            "Reference cost",
            "A known optimum or best cost, from which gaps are measured. By default, the published one or "
            "that of a solution file beside the instance.",
        ),
    ] = None


@dataclass(frozen=True)
class PublishedReference(Reference):
    """It is never saved, since the saved instance may be edited by hand."""

    library: str
    vehicles: int | None = (
        None  # The published cost holds for this fleet, although the instance has no limit.
    )


@dataclass(frozen=True)
class SolutionReference(Reference):
    file_name: str


class _SavedReference(msgspec.Struct, omit_defaults=True):
    kind: Literal["optimum", "bound", "best known"]
    cost: float
    file_name: str = msgspec.field(name="file", default="")


def split_reference_option(options: Mapping[str, Any]) -> tuple[dict[str, Any], float | None]:
    """Return the other options, and the value of `reference`."""
    own = {key: value for key, value in options.items() if normalise_key(key) == "reference"}
    others = {key: value for key, value in options.items() if key not in own}
    return others, parse_parameters(ReferenceOptions, own).reference


def attach_reference[InstanceT: Instance](instance: InstanceT, cost: float | None = None) -> InstanceT:
    """Return `instance` with the reference `cost`, or else its own, or else the published one."""
    reference = instance.reference or find_published_reference(instance)
    if cost is not None and not (reference and reference.cost == cost):
        reference = Reference("best known", cost)
    return instance if reference is instance.reference else dataclasses.replace(instance, reference=reference)


def attach_solution_reference[InstanceT: Instance](
    problem: Problem, instance: InstanceT, source: Source, original: InstanceT | None = None
) -> InstanceT:
    """Use a valid solution file beside `source`, if it is better than the reference of `instance`.

    `original` is the instance before options were applied, if there are any. A solution then counts only if
    its declared cost shows that it was made with those options.
    """
    sign = -1 if problem.is_maximisation(instance) else 1
    for path in _find_solution_files(problem, source):
        reference = instance.reference
        if reference and (reference.kind == "optimum" or type(reference) is Reference):
            break
        try:
            cost = _verify_solution_file(problem, instance, path)
        except InputError as error:
            if not (reference or original):
                note = Text("{file} is not used for gaps. {cause}", file=path.name, cause=error.text)
                source.notes.append(note)
            continue
        with contextlib.suppress(InputError):
            if original and _verify_solution_file(problem, original, path) is not None:
                continue
        if reference is None or sign * cost < sign * reference.cost:
            reference = SolutionReference("best known", cost, Source.open(path).name)
            instance = dataclasses.replace(instance, reference=reference)
    return instance


def find_published_reference(instance: Instance) -> PublishedReference | None:
    locations = getattr(instance, "locations", None)
    if locations is None or not (candidates := _read_table().get(len(locations))):
        return None
    return candidates.get(compute_content_digest(instance))


def compute_content_digest(instance: Instance) -> str:
    """Hash the fields that determine the costs. Defaults are omitted, so a new field changes no digest."""
    digest = hashlib.sha256()
    for field in sorted(dataclasses.fields(instance), key=lambda field: field.name):
        value = getattr(instance, field.name)
        is_rotation = field.name == "start" and getattr(instance, "closed", False)
        if field.name in Instance.__dataclass_fields__ or is_rotation:
            continue
        if isinstance(value, Locations):
            digest.update(value.metric.encode())
            value = value.points if value.matrix is None else value.matrix
        elif not isinstance(value, np.ndarray) and value == field.default:
            continue
        if isinstance(value, np.ndarray | int | float):  # Adding zero turns -0 into 0.
            digest.update(field.name.encode() + (np.asarray(value) + 0.0).astype("<f8").tobytes())
        else:
            digest.update(f"{field.name}{value!r}".encode())
    return digest.hexdigest()[:DIGEST_LENGTH]


def describe_reference(reference: Reference) -> str:
    """Return a phrase that names the kind and the origin of `reference`."""
    kinds = {"optimum": Text("the optimum"), "bound": Text("the bound"), "best known": Text("the best known")}
    match reference:
        case SolutionReference(file_name=name):
            return Text("the solution in {file}", file=name)
        case PublishedReference(library=library, vehicles=int(count)):
            return Text("the best known in {library} for {count} vehicles", library=library, count=count)
        case PublishedReference(library=library):
            return Text("{kind} in {library}", kind=kinds[reference.kind], library=library)
    return Text("the given best known") if reference.kind == "best known" else kinds[reference.kind]


def reference_to_json(reference: Reference | None) -> dict[str, Any] | None:
    if reference is None or isinstance(reference, PublishedReference):
        return None
    file_name = reference.file_name if isinstance(reference, SolutionReference) else ""
    return msgspec.to_builtins(_SavedReference(reference.kind, reference.cost, file_name))


def reference_from_json(instance: Instance, data: Any) -> Reference | None:
    """Raise msgspec.ValidationError if `data` is damaged."""
    if (saved := msgspec.convert(data, _SavedReference | None)) is None:
        return find_published_reference(instance)
    if saved.file_name:
        return SolutionReference(saved.kind, saved.cost, saved.file_name)
    return Reference(saved.kind, saved.cost)


def is_same_cost(declared: float, cost: float) -> bool:
    """Accept a declared cost that is rounded to a few decimals. An integer must be exact."""
    is_rounded = declared % 1 != 0 and any(round(cost, digits) == declared for digits in range(1, 10))
    return is_rounded or math.isclose(declared, cost, rel_tol=1e-9, abs_tol=1e-12)


@functools.cache
def _read_table() -> dict[int, dict[str, PublishedReference]]:
    """Return the references by location count and digest."""
    table: dict[int, dict[str, PublishedReference]] = {}
    row: Any
    for row in csv.DictReader(TABLE_PATH.read_text("utf-8").splitlines()):
        vehicles = int(row["vehicles"]) if row["vehicles"] else None
        reference = PublishedReference(row["kind"], float(row["cost"]), row["library"], vehicles)
        table.setdefault(int(row["locations"]), {})[row["digest"]] = reference
    return table


def _find_solution_files(problem: Problem, source: Source) -> Iterator[Path]:
    """Yield NAME.opt.tour, NAME.sol and the like. A table of that name is not taken for a solution."""
    suffixes = [
        suffix for suffix in problem.formats.solution_suffixes if suffix not in problem.formats.suffixes
    ]
    for path in source.paths[:1]:
        for suffix in suffixes:
            candidates = (path.with_name(path.stem + infix + suffix) for infix in (".opt", ""))
            yield from filter(Path.is_file, candidates)


def _verify_solution_file(problem: Problem, instance: Instance, path: Path) -> float:
    """Return the recomputed cost. Raise InputError if the solution is invalid or declares another cost."""
    source = Source.open(path)
    cost = problem.verify_solution(instance, problem.formats.read_solution(instance, source))
    if (declared := problem.formats.read_declared_cost(source)) is not None and not is_same_cost(
        declared, cost
    ):
        raise InputError(
            Text(
                "It declares a cost of {declared}, but its cost is {cost}.",
                declared=format_number(declared, 10),
                cost=format_number(cost, 10),
            )
        )
    return cost
