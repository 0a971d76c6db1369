"""Writes routes for map programs and navigation devices: GPX 1.1 and GeoJSON (RFC 7946)."""

import itertools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import msgspec
import numpy as np

from solvers.text import format_exact

GPX_NAMESPACE = "http://www.topografix.com/GPX/1/1"
_INVALID_XML_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

type Properties = Mapping[str, float | str]  # Such as a demand. GPX stores them in the description.


@dataclass(frozen=True)
class Waypoint:
    name: str
    longitude: float  # From -180 to 180.
    latitude: float
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True)
class Track:
    """A tour or trip. A closed one repeats its first waypoint at the end."""

    name: str
    waypoints: Sequence[Waypoint]
    properties: Properties = field(default_factory=dict)


def write_gpx(waypoints: Sequence[Waypoint], tracks: Sequence[Track]) -> bytes:
    root = Element("gpx", version="1.1", creator="Annealab", xmlns=GPX_NAMESPACE)

    def add_element(parent: Element, tag: str, item: Waypoint | Track, **position: float) -> Element:
        # The schema's decimal type allows no exponent.
        attributes = {key: np.format_float_positional(value, trim="-") for key, value in position.items()}
        element = SubElement(parent, tag, attributes)
        SubElement(element, "name").text = _INVALID_XML_CHARACTER.sub("", item.name)
        if item.properties:
            description = ", ".join(
                f"{key}: {value if isinstance(value, str) else format_exact(value)}"
                for key, value in item.properties.items()
            )
            SubElement(element, "desc").text = _INVALID_XML_CHARACTER.sub("", description)
        return element

    def add_points(parent: Element, tag: str, points: Sequence[Waypoint]) -> None:
        for point in points:
            longitude = -180 if point.longitude == 180 else point.longitude
            add_element(parent, tag, point, lat=point.latitude, lon=longitude)

    add_points(root, "wpt", waypoints)
    for track in tracks:
        add_points(add_element(root, "rte", track), "rtept", track.waypoints)
    ElementTree.indent(root)
    return ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n"


def write_geojson(waypoints: Sequence[Waypoint], tracks: Sequence[Track]) -> bytes:
    features = [_create_feature(point, "Point", (point.longitude, point.latitude)) for point in waypoints]
    for track in (track for track in tracks if len(track.waypoints) > 1):
        parts = _split_at_antimeridian(track.waypoints)
        geometry = ("MultiLineString", parts) if parts[1:] else ("LineString", parts[0])
        line = _create_feature(track, *geometry)
        visits = [_create_properties(item) for item in track.waypoints if item.properties]
        if visits:
            line["properties"]["stops"] = visits
        features.append(line)
    return msgspec.json.encode({"type": "FeatureCollection", "features": features}) + b"\n"


def _create_feature(item: Waypoint | Track, geometry_type: str, coordinates: Any) -> dict[str, Any]:
    geometry = {"type": geometry_type, "coordinates": coordinates}
    return {"type": "Feature", "properties": _create_properties(item), "geometry": geometry}


def _create_properties(item: Waypoint | Track) -> dict[str, Any]:
    """Convert subclasses of str, which msgspec does not encode. A property cannot replace the name."""
    properties: dict[str, Any] = {"name": str(item.name)}
    for key, value in item.properties.items():
        unique_key = str(key)
        while unique_key in properties:
            unique_key += "_"
        properties[unique_key] = str(value) if isinstance(value, str) else value
    return properties


def _split_at_antimeridian(points: Sequence[Waypoint]) -> list[list[tuple[float, float]]]:
    """Split a line at the 180th meridian, or maps would draw the crossing leg around the world."""
    parts = [[(points[0].longitude, points[0].latitude)]]
    for previous, point in itertools.pairwise(points):
        if abs(point.longitude - previous.longitude) > 180:
            meridian = math.copysign(180, previous.longitude)
            span = point.longitude + 2 * meridian - previous.longitude
            fraction = (meridian - previous.longitude) / (span or 1)
            latitude = previous.latitude + fraction * (point.latitude - previous.latitude)
            parts[-1].append((meridian, latitude))
            parts.append([(-meridian, latitude)])
        parts[-1].append((point.longitude, point.latitude))
    return parts
