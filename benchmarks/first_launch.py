"""The duration of a first launch, including compilation. Each measurement starts with an empty cache.

Run it on a real or a virtual display:
python -m benchmarks.first_launch [window] [solve] [prepare]
"""

import argparse
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from typing import Any
from unittest import mock

from benchmarks.report import print_header, print_row
from solvers.problems import get_problems

LAUNCH_COUNT = 3


def run_with_empty_cache(module: str, *arguments: str) -> tuple[float, bytes]:
    """Run `module` in a new process, and return its start time and standard output."""
    with tempfile.TemporaryDirectory() as directory:
        start_time, environment = time.time(), os.environ | {"ANNEALAB_CACHE": directory}
        return start_time, subprocess.check_output(
            [sys.executable, "-m", module, *arguments], env=environment
        )


def measure_first_run(application: Any) -> int:
    """Replace QApplication.exec: trigger Run immediately, and print the timestamps and latency as JSON."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    [window] = [widget for widget in application.topLevelWidgets() if widget.isVisible()]
    tab, tick_times, frame_times, loop = window.problem_tab, [], [], QEventLoop()
    timer = QTimer(application, interval=5, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: tick_times.append(time.time()))
    tab.model.controller.progressed.connect(lambda: frame_times.append(time.time()))
    tab.model.runs.run_added.connect(loop.quit)
    QTimer.singleShot(200, timer.start)
    QTimer.singleShot(200, tab.toolbar.run_action.trigger)
    loop.exec()
    max_latency = max(end - start for start, end in itertools.pairwise(tick_times))
    print(
        json.dumps({"timestamps": [tick_times[0], frame_times[0], time.time()], "max_latency": max_latency})
    )
    window.workspace_manager.confirm_discard = lambda: True  # Suppress the prompt for the unsaved run.
    window.close()
    return 0


def launch_window() -> None:
    from PySide6.QtWidgets import QApplication

    import gui.main
    from benchmarks.temporary_settings import use_temporary_settings

    with use_temporary_settings(), mock.patch.object(QApplication, "exec", measure_first_run):
        gui.main.main([])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", nargs="*", default=["window", "solve", "prepare"])
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        launch_window()
        return
    if "window" in arguments.benchmarks:
        print_header("Run pressed (s)", "First frame (s)", "Solved (s)", "Maximum latency (ms)")
        for _ in range(LAUNCH_COUNT):
            start_time, output = run_with_empty_cache(__spec__.name, "--child")
            metrics = json.loads(output)
            elapsed_seconds = [timestamp - start_time for timestamp in metrics["timestamps"]]
            print_row(*elapsed_seconds, round(1000 * metrics["max_latency"]))
    if "solve" in arguments.benchmarks:
        print_header("annealab solve", "Solved (s)")
        for problem in get_problems().values():
            start_time, _ = run_with_empty_cache("gui.main", "solve", f"example:{problem.default_example}")
            print_row(problem.default_example, time.time() - start_time)
    if "prepare" in arguments.benchmarks:
        print_header("annealab prepare (s)")
        start_time, _ = run_with_empty_cache("gui.main", "prepare")
        print_row(time.time() - start_time)


if __name__ == "__main__":
    main()
