"""Copies a function, with its helpers and the current values of its globals, into a form for numba.

numba freezes globals at compilation. The digest covers everything that is copied, so it changes whenever the
machine code would be stale.
"""

import collections
import dis
import functools
import hashlib
import inspect
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np

from solvers.problems.custom.compilation.arithmetic import CHECKED_OPERATORS, limit_value
from solvers.problems.custom.compilation.idioms import BUILTINS, multiply_matrices
from solvers.problems.custom.compilation.rewriting import OPERATOR_PREFIX, limit_elements, rewrite_function
from solvers.problems.custom.inspection import (
    compile_node,
    find_function_node,
    get_closure_values,
    get_global_values,
    walk_code,
)
from solvers.problems.custom.program import is_library_file
from solvers.problems.custom.variables import Variables

MAX_TUPLE_LENGTH = 1000  # numba's limit.
MAX_DEPTH = 40
_OPTIONS = {"boundscheck": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_OPERATORS = CHECKED_OPERATORS | {"limit": limit_value, "matmul": multiply_matrices}
_NAMESPACE = BUILTINS | {OPERATOR_PREFIX + name: operator for name, operator in _OPERATORS.items()}
_create_tuple_class = functools.cache(collections.namedtuple)


class Snapshot:
    """A value that has no compilable form is kept as it is, so that numba reports the line that uses it."""

    def __init__(self, function: FunctionType, variables: Variables) -> None:
        is_index = variables.dtype is np.int64 and variables.lower.min() >= 0
        self._max_index = int(variables.upper.max()) if is_index else None
        self._hash = hashlib.sha256(repr((variables.size, variables.dtype, self._max_index)).encode())
        self._copies: dict[int, tuple[Any, Any]] = {}  # By id: the original, kept alive, and its copy.
        self._depth = 0
        self.file_names: set[str] = set()
        self.assignment: tuple[str, int] | None = None  # The file and line that assign to an outer variable.
        self._copies[id(function)] = (function, function)
        self.dispatcher = self._copy_function(function, is_entry=True)
        self.digest = self._hash.digest()

    def _copy_function(self, function: FunctionType, is_entry: bool = False) -> Any:
        code, global_values = function.__code__, get_global_values(function)
        values = global_values | get_closure_values(function)
        self._record_code(code)
        if node := find_function_node(function):
            numpy_names = {name for name, value in values.items() if value is np or type(value) is np.ndarray}
            parameters = code.co_varnames[: code.co_argcount]
            rewrite_function(node, numpy_names - set(parameters) | set(parameters[:is_entry]))
            if is_entry and parameters and self._max_index is not None:
                limit_elements(node, parameters[0], self._max_index)
            code = compile_node(node, code)
        self._hash.update(repr(list(values)).encode())
        copies = {name: self._copy_value(value, function) for name, value in values.items()}
        copied = FunctionType(
            code,
            _NAMESPACE | {name: copies[name] for name in global_values} | {"__name__": __name__},
            argdefs=tuple(self._copy_value(value, function) for value in function.__defaults__ or ()) or None,
            closure=tuple(CellType(copies.get(name)) for name in code.co_freevars),
            kwdefaults=function.__kwdefaults__,
        )
        self._hash.update(repr(function.__kwdefaults__).encode())
        return numba.njit(copied, forceinline=is_entry, **_OPTIONS)

    def _record_code(self, code: CodeType) -> None:
        self.file_names.add(code.co_filename)
        for part in walk_code(code):
            constants = [constant for constant in part.co_consts if not isinstance(constant, CodeType)]
            self._hash.update(part.co_code + part.co_linetable + part.co_exceptiontable)
            self._hash.update(
                repr((constants, part.co_names, part.co_varnames, part.co_firstlineno)).encode()
            )
            for instruction in dis.get_instructions(part):
                is_outer = instruction.opname == "STORE_DEREF" and instruction.argval in code.co_freevars
                if is_outer or instruction.opname == "STORE_GLOBAL":
                    self.assignment = (code.co_filename, instruction.line_number or code.co_firstlineno)

    def _copy_value(self, value: Any, user: FunctionType) -> Any:
        """`user` is the function that refers to `value`."""
        self._hash.update(type(value).__qualname__.encode())
        if isinstance(value, int | float | complex | str | bytes | np.generic | None):
            self._hash.update((hex(value) if type(value) is int else repr(value)).encode())
            return value
        if isinstance(value, ModuleType):
            return self._copy_module(value, user)
        if id(value) in self._copies or self._depth > MAX_DEPTH:
            self._hash.update(
                repr(list(self._copies).index(id(value)) if id(value) in self._copies else 0).encode()
            )
            return self._copies.get(id(value), (value, value))[1]
        # A recursive function meets its original, and is not compiled: machine code has no recursion limit.
        self._copies[id(value)] = (value, value)
        self._depth += 1
        self._copies[id(value)] = (value, self._convert_value(value, user))
        self._depth -= 1
        return self._copies[id(value)][1]

    def _convert_value(self, value: Any, user: FunctionType) -> Any:
        if type(value) is np.ndarray and not value.dtype.hasobject:
            array = np.array(value, order="C")
            self._hash.update(repr((array.dtype, array.shape)).encode() + array.tobytes())
            return array
        if isinstance(value, list | set | frozenset | range | tuple):
            return self._convert_sequence(value, user)
        is_wrapper = isinstance(value, numba.core.dispatcher.Dispatcher) or hasattr(type(value), "cache_info")
        function = inspect.unwrap(value) if is_wrapper else value
        if isinstance(function, FunctionType) and (
            function.__globals__ is user.__globals__ or not is_library_file(function.__code__.co_filename)
        ):
            return self._copy_function(function)
        is_plain_object = not callable(value) and not hasattr(type(value), "__getitem__")
        if is_plain_object and (fields := getattr(value, "__dict__", None)):
            return self._convert_object(fields, user)
        self._hash.update(str(id(value)).encode())
        return value

    def _convert_sequence(self, value: Any, user: FunctionType) -> Any:
        """Return an array if the values are uniform, or else a tuple."""
        if isinstance(value, range) and len(value) > 10**7:
            return value
        items = list(value)
        is_short = len(items) <= MAX_TUPLE_LENGTH
        if not (isinstance(value, tuple) and is_short) and (array := _create_array(items)) is not None:
            return self._convert_value(array, user)
        self._hash.update(str(len(items)).encode())
        if not is_short:
            return value
        copies = [self._copy_value(item, user) for item in items]
        return type(value)(*copies) if hasattr(value, "_fields") else tuple(copies)

    def _convert_object(self, fields: dict[str, Any], user: FunctionType) -> Any:
        """Return the data of an object, such as a dataclass, as a named tuple."""
        data_types = int | float | str | list | tuple | np.ndarray | np.generic
        names = [name for name, field in fields.items() if isinstance(field, data_types)]
        self._hash.update(repr(names).encode())
        tuple_class = _create_tuple_class("Fields", tuple(names), rename=True)
        return tuple_class(*(self._copy_value(fields[name], user) for name in names))

    def _copy_module(self, module: ModuleType, user: FunctionType) -> ModuleType:
        self._hash.update(module.__name__.encode())
        file_name = vars(module).get("__file__")
        if not file_name or is_library_file(file_name) or self._depth > MAX_DEPTH:
            return module
        copied = ModuleType(module.__name__)
        for name in sorted({name for code in walk_code(user.__code__) for name in code.co_names}):
            if name in vars(module) and not isinstance(member := vars(module)[name], ModuleType):
                setattr(copied, name, self._copy_value(member, user))
        return copied


def _create_array(items: list[Any]) -> np.ndarray | None:
    """Return numbers or equally long rows as an array, and dictionaries with equal keys as records."""
    first = items[0] if items else 0
    if hasattr(first, "_fields"):
        return None
    try:
        if isinstance(first, dict):
            if not first or not all(isinstance(item, dict) and item.keys() == first.keys() for item in items):
                return None
            columns = [np.array([item[key] for item in items]) for key in first]
            array = np.asarray(np.rec.fromarrays(columns, names=list(first)))
            return array.view(np.dtype(array.dtype.descr)) if array.ndim == 1 else None
        array = np.array(items) if items else np.zeros(0, np.int64)
    except ValueError, TypeError:
        return None
    is_mixed_row = isinstance(first, tuple) and len(set(map(type, first))) > 1  # Such as (u, v, 2.5).
    return array if array.dtype.kind in "bif" and not (is_mixed_row and array.dtype.kind == "f") else None
