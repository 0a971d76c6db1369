"""Edits to a tour instance, in canvas coordinates. Each returns a new instance without a reference cost."""

from collections.abc import Iterable

from solvers.locations import editing
from solvers.problems.tsp.instance import TourInstance


def can_edit_locations(instance: TourInstance) -> bool:
    """Return whether locations can be added and moved. They can always be removed."""
    return editing.can_edit(instance.locations)


def add_location(instance: TourInstance, x: float, y: float) -> TourInstance:
    return instance.replace_fields(locations=editing.add_location(instance.locations, x, y))


def move_locations(instance: TourInstance, indices: Iterable[int], dx: float, dy: float) -> TourInstance:
    return instance.replace_fields(locations=editing.move_locations(instance.locations, indices, dx, dy))


def remove_locations(instance: TourInstance, indices: Iterable[int]) -> TourInstance:
    """Remove the locations at `indices`, and any start, end or fixed edge that refers to them."""
    locations, index_map = editing.remove_locations(instance.locations, indices)
    start, end = (None if index is None else index_map.get(index) for index in (instance.start, instance.end))
    edges = [(index_map.get(origin), index_map.get(target)) for origin, target in instance.fixed_edges]
    fixed_edges = tuple(edge for edge in edges if None not in edge)
    return instance.replace_fields(locations=locations, start=start, end=end, fixed_edges=fixed_edges)


def replace_ends(instance: TourInstance, closed: bool, start: int | None, end: int | None) -> TourInstance:
    """Set the endpoints. If `start` equals `end` the tour is closed, and a closed tour has no `end`."""
    closed = closed or (end is not None and start == end)
    return instance.replace_fields(closed=closed, start=start, end=None if closed else end)
