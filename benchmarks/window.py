"""The window's start-up time, frame rate and latency, and its effect on the solver's speed.

Run it on a real or a virtual display, after `annealab prepare`:
python -m benchmarks.window [start] [solving] [large]
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.inputs import write_input
from benchmarks.report import (
    get_peak_megabytes,
    measure_seconds,
    print_header,
    print_row,
    run_command,
    run_in_new_process,
)

LAUNCH_COUNT = 9
PAIR_COUNT = 3
# Replaces the event loop of both programs, and prints a line once the window has been painted.
PREAMBLE_CODE = """
import os
from PySide6.QtWidgets import QApplication
def exit_after_paint(application):
    [window] = [widget for widget in application.topLevelWidgets() if widget.isVisible()]
    while not window.windowHandle().isExposed():
        application.processEvents()
    application.processEvents()
    print(flush=True)
    window.close()
    os._exit(0)
QApplication.exec = exit_after_paint
"""
BASELINE_CODE = """
import pyqtgraph as pg
application = pg.mkQApp()
window = pg.PlotWidget()
window.resize(1280, 720)
window.show()
application.exec()
"""
ANNEALAB_CODE = """
import sys
from PySide6.QtCore import QSettings
QSettings.setDefaultFormat(QSettings.Format.IniFormat)  # The user's settings may select another tab.
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
import gui.main
gui.main.main([])
"""


def measure_launch_seconds(code: str) -> float:
    start_time, command = time.perf_counter(), [sys.executable, "-c", PREAMBLE_CODE + code]
    with (
        tempfile.TemporaryDirectory() as directory,
        subprocess.Popen([*command, directory], stdout=subprocess.PIPE) as process,
    ):
        assert process.stdout and process.stdout.readline()
        return time.perf_counter() - start_time


def measure_startup() -> None:
    pairs = [
        (measure_launch_seconds(BASELINE_CODE), measure_launch_seconds(ANNEALAB_CODE))
        for _ in range(LAUNCH_COUNT + 1)
    ]
    baseline_seconds, annealab_seconds = map(statistics.median, zip(*pairs[1:], strict=True))
    print_header("Empty pyqtgraph window (s)", "Annealab (s)", "Ratio")
    print_row(baseline_seconds, annealab_seconds, annealab_seconds / baseline_seconds)


def measure_window_run(file: Path, budget: dict[str, int]) -> dict[str, float]:
    """Open `file` and anneal it, and then start and stop three more runs."""
    from PySide6.QtCore import QEvent, QObject
    from PySide6.QtWidgets import QApplication

    from benchmarks.event_loop_latency import measure_intervals
    from benchmarks.temporary_settings import use_temporary_settings
    from gui.window.application import open_window

    class FrameCounter(QObject):
        """Counts the paint events that draw a new snapshot."""

        frame_count, previous_display = 0, None

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint and tab.view.display is not self.previous_display:
                self.frame_count, self.previous_display = self.frame_count + 1, tab.view.display
            return False

    def has_first_frame() -> bool:
        return tab.view.display.solution is not None

    def is_idle() -> bool:
        return tab.model.is_idle

    application = QApplication([])
    with use_temporary_settings():
        window = open_window()
        open_seconds = measure_seconds(lambda: (window.open_file(file), window.grab()))
        tab, counter = window.problem_tab, FrameCounter()
        tab.view.canvas.viewport().installEventFilter(counter)
        tab.model.settings.update_budget(budget)
        measure_intervals(tab.model.start_run, has_first_frame)
        counter.frame_count = 0
        intervals = measure_intervals(lambda: None, is_idle)[0]
        frame_rate = 1000 * counter.frame_count / sum(intervals)
        stop_seconds = []
        for _ in range(3):
            measure_intervals(tab.model.start_run, has_first_frame, 0.5)
            stop_seconds.append(sum(measure_intervals(tab.toolbar.stop_action.trigger, is_idle)[0]) / 1000)
        result = tab.model.runs.runs[0].result
        window.workspace_manager.confirm_discard = lambda: True  # Suppress the prompt for unsaved runs.
        application.closeAllWindows()
    return {
        "open_seconds": open_seconds,
        "frame_rate": frame_rate,
        "latency_ms": float(np.percentile(intervals, 99)),
        "stop_seconds": max(stop_seconds),
        "run_seconds": result.seconds,
        "megabytes": get_peak_megabytes(),
    }


def compare_with_command_line(file: Path, budget: dict[str, int]) -> dict[str, float]:
    metrics = run_in_new_process(measure_window_run, file, budget)
    options = (f"--{key}={value}" for key, value in budget.items())
    baseline = json.loads(run_command("solve", file, "--algorithm=annealing", "--json", *options))
    return metrics | {"speed_percent": 100 * baseline["seconds"] / metrics["run_seconds"]}


def measure_solving(city_count: int, steps_per_thread: int) -> None:
    print_header(
        "Cities",
        "Threads",
        "Open and draw (s)",
        "Frames per second",
        "p99 latency (ms)",
        "Stop (s)",
        "Speed (% of command line)",
        "Peak memory (MB)",
    )
    with tempfile.TemporaryDirectory() as directory:
        file = write_input(Path(directory), "tsp", city_count)
        for thread_count in (1, 2):
            # Moves get cheaper as the temperature falls, so both runs get equal steps, not equal time.
            # With any time limit set, the elapsed time also includes the creation of frames.
            budget = {"steps": steps_per_thread * thread_count, "threads": thread_count, "time": 3600}
            samples = [compare_with_command_line(file, budget) for _ in range(PAIR_COUNT)]
            medians = {name: statistics.median(sample[name] for sample in samples) for name in samples[0]}
            print_row(
                f"{city_count:,}",
                thread_count,
                medians["open_seconds"],
                round(medians["frame_rate"]),
                round(medians["latency_ms"]),
                medians["stop_seconds"],
                round(medians["speed_percent"]),
                f"{medians['megabytes']:.0f}",
            )


BENCHMARKS = {
    "start": measure_startup,
    "solving": lambda: measure_solving(10_000, 60_000_000),
    "large": lambda: measure_solving(100_000, 20_000_000),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
