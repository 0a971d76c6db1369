"""The table of finished runs, used by the problem tabs and the Compare tab."""

import contextlib
import functools
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QTreeWidget, QTreeWidgetItem

from gui.app.theme import theme
from gui.app.translation import tr
from gui.models.run_list import RunList
from gui.widgets.common import ThemedAction, format_tooltip, get_swatch_icon, paint_hint
from gui.widgets.row_table_view import begin_editing, get_alignment
from gui.widgets.table_clipboard import TableClipboard
from solvers.storage.run import Run

CHECK_BOX_PADDING = 12


@dataclass(frozen=True)
class RunColumn:
    title: str
    cells: Sequence[str]  # One per run.
    is_numeric: bool = False
    is_hidden: bool = False
    tooltip: str = ""


@dataclass(frozen=True)
class RunTableContent:
    columns: Sequence[RunColumn]  # The first also gets each run's check box and colour.
    row_tooltips: Sequence[str] = ()
    dimmed_runs: Collection[Run] = ()


class RunTable(QTreeWidget):
    """A view of a RunList. `create_content` supplies the columns, and `hint` is shown while it is empty.

    With `is_editable`, runs can be renamed in the first column and recoloured.
    """

    def __init__(
        self,
        runs: RunList,
        accessible_name: str,
        hint: str,
        create_content: Callable[[], RunTableContent],
        is_editable: bool = False,
    ) -> None:
        super().__init__()
        self._runs, self._hint = runs, hint
        self._create_content, self._is_editable = create_content, is_editable
        self._is_updating_model = False
        self.setAccessibleName(accessible_name)
        TableClipboard(self)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        shortcuts = ("Del", "Backspace") if is_editable else ()
        self.delete_action = ThemedAction(
            self, tr("&Delete run"), runs.remove_selected_runs, *shortcuts, icon="delete"
        )
        if is_editable:
            self.rename_action = ThemedAction(self, tr("Re&name"), self._begin_renaming, "F2")
            self.colour_menu = QMenu(tr("&Colour"), self)
            self.colour_menu.aboutToShow.connect(self._fill_colour_menu)
            self.addActions([self.rename_action, self.colour_menu.menuAction()])
            self.itemDoubleClicked.connect(self._begin_renaming)
        self.addAction(self.delete_action)
        self._own_actions = self.actions()
        self.itemSelectionChanged.connect(self._store_selection)
        self.itemChanged.connect(self._store_item)
        runs.selection_changed.connect(self._show_selection)
        runs.changed.connect(self._fill_rows)
        theme.changed.connect(self._fill_rows)
        self.ensurePolished()  # Column widths include the style sheet's padding.
        self._fill_rows()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_hint(self, self._hint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The pane shrinks after a stepped run, which would leave its new row out of view."""
        super().resizeEvent(event)
        if event.size().height() < event.oldSize().height() and (item := self.currentItem()):
            self.scrollToItem(item)

    def _fill_rows(self) -> None:
        if self._is_updating_model:
            return
        content = self._create_content()
        items = [self._create_item(row, content) for row in range(len(self._runs.runs))]
        with QSignalBlocker(self):
            self.clear()
            self.setColumnCount(len(content.columns))
            self.setHeaderLabels([column.title for column in content.columns])
            for index, column in enumerate(content.columns):
                self.headerItem().setToolTip(index, format_tooltip(column.tooltip))
                alignment = get_alignment(column.is_numeric)
                for item in (self.headerItem(), *items):
                    item.setTextAlignment(index, alignment)
            self.addTopLevelItems(items)
        self._show_selection()
        self.setHeaderHidden(not items)
        padding, max_width = (12, 280) if self._is_editable else (0, 250)
        for index, column in enumerate(content.columns):
            self.showColumn(index)
            # resizeColumnToContents would measure only the visible rows.
            widths = [self.sizeHintForIndex(self.indexFromItem(item, index)).width() for item in items]
            width = max([self.header().sectionSizeHint(index), *widths]) + padding
            if index == 0:  # The size hint omits the style sheet's padding around the check box and icon.
                width += CHECK_BOX_PADDING
            self.setColumnWidth(index, min(width, theme.scale_size(max_width)))
            self.setColumnHidden(index, column.is_hidden)

    def _create_item(self, row: int, content: RunTableContent) -> QTreeWidgetItem:
        run, item = self._runs.runs[row], QTreeWidgetItem([column.cells[row] for column in content.columns])
        item.setIcon(0, get_swatch_icon(run.series))
        item.setCheckState(0, Qt.CheckState.Checked if run.checked else Qt.CheckState.Unchecked)
        if self._is_editable:
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        tooltip = format_tooltip(content.row_tooltips[row]) if content.row_tooltips else ""
        is_dimmed = run in content.dimmed_runs
        for index in range(len(content.columns)):
            item.setToolTip(index, tooltip)
            if is_dimmed:
                item.setForeground(index, QColor(theme.colours.muted))
        return item

    def _show_selection(self) -> None:
        runs, current_run = self._runs.runs, self._runs.selected_run
        for action in self._own_actions:
            action.setEnabled(current_run is not None)
        if self._is_updating_model:
            return
        with QSignalBlocker(self):
            self.clearSelection()
            if current_run and (item := self.topLevelItem(runs.index(current_run))):
                self.setCurrentItem(item)
            for run in self._runs.selected_runs:
                if item := self.topLevelItem(runs.index(run)):
                    item.setSelected(True)

    @contextlib.contextmanager
    def _suppress_refresh(self) -> Iterator[None]:
        """Ignore the model's signals: refilling would delete the item that is being edited or clicked."""
        self._is_updating_model = True
        try:
            yield
        finally:
            self._is_updating_model = False

    def _get_run(self, item: QTreeWidgetItem) -> Run:
        return self._runs.runs[self.indexOfTopLevelItem(item)]

    def _store_selection(self) -> None:
        with self._suppress_refresh():
            self._runs.select_runs(map(self._get_run, self.selectedItems()))

    def _store_item(self, item: QTreeWidgetItem) -> None:
        run, name = self._get_run(item), item.text(0).strip() if self._is_editable else None
        with self._suppress_refresh():
            self._runs.update_run(run, item.checkState(0) == Qt.CheckState.Checked, name)
        if self._is_editable:
            with QSignalBlocker(self):
                item.setText(0, run.name)

    def _begin_renaming(self) -> None:
        if items := self.selectedItems():
            begin_editing(self, self.indexFromItem(items[-1], 0))

    def _fill_colour_menu(self) -> None:
        self.colour_menu.clear()
        for index in range(len(theme.colours.series)):
            recolour = functools.partial(self._runs.recolour_selected_runs, index)
            action = ThemedAction(self.colour_menu, tr("Colour {number}", number=index + 1), recolour)
            action.setIcon(get_swatch_icon(index))
            action.setIconVisibleInMenu(True)
            self.colour_menu.addAction(action)
