"""Edits to a routing instance, in display coordinates. Each returns a copy without the reference cost."""

import dataclasses
from collections.abc import Iterable
from typing import Any

import numpy as np

from solvers.errors import InputError
from solvers.locations import editing
from solvers.locations.layout import get_positions
from solvers.problems.routing.instance import RoutingInstance
from solvers.text import Text


def add_customer(instance: RoutingInstance, x: float, y: float) -> RoutingInstance:
    """Add a customer with the median demand."""
    demands = np.sort(instance.demands[instance.customers])
    demand = demands[len(demands) // 2] if len(demands) else instance.capacity / 4
    locations = editing.add_location(instance.locations, x, y)
    return instance.replace_fields(locations=locations, demands=np.append(instance.demands, demand))


def move_locations(
    instance: RoutingInstance, indices: Iterable[int], dx: float, dy: float
) -> RoutingInstance:
    return instance.replace_fields(locations=editing.move_locations(instance.locations, indices, dx, dy))


def remove_customers(instance: RoutingInstance, indices: Iterable[int]) -> RoutingInstance:
    """Remove the locations at `indices`, except the depot."""
    if not (customers := set(indices) - {instance.depot}):
        raise InputError(Text("The depot cannot be removed. Move it, or make another location the depot."))
    locations, new_indices = editing.remove_locations(instance.locations, customers)
    demands, depot = instance.demands[list(new_indices)], new_indices[instance.depot]
    return instance.replace_fields(locations=locations, demands=demands, depot=depot)


def replace_demand(instance: RoutingInstance, index: int, demand: float) -> RoutingInstance:
    demands = instance.demands.copy()
    demands[index] = demand
    return instance.replace_fields(demands=demands)


def replace_name(instance: RoutingInstance, index: int, name: str) -> RoutingInstance:
    if not name.strip():
        raise InputError(Text("The name of a location must not be empty."))
    names = (*instance.locations.names[:index], name.strip(), *instance.locations.names[index + 1 :])
    return instance.replace_fields(locations=dataclasses.replace(instance.locations, names=names))


def replace_extra_cell(instance: RoutingInstance, index: int, column: int, text: str) -> RoutingInstance:
    """Set the cell of location `index` in the extra column with the index `column`."""
    columns = list(instance.locations.extra_columns.columns)
    columns[column] = (*columns[column][:index], text.strip(), *columns[column][index + 1 :])
    extra_columns = dataclasses.replace(instance.locations.extra_columns, columns=tuple(columns))
    return instance.replace_fields(
        locations=dataclasses.replace(instance.locations, extra_columns=extra_columns)
    )


def replace_coordinate(instance: RoutingInstance, index: int, axis: int, value: float) -> RoutingInstance:
    """Set one coordinate. For geographic locations, axis 0 is the longitude."""
    locations = instance.locations
    if locations.metric == "GEO" or locations.points is None:
        offset = np.eye(2)[axis] * (value - get_positions(locations)[index, axis])
        return move_locations(instance, [index], *offset)
    points = locations.points.copy()
    points[index, axis] = value  # Adding an offset instead would introduce a rounding error.
    return instance.replace_fields(locations=dataclasses.replace(locations, points=points))


def replace_fleet(instance: RoutingInstance, **fleet: Any) -> RoutingInstance:
    """Return `instance` itself if no field changes."""
    is_unchanged = all(getattr(instance, name) == value for name, value in fleet.items())
    return instance if is_unchanged else instance.replace_fields(**fleet)
