"""The row that selects, saves and deletes the presets of the selected algorithm."""

import contextlib
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMessageBox, QWidget

from gui.app.translation import tr
from gui.models.formatting import format_preset
from gui.models.settings import SettingsModel
from gui.widgets.common import (
    ThemedAction,
    ValueComboBox,
    create_icon_button,
    create_label,
    create_row,
    set_tooltip,
)
from gui.widgets.parameter_form import create_field_grid
from gui.widgets.preset_dialog import prompt_save_preset
from solvers.core.parameters import to_dict
from solvers.errors import InputError
from solvers.storage.presets import create_preset_parameters, delete_preset, list_named_presets


class PresetRow(QWidget):
    """A named preset only sets the fields, so it is displayed for as long as they hold its values."""

    failed = Signal(object)  # An InputError.

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self._settings = settings
        self._named_values: dict[str, dict[str, Any]] = {}
        self.preset_box = ValueComboBox()
        self.preset_box.setAccessibleName(tr("Preset"))
        set_tooltip(self.preset_box, tr("Choosing a preset sets every field below."))
        self.save_action = ThemedAction(self, tr("Save as preset…"), self._save_preset, icon="save")
        self.delete_action = ThemedAction(self, tr("Delete this preset"), self._delete_preset, icon="delete")
        self._save_button, self.delete_button = map(
            create_icon_button, (self.save_action, self.delete_action)
        )
        self.setLayout(grid := create_field_grid())
        grid.addWidget(create_label(tr("Preset")), 0, 0)
        buttons = self._save_button, self.delete_button
        grid.addLayout(create_row(self.preset_box, *buttons, spacing=2, grow=self.preset_box), 0, 1)
        self.preset_box.activated.connect(self._store_preset)

    def list_presets(self) -> None:
        """Call this when the algorithm changes."""
        problem, algorithm = self._settings.problem, self._settings.algorithm
        names, self._named_values = list_named_presets(problem, algorithm), {}
        for name in names:
            with contextlib.suppress(InputError):  # Selecting a damaged preset reports it.
                self._named_values[name] = to_dict(create_preset_parameters(problem, algorithm, name)[1])
        built_in = [(name, format_preset(name)) for name in algorithm.preset_names]
        self.preset_box.set_items([*built_in, *((name, name) for name in names)])
        self.show_preset()

    def showEvent(self, event: QShowEvent) -> None:
        """The Tune page may have saved a preset."""
        self.list_presets()
        super().showEvent(event)

    def show_preset(self) -> None:
        parameters, selected = self._settings.parameters, self.preset_box.currentData()
        values = to_dict(parameters) if parameters else None
        names = [name for name, named_values in self._named_values.items() if named_values == values]
        base_values = to_dict(self._settings.algorithm.create_parameters(self._settings.preset))
        if selected not in names:
            selected = names[0] if names and values != base_values else self._settings.preset
        self.preset_box.select_value(selected)
        self._save_button.setVisible(selected not in names)
        self.delete_button.setVisible(selected in names)
        self.save_action.setEnabled(parameters is not None)

    def _store_preset(self) -> None:
        settings = self._settings
        try:
            base_preset, parameters = create_preset_parameters(
                settings.problem, settings.algorithm, name := self.preset_box.currentData()
            )
        except InputError as error:
            self.show_preset()
            self.failed.emit(error)
            return
        settings.select_algorithm(settings.algorithm.name, base_preset)
        self.preset_box.select_value(name)
        settings.update_parameters(to_dict(parameters))

    def _save_preset(self) -> None:
        settings = self._settings
        if (parameters := settings.parameters) is None:
            return
        if name := prompt_save_preset(self, settings.problem, settings.algorithm, parameters):
            self.list_presets()
            self.preset_box.select_value(name)
            self.show_preset()

    def _delete_preset(self) -> None:
        name, buttons = self.preset_box.currentData(), QMessageBox.StandardButton
        question = tr("Delete the preset '{name}'?", name=name)
        if (
            QMessageBox.question(self, "Annealab", question, buttons.Yes | buttons.No, buttons.No)
            == buttons.Yes
        ):
            try:
                delete_preset(self._settings.problem, self._settings.algorithm, name)
            except InputError as error:
                self.failed.emit(error)
            self.list_presets()
