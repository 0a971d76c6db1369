"""Named locations and their distance metric."""

import functools
import itertools
from dataclasses import dataclass, field

import numpy as np

from solvers.core.interruption import check_interrupted, iter_chunks
from solvers.errors import InputError
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.io.tables.units import find_unit
from solvers.text import Text, format_number

MAX_LOCATIONS = 250_000
MAX_MATRIX_SIZE = 10_000
MAX_MAGNITUDE = 1e15
EARTH_RADIUS = 6371.0088  # The mean, in kilometres.

# The coordinate count of each metric. Upper-case metrics are TSPLIB's, and round as it specifies.
METRICS = {
    **dict.fromkeys(("matrix", "plane", "globe", "EUC_2D", "CEIL_2D", "ATT", "GEO", "MAN_2D", "MAX_2D"), 2),
    **dict.fromkeys(("space", "EUC_3D", "MAN_3D", "MAX_3D", "XRAY1", "XRAY2"), 3),
}
# These satisfy the triangle inequality, which rounding and matrices may violate.
UNROUNDED_METRICS = ("plane", "space", "globe")


@dataclass(frozen=True, eq=False)
class Locations:
    """Validated on construction. The arrays are float64 and read-only.

    `points` are x and y: longitude and latitude in degrees for `globe`, and TSPLIB's latitude and longitude
    as DDD.MM for `GEO`. With a `matrix` they are optional and only drawn.
    A row of the matrix is the origin, infinity is a missing edge, and the diagonal is 0.
    """

    names: tuple[str, ...]
    metric: str
    points: np.ndarray | None = None
    matrix: np.ndarray | None = None
    ids: tuple[str, ...] | None = None  # The id column of a table that also has names.
    has_geographic_points: bool = False  # The points that accompany a matrix are longitude and latitude.
    extra_columns: ExtraColumns = field(default_factory=ExtraColumns)  # One row per location.
    distance_unit: str = ""  # The symbol of the unit of `matrix`, if its file states one.

    def __post_init__(self) -> None:
        if self.metric not in METRICS:
            raise InputError(Text("Unknown metric '{metric}'.", metric=self.metric), "metric")
        check_count(len(self), self.metric == "matrix")
        if (self.metric == "matrix") != (self.matrix is not None):
            raise InputError(Text("A distance matrix is required if and only if the metric is 'matrix'."))
        if self.ids is not None and len(self.ids) != len(self):
            text = Text(
                "Expected {count} ids, one per location, but got {id_count}.",
                count=len(self),
                id_count=len(self.ids),
            )
            raise InputError(text)
        self.extra_columns.check_row_count(len(self))
        if self.distance_unit and not find_unit(self.distance_unit):
            raise InputError(Text("Unknown unit '{unit}'.", unit=self.distance_unit))
        if self.matrix is None or self.points is None:
            object.__setattr__(self, "has_geographic_points", False)
        if self.points is not None or self.matrix is None:
            object.__setattr__(self, "points", self._validate_points())
        if self.matrix is not None:
            object.__setattr__(self, "matrix", self._validate_matrix())

    def __len__(self) -> int:
        return len(self.names)

    def _validate_points(self) -> np.ndarray:
        shape = (len(self), METRICS[self.metric])
        points = np.array(self.points if len(self) else np.empty(shape), np.float64, order="C")
        if points.shape != shape:
            text = Text(
                "Each of the {count} locations needs {axes} coordinates.", count=shape[0], axes=shape[1]
            )
            raise InputError(text)
        if len(invalid := np.flatnonzero(~(np.abs(points) <= MAX_MAGNITUDE).all(axis=1))):
            name = self.names[invalid[0]]
            raise InputError(Text("A coordinate of {name} is NaN or exceeds 10^15 in magnitude.", name=name))
        is_in_degrees = self.metric == "globe" or self.has_geographic_points
        if is_in_degrees and len(invalid := np.flatnonzero((np.abs(points) > (360, 90)).any(axis=1))):
            longitude, latitude = map(format_number, points[invalid[0]])
            text = Text(
                "The coordinates of {name} are out of range: latitude {latitude}, longitude {longitude}.",
                name=self.names[invalid[0]],
                latitude=latitude,
                longitude=longitude,
            )
            raise InputError(text)
        points.flags.writeable = False
        return points

    def _validate_matrix(self) -> np.ndarray:
        matrix = np.ascontiguousarray(self.matrix, np.float64).view()
        if matrix.shape != (len(self), len(self)):
            text = Text(
                "The matrix needs a row and a column for each of the {count} locations.", count=len(self)
            )
            raise InputError(text)
        if matrix.diagonal().any():
            matrix = matrix.copy()
            np.fill_diagonal(matrix, 0)
        for origin, row in enumerate(matrix):
            if len(invalid := np.flatnonzero(~(row >= 0) | ((row > MAX_MAGNITUDE) & (row < np.inf)))):
                text = Text(
                    "The distance from {origin} to {destination} is {value}; it must be from 0 to 10^15.",
                    origin=self.names[origin],
                    destination=self.names[invalid[0]],
                    value=format_number(row[invalid[0]]),
                )
                raise InputError(text)
        matrix.flags.writeable = False
        return matrix

    @property
    def is_geographic(self) -> bool:
        """Whether the locations are drawn at their longitude and latitude."""
        return self.metric in ("globe", "GEO") or self.has_geographic_points

    @property
    def unit(self) -> str:
        symbol = "km" if self.metric in ("globe", "GEO") else self.distance_unit
        return {"km": Text("km"), "min": Text("minutes")}.get(symbol, symbol)

    @property
    def format_version(self) -> int:
        """The oldest version of the problem file that stores these locations without loss."""
        return 2 if self.extra_columns or self.distance_unit or self.metric == "space" else 1

    def describe_distances(self) -> str:
        """Return a qualifier for distances that could be mistaken for road distances, or else ""."""
        return Text("straight-line distances, not roads") if self.metric in ("globe", "GEO") else ""

    def find_index(self, query: str, field: str | None = None) -> int:
        """Return the index of the location with this name or id, or otherwise with this 1-based number."""
        for normalise in (str, lambda label: label.strip().casefold()):
            for labels in (self.names, self.ids or ()):
                key = normalise(query)
                matches = [index for index, label in enumerate(labels) if normalise(label) == key]
                if len(matches) > 1:
                    text = Text(
                        "{count} locations are named '{name}'. Specify an id or number, such as {example}.",
                        count=len(matches),
                        name=query,
                        example=self.ids[matches[0]] if self.ids else matches[0] + 1,
                    )
                    raise InputError(text, field)
                if matches:
                    return matches[0]
        has_numbers = any(map(str.isdecimal, self.ids or ())) or all(map(str.isdecimal, self.names))
        if not has_numbers and query.strip() in create_numbered_names(len(self)):
            return int(query) - 1
        raise InputError(Text("No location has the name or id '{name}'.", name=query), field)

    @functools.cached_property
    def has_missing_edges(self) -> bool:
        if (matrix := self.matrix) is None:
            return False
        return any(matrix[chunk].max() == np.inf for chunk in iter_chunks(len(matrix), 100))

    @functools.cached_property
    def is_symmetric(self) -> bool:
        if (matrix := self.matrix) is None:
            return True
        # Compare in blocks, because the columns of a large matrix do not fit the CPU cache.
        blocks = [slice(start, start + 256) for start in range(0, len(matrix), 256)]
        for rows, columns in itertools.combinations_with_replacement(blocks, 2):
            check_interrupted()
            if not np.array_equal(matrix[rows, columns], matrix[columns, rows].T):
                return False
        return True


def check_count(count: int, has_matrix: bool) -> None:
    """Enforce the size limits. Readers call this before they parse the bulk of a file."""
    limit = MAX_MATRIX_SIZE if has_matrix else MAX_LOCATIONS
    if count > limit:
        values = {"count": format_number(count), "limit": format_number(limit)}
        if has_matrix:
            raise InputError(Text("A matrix of {count} locations exceeds the limit of {limit}.", **values))
        raise InputError(Text("{count} locations exceed the limit of {limit}.", **values))


def create_numbered_names(count: int) -> tuple[str, ...]:
    """Return the default names: 1, 2, 3 and so on."""
    return tuple(map(str, range(1, count + 1)))
