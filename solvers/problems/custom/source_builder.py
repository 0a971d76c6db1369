"""Writes the functions of `define_problem`, with the data that they use, as the source of a .py file."""

import ast
import inspect
import math
import sys
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from solvers.errors import InputError
from solvers.problems.custom.inspection import find_function_node, get_closure_values, get_global_values
from solvers.problems.custom.instance import NO_SOURCE_MESSAGE, CustomInstance
from solvers.problems.custom.program import SIGNATURES, is_library_file
from solvers.problems.custom.variables import VARIABLE_TYPES
from solvers.text import Text

NUMPY_ALIAS = "_np"
MAX_ARRAY_SIZE = 4_000_000


def get_source(instance: CustomInstance) -> str:
    """Raise InputError if a function has no source, or uses a value that has no literal."""
    program = instance.cache.program
    if instance.source or program is None:
        if not instance.source and instance.saved_declaration:
            raise InputError(NO_SOURCE_MESSAGE)
        return instance.source
    builder, variables = _SourceBuilder(tuple(program.functions)), program.variables
    try:
        builder.define_name("variables", variables)
        builder.define_name("maximise", program.declaration.maximise)
        for name, function in program.functions.items():
            builder.define_name(name, function, is_required=True)
    except RecursionError:
        raise _create_error("data") from None
    header = f"import numpy as {NUMPY_ALIAS}\nfrom solvers import {type(variables).__name__}"
    return "\n\n".join([header, *builder.statements]) + "\n"


class _SourceBuilder:
    """Closure variables become globals, so one name must not have two values."""

    def __init__(self, entry_names: tuple[str, ...]) -> None:
        self._entry_names = entry_names
        self.statements: list[str] = []
        self._values: dict[str, Any] = {}

    def define_name(self, name: str, value: Any, is_required: bool = False) -> None:
        if name in self._values:
            if self._values[name] is not value:
                raise _create_error(name)
            return
        self._values[name] = value
        function = (
            inspect.unwrap(value) if hasattr(value, "py_func") or hasattr(value, "cache_info") else value
        )
        if isinstance(value, ModuleType):
            self.statements.append(f"import {value.__name__} as {name}")
        elif isinstance(function, FunctionType) and (
            is_required or not is_library_file(function.__code__.co_filename)
        ):
            self._define_function(name, function)
        else:
            self.statements.append(f"{name} = {self._format_value(name, value)}")

    def _define_function(self, name: str, function: FunctionType) -> None:
        node = find_function_node(function)
        if node is None or any(isinstance(part, ast.Nonlocal) for part in ast.walk(node)):
            raise _create_error(name)
        for used_name, value in (get_global_values(function) | get_closure_values(function)).items():
            if used_name in SIGNATURES and used_name not in self._entry_names:
                raise _create_error(used_name)  # It would become one of the problem's functions.
            self.define_name(used_name, value)

        def parse_default(value: Any) -> ast.expr:
            return ast.parse(self._format_value(name, value), mode="eval").body

        keywords = function.__kwdefaults__ or {}
        node.args.defaults = list(map(parse_default, function.__defaults__ or ()))
        node.args.kw_defaults = [
            parse_default(keywords[item.arg]) if item.arg in keywords else None
            for item in node.args.kwonlyargs
        ]
        if isinstance(node, ast.FunctionDef):
            node.name = name
        self.statements.append(f"{name} = " * isinstance(node, ast.Lambda) + ast.unparse(node))

    def _format_value(self, name: str, value: Any) -> str:
        """Return an expression for `value`, which is part of the variable `name`."""
        value_type = type(value)
        if value_type is float and not math.isfinite(value):
            return f"float('{value}')"
        if value is None or value_type in (
            bool,
            int,
            float,
            complex,
            str,
            bytes,
            range,
            *VARIABLE_TYPES.values(),
        ):
            return repr(value)
        if value_type is np.ndarray or isinstance(value, np.generic):
            if value.dtype.kind not in "biufcU" or value.size > MAX_ARRAY_SIZE:
                raise _create_error(name)
            array = f"{NUMPY_ALIAS}.array({self._format_value(name, value.tolist())}, '{value.dtype}')"
            return array + (
                "[()]" if value_type is not np.ndarray else f".reshape({value.shape})" * (not value.size)
            )
        if value_type in (list, tuple, set, frozenset):
            items = f"[{', '.join(self._format_value(name, item) for item in value)}]"
            return items if value_type is list else f"{value_type.__name__}({items})"
        if value_type is dict:
            pairs = (": ".join(self._format_value(name, part) for part in item) for item in value.items())
            return f"{{{', '.join(pairs)}}}"
        for module_name in (getattr(value, "__module__", None), "numpy"):
            module, member = sys.modules.get(module_name or ""), getattr(value, "__name__", "")
            is_library = (
                module
                and module_name != "__main__"
                and is_library_file(getattr(module, "__file__", "<frozen "))
            )
            if is_library and getattr(module, member, None) is value:
                return f"__import__('importlib').import_module('{module_name}').{member}"
        raise _create_error(name)


def _create_error(name: str) -> InputError:
    return InputError(
        Text(
            "This problem cannot be saved, because {name} cannot be written as source code. Write the "
            "problem as a .py file instead.",
            name=name,
        )
    )
