"""The form that edits a CompareModel's design: instances, algorithms, sweeps, seeds and budget."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Annotated

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.app.translation import tr
from gui.compare.checklist import Checklist
from gui.compare.instance_picker import InstancePicker
from gui.compare.sweep_editor import SweepEditor
from gui.models.compare_model import CompareModel, create_default_plan, has_default_title
from gui.widgets.common import create_column, create_label
from gui.widgets.message_bar import MessageBar
from gui.widgets.parameter_form import ParameterForm
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import ParameterInfo, to_dict
from solvers.core.problem import Instance, Problem
from solvers.errors import InputError
from solvers.experiments.formatting import join_phrases
from solvers.experiments.plan import Evaluations, Plan, ReplicationOptions
from solvers.experiments.variants import Entrant, qualify_with_local_search
from solvers.runs.budget import Budget
from solvers.storage.presets import list_preset_names
from solvers.text import Text


class ExecutionOptions(ReplicationOptions, frozen=True):
    seed: Annotated[
        int, ParameterInfo("First seed", "Each further run takes the next.", minimum=0, maximum=1e15)
    ] = 1
    threads: Annotated[
        int | None,
        ParameterInfo(
            "Parallel runs",
            "Each has one thread and its own core.",
            minimum=1,
            maximum=256,
            none_label="all cores",
        ),
    ] = None
    cluster: Annotated[
        str | None,
        ParameterInfo(
            "Dask scheduler", "The address of a cluster to send the runs to.", none_label="this machine"
        ),
    ] = None


class RunLimits(Budget, frozen=True):
    evaluations: Evaluations = None


class DesignPanel(QWidget):
    def __init__(self, model: CompareModel, message_bar: MessageBar) -> None:
        super().__init__()
        self._model = model
        self.instance_picker = InstancePicker(message_bar)
        self.instance_requested = self.instance_picker.instance_requested
        self.instance_list = self.instance_picker.instance_list
        self.add_files_action = self.instance_picker.add_files_action
        self.add_from_tab_action = self.instance_picker.add_from_tab_action
        self.entrant_list = Checklist(tr("Algorithms"), 5)
        self.sweep_editor, self.execution_form = (
            SweepEditor(self.instance_picker.list_fields),
            ParameterForm(ExecutionOptions),
        )
        self.limits_form = ParameterForm(
            RunLimits, is_collapsible=False, field_names=("time", "steps", "evaluations", "target")
        )
        self.limits_form.get_editor("time").setPlaceholderText(tr("automatic"))
        self._build_layout()
        self.instance_picker.problem_changed.connect(self._load_default_design)
        self.instance_picker.changed.connect(self._on_instances_changed)
        self.entrant_list.itemChanged.connect(self._on_entrants_changed)
        self.sweep_editor.changed.connect(self._on_sweeps_changed)
        for signal in (self.limits_form.changed, self.execution_form.changed):
            signal.connect(self._store_design)
        model.instances_replaced.connect(self.instance_picker.replace_instances)
        model.design_loaded.connect(self._load_design)
        self._load_design()
        if model.design_error:  # The invalid text was in an earlier view of the model.
            self._store_design()

    @property
    def problem(self) -> Problem:
        return self.instance_picker.problem

    def add_instances(self, instances: Sequence[Instance]) -> None:
        self.instance_picker.add_instances(instances)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_entrants(self.entrant_list.checked_values)  # Another page may have saved a preset.

    def _build_layout(self) -> None:
        headers = [create_label(title, "heading") for title in (tr("Algorithms"), tr("Sweep"), tr("Budget"))]
        sections = (
            (self.instance_picker,),
            (headers[0], self.entrant_list),
            (headers[1], self.sweep_editor),
            (headers[2], self.limits_form, self.execution_form),
        )
        self.setLayout(
            create_column(*(create_column(*section, spacing=3) for section in sections), spacing=7)
        )

    def _load_design(self) -> None:
        design = self._model.design
        self.instance_picker.show_instances(design.instances, is_default=has_default_title(design))
        self._show_plan(design)
        self.execution_form.set_values({"cluster": self._model.cluster_address})

    def _store_design(self) -> None:
        try:
            limits, options = self.limits_form.read_values(), self.execution_form.read_values()
            if limits is None or options is None:
                raise InputError(Text("A setting needs correcting before this can run."))
            self._model.cluster_address = options.cluster
            self._model.edit_design(self._build_plan(limits, options))
        except InputError as error:
            self._model.edit_design(None, error.text)

    def _build_plan(self, limits: RunLimits, options: ExecutionOptions) -> Plan:
        base, checked, sweeps = self._base_plan, self.entrant_list.checked_values, self.sweep_editor.sweeps
        # Preserve the order and duplicates of a loaded plan, which check boxes cannot represent.
        entrants = (
            *(entrant for entrant in base.entrants if entrant in checked),
            *(entrant for entrant in checked if entrant not in base.entrants),
        )
        has_same_keys = [sweep.key for sweep in sweeps] == [sweep.key for sweep in base.sweeps]
        title = base.title if has_same_keys and entrants == base.entrants else ""
        budget = Budget(limits.time, limits.steps, limits.target, options.seed, options.threads)
        instances = tuple(self.instance_picker.checked_instances)
        return Plan(instances, entrants, sweeps, options.seeds, budget, title, limits.evaluations)

    def _show_plan(self, plan: Plan) -> None:
        self._base_plan = plan
        self._has_default_entrants = has_default_title(plan) and not plan.sweeps
        self._list_entrants(plan.entrants)
        self.sweep_editor.show_sweeps(plan.sweeps, self._get_checked_algorithms())
        for form in (self.limits_form, self.execution_form):
            form.set_values(to_dict(plan.budget) | {"seeds": plan.seeds, "evaluations": plan.evaluations})

    def _list_entrants(self, checked: Sequence[Entrant]) -> None:
        """List the loaded plan's entrants first. They may have presets that this machine lacks."""
        problem, entrants = self.problem, []
        for entrant in (*self._base_plan.entrants, *checked, *self._iter_available_entrants()):
            if entrant not in entrants:
                entrants.append(entrant)
        pairs = ((entrant, problem.get_algorithm(entrant.algorithm)) for entrant in entrants)
        items = (
            (entrant, _format_entrant(entrant, algorithm), tr(algorithm.summary))
            for entrant, algorithm in pairs
        )
        self.entrant_list.set_items(items, checked)

    def _iter_available_entrants(self) -> Iterator[Entrant]:
        problem, instances = self.problem, self.instance_picker.checked_instances
        for algorithm in problem.list_algorithms(instances[0]) if instances else problem.algorithms:
            for preset in list_preset_names(problem, algorithm):
                with contextlib.suppress(InputError):  # The file of a named preset may be damaged.
                    yield Entrant(algorithm.name, preset).resolve_preset(problem)

    def _get_checked_algorithms(self) -> list[Algorithm]:
        names = dict.fromkeys(entrant.algorithm for entrant in self.entrant_list.checked_values)
        return list(map(self.problem.get_algorithm, names))

    def _load_default_design(self) -> None:
        """An instance that no algorithm accepts is reported when its runs fail."""
        instances = tuple(self.instance_picker.checked_instances)
        try:
            self._show_plan(create_default_plan(*instances))
        except InputError:
            self._show_plan(Plan(instances[:1], (Entrant(self.problem.default_algorithm),)))

    def _on_instances_changed(self) -> None:
        checked, instances = self.entrant_list.checked_values, self.instance_picker.checked_instances
        if self._has_default_entrants and instances and not self.sweep_editor.sweeps:
            with contextlib.suppress(InputError):
                self._base_plan = create_default_plan(*instances)
                checked = list(self._base_plan.entrants)
        self._list_entrants(checked)
        self.sweep_editor.show_sweeps(self.sweep_editor.sweeps, self._get_checked_algorithms())
        self._store_design()

    def _on_sweeps_changed(self) -> None:
        """If the entrants are still the default, keep only the algorithms whose parameters are swept."""
        names = {sweep.algorithm for sweep in self.sweep_editor.sweeps}
        if self._has_default_entrants and names and None not in names:
            entrants = self.entrant_list.checked_values
            self.entrant_list.set_checked([entrant for entrant in entrants if entrant.algorithm in names])
            self._on_entrants_changed()
        else:
            self._store_design()

    def _on_entrants_changed(self) -> None:
        self._has_default_entrants = False
        self.sweep_editor.show_sweeps(self.sweep_editor.sweeps, self._get_checked_algorithms())
        self._store_design()


def _format_entrant(entrant: Entrant, algorithm: Algorithm) -> str:
    parameters = algorithm.create_parameters(entrant.base_preset, entrant.parameters)
    title = qualify_with_local_search(Text(algorithm.title), parameters)
    return tr(title if entrant.preset == "default" else join_phrases([title, entrant.preset_label]))
