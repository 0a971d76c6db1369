"""Reads the JSON matrix of a routing service: OSRM, openrouteservice, Valhalla, GraphHopper or Google."""

import functools
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.source import Source
from solvers.io.versioned_json import decode_json
from solvers.text import Text

# The keys of each table within a cell that is an object.
CELL_KEYS = {"distances": ("distance",), "durations": ("time", "duration")}
DISTANCE_UNITS = {"m": "m", "km": "km", "kilometers": "km", "mi": "mi", "miles": "mi"}

_OBJECT_START = re.compile(r'\s*+\{\s*+"')
_MATRIX_KEY = re.compile(r'"(?:distances|durations|times|sources_to_targets|elements)"\s*+:\s*+[\[{]')


class ServiceMatrix(NamedTuple):
    rows: list[Raw]  # Decoded lazily: as Python objects, a large matrix would take gigabytes.
    split: Callable[[Raw], list[str]]
    name: str  # "distances" or "durations"
    unit: str  # Empty if the response does not identify its service.


class _Tables(msgspec.Struct):
    distances: list[Raw] | None = None
    durations: list[Raw] | None = None


class _Response(_Tables):
    code: Any = None  # OSRM
    metadata: dict[str, Any] = {}  # openrouteservice
    times: list[Raw] | None = None  # GraphHopper
    sources_to_targets: list[Raw] | _Tables | None = None  # Valhalla, verbose or concise
    units: str = ""
    rows: list[Raw] | None = None  # Google
    sources: Any = None
    destinations: Any = None
    targets: Any = None
    origin_addresses: Any = None
    destination_addresses: Any = None


def read_service_matrix(source: Source) -> ServiceMatrix | None:
    """Return the table that `source.sheet` selects, or the only one. Return None for another format."""
    if not (_OBJECT_START.match(source.text) and _MATRIX_KEY.search(source.text)):
        return None
    try:
        response = decode_json(source, _Response)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise InputError(Text("The JSON matrix is invalid: {cause}.", cause=str(error))) from error
    if not (tables := _find_tables(response)):
        return None
    name = (source.sheet or "").lower() if source.sheet or len(tables) > 1 else next(iter(tables))
    if name not in tables:
        options = Alternatives(*(Suggestion("sheet", name) for name in tables))
        raise InputError(Text("Select the table to minimise: {options}", options=options), "sheet")
    origins = _list_positions(response.sources or response.origin_addresses)
    destinations = _list_positions(
        response.destinations or response.targets or response.destination_addresses
    )
    split, rows = functools.partial(_split_row, CELL_KEYS[name]), tables[name]
    if (origins and destinations and origins != destinations) or len(split(rows[0])) != len(rows):
        raise InputError(Text("The sources and the destinations of the matrix must be the same locations."))
    return ServiceMatrix(rows, split, name, _get_unit(response, name))


def _find_tables(response: _Response) -> dict[str, list[Raw]]:
    nested = response.sources_to_targets or response.rows
    if isinstance(nested, list):
        return dict.fromkeys(CELL_KEYS, nested)
    holder = nested or response
    tables = {"distances": holder.distances, "durations": holder.durations or response.times}
    return {name: rows for name, rows in tables.items() if rows}


def _list_positions(points: Any) -> list[Any]:
    if not isinstance(points, list):
        return []
    keys = ("location", "lat", "lon")
    return [list(map(point.get, keys)) if isinstance(point, dict) else point for point in points]


def _get_unit(response: _Response, name: str) -> str:
    if not (response.code or response.metadata or response.times or response.units or response.rows):
        return ""
    query = response.metadata.get("query")
    declared = response.units or (query.get("units") if isinstance(query, dict) else None) or "m"
    return "s" if name == "durations" else DISTANCE_UNITS.get(str(declared), "")


def _split_row(keys: tuple[str, ...], row: Raw) -> list[str]:
    try:
        cells = msgspec.json.decode(row)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise InputError(Text("The JSON matrix is invalid: {cause}.", cause=str(error))) from error
    cells = cells.get("elements") if isinstance(cells, dict) else cells
    return [_format_cell(cell, keys) for cell in (cells if isinstance(cells, list) else [cells])]


def _format_cell(cell: Any, keys: tuple[str, ...]) -> str:
    """A null or absent value means that the service found no route."""
    if isinstance(cell, dict):
        cell = next((cell[key] for key in keys if key in cell), None)
        cell = cell.get("value") if isinstance(cell, dict) else cell
    return "inf" if cell is None else str(cell)
