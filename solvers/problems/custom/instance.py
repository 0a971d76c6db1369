"""The instance and solution types of a user's problem."""

import contextlib
import dataclasses
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from solvers.core.problem import Instance
from solvers.errors import CodeError, InputError, UntrustedCodeError
from solvers.problems.custom.execution import execute_source, register_source
from solvers.problems.custom.program import Declaration, Program
from solvers.problems.custom.variables import Variables
from solvers.runs.references import attach_reference
from solvers.text import Text

NO_SOURCE_MESSAGE = Text("This problem was saved without its code, so only its results can be shown.")
_TITLE = re.compile(r"(?:#.*\n|\s)*+(\"{3}|'{3})\s*(.{1,60}?)\.?[ \t]*(?:\n|\1)")


def find_title(source: str) -> str:
    """Return the first line of the docstring, if it is short."""
    return match[2] if (match := _TITLE.match(source)) else ""


@dataclass(frozen=True, eq=False)
class Assignment:
    x: np.ndarray


class ProgramCache:
    """The outcome of running one source, which all copies of an instance share."""

    def __init__(self, program: Program | None = None) -> None:
        self.program, self.has_started = program, False

    def __reduce__(self) -> tuple[Any, ...]:
        return ProgramCache, ()


@dataclass(frozen=True, eq=False)
class CustomInstance(Instance):
    """Creating, loading or describing an instance runs none of its code unless it `is_trusted`."""

    source: str = ""  # Empty for the functions of `define_problem`.
    file_name: str = "problem.py"
    directory: str = ""  # For `__file__`, and for imports of adjacent modules.
    is_trusted: bool = False  # Never saved.
    is_compilation_enabled: bool = True
    saved_declaration: Declaration | None = None
    cache: ProgramCache = field(default_factory=ProgramCache, repr=False)

    @property
    def format_version(self) -> int:
        return 2

    @property
    def has_untrusted_code(self) -> bool:
        return not self.is_trusted

    @property
    def code(self) -> str:
        return self.source

    @property
    def code_name(self) -> str:
        return register_source(self.source, self.file_name)

    @property
    def has_unloaded_code(self) -> bool:
        return self.cache.program is None

    def load_code(self) -> None:
        self.load_program()

    def trust_code(self) -> Self:
        return self if self.is_trusted else dataclasses.replace(self, is_trusted=True)

    def strip_derived_data(self) -> Self:
        return dataclasses.replace(self, is_trusted=False, saved_declaration=None, cache=ProgramCache())

    def replace_source(self, source: str) -> Self:
        """Return an untrusted copy with other code, so that text which is being typed never runs."""
        return self.replace_fields(
            source=source,
            title=find_title(source) or self.title,
            is_trusted=False,
            saved_declaration=None,
            cache=ProgramCache(),
        )

    def load_program(self) -> Program:
        """Run the source, unless it has run without error. Raise CodeError or UntrustedCodeError."""
        if not self.is_trusted:
            raise UntrustedCodeError
        if (cache := self.cache).program is None:
            if not self.source and self.saved_declaration:
                raise InputError(NO_SOURCE_MESSAGE)
            cache.has_started = True
            cache.program = execute_source(self.source, self.file_name, self.directory)
        return cache.program

    @property
    def known_declaration(self) -> Declaration | None:
        """The declaration if it was saved or the source has run. This never runs code."""
        return self.cache.program.declaration if self.cache.program else self.saved_declaration

    @property
    def declaration(self) -> Declaration | None:
        """`known_declaration`, after running a trusted source that has not been tried yet."""
        if self.is_trusted and not self.cache.has_started:
            with contextlib.suppress(InputError):
                self.load_program()
        return self.known_declaration

    @property
    def warnings(self) -> tuple[CodeError, ...]:
        """For each function that the latest run did not compile, the line that prevented it."""
        return self.cache.program.warnings if self.cache.program else ()


def define_problem(
    compute_cost: Callable[..., Any],
    variables: Variables,
    *,
    maximise: bool = False,
    maximize: bool = False,
    compute_violation: Callable[..., Any] | None = None,
    create_solution: Callable[..., Any] | None = None,
    apply_move: Callable[..., Any] | None = None,
    compute_swap_delta: Callable[..., Any] | None = None,
    compute_change_delta: Callable[..., Any] | None = None,
    format_solution: Callable[..., Any] | None = None,
    draw_solution: Callable[..., Any] | None = None,
    title: str = "",
    reference: float | None = None,
) -> CustomInstance:
    """Return the instance that a .py file with these names would give. `reference` is a known best cost.

    Each run reads the current values of the globals and closure variables that the functions use.
    """
    optional = {
        "compute_violation": compute_violation,
        "create_solution": create_solution,
        "apply_move": apply_move,
        "compute_swap_delta": compute_swap_delta,
        "compute_change_delta": compute_change_delta,
        "format_solution": format_solution,
        "draw_solution": draw_solution,
    }
    functions = {"compute_cost": compute_cost}
    functions |= {name: function for name, function in optional.items() if function is not None}
    program = Program(variables, maximise or maximize, functions)
    return attach_reference(
        CustomInstance(is_trusted=True, cache=ProgramCache(program), title=title), reference
    )
