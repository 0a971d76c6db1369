"""The dialog that saves a configuration as a named preset."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from gui.app.translation import tr
from gui.widgets.common import ErrorLabel, create_column, create_label
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Parameters
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.storage.presets import MAX_NAME_LENGTH, list_named_presets, validate_preset_name, write_preset


class PresetDialog(QDialog):
    def __init__(
        self, parent: QWidget, problem: Problem, algorithm: Algorithm, parameters: Parameters
    ) -> None:
        super().__init__(parent)
        self._problem, self._algorithm, self._parameters = problem, algorithm, parameters
        self.saved_name: str | None = None
        self.setWindowTitle(tr("Save as preset"))
        self.name_edit, self.error_label = QLineEdit(maxLength=MAX_NAME_LENGTH), ErrorLabel()
        self.name_edit.setAccessibleName(tr("Name"))
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Save | kinds.Cancel)
        self.save_button = buttons.button(kinds.Save)
        hint = tr(
            "Name these parameters of {algorithm}. The preset is then offered in the problem's tab, "
            "in Compare and on the command line.",
            algorithm=tr(algorithm.title),
        )
        widgets = create_label(hint, wrap=True), self.name_edit, self.error_label
        self.setLayout(create_column(*widgets, None, buttons, margins=(12, 12, 12, 10)))
        self.setMinimumWidth(380)
        self.name_edit.textChanged.connect(self._check_name)
        buttons.accepted.connect(self._save_preset)
        buttons.rejected.connect(self.reject)
        self._check_name()

    def _check_name(self) -> None:
        name, error = "", None
        try:
            if self.name_edit.text().strip():
                name = validate_preset_name(self._algorithm, self.name_edit.text())
        except InputError as name_error:
            error = name_error
        self.error_label.set_error(error)
        self.save_button.setEnabled(bool(name))
        is_taken = name in list_named_presets(self._problem, self._algorithm)
        self.save_button.setText(tr("Replace") if is_taken else tr("Save"))

    def _save_preset(self) -> None:
        try:
            self.saved_name = write_preset(
                self._problem, self._algorithm, self.name_edit.text(), self._parameters
            )
        except InputError as error:
            self.error_label.set_error(error)
        else:
            self.accept()


def prompt_save_preset(
    parent: QWidget, problem: Problem, algorithm: Algorithm, parameters: Parameters
) -> str | None:
    """Return the name of the saved preset, or None if the user cancels."""
    dialog = PresetDialog(parent, problem, algorithm, parameters)
    dialog.exec()
    dialog.deleteLater()
    return dialog.saved_name
