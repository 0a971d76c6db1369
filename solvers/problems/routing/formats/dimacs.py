"""DIMACS split-delivery files: n and the capacity, n demands, then n + 1 points, depot first."""

import numpy as np

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.locations.locations import Locations
from solvers.locations.readers.reader import apply_matrix_option
from solvers.problems.routing.instance import RoutingInstance, check_customer_count
from solvers.problems.routing.options import RoutingOptions, resolve_capacity
from solvers.text import Text, format_number

SUFFIXES = (".sd", ".cri")
MAX_SNIFFED_CHARACTERS = 200_000


def is_dimacs(source: Source, is_routing_expected: bool = False) -> bool:
    """A file that could also be a two-column coordinate list matches only if `is_routing_expected`."""
    if not source.is_text:
        return False
    lines = [tokens for tokens in map(str.split, source.text[:MAX_SNIFFED_CHARACTERS].split("\n")) if tokens]
    if len(lines) < 2 or len(lines[0]) != 2 or not (lines[0][0].isdecimal() and len(lines[0][0]) < 10):
        return source.suffix in SUFFIXES
    count, second_line_size = int(lines[0][0]), len(lines[1])
    ends_with_point = len(lines[-1]) <= 2  # Unlike a matrix or a board whose first line is its size.
    if source.suffix in SUFFIXES or (second_line_size == count > 4 and ends_with_point):
        return True
    is_likely = is_routing_expected or (second_line_size != 2 and ends_with_point)
    return is_likely and len(source.text.split(maxsplit=3 * count + 4)) == 3 * count + 4


def read_instance(source: Source, options: RoutingOptions) -> RoutingInstance:
    values = []
    for line_number, line in enumerate(source.text.split("\n"), 1):
        for token in line.replace("\x1a", "").split():
            try:
                values.append(float(token))
            except ValueError:
                text = Text("Line {line}: '{value}' is not a number.", line=line_number, value=token[:40])
                raise InputError(text) from None
            if len(values) == 1:
                if not (values[0] >= 0 and values[0].is_integer()):
                    raise InputError(Text("The file must begin with the number of stops and the capacity."))
                check_customer_count(int(values[0]))
    count = int(values[0]) if values else 0
    if len(values) != 3 * count + 4:
        text = Text(
            "The file has {actual} numbers, but {count} stops require {expected}: the stop count, the "
            "capacity, the demands, and x and y of the depot and of each stop.",
            actual=format_number(len(values)),
            count=format_number(count),
            expected=format_number(3 * count + 4),
        )
        raise InputError(text)
    points, demands = np.reshape(values[count + 2 :], (-1, 2)) + 0.0, np.array([0, *values[2 : count + 2]])
    locations = Locations(tuple(map(str, range(count + 1))), "EUC_2D", points)
    locations = apply_matrix_option(locations, options, source)
    return RoutingInstance(locations, demands, resolve_capacity(options, values[1]))
