"""JSON serialisation of Locations, as part of a problem file."""

from typing import Any

import msgspec
import numpy as np

from solvers.errors import InputError
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.locations.locations import Locations, check_count, create_numbered_names
from solvers.text import Text

MAX_LIST_ROW_LENGTH = 200


class _SavedLocations(msgspec.Struct):
    metric: str
    names: tuple[str, ...] | None = None
    ids: tuple[str, ...] | None = None
    mapped: bool = False
    points: list[list[float]] | None = None
    matrix: list[Any] | None = None
    unit: str = ""
    extra_columns: Any = None


def locations_to_json(locations: Locations) -> dict[str, Any]:
    """Return JSON data in which a missing edge is null.

    The rows of a large matrix are `msgspec.Raw` text, because as lists they would take gigabytes.
    """
    data = {
        "metric": locations.metric,
        "names": None if locations.names == create_numbered_names(len(locations)) else locations.names,
        "ids": locations.ids,
        "mapped": locations.has_geographic_points or None,
        "points": None if locations.points is None else _points_to_json(locations.points),
        "matrix": None if locations.matrix is None else list(map(_row_to_json, locations.matrix)),
        "unit": locations.distance_unit or None,
        "extra_columns": locations.extra_columns.to_json() or None,
    }
    return {key: value for key, value in data.items() if value is not None}


def locations_from_json(data: Any) -> Locations:
    saved = msgspec.convert(data, _SavedLocations)
    count = len(saved.matrix or saved.points or ())
    check_count(count, saved.matrix is not None)
    matrix = None if saved.matrix is None else _matrix_from_json(saved.matrix)
    names = create_numbered_names(count) if saved.names is None else saved.names
    points, extra_columns = _points_from_json(saved.points), ExtraColumns.from_json(saved.extra_columns)
    return Locations(names, saved.metric, points, matrix, saved.ids, saved.mapped, extra_columns, saved.unit)


def _points_to_json(rows: np.ndarray) -> list[list[float]]:
    cells, is_integer = rows.astype(object), (rows == np.trunc(rows)) & (np.abs(rows) < 2**63)
    cells[is_integer] = rows[is_integer].astype(np.int64)
    return cells.tolist()


def _row_to_json(row: np.ndarray) -> Any:
    values = row.tolist()
    if len(values) <= MAX_LIST_ROW_LENGTH:
        return [int(value) if value.is_integer() else None if value == np.inf else value for value in values]
    return msgspec.Raw(msgspec.json.encode(values).replace(b".0,", b",").replace(b".0]", b"]"))


def _matrix_from_json(rows: list[Any]) -> np.ndarray:
    matrix = np.empty((len(rows), len(rows)))
    for row, saved in zip(matrix, rows, strict=True):
        decode: Any = msgspec.json.decode if isinstance(saved, msgspec.Raw) else msgspec.convert
        if len(values := decode(saved, type=list[float | None])) != len(rows):
            raise InputError(Text("The matrix is not square, or its rows differ in length."))
        row[:] = values
        row[np.isnan(row)] = np.inf
    return matrix


def _points_from_json(rows: list[Any] | None) -> np.ndarray | None:
    if rows is None:
        return None
    if len(set(map(len, rows))) > 1:
        raise InputError(Text("The rows of the points differ in length."))
    return np.array(rows, np.float64) if rows else np.empty((0, 0))
