"""Labels the Gantt chart's horizontal axis with a unit, clock times or dates."""

from gui.app.translation import tr
from gui.widgets.charts import Chart
from solvers.io.tables.time_notation import MINUTES_PER_DAY, TimeNotation
from solvers.problems.scheduling.time_scale import TimeScale
from solvers.ticks import compute_linear_ticks, list_multiples

SPACINGS_IN_MINUTES = (
    1 / 60,
    1 / 12,
    0.25,
    0.5,
    1,
    2,
    5,
    10,
    15,
    30,
    60,
    120,
    180,
    360,
    720,
    1440,
    2880,
    10_080,
)
MIN_TICK_PIXELS = {"clock": 80, "date": 95}


class TimeAxisLabels:
    """Keeps the ticks of `chart` at round clock times or dates as its range and size change."""

    def __init__(self, chart: Chart) -> None:
        self._axis, self._label, self._view_box = chart.x_axis, chart.x_label, chart.plot.getViewBox()
        self._scale = TimeScale()
        self.ticks: list[tuple[float, str]] = []  # Empty for numeric times, which the axis labels itself.
        self._view_box.sigXRangeChanged.connect(self._update_ticks)
        self._view_box.sigResized.connect(self._update_ticks)

    def set_scale(self, scale: TimeScale) -> None:
        self._scale, label = scale, tr("Time")
        if scale.has_origin:
            label = tr("Time, from {origin}", origin=scale.format_instant(0))
        elif scale.unit:
            label = tr("{column} ({unit})", column=label, unit=scale.get_unit_label())
        self._label.setText(label)
        self._update_ticks()

    def _update_ticks(self, *_: object) -> None:
        ticks = []
        if self._scale.has_origin:
            max_count = self._view_box.width() / MIN_TICK_PIXELS[self._scale.instant_notation.kind]
            low, high = self._view_box.viewRange()[0]
            ticks = compute_time_ticks(self._scale, low, high, max(max_count, 2))
        if ticks != self.ticks:
            self.ticks = ticks
            self._axis.setTicks([ticks] if ticks else None)


def compute_time_ticks(
    scale: TimeScale, low: float, high: float, max_count: float
) -> list[tuple[float, str]]:
    """Return at most about `max_count` instants from `low` to `high`, each with its label."""
    low, high = scale.instant_to_minutes(low), scale.instant_to_minutes(high)
    spacing = next((minutes for minutes in SPACINGS_IN_MINUTES if minutes * max_count >= high - low), None)
    if spacing is None:
        spacing = compute_linear_ticks(0, (high - low) / MINUTES_PER_DAY, max_count)[0] * MINUTES_PER_DAY
    return [
        (scale.minutes_to_instant(minutes), _format_tick(scale, minutes))
        for minutes in list_multiples(spacing, low, high)
    ]


def _format_tick(scale: TimeScale, minutes: float) -> str:
    """Among dates, label midnight with its date and any other tick with its time of day."""
    if scale.instant_notation.kind == "clock":
        return scale.format_instant(scale.minutes_to_instant(minutes))
    if clock := round(minutes, 6) % MINUTES_PER_DAY:
        pattern = "%I:%M %p" if "%p" in scale.instant_notation.pattern else "%H:%M"
        return TimeNotation("clock", pattern).format_value(clock)
    return scale.date_notation.format_value(minutes)
