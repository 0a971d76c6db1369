"""Reference distances in numpy, for verifiers and exports. They share no code with the kernels."""

import numpy as np
from numpy.typing import ArrayLike

from solvers.errors import InputError
from solvers.locations.locations import EARTH_RADIUS, Locations
from solvers.text import Text

# TSPLIB's constants. The exact value of pi would change some of its distances.
GEO_PI = 3.141592
GEO_RADIUS = 6378.388
MOTOR_SPEEDS = {"XRAY1": (1.0, 1.0, 1.0), "XRAY2": (1.25, 1.5, 1.15)}


def compute_distances(locations: Locations, origins: ArrayLike, destinations: ArrayLike) -> np.ndarray:
    """Return the distance from each origin to its destination. The index arrays broadcast.

    Infinity is a missing edge. The distance from a location to itself is 0 under every metric.
    """
    origins, destinations = np.asarray(origins, np.intp), np.asarray(destinations, np.intp)
    if locations.matrix is not None:
        return locations.matrix[origins, destinations]
    assert locations.points is not None
    lengths = _apply_metric(locations.metric, locations.points[origins], locations.points[destinations])
    return np.where(origins == destinations, 0.0, lengths)


def compute_leg_lengths(locations: Locations, origins: np.ndarray, destinations: np.ndarray) -> np.ndarray:
    """Return the lengths of a solution's legs. Raise InputError for a missing edge."""
    legs = compute_distances(locations, origins, destinations)
    if len(missing := np.flatnonzero(np.isinf(legs))):
        origin, destination = (locations.names[ends[missing[0]]] for ends in (origins, destinations))
        text = Text(
            "No road leads from {origin} to {destination}: the edge is missing.",
            origin=origin,
            destination=destination,
        )
        raise InputError(text)
    return legs


def compute_full_matrix(locations: Locations) -> np.ndarray:
    if locations.matrix is not None:
        return locations.matrix
    indices = np.arange(len(locations))
    matrix = np.empty((len(locations), len(locations)))
    for origin in indices:
        matrix[origin] = compute_distances(locations, origin, indices)
    return matrix


def geo_to_degrees(values: np.ndarray) -> np.ndarray:
    """Convert TSPLIB's DDD.MM to decimal degrees."""
    integer_part = np.trunc(values)
    return integer_part + 5.0 * (values - integer_part) / 3.0


def degrees_to_geo(degrees: np.ndarray) -> np.ndarray:
    """Convert decimal degrees to TSPLIB's DDD.MM."""
    integer_part = np.trunc(degrees)
    return integer_part + 0.6 * (degrees - integer_part)


def _apply_metric(metric: str, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    deltas = np.abs(first - second)
    match metric:
        case "plane" | "space":
            return np.sqrt((deltas**2).sum(axis=-1))
        case "globe":
            return compute_great_circle(np.radians(first), np.radians(second))
        case "EUC_2D" | "EUC_3D":
            return _round_half_up(np.sqrt((deltas**2).sum(axis=-1)))
        case "CEIL_2D":
            return np.ceil(np.sqrt((deltas**2).sum(axis=-1)))
        case "ATT":
            return np.ceil(np.sqrt((deltas**2).sum(axis=-1) / 10.0))
        case "MAN_2D" | "MAN_3D":
            return _round_half_up(deltas.sum(axis=-1))
        case "MAX_2D" | "MAX_3D":
            return _round_half_up(deltas.max(axis=-1))
        case "GEO":
            return _compute_geo_distance(first, second)
    # XRAY: the time of the slowest of a diffractometer's three motors. The first rotates both ways.
    deltas[..., 0] = np.minimum(deltas[..., 0], np.abs(deltas[..., 0] - 360.0))
    return _round_half_up(100.0 * (deltas / MOTOR_SPEEDS[metric]).max(axis=-1))


def _round_half_up(lengths: np.ndarray) -> np.ndarray:
    """Round halves up, as TSPLIB does. numpy rounds them to even."""
    return np.floor(lengths + 0.5)


def compute_great_circle(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the kilometres between (longitude, latitude) pairs in radians."""
    haversines = np.sin((first - second) / 2) ** 2
    haversine = haversines[..., 1] + np.cos(first[..., 1]) * np.cos(second[..., 1]) * haversines[..., 0]
    return 2 * EARTH_RADIUS * np.arcsin(np.sqrt(np.clip(haversine, 0, 1)))


def _compute_geo_distance(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    first, second = GEO_PI * geo_to_degrees(first) / 180.0, GEO_PI * geo_to_degrees(second) / 180.0
    cos_longitude = np.cos(first[..., 1] - second[..., 1])
    cos_difference, cos_sum = np.cos(first[..., 0] - second[..., 0]), np.cos(first[..., 0] + second[..., 0])
    cosine = 0.5 * ((1.0 + cos_longitude) * cos_difference - (1.0 - cos_longitude) * cos_sum)
    return np.floor(GEO_RADIUS * np.arccos(np.clip(cosine, -1, 1)) + 1.0)
