"""A plot as plain shapes, which the window and the HTML report each render."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

PALETTE_SIZE = 8  # Series beyond these reuse the colours, with dashed lines.
type Range = tuple[float, float]
type ShapeKind = Literal["line", "area", "dots"]


@dataclass(frozen=True, eq=False)
class Shape:
    kind: ShapeKind  # A line breaks at NaN; an area is a polygon.
    series: int
    x: np.ndarray
    y: np.ndarray
    opacity: float = 1.0


@dataclass(frozen=True)
class Caption:
    x: float
    y: float
    text: str


@dataclass(frozen=True, eq=False)
class Axis:
    label: str
    span: Range
    is_log: bool = False  # Then `span` and all positions are logarithms.
    is_percentage: bool = False
    names: tuple[str, ...] = ()  # Category labels instead of numbers, at 0, 1, 2 and so on.


@dataclass(frozen=True, eq=False)
class Figure:
    title: str
    x: Axis
    y: Axis
    shapes: list[Shape]
    captions: list[Caption] = field(default_factory=list)
    legend: list[tuple[int, str]] = field(default_factory=list)  # (series, label)
    note: str = ""


def compute_span(values: np.ndarray, margin: float = 0.04) -> Range:
    finite = values[np.abs(values) < 1e150]
    if not len(finite):
        return 0.0, 1.0
    low, high = float(finite.min()), float(finite.max())
    padding = max(margin * (high - low), 1e-9 * abs(high)) if high > low else max(0.01 * abs(high), 0.5)
    return low - padding, high + padding
