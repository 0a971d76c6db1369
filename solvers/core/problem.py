"""The problem specification, from which menus, forms, the command line and tests are generated."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from solvers.core.algorithm import Algorithm
from solvers.core.formats import FileFormats
from solvers.core.parameters import Field, ParameterInfo, Parameters
from solvers.core.printing import Printing
from solvers.core.search import PrecomputeProgress
from solvers.core.serialisation import dataclass_from_json, dataclass_to_json
from solvers.errors import InputError
from solvers.text import Text

Seed = Annotated[  # A parameter of every InstanceGenerator that draws random numbers.
    int,
    ParameterInfo("Seed", "The same seed gives the same problem.", minimum=0, maximum=1e15, is_basic=True),
]


@dataclass(frozen=True)
class Reference:
    """A cost from which gaps are measured. It is never passed to a search."""

    kind: Literal["optimum", "bound", "best known"]
    cost: float


@dataclass(frozen=True, eq=False, kw_only=True)
class Instance:
    """Base of the immutable instance of each problem."""

    title: str = ""
    reference: Reference | None = None
    source_paths: tuple[Path, ...] = ()  # The files that it was read from. They are never saved.

    @property
    def format_version(self) -> int:
        """The oldest version of the problem file that stores this instance without loss."""
        return 1

    @property
    def has_untrusted_code(self) -> bool:
        """Whether it holds code that the user has not agreed to run. Nothing may then solve or verify it."""
        return False

    @property
    def code(self) -> str:
        """The source that the user must agree to run."""
        return ""

    @property
    def code_name(self) -> str:
        """The `co_filename` of `code`."""
        return ""

    @property
    def has_unloaded_code(self) -> bool:
        return False

    def load_code(self) -> None:
        """Run trusted module-level code once. It may be slow. Raise CodeError if it fails."""

    def trust_code(self) -> Self:
        """Return a copy whose code may run, or this instance if it has no untrusted code."""
        return self

    def strip_derived_data(self) -> Self:
        """Return a copy that is saved alike whether or not its code has run."""
        return self

    def replace_fields(self, **changes: Any) -> Self:
        """Return an edited copy without the `reference`, which no longer applies."""
        return dataclasses.replace(self, reference=None, **changes)


@dataclass(frozen=True)
class InstanceGenerator:
    title: str
    parameters: type[Parameters]
    generate: Callable[[Any], Any]  # Takes `parameters` and returns an instance.


class Problem[InstanceT: Instance, SolutionT](ABC):
    """Each package in `solvers.problems` has a module `spec` that defines one of these as PROBLEM."""

    name: str
    title: str
    position: int  # The sort key of its tab.
    instance_type: type[InstanceT]
    solution_type: type[SolutionT]  # A dataclass, unless the two solution JSON methods are overridden.
    model: str  # "module:Class", constructed from an instance. A string, so that listing imports no numba.
    algorithms: tuple[Algorithm, ...]  # From `solvers.algorithms.registry.derive_algorithms`.
    default_algorithm: str = "auto"  # Selected when the tab opens.
    default_example: str  # The stem of a problem file in resources/examples/<name>/.
    options: type[Parameters] = Parameters  # The keys of --with. None keeps the file's value.
    generators: tuple[InstanceGenerator, ...] = ()
    formats: FileFormats[InstanceT, SolutionT] = FileFormats()
    printing: Printing | None = None
    statistic_labels: Mapping[str, str] = {}  # The label of each key of `compute_statistics`.

    @abstractmethod
    def verify_solution(self, instance: InstanceT, solution: SolutionT) -> float:
        """Return the cost, computed without the kernels. Raise InputError if the solution is invalid."""

    @abstractmethod
    def describe_instance(self, instance: InstanceT) -> str:
        """Return a short phrase, such as "52 cities on the plane"."""

    @abstractmethod
    def format_solution(self, instance: InstanceT, solution: SolutionT) -> str:
        """Return the solution as lines for a terminal."""

    def get_algorithm(self, name: str) -> Algorithm:
        for algorithm in self.algorithms:
            if algorithm.name == name:
                return algorithm
        names = ", ".join(algorithm.name for algorithm in self.algorithms)
        text = Text(
            "{problem} has no algorithm '{name}'. It has: {names}.", problem=self.name, name=name, names=names
        )
        raise InputError(text, "algorithm")

    def list_algorithms(self, instance: InstanceT) -> tuple[Algorithm, ...]:
        """Return the algorithms to offer for `instance`. The others must refuse it in `validate`."""
        return self.algorithms

    def list_choices(self, instance: InstanceT, field: Field) -> tuple[str, ...] | None:
        """Return the choices of an algorithm's parameter to offer for `instance`, or None to hide it."""
        return tuple(field.info.choices)

    def create_instance(self, options: Any) -> InstanceT:
        """Create an instance from options alone. The caller then calls `apply_options`."""
        raise InputError(Text("Name a file or an example to solve."))

    def apply_options(self, instance: InstanceT, options: Any) -> InstanceT:
        """Return the instance with `options` applied, or the same object if they change nothing."""
        return instance

    def replace_locations(self, instance: InstanceT, locations: Any) -> InstanceT:
        """Return `instance`, which must have `locations`, with the same ones under other distances."""
        return instance.replace_fields(locations=locations)

    def instance_to_json(self, instance: InstanceT) -> dict[str, Any]:
        """Return all fields but the title and reference, which the problem file stores separately."""
        return dataclass_to_json(instance, Instance.__dataclass_fields__)

    def instance_from_json(self, saved: Any) -> InstanceT:
        return dataclass_from_json(self.instance_type, saved, Instance.__dataclass_fields__)

    def check_savable(self, instance: InstanceT) -> None:
        """Raise InputError if `instance_to_json` keeps too little to solve the instance again."""
        return

    def pack_code(self, instance: InstanceT) -> bytes:
        """Return what a worker needs beyond the JSON to run a trusted instance's code. It is never saved."""
        return b""

    def unpack_code(self, instance: InstanceT, payload: bytes) -> InstanceT:
        """Return `instance`, trusted and completed with the result of `pack_code`."""
        return instance

    def check_solution_form(self, instance: InstanceT, solution: SolutionT) -> None:
        """Raise InputError if `solution` cannot be displayed. It replaces the verifier for untrusted code."""
        return

    def solution_to_json(self, instance: InstanceT, solution: SolutionT) -> dict[str, Any]:
        return dataclass_to_json(solution)

    def solution_from_json(self, instance: InstanceT, saved: Any) -> SolutionT:
        return dataclass_from_json(self.solution_type, saved)

    def describe_solution(self, instance: InstanceT, solution: SolutionT) -> str:
        """Return a sentence about the solution to append to the result's message."""
        return ""

    def describe_unsolved(self, instance: InstanceT, cost: float) -> str:
        """Return a status phrase if `cost` counts violated constraints and is positive, and otherwise ""."""
        return ""

    def describe_cost(self, instance: InstanceT) -> str:
        """Return a phrase that qualifies the cost, to be displayed beside it."""
        return ""

    def list_warnings(self, instance: InstanceT) -> tuple[str, ...]:
        """Return sentences about suspicious data, which are reported on loading and with each solution."""
        return ()

    def get_initial_solution(self, instance: InstanceT) -> SolutionT | None:
        """Return the initial solution that the instance specifies, if any. A request's own overrides it."""
        return None

    def prove_infeasibility(self, instance: InstanceT) -> str | None:
        """Return the reason why no solution exists, if a fast test proves it."""
        return None

    def compute_bound(self, instance: InstanceT) -> float | None:
        """Return a bound on the cost, if one is cheap to prove. A run that reaches it is optimal."""
        return None

    def create_fallback_solution(self, instance: InstanceT, model: Any) -> SolutionT | None:
        """Return a solution within milliseconds, for a run that ended before a search produced one.

        `model` is None if set-up did not finish it; otherwise its cached heuristic solution may be reused.
        If the verifier rejects the result, the runner calls this again without the model.
        """
        return None

    def is_maximisation(self, instance: InstanceT) -> bool:
        return False

    def get_cost_unit(self, instance: InstanceT, cost: float | None = None) -> str:
        """Return the unit that follows `cost`, which selects between singular and plural."""
        return ""

    def compute_statistics(self, instance: InstanceT, solution: SolutionT) -> Mapping[str, float]:
        """Return further values for the result. The keys are saved in files, so they must never change."""
        return {}

    def create_warmup_instances(self) -> tuple[InstanceT, ...]:
        """Return small instances that reach the kernels which `default_example` does not."""
        return ()

    def precompute_tables(self) -> Iterator[PrecomputeProgress]:
        """Build the cached tables that would otherwise be built on first use."""
        return iter(())
