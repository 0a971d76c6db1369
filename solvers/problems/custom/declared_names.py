"""Reads the top-level names of a user's source, and finds misspellings that would change the answer."""

import ast
import difflib
import re
from typing import Any

from solvers.errors import InputError
from solvers.problems.custom.program import SIGNATURES
from solvers.text import Text

MIN_SIMILARITY = 0.8
MAXIMISE_NAMES, MINIMISE_NAMES = ("maximise", "maximize"), ("minimise", "minimize")
_VIOLATION_STEMS = ("violation", "constraint")


def get_maximise(names: dict[str, Any]) -> Any:
    """Accept either spelling. The value of `maximise` is validated by `Program`."""
    values = [names[name] for name in MAXIMISE_NAMES if isinstance(names.get(name), bool)]
    if len(set(values)) > 1:
        raise InputError(Text("maximise and maximize disagree. Keep one of them."), "maximize")
    return names.get("maximise", False if callable(value := names.get("maximize", False)) else value)


def check_unused_names(source: str, names: dict[str, Any]) -> None:
    """Raise InputError for a definition that nothing reads, and that was meant as a constraint or a sense."""
    nodes = list(ast.walk(tree := ast.parse(source)))
    read_names = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    function_names = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    has_sense = any(name in names for name in MAXIMISE_NAMES)
    for name, value in names.items():
        if name in read_names or name in SIGNATURES or name.startswith("_"):
            continue
        if name in function_names and "compute_violation" not in names:
            stem = re.sub(r"^(?:compute|calculate|get|check)_?", "", name.lower())
            if difflib.get_close_matches(stem, _VIOLATION_STEMS, cutoff=MIN_SIMILARITY):
                text = Text("Nothing calls {name}. Rename it to compute_violation, or remove it.", name=name)
                raise InputError(text, name)
        elif isinstance(value, bool) and not has_sense:
            spellings = MAXIMISE_NAMES if value else MINIMISE_NAMES
            if difflib.get_close_matches(name.lower(), spellings, cutoff=MIN_SIMILARITY):
                text = Text("Nothing reads {name}. To maximise, write maximise = True.", name=name)
                raise InputError(text, name)


def find_definition_line(source: str, name: str | None) -> int | None:
    lines = [
        node.lineno
        for statement in ast.parse(source).body
        for node in ([statement] if isinstance(statement, ast.FunctionDef) else ast.walk(statement))
        if (isinstance(node, ast.FunctionDef) and node.name == name)
        or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
    ]
    return max(lines, default=None)
