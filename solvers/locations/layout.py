"""The 2D positions at which locations are drawn."""

import weakref

import numpy as np

from solvers.locations.graph import create_sparse_graph
from solvers.locations.locations import Locations
from solvers.locations.reference_distances import geo_to_degrees

LANDMARK_COUNT = 40
MAX_REFINED_SIZE = 200
REFINEMENT_ITERATIONS = 60
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))

_layout_cache: weakref.WeakKeyDictionary[Locations, np.ndarray] = weakref.WeakKeyDictionary()


def has_synthetic_layout(locations: Locations) -> bool:
    """Return whether the positions are derived from the distances, and so must be labelled as a layout."""
    return locations.points is None


def get_positions(locations: Locations) -> np.ndarray:
    """Return (n, 2) positions, which must not be modified: longitude and latitude if geographic.

    Longitudes continue past 180 where that keeps neighbours adjacent. 3D points lose their third axis.
    """
    if locations.is_geographic:
        points = get_geographic_coordinates(locations)
        points[:, 0] = _unwrap_longitudes(points[:, 0])
        return points
    if locations.points is not None:
        return locations.points[:, :2]
    assert locations.matrix is not None
    if locations not in _layout_cache:
        _layout_cache[locations] = _compute_layout(locations.matrix)
        _layout_cache[locations].flags.writeable = False
    return _layout_cache[locations]


def get_geographic_coordinates(locations: Locations) -> np.ndarray:
    """Return (longitude, latitude) in decimal degrees, with longitudes from -180 to 180."""
    points = locations.points
    assert points is not None
    points = geo_to_degrees(points[:, ::-1]) if locations.metric == "GEO" else points.copy()
    points[:, 0] = wrap_longitudes(points[:, 0])
    return points


def wrap_longitudes(longitudes: np.ndarray) -> np.ndarray:
    return np.where(np.abs(longitudes) > 180, (longitudes + 180) % 360 - 180, longitudes)


def _unwrap_longitudes(longitudes: np.ndarray) -> np.ndarray:
    if len(longitudes) < 2:
        return longitudes
    ordered = np.sort(longitudes)
    gap_index = np.diff(ordered).argmax()
    # Worldwide instances keep the standard map: another cut must save at least 45 degrees.
    if ordered[gap_index + 1] - ordered[gap_index] < 360 - np.ptp(ordered) + 45:
        return longitudes
    return np.where(longitudes <= ordered[gap_index], longitudes + 360, longitudes)


def _compute_layout(matrix: np.ndarray) -> np.ndarray:
    """Apply landmark MDS (de Silva and Tenenbaum 2004), then stress majorisation if `matrix` is small."""
    count = len(matrix)
    if count < 2:
        return np.zeros((count, 2))
    is_small = count <= MAX_REFINED_SIZE
    landmarks = np.arange(count) if is_small else np.linspace(0, count - 1, LANDMARK_COUNT).astype(np.intp)
    lengths = _compute_landmark_distances(matrix, landmarks)
    squares = lengths**2
    submatrix = squares[:, landmarks]
    centred = submatrix - submatrix.mean(axis=0) - submatrix.mean(axis=1)[:, None] + submatrix.mean()
    values, vectors = np.linalg.eigh(-centred / 2)
    values, vectors = values[:-3:-1], vectors[:, :-3:-1]
    axes = vectors / np.sqrt(np.where(values > 1e-9 * values[0], values, np.inf))
    points = (submatrix.mean(axis=1) - squares.T) @ axes / 2
    # A small spiral offset separates coincident points.
    angles = GOLDEN_ANGLE * np.arange(count)
    points += 0.01 * (np.ptp(points) or 1) * np.column_stack([np.cos(angles), np.sin(angles)])
    for _ in range(REFINEMENT_ITERATIONS if is_small and lengths.any() else 0):
        x, y = points.T
        ratios = lengths / np.maximum(np.hypot(x[:, None] - x, y[:, None] - y), 1e-12 * lengths.max())
        points = (ratios.sum(axis=1)[:, None] * points - ratios @ points) / count
    return points


def _compute_landmark_distances(matrix: np.ndarray, landmarks: np.ndarray) -> np.ndarray:
    """Return finite, symmetric distances from `landmarks`. Indirect paths replace missing edges."""
    lengths = np.minimum(matrix[landmarks], matrix[:, landmarks].T)
    if len(landmarks) == len(matrix) and np.isinf(lengths).any():
        for via in landmarks:
            lengths = np.minimum(lengths, lengths[:, via, None] + lengths[via])
    elif np.isinf(lengths).mean() > 0.5:
        from scipy.sparse.csgraph import dijkstra

        lengths = dijkstra(create_sparse_graph(matrix), directed=False, indices=landmarks)
    elif np.isinf(lengths).any():
        submatrix = lengths[:, landmarks]
        indirect = np.array([(row[:, None] + lengths).min(axis=0) for row in submatrix])
        lengths = np.where(np.isinf(lengths), indirect, lengths)
    return np.where(np.isinf(lengths), 1.2 * lengths[np.isfinite(lengths)].max(), lengths)
