"""The fields of the figure dialog for a map, board or other canvas, which keeps its size on screen."""

import dataclasses

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gui.app.task_queue import task_queue
from gui.app.theme import DARK, LIGHT, theme
from gui.app.translation import tr
from gui.export.figures import Drawing, capture_widget, paint_figure, render_image
from gui.export.plot_editor import create_background_box
from gui.export.plot_painter import FigureStyle
from gui.widgets.common import create_label

TITLE_HEIGHT, TITLE_FONT_PIXELS = 40, 20


def create_canvas_drawing(canvas: QWidget, is_dark: bool) -> Drawing:
    def paint_canvas(painter: QPainter) -> None:
        with theme.override_colours(is_dark):
            paint_figure(canvas, painter)

    return dataclasses.replace(capture_widget(canvas), paint=paint_canvas)


class CanvasEditor(QWidget):
    changed = Signal()

    def __init__(self, canvas: QWidget, style: FigureStyle) -> None:
        super().__init__()
        self._canvas, self._style = canvas, style
        self._previews: dict[bool, QImage] = {}  # By `is_dark`, since a change of theme is slow.
        self.title_field, self.background_box = QLineEdit(), create_background_box(style.is_dark)
        hint = tr("The picture has the size of the view. For a larger one, maximise the view first.")
        self.setLayout(form := QFormLayout())
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("Background"), self.background_box)
        form.addRow(tr("Title"), self.title_field)
        form.addRow(create_label(hint, "muted", wrap=True))
        self.title_field.textChanged.connect(self.changed)
        self.background_box.currentIndexChanged.connect(self.changed)

    @property
    def figure_style(self) -> FigureStyle:
        return dataclasses.replace(self._style, is_dark=self.background_box.currentData())

    def create_drawing(self, is_preview: bool = False) -> Drawing:
        is_dark, title = self.figure_style.is_dark, self.title_field.text().strip()
        drawing, colours = create_canvas_drawing(self._canvas, is_dark), DARK if is_dark else LIGHT
        title_rect = QRect(0, 0, drawing.size.width(), TITLE_HEIGHT if title else 0)
        if is_preview and is_dark not in self._previews:
            with task_queue.mark_busy():
                self._previews[is_dark] = render_image(drawing)

        def paint_titled_canvas(painter: QPainter) -> None:
            painter.fillRect(title_rect, QColor(colours.surface))
            font = self.font()
            font.setPixelSize(TITLE_FONT_PIXELS)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QColor(colours.text))
            text = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, title_rect.width())
            painter.drawText(title_rect, Qt.AlignmentFlag.AlignCenter, text)
            painter.translate(0, title_rect.height())
            if is_preview:
                painter.drawImage(QPoint(), self._previews[is_dark])
            else:
                drawing.paint(painter)

        return dataclasses.replace(
            drawing, size=drawing.size + QSize(0, title_rect.height()), paint=paint_titled_canvas
        )
