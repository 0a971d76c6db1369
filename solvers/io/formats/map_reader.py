"""Reads the points of a GPX or GeoJSON file as a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.etree import ElementTree

import msgspec
import numpy as np

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.source import Source
from solvers.text import Text, format_number, summarise_names

MAX_CELLS = 20_000_000
GPX_COLUMNS = {"desc": "description", "cmt": "comment", "type": "type", "sym": "symbol"}

_GPX_START = re.compile(r"\s*+<(?s:.{0,5000}?)(?<=[<:])gpx\b")
_OBJECT_START = re.compile(r"\s*+\{")
_GEOJSON_TYPE = re.compile(r'"type"\s*+:\s*+"(?:Feature|GeometryCollection"|MultiPoint"|LineString")')


class _Point(NamedTuple):
    name: str
    longitude: str
    latitude: str
    properties: dict[str, str]

    @property
    def position(self) -> tuple[float, float]:
        return round(float(self.longitude) % 360, 6), round(float(self.latitude), 6)


@dataclass
class _MapContent:
    waypoints: list[_Point] = field(default_factory=list)
    route_points: list[_Point] = field(default_factory=list)  # The stops of GPX routes.
    lines: list[tuple[str, list[_Point]]] = field(default_factory=list)  # Tracks and line strings, by label.
    unreadable: list[str] = field(default_factory=list)  # Labels of polygons and features without geometry.


class _Object(msgspec.Struct):
    """A GeoJSON feature, geometry or collection of either."""

    type: str = ""
    id: Any = None
    properties: dict[str, Any] | None = None
    features: list[_Object] | None = None
    geometry: _Object | None = None
    geometries: list[_Object] = []
    coordinates: list[Any] = []


def is_map(source: Source) -> bool:
    text = source.text
    return bool(_GPX_START.match(text) or (_OBJECT_START.match(text) and _GEOJSON_TYPE.search(text)))


def read_map_rows(source: Source) -> list[list[str]]:
    """Return a header and a row for each point. Append a note on every feature that is not read."""
    try:
        content = _parse_gpx(source) if _GPX_START.match(source.text) else _parse_geojson(source)
        points = _select_points(content, source)
    except InputError:
        raise
    except (SyntaxError, LookupError, TypeError, ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(Text("The map file is damaged: {cause}.", cause=str(error))) from error
    keys = list({key: None for point in points for key in point.properties})
    if len(keys) * len(points) > MAX_CELLS:
        limit = format_number(MAX_CELLS)
        raise InputError(Text("The map's properties make a table of more than {limit} cells.", limit=limit))
    keys = [key for key in keys if not _is_coordinate_copy(points, key)]
    rows = [[*point[:3], *(point.properties.get(key, "") for key in keys)] for point in points]
    rows.insert(0, ["name", "longitude", "latitude", *keys])
    return rows if any(point.name for point in points) else [row[1:] for row in rows]


def _select_points(content: _MapContent, source: Source) -> list[_Point]:
    waypoints, choice = content.waypoints, source.map_points
    route_points = content.route_points or [point for _, line in content.lines for point in line]
    positions = {point.position for point in waypoints}
    extra_points = [point for point in _drop_repeats(route_points) if point.position not in positions]
    if not choice and extra_points and bool(waypoints) == bool(content.route_points):
        choices = ("waypoints", "routes", "all") if waypoints else ("routes",)
        text = Text(
            "The map has {waypoints} waypoints, and {others} other points in routes or tracks. Select the "
            "locations: {options}",
            waypoints=format_number(len(waypoints)),
            others=format_number(len(extra_points)),
            options=Alternatives(*(Suggestion("map_points", choice) for choice in choices)),
        )
        raise InputError(text, "map_points")
    selections = {
        "waypoints": waypoints,
        "routes": _drop_repeats(route_points),
        "all": waypoints + extra_points,
    }
    if not (points := selections[choice or ("waypoints" if waypoints else "routes")]):
        raise InputError(Text("The map has no points to read."), "map_points" if choice else None)
    positions = {point.position for point in points}
    unread = [
        label for label, line in content.lines if any(point.position not in positions for point in line)
    ]
    if labels := content.unreadable + unread:
        source.notes.append(
            Text("Not read, because they are not points: {names}.", names=summarise_names(labels))
        )
    return points


def _drop_repeats(points: list[_Point]) -> list[_Point]:
    """A closed route repeats its first point, and routes share their depot."""
    return list({(point.name, point.position): point for point in points}.values())


def _is_coordinate_copy(points: list[_Point], key: str) -> bool:
    """Return whether the property `key` repeats a coordinate, as in a layer made from a table."""
    if not key.casefold().startswith(("lat", "lon", "lng", "x", "y")):
        return False
    try:
        values = [float(point.properties[key]) for point in points]
    except KeyError, ValueError:
        return False
    axes = [float(point.longitude) for point in points], [float(point.latitude) for point in points]
    return any(np.allclose(values, axis, rtol=0, atol=1e-3) for axis in axes)


def _parse_gpx(source: Source) -> _MapContent:
    root = ElementTree.fromstring(source.text if source.encoding else source.data)

    def read_points(parent: ElementTree.Element, path: str) -> list[_Point]:
        points = []
        for element in parent.iterfind(path):
            texts = {child.tag.rpartition("}")[2]: (child.text or "").strip() for child in element}
            properties = {header: texts[tag] for tag, header in GPX_COLUMNS.items() if texts.get(tag)}
            longitude, latitude = element.attrib["lon"].strip(), element.attrib["lat"].strip()
            points.append(_Point(texts.get("name", ""), longitude, latitude, properties))
        return points

    tracks = [
        (
            track.findtext("{*}name") or Text("track {number}", number=number),
            read_points(track, ".//{*}trkpt"),
        )
        for number, track in enumerate(root.iterfind("{*}trk"), 1)
    ]
    return _MapContent(read_points(root, "{*}wpt"), read_points(root, "{*}rte/{*}rtept"), tracks)


def _parse_geojson(source: Source) -> _MapContent:
    root, content = msgspec.json.decode(source.text, type=_Object), _MapContent()
    for number, feature in enumerate([root] if root.features is None else root.features, 1):
        values = (feature.properties or {}).items()
        properties = {key.strip(): text for key, value in values if (text := _format_value(value))}
        name = properties.pop(next((key for key in properties if key.casefold() == "name"), ""), "")
        if feature.id is not None and "id" not in map(str.casefold, properties):
            properties["id"] = _format_value(feature.id)
        label, positions = name or Text("feature {number}", number=number), []
        for geometry in _iter_geometries(feature.geometry or feature):
            if geometry.coordinates and geometry.type in ("Point", "MultiPoint"):
                positions += _list_positions(geometry.coordinates)
            elif geometry.coordinates and geometry.type in ("LineString", "MultiLineString"):
                vertices = _list_positions(geometry.coordinates)
                content.lines.append((label, [_Point("", *vertex, {}) for vertex in vertices]))
            else:
                content.unreadable.append(label)
        for index, position in enumerate(positions, 1):
            point_name = f"{name} ({index})" if name and len(positions) > 1 else name
            content.waypoints.append(_Point(point_name, *position, properties))
    return content


def _iter_geometries(geometry: _Object) -> Iterator[_Object]:
    if not geometry.geometries:
        yield geometry
    for member in geometry.geometries:
        yield from _iter_geometries(member)


def _list_positions(coordinates: list[Any]) -> list[tuple[str, str]]:
    """Flatten nested `coordinates` to longitudes and latitudes. An altitude is dropped."""
    if isinstance(coordinates[0], list):
        return [position for part in coordinates for position in _list_positions(part)]
    return [(str(coordinates[0]), str(coordinates[1]))]


def _format_value(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else msgspec.json.encode(value).decode()
