"""Capacities and length limits with a unit, and their conversion to the units of an instance."""

from dataclasses import dataclass

import numpy as np

from solvers.errors import InputError, Suggestion
from solvers.io.tables.units import Dimension, Unit, convert_values, find_unit
from solvers.io.tables.vocabulary import DEMAND
from solvers.locations.locations import Locations
from solvers.text import Text, format_exact, format_number


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: Unit | None = None


def format_quantity(value: float, unit: str, digits: int = 7) -> str:
    number = format_number(value, digits)
    return Text("{number} {unit}", number=number, unit=unit) if unit else number


def format_option(value: float, unit: Unit | None) -> str:
    return f"{format_exact(value)}{unit.symbol if unit else ''}"


def is_convertible(unit: Unit, other: Unit) -> bool:
    return unit == other or unit.dimension == other.dimension != Dimension.PACKAGES


def convert_capacity(capacity: Quantity, demand_unit: Unit | None) -> float:
    """Return `capacity` in the unit of the demands. Raise InputError if it measures something else."""
    if capacity.unit and demand_unit and not is_convertible(capacity.unit, demand_unit):
        text = Text(
            "The capacity and the demands have different units ({one} and {other}). Specify the capacity in "
            "the unit of the demands with {option}.",
            one=capacity.unit.symbol,
            other=demand_unit.symbol,
            option=Suggestion("capacity", "NUMBER", is_example=True),
        )
        raise InputError(text, "capacity")
    if capacity.unit and capacity.unit.dimension not in DEMAND.dimensions:
        text = Text("{unit} is not a unit of load.", unit=capacity.unit.symbol)
        raise InputError(text, "capacity")
    return float(convert_values(np.array(capacity.value), capacity.unit, demand_unit))


def get_distance_unit(locations: Locations) -> Unit | None:
    return find_unit("km" if locations.metric in ("globe", "GEO") else locations.distance_unit)


def convert_length(length: Quantity, locations: Locations) -> float:
    """Return a maximum trip length in the unit of the distances. Raise InputError if that is impossible."""
    unit, option = get_distance_unit(locations), Suggestion("max_length", "NUMBER", is_example=True)
    if length.unit and not (unit and unit.dimension == length.unit.dimension):
        text = Text(
            "The maximum trip length is in {one}, but the unit of the distances is {other}. Specify it in "
            "their unit with {option}.",
            one=length.unit.symbol,
            other=unit.symbol if unit else Text("not stated"),
            option=option,
        )
        raise InputError(text, "max_length")
    return float(convert_values(np.array(length.value), length.unit, unit, day_hours=24))


def convert_limit_between(max_length: float | None, old: Locations, new: Locations) -> float | None:
    """Convert `max_length` from the unit of `old` to that of `new`. It is unchanged if either has none."""
    old_unit, new_unit = get_distance_unit(old), get_distance_unit(new)
    if not (max_length and old_unit and new_unit):
        return max_length
    if not is_convertible(old_unit, new_unit):
        text = Text(
            "The maximum trip length is {limit}, but these distances are in {unit}. Clear it first.",
            limit=format_quantity(max_length, old.unit),
            unit=new.unit,
        )
        raise InputError(text)
    return convert_length(Quantity(max_length, old_unit), new)
