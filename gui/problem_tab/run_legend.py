"""The legend under the plots, which names each overlaid run."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.charts import format_legend
from gui.widgets.common import create_column, create_label, create_surface
from gui.widgets.history_chart import Trace
from gui.widgets.maximiser import keep_when_maximised

MAX_HEIGHT_FRACTION = 0.28  # Of the panel. A longer legend scrolls.
MARGIN = 8
FONT_FACTOR = 0.88  # As in a chart's own legend.


class RunLegend(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Legend"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_when_maximised(self)
        self.label = create_label(wrap=True)
        self.label.setTextFormat(Qt.TextFormat.RichText)
        self.label.setMinimumWidth(1)
        self.setWidget(create_surface(create_column(self.label, margins=(MARGIN, 2, MARGIN, 2))))
        self._entries: list[tuple[str, str]] = []

    @property
    def used_height(self) -> int:
        return self.maximumHeight() if self._entries else 0

    def show_traces(self, traces: Sequence[Trace]) -> None:
        ordered_traces = sorted(traces, key=lambda trace: trace.series)
        self._entries = [
            (trace.name, theme.colours.get_series_colour(trace.series)) for trace in ordered_traces
        ]
        self.setVisible(bool(traces))

    def fit_height(self, panel_width: int, panel_height: int) -> None:
        """Break lines between entries, and inside one only if it is wider than the panel."""
        font = QApplication.font()
        font.setPointSizeF(FONT_FACTOR * font.pointSizeF())
        self.label.setFont(font)
        metrics, width = self.label.fontMetrics(), panel_width - 2 * MARGIN
        lines: list[list[tuple[str, str]]] = []
        for entry in self._entries:
            texts = [text for text, _ in (*lines[-1], entry)] if lines else []
            if texts and sum(metrics.horizontalAdvance(f"■ {text}   ") for text in texts) < width:
                lines[-1].append(entry)
            else:
                lines.append([entry])
        self.label.setText("<br>".join(map(format_legend, lines)))
        max_height = max(round(MAX_HEIGHT_FRACTION * panel_height), 2 * metrics.lineSpacing() + 4)
        self.setFixedHeight(min(max(self.label.heightForWidth(width), 0) + 4, max_height))
