"""The sliding puzzle on one thread: python -m benchmarks.puzzle [PART...] [--peer PYTHON]

The peer, slidingpuzzle, needs an old numpy, so `--peer` is the interpreter of a separate environment.
"""

import argparse
import csv
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

import solvers
from benchmarks.report import get_data_directory, print_header, print_row
from solvers.problems.puzzle.generators import ScrambleOptions, generate_instance
from solvers.problems.puzzle.instance import PuzzleInstance
from solvers.problems.puzzle.search.patterns import store
from solvers.problems.puzzle.shape import Shape
from solvers.runs.result import Result

PEER_SCRIPT = """
import sys, time, slidingpuzzle as peer
side, heuristic, *tiles = sys.argv[1:]
board = peer.from_iter(int(side), int(side), map(int, tiles))
start_time = time.perf_counter()
result = peer.search(board, "a*", heuristic=getattr(peer, heuristic), weight=1)
print(time.perf_counter() - start_time, len(result.solution))
"""


def time_solve(instance: PuzzleInstance, algorithm: str = "auto", **options: Any) -> tuple[Result, float]:
    """Return the result and the wall time of the complete call."""
    start_time = time.perf_counter()
    result = solvers.solve(instance, algorithm, threads=1, **options)
    return result, time.perf_counter() - start_time


def load_published_instances(file_name: str) -> dict[int, tuple[PuzzleInstance, int]]:
    with (get_data_directory() / "puzzle" / file_name).open(encoding="utf-8") as file:
        return {
            int(row["id"]): (
                solvers.load(problem="puzzle", board=row["tiles"], goal="blank-first"),
                int(row["optimal"]),
            )
            for row in csv.DictReader(file)
        }


def compare_with_peer(python: str | None) -> None:
    eight_puzzle = solvers.load(problem="puzzle", board="867254301", goal="blank-last")
    # The peer knows only the blank-last goal. Rotating and relabelling a board preserves its optimum.
    tiles = " ".join(str(-tile % 16) for tile in load_published_instances("korf100.csv")[12][0].board[::-1])
    korf_12 = solvers.load(problem="puzzle", board=tiles)
    print_header("Board", "Annealab", "Moves", "Nodes", "ms", "slidingpuzzle, A*", "Its ms", "Times faster")
    for name, instance, peer_heuristic, configurations in (
        ("31 moves", eight_puzzle, "manhattan_distance", [("a-star", "manhattan")]),
        (
            "Korf's no. 12",
            korf_12,
            "linear_conflict_distance",
            [("a-star", "linear-conflict"), ("a-star", "pattern-database"), ("auto", "")],
        ),
    ):
        peer_seconds = float("nan")
        if python:
            command = [python, "-c", PEER_SCRIPT, str(instance.shape.rows), peer_heuristic]
            command += map(str, instance.board)
            peer_seconds = min(float(subprocess.check_output(command).split()[0]) for _ in range(3))
        for algorithm, heuristic in configurations:
            runs = [
                time_solve(instance, algorithm, parameters={"heuristic": heuristic} if heuristic else {})
                for _ in range(21)
            ]
            result, seconds = runs[0][0], statistics.median(seconds for _, seconds in runs)
            cells = (
                f"{result.steps:,}",
                f"{seconds * 1000:.1f}",
                peer_heuristic,
                f"{peer_seconds * 1000:,.0f}",
            )
            print_row(
                name,
                f"{algorithm} {heuristic}".strip(),
                result.cost,
                *cells,
                f"{peer_seconds / seconds:,.0f}",
            )


def benchmark_fifteen_puzzle() -> None:
    korf = list(load_published_instances("korf100.csv").values())
    random_boards = [(generate_instance(ScrambleOptions(seed=1000 + seed)), None) for seed in range(100)]
    print_header("Boards", "Algorithm", "Optimal", "Mean nodes", "Max nodes", "Mean ms", "Max ms")
    for name, boards in ((f"Korf's ({len(korf)})", korf), ("100 random", random_boards)):
        for label, algorithm, parameters in (
            ("auto", "auto", {}),
            ("a-star", "a-star", {}),
            ("ida-star", "ida-star", {}),
            ("ida-star, recall=0", "ida-star", {"recall": 0}),
        ):
            time_solve(boards[0][0], algorithm)
            steps, seconds, optimal_count = [], [], 0
            for instance, optimum in boards:
                result, elapsed = time_solve(instance, algorithm, parameters=parameters)
                steps.append(result.steps)
                seconds.append(1000 * elapsed)
                optimal_count += result.status == "optimal" and optimum in (None, result.cost)
            nodes = (f"{value:,.0f}" for value in (statistics.mean(steps), max(steps)))
            print_row(
                name, label, optimal_count, *nodes, f"{statistics.mean(seconds):.1f}", f"{max(seconds):.0f}"
            )


def benchmark_pattern_databases() -> None:
    list(store.load_databases(Shape(2, 3), 0))
    print_header("Goal's blank", "MB", "Build, s", "Load, s")
    for name, blanks in (("corner", [0]), ("edge", [1]), ("centre", [5]), ("all three", [0, 1, 5])):
        with (
            tempfile.TemporaryDirectory() as directory,
            mock.patch.object(store, "get_cache_directory", lambda: Path(directory)),
        ):
            seconds = []
            for _ in range(2):
                store._memory_cache.clear()
                start_time = time.perf_counter()
                for blank in blanks:
                    list(store.load_databases(Shape(4, 4), blank))
                seconds.append(f"{time.perf_counter() - start_time:.2f}")
            print_row(
                name,
                round(sum(path.stat().st_size for path in Path(directory).rglob("*.bin")) / 1e6),
                *seconds,
            )


def benchmark_large_boards() -> None:
    time_solve(generate_instance(ScrambleOptions(5, 5)))
    print_header("Boards", "Budget", "Mean moves", "Max moves", "Mean bound", "Max seconds")
    for side, board_count, time_limit in (
        (5, 50, None),
        (5, 4, 5),
        (7, 10, None),
        (10, 20, None),
        (10, 20, 0.1),
        (10, 2, 5),
    ):
        runs = [
            time_solve(generate_instance(ScrambleOptions(side, side, seed=1000 + seed)), time=time_limit)
            for seed in range(board_count)
        ]
        costs, bounds = ([getattr(result, name) for result, _ in runs] for name in ("cost", "bound"))
        cells = (f"{value:,.0f}" for value in (statistics.mean(costs), max(costs), statistics.mean(bounds)))
        max_seconds = f"{max(seconds for _, seconds in runs):.2f}"
        print_row(
            f"{board_count} random {side}×{side}",
            f"{time_limit} s" if time_limit else "default",
            *cells,
            max_seconds,
        )
    boards = list(load_published_instances("korf_felner50.csv").values())[:20]
    costs = [time_solve(instance)[0].cost or 0 for instance, _ in boards]
    optimum = statistics.mean(length for _, length in boards)
    print_row(
        "Korf and Felner's first 20",
        "default",
        f"{statistics.mean(costs):.1f}",
        max(costs),
        f"optimum {optimum:.1f}",
        "",
    )


def benchmark_hardest_boards() -> None:
    print_header("Board", "Status", "Moves", "Bound", "Nodes", "Seconds")
    for name in ("puzzle4x4-78", "puzzle4x4-80"):
        result, seconds = time_solve(
            solvers.load(get_data_directory() / "puzzle" / "algs4" / f"{name}.txt"), time=80
        )
        print_row(name, result.status, result.cost, result.bound, f"{result.steps:,}", f"{seconds:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts: dict[str, Callable[[], None]] = {
        "peer": lambda: compare_with_peer(parser.parse_args().peer),
        "fifteen": benchmark_fifteen_puzzle,
        "tables": benchmark_pattern_databases,
        "large": benchmark_large_boards,
        "hardest": benchmark_hardest_boards,
    }
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--peer", metavar="PYTHON")
    for name in parser.parse_args().parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
