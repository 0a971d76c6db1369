"""Renders a figure as SVG for the report, whose style sheet defines the colours."""

import html
import math
from collections.abc import Sequence

import numpy as np

from solvers.experiments.figure import PALETTE_SIZE, Axis, Figure, Shape
from solvers.ticks import compute_linear_ticks, compute_log_ticks, format_tick

WIDTH, HEIGHT = 860, 360
TOP, RIGHT, BOTTOM = 10, 20, 46
CHARACTER_WIDTH = 6.8
MAX_NAME_LENGTH = 62


def render_svg(figure: Figure) -> str:
    y_ticks = _compute_ticks(figure.y, 9)
    left = 34 + CHARACTER_WIDTH * max((len(text) for _, text in y_ticks), default=0)
    width, height = WIDTH - left - RIGHT, HEIGHT - TOP - BOTTOM

    def scale_x(x: float | np.ndarray) -> np.ndarray:
        return np.clip((x - figure.x.span[0]) / np.ptp(figure.x.span), -100, 100) * width

    def scale_y(y: float | np.ndarray) -> np.ndarray:
        return np.clip((figure.y.span[1] - y) / np.ptp(figure.y.span), -100, 100) * height

    labels, content = [], []
    for value, text in _compute_ticks(figure.x, width / 80):
        labels.append(_render_text(scale_x(value), height + 16, text, "middle"))
        if not figure.x.names:
            content.append(f'<path class="grid" d="M{scale_x(value):.1f} 0V{height}"/>')
    for value, text in y_ticks:
        labels.append(_render_text(-6, scale_y(value) + 4, text, "end"))
        if not figure.y.names:
            content.append(f'<path class="grid" d="M0 {scale_y(value):.1f}H{width:.1f}"/>')
    labels.append(_render_text(width / 2, height + 38, figure.x.label, "middle"))
    labels.append(
        f'<g transform="rotate(-90)">{_render_text(-height / 2, 14 - left, figure.y.label, "middle")}</g>'
    )
    shapes = sorted(figure.shapes, key=lambda shape: shape.kind != "area")  # Areas go below lines.
    content += [_render_shape(shape, scale_x(shape.x), scale_y(shape.y)) for shape in shapes if len(shape.x)]
    content += [
        _render_text(scale_x(caption.x), scale_y(caption.y) + 4, caption.text, "middle")
        for caption in figure.captions
    ]
    size = f'width="{width:.1f}" height="{height}"'
    return (
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{html.escape(figure.title)}">'
        f'<g transform="translate({left:.1f} {TOP})"><svg {size}>{"".join(content)}</svg>'
        f'<rect class="frame" {size}/>{"".join(labels)}</g></svg>'
    )


def get_series_class(series: int) -> str:
    return f"s{series % PALETTE_SIZE}" + (" dashed" if series >= PALETTE_SIZE else "")


def _compute_ticks(axis: Axis, max_count: float) -> Sequence[tuple[float, str]]:
    if axis.names:
        half = MAX_NAME_LENGTH // 2  # Both ends of a label distinguish it.
        names = [
            f"{name[:half]}…{name[1 - half :]}" if name[MAX_NAME_LENGTH:] else name for name in axis.names
        ]
        return list(enumerate(names))[:: math.ceil(len(names) / (2 * max_count))]
    if axis.is_log:
        powers = compute_log_ticks(*axis.span, max_count)
        return [(power, format_tick(10**power, 10**power / 50)) for power in powers]
    spacing, values = compute_linear_ticks(*axis.span, max_count)
    if axis.is_percentage:
        return [(value, format_tick(100 * value, 100 * spacing) + "%") for value in values]
    return [(value, format_tick(value, spacing)) for value in values]


def _render_text(x: float | np.ndarray, y: float | np.ndarray, text: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{html.escape(text)}</text>'


def _render_shape(shape: Shape, xs: np.ndarray, ys: np.ndarray) -> str:
    commands, is_pen_up = [], True
    for x, y in zip(xs, ys, strict=True):
        if not math.isnan(x + y):
            commands.append(
                f"M{x:.1f} {y:.1f}h0" if shape.kind == "dots" else f"{'LM'[is_pen_up]}{x:.1f} {y:.1f}"
            )
        is_pen_up = math.isnan(x + y)
    attributes = f'class="{shape.kind} {get_series_class(shape.series)}" opacity="{shape.opacity:.2f}"'
    return f'<path {attributes} d="{"".join(commands)}"/>'
