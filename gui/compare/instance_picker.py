"""Selects a problem and some of its instances: examples, files or the instance in its tab."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import format_title, tr
from gui.compare.checklist import Checklist
from gui.widgets.common import (
    ThemedAction,
    ValueComboBox,
    create_button,
    create_column,
    create_label,
    create_row,
    format_tooltip,
)
from gui.widgets.dialogs import prompt_open_paths
from gui.widgets.message_bar import MessageBar
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Field, get_fields
from solvers.core.problem import Instance, Problem
from solvers.errors import InputError, prefix_errors
from solvers.experiments.plan import get_common_problem
from solvers.io.source import Source
from solvers.io.versioned_json import JSON_SUFFIX
from solvers.problems import get_problem, get_problem_for, get_problems
from solvers.problems.loading import LoadedInstance, list_examples, open_instance, try_load_instance


@functools.cache
def _load_examples(problem: Problem) -> dict[str, Instance]:
    return {name: open_instance(path).instance.trust_code() for name, path in list_examples(problem).items()}


class InstancePicker(QWidget):
    """`show_instances` emits no signal."""

    problem_changed = Signal()  # `changed` follows it.
    changed = Signal()
    instance_requested = Signal(object)  # The selected Problem, whose tab's instance is to be added.

    def __init__(self, message_bar: MessageBar) -> None:
        super().__init__()
        self._message_bar, self._is_default = message_bar, False
        self.problem_box = ValueComboBox(
            (name, tr(problem.title)) for name, problem in get_problems().items()
        )
        self.problem_box.setAccessibleName(tr("Problem"))
        self.problem = get_problem(self.problem_box.currentData())
        self.instance_list = Checklist(tr("Instances"), 3)
        self.add_files_action = ThemedAction(self, tr("Add files…"), self._prompt_for_files)
        self.add_from_tab_action = ThemedAction(
            self, tr("Add from its tab"), lambda: self.instance_requested.emit(self.problem)
        )
        tooltip = tr("The instance that is open in the problem's tab, including its edits.")
        self.add_from_tab_action.setToolTip(format_tooltip(tooltip))
        buttons = (
            create_button(action, flat=True) for action in (self.add_files_action, self.add_from_tab_action)
        )
        header = create_row(
            create_label(tr("Instances"), "heading"), self.problem_box, spacing=12, grow=self.problem_box
        )
        self.setLayout(create_column(header, self.instance_list, create_row(*buttons, None), spacing=3))
        self.problem_box.activated.connect(self._on_problem_selected)
        self.instance_list.itemChanged.connect(self._on_selection_edited)

    @property
    def checked_instances(self) -> list[Instance]:
        return self.instance_list.checked_values

    def list_fields(self, algorithm: Algorithm) -> list[Field]:
        """Return the parameters that suit the first instance, each with the choices that do."""
        fields, instances = get_fields(algorithm.parameters), self.checked_instances
        if not instances:
            return list(fields)
        restricted = []
        for field in fields:
            if (choices := self.problem.list_choices(instances[0], field)) is not None:
                info = dataclasses.replace(
                    field.info, choices={key: field.info.choices[key] for key in choices}
                )
                restricted.append(dataclasses.replace(field, info=info))
        return restricted

    def show_instances(self, instances: Sequence[Instance], is_default: bool = False) -> None:
        """If the selection `is_default`, added instances replace the examples in it."""
        self.problem, self._is_default = get_problem_for(instances[0]), is_default
        self.problem_box.select_value(self.problem.name)
        self._list_instances(instances, instances)

    def add_instances(self, instances: Sequence[Instance]) -> None:
        """Instances of another problem replace the selection."""
        if get_problem_for(instances[0]) is not self.problem:
            self.show_instances(instances)
            self.problem_changed.emit()
        else:
            titles = {example.title for example in _load_examples(self.problem).values() if self._is_default}
            retained = [instance for instance in self.checked_instances if instance.title not in titles]
            self._list_instances([*instances, *self.instance_list.values], [*instances, *retained])
        self._on_selection_edited()

    def replace_instances(self, replacements: Mapping[Instance, Instance]) -> None:
        """Substitute equivalent instances, without a signal."""
        self.instance_list.values = [replacements.get(value, value) for value in self.instance_list.values]

    def add_files(self, paths: Sequence[Path]) -> None:
        """The files decide the problem, unless they also suit the selected one."""

        def load_files() -> list[LoadedInstance]:
            files = [_load_file(path, self.problem) for path in paths]
            get_common_problem([file.instance for file in files])
            return files

        try:
            files = run_in_background(load_files, self, tr("Reading…"))
        except (InputError, MemoryError) as error:
            self._message_bar.show_error(error)
            return
        if files:
            self.add_instances([file.instance for file in files])
            notes = (
                f"{file.instance.title}: {' '.join(map(tr, file.notes))}" for file in files if file.notes
            )
            self._message_bar.show_message("\n".join(notes))

    def _prompt_for_files(self) -> None:
        suffixes = (suffix for problem in get_problems().values() for suffix in problem.formats.suffixes)
        if paths := prompt_open_paths(self, tr("Add instances"), tr("Problems"), (JSON_SUFFIX, *suffixes)):
            self.add_files(paths)

    def _list_instances(self, instances: Sequence[Instance], checked: Sequence[Instance]) -> None:
        titles, problem = {instance.title for instance in instances}, self.problem
        examples = (example for example in _load_examples(problem).values() if example.title not in titles)
        items = (
            (instance, format_title(instance.title), tr(problem.describe_instance(instance)))
            for instance in dict.fromkeys([*instances, *examples])
        )
        self.instance_list.set_items(items, checked)

    def _on_problem_selected(self) -> None:
        if (problem := get_problem(self.problem_box.currentData())) is not self.problem:
            self.show_instances([_load_examples(problem)[problem.default_example]], is_default=True)
            self.problem_changed.emit()
            self.changed.emit()

    def _on_selection_edited(self) -> None:
        self._is_default = False
        self.changed.emit()


def _load_file(path: Path, preferred: Problem) -> LoadedInstance:
    """Code in the file stays untrusted."""
    with prefix_errors(path):
        attempt = try_load_instance(Source.open(path), preferred=preferred)
        if attempt.error:
            raise attempt.error
    assert attempt.loaded
    return attempt.loaded
