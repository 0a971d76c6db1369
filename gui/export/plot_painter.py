"""Paints a PlotSpec for a slide or a paper. Its pens have real widths, so they scale with the figure."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from gui.app.theme import DARK, LIGHT, apply_opacity
from gui.export.axis_layout import AxisLayout
from gui.widgets.plot_spec import PlotSpec
from solvers.experiments.figure import PALETTE_SIZE, Shape

DPI = 300  # Of the painter's coordinates, and so of a PNG file.
CM_PER_INCH, POINTS_PER_INCH = 2.54, 72
TEXT_FACTORS = (0.85, 0.75, 0.65, 0.55, 0.45)  # Of the text size. Crowded labels use the first that fits.
MAX_NAME_FRACTION = 0.4  # Of the figure's width, for the category labels of the y axis.
LINE_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
WRAP_FLAGS = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
Align = Qt.AlignmentFlag


@dataclass(frozen=True)
class FigureStyle:
    width_cm: float = 24
    height_cm: float = 13.5
    font_points: float = 16
    line_points: float = 2
    is_dark: bool = False

    @property
    def pixel_size(self) -> QSize:
        return QSize(*(round(cm / CM_PER_INCH * DPI) for cm in (self.width_cm, self.height_cm)))


class PlotPainter:
    def __init__(self, spec: PlotSpec, style: FigureStyle, painter: QPainter) -> None:
        self._spec, self._painter, self._colours = spec, painter, DARK if style.is_dark else LIGHT
        self._line_width = style.line_points * DPI / POINTS_PER_INCH
        self._em = style.font_points * DPI / POINTS_PER_INCH
        self._rect = QRectF(QPointF(), style.pixel_size.toSizeF())  # What is not yet allocated.
        shapes = spec.visible_shapes
        self._x = AxisLayout(spec.x, [shape.x for shape in shapes])
        self._y = AxisLayout(spec.y, [shape.y for shape in shapes])

    def paint_plot(self) -> None:
        spec, painter, margin = self._spec, self._painter, self._em / 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(self._rect, QColor(self._colours.surface))
        self._rect.adjust(margin, margin, -margin, -margin)
        self._set_font(1.15, is_bold=True)
        self._paint_paragraph(spec.title, self._colours.text, is_at_top=True)
        self._set_font(0.7)
        self._paint_paragraph(spec.note, self._colours.muted, is_at_top=False)
        self._paint_legend()
        self._paint_axes()
        painter.setClipRect(self._rect, Qt.ClipOperation.IntersectClip)
        for shape in sorted(spec.visible_shapes, key=lambda shape: shape.kind != "area"):
            self._paint_shape(shape)
        self._set_font(0.8)
        for caption in spec.captions:
            x, y = float(self._x.to_pixels(caption.x)), float(self._y.to_pixels(caption.y))
            self._paint_text(x, y, caption.text, 0.5)

    def _set_font(self, factor: float, is_bold: bool = False) -> QFontMetricsF:
        font = QFont()
        font.setPixelSize(max(round(factor * self._em), 1))
        font.setBold(is_bold)
        self._painter.setFont(font)
        return QFontMetricsF(font)

    def _paint_text(self, x: float, y: float, text: str, anchor: float) -> None:
        """Centre `text` on `y`, with the fraction `anchor` of its width to the left of `x`."""
        if math.isfinite(x + y):
            metrics = QFontMetricsF(self._painter.font())
            self._painter.setPen(QColor(self._colours.text))
            origin = QPointF(x - anchor * metrics.horizontalAdvance(text), y + metrics.capHeight() / 2)
            self._painter.drawText(origin, text)

    def _paint_paragraph(self, text: str, colour: str, is_at_top: bool) -> None:
        if text:
            flags = (
                Align.AlignHCenter
                | (Align.AlignTop if is_at_top else Align.AlignBottom)
                | Qt.TextFlag.TextWordWrap
            )
            height = QFontMetricsF(self._painter.font()).boundingRect(self._rect, flags, text).height()
            self._painter.setPen(QColor(colour))
            self._painter.drawText(self._rect, flags, text)
            self._rect.adjust(0, height * is_at_top, 0, -(height + self._em / 4) * (not is_at_top))

    def _paint_legend(self) -> None:
        """Wrap the entries in left-aligned rows, with smaller text if they take a third of the height."""
        entries = [
            item for item in self._spec.series if self._spec.has_legend and item.is_visible and item.label
        ]
        for factor in TEXT_FACTORS:
            metrics, rows = self._set_font(factor), list[list[tuple[int, str, float]]]()
            sample_width, row_height = 2 * metrics.height(), 1.1 * metrics.height()
            for entry in entries:
                label = metrics.elidedText(
                    entry.label, Qt.TextElideMode.ElideMiddle, self._rect.width() - sample_width
                )
                width = metrics.horizontalAdvance(label) + 1.4 * sample_width
                if not rows or sum(item[2] for item in rows[-1]) + width > self._rect.width():
                    rows.append([])
                rows[-1].append((entry.key, label, width))
            if len(rows) * row_height < self._rect.height() / 3:
                break
        self._rect.adjust(0, 0, 0, -len(rows) * row_height)
        legend_width = max((sum(item[2] for item in row) for row in rows), default=0)
        for index, row in enumerate(rows):
            x = self._rect.center().x() - (legend_width - 0.4 * sample_width) / 2
            y = self._rect.bottom() + (index + 0.6) * row_height
            for key, label, width in row:
                self._painter.setPen(self._create_pen(key, min_width=self._em / 8))
                self._painter.drawLine(QLineF(x, y, x + 0.8 * sample_width, y))
                self._paint_text(x + sample_width, y, label, 0)
                x += width

    def _paint_axes(self) -> None:
        """Paint the labels, ticks and grid, and leave `_rect` as the plot's area."""
        x, y, rect, painter, gap = self._x, self._y, self._rect, self._painter, self._em / 3
        label_height, outer_rect = self._set_font(1).height(), QRectF(rect)
        tick_height = self._set_font(TEXT_FACTORS[0]).height()
        bottom_margin = tick_height + gap + label_height * bool(x.spec.label)
        rect.adjust(label_height * bool(y.spec.label) + gap, tick_height / 2, -self._em, -bottom_margin)
        y.start, y.end = rect.bottom(), min(rect.top(), rect.bottom() - 1)
        name_size = QSizeF(MAX_NAME_FRACTION * outer_rect.width(), y.unit_length)
        metrics = self._fit_names(y.spec.names, name_size)
        y_ticks = y.list_ticks(metrics.height() * (0.9 if y.spec.names else 1.8))
        label_width = max((metrics.horizontalAdvance(label) for _, label in y_ticks), default=0)
        label_size = QSizeF(
            min(label_width + 1, name_size.width()), max(name_size.height(), metrics.height())
        )
        rect.adjust(label_size.width() + gap, 0, 0, 0)
        for pixel, label in y_ticks:
            if y.spec.names:
                corner = QPointF(rect.left() - gap - label_size.width(), pixel - label_size.height() / 2)
                self._paint_name(QRectF(corner, label_size), label)
            else:
                self._paint_text(rect.left() - gap, pixel, label, 1)
        x.start, x.end = rect.left(), max(rect.right(), rect.left() + 1)
        unbroken_names = tuple(name.replace(" ", "_") for name in x.spec.names)  # They have one line.
        metrics = self._fit_names(unbroken_names, QSizeF(x.unit_length - gap, tick_height + 1))
        x_labels = x.spec.names or [label for _, label in x.list_ticks(4 * self._em)]
        spacing = gap if x.spec.names else 2 * self._em
        x_ticks = x.list_ticks(max(map(metrics.horizontalAdvance, x_labels), default=0) + spacing)
        for pixel, label in x_ticks:
            self._paint_text(pixel, rect.bottom() + gap + tick_height / 2, label, 0.5)
        grid = [QLineF(pixel, rect.top(), pixel, rect.bottom()) for pixel, _ in x_ticks if not x.spec.names]
        grid += [QLineF(rect.left(), pixel, rect.right(), pixel) for pixel, _ in y_ticks if not y.spec.names]
        painter.setPen(QPen(QColor(self._colours.border), self._em / 30))
        painter.drawLines(grid)
        painter.setPen(QPen(QColor(self._colours.muted), self._em / 16))
        painter.drawPolyline([rect.topLeft(), rect.bottomLeft(), rect.bottomRight()])
        self._paint_axis_labels(outer_rect)

    def _fit_names(self, names: tuple[str, ...], size: QSizeF) -> QFontMetricsF:
        """Select the largest font in which each of `names`, wrapped, fits `size`."""
        for factor in TEXT_FACTORS:
            metrics = self._set_font(factor)
            if all(_fits_when_wrapped(metrics, name, size) for name in names):
                break
        return metrics

    def _paint_name(self, rect: QRectF, name: str) -> None:
        metrics = QFontMetricsF(self._painter.font())
        if not _fits_when_wrapped(metrics, name, rect.size()):
            name = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, rect.width())
        self._painter.setPen(QColor(self._colours.text))
        self._painter.drawText(rect, Align.AlignRight | Align.AlignVCenter | WRAP_FLAGS, name)

    def _paint_axis_labels(self, outer_rect: QRectF) -> None:
        painter, centre, metrics = self._painter, self._rect.center(), self._set_font(1)
        self._paint_text(
            centre.x(),
            outer_rect.bottom() - metrics.height() / 2,
            self._fit_font(self._x.spec.label, self._rect.width()),
            0.5,
        )
        painter.save()
        painter.translate(outer_rect.left() + metrics.height() / 2, centre.y())
        painter.rotate(-90)
        self._paint_text(0, 0, self._fit_font(self._y.spec.label, self._rect.height()), 0.5)
        painter.restore()

    def _fit_font(self, text: str, length: float) -> str:
        """Shrink the font by up to half to fit `text` in `length`. Return `text`, elided if need be."""
        factor = min(max(0.97 * length / (self._set_font(1).horizontalAdvance(text) or 1), 0.5), 1)
        return self._set_font(factor).elidedText(text, Qt.TextElideMode.ElideRight, length)

    def _create_pen(self, key: int, opacity: float = 1, min_width: float = 0) -> QPen:
        colour = apply_opacity(self._colours.get_series_colour(key), opacity)
        style = LINE_STYLES[key // PALETTE_SIZE % len(LINE_STYLES)]
        width = max(self._line_width, min_width)
        return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)

    def _paint_shape(self, shape: Shape) -> None:
        painter, pen = self._painter, self._create_pen(shape.series, shape.opacity)
        x, y = self._x.to_pixels(shape.x), self._y.to_pixels(shape.y)
        is_finite = np.isfinite(x) & np.isfinite(y)
        is_line = shape.kind == "line" and is_finite.sum() > 1
        painter.setPen(pen if is_line else Qt.PenStyle.NoPen)
        painter.setBrush(Qt.BrushStyle.NoBrush if is_line else pen.color())
        if is_line:
            for indices in np.split(np.arange(len(x)), np.flatnonzero(~is_finite)):
                painter.drawPolyline(_create_polygon(x[indices], y[indices]))
        elif shape.kind == "area":
            painter.drawPolygon(_create_polygon(x, y))
        else:
            radius = self._line_width / 2 + self._em / 8
            for point in _create_polygon(x, y).toList():
                painter.drawEllipse(point, radius, radius)


def _fits_when_wrapped(metrics: QFontMetricsF, text: str, size: QSizeF) -> bool:
    needed = metrics.boundingRect(QRectF(QPointF(), size), WRAP_FLAGS, text)
    return needed.width() <= size.width() and needed.height() <= size.height()


def _create_polygon(x: np.ndarray, y: np.ndarray) -> QPolygonF:
    """Omit the points that are not finite."""
    is_finite = np.isfinite(x) & np.isfinite(y)
    return QPolygonF(list(map(QPointF, x[is_finite].tolist(), y[is_finite].tolist(), strict=True)))
