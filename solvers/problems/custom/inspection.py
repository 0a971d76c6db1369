"""Finds the syntax tree of a function, and the values that it refers to."""

import ast
import contextlib
import copy
import dis
import functools
import inspect
import linecache
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

type FunctionNode = ast.FunctionDef | ast.Lambda

# These depend on the other statements of the module, or on jump distances.
_IGNORED_OPERATIONS = ("PUSH_NULL", "NOP", "EXTENDED_ARG", "NOT_TAKEN")


def walk_code(code: CodeType) -> Iterator[CodeType]:
    """Yield `code` and that of the functions and generator expressions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from walk_code(constant)


def get_global_values(function: FunctionType) -> dict[str, Any]:
    names = (
        instruction.argval
        for code in walk_code(function.__code__)
        for instruction in dis.get_instructions(code)
        if instruction.opname in ("LOAD_GLOBAL", "STORE_GLOBAL")
    )
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def get_closure_values(function: FunctionType) -> dict[str, Any]:
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # The variable is not assigned yet.
            values[name] = cell.cell_contents
    return values


def get_source_lines(function: Any) -> list[str]:
    """Only `inspect` finds the source of `python -c` and of the interactive interpreter."""
    lines = linecache.getlines(function.__code__.co_filename, function.__globals__)
    with contextlib.suppress(OSError):
        return lines or inspect.findsource(function)[0]
    return []


def find_function_node(function: FunctionType) -> FunctionNode | None:
    """Return a copy of the definition without decorators, or None if its source is missing or has changed."""
    code = function.__code__
    source = "".join(get_source_lines(function))
    for original in _index_definitions(source).get(code.co_firstlineno, ()):
        node = copy.deepcopy(original)
        if isinstance(node, ast.FunctionDef):
            node.decorator_list, node.returns = [], None
        for argument in ast.walk(node.args):
            if isinstance(argument, ast.arg):
                argument.annotation = None
        with contextlib.suppress(SyntaxError):
            if _list_operations(compile_node(node, code)) == _list_operations(code):
                return node
    return None


def find_parameter_assignment(function: Any) -> int | None:
    """Return a line at which `function` binds the name of its first parameter to another value."""
    if isinstance(function, FunctionType) and (node := find_function_node(function)):
        for part in ast.walk(node):
            match part:
                case ast.Assign(targets=[ast.Name(id=name)]) if name == function.__code__.co_varnames[0]:
                    return part.lineno
    return None


def compile_node(node: FunctionNode, original: CodeType) -> CodeType:
    """Return the code of `node`, with the file name and the free variables of `original`."""
    module = ast.parse(f"def enclose({', '.join(original.co_freevars)}): pass")
    statement = copy.copy(node) if isinstance(node, ast.FunctionDef) else ast.Expr(node)
    if isinstance(statement, ast.FunctionDef):
        statement.name = "<function>"  # Otherwise a recursive call would become a free variable.
    module.body[0].body = [statement]  # type: ignore[attr-defined]
    code = compile(ast.fix_missing_locations(module), original.co_filename, "exec", dont_inherit=True)
    for _ in range(2):
        code = [constant for constant in code.co_consts if isinstance(constant, CodeType)][-1]
    return code.replace(co_name=original.co_name, co_qualname=original.co_name)


@functools.lru_cache(maxsize=8)
def _index_definitions(source: str) -> dict[int, list[FunctionNode]]:
    """Return the definitions by `co_firstlineno`, which is the line of any decorator."""
    definitions: dict[int, list[FunctionNode]] = {}
    with contextlib.suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef | ast.Lambda):
                first = (getattr(node, "decorator_list", None) or [node])[0]
                definitions.setdefault(first.lineno, []).append(node)
    return definitions


def _list_operations(code: CodeType) -> list[tuple[str, str]]:
    return [
        (instruction.opname, repr(instruction.argval) if _has_stable_argument(instruction) else "")
        for part in walk_code(code)
        for instruction in dis.get_instructions(part)
        if instruction.opname not in _IGNORED_OPERATIONS
    ]


def _has_stable_argument(instruction: dis.Instruction) -> bool:
    return instruction.jump_target is None and not isinstance(instruction.argval, CodeType)
