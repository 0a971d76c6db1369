"""Combines the fleet from the options, from the table and from the instance that a pasted table replaces."""

import dataclasses
import math

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.source import Source
from solvers.io.tables.units import Unit, find_unit
from solvers.problems.routing.instance import MAX_QUANTITY, RoutingInstance
from solvers.problems.routing.options import RoutingOptions
from solvers.problems.routing.quantities import (
    Quantity,
    convert_capacity,
    convert_length,
    convert_limit_between,
    format_option,
    format_quantity,
    is_convertible,
)
from solvers.text import Text, join_sentences


def apply_fleet(
    instance: RoutingInstance,
    declared: dict[str, Quantity],
    source: Source,
    options: RoutingOptions,
) -> RoutingInstance:
    """Return `instance` with its fleet. `declared` has the table's values by option name.

    `Problem.apply_options` runs afterwards.
    """
    if previous := source.get_previous_instance(RoutingInstance):
        instance = _inherit_fleet(instance, previous, source)
    if "vehicles" in declared:
        instance = dataclasses.replace(instance, vehicles=int(declared["vehicles"].value))
    if "max_length" in declared and not options.parse_quantity("max_length"):
        max_length = convert_length(declared["max_length"], instance.locations)
        instance = dataclasses.replace(instance, max_length=max_length)
    demand_unit, option = find_unit(instance.load_unit), options.parse_quantity("capacity")
    if not (capacity := option or declared.get("capacity")):
        raise _create_missing_capacity_error(instance, previous, options)
    if option and "capacity" in declared:
        _check_option_unit(option, declared["capacity"].unit, demand_unit)
    value = convert_capacity(capacity, demand_unit)
    if capacity.unit and not demand_unit:
        _check_demand_scale(instance, capacity.value, capacity.unit)
        demand_unit = capacity.unit
    return dataclasses.replace(instance, capacity=value, load_unit=demand_unit.symbol if demand_unit else "")


def _inherit_fleet(instance: RoutingInstance, previous: RoutingInstance, source: Source) -> RoutingInstance:
    """Copy all but the capacity, which must be confirmed because the new demands may be in another unit."""
    try:
        max_length = convert_limit_between(previous.max_length, previous.locations, instance.locations)
    except InputError:
        text = Text(
            "The maximum trip length of {limit} is cleared, because the distances are now in {unit}.",
            limit=format_quantity(previous.max_length or 0, previous.locations.unit),
            unit=instance.locations.unit,
        )
        source.notes.append(text)
        max_length = None
    source.notes.append(Text("The other fleet settings are kept."))
    return dataclasses.replace(
        instance,
        vehicles=previous.vehicles,
        split=previous.split,
        reload=previous.reload,
        max_length=max_length,
    )


def _check_option_unit(option: Quantity, declared_unit: Unit | None, demand_unit: Unit | None) -> None:
    """Reject a bare number if the table states its own capacity in another unit than its demands."""
    if option.unit or not (declared_unit and demand_unit) or declared_unit == demand_unit:
        return
    if is_convertible(declared_unit, demand_unit):
        values = (format_option(option.value, unit) for unit in (declared_unit, demand_unit))
        text = Text(
            "The table states its capacity in {one} and its demands in {other}. Specify the unit: {choices}",
            one=declared_unit.symbol,
            other=demand_unit.symbol,
            choices=Alternatives(*(Suggestion("capacity", value) for value in values)),
        )
        raise InputError(text, "capacity")


def _check_demand_scale(instance: RoutingInstance, capacity: float, unit: Unit) -> None:
    """Reject demands without a unit that are too large to be in the `unit` of the capacity."""
    demands = instance.demands[instance.customers]
    if 2 * (demands > capacity).sum() > len(demands):
        text = Text(
            "The capacity is {capacity}, but the demands have no unit, and most exceed it. Specify the "
            "capacity in the unit of the demands with {option}.",
            capacity=format_quantity(capacity, unit.symbol),
            option=Suggestion("capacity", "NUMBER", is_example=True),
        )
        raise InputError(text, "capacity")


def _create_missing_capacity_error(
    instance: RoutingInstance, previous: RoutingInstance | None, options: RoutingOptions
) -> InputError:
    total_demand, vehicle_count = instance.required_demands.sum(), options.vehicles or instance.vehicles
    text: str = Text(
        "The total demand is {total}, but the table does not specify the vehicle capacity. Set {option}.",
        total=format_quantity(total_demand, instance.load_unit),
        option=Suggestion("capacity", "NUMBER", is_example=True),
    )
    if previous:
        option = Suggestion("capacity", format_option(previous.capacity, find_unit(previous.load_unit)))
        text = join_sentences(text, Text("To keep the present capacity, set {option}.", option=option))
    if vehicle_count and 1 <= total_demand / vehicle_count < MAX_QUANTITY:
        option = Suggestion("capacity", math.ceil(total_demand / vehicle_count))
        text = join_sentences(text, Text("With {option}, one trip per vehicle is enough.", option=option))
    return InputError(text, "capacity")
