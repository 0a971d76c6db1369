"""Renders a figure, which is any widget whose Qt property "figure" is set, as a raster or vector image."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QMarginsF, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QGraphicsItem, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.charts import Chart

INCHES_PER_METRE = 1 / 0.0254


@dataclass(frozen=True)
class Drawing:
    """What is written to an image file."""

    size: QSize  # In the painter's coordinates, of which there are `dpi` to an inch.
    dpi: int
    paint: Callable[[QPainter], None]
    pixel_ratio: int = 1  # Raster pixels for each unit of those coordinates.


def find_figures(widget: QWidget) -> list[QWidget]:
    """Return the visible outermost figures in `widget`, sorted from left to right and then top to bottom."""
    if widget.property("figure"):
        return [widget]
    children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    visible_children = [child for child in children if not (child.isHidden() or child.size().isEmpty())]
    figures = [figure for child in visible_children for figure in find_figures(child)]
    return sorted(figures, key=lambda figure: ((corner := figure.mapTo(widget, QPoint())).x(), corner.y()))


def get_figure_title(figure: QWidget) -> str:
    names = [widget.accessibleName() for widget in (figure, *figure.findChildren(QWidget))]
    return next(filter(None, [figure.title.text() if isinstance(figure, Chart) else "", *names]), tr("Plot"))


def capture_widget(figure: QWidget) -> Drawing:
    """Return a drawing of `figure` as it is on screen."""
    return Drawing(figure.size(), figure.logicalDpiX(), functools.partial(paint_figure, figure), 2)


def render_image(drawing: Drawing) -> QImage:
    image = QImage(drawing.size * drawing.pixel_ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(drawing.pixel_ratio)
    with QPainter(image) as painter:
        drawing.paint(painter)
    dots_per_metre = round(drawing.dpi * drawing.pixel_ratio * INCHES_PER_METRE)
    image.setDotsPerMeterX(dots_per_metre)
    image.setDotsPerMeterY(dots_per_metre)
    return image


def render_png(drawing: Drawing) -> bytes:
    with open_buffer() as buffer:
        render_image(drawing).save(buffer, "PNG")  # type: ignore[call-overload]
    return read_buffer(buffer)


def render_svg(drawing: Drawing) -> bytes:
    from PySide6.QtSvg import QSvgGenerator

    with open_buffer() as buffer:
        generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default, SVG Tiny, cannot clip.
        generator.setOutputDevice(buffer)
        generator.setResolution(drawing.dpi)
        generator.setSize(drawing.size)
        generator.setViewBox(QRect(QPoint(), drawing.size))
        with QPainter(generator) as painter:
            drawing.paint(painter)
    # Qt copies control characters from names, although XML forbids them.
    return read_buffer(buffer).translate(None, bytes(set(range(32)) - set(b"\t\n\r")))


def render_pdf(drawing: Drawing) -> bytes:
    with open_buffer() as buffer:
        size = drawing.size.toSizeF() * (72 / drawing.dpi)
        page_size = QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
        writer = create_pdf_writer(buffer, page_size, 0, drawing.dpi)
        with QPainter(writer) as painter:
            drawing.paint(painter)
    return read_buffer(buffer)


WRITERS = {".png": render_png, ".svg": render_svg, ".pdf": render_pdf}


def create_pdf_writer(buffer: QBuffer, page_size: QPageSize, margin: float, dpi: int) -> QPdfWriter:
    """To paint a widget, use its `dpi`, so that text keeps its size. `margin` is in points."""
    writer = QPdfWriter(buffer)
    writer.setCreator("Annealab")
    writer.setResolution(dpi)
    writer.setPageSize(page_size)
    writer.setPageMargins(QMarginsF(margin, margin, margin, margin), writer.pageLayout().Unit.Point)
    return writer


def paint_figure(figure: QWidget, painter: QPainter, as_vectors: bool = True) -> None:
    painter.fillRect(figure.rect(), QColor(theme.colours.surface))
    with _disable_bitmap_caches(figure) if as_vectors else contextlib.nullcontext():
        # QGraphicsView.render is a different method.
        QWidget.render(figure, painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)


@contextlib.contextmanager
def open_buffer() -> Iterator[QBuffer]:
    """Open an in-memory buffer for Qt to write to, so that the file can be replaced atomically."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    yield buffer
    buffer.close()


def read_buffer(buffer: QBuffer) -> bytes:
    return bytes(buffer.data().data())


@contextlib.contextmanager
def _disable_bitmap_caches(figure: QWidget) -> Iterator[None]:
    """Disable the screen-resolution bitmap caches of backgrounds, points and contours."""
    views = [view for view in (figure, *figure.findChildren(QWidget)) if isinstance(view, pg.GraphicsView)]
    item_modes = {item: item.cacheMode() for view in views for item in view.scene().items()}
    scatter_items = [item for item in item_modes if isinstance(item, pg.ScatterPlotItem)]
    view_modes = {view: view.cacheMode() for view in views}
    for view in views:
        view.setCacheMode(view.CacheModeFlag.CacheNone)
    for item in item_modes:
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    for item in scatter_items:
        item.setExportMode(True, {"antialias": True})
    try:
        yield
    finally:
        for item in scatter_items:
            item.setExportMode(False)
        for item, mode in (item_modes | view_modes).items():
            item.setCacheMode(mode)


def flush_layouts() -> None:
    """Apply pending layout changes, before painting a newly created widget."""
    for _ in range(4):  # Each pass propagates a change to the parent layout.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


@contextlib.contextmanager
def show_offscreen(widget: QWidget, width: int, height: int) -> Iterator[None]:
    """Lay out a top-level `widget` offscreen for painting, and delete it on exit."""
    widget.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    widget.resize(width, height)
    widget.show()
    try:
        yield
    finally:
        widget.hide()
        widget.deleteLater()
