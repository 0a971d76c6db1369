"""The form that edits a TuningModel's design: instances, algorithm, ranges and budget."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.app.translation import tr
from gui.compare.design_panel import ExecutionOptions
from gui.compare.instance_picker import InstancePicker
from gui.compare.sweep_editor import SweepEditor
from gui.models.formatting import format_preset
from gui.models.tuning_model import TuningModel
from gui.widgets.common import ValueComboBox, create_column, create_label
from gui.widgets.message_bar import MessageBar
from gui.widgets.parameter_form import ParameterForm, create_field_grid
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Field, get_fields, to_dict
from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.experiments.plan import DEFAULT_MIXED_SECONDS, Sweep, find_applicable_algorithms, split_values
from solvers.experiments.tuning.domains import Domain, suggest_domain, suggest_domains
from solvers.experiments.tuning.plan import TuningOptions, TuningPlan
from solvers.runs.budget import Budget
from solvers.storage.presets import list_named_presets
from solvers.text import Text, format_number


class TuneForm(QWidget):
    changed = Signal()

    def __init__(self, model: TuningModel, message_bar: MessageBar, instance: Instance) -> None:
        """Without a design in `model`, the form starts with suggested ranges on `instance`."""
        super().__init__()
        self._model, self._default_instance, self._is_edited = model, instance, False
        self.instance_picker = InstancePicker(message_bar)
        self.algorithm_box, self.preset_box = ValueComboBox(), ValueComboBox()
        self.algorithm_box.setAccessibleName(tr("Algorithm"))
        self.preset_box.setAccessibleName(tr("Preset"))
        self.range_editor = SweepEditor(
            self.instance_picker.list_fields, _suggest_values, tr("LOW:HIGH, or values with commas")
        )
        self.limits_form = ParameterForm(
            Budget, is_collapsible=False, field_names=("time", "steps", "target")
        )
        self.limits_form.get_editor("time").setPlaceholderText(format_number(DEFAULT_MIXED_SECONDS))
        self.options_form = ParameterForm(TuningOptions)
        self.execution_form = ParameterForm(ExecutionOptions, field_names=("seed", "threads", "cluster"))
        self._build_layout()
        self.instance_picker.problem_changed.connect(self._show_default_algorithm)
        self.algorithm_box.activated.connect(self._show_default_ranges)
        forms = self.limits_form, self.options_form, self.execution_form
        for editor in (self.instance_picker, self.range_editor, *forms):
            editor.changed.connect(self._store_edit)
        for box in (self.algorithm_box, self.preset_box):
            box.activated.connect(self._store_edit)
        model.design_loaded.connect(self._load_design)
        self._load_design()

    @property
    def algorithm(self) -> Algorithm:
        return self.instance_picker.problem.get_algorithm(self.algorithm_box.currentData())

    def follow_instance(self, instance: Instance) -> None:
        """Start from `instance`, unless the user has begun work."""
        if not (self._is_edited or self._model.tuning or instance is self._default_instance):
            self._default_instance, self._model.design = instance, None
            self._load_design()

    def showEvent(self, event: QShowEvent) -> None:
        self._list_presets(self.preset_box.currentData())  # Another page may have saved a preset.

    def _build_layout(self) -> None:
        preset_grid = create_field_grid()
        preset_grid.addWidget(create_label(tr("Preset")), 0, 0)
        preset_grid.addWidget(self.preset_box, 0, 1)
        headers = [create_label(title, "heading") for title in (tr("Algorithm"), tr("Ranges"), tr("Budget"))]
        sections = (
            (self.instance_picker,),
            (headers[0], self.algorithm_box, preset_grid),
            (headers[1], self.range_editor),
            (headers[2], self.limits_form, self.options_form, self.execution_form),
        )
        self.setLayout(
            create_column(*(create_column(*section, spacing=3) for section in sections), spacing=7)
        )

    def _load_design(self) -> None:
        if (plan := self._model.design) is None:
            self.instance_picker.show_instances([self._default_instance], is_default=True)
            self._show_default_algorithm()
        else:
            self.instance_picker.show_instances(plan.instances)
            self._list_algorithms(plan.algorithm.name)
            self._list_presets(plan.preset)
            self._show_domains(plan.domains)
        self._is_edited = plan is not None
        self.options_form.set_values(plan.options if plan else TuningOptions())
        for form in (self.limits_form, self.execution_form):
            form.set_values(
                to_dict(plan.budget if plan else Budget()) | {"cluster": self._model.cluster_address}
            )
        self._store_design()

    def _list_algorithms(self, selected_name: str) -> None:
        algorithms = (
            candidate for candidate in self.instance_picker.problem.algorithms if not candidate.select
        )
        self.algorithm_box.set_items(
            (algorithm.name, tr(algorithm.title))
            for algorithm in algorithms
            if get_fields(algorithm.parameters)
        )
        self.algorithm_box.select_value(selected_name)

    def _list_presets(self, selected_name: str) -> None:
        algorithm, design = self.algorithm, self._model.design
        names = list_named_presets(self.instance_picker.problem, algorithm)
        if design and design.algorithm is algorithm and design.preset_values is not None:
            names = list(dict.fromkeys([*names, design.preset]))  # This machine may lack it.
        built_in = [(name, format_preset(name)) for name in algorithm.preset_names]
        self.preset_box.set_items([*built_in, *((name, name) for name in names)])
        self.preset_box.select_value(selected_name)

    def _show_default_algorithm(self) -> None:
        algorithms = find_applicable_algorithms(self.instance_picker.checked_instances)
        self._list_algorithms(
            next((algorithm.name for algorithm in algorithms if suggest_domains(algorithm)), "")
        )
        self._show_default_ranges()

    def _show_default_ranges(self) -> None:
        self._list_presets("default")
        self._show_domains(suggest_domains(self.algorithm))

    def _show_domains(self, domains: Sequence[Domain]) -> None:
        sweeps = [Sweep(domain.field.name, split_values(domain.format_setting())) for domain in domains]
        self.range_editor.show_sweeps(sweeps, [self.algorithm])

    def _store_edit(self) -> None:
        self._is_edited = True
        self._store_design()

    def _store_design(self) -> None:
        try:
            self._model.edit_design(self._build_plan())
        except InputError as error:
            self._model.edit_design(None, error.text)
        self.changed.emit()

    def _build_plan(self) -> TuningPlan:
        forms = self.limits_form, self.options_form, self.execution_form
        limits, options, execution = values = [form.read_values() for form in forms]
        if None in values:
            raise InputError(Text("A setting needs correcting before this can run."))
        self._model.cluster_address, settings = execution.cluster, {}
        for sweep in self.range_editor.sweeps:
            if sweep.key in settings:
                raise InputError(Text("'{key}' is swept twice. List its values once.", key=sweep.key))
            settings[sweep.key] = ",".join(sweep.values)
        design, preset = self._model.design, self.preset_box.currentData()
        is_same_preset = design is not None and (design.algorithm, design.preset) == (self.algorithm, preset)
        return TuningPlan(
            tuple(self.instance_picker.checked_instances),
            self.algorithm.name,
            settings,
            preset,
            options,
            Budget(limits.time, limits.steps, limits.target, execution.seed, execution.threads),
            design.preset_values if design and is_same_preset else None,
        )


def _suggest_values(field: Field) -> list[str]:
    return list(split_values(suggest_domain(field).format_setting()))
