"""Reads a pasted table of locations, keeping the distance matrix of the locations that it replaces."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence

from solvers.errors import InputError, Suggestion
from solvers.io.source import Source
from solvers.io.tables.reading import Shape, TableReading
from solvers.io.tables.row_resolver import normalise_label
from solvers.locations.editing import select_locations
from solvers.locations.layout import get_geographic_coordinates
from solvers.locations.locations import Locations, create_numbered_names
from solvers.locations.options import LocationOptions
from solvers.text import Text, join_sentences, summarise_names


def should_keep_distances(previous: Locations, reading: TableReading, options: LocationOptions) -> bool:
    """Return whether `previous` has a matrix that neither the table nor `options` replace."""
    has_own_distances = reading.shape in (Shape.MATRIX, Shape.EDGE_LIST) or options.matrix or options.metric
    return previous.matrix is not None and not has_own_distances


def match_locations(locations: Locations, candidates: Locations) -> list[int | None]:
    """Return the index among `candidates` of each of `locations`, by name and then id, or else None."""
    by_name = defaultdict[str, list[int]](list)
    for index, name in enumerate(candidates.names):
        by_name[normalise_label(name)].append(index)
    by_name_and_id = {
        (normalise_label(name), label): index
        for index, (name, label) in enumerate(zip(candidates.names, candidates.ids or (), strict=False))
    }
    matches: list[int | None] = []
    for index, key in enumerate(map(normalise_label, locations.names)):
        if len(indices := by_name.get(key, [])) == 1:
            matches.append(indices[0])
        else:
            matches.append(by_name_and_id.get((key, locations.ids[index])) if locations.ids else None)
    return matches


def has_row_labels(reading: TableReading, locations: Locations) -> bool:
    """Return whether the names of `locations` are from the table. Default numbers identify nothing."""
    has_labels = reading.table is not None and any(map(reading.table.has_roles, ("name", "id")))
    return has_labels or locations.names != create_numbered_names(len(locations))


def keep_distances(
    locations: Locations,
    previous: Locations,
    reading: TableReading,
    source: Source,
    appended_indices: Sequence[int] = (),
) -> Locations:
    """Return `locations`, and then those at `appended_indices` of `previous`, with the matrix of `previous`.

    Raise InputError if that matrix lacks one of `locations`.
    """
    matches = match_locations(locations, previous)
    if not has_row_labels(reading, locations):
        matches = [None] * len(locations)
    if missing := [name for name, match in zip(locations.names, matches, strict=True) if match is None]:
        raise _create_missing_error(locations, missing)
    kept = select_locations(previous, [*(match or 0 for match in matches), *appended_indices])
    names, ids, extra_columns = locations.names, locations.ids, locations.extra_columns
    for index in appended_indices:
        cells = dict(zip(previous.extra_columns.headers, previous.extra_columns.get_row(index), strict=True))
        extra_columns = extra_columns.append_row([cells.get(header, "") for header in extra_columns.headers])
        names, ids = (*names, previous.names[index]), ids and (*ids, (previous.ids or previous.names)[index])
    if locations.points is not None and not appended_indices:
        is_geographic = locations.is_geographic
        points = get_geographic_coordinates(locations) if is_geographic else locations.points[:, :2]
        kept = dataclasses.replace(kept, points=points, has_geographic_points=is_geographic)
    source.notes.append(Text("The attached distances are kept, and matched by name."))
    return dataclasses.replace(kept, names=names, ids=ids, extra_columns=extra_columns)


def _create_missing_error(locations: Locations, missing_names: list[str]) -> InputError:
    text: str = Text(
        "The attached distances do not include {names}. Select a file that does with {option}.",
        names=summarise_names(missing_names),
        option=Suggestion("matrix", "FILE", is_example=True),
    )
    if locations.metric in ("plane", "globe"):
        option = Suggestion("metric", locations.metric)
        text = join_sentences(text, Text("To use straight lines instead, set {option}.", option=option))
    return InputError(text, "matrix")
