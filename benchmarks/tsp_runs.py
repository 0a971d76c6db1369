"""Timed runs on the public tour instances."""

import functools
from pathlib import Path
from typing import Any

import solvers
from benchmarks.report import compute_gap_percent, get_data_directory, read_best_known_costs
from solvers.api import create_request
from solvers.runs.controls import Controls
from solvers.runs.progress import Progress
from solvers.runs.result import Result
from solvers.runs.runner import run_request

SUFFIXES = {"tsplib": ".tsp", "atsp": ".atsp", "national": ".tsp"}


@functools.cache
def read_optima() -> dict[str, float]:
    return {
        name: cost
        for directory in SUFFIXES
        for name, cost in read_best_known_costs(f"{directory}/optima.csv").items()
    }


def find_path(name: str) -> Path:
    paths = (get_data_directory() / directory / (name + suffix) for directory, suffix in SUFFIXES.items())
    return next(path for path in paths if path.exists())


@functools.cache
def load_instance(name: str) -> Any:
    return solvers.load(find_path(name))


def list_instances(directory: str, min_size: int = 0, max_size: int = 10**6) -> list[str]:
    """Return the names by increasing size, except linhp318, whose published optimum is that of a path."""
    paths = (get_data_directory() / directory).glob("*" + SUFFIXES[directory])
    sizes = {path.stem: len(load_instance(path.stem).locations) for path in paths if path.stem != "linhp318"}
    return sorted(
        (name for name in sizes if min_size <= sizes[name] <= max_size), key=lambda name: (sizes[name], name)
    )


def run_timed(name: str, algorithm: str, seconds: float, threads: int, seed: int = 1) -> Result:
    """Run with the full time limit, but stop through `Controls` once the optimum is reached.

    The search does not receive the optimum, and its best cost cannot improve after that.
    """
    controls = Controls()

    def stop_at_optimum(progress: Progress) -> None:
        if progress.frame.best_cost == read_optima()[name]:
            controls.stop()

    request = create_request(load_instance(name), algorithm, time=seconds, threads=threads, seed=seed)
    return run_request(request, controls, stop_at_optimum, prove_bound=False)


def compute_gap(name: str, cost: float | None) -> float:
    assert cost is not None
    return compute_gap_percent(cost, read_optima()[name])
