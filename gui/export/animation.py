"""A run's recorded frames as an animated GIF."""

import io
from collections.abc import Generator, Sequence

import numpy as np
from PIL import Image
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gui.app.theme import theme
from gui.export.figures import find_figures, flush_layouts, paint_figure
from gui.widgets.figure_buttons import WidgetRequest, send_request
from gui.widgets.problem_view import DisplayState, ProblemView

MAX_FRAMES = 100
MAX_COVERAGE_COLOURS = 8000  # The time of MAXCOVERAGE quantisation grows with the colour count.
MIN_FRAME_MS = 80
MIN_DURATION_MS = 3000
LAST_FRAME_MS = 2000


def sample_frames(frames: Sequence[tuple[DisplayState, str]]) -> list[tuple[DisplayState, str]]:
    """Return at most MAX_FRAMES evenly spaced frames, including the first and the last."""
    count = min(len(frames), MAX_FRAMES)
    return [frames[index] for index in np.linspace(0, len(frames) - 1, count).round().astype(int)]


def render_animation(view: ProblemView, frames: Sequence[tuple[DisplayState, str]]) -> Generator[Image.Image]:
    """Yield an image of each (display, caption) pair, at the view's current size and zoom."""
    send_request(view, WidgetRequest.REVEAL)
    flush_layouts()
    original_display, figure = view.display, find_figures(view)[0]
    caption_rect = QRect(0, figure.height(), figure.width(), view.fontMetrics().height() + 12)
    try:
        for display, caption in frames:
            view.show_display(display)
            image = QImage(caption_rect.width(), caption_rect.bottom() + 1, QImage.Format.Format_RGBX8888)
            with QPainter(image) as painter:
                paint_figure(figure, painter, as_vectors=False)
                painter.fillRect(caption_rect, QColor(theme.colours.window))
                painter.setPen(QColor(theme.colours.text))
                painter.drawText(caption_rect, Qt.AlignmentFlag.AlignCenter, caption)
            frame = Image.frombytes("RGB", (image.width(), image.height()), image.constBits(), "raw", "RGBX")
            has_few_colours = frame.getcolors(MAX_COVERAGE_COLOURS) is not None
            method = Image.Quantize.MAXCOVERAGE if has_few_colours else Image.Quantize.FASTOCTREE
            yield frame.quantize(method=method)
    finally:
        view.show_display(original_display)


def encode_gif(frames: list[Image.Image]) -> bytes:
    frame_ms = min(max(MIN_FRAME_MS, MIN_DURATION_MS // len(frames)), 500)
    data, durations = io.BytesIO(), [*[frame_ms] * (len(frames) - 1), LAST_FRAME_MS]
    frames[0].save(data, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return data.getvalue()
