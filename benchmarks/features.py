"""Every feature on every problem, through the window, the command line and Python.

python -m benchmarks.features [window] [command] [python] [--problems NAME...] [--sizes SIZE...] [--actions]

Run it after `annealab prepare`, and `window` on a real or a virtual display.
"""

import argparse
import dataclasses
import gc
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from operator import attrgetter
from pathlib import Path

from benchmarks.inputs import COUNTS, SIZES, generate_instance, write_input
from benchmarks.report import measure_seconds, print_header, print_row, run_command, run_in_new_process

RUN_SECONDS = 0.3
type Cells = dict[str, str]


def measure_window(problem: str, count: int, file: Path, is_verbose: bool) -> Cells:
    """Return each feature's maximum event-loop latency in milliseconds, and the worst action."""
    gc.disable()  # As the launcher does.
    from benchmarks.features_window import measure_actions

    measurements, max_latencies = [], defaultdict(float)
    for measurement in measure_actions(problem, count, file, RUN_SECONDS):
        measurements.append(measurement)
        max_latencies[measurement.feature] = max(
            max_latencies[measurement.feature], measurement.max_latency_ms
        )
        if is_verbose:
            description = "{}: {}, {:.2f} s, latency {:.0f} ms, or {:.0f} ms in a dialog".format(*measurement)
            print(problem, count, description, file=sys.stderr)
    return {feature: f"{latency:,.0f}" for feature, latency in max_latencies.items()} | {
        "Worst action": max(measurements, key=attrgetter("max_latency_ms")).action,
        "In a progress dialog": f"{max(map(attrgetter('max_dialog_latency_ms'), measurements)):,.0f}",
    }


def measure_command(problem: str, count: int, file: Path, _: bool) -> Cells:
    """Return the duration of whole commands in seconds."""
    from solvers.api import load
    from solvers.problems import get_problem

    def time_command(*arguments: object) -> str:
        return f"{measure_seconds(lambda: run_command(*arguments)):.2f}"

    instance, result = load(file), file.with_name("result.json")
    suffixes = {
        export.suffix for export in get_problem(problem).formats.exports if export.is_applicable(instance)
    }
    outputs = [argument for suffix in suffixes for argument in ("--out", file.with_name(f"export{suffix}"))]
    budget, report = ("--time", RUN_SECONDS), ("--out", file.with_name("report.html"))
    return {
        "Solve": time_command("solve", file, *budget),
        "Solve and export all": time_command("solve", file, *budget, "--out", result, *outputs),
        "Check": time_command("check", file, result),
        "Compare two seeds": time_command(
            "compare", file, "--algorithm", "auto", "--seeds", 2, *budget, *report
        ),
    }


def measure_python(problem: str, count: int, file: Path, _: bool) -> Cells:
    """Return the duration of calls in milliseconds, with imports and kernels already loaded."""
    from solvers.api import export, load, save, solve
    from solvers.problems import get_problem
    from solvers.storage.run import Run
    from solvers.storage.workspace import (
        TabSettings,
        Workspace,
        WorkspaceTab,
        read_workspace,
        write_workspace,
    )

    def time_call(function: Callable[[], object]) -> float:
        return min(measure_seconds(function) for _ in range(2))

    instance, saved_path = load(file), file.with_name("saved.json")
    result = solve(instance, time=RUN_SECONDS)
    suffixes = {
        export.suffix for export in get_problem(problem).formats.exports if export.is_applicable(instance)
    }
    exports = {
        suffix: time_call(lambda suffix=suffix: export(result, file.with_name(f"export{suffix}")))
        for suffix in (".json", *suffixes)
    }

    def pack_workspace() -> bytes:
        run = Run(1, dataclasses.replace(result))  # A copy, because encoded records are cached.
        return write_workspace(Workspace((WorkspaceTab(instance, TabSettings("auto", {}, {}), (run,)),)))

    workspace_bytes, slowest_suffix = pack_workspace(), max(exports, key=exports.get)
    timings = {
        "Generate": time_call(lambda: generate_instance(problem, count)),
        "Open": time_call(lambda: load(file)),
        "Save": time_call(lambda: save(instance, saved_path)),
        "Reopen": time_call(lambda: load(saved_path)),
        "Save a workspace": time_call(pack_workspace),
        "Reopen a workspace": time_call(lambda: read_workspace(workspace_bytes)),
        "Slowest export": exports[slowest_suffix],
    }
    return {title: f"{1000 * value:,.0f}" for title, value in timings.items()} | {"Format": slowest_suffix}


INTERFACES = {"window": measure_window, "command": measure_command, "python": measure_python}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("interfaces", nargs="*", default=list(INTERFACES))
    parser.add_argument("--problems", nargs="+", choices=COUNTS, default=list(COUNTS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--actions", action="store_true", help="also list each of the window's actions")
    arguments = parser.parse_args()
    cases = [
        (problem, count)
        for problem in arguments.problems
        for size, count in zip(SIZES, COUNTS[problem], strict=True)
        if count and size in arguments.sizes
    ]
    for interface in arguments.interfaces:
        for problem, count in cases:
            with tempfile.TemporaryDirectory() as directory:
                file = write_input(Path(directory), problem, count)
                cells = run_in_new_process(INTERFACES[interface], problem, count, file, arguments.actions)
            if (problem, count) == cases[0]:
                print_header("Problem", "Size", *cells)
            print_row(problem, f"{count:,}", *cells.values())


if __name__ == "__main__":
    main()
