"""A plot in the theme's colours, with human-readable tick labels."""

import dataclasses
import html
from collections.abc import Callable, Iterable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame

from gui.app.theme import theme
from gui.widgets.axis_scale import AxisScale
from gui.widgets.common import create_column, create_label, create_row


class NumberAxis(pg.AxisItem):
    def __init__(self, orientation: str) -> None:
        self._axis_scale = AxisScale()
        super().__init__(orientation, maxTickLength=0)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, maxTextLevel=0, tickAlpha=255, tickTextOffset=4)
        self.setStyle(hideOverlappingLabels=orientation == "bottom")

    @property
    def axis_scale(self) -> AxisScale:
        """Only the ticks follow it. Items are given positions."""
        return dataclasses.replace(self._axis_scale, is_log=self.logMode)

    @axis_scale.setter
    def axis_scale(self, scale: AxisScale) -> None:
        if scale != self.axis_scale:
            self._axis_scale = scale
            self.setLogMode(scale.is_log)

    @property
    def is_percentage(self) -> bool:
        return self._axis_scale.is_percentage

    @is_percentage.setter
    def is_percentage(self, is_percentage: bool) -> None:
        self.axis_scale = dataclasses.replace(self.axis_scale, is_percentage=is_percentage)

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        """Return one level of round values, as many as have labels that fit in `size` pixels."""
        max_tick_count = max(size / theme.scale_size(62 if self.orientation == "bottom" else 24), 2)
        return [self.axis_scale.compute_ticks(min(low, high), max(low, high), max_tick_count)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [self.axis_scale.format_tick(value, spacing) for value in values]


def format_legend(
    entries: Iterable[tuple[str, str]],
) -> str:
    return "&nbsp; ".join(
        f'<span style="color:{colour}">■</span>&nbsp;{html.escape(text)}' for text, colour in entries
    )


class Chart(QFrame):
    """A title, a legend and a plot. Add pyqtgraph items to `plot`. A double click resets the zoom."""

    def __init__(self, title: str = "", x_label: str = "", y_axis: NumberAxis | None = None) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.setProperty("figure", True)
        self.title, self.x_label = create_label(title, "title", wrap=True), create_label(x_label, "muted")
        self.title.setMinimumWidth(1)
        self._legend = create_label(role="muted", wrap=True)
        self._legend.setTextFormat(Qt.TextFormat.RichText)
        self._legend.setMinimumWidth(1)
        self.x_axis, self.y_axis = NumberAxis("bottom"), y_axis or NumberAxis("left")
        self.widget = _PlotWidget(axisItems={"bottom": self.x_axis, "left": self.y_axis}, enableMenu=False)
        self.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.widget.setAcceptDrops(False)
        self.widget.setMinimumHeight(48)
        self.plot = self.widget.getPlotItem()
        self.plot.hideButtons()
        self.widget.undo_zoom = self.plot.enableAutoRange
        self.plot.layout.setContentsMargins(0, 6, 1, 0)
        self.plot.showGrid(x=True, y=True, alpha=1)
        for axis in (self.x_axis, self.y_axis):
            axis.setZValue(-1000)
        footer = create_row(self._legend, self.x_label, grow=self._legend)
        footer.setAlignment(self.x_label, Qt.AlignmentFlag.AlignTop)
        self.header_layout = create_row(self.title, spacing=0, grow=self.title)
        self.setLayout(
            create_column(
                self.header_layout, self.widget, footer, margins=(8, 2, 10, 2), spacing=1, grow=self.widget
            )
        )
        theme.changed.connect(self._apply_theme)
        self._apply_theme()

    def set_legend(self, entries: Iterable[tuple[str, str]]) -> None:
        """Set the legend from (label, colour) pairs."""
        self._legend.setText(
            format_legend((text.replace(" ", "\N{NO-BREAK SPACE}"), colour) for text, colour in entries)
        )

    def _apply_theme(self) -> None:
        colours, small_font = theme.colours, QApplication.font()
        small_font.setPointSizeF(small_font.pointSizeF() * 0.88)
        self.x_axis.setHeight(QFontMetrics(small_font).height() + 4)
        for label in (self.x_label, self._legend):
            label.setFont(small_font)
        self.widget.setBackground(colours.surface)
        for axis in (self.x_axis, self.y_axis):
            axis.setTickFont(small_font)
            axis.setPen(colours.border)
            axis.setTickPen(colours.grid)
            axis.setTextPen(colours.muted)


class _PlotWidget(pg.PlotWidget):
    undo_zoom: Callable[[], Any]  # Replaced by a view that sets its own range.

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> Any:
        self.undo_zoom()
