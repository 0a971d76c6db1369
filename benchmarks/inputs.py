"""Generated inputs for each problem, from small sizes to the limits."""

import math
from pathlib import Path

import numpy as np

from solvers.api import load, save
from solvers.core.parameters import parse_parameters
from solvers.io.formats.tsplib import write_tsplib
from solvers.io.tables.sheets import write_csv
from solvers.problems import get_problem

SEED = 4711
SIZES = ("small", "usual", "tenfold", "limit")
# Cities, stops, cells, variables, queens and jobs. Ten times a usual puzzle or function is the limit itself.
COUNTS = {
    "tsp": (50, 1_000, 10_000, 250_000),
    "routing": (30, 600, 6_000, 10_000),
    "puzzle": (9, 16, 100, None),
    "function": (2, 10, 100, None),
    "queens": (8, 1_000, 10_000, 5_000_000),
    "scheduling": (10, 100, 1_000, 10_000),
}


def get_generator_settings(problem: str, count: int) -> dict[str, object]:
    """Return the parameters for the problem's first generator."""
    side = math.isqrt(count)
    size_settings = {"puzzle": {"rows": side, "columns": side}, "function": {"dimension": count}}
    return {"seed": SEED, **size_settings.get(problem, {"count": count})}


def generate_instance(problem: str, count: int) -> object:
    if problem == "queens":
        return load(problem=problem, n=count)
    generator = get_problem(problem).generators[0]
    return generator.generate(parse_parameters(generator.parameters, get_generator_settings(problem, count)))


def write_input(directory: Path, problem: str, count: int) -> Path:
    """Write a TSPLIB file, a table of customers or jobs, or else a problem file."""
    rng = np.random.default_rng(SEED + count)
    if problem == "tsp":
        nodes = np.column_stack([np.arange(1, count + 1), rng.integers(0, 1_000_000, (count, 2))])
        keywords = {"TYPE": "TSP", "DIMENSION": count, "EDGE_WEIGHT_TYPE": "EUC_2D"}
        (path := directory / "cities.tsp").write_bytes(write_tsplib(keywords, {"NODE_COORD_SECTION": nodes}))
    elif problem == "routing":
        points, demands = rng.uniform((47, 6), (54, 15), (count, 2)).round(5), rng.integers(1, 30, count)
        customers = [(f"Shop {index + 1}", *points[index], demands[index], None) for index in range(count)]
        table = write_csv(
            ("name", "lat", "lon", "demand", "capacity"), [("Depot", 51, 10, 0, 200), *customers]
        )
        (path := directory / "stops.csv").write_bytes(table)
    elif problem == "scheduling":
        table = write_csv(
            ("name", "time", "weight", "due"), [job[:4] for job in generate_instance(problem, count).jobs]
        )
        (path := directory / "jobs.csv").write_bytes(table)
    else:
        save(generate_instance(problem, count), path := directory / "input.json")
    return path
