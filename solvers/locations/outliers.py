"""Detects coordinates that a failed geocode has probably produced."""

import weakref

import numpy as np

from solvers.locations.layout import get_geographic_coordinates
from solvers.locations.locations import Locations
from solvers.locations.reference_distances import compute_great_circle
from solvers.text import Text, format_number, summarise_names

ORIGIN_TOLERANCE = 1e-6
MIN_ORIGIN_KILOMETRES = 500  # The nearest land is farther from latitude 0, longitude 0.
MIN_OUTLIER_KILOMETRES = 1000
MIN_DEPOT_KILOMETRES = 3000  # A depot may legitimately be far from the area that it serves.
MIN_INLIER_COUNT = 3
MAX_OUTLIER_FRACTION = 0.05
# The minimum distance of an outlier, in radii of the inliers. A small sample underestimates that radius.
RADIUS_FACTOR, SMALL_SAMPLE_FACTOR, SMALL_SAMPLE_SIZE = 20, 100, 8

# The window asks for the warnings whenever a run is selected.
_warning_cache = weakref.WeakKeyDictionary[Locations, dict[int | None, tuple[str, ...]]]()


def list_outlier_warnings(locations: Locations, depot: int | None = None) -> tuple[str, ...]:
    """Name the locations at 0, 0 or very far from the rest. `depot` is the index of a depot or start."""
    warnings = _warning_cache.setdefault(locations, {})
    if depot not in warnings:
        warnings[depot] = tuple(_create_warnings(locations, depot))
    return warnings[depot]


def _create_warnings(locations: Locations, depot: int | None) -> list[str]:
    if locations.points is None or len(locations) < 2:
        return []

    def format_names(indices: np.ndarray) -> str:
        return summarise_names([locations.names[index] for index in np.sort(indices).tolist()])

    warnings: list[str] = []
    is_zero = (np.abs(locations.points) < ORIGIN_TOLERANCE).all(axis=1)
    if is_zero.any() and not is_zero.all() and _is_origin_isolated(locations, is_zero, depot):
        names = format_names(np.flatnonzero(is_zero))
        warnings.append(
            Text("Check the position of {names}: 0, 0 usually means a failed geocode.", names=names)
        )
    if locations.is_geographic:
        outliers, distance = _find_outliers(locations, np.flatnonzero(~is_zero), depot)
        if len(outliers):
            text = Text(
                "Check the position of {names}: about {distance} km from the other locations.",
                names=format_names(outliers),
                distance=format_number(round(distance, -2)),
            )
            warnings.append(text)
    return warnings


def _is_origin_isolated(locations: Locations, is_zero: np.ndarray, depot: int | None) -> bool:
    assert locations.points is not None
    others = locations.points[~is_zero]
    if not (others % 1).any() and np.abs(others).max() < 1e5:  # Invented data, in which 0, 0 is ordinary.
        return False
    if locations.is_geographic:
        degrees = get_geographic_coordinates(locations)[~is_zero]
        return bool(compute_great_circle(np.zeros(2), np.radians(degrees)).min() > MIN_ORIGIN_KILOMETRES)
    # The x and y of a map projection are far from its origin.
    if len(others) < MIN_INLIER_COUNT or (depot is not None and is_zero.sum() == is_zero[depot]):
        return False
    radius = np.linalg.norm(others - (centre := np.median(others, axis=0)), axis=1).max()
    return bool(np.linalg.norm(centre) > SMALL_SAMPLE_FACTOR * radius > 0)


def _find_outliers(locations: Locations, indices: np.ndarray, depot: int | None) -> tuple[np.ndarray, float]:
    """Return the outliers among `indices`, and the distance of the nearest from the median position."""
    if len(indices) <= MIN_INLIER_COUNT:
        return indices[:0], 0.0
    radians = np.radians(get_geographic_coordinates(locations)[indices])
    # Longitudes are taken relative to their circular mean, so that the 180th meridian splits no cluster.
    mean_longitude = np.angle(np.exp(1j * radians[:, 0]).sum())
    radians[:, 0] = (radians[:, 0] - mean_longitude + np.pi) % (2 * np.pi) - np.pi
    distances = compute_great_circle(np.median(radians, axis=0), radians)
    order = np.argsort(distances)
    indices, distances = indices[order], distances[order]
    max_count = max(int(MAX_OUTLIER_FRACTION * len(indices)), 1 + (len(indices) >= SMALL_SAMPLE_SIZE))
    for inlier_count in range(len(indices) - max_count, len(indices)):
        factor = RADIUS_FACTOR if inlier_count >= SMALL_SAMPLE_SIZE else SMALL_SAMPLE_FACTOR
        if distances[inlier_count] > max(MIN_OUTLIER_KILOMETRES, factor * distances[inlier_count - 1]):
            is_outlier = (indices != depot) | (distances > MIN_DEPOT_KILOMETRES)
            is_outlier[:inlier_count] = False
            return indices[is_outlier], float(distances[is_outlier].min(initial=np.inf))
    return indices[:0], 0.0
