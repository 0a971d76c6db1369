"""Lays out text, figures and tables on printed pages."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtCore import QDate, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPicture
from PySide6.QtWidgets import QWidget

from gui.app.theme import LIGHT
from gui.app.translation import tr
from gui.export.figures import flush_layouts, paint_figure
from gui.export.page_output import PageOutput
from gui.widgets.row_table_view import choose_decimal_count
from solvers.io.tables.sheets import Cell

PADDING = 6
MAX_EXACT_DECIMALS = 3
Align = Qt.AlignmentFlag


class PageWriter:
    """Fills pages from the top down. Text is never interpreted as markup."""

    def __init__(self, output: PageOutput, footer: str) -> None:
        self._output, self._painter, self._footer = output, output.painter, footer
        self.width, self._top, self._page_number = output.width, 0, 1
        self._line_height = self._set_font(9).height() + PADDING
        self._draw_footer()

    def start_page(self) -> None:
        self._output.start_page()
        self._top, self._page_number = 0, self._page_number + 1
        self._draw_footer()

    def write_text(self, text: str, point_size: int, bold: bool = False) -> None:
        self._set_font(point_size, bold)
        rect = QRect(0, self._top, self.width, 4 * self._line_height)
        self._top += self._draw_wrapped_text(rect, text, Align.AlignLeft) + PADDING

    def write_figure(self, figure: QWidget) -> None:
        flush_layouts()
        rect = figure.rect().translated(QPoint(0, self._top + PADDING))
        recording = QPicture()  # Qt would paint a widget directly on a printer as a screen-resolution bitmap.
        with QPainter(recording) as recorder:
            paint_figure(figure, recorder)
        self._painter.setClipRect(rect)
        self._painter.drawPicture(rect.topLeft(), recording)
        self._painter.setClipping(False)
        self._painter.setPen(QColor(LIGHT.border))
        self._painter.drawRect(rect)
        self._top += figure.height() + 3 * PADDING

    def write_table(
        self, header: list[str], rows: Sequence[Sequence[Cell]], row_notes: Sequence[str] = ()
    ) -> Iterator[None]:
        """Yield after each page. The header is repeated on every page, and long names wrap.

        Each of `row_notes` is written under its row, from the first text column to the right margin.
        """
        metrics, columns = self._set_font(9, bold=True), range(len(header))
        text_rows = list(zip(*map(_format_column, zip(*rows, strict=True)), strict=True))
        is_text = np.array([any(isinstance(row[column], str) for row in rows) for column in columns])
        longest_texts = (max((row[column] for row in (header, *text_rows)), key=len) for column in columns)
        widths = np.array([metrics.horizontalAdvance(text) + 3 * PADDING for text in longest_texts], float)
        widths[is_text] = fit_widths(widths[is_text], max(self.width - widths[~is_text].sum(), 80))
        offsets = [0, *itertools.accumulate(widths.astype(int).tolist())]

        note_left = offsets[int(is_text.argmax())] + PADDING
        note_rect = QRect(note_left, 0, self.width - note_left - PADDING, self._output.height // 2)

        def measure_note(note: str) -> int:
            bounds = self._set_font(8).boundingRect(note_rect, Qt.TextFlag.TextWordWrap, note)
            return min(bounds.height(), note_rect.height())

        cell_rects = [
            QRect(left + PADDING, 0, right - left - 2 * PADDING, self._output.height // 3)
            for left, right in itertools.pairwise(offsets)
        ]

        def measure_row(row: Sequence[str], note: str) -> int:
            metrics = self._set_font(9)
            heights = [
                min(metrics.boundingRect(rect, Qt.TextFlag.TextWordWrap, text).height(), rect.height())
                for rect, text in itertools.compress(zip(cell_rects, row, strict=True), is_text)
            ]
            return max(heights, default=0) + (measure_note(note) if note else 0)

        def draw_row(row: Sequence[str], note: str = "", bold: bool = False) -> None:
            self._set_font(9, bold)
            top, height = self._top + PADDING // 2, 0
            for column, rect in enumerate(cell_rects):
                alignment = Align.AlignLeft if is_text[column] else Align.AlignRight
                height = max(height, self._draw_wrapped_text(rect.translated(0, top), row[column], alignment))
            if note:
                self._set_font(8)
                height += self._draw_wrapped_text(
                    note_rect.translated(0, top + height), note, Align.AlignLeft
                )
            self._top += height + PADDING
            self._painter.setPen(QColor(LIGHT.muted if bold else LIGHT.border))
            self._painter.drawLine(0, self._top, self.width, self._top)

        draw_row(header, bold=True)
        for row, note in itertools.zip_longest(text_rows, row_notes, fillvalue=""):
            if self._top + measure_row(row, note) > self._output.height - 3 * self._line_height:
                yield
                self.start_page()
                draw_row(header, bold=True)
            draw_row(row, note)
        yield

    def _draw_wrapped_text(self, rect: QRect, text: str, alignment: Align) -> int:
        """Return the height that `text` occupies in `rect`."""
        flags = alignment | Align.AlignTop | Qt.TextFlag.TextWordWrap
        self._painter.drawText(rect, flags, text)
        return min(self._painter.boundingRect(rect, flags, text).height(), rect.height())

    def _set_font(self, point_size: int, bold: bool = False) -> QFontMetrics:
        font = QFont()
        font.setPointSize(point_size)
        font.setBold(bold)
        self._painter.setFont(font)
        self._painter.setPen(QColor(LIGHT.text))
        return self._painter.fontMetrics()

    def _draw_footer(self) -> None:
        title = self._set_font(8).elidedText(self._footer, Qt.TextElideMode.ElideRight, self.width // 2)
        text = tr("{title}  ·  page {number}", title=title, number=self._page_number)
        page_rect, date = QRect(0, 0, self.width, self._output.height), QDate.currentDate()
        self._painter.setPen(QColor(LIGHT.muted))
        self._painter.drawText(page_rect, Align.AlignBottom, date.toString(Qt.DateFormat.ISODate))
        self._painter.drawText(page_rect, Align.AlignBottom | Align.AlignRight, text)


def fit_widths(widths: np.ndarray, total_width: float) -> np.ndarray:
    """Resize `widths` to sum to `total_width`. Only the widest shrink, so short texts do not wrap."""
    if widths.sum() <= total_width:
        return widths * total_width / max(widths.sum(), 1)
    ascending = np.sort(widths)
    caps = (total_width - (ascending.cumsum() - ascending)) / np.arange(len(widths), 0, -1)
    return np.minimum(widths, caps.max())


def _format_column(column: Sequence[Cell]) -> list[str]:
    """Format all numbers with one decimal count, which is exact if MAX_EXACT_DECIMALS suffices."""
    numbers = [cell for cell in column if isinstance(cell, int | float)]
    for decimal_count in range(MAX_EXACT_DECIMALS + 1):
        if all(round(number, decimal_count) == round(number, 9) for number in numbers):
            break
    else:
        decimal_count = max(choose_decimal_count(numbers), 2)
    return [f"{cell:,.{decimal_count}f}" if isinstance(cell, int | float) else cell or "" for cell in column]
