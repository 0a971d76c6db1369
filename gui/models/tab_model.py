"""The state of one problem's tab."""

import copy
import dataclasses
import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from gui.app.precompiler import Precompiler
from gui.app.translation import tr
from gui.models.document import Document
from gui.models.messages import MessageChannel
from gui.models.run_controller import DEFAULT_SPEED, RunController
from gui.models.run_list import RunMarks, TabRunList
from gui.models.settings import SettingsModel
from solvers.core.parameters import Parameters
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.problems.loading import list_examples, open_instance
from solvers.runs.request import Request
from solvers.runs.result import Result
from solvers.storage.run import OPENED_SOLUTION, Run
from solvers.storage.workspace import WorkspaceTab
from solvers.text import Text


@dataclass
class CommitRequest:
    """A view clears `is_accepted` if it has pending input that cannot be applied."""

    is_accepted: bool = True


@dataclass
class ConsentRequest:
    """A view sets `is_granted` if the user agrees to run the code of `instance`."""

    instance: Any
    is_granted: bool = False


@dataclass(frozen=True, eq=False)
class _VersionState:
    """What undo and redo restore together with one version of the instance."""

    marks: RunMarks | None = None
    initial_solution: Any = None
    initial_solution_caption: str = ""


class TabModel(QObject):
    changed = Signal()  # Any state that a workspace saves.
    instance_changed = Signal(bool)  # As Document.changed, but before the runs and the selection are updated.
    commit_requested = Signal(object)  # A CommitRequest.
    run_requested = Signal()  # Before any code is loaded.
    consent_requested = Signal(object)  # A ConsentRequest.
    plot_requested = Signal(str, bool)  # The untranslated title, and whether it needs a log axis.
    run_failed = Signal(object)  # An exception.

    def __init__(self, problem: Problem, precompiler: Precompiler, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.problem, self.precompiler = problem, precompiler
        example = open_instance(list_examples(problem)[problem.default_example]).instance
        self.document, self.runs = Document(example, self), TabRunList(self, example)
        self.settings, self.messages = SettingsModel(problem, self), MessageChannel(self)
        self.controller = RunController(self, precompiler)
        self.controller.set_speed_limit(DEFAULT_SPEED)
        self._version_states: dict[Any, _VersionState] = {}  # By instance.
        self.initial_state = self._saved_state = self.capture_state()
        self.document.changed.connect(self._on_document_changed)
        self.controller.started.connect(self._clear_selection)
        self.controller.ended.connect(self._on_run_ended)
        self.controller.stop_timed_out.connect(self._offer_interruption)
        for signal in (
            self.document.modified_changed,
            self.settings.changed,
            self.settings.initial_solution_changed,
            self.runs.changed,
            self.runs.selection_changed,
        ):
            signal.connect(self.changed)

    @property
    def is_idle(self) -> bool:
        return self.controller.state == "idle"

    @property
    def displayed_run(self) -> Run | None:
        """The selected run, unless a run is in progress."""
        return self.runs.selected_run if self.is_idle else None

    @property
    def displayed_instance(self) -> Any:
        return run.instance if (run := self.displayed_run) else self.document.instance

    @property
    def source_paths(self) -> set[Path]:
        """The files that the document or the instance of any run was read from or saved to."""
        instances = (self.document.instance, *(run.instance for run in self.runs.runs))
        return {*dict(self.document.origins), *(path for item in instances for path in item.source_paths)}

    @property
    def differs_from_saved_state(self) -> bool:
        """Whether the instance, settings or runs have changed. Selection and check marks do not count."""
        saved_state = self._saved_state
        return (
            self.document.instance is not saved_state.instance
            or [run.result for run in self.runs.runs] != [run.result for run in saved_state.runs]
            or self.settings.capture_state() != saved_state.settings
        )

    def open_instance(self, instance: Any, path: Path | None = None) -> None:
        """Open `instance`, discarding unsaved edits and the undo history."""
        self.controller.finish_run()
        self.document.open_instance(instance, path)

    def replace_instance(self, instance: Any) -> None:
        """Switch to `instance` as one undo step."""
        self.controller.finish_run()
        self.document.replace_instance(instance)

    def commit_edits(self) -> bool:
        """Have the views apply pending input. Return False if it is invalid; the view shows the error."""
        self.commit_requested.emit(request := CommitRequest())
        return request.is_accepted

    def start_run(self, stepping: bool = False) -> None:
        """Asking for a run is consent to run code that the user has typed, or opened as a program."""
        if self.is_idle and self.commit_edits():
            self.run_requested.emit()
            start = functools.partial(self._start_trusted_run, stepping)
            self.load_code(self.document.instance, start, self.document.needs_consent)

    def load_code(self, instance: Any, on_loaded: Callable[[], object], needs_consent: bool = True) -> None:
        """Trust `instance` and run its code in the background, and then call `on_loaded`.

        The call is immediate if it has no code to load, and is omitted if the code is refused or fails.
        """
        if not (instance.has_untrusted_code or instance.has_unloaded_code):
            on_loaded()
            return
        if needs_consent and instance.has_untrusted_code:
            self.consent_requested.emit(request := ConsentRequest(instance))
            if not request.is_granted:
                return
        if instance is self.document.instance:
            self.document.needs_consent = False

        def adopt_instance(trusted: Any) -> None:
            self.substitute_instance(instance, trusted)
            on_loaded()

        self.controller.finish_run()
        self.controller.load_code(instance, adopt_instance)

    def _start_trusted_run(self, stepping: bool) -> None:
        if not (request := self.settings.create_request(self.document.instance, reveal_errors=True)):
            self.messages.post_message(tr("A setting needs correcting before this can run."), role="alarm")
            return
        try:
            self.controller.start_run(request, stepping)
        except InputError as error:
            self.run_failed.emit(error)

    def add_solution(self, solution: Any, file_name: str) -> None:
        """Verify a solution that was read from a file, and add it to the runs."""
        self.controller.finish_run()
        problem, instance = self.problem, self.document.instance
        cost = problem.verify_solution(instance, solution)
        statistics = problem.compute_statistics(instance, solution)
        request = Request(problem, instance, OPENED_SOLUTION, Parameters())
        message = Text("Read from {file}.", file=file_name)
        result = Result(request, "feasible", "opened", message, cost, solution, statistics=statistics)
        self.runs.add_result(result, file_name)

    def restore_run_settings(self, run: Run) -> None:
        request = run.result.request
        self.settings.load_request(request)
        solution = request.initial_solution if run.instance is self.document.instance else None
        self.settings.set_initial_solution(
            solution, Text("Starts where run {number} started", number=run.number)
        )

    def start_from_run(self, run: Run) -> None:
        caption = Text("Starts from the result of run {number}", number=run.number)
        self.settings.set_initial_solution(run.result.solution, caption)

    def capture_state(self) -> WorkspaceTab:
        """Return a snapshot that any thread may read. Instances and results are immutable, so are shared."""
        selected_run = self.runs.selected_run
        return WorkspaceTab(
            self.document.instance,
            self.settings.capture_state(),
            tuple(map(copy.copy, self.runs.runs)),
            selected_run.number if selected_run else None,
            self.settings.initial_solution,
            self.document.is_modified,
        )

    def restore_state(self, state: WorkspaceTab) -> None:
        self.controller.finish_run()
        self.runs.set_runs(())
        self.document.open_instance(state.instance)
        self.document.require_consent()
        self.settings.restore_state(state.settings)
        self.settings.set_initial_solution(state.initial_solution, Text("Starts from a saved solution"))
        self.runs.load_runs(map(copy.copy, state.runs), state.displayed_run)

    def mark_saved(self, state: WorkspaceTab) -> None:
        """Record that `state` is in the workspace file. An edit invalidates the problem file."""
        self._saved_state = state
        document = self.document
        document.mark_saved(None if document.is_modified else document.path, document.file_timestamp)

    def substitute_instance(self, old: Any, new: Any) -> None:
        """Replace `old` everywhere by the equivalent `new`, so that it keeps its runs and stays saved."""

        @functools.cache
        def rebind_result(result: Result) -> Result:
            return dataclasses.replace(result, request=dataclasses.replace(result.request, instance=new))

        for run in (*self.runs.runs, *self._saved_state.runs):
            if run.instance is old:
                run.result = rebind_result(run.result)
        if self._saved_state.instance is old:
            self._saved_state = dataclasses.replace(self._saved_state, instance=new)
        self.document.substitute_instance(old, new)
        if old is self.runs.instance:
            self.runs.instance = new
            self.instance_changed.emit(False)
        self.runs.select_runs(self.runs.selected_runs)

    def _offer_interruption(self) -> None:
        text = tr("The run ends when the code returns. If you interrupt it, the run has no result.")
        self.messages.post_message(
            text, (tr("Interrupt the code"), self.controller.abandon_run), role="alarm"
        )

    def _on_document_changed(self, is_new: bool) -> None:
        settings, document = self.settings, self.document
        previous_state = _VersionState(
            self.runs.capture_marks(), settings.initial_solution, settings.initial_solution_caption
        )
        states = self._version_states | {self.runs.instance: previous_state}
        self._version_states = {key: state for key, state in states.items() if document.has_version(key)}
        state = self._version_states.get(document.instance, _VersionState())
        settings.set_initial_solution(None)  # Views must not draw it on another instance.
        if is_new and settings.algorithm not in self.problem.list_algorithms(document.instance):
            settings.select_algorithm(self.problem.default_algorithm)
        self.instance_changed.emit(is_new)
        self.runs.set_instance(document.instance, state.marks)
        if is_new:
            settings.revert_temporary_budget()
        if state.initial_solution is not None:
            settings.set_initial_solution(state.initial_solution, state.initial_solution_caption)

    def _clear_selection(self) -> None:
        self.runs.select_run(None)

    def _on_run_ended(self, outcome: Result | Exception | None) -> None:
        if isinstance(outcome, Result):
            self.runs.add_result(outcome)
            return
        self.runs.select_latest_run()
        if outcome:
            self.run_failed.emit(outcome)
