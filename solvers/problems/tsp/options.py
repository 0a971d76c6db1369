"""The instance options of a tour, which are the keys of `--with`."""

import dataclasses
from typing import Annotated

from solvers.core.parameters import ParameterInfo
from solvers.errors import InputError
from solvers.locations.options import LocationOptions
from solvers.locations.readers.reader import apply_location_options
from solvers.problems.tsp.instance import CLOSED_WITH_END, TourInstance


class TourOptions(LocationOptions, frozen=True):
    start: Annotated[
        str | None, ParameterInfo("Start", "The name or id of the first city.", none_label="any")
    ] = None
    end: Annotated[
        str | None,
        ParameterInfo(
            "End",
            "The name or id of the last city. If it is not the start, the path is open.",
            none_label="any",
        ),
    ] = None
    closed: Annotated[
        bool | None, ParameterInfo("Closed", "Whether the tour returns to its start; false for an open path.")
    ] = None


def apply_options(instance: TourInstance, options: TourOptions) -> TourInstance:
    locations = apply_location_options(instance.locations, options)
    start = instance.start if options.start is None else locations.find_index(options.start, "start")
    end = instance.end if options.end is None else locations.find_index(options.end, "end")
    closed = options.closed
    if closed is None:
        closed = instance.closed if end is None else start == end
    if closed and options.end is not None:
        if start not in (None, end):
            raise InputError(CLOSED_WITH_END, "end")
        start = end
    changes = {"locations": locations, "closed": closed, "start": start, "end": None if closed else end}
    if all(getattr(instance, name) == value for name, value in changes.items()):
        return instance
    return dataclasses.replace(instance, **changes)  # type: ignore[arg-type]
