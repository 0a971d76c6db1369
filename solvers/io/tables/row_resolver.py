"""Maps the rows of a solution sheet to the indices of an instance's locations or jobs."""

import functools
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.column_roles import ColumnRole
from solvers.io.tables.sheets import unescape_formula
from solvers.io.tables.table import Table, read_table
from solvers.text import Text

DECIMALS = 6  # Precision of numeric identifiers. Spreadsheets drop the last digits.


def normalise_label(label: str) -> str:
    """Return `label` without differences of case, whitespace, Unicode form or a trailing .0."""
    return " ".join(unicodedata.normalize("NFC", label).casefold().split()).removesuffix(".0")


class RowResolver:
    """Resolves names. `identifiers` separate duplicates: ids or coordinates by role, most reliable first."""

    def __init__(self, names: Sequence[str], identifiers: Mapping[str, Sequence[Any]]) -> None:
        self._identifiers = identifiers
        self._by_name = defaultdict[str, list[int]](list)
        for index, name in enumerate(names):
            self._by_name[name.strip()].append(index)

    def find_indices(self, name: str) -> list[int]:
        return self._by_name.get(name) or self._by_normalised_name.get(_normalise_name(name), [])

    @functools.cached_property
    def _by_normalised_name(self) -> dict[str, list[int]]:
        """The indices by normalised name, omitting keys to which several names normalise."""
        keys = list(map(_normalise_name, self._by_name))
        counts = Counter(keys)
        items = zip(keys, self._by_name.values(), strict=True)
        return {key: indices for key, indices in items if counts[key] == 1}

    def match_rows(self, table: Table, role: str = "name") -> list[list[int]]:
        """Return the candidate indices of each row: an empty list if its name is unknown."""
        matches = list(map(self.find_indices, table.get_texts(role)))
        for identifier_role, expected in self._identifiers.items():
            if table.has_roles(identifier_role) and (
                duplicates := {id(indices): indices for indices in matches if len(indices) > 1}
            ):
                actual: Sequence[Any] = table.get_texts(identifier_role)
                if not isinstance(expected[0], str):
                    expected = np.round(expected, DECIMALS).tolist()
                    actual = np.round(table.grid.number_format.parse_cells(actual), DECIMALS).tolist()
                groups = defaultdict[Any, list[int]](list)
                for group, group_indices in duplicates.items():
                    for index in group_indices:
                        groups[group, expected[index]].append(index)
                matches = [groups.get((id(match), actual[row]), match) for row, match in enumerate(matches)]
        return matches

    def read_order(self, source: Source, roles: Sequence[ColumnRole], role: str = "name") -> list[int]:
        """Return the index of each row of a sheet or name list. Identical rows get successive candidates."""
        rows = self._parse_name_list(source)
        if rows is None:
            table = read_table(source, roles)
            require_headers(table, role)
            lines, names = table.region.line_numbers, table.get_texts(role)
            rows = list(zip(lines, names, self.match_rows(table, role), strict=True))
            report_skipped_rows(source, table)
        sequence, use_counts = [], Counter[int]()
        for line, name, indices in rows:
            if not indices:
                raise create_unknown_name_error(line, name)
            sequence.append(indices[use_counts[id(indices)] % len(indices)])
            use_counts[id(indices)] += 1
        return sequence

    def _parse_name_list(self, source: Source) -> list[tuple[int, str, list[int]]] | None:
        names = (unescape_formula(text.strip(' \t,;"')) for text in source.text.split("\n"))
        rows = [(line, name, self.find_indices(name)) for line, name in enumerate(names, 1) if name]
        if 2 * sum(bool(indices) for _, _, indices in rows) <= len(rows):
            return None
        return rows if rows[0][2] else rows[1:]  # The first line may be a header.


def require_headers(table: Table, *roles: str) -> None:
    """Like `Table.require_roles`, but without suggesting `columns`, which applies only to instance files."""
    if missing := [role for role in roles if not table.has_roles(role)]:
        raise InputError(Text("The sheet needs a column with the header '{role}'.", role=missing[0]))


def report_skipped_rows(source: Source, table: Table) -> None:
    source.notes += [Text("{file}: {cause}", file=source.name, cause=note) for note in table.region.notes]


def create_unknown_name_error(line: int, name: str) -> InputError:
    if not name:
        return InputError(Text("Line {line} has no name.", line=line))
    text = Text("Line {line}: the name '{name}' does not occur in the problem.", line=line, name=name)
    return InputError(text)


def _normalise_name(name: str) -> str:
    """Like `normalise_label`, but also drop leading zeros, as a spreadsheet does."""
    key = normalise_label(name)
    return key.lstrip("0") or "0" if key.isdecimal() else key
