"""The commands that save or copy the visible plots and canvases as images."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from gui.app.task_queue import task_queue
from gui.app.translation import tr
from gui.export.canvas_editor import CanvasEditor, create_canvas_drawing
from gui.export.figure_dialog import FigureDialog
from gui.export.figures import find_figures, get_figure_title, render_image
from gui.export.plot_editor import PlotEditor, create_plot_drawing
from gui.export.plot_painter import FigureStyle
from gui.widgets.common import ThemedAction
from gui.widgets.history_chart import HistoryChart
from gui.widgets.plot_spec import PlotSpec


class ImageActions(QObject):
    """Acts on the figures that are descendants of `parent`, in the style of the last one that was saved."""

    exported = Signal(object)  # The path.

    def __init__(self, parent: QWidget, list_source_paths: Callable[[], Iterable[Path]]) -> None:
        super().__init__(parent)
        self._parent, self._list_source_paths = parent, list_source_paths
        self._style = FigureStyle()
        self.save_menu = QMenu(tr("Save a p&icture"), parent)
        self.copy_menu = QMenu(tr("&Copy a picture"), parent)
        self.save_menu.aboutToShow.connect(lambda: self._fill_menu(self.save_menu, self.open_dialog, "…"))
        self.copy_menu.aboutToShow.connect(lambda: self._fill_menu(self.copy_menu, self.copy_image, ""))

    def create_context_actions(self, parent: QObject, figure: QWidget) -> list[QAction]:
        return [
            ThemedAction(parent, tr("Copy picture"), functools.partial(self.copy_image, figure)),
            ThemedAction(parent, tr("Save picture…"), functools.partial(self.open_dialog, figure)),
        ]

    def copy_image(self, figure: QWidget) -> None:
        spec, style = _create_plot_spec(figure), self._style
        drawing = create_plot_drawing(spec, style) if spec else create_canvas_drawing(figure, style.is_dark)
        with task_queue.mark_busy():
            QGuiApplication.clipboard().setImage(render_image(drawing))

    def open_dialog(self, figure: QWidget) -> FigureDialog:
        spec = _create_plot_spec(figure)
        editor = PlotEditor(spec, self._style) if spec else CanvasEditor(figure, self._style)
        dialog = FigureDialog(self._parent, editor, get_figure_title(figure), self._list_source_paths)
        dialog.exported.connect(self._store_style)
        dialog.exported.connect(self.exported)
        dialog.open()
        return dialog

    def _store_style(self) -> None:
        if isinstance(dialog := self.sender(), FigureDialog):
            self._style = dialog.editor.figure_style

    def _fill_menu(self, menu: QMenu, callback: Callable[[QWidget], object], suffix: str) -> None:
        menu.clear()
        for figure in find_figures(self._parent):
            text = get_figure_title(figure).replace("&", "&&") + suffix
            menu.addAction(ThemedAction(menu, text, functools.partial(callback, figure)))


def _create_plot_spec(figure: QWidget) -> PlotSpec | None:
    """Return None for a canvas. The chart of an experiment offers its Figure through `create_figure`."""
    if isinstance(figure, HistoryChart):
        return figure.create_plot_spec()
    create_figure = getattr(figure, "create_figure", lambda: None)
    return PlotSpec.from_figure(shapes) if (shapes := create_figure()) else None
