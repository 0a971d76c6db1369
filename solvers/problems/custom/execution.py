"""Runs a user's source as a module, and collects what it declares."""

import contextlib
import hashlib
import importlib
import linecache
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from solvers.errors import CodeError, InputError
from solvers.problems.custom.declared_names import check_unused_names, find_definition_line, get_maximise
from solvers.problems.custom.global_generators import seed_global_generators
from solvers.problems.custom.program import SIGNATURES, Program, locate_error, report_exceptions
from solvers.text import Text

MODULE_NAME = "annealab_problem"  # Not "__main__", so that a script's main block does not run.


def register_source(source: str, file_name: str) -> str:
    """Return the `co_filename` for `source`, under which `linecache` has its lines.

    The file on disk may be missing or differ from the editor's text, so the name includes a digest.
    """
    digest = hashlib.sha256(source.encode(errors="replace")).hexdigest()[:12]
    name = f"<{file_name.replace('#', '_')}#{digest}>"
    linecache.cache[name] = (len(source), None, [f"{line}\n" for line in source.split("\n")], name)
    return name


def find_syntax_error(source: str, file_name: str) -> CodeError | None:
    """Check `source` without running it."""
    try:
        with report_exceptions(name := f"<{file_name}>"):
            compile(source, name, "exec", dont_inherit=True)
    except CodeError as error:
        return error
    return None


def execute_source(source: str, file_name: str, directory: str) -> Program:
    """Raise CodeError if the code fails, or does not declare a problem."""
    name = register_source(source, file_name)
    try:
        names = _execute_module(source, name, file_name, directory)
    except CodeError as error:
        if not (_is_missing_file(error) and Path(directory).is_dir() and not Path(directory).samefile(".")):
            raise
        # The working directory of the window is arbitrary, and a relative path means an adjacent file.
        with contextlib.chdir(directory := str(Path(directory).absolute())):
            names = _execute_module(source, name, file_name, directory)
    try:
        for required in ("variables", "compute_cost"):
            if names.get(required) is None:
                raise InputError(Text("The code must define {name}.", name=required))
        check_unused_names(source, names)
        functions = {key: names[key] for key in SIGNATURES if names.get(key) is not None}
        return Program(names["variables"], get_maximise(names), functions, name)
    except InputError as error:
        raise locate_error(error.text, name, find_definition_line(source, error.field), name) from None


def _execute_module(source: str, code_name: str, file_name: str, directory: str) -> dict[str, Any]:
    """Random data is the same in every execution, so that saved results can be verified."""
    module = ModuleType(MODULE_NAME)
    module.__file__ = str(Path(directory, file_name))
    with _allow_imports(module, directory), seed_global_generators(0), report_exceptions(code_name):
        exec(compile(source, code_name, "exec", dont_inherit=True), vars(module))
    return vars(module)


def _is_missing_file(error: CodeError) -> bool:
    return isinstance(error.__cause__, FileNotFoundError)


@contextlib.contextmanager
def _allow_imports(module: ModuleType, directory: str) -> Iterator[None]:
    """Let `module` import the modules in `directory`. They are then unloaded, so that edits take effect."""
    loaded_names, search_path = set(sys.modules), [directory] if directory else []
    sys.modules[MODULE_NAME] = module  # Dataclasses look up their module.
    sys.path[:0] = search_path
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.modules.pop(MODULE_NAME, None)
        if directory in search_path and directory in sys.path:
            sys.path.remove(directory)
            if directory not in sys.path:
                sys.path.append(directory)  # For imports inside functions. Last, it shadows nothing.
        for name in set(sys.modules) - loaded_names:
            if str(Path(directory, f"{name}.py")) == getattr(sys.modules[name], "__file__", None):
                del sys.modules[name]
