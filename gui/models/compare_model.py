"""The state of the Compare tab: a design, an experiment and the runs that are compared side by side."""

import contextlib
import copy
import dataclasses
import functools
import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gui.app.translation import tr_data
from gui.models.run_list import RunList
from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.runs.references import attach_reference
from solvers.runs.request import Request
from solvers.runs.result import Result
from solvers.storage.run import Run
from solvers.text import Text

if TYPE_CHECKING:  # These are imported on first use, to keep start-up fast.
    from gui.models.compare_controller import ExperimentController
    from gui.models.compare_state import CompareState
    from solvers.experiments.experiment import Experiment, RankingOptions
    from solvers.experiments.plan import Plan

MAX_COMPARED_RUNS = 100
DEFAULT_TITLE = Text("All algorithms")


@dataclass(frozen=True, eq=False)
class AppliedRequest(Request):
    """Settings to load in a problem's tab."""

    message: str = ""  # Which configuration they are, and how it ranks.


def create_default_plan(*instances: Instance) -> Plan:
    from solvers.experiments.plan import Entrant, Plan, find_applicable_algorithms

    entrants = tuple(Entrant(algorithm.name) for algorithm in find_applicable_algorithms(instances))
    return Plan(instances, entrants, title=DEFAULT_TITLE)


def has_default_title(plan: Plan) -> bool:
    return plan.title in (DEFAULT_TITLE, "All methods")  # Older files have the second.


class CompareModel(QObject):
    """`design` is the form's last valid plan. It replaces the plan of `experiment` when the runs start.

    Both exist only after `follow_instance` or `restore_state`, which set `is_initialised`.
    """

    changed = Signal()  # Anything that is saved, the title or `is_running`.
    design_loaded = Signal()  # `design` was replaced other than by the form.
    design_edited = Signal()
    experiment_replaced = Signal()
    instances_replaced = Signal(object)  # Maps instances to copies with another reference or trust.
    page_changed = Signal(int)

    design: Plan
    experiment: Experiment

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.is_initialised = self.is_design_edited = False
        self.design_error = ""  # Why the form has no valid plan.
        self.cluster_address: str | None = None
        self.path: Path | None = None  # The experiment's own file.
        self.page_index = 0
        self.runs = RunList(self)
        self.runs.changed.connect(self.changed)
        self._default_plan: Plan | None = None
        self._saved_results = frozenset[Result]()

    @functools.cached_property
    def controller(self) -> ExperimentController:
        from gui.models.compare_controller import ExperimentController

        controller = ExperimentController(self)
        for signal in (controller.started, controller.progressed, controller.ended):
            signal.connect(self.changed)
        return controller

    @property
    def is_running(self) -> bool:
        return self.is_initialised and self.controller.is_running

    @property
    def title(self) -> str:
        return (
            self.path.name if self.path else tr_data(self.experiment.plan.name) if self.is_initialised else ""
        )

    @property
    def experiment_results(self) -> frozenset[Result]:
        return frozenset(self.experiment.results.values() if self.is_initialised else ())

    @property
    def compared_results(self) -> frozenset[Result]:
        return frozenset(run.result for run in self.runs.runs)

    @property
    def unsaved_results(self) -> frozenset[Result]:
        return self.experiment_results - self._saved_results

    @property
    def untrusted_instances(self) -> list[Instance]:
        instances = dict.fromkeys((*self.design.instances, *self.experiment.plan.instances))
        return [instance for instance in instances if instance.has_untrusted_code]

    @property
    def is_modified(self) -> bool:
        return bool(self.unsaved_results)

    def follow_instance(self, instance: Instance) -> bool:
        """Load the default plan for `instance`, unless the user has begun work. Return whether it applies."""
        plan = self._default_plan = self._default_plan or create_default_plan(instance)
        if not self.is_initialised:
            self._load_default_plan(plan)
        if self.design is not plan or self.is_design_edited or self.experiment.outcomes or self.is_running:
            return False
        if plan.instances[0] is not instance:
            with contextlib.suppress(InputError):
                self._load_default_plan(create_default_plan(instance))
        return True

    def load_experiment(self, experiment: Experiment) -> None:
        """Replace the experiment and the design, even if there are unsaved results."""
        if self.is_initialised:
            self.controller.stop_runs()
        self.design, self.design_error, self.path = experiment.plan, "", None
        self.is_initialised, self.is_design_edited = True, False
        self._set_experiment(experiment)
        self.design_loaded.emit()

    def edit_design(self, plan: Plan | None, error: str = "") -> None:
        """Store the form's `plan`, or the `error` that makes it invalid."""
        self.design, self.design_error, self.is_design_edited = plan or self.design, error, True
        self.design_edited.emit()
        self.changed.emit()

    def create_draft(self) -> Experiment | None:
        """Return the design with the results that it can reuse, or None if the form is invalid."""
        return None if self.design_error else self.experiment.with_plan(self.design)

    def preview_design(self) -> Experiment | None:
        """Return the draft, and estimate its duration. It replaces an experiment that has no outcomes."""
        if (draft := self.create_draft()) is None:
            self.controller.stop_runs()
            return None
        if not self.experiment.outcomes:
            self._set_experiment(draft)
        self.controller.estimate_duration(draft.create_snapshot())
        return draft

    def start_experiment(self, draft: Experiment) -> None:
        if len(draft.results) < len(self.experiment.results):
            self.path = None  # Saving must not overwrite the results that the draft omits.
        self._set_experiment(draft)
        self.controller.start_runs(draft, self.cluster_address)

    def set_ranking_options(self, options: RankingOptions) -> None:
        self.experiment.judging = options
        self.changed.emit()

    def set_reference(self, instance: Instance, cost: float | None) -> None:
        """Measure the gaps of `instance` from `cost`, or with None from its published cost, if any."""
        replacement = attach_reference(dataclasses.replace(instance, reference=None), cost)
        self._replace_instances({instance: replacement})
        self.is_design_edited = True

    def trust_code(self) -> None:
        """Record the user's consent to the code of the design and of the experiment."""
        was_saved = not self.unsaved_results
        self._replace_instances({instance: instance.trust_code() for instance in self.untrusted_instances})
        if was_saved:
            self.mark_experiment_saved(self.experiment, self.path)

    def select_page(self, index: int) -> None:
        self.page_index = index
        self.page_changed.emit(index)

    def add_runs(self, named_results: Iterable[tuple[str, Result]]) -> bool:
        """Add the results that are not yet compared. Return False if some exceed MAX_COMPARED_RUNS."""
        runs = list(self.runs.runs)
        for name, result in named_results:
            if len(runs) <= MAX_COMPARED_RUNS and all(run.result is not result for run in runs):
                used_colours = {run.series for run in runs}
                colour_index = next(itertools.filterfalse(used_colours.__contains__, itertools.count()))
                runs.append(Run(0, result, name=name, colour_index=colour_index))
        self.runs.set_runs(runs[:MAX_COMPARED_RUNS])
        return len(runs) <= MAX_COMPARED_RUNS

    def capture_experiment(self) -> Experiment:
        """Return a snapshot to save. It uses the design if no outcome is lost, so an unrun plan is saved."""
        draft = None if self.is_running else self.create_draft()
        is_lossless = draft and len(draft.outcomes) == len(self.experiment.outcomes)
        if draft and is_lossless and not draft.plan.is_equivalent(self.experiment.plan):
            return draft
        return self.experiment.create_snapshot()

    def capture_state(self) -> CompareState | None:
        if not self.is_initialised:
            return None
        from gui.models.compare_state import CompareState

        return CompareState(self.capture_experiment(), tuple(map(copy.copy, self.runs.runs)), self.page_index)

    def restore_state(self, state: CompareState | None) -> None:
        """Replace all state. None resets the model."""
        self.runs.set_runs(state.runs if state else ())
        self.select_page(state.page_index if state else 0)
        if state:
            self.load_experiment(state.experiment.create_snapshot())
            self.mark_saved(state)
        elif self._default_plan:
            self._load_default_plan(self._default_plan)
        else:  # No view has been built yet.
            self.is_initialised = False
            self.changed.emit()

    def mark_saved(self, state: CompareState) -> None:
        """Record that a workspace file contains `state`."""
        self.mark_experiment_saved(state.experiment, self.path)

    def mark_experiment_saved(self, experiment: Experiment, path: Path | None) -> None:
        self._saved_results, self.path = frozenset(experiment.results.values()), path
        self.changed.emit()

    def shut_down(self) -> None:
        if self.is_initialised:
            self.controller.shut_down()

    def _load_default_plan(self, plan: Plan) -> None:
        from solvers.experiments.experiment import Experiment

        self._default_plan = plan
        self.load_experiment(Experiment(plan))

    def _replace_instances(self, replacements: Mapping[Instance, Instance]) -> None:
        self.design = self.design.replace_instances(replacements)
        self._set_experiment(self.experiment.replace_instances(replacements))
        self.instances_replaced.emit(replacements)

    def _set_experiment(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.experiment_replaced.emit()
        self.changed.emit()
