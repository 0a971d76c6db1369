"""The picture of a solution: the user's `draw_solution`, or else the default for the type of variables."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QStackedLayout

from gui.app.theme import theme
from gui.app.translation import tr
from gui.problems.custom.default_chart import DefaultChart
from gui.problems.custom.timed_function import TimedFunction
from gui.widgets.charts import Chart
from gui.widgets.problem_view import DisplayState
from solvers.problems.custom.instance import CustomInstance

PYQTGRAPH_DEFAULT_COLOUR = (200, 200, 200)  # Of lines and text. It is barely visible on white.


class Picture(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.setProperty("figure", True)
        self.setMinimumHeight(120)
        self.function = TimedFunction(self, "draw_solution")
        self.default_chart = DefaultChart()
        self.user_chart: Chart | None = None
        self._display = DisplayState()
        self._drawn_key: object = None  # Identifies what `user_chart` displays.
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.default_chart)
        self.function.retry_requested.connect(self._draw_display)

    @property
    def chart(self) -> Any:
        return self._stack.currentWidget()

    def show_instance(self, instance: CustomInstance) -> None:
        """Discard the user's plot, whose settings are those of other code or of another theme."""
        if instance is not self.function.instance:
            self.function.reset_state(instance)
        self._display = DisplayState()
        self._discard_user_chart()

    def show_display(self, display: DisplayState) -> None:
        self._display = display
        self._draw_display()

    def _draw_display(self) -> None:
        function, display = self.function, self._display
        step = display.explanation
        solution = step.after if step and step.after is not None else display.solution
        if solution is not None and function.is_callable:
            key = solution.x.tobytes(), display.colour
            if key != self._drawn_key and function.defer_call():
                return
            if key == self._drawn_key or self._call_user_function(solution.x.copy()):
                self._drawn_key = key
                self._stack.setCurrentIndex(1)
                return
        note = ""
        if function.error:
            note = tr("draw_solution failed.")
        elif function.is_slow and function.is_live:
            note = tr("draw_solution is slow, so it draws when the run ends.")
        declaration = function.instance and function.instance.known_declaration
        self._stack.setCurrentIndex(0)
        self.default_chart.show_display(declaration.variables if declaration else None, display, note)

    def _call_user_function(self, x: Any) -> bool:
        if self.user_chart is None:
            self.user_chart = Chart()
            self.user_chart.plot.showGrid(x=False, y=False)
            self.user_chart.x_axis.setHeight(None)  # Leave space for a label.
            for label in (self.user_chart.title, self.user_chart.x_label):
                label.hide()
            self._stack.addWidget(self.user_chart)
        plot = self.user_chart.plot
        plot.clear()
        plot.getViewBox().clear()
        self.function.call_function(x, plot)
        if self.function.is_callable:
            _apply_default_colours(plot, self._display.colour)
        else:
            self._discard_user_chart()  # It may hold invalid items.
        return self.function.is_callable

    def _discard_user_chart(self) -> None:
        if self.user_chart:
            self._stack.removeWidget(self.user_chart)
            self.user_chart.deleteLater()
        self.user_chart, self._drawn_key = None, None


def _apply_default_colours(plot: pg.PlotItem, line_colour: str) -> None:
    for item in plot.items:
        if isinstance(item, pg.PlotDataItem) and item.opts["pen"] == PYQTGRAPH_DEFAULT_COLOUR:
            item.setPen(line_colour, width=theme.scale_line(2))
        elif isinstance(item, pg.TextItem) and item.color == QColor(*PYQTGRAPH_DEFAULT_COLOUR):
            item.setColor(theme.colours.text)
