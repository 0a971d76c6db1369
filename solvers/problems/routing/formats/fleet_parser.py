"""Reads the vehicle count, capacity and length limit that a customer table declares."""

import math
import re
from dataclasses import dataclass, field

from solvers.io.source import Source
from solvers.io.tables.column_roles import ColumnRole, normalise_header
from solvers.io.tables.grid import read_grid, trim_cells
from solvers.io.tables.header_matching import Tier, list_matches
from solvers.io.tables.table import Table
from solvers.io.tables.units import find_header_unit, split_unit
from solvers.io.tables.vocabulary import CAPACITY, LIMIT
from solvers.problems.routing.quantities import Quantity

VEHICLES = ColumnRole("vehicles", "vans, trucks, number of vehicles, fahrzeuge, véhicules, vehículos, 车辆数")
MAX_LENGTH = ColumnRole(
    "max_length",
    "maximum length, max distance, maximum distance, max trip length, maximum trip length, max route length, "
    "maximum route length, distance limit, range, reichweite, distance maximale, distancia máxima, 最大里程",
)
_ROLES = (CAPACITY, VEHICLES, MAX_LENGTH, LIMIT)
_LABELLED_VALUE = re.compile(r"(?P<label>[^\d(\[,-]+(?:[(\[].*?[)\]])?)[ :=]*(?P<value>\d.*)")


@dataclass(frozen=True)
class DeclaredFleet:
    values: dict[str, Quantity] = field(default_factory=dict)  # By option name.
    unsupported_limits: tuple[str, ...] = ()  # The labels of other limits, such as `Max hours`.


def parse_size_line(source: Source) -> DeclaredFleet | None:
    """Parse a common course format: location count, vehicle count and capacity; then rows of demand, x, y."""
    grid = read_grid(source)
    cells = trim_cells(grid[0]) if len(grid) > 2 else []
    has_size_line = len(cells) == 3 and all(map(str.isdecimal, cells)) and cells[0] == str(len(grid) - 1)
    if has_size_line and grid[1][0] == "0":
        return DeclaredFleet({"vehicles": Quantity(float(cells[1])), "capacity": Quantity(float(cells[2]))})
    return None


def parse_preamble(table: Table) -> DeclaredFleet:
    """Parse values above the header that follow their labels, or are under them as in Solomon's files."""
    rows = [[cell for cell in row if cell] for row in table.region.preamble]
    values, limits = {}, []
    for row, next_row in zip(rows, [*rows[1:], []], strict=False):
        if list(map(normalise_header, row)) == ["number", "capacity"] and len(next_row) == 2:
            numbers = table.grid.number_format.parse_cells(next_row).tolist()
            values = dict(zip(("vehicles", "capacity"), map(Quantity, numbers), strict=True))
        # The comma in 1,200 may have been read as a separator. Joined by a space, it parses as one number.
        is_pair = len(row) <= 2 or table.grid.separator == " " or (len(row) == 3 and row[2][0].isalpha())
        if not (is_pair and (match := _LABELLED_VALUE.fullmatch(line := " ".join(row)))):
            continue
        label = match["label"].strip(" :=")
        role, quantity = _match_label(label), _parse_quantity(table, label, match["value"])
        if role is LIMIT or (role is MAX_LENGTH and math.isnan(quantity.value)):
            limits += [label] if row[1:] or {*":="} & {*line} else []  # Otherwise the line is a title.
        elif role:
            values[role.name] = quantity
    return DeclaredFleet(
        {name: item for name, item in values.items() if math.isfinite(item.value)}, tuple(limits)
    )


def _match_label(label: str) -> ColumnRole | None:
    """Return the role that all of `label` names, apart from a unit; failing that, LIMIT or None."""
    matches = [(_ROLES[match.role_index], match.tier) for match in list_matches(label, _ROLES)]
    return next((role for role, tier in matches if tier == Tier.WHOLE or role is LIMIT), None)


def _parse_quantity(table: Table, label: str, cell: str) -> Quantity:
    """Parse a value whose unit is in `label` or follows the number. The value is NaN if it is invalid."""
    number, unit = split_unit(cell)
    value = float(table.grid.number_format.parse_cells([number])[0])
    return Quantity(value, unit or find_header_unit(label))


def parse_capacity_column(table: Table) -> Quantity | None:
    """Return the capacity if its column has exactly one distinct positive value."""
    if not table.has_roles("capacity"):
        return None
    values = {value for value in table.parse_cells("capacity").tolist() if value > 0}
    return Quantity(values.pop(), table.get_unit("capacity")) if len(values) == 1 else None
