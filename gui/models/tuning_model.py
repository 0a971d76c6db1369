"""The state of the Tune page: a design, and a tuning that runs as a background task."""

import dataclasses
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from gui.app.task_queue import task_queue
from gui.app.translation import tr
from solvers.runs.controls import Controls

if TYPE_CHECKING:  # These are imported on first use, to keep start-up fast.
    from solvers.experiments.tuning.plan import TuningPlan
    from solvers.experiments.tuning.tuning import RunSummary, Tuning

PROGRESS_INTERVAL_MS = 300


class TuningModel(QObject):
    """`design` is the form's last valid plan. It replaces the plan of `tuning` when the runs start."""

    changed = Signal()  # Anything that is saved, or `is_running`.
    design_loaded = Signal()  # `design` was replaced other than by the form.
    progressed = Signal()  # `tuning` was replaced, or has new runs.
    failed = Signal(object)  # An exception.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.design: TuningPlan | None = None
        self.design_error = ""  # Why the form has no valid plan.
        self.tuning: Tuning | None = None
        self.cluster_address: str | None = None
        self.path: Path | None = None  # The tuning's own file.
        self.is_running = False
        self._controls = Controls()
        self._saved_run_ids: dict[int, RunSummary] = {}  # The values keep the identities valid.
        self._reported_run_count = 0
        self._progress_timer = QTimer(self, interval=PROGRESS_INTERVAL_MS)
        self._progress_timer.timeout.connect(self._report_progress)
        self.progressed.connect(self.changed)

    @property
    def runs(self) -> list[RunSummary]:
        return list(self.tuning.runs.copy().values()) if self.tuning else []

    @property
    def unsaved_runs(self) -> list[RunSummary]:
        return [run for run in self.runs if id(run) not in self._saved_run_ids]

    @property
    def is_modified(self) -> bool:
        return bool(self.unsaved_runs)

    @property
    def title(self) -> str:
        return self.path.name if self.path else tr("Tuning")

    def capture_tuning(self) -> Tuning | None:
        """Return a snapshot to save."""
        return self.tuning and self.tuning.create_snapshot()

    def edit_design(self, plan: TuningPlan | None, error: str = "") -> None:
        """Store the form's `plan`, or the `error` that makes it invalid."""
        self.design, self.design_error = plan or self.design, error

    def create_draft(self) -> Tuning | None:
        """Return the design with the runs that it can reuse, or None if the form is invalid."""
        from solvers.experiments.tuning.tuning import Tuning

        if self.design_error or self.design is None:
            return None
        return self.tuning.create_snapshot().with_plan(self.design) if self.tuning else Tuning(self.design)

    def load_tuning(self, tuning: Tuning | None) -> None:
        """Replace the tuning and the design, even if there are unsaved runs."""
        self.shut_down()
        self.tuning, self.design, self.design_error = tuning, tuning.plan if tuning else None, ""
        self.mark_saved(tuning, None)
        self.design_loaded.emit()
        self.progressed.emit()

    def mark_saved(self, snapshot: Tuning | None, path: Path | None) -> None:
        self._saved_run_ids = {id(run): run for run in snapshot.runs.values()} if snapshot else {}
        self.path = path
        self.changed.emit()

    def start_tuning(self, draft: Tuning) -> None:
        """The user must have agreed to run any code in `draft`."""
        from solvers.experiments.running import open_executor
        from solvers.experiments.tuning.running import create_executor_plan, run_tuning

        if self.tuning and draft.trials != self.tuning.trials:
            self.path = None  # Saving must not overwrite the trials that the draft omits.
        self.tuning, self.is_running, address = draft, True, self.cluster_address
        controls = self._controls = Controls()
        # It shares the trials and runs of `draft`, whose instances must stay those of the form.
        trusted = dataclasses.replace(draft, plan=draft.trust_code().plan)

        def execute_runs() -> None:
            with open_executor(create_executor_plan(draft.plan), address) as (executor, parallel_runs):
                run_tuning(trusted, executor, parallel_runs, controls)

        task_queue.submit_task(self, execute_runs, self._on_runs_ended)
        self._progress_timer.start()
        self.progressed.emit()

    def stop_tuning(self) -> None:
        self._controls.stop()

    def shut_down(self) -> None:
        """Stop the runs and wait for them. The model remains usable."""
        self.stop_tuning()
        self._progress_timer.stop()
        task_queue.cancel_tasks(self)
        self.is_running = False

    def _report_progress(self) -> None:
        if self.tuning and len(self.tuning.runs) != self._reported_run_count:
            self._reported_run_count = len(self.tuning.runs)
            self.progressed.emit()

    def _on_runs_ended(self, future: Future) -> None:
        self.is_running = False
        self._progress_timer.stop()
        self.progressed.emit()
        if error := future.exception():
            self.failed.emit(error)
