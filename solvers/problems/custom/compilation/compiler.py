"""Compiles one function behind a C entry point, or finds the line that prevents it."""

import math
import random
import re
import warnings
from dataclasses import dataclass
from pathlib import PurePath
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core.imputils import impl_ret_borrowed
from numba.extending import intrinsic

from solvers.problems.custom.compilation.snapshot import Snapshot
from solvers.problems.custom.global_generators import SEED_COUNT
from solvers.problems.custom.variables import Variables

MAX_CACHED_FUNCTIONS = 64
MAX_CAUSE_LENGTH = 120
_GENERATOR_TYPE = types.NumPyRandomGeneratorType("NumPyRandomGeneratorType")


@dataclass(frozen=True, eq=False)
class MachineCode:
    """Its signature is that of `CALLBACK_TYPE`. Its result is NaN if the function raises."""

    entry: Any
    snapshot: Snapshot  # The code refers to large arrays by their address.
    returns_float: bool


@dataclass(frozen=True)
class CompilationFailure:
    cause: str
    file_name: str = ""
    line: int | None = None


_cache: dict[tuple[str, bytes], MachineCode] = {}


def compile_function(
    name: str, snapshot: Snapshot, variables: Variables, is_seeded: bool
) -> MachineCode | CompilationFailure:
    """`snapshot` holds the function `name`. The machine code of an equal snapshot is reused.

    If `is_seeded`, each call seeds numba's global generators from its `rng`.
    """
    if snapshot.assignment:
        return CompilationFailure("global, nonlocal", *snapshot.assignment)
    key = (name, snapshot.digest)
    if key not in _cache:
        pointer = types.CPointer(numba.from_dtype(np.dtype(variables.dtype)))
        signature = types.void(pointer, types.int64, types.int64, types.int64, types.CPointer(types.float64))
        try:
            with warnings.catch_warnings(action="ignore"):
                entry = numba.cfunc(signature)(
                    _create_entry(name, snapshot.dispatcher, variables.size, is_seeded)
                )
        except Exception as error:  # numba raises many types for code that it does not support.
            return _locate_failure(error, snapshot)
        if len(_cache) >= MAX_CACHED_FUNCTIONS:
            _cache.clear()
        return_type = snapshot.dispatcher.nopython_signatures[0].return_type
        _cache[key] = MachineCode(entry, snapshot, isinstance(return_type, types.Float))
    return _cache[key]


@intrinsic
def _load_generator(typing_context: Any, address: Any) -> Any:
    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = builder.inttoptr(arguments[0], context.get_value_type(_GENERATOR_TYPE).as_pointer())
        return impl_ret_borrowed(context, builder, _GENERATOR_TYPE, builder.load(pointer))

    return _GENERATOR_TYPE(types.int64), generate_code


def _create_entry(name: str, function: Any, size: int, is_seeded: bool) -> Any:
    """`size` is a constant in the entry, so that LLVM can remove most bounds checks on `x`."""

    def call_with_solution(address: Any, index: int, first: int, second: int, result: Any) -> None:
        try:
            result[0] = function(numba.carray(address, size)) * 1.0
        except Exception:
            result[0] = math.nan

    def call_with_move(address: Any, index: int, first: int, second: int, result: Any) -> None:
        try:
            result[0] = function(numba.carray(address, size), first, second) * 1.0
        except Exception:
            result[0] = math.nan

    def call_with_generator(address: Any, index: int, first: int, second: int, result: Any) -> None:
        try:
            function(numba.carray(address, size), _load_generator(first))
            result[0] = 0.0
        except Exception:
            result[0] = math.nan

    def call_with_seed(address: Any, index: int, first: int, second: int, result: Any) -> None:
        try:
            rng = _load_generator(first)
            random.seed(int(rng.random() * SEED_COUNT))
            np.random.seed(int(rng.random() * SEED_COUNT))
            function(numba.carray(address, size), rng)
            result[0] = 0.0
        except Exception:
            result[0] = math.nan

    if name == "apply_move":
        return call_with_seed if is_seeded else call_with_generator
    return call_with_move if name.endswith("_delta") else call_with_solution


def _locate_failure(error: Exception, snapshot: Snapshot) -> CompilationFailure:
    """numba gives the locations in helper functions only in its message, innermost first."""
    message = re.sub(r"\x1b\[\d+m", "", str(error))
    cause = type(error).__name__
    for line in message.splitlines():
        if line.strip() and not line.startswith(("Failed in", "- Resolution failure")):
            cause = re.sub(r"Function\(<(?:built-in )?\w+ '?([\w.]+)'?[^>]*>\)", r"\1", line.strip())
            cause = re.sub(r"Unknown attribute '(\w+)' of type Module\(<module '([\w.]+)'.*", r"\2.\1", cause)
            cause = cause.replace("Untyped global name ", "")
            cause = re.split(r": Cannot determine| found for signature|\. Raised from", cause)[0].rstrip(":.")
            break
    names = {PurePath(file_name).name: file_name for file_name in snapshot.file_names}
    match = re.search(rf'({"|".join(map(re.escape, names))})(?:", line | \(|:)(\d+)', message)
    location = (names[match[1]], int(match[2])) if match else ()
    return CompilationFailure(cause[:MAX_CAUSE_LENGTH], *location)


def create_snapshot(function: Any, variables: Variables) -> Snapshot | None:
    """Return None for a callable that is not a plain function, such as a method."""
    return Snapshot(function, variables) if isinstance(function, FunctionType) else None
