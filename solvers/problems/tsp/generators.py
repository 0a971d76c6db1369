"""Generators of tour instances."""

import numpy as np

from solvers.core.problem import InstanceGenerator
from solvers.locations.atlas import LargestCities, load_largest_cities
from solvers.locations.generators import PointGeneratorOptions, generate_points
from solvers.problems.tsp.instance import TourInstance


def generate_pattern_instance(options: PointGeneratorOptions) -> TourInstance:
    locations = generate_points(options.pattern, options.count, np.random.default_rng(options.seed))
    return TourInstance(locations, title=f"{options.pattern}-{options.count}-{options.seed}")


def generate_country_instance(options: LargestCities) -> TourInstance:
    return TourInstance(load_largest_cities(options), title=options.title)


GENERATORS = (
    InstanceGenerator("Cities in a pattern", PointGeneratorOptions, generate_pattern_instance),
    InstanceGenerator("Largest cities of a country", LargestCities, generate_country_instance),
)
