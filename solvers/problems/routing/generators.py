"""Generators of random routing instances."""

from typing import Annotated

import numpy as np

from solvers.core.parameters import ParameterInfo
from solvers.core.problem import InstanceGenerator
from solvers.errors import InputError
from solvers.locations.atlas import LargestCities, load_largest_cities
from solvers.locations.generators import SQUARE_SIDE, PointGeneratorOptions, generate_points
from solvers.locations.locations import Locations, create_numbered_names
from solvers.problems.routing.instance import MAX_CUSTOMERS, RoutingInstance
from solvers.text import Text

DEPOT_POSITIONS = {"centre": (SQUARE_SIDE / 2, SQUARE_SIDE / 2), "corner": (0.0, 0.0)}


class RoutingGeneratorOptions(PointGeneratorOptions, frozen=True):
    count: Annotated[
        int, ParameterInfo("Stops", "The number of stops.", minimum=1, maximum=MAX_CUSTOMERS, is_basic=True)
    ] = 40
    depot: Annotated[
        str,
        ParameterInfo(
            "Depot",
            "The position of the depot.",
            choices={"centre": "In the centre", "corner": "In a corner"},
            is_basic=True,
        ),
    ] = "centre"
    smallest: Annotated[
        int, ParameterInfo("Minimum demand", "Demands are uniform.", minimum=0, maximum=1e9, is_basic=True)
    ] = 5
    largest: Annotated[
        int, ParameterInfo("Maximum demand", "Demands are uniform.", minimum=0, maximum=1e9, is_basic=True)
    ] = 40
    capacity: Annotated[
        int, ParameterInfo("Capacity", "The maximum vehicle load.", minimum=1, maximum=1e9, is_basic=True)
    ] = 100

    def validate(self) -> None:
        if self.smallest > self.largest:
            raise InputError(Text("The minimum demand must not exceed the maximum demand."), "smallest")


def generate_instance(options: RoutingGeneratorOptions) -> RoutingInstance:
    rng, count = np.random.default_rng(options.seed), options.count
    points = generate_points(options.pattern, count, rng).points
    assert points is not None
    points = np.vstack([DEPOT_POSITIONS[options.depot], points.round(1)])
    locations = Locations(("Depot", *create_numbered_names(count)), "plane", points)
    demands = np.append(0, rng.integers(options.smallest, options.largest, count, endpoint=True))
    title = f"{options.pattern}-{count}-{options.seed}"
    return RoutingInstance(locations, demands, options.capacity, title=title)


def generate_country_instance(options: LargestCities) -> RoutingInstance:
    """Use the largest city as the depot, and the demands of a default random instance."""
    base = generate_instance(RoutingGeneratorOptions(count=options.count - 1))
    return RoutingInstance(load_largest_cities(options), base.demands, base.capacity, title=options.title)


GENERATORS = (
    InstanceGenerator("Stops in a pattern", RoutingGeneratorOptions, generate_instance),
    InstanceGenerator("Largest cities of a country", LargestCities, generate_country_instance),
)
