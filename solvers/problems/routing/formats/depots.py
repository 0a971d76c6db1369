"""Finds the depot among the rows of a customer table."""

import re

import numpy as np

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.tables.column_roles import tokenise_header
from solvers.io.tables.table import Table
from solvers.locations.locations import Locations
from solvers.text import Text, format_number, join_sentences

MAX_SUGGESTIONS = 3
_DEPOT_WORD = r"(?:depot|warehouse|lager|entrepot|deposito|almacen|仓库|配送中心)"
_PLAIN_NAME = re.compile(rf"{_DEPOT_WORD} ?(?:\d*|[a-z])")  # Depot, Depot 2, Lager B.
_QUALIFIED_NAME = re.compile(rf"\w+(?: \w+)? {_DEPOT_WORD}(?: ?\d+)?|{_DEPOT_WORD} \w+")  # Main depot.
_DEPOT_TYPE = re.compile(rf"(?:\w+ )?{_DEPOT_WORD}(?: ?\w)?|hub|base|dc")


def find_depot_rows(table: Table, names: tuple[str, ...], demands: np.ndarray) -> list[int]:
    """Return the rows that a flag, a type or a name marks as a depot.

    A customer's name may contain the word, as Home Depot does. Such a name counts only in a row without
    demand, and only if no other row without demand precedes it.
    """
    if table.has_roles("depot") and (rows := np.flatnonzero(table.parse_flags("depot")).tolist()):
        return rows
    types = table.get_texts("type") if table.has_roles("type") else ()
    depot_types = {label for label in set(types) if _matches_label(_DEPOT_TYPE, label)}
    if depot_types:
        return [row for row, label in enumerate(types) if label in depot_types]
    idle_rows = np.flatnonzero(~(demands > 0)).tolist()
    if rows := [row for row in idle_rows if _matches_label(_PLAIN_NAME, names[row])]:
        return rows
    rows = [row for row in idle_rows if _matches_label(_QUALIFIED_NAME, names[row])]
    return rows if rows[:1] == [0] or rows == idle_rows else []


def _matches_label(pattern: re.Pattern[str], label: str) -> bool:
    return bool(pattern.fullmatch(" ".join(tokenise_header(label))))


def has_trailing_depot(locations: Locations, depot_rows: list[int]) -> bool:
    """Return whether the last row only repeats the depot, as in the listing of a round trip."""
    if len(depot_rows) < 2 or depot_rows[-1] != len(locations) - 1 or locations.points is None:
        return False
    names, points = locations.names, locations.points
    return names[depot_rows[0]] == names[-1] and (points[depot_rows[0]] == points[-1]).all()


def select_unmarked_depot(names: tuple[str, ...], demands: np.ndarray) -> int:
    """Return the first row of a table that marks no depot. Raise InputError if another row may be meant."""
    idle_rows = np.flatnonzero(~(demands > 0)).tolist()
    rivals = [row for row in idle_rows if row and _matches_label(_QUALIFIED_NAME, names[row])]
    if 0 in idle_rows and rivals:
        text = Text(
            "The depot could be {first}, in the first row, or {second}. Select one of: {choices}",
            first=names[0],
            second=names[rivals[0]],
            choices=_suggest_depots(names, [0, *rivals]),
        )
        raise InputError(text, "depot")
    if 0 in idle_rows or _matches_label(_PLAIN_NAME, names[0]):
        return 0
    message: str = Text(
        "The first row, {name}, would be the depot, but its demand is {demand}. Add a row for the depot, "
        "select a stop with {depot_option}, or set {add_option}.",
        name=names[0],
        demand=format_number(demands[0]),
        depot_option=Suggestion("depot", "NAME", is_example=True),
        add_option=Suggestion("add_depot", "true"),
    )
    if idle_rows:
        choices = _suggest_depots(names, [*rivals, *idle_rows])
        message = join_sentences(message, Text("These rows have no demand: {choices}", choices=choices))
    raise InputError(message, "depot")


def _suggest_depots(names: tuple[str, ...], rows: list[int]) -> Alternatives:
    distinct_names = list(dict.fromkeys(names[row] for row in rows))
    return Alternatives(*(Suggestion("depot", name) for name in distinct_names[:MAX_SUGGESTIONS]))
