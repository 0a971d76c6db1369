"""The instance options that all problems with locations share."""

from typing import Annotated

from solvers.core.file_options import TableOptions
from solvers.core.parameters import ParameterInfo


class LocationOptions(TableOptions, frozen=True):
    READER_KEYS = ("columns", "table", "missing", "one_way", "matrix")

    metric: Annotated[
        str | None,
        ParameterInfo(
            "Metric",
            "Euclidean distance, or great-circle kilometres with x as the longitude.",
            choices={"plane": "Euclidean", "globe": "Geographic"},
        ),
    ] = None
    table: Annotated[
        str | None,
        ParameterInfo(
            "Table",
            "The layout of the table.",
            choices={"points": "Coordinate list", "matrix": "Distance matrix", "roads": "Edge list"},
        ),
    ] = None
    missing: Annotated[
        str | None,
        ParameterInfo(
            "Missing-edge value",
            "The text or number that marks a missing edge, such as 0; 'none' if no number does.",
        ),
    ] = None
    one_way: Annotated[
        bool | None,
        ParameterInfo(
            "Directed edges", "Whether each edge of an edge list applies only in its listed direction."
        ),
    ] = None
    matrix: Annotated[
        str | None,
        ParameterInfo(
            "Distances",
            "A file with the distances between the locations, as a matrix or an edge list.",
            none_label="none",
        ),
    ] = None
    travel: Annotated[
        str | None,
        ParameterInfo(
            "Distance mode",
            "Whether a leg is a single edge, or the shortest path through other locations.",
            choices={"direct": "Direct edges only", "shortest": "Shortest paths"},
            none_label="direct",
        ),
    ] = None
