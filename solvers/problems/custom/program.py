"""The user's functions as plain Python, with each of their mistakes located at a line."""

import contextlib
import inspect
import math
import numbers
import reprlib
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

import numpy as np

from solvers.errors import CodeError, InputError
from solvers.problems.custom.global_generators import (
    SEED_COUNT,
    seed_global_generators,
    uses_global_generator,
)
from solvers.problems.custom.variables import Variables
from solvers.text import Text

SIGNATURES = {
    "compute_cost": ("x",),
    "compute_violation": ("x",),
    "create_solution": ("rng",),
    "apply_move": ("x", "rng"),
    "compute_swap_delta": ("x", "i", "j"),
    "compute_change_delta": ("x", "i", "value"),
    "format_solution": ("x",),
    "draw_solution": ("x", "plot"),
}
_LIBRARY_DIRECTORIES = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(__file__).parents[2] / "_")[:-1],
    "<frozen ",
)


@dataclass(frozen=True, eq=False)
class Declaration:
    """What a program declares. It is saved, so that results can be displayed without running any code."""

    variables: Variables
    maximise: bool
    function_names: tuple[str, ...]


class Program:
    """Validated variables and functions. Each function gets its own copy of `x`."""

    def __init__(
        self, variables: Any, maximise: Any, functions: Mapping[str, Any], file_name: str = ""
    ) -> None:
        """`file_name` is the `co_filename` of the user's source, if the functions come from one."""
        self.variables: Variables = variables
        self.functions: dict[str, Callable[..., Any]] = {
            name: getattr(
                function, "py_func", function
            )  # A function that numba has compiled checks no bounds.
            for name, function in functions.items()
        }
        self.file_name = file_name
        self.warnings: tuple[CodeError, ...] = ()  # Of the latest run: why a function was not compiled.
        # A real lock, once the functions are seen to modify their globals.
        self.lock: contextlib.AbstractContextManager[Any] = contextlib.nullcontext()
        if not isinstance(variables, Variables):
            text = Text("variables must be Binary(n), Permutation(n), Integer(...) or Real(...).")
            raise InputError(text, "variables")
        if not isinstance(maximise, bool | np.bool_):
            raise InputError(Text("maximise must be True or False."), "maximise")
        for name, function in self.functions.items():
            _check_signature(name, function)
        self.seeded_names = {  # Those that get an `rng`, but draw from a global generator.
            name
            for name, function in self.functions.items()
            if "rng" in SIGNATURES[name] and uses_global_generator(function)
        }
        self._seeding_lock = threading.RLock()
        self.declaration = Declaration(variables, bool(maximise), tuple(functions))

    def __reduce__(self) -> tuple[Any, ...]:
        return Program, (self.variables, self.declaration.maximise, self.functions, self.file_name)

    def call_function(self, name: str, *arguments: Any) -> Any:
        """Call the function `name`, and convert any exception to a CodeError."""
        with self.lock:
            try:
                return self.functions[name](*arguments)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                raise convert_exception(error, self.file_name) from error

    def compute_number(
        self, name: str, x: np.ndarray, *arguments: int, undefined: float | None = None
    ) -> float:
        """Call a cost, violation or delta. Raise CodeError for no number, and for NaN without `undefined`."""
        value = self.call_function(name, x.copy(), *arguments)
        if not math.isnan(number := _convert_number(value)):
            return number
        if undefined is not None and isinstance(value, float | np.floating):
            return undefined
        text = Text("{name} returned {value}, not a number.", name=name, value=_format_value(value))
        raise self.create_error(name, text, self._find_return_line(name, x.copy(), *arguments))

    def create_values(self, rng: np.random.Generator) -> np.ndarray:
        """Return the validated result of `create_solution`, or a random `x` if there is no such function."""
        if "create_solution" not in self.functions:
            return self.variables.draw_values(rng)
        return self.parse_result("create_solution", self._call_with_rng("create_solution", rng))

    def move_values(self, x: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Return the validated result of `apply_move` on a copy of `x`."""
        returned = self._call_with_rng("apply_move", rng, moved := x.copy())
        is_solution = isinstance(returned, np.ndarray | list) and len(returned) == len(x)
        if is_solution and np.array_equal(moved, x) and not np.array_equal(returned, x):
            text = Text("apply_move must change x in place, but it returned a changed copy.")
            raise self.create_error("apply_move", text)
        return self.parse_result("apply_move", moved)

    def parse_result(self, name: str, values: Any) -> np.ndarray:
        try:
            return self.variables.parse_values(values)
        except InputError as error:
            text = Text("{name} gave an invalid solution: {cause}", name=name, cause=error.text)
            raise self.create_error(name, text) from None

    def create_error(self, name: str, cause: str, line: int | None = None) -> CodeError:
        """Return an error in the function `name`, by default at its first line."""
        if not (code := get_code(self.functions[name])):
            return CodeError(cause)
        return locate_error(cause, code.co_filename, line or code.co_firstlineno, self.file_name)

    def _call_with_rng(self, name: str, rng: np.random.Generator, *arguments: Any) -> Any:
        if name not in self.seeded_names:
            return self.call_function(name, *arguments, rng)
        with self._seeding_lock, seed_global_generators(int(rng.random() * SEED_COUNT)):
            return self.call_function(name, *arguments, rng)

    def _find_return_line(self, name: str, *arguments: Any) -> int | None:
        """Repeat a call, to find which `return` statement ends it."""
        code, lines = get_code(self.functions[name]), [None]

        def record_return(frame: FrameType, event: str, _: Any) -> None:
            if event == "return" and frame.f_code is code:
                lines.append(frame.f_lineno)  # type: ignore[arg-type]

        previous = sys.getprofile()
        sys.setprofile(record_return)
        try:
            with contextlib.suppress(CodeError):
                self.call_function(name, *arguments)
        finally:
            sys.setprofile(previous)
        return lines[-1]


def get_code(function: Any) -> CodeType | None:
    return getattr(inspect.unwrap(function), "__code__", None)


def is_library_file(file_name: str) -> bool:
    return file_name.startswith(_LIBRARY_DIRECTORIES)


def locate_error(cause: str, file_name: str, line: int | None, main_file_name: str) -> CodeError:
    """Return an error whose message names the file and line. Its `line` is set only in the main file."""
    name = Path(file_name.strip("<>").partition("#")[0]).name
    if line is None:
        return CodeError(Text("{file}: {cause}", file=name, cause=cause), cause=cause)
    text = Text("{file}, line {line}: {cause}", file=name, line=line, cause=cause)
    return CodeError(text, line if main_file_name in ("", file_name) else None, cause)


def convert_exception(error: BaseException, file_name: str) -> CodeError:
    """Locate `error` at the innermost frame in `file_name`, or else in any code of the user's."""
    cause = error.text if isinstance(error, InputError) else _describe_exception(error)
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename == file_name:
        frames.append((file_name, error.lineno or 1))
    own_frames = [frame for frame in frames if frame[0] == file_name]
    own_frames = own_frames or [frame for frame in frames if not is_library_file(frame[0])]
    if own_frames:
        return locate_error(cause, *own_frames[-1], file_name)
    return locate_error(cause, file_name, None, file_name) if file_name else CodeError(cause)


@contextlib.contextmanager
def report_exceptions(file_name: str) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise convert_exception(error, file_name) from error


def _describe_exception(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}".removesuffix(": ")


def _check_signature(name: str, function: Any) -> None:
    try:
        with contextlib.suppress(ValueError):  # Some built-in functions have no signature.
            inspect.signature(function, follow_wrapped=False).bind(*SIGNATURES[name])
    except TypeError:
        call = f"{name}({', '.join(SIGNATURES[name])})"
        text = Text("{name} must be a function that can be called as {call}.", name=name, call=call)
        raise InputError(text, name) from None


def _convert_number(value: Any) -> float:
    """Return NaN for anything but a real scalar."""
    if isinstance(value, np.ndarray) and value.size == 1:
        value = value.item()
    if not isinstance(value, numbers.Number | np.bool_) or isinstance(value, complex):
        return math.nan
    try:
        return float(value)  # type: ignore[arg-type]
    except OverflowError:
        return math.inf if value > 0 else -math.inf  # type: ignore[operator]


def _format_value(value: Any) -> str:
    with np.printoptions(legacy="1.25"):  # 0, not np.int64(0).
        return "NaN" if isinstance(value, float | np.floating) else reprlib.repr(value)
