"""Destinations for painted pages: a paged device, or a recording that is sent to one later."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QPagedPaintDevice, QPainter, QPicture

from solvers.errors import InputError
from solvers.text import Text


@dataclass(frozen=True)
class PageOutput:
    painter: QPainter
    width: int
    height: int
    start_page: Callable[[], object]


@contextlib.contextmanager
def open_device(device: QPagedPaintDevice) -> Iterator[PageOutput]:
    """Paint directly on `device`. A QPrinter truncates its file on entry, and submits its job on exit."""
    with QPainter(device) as painter:
        if not painter.isActive():
            raise InputError(Text("Cannot open the printer or output file. Select another one."))
        yield PageOutput(painter, device.width(), device.height(), device.newPage)


@contextlib.contextmanager
def record_pages(device: QPagedPaintDevice, pages: list[QPicture]) -> Iterator[PageOutput]:
    """Append pages of the size of `device` to `pages`, without opening `device`."""
    painter = QPainter()

    def start_page() -> None:
        if painter.isActive():
            painter.end()
        pages.append(QPicture())
        painter.begin(pages[-1])

    start_page()
    try:
        yield PageOutput(painter, device.width(), device.height(), start_page)
    finally:
        painter.end()


def replay_pages(device: QPagedPaintDevice, pages: Sequence[QPicture]) -> None:
    with open_device(device) as output:
        for index, page in enumerate(pages):
            if index:
                output.start_page()
            output.painter.drawPicture(0, 0, page)
