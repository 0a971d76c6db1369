"""Parses and formats bounds: ranges such as -5:5, or pairs such as [(-5, 5), (0, 1)]."""

import contextlib
import re

from solvers.errors import InputError
from solvers.problems.function.formula.compiler import check_ambiguity, compile_formula
from solvers.problems.function.formula.program import MAX_VARIABLES
from solvers.problems.function.formula.tokeniser import FormulaError
from solvers.problems.function.instance import Bounds
from solvers.text import Text, format_exact

_RANGE_SEPARATOR = re.compile(r":|\.\.| to ")
_REPETITION = re.compile(r"(?<=[)\]]) *\* *([0-9]{1,3})$")  # [(-5, 5)] * 3
_MAX_PAIRS_LENGTH = 10_000


def parse_bounds(text: str) -> Bounds:
    is_ranges = _RANGE_SEPARATOR.search(text) or len(text) > _MAX_PAIRS_LENGTH
    ranges = [_RANGE_SEPARATOR.split(item) for item in split_items(text)] if is_ranges else _split_pairs(text)
    if not ranges or any(len(endpoints) != 2 for endpoints in ranges):
        raise InputError(Text("Write bounds like -5:5, or like -5:5, 0:2pi for two variables."), "bounds")
    bounds = tuple((parse_constant(low), parse_constant(high)) for low, high in ranges)
    if not is_ranges and len(bounds) == 2 and all(low == high for low, high in bounds):
        cause = Text("Expected a pair (low, high) for each variable, not a list of lows and a list of highs.")
        raise InputError(cause, "bounds")
    return bounds


def is_pair_list(text: str) -> bool:
    """Return whether `text` is a list such as [(-5, 5)], whose length is the number of variables."""
    return not _RANGE_SEPARATOR.search(text) and bool(re.match(r"[\w\s=]*[\[(]\s*[\[(]", text))


def _split_pairs(text: str) -> list[list[str]]:
    """Split Python's [(-5, 5), (0, 1)], MATLAB's [-5 5; 0 1] or [-5, 5] x [0, 1]. Return [] if invalid."""
    text = re.sub(r"^\w+ *=", "", text.strip(" ;\r\n"))
    repetition = _REPETITION.search(text)
    text = text[: repetition.start()] if repetition else text
    rows: list[str] = []
    depth, row, row_depth = 0, "", 0
    for part in re.findall(r"\w+\([^()]*\)|[^()\[\];\w]+|\w+|.", text, re.DOTALL):
        if part in ("(", "["):
            if row.strip(" ,x×\r\n"):
                return []
            depth += 1
            row, row_depth = "", depth
        elif part in (")", "]", ";"):
            if depth == row_depth > 0:
                rows.append(row)
            elif row.strip(" ,\r\n"):
                return []
            depth -= part != ";"
            row, row_depth = "", row_depth if part == ";" else 0
        else:
            row += part
    if depth or row.strip():
        return []
    pairs = [row.split(",") if "," in row else row.split() for row in rows]
    return pairs * (int(repetition[1]) if repetition else 1)


def format_bounds(bounds: Bounds) -> str:
    """Return text that round-trips exactly through `parse_bounds`."""
    ranges = [":".join(map(format_exact, endpoints)) for endpoints in bounds]
    return ranges[0] if len(set(ranges)) == 1 else ", ".join(ranges)


def split_items(text: str) -> list[str]:
    return re.split("[,;]", text.strip(" ,;"), maxsplit=MAX_VARIABLES)


def parse_constant(text: str) -> float:
    """Parse a number, or a formula without variables such as 2pi."""
    with contextlib.suppress(ValueError):
        return float(text)
    try:
        check_ambiguity(text)
        return compile_formula.__wrapped__(text, 0).evaluate_scalars(())
    except FormulaError as error:
        raise InputError(Text("'{text}' is not a number.", text=text.strip()[:30]), "bounds") from error
