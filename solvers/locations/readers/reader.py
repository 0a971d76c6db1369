"""Reads locations from a coordinate list, a matrix or an edge list.

A problem calls `read_locations` in its reader, and `apply_location_options` in `Problem.apply_options`.
"""

import dataclasses

import numpy as np

from solvers.core.table_schema import TableSchema
from solvers.errors import InputError, Suggestion, prefix_errors
from solvers.io.source import Source
from solvers.io.tables.reading import Shape, Subject, TableHints, TableReading, classify_table
from solvers.io.tables.row_resolver import normalise_label
from solvers.io.tables.vocabulary import LOCATION_CONSTRAINTS, LOCATION_ROLE_NAMES
from solvers.locations.editing import replace_metric, select_locations
from solvers.locations.graph import compute_shortest_paths, is_sparse
from solvers.locations.layout import get_geographic_coordinates
from solvers.locations.locations import Locations, create_numbered_names
from solvers.locations.options import LocationOptions
from solvers.locations.readers.edge_lists import read_edge_list
from solvers.locations.readers.matrices import read_matrix
from solvers.locations.readers.point_lists import read_points
from solvers.text import Text

_EDGE_SCHEMA = TableSchema(Subject.LOCATIONS, honours=LOCATION_ROLE_NAMES, refuses=LOCATION_CONSTRAINTS)


def classify_locations(source: Source, options: LocationOptions) -> TableReading:
    hints = TableHints(
        options.columns, options.table, options.metric, bool(options.matrix), Subject.LOCATIONS
    )
    return classify_table(source, hints)


def read_locations(
    reading: TableReading,
    source: Source,
    options: LocationOptions,
    added_name: str | None = None,
    needs_positions: bool = True,
) -> Locations:
    """Build the locations of `reading`, and append to the notes of `source`. In a list, row i is location i.

    If only the distance file has a location named `added_name`, it is appended. Unless the caller
    `needs_positions`, a list of names alone is read with all distances 0.
    """
    if reading.ambiguities:
        raise reading.ambiguities[0]
    if reading.matrix:
        locations, notes = read_matrix(reading.matrix, options.missing)
    else:
        assert reading.table is not None
        if reading.shape == Shape.EDGE_LIST:
            locations, notes = read_edge_list(reading.table, options)
        else:
            locations, notes = read_points(reading.table, needs_positions and not options.matrix)
    source.notes += notes
    locations = apply_matrix_option(locations, options, source, added_name)
    if locations.matrix is not None and options.travel is None and is_sparse(locations.matrix):
        option = Suggestion("travel", "shortest")
        source.notes.append(
            Text("Many edges are missing. To travel by shortest paths, set {option}.", option=option)
        )
    return locations


def apply_location_options(locations: Locations, options: LocationOptions) -> Locations:
    """Apply `metric` and `travel`. Return `locations` itself if they change nothing."""
    if options.matrix:  # `apply_matrix_option` has applied both.
        return locations
    return _apply_travel_option(replace_metric(locations, options.metric), options)


def apply_matrix_option(
    locations: Locations, options: LocationOptions, main_source: Source, added_name: str | None = None
) -> Locations:
    """Attach the distances in the file `options.matrix`, if it is set. Every reader must call this."""
    if not (path := options.matrix):
        return locations
    with prefix_errors(path):
        source = dataclasses.replace(
            Source.open(path), decimal=main_source.decimal, hidden_rows=main_source.hidden_rows
        )
        matrix_options = LocationOptions(missing=options.missing, one_way=options.one_way, travel="direct")
        reading = classify_locations(source, matrix_options)
        if reading.shape not in (Shape.MATRIX, Shape.EDGE_LIST):
            raise InputError(Text("This is a coordinate list, not a matrix or edge list."), "matrix")
        if reading.table:
            reading = _EDGE_SCHEMA.confirm_reading(_EDGE_SCHEMA.restrict_reading(reading), source, options)
        # Shortest paths may pass through nodes that are not among `locations`.
        distances = _apply_travel_option(read_locations(reading, source, matrix_options), options)
        if locations.matrix is None:
            locations = replace_metric(locations, options.metric)
        if added_name and reading.has_labels:
            locations = _append_unlisted(locations, distances, added_name)
        attached = attach_distances(locations, distances, reading.has_labels)
    main_source.paths += source.paths
    main_source.notes += [Text("{file}: {cause}", file=source.name, cause=note) for note in source.notes]
    return attached


def _append_unlisted(locations: Locations, distances: Locations, name: str) -> Locations:
    """Append the location `name` if only `distances` has it. It has no position, so all are dropped."""
    key = normalise_label(name)
    label = next((label for label in distances.names if normalise_label(label) == key), None)
    if label is None or key in map(normalise_label, (*locations.names, *(locations.ids or ()))):
        return locations
    names, ids = (*locations.names, label), locations.ids and (*locations.ids, label)
    matrix, extra_columns = np.zeros((len(names), len(names))), locations.extra_columns.append_row()
    return Locations(names, "matrix", matrix=matrix, ids=ids, extra_columns=extra_columns)


def attach_distances(locations: Locations, distances: Locations, has_labels: bool = True) -> Locations:
    """Return `locations` with the matrix of `distances`, matched by name or id, or otherwise by index.

    Unless the file of `distances` `has_labels`, its names are only default numbers, which must not match ids.
    """
    rows_by_label = {normalise_label(name): row for row, name in enumerate(distances.names) if has_labels}
    matches = [
        [rows_by_label.get(normalise_label(label)) for label in labels]
        for labels in (locations.names, locations.ids or ())
    ]
    rows = next((rows for rows in matches if len(set(rows) - {None}) == len(locations)), None)
    default_names = (create_numbered_names(len(distances)), tuple(map(str, range(len(distances)))))
    if rows is None and distances.names in (*default_names, locations.names):
        if len(distances) != len(locations):
            text = Text(
                "The matrix has {size} locations, but the list has {count}.",
                size=len(distances),
                count=len(locations),
            )
            raise InputError(text, "matrix")
    elif rows is None:
        row = next(row for row, match in enumerate(matches[0]) if match in (None, *matches[0][:row]))
        name = locations.names[row]
        text = Text("There are no distances for '{name}', or two locations have that name.", name=name)
        raise InputError(text, "matrix")
    else:
        distances = select_locations(distances, [row or 0 for row in rows])
    points = get_geographic_coordinates(locations) if locations.is_geographic else locations.points
    positions = None if points is None else points[:, :2]
    return dataclasses.replace(
        locations,
        metric="matrix",
        points=positions,
        matrix=distances.matrix,
        has_geographic_points=locations.is_geographic,
        distance_unit=distances.distance_unit,
    )


def _apply_travel_option(locations: Locations, options: LocationOptions) -> Locations:
    if options.travel != "shortest" or locations.matrix is None:
        return locations
    return dataclasses.replace(locations, matrix=compute_shortest_paths(locations.matrix))
