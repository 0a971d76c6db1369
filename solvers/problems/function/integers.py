"""Parses the list of integer variables."""

import functools
import re

from solvers.errors import InputError
from solvers.text import Text, summarise_names

MAX_INTEGERS_LENGTH = 5_000

_RANGE_SEPARATOR = re.compile(r"\s*(?:,\s*(?:\.\.\.|…)\s*,|\.\.+|:|-|\bto\b)\s*")
_SUBSCRIPT_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


@functools.lru_cache(maxsize=8)
def parse_integers(text: str, names: tuple[str, ...]) -> tuple[bool, ...]:
    """Return whether each of `names` is in a list such as "x, y", "x1..x5" or "all"."""
    if len(text) > MAX_INTEGERS_LENGTH:
        raise InputError(
            Text("The length exceeds {limit} characters.", limit=MAX_INTEGERS_LENGTH), "integers"
        )
    selected: set[int] = set()
    for item in re.findall(r"[^\s,;，；、]+", _RANGE_SEPARATOR.sub(":", text)):
        if item not in names and _is_whole_vector(item, names):
            selected.update(range(len(names)))
        else:
            ends = [_find_variable(name, names) for name in item.split(":", 1)]
            selected.update(range(min(ends), max(ends) + 1))
    return tuple(index in selected for index in range(len(names)))


def _is_whole_vector(item: str, names: tuple[str, ...]) -> bool:
    """Return True for "all", and for x or x[i] if the variables are x1, x2 and so on."""
    stem = re.sub(r"\[i\]$|\(i\)$|_i$", "", item)
    is_vector = all(re.fullmatch(rf"{re.escape(stem)}\[?[0-9]+\]?", name) for name in names)
    return is_vector or item.lower() in ("all", "*")


def _find_variable(name: str, names: tuple[str, ...]) -> int:
    """Accept x_1, x[1] and x(1) for x1. Python's x[1] is a different variable, so it has no other form."""
    plain_name = re.sub(r"[\\$\[\](){}]|_(?=\{?[0-9])", "", name.translate(_SUBSCRIPT_DIGITS))
    for candidate in (name, plain_name, plain_name.lower(), plain_name.upper()):
        if candidate in names:
            return names.index(candidate)
    text = Text(
        "Integer variables: '{name}' is unknown. Write all, or some of {names}.",
        name=name[:30],
        names=summarise_names(names),
    )
    raise InputError(text, "integers")
