"""Location columns and waypoints for the sheets and map files of tours and routing."""

import dataclasses
import itertools
from collections.abc import Callable, Sequence
from typing import Any

from solvers.core.formats import Export
from solvers.errors import InputError
from solvers.io.formats.geo_formats import Track, Waypoint, write_geojson, write_gpx
from solvers.io.tables.column_roles import normalise_header
from solvers.io.tables.sheets import Sheet
from solvers.locations.layout import get_geographic_coordinates
from solvers.locations.locations import Locations, create_numbered_names
from solvers.text import Text, summarise_names


def create_position_columns(locations: Locations) -> tuple[list[str], list[list[float]]]:
    """Return coordinate headers that the reader accepts, and each location's cells. A layout has none."""
    if locations.is_geographic:
        return ["lat", "lon"], get_geographic_coordinates(locations)[:, ::-1].tolist()
    if locations.points is None:
        return [], [[] for _ in locations.names]
    return ["x", "y", "z"][: locations.points.shape[1]], locations.points.tolist()


def append_extra_columns(sheet: Sheet, locations: Locations, indices: Sequence[int]) -> Sheet:
    """Return `sheet`, whose rows are the locations at `indices`, with their extra columns at the right."""
    (header, rows), extra_columns = sheet, locations.extra_columns
    if not extra_columns:
        return sheet
    rows = [[*row, *extra_columns.get_row(index)] for row, index in zip(rows, indices, strict=True)]
    return [*header, *_create_unique_headers(extra_columns.headers, header)], rows


def _create_unique_headers(headers: Sequence[str], reserved: Sequence[str]) -> list[str]:
    """Append a number to each of `headers` that is `reserved` or repeated, regardless of case."""
    used, unique_headers = set(map(str.casefold, reserved)), []
    for header in headers:
        candidates = itertools.chain(
            [header], map("{} {}".format, itertools.repeat(header), itertools.count(2))
        )
        unique_headers.append(next(label for label in candidates if label.casefold() not in used))
        used.add(unique_headers[-1].casefold())
    return unique_headers


def drop_computed_columns(locations: Locations, computed_headers: Sequence[str]) -> Locations:
    """Drop the results from an exported sheet that is opened as an instance, if it has all of them."""
    extra_columns = locations.extra_columns
    first_by_key = {normalise_header(header): header for header in reversed(extra_columns.headers)}
    if not first_by_key.keys() >= {*computed_headers}:
        return locations
    remaining = extra_columns.drop_columns([first_by_key[key] for key in computed_headers])
    return dataclasses.replace(locations, extra_columns=remaining)


def format_extra_cells(locations: Locations, index: int) -> str:
    """Return the non-empty extra cells of a location as one printed paragraph."""
    pairs = zip(locations.extra_columns.headers, locations.extra_columns.get_row(index), strict=True)
    return "  ·  ".join(f"{header}: {' '.join(cell.split())}" for header, cell in pairs if cell)


def add_column_loss_warning(*exports: Export) -> list[Export]:
    """Return copies of `exports`, whose formats cannot hold extra columns, that report their loss."""

    def add_warning(export: Export) -> Export:
        def list_warnings(instance: Any, solution: Any) -> tuple[str, ...]:
            warnings, headers = (
                export.list_warnings(instance, solution),
                instance.locations.extra_columns.headers,
            )
            text = Text("These columns are lost: {columns}.", columns=summarise_names(headers))
            return (*warnings, text) if headers else warnings

        return dataclasses.replace(export, list_warnings=list_warnings)

    return list(map(add_warning, exports))


def get_row_identifiers(locations: Locations) -> dict[str, Sequence[Any]]:
    """Return the ids and coordinates with which a `RowResolver` separates duplicate names."""
    axes, cells = create_position_columns(locations)
    ids = locations.ids or create_numbered_names(len(locations))
    return {"id": ids, **dict(zip(axes, zip(*cells, strict=True), strict=False))}


def get_distance_headers(locations: Locations) -> list[str]:
    """Return the printed headers of the leg length and the cumulative distance."""
    return [append_unit(name, locations.unit) for name in (Text("Leg"), Text("Total"))]


def append_unit(name: str, unit: str) -> str:
    return Text("{name} ({unit})", name=name, unit=unit) if unit else name


def create_waypoints(locations: Locations, reserved_keys: Sequence[str] = ()) -> list[Waypoint]:
    """The extra cells become properties, whose keys avoid `reserved_keys`."""
    if not locations.is_geographic:
        raise InputError(Text("A map file needs locations with a latitude and a longitude."))
    points = get_geographic_coordinates(locations).tolist()
    keys = _create_unique_headers(locations.extra_columns.headers, ("name", *reserved_keys))
    waypoints = []
    for index, (longitude, latitude) in enumerate(points):
        cells = zip(keys, locations.extra_columns.get_row(index), strict=True)
        properties = {key: cell for key, cell in cells if cell}
        waypoints.append(Waypoint(locations.names[index], longitude, latitude, properties))
    return waypoints


def create_map_exports(
    create_map: Callable[[Any, Any], tuple[list[Waypoint], list[Track]]],
) -> tuple[Export, Export]:
    """Return the GPX and GeoJSON exports of `create_map(instance, solution)`."""
    flags: Any = {"needs_solution": True, "is_applicable": lambda instance: instance.locations.is_geographic}
    return (
        Export("GPX route", ".gpx", lambda *arguments: write_gpx(*create_map(*arguments)), **flags),
        Export("GeoJSON", ".geojson", lambda *arguments: write_geojson(*create_map(*arguments)), **flags),
    )
