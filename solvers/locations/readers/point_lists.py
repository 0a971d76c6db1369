"""Reads locations from a coordinate list: a table with one row per location."""

import re

import numpy as np

from solvers.errors import Suggestion
from solvers.io.tables.cell_kinds import is_wkt_point, split_position
from solvers.io.tables.column_roles import normalise_header
from solvers.io.tables.number_format import parse_angle
from solvers.io.tables.table import Table
from solvers.io.tables.units import convert_values
from solvers.locations.locations import Locations, check_count
from solvers.text import Text

# The maximum magnitude of each angle, and the hemisphere letters that are invalid for it.
ANGLES = {"lon": (360, ("N", "S")), "lat": (90, ("E", "W", "O"))}
_AXIS_NAME = re.compile(r"(?i)(?P<lat>lat|breite|纬度)|(?P<lon>lon|lng|länge|经度)|\b(?:(?P<x>x)|(?P<y>y))\b")


def read_points(table: Table, needs_positions: bool = True) -> tuple[Locations, list[str]]:
    """Return the locations and notes. Without positions, all distances are 0 until a matrix is attached."""
    check_count(len(table), has_matrix=False)
    names, ids = table.get_names(), table.get_texts("id") if table.has_roles("id", "name") else None
    notes: list[str] = []
    if table.has_roles("lat", "lon"):
        metric = "globe"
        axes = [_parse_degrees(table, angle, angle, table.get_cells(angle), notes) for angle in ANGLES]
    elif table.has_roles("x", "y"):
        metric, axes = _parse_cartesian_axes(table)
    elif table.has_roles("position"):
        metric, axes = _parse_positions(table, notes)
    else:
        if needs_positions:
            has_angle = table.has_roles("lat") or table.has_roles("lon")
            table.require_roles(*(("lat", "lon") if has_angle else ("x", "y")))
        check_count(len(table), has_matrix=True)
        metric, axes = "matrix", []
    points, matrix = (np.column_stack(axes), None) if axes else (None, np.zeros((len(table), len(table))))
    unit = table.get_unit("x") if metric in ("plane", "space") and table.get_unit("y") else None
    symbol = unit.symbol if unit else ""
    return Locations(names, metric, points, matrix, ids, False, table.extra_columns, symbol), notes


def _parse_cartesian_axes(table: Table) -> tuple[str, list[np.ndarray]]:
    """Return the metric and the coordinates in the unit of x. A constant z does not affect distances."""
    roles = list(filter(table.has_roles, "xyz"))
    axes = [
        convert_values(table.parse_numbers(role), table.get_unit(role), table.get_unit("x")) for role in roles
    ]
    if len(axes) == 3 and np.ptp(axes[2]):
        return "space", axes
    return "plane", axes[:2]


def _parse_positions(table: Table, notes: list[str]) -> tuple[str, list[np.ndarray]]:
    """Parse cells with two coordinates, in the order that their header states, or else latitude first."""
    header, cells = table.get_header(table.columns.index("position")), table.get_cells("position")
    first, second = map(list, zip(*map(split_position, cells), strict=True))
    axis_names = [match.lastgroup for match in _AXIS_NAME.finditer(header)]
    if axis_names in (["x", "y"], ["y", "x"]):
        axes = [table.grid.number_format.parse_cells(parts) for parts in (first, second)]
        if len(invalid := np.flatnonzero(np.isnan(axes).any(axis=0))):
            raise table.create_number_error(int(invalid[0]), "position")
        return "plane", axes if axis_names[0] == "x" else axes[::-1]
    is_stated = {"lat", "lon"} <= set(axis_names)
    if (
        axis_names.index("lon") < axis_names.index("lat")
        if is_stated
        else _is_longitude_first(cells[0], header)
    ):
        notes.append(Text("A position is read as longitude, then latitude."))
    else:
        first, second = second, first
        notes.append(Text("A position is read as latitude, then longitude."))
    parts = {"lon": first, "lat": second}
    return "globe", [_parse_degrees(table, "position", angle, parts[angle], notes) for angle in ANGLES]


def _is_longitude_first(cell: str, header: str) -> bool:
    return (
        is_wkt_point(cell) or "经纬" in header or parse_angle(split_position(cell)[0])[1] in ANGLES["lat"][1]
    )


def _parse_degrees(table: Table, role: str, angle: str, cells: list[str], notes: list[str]) -> np.ndarray:
    """Parse angles. They are below 1,000, so a comma or a point is always the decimal mark."""
    try:
        tokens = [cell.replace(",", ".") for cell in cells] if "," in "".join(cells) else cells
        values, hemispheres = np.array(tokens, np.float64), np.array([""])
    except ValueError:
        values, hemispheres = map(np.array, zip(*map(parse_angle, cells), strict=True))
    if "O" in hemispheres:
        header = normalise_header(table.get_header(table.columns.index(role)))
        is_west = "E" in hemispheres or ("W" not in hemispheres and header.startswith("longitud"))
        values = np.where((hemispheres == "O") & is_west, -values, values)
        notes.append(Text("O is read as west.") if is_west else Text("O is read as east."))
    limit, invalid_letters = ANGLES[angle]
    if not len(invalid := np.flatnonzero(~(np.abs(values) <= limit) | np.isin(hemispheres, invalid_letters))):
        return values
    row = int(invalid[0])
    if not np.isfinite(values[row]):
        raise table.create_number_error(row, role)
    cause = Text(
        "{value} is not a {angle}. If the columns are swapped, or are x and y, set {option}.",
        value=cells[row],
        angle=Text("longitude") if angle == "lon" else Text("latitude"),
        option=Suggestion("columns"),
    )
    raise table.create_error(row, role, cause)
