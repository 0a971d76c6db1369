"""Builds a tour instance from a table. A pasted table inherits the settings of the tour that it replaces."""

import dataclasses

from solvers.io.source import Source
from solvers.io.tables.reading import TableReading
from solvers.locations import paste
from solvers.locations.exports import drop_computed_columns
from solvers.locations.readers.reader import read_locations
from solvers.problems.tsp.instance import TourInstance
from solvers.problems.tsp.options import TourOptions
from solvers.text import Text, summarise_names

COMPUTED_HEADERS = ("stop", "next", "leg", "total")  # Of an exported tour sheet.


def build_instance(reading: TableReading, source: Source, options: TourOptions) -> TourInstance:
    previous = source.get_previous_instance(TourInstance)
    keeps_distances = previous is not None and paste.should_keep_distances(
        previous.locations, reading, options
    )
    locations = read_locations(reading, source, options, needs_positions=not keeps_distances)
    locations = drop_computed_columns(locations, COMPUTED_HEADERS)
    if previous is None:
        return TourInstance(locations)
    if keeps_distances:
        locations = paste.keep_distances(locations, previous.locations, reading, source)
    matches = paste.match_locations(locations, previous.locations)
    has_labels = paste.has_row_labels(reading, locations)
    index_map = {old: new for new, old in enumerate(matches) if old is not None and has_labels}
    return _inherit_settings(TourInstance(locations), previous, index_map, source)


def _inherit_settings(
    instance: TourInstance, previous: TourInstance, index_map: dict[int, int], source: Source
) -> TourInstance:
    """Copy `closed`, the endpoints and the fixed edges. `index_map` maps old indices to new ones."""
    start, end = (None if index is None else index_map.get(index) for index in (previous.start, previous.end))
    edges = [edge for edge in previous.fixed_edges if all(index in index_map for index in edge)]
    referenced = (previous.start, previous.end, *(index for edge in previous.fixed_edges for index in edge))
    if lost := [index for index in dict.fromkeys(referenced) if index is not None and index not in index_map]:
        names = summarise_names([previous.locations.names[index] for index in lost])
        text = Text("The table lacks {names}, so the start, end or fixed edge there is cleared.", names=names)
        source.notes.append(text)
    fixed_edges = tuple((index_map[origin], index_map[target]) for origin, target in edges)
    return dataclasses.replace(
        instance, closed=previous.closed, start=start, end=end, fixed_edges=fixed_edges
    )
