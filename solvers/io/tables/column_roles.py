"""The definition of a column role, and the `columns` option that assigns roles."""

import functools
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.errors import InputError
from solvers.io.tables.cell_kinds import CellKind
from solvers.io.tables.units import Dimension
from solvers.text import Text

type Columns = tuple[str | None, ...]  # The role name of each column, or None if it is unused.
SKIP_NAMES = ("", "skip", "ignore", "none")


@dataclass(frozen=True)
class ColumnRole:
    """Headers are comma-separated aliases, best first. Case, accents, spaces and a plural s are ignored."""

    name: str  # As in the `columns` option.
    headers: str = ""
    # These two match only above cells of the role's `kinds`; the first only as a whole header.
    exact_headers: str = ""
    loose_headers: str = ""
    kinds: tuple[CellKind, ...] = (CellKind.NUMBER,)
    dimensions: tuple[Dimension, ...] = ()  # Of its possible units.
    is_strict: bool = False  # Even `headers` match only above cells of its `kinds`.
    is_flag: bool = False  # It matches only above cells that mean yes or no.
    is_generic: bool = False  # Any other role's alias in the same header takes precedence.
    is_quantity: bool = False  # A second candidate is an ambiguity, however well it matches.
    constraint: str = ""  # The name of the constraint that it states. Several columns may have such a role.
    needs_variation: bool = False  # The constraint has no effect if all rows have the same value.

    @functools.cached_property
    def aliases(self) -> tuple[str, ...]:
        return split_aliases(f"{self.name},{self.headers},{self.loose_headers},{self.exact_headers}")

    @functools.cached_property
    def exact_aliases(self) -> tuple[str, ...]:
        return split_aliases(self.exact_headers)

    @functools.cached_property
    def certain_alias_count(self) -> int:
        """The number of leading `aliases` that match regardless of the cells."""
        return len(split_aliases(f"{self.name},{self.headers}"))


def split_aliases(headers: str) -> tuple[str, ...]:
    return tuple(filter(None, map(normalise_header, headers.split(","))))


def normalise_header(header: str) -> str:
    return "".join(tokenise_header(header))


def tokenise_header(header: str) -> list[str]:
    """Split `header` into tokens, dropping case, accents and a unit in brackets."""
    header = re.sub(r"(?<=\S) *[(\[].*", "", unicodedata.normalize("NFKD", header[:100]))
    header = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)", " ", header).casefold()
    return re.findall(r"[^\W_]+", "".join(letter for letter in header if not unicodedata.combining(letter)))


def parse_columns(
    option: str,
    roles: Sequence[ColumnRole],
    header: Sequence[str],
    detected: Columns,
    skipped: str | None = None,
) -> Columns:
    """Parse the `columns` option: a role per column, or `role:header` entries that override `detected`.

    A column that the option leaves out explicitly gets the value `skipped`.
    """
    entries = [entry.strip() for entry in re.split("[,;]", option)]
    is_by_header = all(":" in entry for entry in entries)
    columns: list[str | None] = list(detected) if is_by_header else [None] * len(detected)
    for column, entry in enumerate(entries):
        role_name, _, label = entry.partition(":")
        key = normalise_header(role_name)
        matches = [role for role in roles if key == normalise_header(role.name)]
        matches += [role for role in roles if key in role.aliases[: role.certain_alias_count]]
        matches += [role for role in roles if key in role.aliases and not role.constraint]
        column = _find_column(label.strip(), header, len(detected)) if label else column
        if not matches and key not in (*SKIP_NAMES, *map(normalise_header, header[column : column + 1])):
            text = Text(
                "Unknown column role '{role}'. Expected one of: {roles}, or skip.",
                role=role_name,
                roles=", ".join(role.name for role in roles),
            )
            raise InputError(text, "columns")
        if column >= len(detected):
            if not matches:
                continue
            text = Text(
                "{role_count} columns are specified, but the table has {count}.",
                role_count=len(entries),
                count=len(detected),
            )
            raise InputError(text, "columns")
        if matches and matches[0].name in columns and not matches[0].constraint:
            if not is_by_header:
                raise InputError(Text("Only one column can be '{role}'.", role=matches[0].name), "columns")
            columns[columns.index(matches[0].name)] = None
        columns[column] = matches[0].name if matches else skipped
    return tuple(columns)


def format_columns(columns: Columns) -> str:
    """Return `columns` as a value of the `columns` option."""
    return re.sub("(,skip)+$", "", ",".join(role or "skip" for role in columns))


def _find_column(name: str, header: Sequence[str], width: int) -> int:
    for labels in (header, [str(column + 1) for column in range(width)]):
        if name.casefold() in (keys := list(map(str.casefold, labels))):
            return keys.index(name.casefold())
    raise InputError(Text("There is no column '{header}'.", header=name), "columns")
