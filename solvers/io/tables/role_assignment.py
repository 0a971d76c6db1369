"""Assigns roles to the columns of a table that has a header, from its headers, units and cells."""

import dataclasses
from collections import defaultdict

from solvers.io.tables.cell_kinds import BLANKS, FLAGS, CellKind, is_consecutive, is_time_range
from solvers.io.tables.column_roles import ColumnRole, normalise_header, split_aliases, tokenise_header
from solvers.io.tables.header_matching import HeaderMatch, Tier, list_matches
from solvers.io.tables.number_format import parse_number
from solvers.io.tables.table import Evidence, Table
from solvers.io.tables.table_region import SAMPLE_SIZE
from solvers.io.tables.units import Dimension
from solvers.io.tables.vocabulary import AREA_HEADERS, DESCRIPTION, NAME_WORDS, WEIGHT

# In a table with all of these headers, they are the results of a schedule and not constraints.
RESULT_HEADERS = {"start", "finish", "tardiness"}
MIN_DISTINCT_NAME_SHARE = 0.75
DISTINCTNESS_SAMPLE_SIZE = 2000
_NAME_WORDS, _AREA_ALIASES = ("name", *split_aliases(NAME_WORDS)), split_aliases(AREA_HEADERS)


def assign_header_roles(table: Table, roles: tuple[ColumnRole, ...]) -> Table:
    """Return `table` with `roles` assigned, and with the columns that compete for one as `rivals`."""
    if not table.region.header:
        return table
    roles, keys = (DESCRIPTION, *roles), list(map(normalise_header, table.region.header))
    candidates = defaultdict[ColumnRole, list[tuple[bool, Tier, int, int]]](list)
    for column, key in enumerate(keys):
        is_result = key in RESULT_HEADERS and RESULT_HEADERS.issubset(keys)
        if not is_result and (match := _match_column(table, column, roles)):
            is_empty = table.region.kinds[column] == CellKind.EMPTY
            candidates[roles[match.role_index]].append((is_empty, match.tier, match.rank, column))
    descriptions = [column for *_, column in candidates.pop(DESCRIPTION, [])]
    assigned: dict[int, tuple[str, Evidence]] = {}
    rivals = []
    for role, entries in candidates.items():
        best, *others = sorted(entries)
        if role.name == "name":
            best = min(entries, key=lambda entry: (entry[0], _rank_name_column(table, entry[-1], role)))
        for _, tier, _, column in entries if role.constraint else [best]:
            assigned[column] = role.name, Evidence.UNIT if tier == Tier.UNIT else Evidence.HEADER
        rivals += [(best[-1], other[-1]) for other in others if _is_rival(table, role, best, other)]
    table = dataclasses.replace(table.update_roles(assigned), rivals=tuple(rivals))
    return _assign_by_cells(table, roles, descriptions)


def assign_label_columns(table: Table, excluded: list[int]) -> Table:
    """Assign `name` to a text column if no header gives distinct names; failing that, `id` to row numbers."""
    unused = [column for column in table.filled_columns if table.columns[column] in (None, "id")]
    texts = [column for column in unused if table.region.kinds[column] == CellKind.TEXT]
    distinct = [column for column in texts if column not in excluded and _has_distinct_cells(table, column)]
    if table.has_roles("name"):
        column = table.columns.index("name")
        is_area = normalise_header(table.get_header(column)) in _AREA_ALIASES
        if not (distinct and is_area) or _has_distinct_cells(table, column):
            return table
        table = table.update_roles({column: (None, None)})
    elif table.has_roles("id"):
        texts = [column for column in texts if column not in excluded]
    if texts:
        return table.update_roles({(distinct or texts)[0]: ("name", Evidence.CELLS)})
    if (
        table.region.header
        and not table.has_roles("id")
        and 0 in unused
        and is_consecutive(table.get_cells(0))
    ):
        return table.update_roles({0: ("id", Evidence.CELLS)})
    return table


def _match_column(table: Table, column: int, roles: tuple[ColumnRole, ...]) -> HeaderMatch | None:
    """Return the best match that the column's cells permit."""
    matches = list_matches(table.region.header[column], roles)
    if unit := table.get_unit(column):
        matches += [
            HeaderMatch(Tier.UNIT, 0, role_index, 0)
            for role_index, role in enumerate(roles)
            if unit.dimension in role.dimensions and (role.is_quantity or role.constraint)
            if role.is_generic or role.constraint
        ]
    return next((match for match in matches if _is_plausible(table, column, roles, match)), None)


def _is_plausible(table: Table, column: int, roles: tuple[ColumnRole, ...], match: HeaderMatch) -> bool:
    role, kind = roles[match.role_index], table.region.kinds[column]
    if role.is_flag:
        return all(cell.casefold() in (*FLAGS, *role.aliases) for cell in table.sample_column(column))
    unit = table.region.find_stated_unit(column)
    if role is WEIGHT and unit and unit.dimension == Dimension.MASS:  # A physical weight is no priority.
        return False
    if match.tier == Tier.WHOLE and match.rank < role.certain_alias_count and not role.is_strict:
        return True  # An invalid cell is then an error, rather than a reason to drop the column.
    if match.tier != Tier.WHOLE and kind == CellKind.NUMBER and role.name in ("name", "type"):
        return False
    return kind in role.kinds


def _is_rival(table: Table, role: ColumnRole, best: tuple[int, ...], other: tuple[int, ...]) -> bool:
    """Return whether the user must choose between two candidates, each given as its sort key and column."""
    if other[0] or role.constraint or CellKind.TEXT in role.kinds:
        return False
    # An edge list's `distance` is what a tour minimises, whatever else is listed.
    is_contested = role.is_quantity and normalise_header(table.get_header(best[-1])) != "distance"
    return (is_contested or best[:-1] == other[:-1]) and table.get_cells(best[-1]) != table.get_cells(
        other[-1]
    )


def _rank_name_column(table: Table, column: int, role: ColumnRole) -> tuple[bool, float]:
    """Return a sort key: `Name`, then distinct cells; among those `Store name`, `Other name` and `City`."""
    qualifier = [token for token in tokenise_header(table.get_header(column)) if token not in _NAME_WORDS]
    if not qualifier:
        return False, list_matches(table.get_header(column), (role,))[0].rank - len(role.aliases)
    first_area_rank = len(role.aliases) - len(_AREA_ALIASES)
    is_alias = (key := "".join(qualifier)) in role.aliases
    is_name = len(qualifier) < len(tokenise_header(table.get_header(column)))
    other_rank = first_area_rank - 0.5 if is_name else len(role.aliases)
    is_unsuitable = table.region.kinds[column] != CellKind.TEXT or not _has_distinct_cells(table, column)
    return is_unsuitable, role.aliases.index(key) if is_alias else other_rank


def _has_distinct_cells(table: Table, column: int) -> bool:
    cells = [row[column] for row in table.region.rows[:DISTINCTNESS_SAMPLE_SIZE]]
    return len(set(cells) - {""}) >= MIN_DISTINCT_NAME_SHARE * len(cells)


def _assign_by_cells(table: Table, roles: tuple[ColumnRole, ...], descriptions: list[int]) -> Table:
    """Assign roles to the remaining columns whose cells are times, names or demands."""
    if not table.has_roles("name") and table.columns[0] == "skill" and _has_distinct_cells(table, 0):
        table = table.update_roles({0: (None, None)})  # A list of depots, rather than each row's depot.
    role_names, rivals = {role.name for role in roles}, {column for _, column in table.rivals}
    unused = [column for column in table.filled_columns if not table.columns[column] and column not in rivals]
    kinds = [CellKind.TIME_RANGE] + [CellKind.CLOCK, CellKind.PERIOD] * ("demand" in role_names)
    windows = [
        column
        for column in unused
        if table.region.kinds[column] in kinds
        and (column not in descriptions or any(map(is_time_range, table.sample_column(column))))
    ]
    table = table.update_roles(dict.fromkeys(windows, ("window", Evidence.CELLS)))
    if "name" not in role_names:
        return table
    table = assign_label_columns(table, descriptions)
    if "demand" not in role_names or table.has_roles("demand") or not table.has_positions:
        return table
    numeric = (column for column in table.numeric_columns if column in unused and column not in descriptions)
    if not (demands := [column for column in numeric if _has_demand_cells(table, column)]):
        return table
    rival_pairs = (*table.rivals, *((demands[0], column) for column in demands[1:]))
    return dataclasses.replace(
        table.update_roles({demands[0]: ("demand", Evidence.CELLS)}), rivals=rival_pairs
    )


def _has_demand_cells(table: Table, column: int) -> bool:
    """Return whether only the first row, as a depot, has no positive value."""
    first_row = table.region.rows[0]
    if table.columns[column] or table.get_unit(column) or first_row[column] not in ("0", "0.0", *BLANKS):
        return False
    values = [parse_number(row[column]) for row in table.region.rows[1:SAMPLE_SIZE]]
    return all(value > 0 for value in values) and not is_consecutive(table.get_cells(column))
