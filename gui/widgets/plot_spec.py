"""A plot as data, independent of any widget, which the figure dialog edits and paints."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from gui.app.translation import tr, tr_data
from gui.widgets.axis_scale import AxisScale, Range
from solvers.experiments.figure import Axis, Caption, Figure, Shape


@dataclass(frozen=True)
class AxisSpec:
    label: str
    scale: AxisScale
    span: Range | None = None  # Values, not positions. With None, it fits the visible series.
    is_reversed: bool = False
    names: tuple[str, ...] = ()  # Category labels instead of numbers, at 0, 1, 2 and so on.


@dataclass(frozen=True)
class SeriesSpec:
    key: int  # The `series` of its shapes, which selects the colour and the line style.
    label: str
    is_visible: bool = True


@dataclass(frozen=True, eq=False)
class PlotSpec:
    """Text is translated. Shapes and captions hold values, even on a log axis."""

    title: str
    x: AxisSpec
    y: AxisSpec
    shapes: list[Shape]
    series: list[SeriesSpec]
    captions: list[Caption] = field(default_factory=list)
    note: str = ""
    has_legend: bool = True

    @classmethod
    def from_figure(cls, figure: Figure) -> Self:
        x, y = figure.x, figure.y
        return cls(
            tr(figure.title),
            _convert_axis(x),
            _convert_axis(y),
            [replace(shape, x=_to_values(x, shape.x), y=_to_values(y, shape.y)) for shape in figure.shapes],
            [SeriesSpec(key, tr(label)) for key, label in figure.legend],
            [
                Caption(float(_to_values(x, item.x)), float(_to_values(y, item.y)), tr_data(item.text))
                for item in figure.captions
            ],
            tr(figure.note),
        )

    @property
    def visible_shapes(self) -> list[Shape]:
        hidden_keys = {series.key for series in self.series if not series.is_visible}
        return [shape for shape in self.shapes if shape.series not in hidden_keys and len(shape.x)]


def _convert_axis(axis: Axis) -> AxisSpec:
    low, high = sorted(_to_values(axis, axis.span).tolist())
    scale = AxisScale(axis.is_log, is_percentage=axis.is_percentage)
    return AxisSpec(
        tr(axis.label), scale, (low, high), axis.span[0] > axis.span[1], tuple(map(tr, axis.names))
    )


def _to_values(axis: Axis, positions: np.typing.ArrayLike) -> np.ndarray:
    with np.errstate(over="ignore"):
        return np.power(10.0, positions) if axis.is_log else np.asarray(positions, float)
