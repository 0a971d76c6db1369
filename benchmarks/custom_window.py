"""The time from saving an edit in another editor to the first frame of the next run, for each example.

Run it on a real or a virtual display:
python -m benchmarks.custom_window
"""

import gc
import os
import re
import statistics
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, SignalInstance
from PySide6.QtWidgets import QApplication

from benchmarks.report import print_header, print_row
from benchmarks.temporary_settings import use_temporary_settings
from gui.problem_tab.tab import ProblemTab
from gui.window.application import open_window
from solvers.io.atomic import write_atomically
from solvers.problems.loading import list_examples

EDIT_COUNT = 3


def wait_for_signal(signal: SignalInstance) -> None:
    signal.connect((loop := QEventLoop()).quit)
    loop.exec()


def measure_edit(tab: ProblemTab, path: Path, source: str) -> float:
    """Save a cost that no cache has seen, press Run once it is reloaded, and wait for a picture."""
    offset = int.from_bytes(os.urandom(3))
    edited, count = re.subn(
        r"(def compute_cost.*?return )", rf"\g<1>{offset} + ", source, count=1, flags=re.DOTALL
    )
    assert count == 1
    start_time = time.perf_counter()
    write_atomically(path, edited.encode())
    wait_for_signal(tab.model.document.changed)
    tab.toolbar.run_action.trigger()
    while tab.view.display.solution is None:
        wait_for_signal(tab.model.controller.progressed)
    tab.view.repaint()
    elapsed_seconds = time.perf_counter() - start_time
    tab.model.controller.finish_run()
    return elapsed_seconds


def main() -> None:
    gc.disable()
    application = QApplication([])
    with use_temporary_settings() as directory:
        window = open_window()
        tab = window.show_problem("custom")
        print_header("Example", "Median (s)", "Maximum (s)")
        for name, example_path in list_examples(tab.model.problem).items():
            source, path = example_path.read_text("utf-8"), directory / example_path.name
            path.write_text(source, "utf-8")
            window.open_file(path)
            measure_edit(tab, path, source)  # Compiles or loads the kernels.
            seconds = [measure_edit(tab, path, source) for _ in range(EDIT_COUNT)]
            print_row(name, statistics.median(seconds), max(seconds))
        window.workspace_manager.confirm_discard = lambda: True  # Suppress the prompt for the unsaved runs.
        application.closeAllWindows()


if __name__ == "__main__":
    main()
