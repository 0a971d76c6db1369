"""The dialog that previews, edits and saves a figure."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from gui.app.task_queue import task_queue
from gui.app.theme import theme
from gui.app.translation import tr
from gui.export.canvas_editor import CanvasEditor
from gui.export.figures import WRITERS, Drawing, render_image
from gui.export.plot_editor import PlotEditor
from gui.widgets.common import ErrorLabel, create_column, create_label, create_row
from gui.widgets.dialogs import prompt_save_path, sanitise_file_stem
from solvers.errors import InputError
from solvers.io.atomic import write_atomically
from solvers.storage.source_guard import check_export_path

EDITOR_WIDTH = 340
DIALOG_SIZE = 1120, 560
PREVIEW_DELAY_MS = 60  # So that typing does not wait for a plot of many points.


class FigurePreview(QWidget):
    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self.drawing = drawing
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(320, 240)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.drawing.size.toSizeF()
        frame = QRectF(self.rect())
        frame.setSize(size.scaled(frame.size() - QSizeF(2, 2), Qt.AspectRatioMode.KeepAspectRatio))
        frame.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.fillRect(frame.adjusted(-1, -1, 1, 1), QColor(theme.colours.faint))
            painter.setClipRect(frame)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(frame.topLeft())
            painter.scale(frame.width() / size.width(), frame.width() / size.width())
            self.drawing.paint(painter)


class FigureDialog(QDialog):
    """It stays open if saving fails or is cancelled, so that the edits are retained."""

    exported = Signal(object)  # The path.

    def __init__(
        self,
        parent: QWidget,
        editor: PlotEditor | CanvasEditor,
        default_stem: str,
        list_source_paths: Callable[[], Iterable[Path]],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Save a picture"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.editor, self._default_stem, self._list_source_paths = editor, default_stem, list_source_paths
        self.preview, self.error_label = FigurePreview(editor.create_drawing(is_preview=True)), ErrorLabel()
        self._size_label = create_label(role="muted")
        buttons, roles = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel), QDialogButtonBox.ButtonRole
        self.save_button = buttons.addButton(tr("Save…"), roles.AcceptRole)
        self.copy_button = buttons.addButton(tr("Copy picture"), roles.ActionRole)
        self.save_button.setDefault(True)
        editor.setFixedWidth(theme.scale_size(EDITOR_WIDTH))
        body = create_row(editor, self.preview, spacing=12, grow=self.preview)
        footer = create_row(self._size_label, None, buttons)
        self.setLayout(create_column(body, self.error_label, footer, margins=(12, 12, 12, 10), grow=body))
        self.resize(*DIALOG_SIZE)
        self._preview_timer = QTimer(self, singleShot=True, interval=PREVIEW_DELAY_MS)
        self._preview_timer.timeout.connect(self._update_preview)
        editor.changed.connect(self._preview_timer.start)
        buttons.accepted.connect(self._save_figure)
        buttons.rejected.connect(self.reject)
        self.copy_button.clicked.connect(self._copy_figure)
        self._update_preview()

    def _update_preview(self) -> None:
        drawing = self.preview.drawing = self.editor.create_drawing(is_preview=True)
        size = drawing.size * drawing.pixel_ratio
        text = tr("SVG, PDF, or PNG of {width} × {height} pixels", width=size.width(), height=size.height())
        self._size_label.setText(text)
        self.preview.update()

    def _copy_figure(self) -> None:
        with task_queue.mark_busy():
            QGuiApplication.clipboard().setImage(render_image(self.editor.create_drawing()))
        self._size_label.setText(tr("The picture is on the clipboard."))

    def _save_figure(self) -> None:
        self.save_button.setFocus()  # Commits a name that is being edited.
        formats = {".png": tr("PNG image"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF drawing")}
        stem = sanitise_file_stem(self.editor.title_field.text() or self._default_stem)
        if not (path := prompt_save_path(self, self.windowTitle(), stem, formats)):
            return
        try:
            check_export_path(path, self._list_source_paths())
            with task_queue.mark_busy():
                write_atomically(path, WRITERS[path.suffix.lower()](self.editor.create_drawing()))
        except InputError as error:
            self.error_label.set_error(error)
        else:
            self.exported.emit(path)
            self.accept()
