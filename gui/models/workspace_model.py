"""The state of one window: its tabs, its workspace file and whether any work is unsaved."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from PySide6.QtCore import QObject, Signal

from gui.app.precompiler import CompileTask, Precompiler
from gui.models.compare_model import CompareModel
from gui.models.document import read_timestamp
from gui.models.messages import MessageChannel
from gui.models.tab_model import TabModel
from gui.models.tuning_model import TuningModel
from solvers.core.problem import Problem
from solvers.problems import get_problem_for
from solvers.runs.result import Result
from solvers.storage.workspace import Workspace, read_workspace, write_workspace

if TYPE_CHECKING:
    from gui.models.compare_state import CompareState
    from solvers.experiments.tuning.tuning import Tuning

COMPARE = "compare"  # The name of the Compare tab, and of its page in a workspace file.
TUNING = "tuning"  # The page of a workspace file that holds the tuning.


@dataclass(frozen=True, eq=False)
class WorkspaceState:
    """A snapshot of a WorkspaceModel. Encoding and decoding are slow, and safe on any thread."""

    workspace: Workspace
    compare: CompareState | None
    experiment_results: frozenset[Result] = frozenset()
    compared_results: frozenset[Result] = frozenset()
    tuning: Tuning | None = None

    def to_bytes(self) -> bytes:
        pages = {COMPARE: self.compare.to_json()} if self.compare else {}
        if self.tuning:
            from solvers.experiments.tuning.serialisation import tuning_to_json

            pages[TUNING] = tuning_to_json(self.tuning)
        version = 2 if self.tuning else 1
        return write_workspace(dataclasses.replace(self.workspace, pages=pages, format_version=version))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Raise InputError if `data` is damaged."""
        workspace = read_workspace(data)
        compare, tuning = None, None
        if COMPARE in workspace.pages:
            from gui.models.compare_state import CompareState  # Too slow to import at start-up.

            compare = CompareState.from_json(workspace.pages[COMPARE])
        if TUNING in workspace.pages:
            from solvers.experiments.tuning.serialisation import tuning_from_json

            tuning = tuning_from_json(workspace.pages[TUNING])
        return cls(workspace, compare, tuning=tuning)


class WorkspaceModel(QObject):
    changed = Signal()  # Any state that is saved, or `has_unsaved_work`.
    current_changed = Signal()

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__()
        self.problems = {problem.name: problem for problem in problems}
        self.precompiler, self.compare = Precompiler(self), CompareModel(self)
        self.tuning = TuningModel(self)
        self.messages = MessageChannel(self)  # For the visible tab's message bar.
        self.tabs: dict[str, TabModel] = {}  # Those that have been created, by problem name.
        self.current_name = self._problem_name = problems[0].name
        self.help_page: int | Literal["help"] | None = None  # A lesson's index, or the algorithm help.
        self.path: Path | None = None
        self.revision = 0  # Incremented at each `changed`.
        self._file_timestamp: int | None = None  # When `path` was last read or written.
        self._is_recovered = False
        self._saved_state = WorkspaceState(Workspace(()), None)
        for model in (self.compare, self.tuning):
            model.changed.connect(self._increment_revision)

    @property
    def tab_names(self) -> list[str]:
        return [*self.problems, COMPARE]

    @property
    def is_comparing(self) -> bool:
        return self.current_name == COMPARE

    @property
    def current_tab(self) -> TabModel:
        """The visible problem tab, or the last visible one while the Compare tab is current."""
        return self.get_tab(self._problem_name)

    @property
    def is_running(self) -> bool:
        is_comparing = self.compare.is_running or self.tuning.is_running
        return is_comparing or not all(tab.is_idle for tab in self.tabs.values())

    @property
    def modified_tabs(self) -> list[TabModel]:
        return [tab for tab in self.tabs.values() if tab.document.is_modified]

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self.modified_tabs) or self.compare.is_modified or self.needs_workspace_file

    @property
    def needs_workspace_file(self) -> bool:
        """Whether there is unsaved work that neither a problem file nor an experiment file can hold.

        Until there is a workspace file, runs count as work, but a choice of example or settings does not.
        """
        if self._is_recovered or self.compare.compared_results != self._saved_state.compared_results:
            return True
        if self.tuning.is_modified:
            return True
        if not self.path:
            return any(tab.runs.runs for tab in self.tabs.values())
        return self.compare.experiment_results != self._saved_state.experiment_results or any(
            tab.differs_from_saved_state for tab in self.tabs.values()
        )

    @property
    def is_file_changed_externally(self) -> bool:
        return self.path is not None and read_timestamp(self.path) not in (self._file_timestamp, None)

    def list_source_paths(self) -> set[Path]:
        """Return the files that any open problem was read from, which no export may replace."""
        instances = [run.instance for run in self.compare.runs.runs]
        if self.compare.is_initialised:
            instances += [*self.compare.design.instances, *self.compare.experiment.plan.instances]
        paths = {path for instance in instances for path in instance.source_paths}
        return paths.union(*(tab.source_paths for tab in self.tabs.values()))

    def get_tab(self, name: str) -> TabModel:
        """Return the tab of problem `name`. It is created on first use, which keeps start-up fast."""
        if name not in self.tabs:
            self.tabs[name] = TabModel(self.problems[name], self.precompiler, self)
            self.tabs[name].changed.connect(self._increment_revision)
        return self.tabs[name]

    def select_tab(self, name: str) -> None:
        """Make `name` the current tab. An unknown name is ignored."""
        if name in self.tab_names and name != self.current_name:
            self.current_name = name
            if name != COMPARE:
                self._problem_name = name
            self.current_changed.emit()
            self.precompiler.prioritise_tasks(self._list_current_tasks())

    def show_problem(self, name: str) -> TabModel:
        self.select_tab(name)
        return self.get_tab(name)

    def start_precompiling(self) -> None:
        """Compile every uncompiled algorithm in the background, those of the current tab first."""
        tasks = [
            (problem, algorithm) for problem in self.problems.values() for algorithm in problem.algorithms
        ]
        self.precompiler.start_tasks([*self._list_current_tasks(), *tasks])

    def commit_edits(self) -> bool:
        return all(tab.commit_edits() for tab in self.tabs.values())

    def finish_runs(self) -> None:
        for tab in self.tabs.values():
            tab.controller.finish_run()

    def capture_state(self) -> WorkspaceState:
        workspace = Workspace(tuple(tab.capture_state() for tab in self.tabs.values()), self.current_name)
        compare = self.compare
        return WorkspaceState(
            workspace,
            compare.capture_state(),
            compare.experiment_results,
            compare.compared_results,
            self.tuning.capture_tuning(),
        )

    def restore_state(self, state: WorkspaceState, on_progress: Callable[[], None] = lambda: None) -> None:
        """Replace all work, calling `on_progress` between tabs. Tabs that `state` lacks are reset."""
        self.compare.restore_state(state.compare)
        self.tuning.load_tuning(state.tuning and state.tuning.create_snapshot())
        tab_states = {name: tab.initial_state for name, tab in self.tabs.items()}
        tab_states |= {get_problem_for(tab.instance).name: tab for tab in state.workspace.tabs}
        for name, tab_state in tab_states.items():
            on_progress()
            self.get_tab(name).restore_state(tab_state)
        on_progress()
        self.select_tab(state.workspace.current_tab)

    def mark_saved(self, path: Path, state: WorkspaceState) -> None:
        """Record that `path` holds `state`, which `capture_state` returned."""
        self.path, self._file_timestamp = path.resolve(), read_timestamp(path)
        self._saved_state, self._is_recovered = state, False
        self.tuning.mark_saved(state.tuning, self.tuning.path)
        if state.compare:
            self.compare.mark_saved(state.compare)
        for tab_state in state.workspace.tabs:
            self.get_tab(get_problem_for(tab_state.instance).name).mark_saved(tab_state)
        self._increment_revision()

    def mark_recovered(self, state: WorkspaceState) -> None:
        """Record that the restored `state` came from an autosave file, and so is still unsaved."""
        self._is_recovered = True
        for tab_state in state.workspace.tabs:
            if tab_state.is_modified:
                self.get_tab(get_problem_for(tab_state.instance).name).document.mark_unsaved()
        self._increment_revision()

    def shut_down(self) -> None:
        self.compare.shut_down()
        self.tuning.shut_down()
        self.precompiler.shut_down()
        self.finish_runs()

    def _list_current_tasks(self) -> list[CompileTask]:
        tab = self.current_tab
        return [(tab.problem, algorithm) for algorithm in (tab.settings.algorithm, *tab.problem.algorithms)]

    def _increment_revision(self) -> None:
        self.revision += 1
        self.changed.emit()
