"""The editable table of jobs. Entering text in its empty last row adds a job."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView

from gui.app.translation import tr, tr_data
from gui.widgets.common import ThemedAction, format_tooltip, set_tooltip
from gui.widgets.editable_table import ApplyEdit, EditableTable, EditableTableModel
from gui.widgets.row_table_view import ROOT, Index, Role, get_alignment, get_selected_rows
from solvers.problems.scheduling.editing import format_cell, remove_jobs, set_cell, set_extra_cell
from solvers.problems.scheduling.instance import PLAIN_TIME_SCALE, SchedulingInstance, SchedulingJob

FIELDS = SchedulingJob._fields
DEFAULT_COLUMN_WIDTH = 62
MAX_COLUMN_WIDTH = 180
MEASURED_ROW_COUNT = 50


class _JobsTableModel(EditableTableModel):
    retains_invalid_text = True

    def __init__(self) -> None:
        super().__init__(
            (tr("Name"), tr("The name of the job.")),
            (tr("Time"), tr("The processing time on the machine.")),
            (tr("Weight"), tr("The job's weight in a weighted objective.")),
            (tr("Due"), tr("The due date. If it is empty, the job is never late.")),
            (tr("Release"), tr("The release date: the earliest time at which the job can start.")),
        )
        self._field_headers = self.headers

    def set_instance(self, instance: SchedulingInstance) -> None:
        """Insert or remove rows at the end, because a reset would clear the current cell."""
        if (headers := self._create_headers(instance)) != list(self.headers):
            self.beginResetModel()
            self.instance, self.row_count, self.headers = instance, len(instance.jobs) + 1, headers
            self.endResetModel()
        old_count, new_count = self.row_count, len(instance.jobs) + 1
        if new_count != old_count:
            begin_resize = self.beginInsertRows if new_count > old_count else self.beginRemoveRows
            begin_resize(ROOT, min(old_count, new_count), max(old_count, new_count) - 1)
        self.instance, self.row_count = instance, new_count
        if new_count != old_count:
            (self.endInsertRows if new_count > old_count else self.endRemoveRows)()
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, new_count - 1)

    def format_cell(self, row: int, column: int) -> str:
        if row == self.row_count - 1:
            return ""
        if column >= len(FIELDS):
            return self.instance.extra_columns.columns[column - len(FIELDS)][row]
        return format_cell(self.instance, row, FIELDS[column])

    def replace_cell(self, row: int, column: int, text: str) -> SchedulingInstance:
        if column >= len(FIELDS):
            return set_extra_cell(self.instance, row, column - len(FIELDS), text)
        return set_cell(self.instance, row, FIELDS[column], text)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if index.column() >= len(FIELDS):
            if role == Role.TextAlignmentRole:
                return get_alignment(is_number=False)
            if role == Role.ToolTipRole:
                return format_tooltip(self.format_cell(index.row(), index.column()))
        return super().data(index, role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            return get_alignment(0 < section < len(FIELDS))
        is_last_row = orientation == Qt.Orientation.Vertical and section == self.row_count - 1
        return (
            "+"
            if is_last_row and role == Role.DisplayRole
            else super().headerData(section, orientation, role)
        )

    def _create_headers(self, instance: SchedulingInstance) -> list[tuple[str, str]]:
        headers = [
            (tr_data(instance.time_scale.format_header(field, title)), tooltip)
            for field, (title, tooltip) in zip(FIELDS, self._field_headers, strict=True)
        ]
        return headers + [(header, header) for header in instance.extra_columns.headers]


class JobsTable(EditableTable):
    def __init__(self, apply_edit: ApplyEdit, paste_table: Callable[[], None]) -> None:
        super().__init__(tr("Jobs"), _JobsTableModel(), apply_edit)
        self.table.horizontalHeader().setDefaultSectionSize(DEFAULT_COLUMN_WIDTH)
        self.table.horizontalHeader().setResizeContentsPrecision(MEASURED_ROW_COUNT)
        self.table.setHorizontalScrollMode(self.table.ScrollMode.ScrollPerPixel)
        self.table.horizontalHeader().setMinimumSectionSize(56)
        self.add_action = ThemedAction(self, tr("Add"), lambda: self.edit_cell(self.model.row_count - 1, 0))
        self.remove_action = ThemedAction(self, tr("Remove"), self.remove_selected_jobs)
        self.paste_action = ThemedAction(self, tr("Paste a table"), paste_table)
        tooltip = tr("Replace the jobs with rows copied from a spreadsheet, with their headers.")
        set_tooltip(self.paste_action, tooltip)
        self.add_buttons(self.add_action, self.remove_action, self.paste_action)

    def show_instance(self, instance: SchedulingInstance) -> None:
        """Fit the columns to units, dates and extra columns. Otherwise the names take the spare width."""
        previous = self.model.instance
        super().show_instance(instance)
        is_same_layout = previous is not None and _get_layout_key(previous) == _get_layout_key(instance)
        header, is_plain = self.table.horizontalHeader(), _get_layout_key(instance) == (PLAIN_TIME_SCALE, ())
        mode = QHeaderView.ResizeMode.Stretch if is_plain else QHeaderView.ResizeMode.Interactive
        header.setSectionResizeMode(0, mode)
        header.setStretchLastSection(not is_plain)
        for column in range(is_plain, header.count()):
            width = DEFAULT_COLUMN_WIDTH if is_plain else self._measure_column(column)
            header.resizeSection(column, max(width, header.sectionSize(column)) if is_same_layout else width)

    def _measure_column(self, column: int) -> int:
        header_width = self.table.horizontalHeader().sectionSizeHint(column)
        return min(max(self.table.sizeHintForColumn(column), header_width), MAX_COLUMN_WIDTH)

    def set_read_only(self, read_only: bool) -> None:
        self.model.read_only = read_only
        for action in (self.add_action, self.remove_action, self.paste_action):
            action.setEnabled(not read_only)

    def remove_selected_jobs(self) -> None:
        rows = set(get_selected_rows(self.table))
        self._apply_edit(lambda: remove_jobs(self.model.instance, rows))
        self.show_instance(self.model.instance)
        self.table.clearSelection()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste_action.trigger()
        elif event.key() == Qt.Key.Key_Escape:
            self.show_instance(self.model.instance)
        else:
            super().keyPressEvent(event)


def _get_layout_key(instance: SchedulingInstance) -> tuple[object, ...]:
    return instance.time_scale, instance.extra_columns.headers
