"""Shared by all benchmarks: the public instances, timing and Markdown tables."""

import csv
import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any


def get_data_directory() -> Path:
    directory = os.environ.get("ANNEALAB_DATA")
    if not directory:
        sys.exit("Set ANNEALAB_DATA to the directory of benchmark files.")
    return Path(directory)


def read_best_known_costs(table: str) -> dict[str, float]:
    """Read the name and the optimum or best known cost from the first two columns of a CSV file."""
    with (get_data_directory() / table).open(encoding="utf-8") as file:
        return {row[0]: float(row[1]) for row in list(csv.reader(file))[1:]}


def compute_gap_percent(cost: float, best_known: float) -> float:
    return 100 * (cost - best_known) / best_known


def measure_seconds(function: Callable[[], object]) -> float:
    start_time = time.perf_counter()
    function()
    return time.perf_counter() - start_time


def run_command(*arguments: object) -> bytes:
    """Run `annealab` and return its standard output."""
    process = subprocess.run([sys.executable, "-m", "gui.main", *map(str, arguments)], capture_output=True)
    if process.returncode not in (0, 1):  # 1 is for no solution.
        sys.exit(process.stderr.decode())
    return process.stdout


def run_in_new_process(function: Callable[..., Any], *arguments: object) -> Any:
    """Call `function` in a new process, so that it reuses no imports or in-memory caches."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def get_peak_megabytes() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def print_header(*columns: str) -> None:
    print()
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_row(*cells: object) -> None:
    """Print a row of a Markdown table."""
    print(
        "|",
        " | ".join(f"{cell:,.3f}" if isinstance(cell, float) else str(cell) for cell in cells),
        "|",
        flush=True,
    )
