"""Runs experiments, and estimates their duration, as background tasks."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer, Signal

from gui.app.task_queue import task_queue
from solvers.experiments.experiment import Experiment
from solvers.experiments.plan import Plan
from solvers.experiments.running import estimate_seconds, open_executor, run_experiment
from solvers.experiments.workers import Workers
from solvers.runs.controls import Controls

IDLE_TIMEOUT_MS = 60_000  # Workers take a second to start, but hold much memory while idle.
PROGRESS_INTERVAL_MS = 200


class ExperimentController(QObject):
    estimated = Signal(object, object)  # The experiment, and its seconds or None.
    started = Signal()
    progressed = Signal()  # The running experiment has new outcomes.
    ended = Signal(object)  # An exception, or None.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running_experiment: Experiment | None = None
        self._outcome_count = 0
        self._is_shut_down = False
        self._controls = Controls()
        self._workers: Workers | None = None  # Accessed by the tasks' thread only.
        self._idle_timer = QTimer(self, singleShot=True, interval=IDLE_TIMEOUT_MS)
        self._idle_timer.timeout.connect(self._on_idle_timeout)
        self._progress_timer = QTimer(self, interval=PROGRESS_INTERVAL_MS)
        self._progress_timer.timeout.connect(self._report_progress)

    @property
    def is_running(self) -> bool:
        return self._running_experiment is not None

    def estimate_duration(self, experiment: Experiment) -> None:
        """Replace any estimate in progress. Pilot runs always use this machine."""
        if self._is_shut_down or self.is_running:
            return
        controls = self._replace_controls()

        def compute_estimate() -> float | None:
            if controls.stopped:
                return None
            return estimate_seconds(experiment, self._get_workers(experiment.plan), controls=controls)

        def report_estimate(future: Future) -> None:
            self._idle_timer.start()
            if not controls.stopped:
                self.estimated.emit(experiment, None if future.exception() else future.result())

        task_queue.submit_task(self, compute_estimate, report_estimate)

    def start_runs(self, experiment: Experiment, cluster_address: str | None) -> None:
        controls, plan = self._replace_controls(), experiment.plan
        self._running_experiment, self._outcome_count = experiment, len(experiment.outcomes)

        def execute_runs() -> None:
            if cluster_address is None:
                run_experiment(experiment, self._get_workers(plan), plan.at_once, controls)
            else:
                with open_executor(plan, cluster_address) as (executor, parallel_runs):
                    run_experiment(experiment, executor, parallel_runs, controls)
            if controls.stopped:
                self._release_workers()

        task_queue.submit_task(self, execute_runs, self._on_runs_ended)
        self._progress_timer.start()
        self.started.emit()

    def stop_runs(self) -> None:
        """Stop the experiment or the estimate in progress."""
        self._controls.stop()

    def shut_down(self) -> None:
        self._replace_controls()
        self._progress_timer.stop()
        task_queue.cancel_tasks(self)
        self._release_workers()
        self._running_experiment, self._is_shut_down = None, True

    def _replace_controls(self) -> Controls:
        self.stop_runs()
        self._idle_timer.stop()
        self._controls = Controls()
        return self._controls

    def _report_progress(self) -> None:
        if self._running_experiment and len(self._running_experiment.outcomes) != self._outcome_count:
            self._outcome_count = len(self._running_experiment.outcomes)
            self.progressed.emit()

    def _on_runs_ended(self, future: Future) -> None:
        self._running_experiment = None
        self._progress_timer.stop()
        self._idle_timer.start()
        self.ended.emit(future.exception())

    def _on_idle_timeout(self) -> None:
        if not self.is_running:
            task_queue.submit_task(self, self._release_workers, Future.result)

    def _get_workers(self, plan: Plan) -> Workers:
        if not self._workers or self._workers.count != plan.at_once:
            self._release_workers()
            self._workers = Workers(plan.at_once)
        return self._workers

    def _release_workers(self) -> None:
        if self._workers:
            self._workers.shutdown(cancel_futures=True)
        self._workers = None
