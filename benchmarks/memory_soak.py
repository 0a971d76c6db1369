"""Soak tests of the window's memory use, over many short runs and during one long run.

After `annealab prepare`, on a real or a virtual display:
python -m benchmarks.memory_soak many [--runs 500] [--rounds 3] [--tab tsp]
python -m benchmarks.memory_soak long [--minutes 20] [--tab tsp]
"""

import argparse
import gc
import time
from collections import deque

import psutil
from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.report import print_header, print_row
from benchmarks.temporary_settings import use_temporary_settings
from gui.models.run_controller import FULL_SPEED
from gui.window.application import open_window
from gui.window.main_window import MainWindow

USAGE_COLUMNS = ("Memory (MB)", "Python objects", "Qt objects", "Threads")
SHORT_RUN_STEPS = 20_000
WARMUP_RUN_COUNT = 10  # Loads the kernels.
SAMPLE_COUNT = 20
CLEANUP_SECONDS = 15  # An autosave in progress references the runs, and the heap is trimmed after that.


def measure_usage(window: MainWindow) -> list[str]:
    process = psutil.Process()
    qt_object_count = len(window.findChildren(QObject)) + len(window.model.findChildren(QObject))
    values = (process.memory_info().rss / 1e6, len(gc.get_objects()), qt_object_count, process.num_threads())
    return [f"{value:,.0f}" for value in values]


def run_event_loop(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def measure_many_runs(window: MainWindow, runs_per_round: int, round_count: int) -> None:
    print_header("Round", "Runs in the table", "Seconds", *USAGE_COLUMNS)
    model, run_table, loop = window.model.current_tab, window.problem_tab.run_table, QEventLoop()
    model.controller.ended.connect(loop.quit)
    for index, run_count in enumerate([WARMUP_RUN_COUNT, *[runs_per_round] * round_count]):
        start_time = time.perf_counter()
        for seed in range(run_count):
            model.settings.update_budget({"steps": SHORT_RUN_STEPS, "threads": 1, "seed": seed})
            model.start_run()
            loop.exec()
        print_row(
            index, len(model.runs.runs), round(time.perf_counter() - start_time), *measure_usage(window)
        )
        run_table.selectAll()
        run_table.delete_action.trigger()
        run_event_loop(CLEANUP_SECONDS)
        print_row(index, len(model.runs.runs), "", *measure_usage(window))


def measure_long_run(window: MainWindow, minutes: float) -> None:
    print_header("Minute", "Steps", *USAGE_COLUMNS)
    model, step_counts = window.model.current_tab, deque([0], maxlen=1)
    model.controller.progressed.connect(lambda progress: step_counts.append(progress.frame.steps))
    model.settings.update_budget({"time": 60 * minutes + 60, "threads": 1})
    model.start_run()
    for sample_number in range(1, SAMPLE_COUNT + 1):
        run_event_loop(60 * minutes / SAMPLE_COUNT)
        assert model.controller.state == "running"
        print_row(
            f"{sample_number * minutes / SAMPLE_COUNT:g}", f"{step_counts[-1]:,}", *measure_usage(window)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=("many", "long"))
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--tab", default="tsp")
    arguments = parser.parse_args()
    with use_temporary_settings():
        application = QApplication([])
        window = open_window()
        window.show_problem(arguments.tab).model.controller.set_speed_limit(FULL_SPEED)
        if arguments.benchmark == "many":
            measure_many_runs(window, arguments.runs, arguments.rounds)
        else:
            measure_long_run(window, arguments.minutes)
        window.workspace_manager.confirm_discard = lambda: True  # Suppress the prompt for unsaved runs.
        application.closeAllWindows()


if __name__ == "__main__":
    main()
