"""The instance options of routing."""

import dataclasses
from typing import Annotated

from solvers.core.parameters import Field, ParameterInfo, Parameters
from solvers.errors import InputError, Suggestion
from solvers.io.tables.units import split_unit
from solvers.locations.options import LocationOptions
from solvers.problems.routing.instance import MAX_QUANTITY, MAX_VEHICLES
from solvers.problems.routing.quantities import Quantity
from solvers.text import Text

CAPACITY_INFO = ParameterInfo(
    "Capacity",
    "The maximum load of one vehicle, in the unit of the demands.",
    above=0,
    maximum=MAX_QUANTITY,
    none_label="from the file",
    is_basic=True,
)
VEHICLES_INFO = ParameterInfo(
    "Vehicles", "The fleet size.", minimum=1, maximum=MAX_VEHICLES, none_label="as needed", is_basic=True
)
SPLIT_INFO = ParameterInfo("Split deliveries", "Whether several trips may serve one stop.", is_basic=True)
RELOAD_INFO = ParameterInfo("Multiple trips", "Whether a vehicle may reload at the depot.", is_basic=True)
MAX_LENGTH_INFO = ParameterInfo(
    "Maximum trip length", "The distance limit of one trip.", above=0, none_label="no limit", is_basic=True
)
CAPACITY_OPTION_INFO = dataclasses.replace(
    CAPACITY_INFO,
    help=Text("The maximum load of one vehicle: in the unit of the demands, or with a unit, as in 1200kg."),
)
MAX_LENGTH_OPTION_INFO = dataclasses.replace(
    MAX_LENGTH_INFO,
    help=Text("The limit of one trip: in the unit of the distances, or with a unit, as in 80km or 6h."),
)
FLEET_FIELDS = ("capacity", "vehicles", "max_length", "split", "reload")


class FleetOptions(Parameters, frozen=True):
    """The tab's form, in which None means no limit."""

    capacity: Annotated[float, CAPACITY_INFO] = 100.0
    vehicles: Annotated[int | None, VEHICLES_INFO] = None
    max_length: Annotated[float | None, MAX_LENGTH_INFO] = None


class RoutingOptions(LocationOptions, frozen=True):
    capacity: Annotated[str | None, CAPACITY_OPTION_INFO] = None
    vehicles: Annotated[int | None, VEHICLES_INFO] = None
    split: Annotated[bool | None, SPLIT_INFO] = None
    reload: Annotated[bool | None, RELOAD_INFO] = None
    max_length: Annotated[str | None, MAX_LENGTH_OPTION_INFO] = None
    depot: Annotated[
        str | None,
        ParameterInfo("Depot", "The name or id of the depot.", none_label="first row", is_basic=True),
    ] = None
    add_depot: Annotated[
        bool,
        ParameterInfo("Add a depot", "For a table that has no depot row.", is_basic=True),
    ] = False

    def validate(self) -> None:
        super().validate()
        for name in ("capacity", "max_length"):
            self.parse_quantity(name)

    def parse_quantity(self, name: str) -> Quantity | None:
        """Parse the option `capacity` or `max_length`, which is a number with an optional unit."""
        if (text := getattr(self, name)) is None:
            return None
        number, unit = split_unit(text.strip())
        info = CAPACITY_INFO if name == "capacity" else MAX_LENGTH_INFO
        value = Field(name, float, True, None, info).parse_value(number)
        return None if value is None else Quantity(value, unit)


def resolve_capacity(options: RoutingOptions, declared_capacity: float | None) -> float:
    """Return the capacity for a format without units."""
    capacity = quantity.value if (quantity := options.parse_quantity("capacity")) else declared_capacity
    if capacity is None:
        option = Suggestion("capacity", "NUMBER", is_example=True)
        text = Text("The file does not specify the vehicle capacity. Set {option}.", option=option)
        raise InputError(text, "capacity")
    return capacity
