"""Country outlines and the largest cities of each country. resources/atlas credits their sources."""

import functools
import gzip
import json
from typing import Annotated

import numpy as np

import resources
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.errors import InputError
from solvers.locations.locations import Locations
from solvers.text import Text, format_number

ATLAS_DIRECTORY = resources.DIRECTORY / "atlas"
COUNTRIES: dict[str, str] = json.loads((ATLAS_DIRECTORY / "countries.json").read_bytes())


class LargestCities(Parameters, frozen=True):
    country: Annotated[
        str,
        ParameterInfo(
            "Country", "The cities are from GeoNames (CC BY 4.0).", choices=COUNTRIES, is_basic=True
        ),
    ] = "de"
    count: Annotated[
        int,
        ParameterInfo(
            "Cities",
            "The count, largest city first.",
            minimum=2,
            maximum=1000,
            is_basic=True,
        ),
    ] = 50

    @property
    def title(self) -> str:
        return Text("{country}, {count} cities", country=Text(COUNTRIES[self.country]), count=self.count)


def load_largest_cities(options: LargestCities) -> Locations:
    """Return geographic locations in descending order of population."""
    cities = json.loads(gzip.decompress((ATLAS_DIRECTORY / "cities.json.gz").read_bytes()))[options.country]
    if len(cities) < options.count:
        text = Text(
            "Only {count} cities of {country} are listed.",
            count=format_number(len(cities)),
            country=COUNTRIES[options.country],
        )
        raise InputError(text, "count")
    names, *coordinates = zip(*cities[: options.count], strict=True)
    return Locations(names, "globe", np.column_stack(coordinates))


@functools.cache
def load_outlines(is_fine: bool) -> tuple[list[np.ndarray], np.ndarray]:
    """Return rings of (longitude, latitude), and each ring's bounding box (west, south, east, north).

    The longitudes of a ring that crosses the 180th meridian continue past it.
    """
    level = "fine" if is_fine else "coarse"
    with np.load(ATLAS_DIRECTORY / "outlines.npz") as arrays:
        points = arrays[f"{level}_steps"].cumsum(axis=0) / arrays["steps_a_degree"]
        starts = np.append(0, arrays[f"{level}_lengths"].cumsum()[:-1])
    boxes = np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])
    return np.split(points, starts[1:]), boxes
