"""A user's problem in a saved file, which holds only source text, and on its way to a worker."""

import contextlib
import dataclasses
import inspect
import linecache
import pickle
import re
import sys
from typing import Any, Literal

import msgspec

from solvers.errors import InputError
from solvers.problems.custom.execution import register_source
from solvers.problems.custom.inspection import get_source_lines
from solvers.problems.custom.instance import CustomInstance, ProgramCache
from solvers.problems.custom.program import Declaration, get_code
from solvers.problems.custom.source_builder import get_source
from solvers.problems.custom.variables import VARIABLE_TYPES
from solvers.text import Text

_KNOWN_MODULES = {*sys.stdlib_module_names, "solvers", "numpy", "scipy", "numba", "pyqtgraph"}
_FILE_REFERENCE = re.compile(r"""__file__|\b(?:open|Path|loadtxt|genfromtxt|load|read_\w+)\(""")


class _SavedDeclaration(msgspec.Struct):
    type: Literal["binary", "integer", "real", "permutation"]
    arguments: list[Any]
    maximise: bool
    functions: tuple[str, ...]


class _SavedInstance(msgspec.Struct, omit_defaults=True):
    source: str
    file_name: str = "problem.py"
    directory: str = ""
    compile: bool = True
    declaration: _SavedDeclaration | None = None


def instance_to_json(instance: CustomInstance) -> dict[str, Any]:
    """Functions without a source are saved as an empty one, so that their results can still be saved."""
    saved = _SavedInstance("", instance.file_name, compile=instance.is_compilation_enabled)
    with contextlib.suppress(InputError):
        saved.source = get_source(instance)
    if _needs_directory(instance):
        saved.directory = instance.directory
    if declaration := instance.declaration:
        variables = declaration.variables
        saved.declaration = _SavedDeclaration(
            variables.kind,  # type: ignore[arg-type]
            variables.list_arguments(),
            declaration.maximise,
            declaration.function_names,
        )
    return msgspec.to_builtins(saved)


def instance_from_json(data: Any) -> CustomInstance:
    saved, declaration = msgspec.convert(data, _SavedInstance), None
    if declared := saved.declaration:
        try:
            variables = VARIABLE_TYPES[declared.type](*declared.arguments)
        except TypeError:
            raise msgspec.ValidationError("Wrong number of `arguments`") from None
        declaration = Declaration(variables, declared.maximise, declared.functions)
    return CustomInstance(
        saved.source,
        saved.file_name,
        saved.directory,
        is_compilation_enabled=saved.compile,
        saved_declaration=declaration,
    )


def _needs_directory(instance: CustomInstance) -> bool:
    """A saved file reveals the user's directory only if the code may refer to it."""
    modules = re.findall(r"^\s*(?:from|import)\s+(\w{1,100})", instance.source, re.MULTILINE)
    return bool(_FILE_REFERENCE.search(instance.source) or set(modules) - _KNOWN_MODULES)


def pack_code(instance: CustomInstance) -> bytes:
    """Pickle the functions with their data, which may be random or come from files that a worker lacks.

    A worker runs the source instead if that is impossible.
    """
    import cloudpickle

    program, sources = instance.load_program(), {}
    for function in map(inspect.unwrap, program.functions.values()):
        # The worker has no other access to the cells of a notebook.
        if get_code(function) and (lines := get_source_lines(function)):
            sources[function.__code__.co_filename] = lines
    try:
        pickled = cloudpickle.dumps(program)
    except Exception as error:  # Pickling runs the `__reduce__` methods of the user's objects.
        if not instance.source:
            text = Text("The functions cannot be sent to a worker: {cause}.", cause=str(error))
            raise InputError(text) from error
        pickled = b""
    return msgspec.msgpack.encode([pickled, instance.directory, sources])


def unpack_code(instance: CustomInstance, payload: bytes) -> CustomInstance:
    """Return `instance`, trusted and with the functions from `pack_code`. No file may supply `payload`."""
    pickled, directory, sources = msgspec.msgpack.decode(payload)
    if directory and directory not in sys.path:
        sys.path.append(directory)
    register_source(instance.source, instance.file_name)
    for name, lines in sources.items():
        linecache.cache[name] = (len(lines), None, lines, name)
    try:
        program = pickle.loads(pickled) if pickled else None
    except Exception as error:  # Such as a module that the worker lacks.
        if not instance.source:
            text = Text("The functions cannot be sent to a worker: {cause}.", cause=str(error))
            raise InputError(text) from error
        program = None
    return dataclasses.replace(instance, directory=directory, is_trusted=True, cache=ProgramCache(program))
