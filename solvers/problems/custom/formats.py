"""The .py file of a user's problem, and the table and text of a solution."""

import importlib.util
import re
from typing import Any

from solvers.core.formats import Export, FileFormats, FormatConfidence, create_sheet_exports
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.sheets import Sheet
from solvers.problems.custom.instance import Assignment, CustomInstance, find_title
from solvers.problems.custom.plain_calls import format_values
from solvers.problems.custom.source_builder import get_source
from solvers.text import Text, wrap_text

PYTHON_SUFFIX = ".py"
MAX_SOURCE_BYTES = 20 * 1024**2
MAX_LISTED_VALUES = 400
_PROGRAM_WORD = re.compile(rb"compute_cost|^variables\b|^(?:def|from solvers|import solvers) ?", re.MULTILINE)
_COST_DEFINITION = re.compile(rb"^def compute_cost\(", re.MULTILINE)


def format_solution(instance: CustomInstance, solution: Assignment) -> str:
    """Use the user's `format_solution` only if the code is trusted."""
    if instance.is_trusted and "format_solution" in (program := instance.load_program()).functions:
        return str(program.call_function("format_solution", solution.x.copy()))
    return wrap_text(f"x = {format_values(solution.x, MAX_LISTED_VALUES)}", " " * 5)


def _create_sheet(instance: CustomInstance, solution: Assignment) -> Sheet:
    return ["index", "x"], [list(row) for row in enumerate(solution.x.tolist())]


class CustomFormats(FileFormats[CustomInstance, Assignment]):
    suffixes = code_suffixes = (PYTHON_SUFFIX,)
    exports = (
        Export("Python source", PYTHON_SUFFIX, lambda instance, _: get_source(instance).encode()),
        *create_sheet_exports("Solution", "Solution", _create_sheet),
        Export("Solution as text", ".txt", lambda *solved: f"{format_solution(*solved)}\n".encode(), True),
    )

    def detect_format(self, source: Source) -> FormatConfidence:
        """A .py file that holds only a literal, such as a matrix, is data for another problem."""
        pattern = _PROGRAM_WORD if source.suffix == PYTHON_SUFFIX else _COST_DEFINITION
        is_code = pattern.search(source.data, 0, MAX_SOURCE_BYTES)
        return FormatConfidence.CERTAIN if is_code else FormatConfidence.NONE

    def read_instance(self, source: Source, options: Any) -> CustomInstance:
        """Decode as Python would. Only text that Python rejects gets the detection of other files."""
        if len(source.data) > MAX_SOURCE_BYTES:
            raise InputError(Text("A Python file may have at most 20 MB. Load its data from another file."))
        try:
            text = source.text if source.encoding else importlib.util.decode_source(source.data)
        except SyntaxError, ValueError:
            text = source.text
        if not text or "\0" in text:
            raise InputError(Text("This is not Python source code."))
        title = find_title(text)
        if not source.paths:
            return CustomInstance(text, title=title)
        return CustomInstance(text, source.name, str(source.paths[0].parent), title=title)
