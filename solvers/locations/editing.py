"""Edits in display coordinates. Each returns new Locations."""

import dataclasses
import itertools
from collections.abc import Iterable, Sequence

import numpy as np

from solvers.errors import InputError
from solvers.locations.layout import get_positions, wrap_longitudes
from solvers.locations.locations import METRICS, Locations
from solvers.locations.reference_distances import degrees_to_geo
from solvers.text import Text


def can_edit(locations: Locations) -> bool:
    """Return whether a 2D position on the canvas determines a location's distances."""
    return locations.matrix is None and METRICS[locations.metric] == 2


def add_location(locations: Locations, x: float, y: float) -> Locations:
    """Append a location, named by an unused number."""
    position = np.array([[x, y]], np.float64)
    points = np.vstack([_get_editable_points(locations), _convert_positions(locations, position)])
    used_names = {*locations.names, *(locations.ids or ())}
    name = next(name for name in map(str, itertools.count(len(locations) + 1)) if name not in used_names)
    ids = None if locations.ids is None else (*locations.ids, name)
    names, extra_columns = (*locations.names, name), locations.extra_columns.append_row()
    return dataclasses.replace(locations, names=names, ids=ids, points=points, extra_columns=extra_columns)


def move_locations(locations: Locations, indices: Iterable[int], dx: float, dy: float) -> Locations:
    points, selected = _get_editable_points(locations).copy(), list(indices)
    points[selected] = _convert_positions(locations, get_positions(locations)[selected] + (dx, dy))
    return dataclasses.replace(locations, points=points)


def remove_locations(locations: Locations, indices: Iterable[int]) -> tuple[Locations, dict[int, int]]:
    """Return the remaining locations and a map from old to new indices. Matrices are supported."""
    remaining = sorted(set(range(len(locations))) - set(indices))
    return select_locations(locations, remaining), {old: new for new, old in enumerate(remaining)}


def select_locations(locations: Locations, indices: Sequence[int]) -> Locations:
    """Return the locations at `indices`, in that order."""
    selected = np.array(indices, np.intp)
    return dataclasses.replace(
        locations,
        names=tuple(locations.names[index] for index in indices),
        ids=None if locations.ids is None else tuple(locations.ids[index] for index in indices),
        points=None if locations.points is None else locations.points[selected],
        matrix=None if locations.matrix is None else locations.matrix[np.ix_(selected, selected)],
        extra_columns=locations.extra_columns.select_rows(indices),
    )


def replace_metric(locations: Locations, metric: str | None) -> Locations:
    """Return the same points with the metric `plane` or `globe`, or `locations` itself if it is unchanged."""
    if metric in (None, locations.metric):
        return locations
    if locations.points is None or locations.points.shape[1] != 2:
        text = Text("The metric '{metric}' requires locations with x and y.", metric=metric)
        raise InputError(text, "metric")
    points = get_positions(locations)
    return dataclasses.replace(locations, metric=str(metric), points=points, matrix=None, distance_unit="")


def _get_editable_points(locations: Locations) -> np.ndarray:
    if locations.points is None or not can_edit(locations):
        text = Text(
            "The locations cannot be edited, because their 2D positions do not determine the distances."
        )
        raise InputError(text)
    return locations.points


def _convert_positions(locations: Locations, positions: np.ndarray) -> np.ndarray:
    if not locations.is_geographic:
        return positions
    degrees = np.column_stack([wrap_longitudes(positions[:, 0]), np.clip(positions[:, 1], -90, 90)])
    return degrees_to_geo(degrees[:, ::-1]) if locations.metric == "GEO" else degrees
