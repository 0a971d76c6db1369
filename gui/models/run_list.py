"""Lists of finished runs, with their selection."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal

from solvers.runs.result import Result
from solvers.storage.run import Run

MAX_AUTO_CHECKED = 16  # Further curves only hide each other and slow every frame. The user may check more.


@dataclass(frozen=True)
class RunMarks:
    """The selection and check marks of one instance's runs."""

    selected_runs: tuple[Run, ...]  # In the order of selection.
    checked_runs: tuple[Run, ...]


class RunList(QObject):
    changed = Signal()  # Rows, names, colours or check marks.
    selection_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.runs: list[Run] = []
        self._selection: list[Run] = []  # In the order of selection.

    @property
    def checked_runs(self) -> list[Run]:
        return [run for run in self.runs if run.checked]

    @property
    def selected_runs(self) -> list[Run]:
        return [run for run in self.runs if run in self._selection]

    @property
    def selected_run(self) -> Run | None:
        """The most recently selected run."""
        return self._selection[-1] if self._selection else None

    def set_runs(self, runs: Iterable[Run]) -> None:
        self.runs = list(runs)
        self._selection = [run for run in self._selection if run in self.runs]
        self.changed.emit()

    def select_runs(self, runs: Iterable[Run]) -> None:
        """Emit `selection_changed`, even if the selection is the same."""
        self._selection = list(runs)
        self.selection_changed.emit()

    def select_run(self, run: Run | None) -> None:
        self.select_runs([run] if run else [])

    def update_run(self, run: Run, checked: bool | None = None, name: str | None = None) -> None:
        """Set the check mark or the name of `run`. An empty `name` is ignored."""
        run.checked, run.name = run.checked if checked is None else checked, name or run.name
        self.changed.emit()

    def recolour_selected_runs(self, colour_index: int) -> None:
        for run in self._selection:
            run.colour_index = colour_index
        self.changed.emit()

    def remove_selected_runs(self) -> None:
        self.set_runs(run for run in self.runs if run not in self._selection)


class TabRunList(RunList):
    """The numbered runs of a problem tab, some of which may belong to earlier instances."""

    run_added = Signal(object)

    def __init__(self, parent: QObject, instance: Any) -> None:
        super().__init__(parent)
        self.instance = instance
        self.next_number = 1

    @property
    def latest_run(self) -> Run | None:
        """The last run of the current instance."""
        return next((run for run in reversed(self.runs) if run.instance is self.instance), None)

    def add_result(self, result: Result, file_name: str = "") -> Run:
        """Append and select a run."""
        self.runs.append(run := Run(self.next_number, result, file_name))
        self.next_number += 1
        if len(checked_runs := self.checked_runs) > MAX_AUTO_CHECKED:
            checked_runs[0].checked = False
        self._publish_with_selection([run])
        self.run_added.emit(run)
        return run

    def load_runs(self, runs: Iterable[Run], selected_number: int | None = None) -> None:
        """Replace all runs, and continue the numbering after them."""
        self.runs = list(runs)
        self.next_number = max((run.number for run in self.runs), default=0) + 1
        selected_run = next((run for run in self.runs if run.number == selected_number), self.latest_run)
        self._publish_with_selection([selected_run])

    def capture_marks(self) -> RunMarks:
        return RunMarks(tuple(self._selection), tuple(self.checked_runs))

    def set_instance(self, instance: Any, marks: RunMarks | None = None) -> None:
        """Check and select only runs of `instance`, since costs of different instances are not comparable.

        `marks` are restored if given, and the default is the latest runs. A run of `instance` that is already
        selected stays selected.
        """
        self.instance = instance
        own_runs = [run for run in self.runs if run.instance is instance]
        marks = marks or RunMarks((), tuple(own_runs[-MAX_AUTO_CHECKED:]))
        for run in self.runs:
            run.checked = run.instance is instance and run in marks.checked_runs
        self._publish_with_selection(
            [run for run in self._selection if run in own_runs]
            or [run for run in marks.selected_runs if run in own_runs]
            or own_runs[-1:]
        )

    def select_latest_run(self) -> None:
        self.select_run(self.latest_run)

    def remove_selected_runs(self) -> None:
        self.runs = [run for run in self.runs if run not in self._selection]
        self._publish_with_selection([self.latest_run])

    def _publish_with_selection(self, runs: Iterable[Run | None]) -> None:
        self._selection = list(filter(None, runs))
        self.changed.emit()
        self.selection_changed.emit()
