"""Standard streams that may be closed, full or unable to encode a character."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Iterator
from typing import Any, TextIO


class GuardedStream:
    """A text stream that records its first write error in `error`, and discards all later output.

    A command therefore always finishes and writes its files, whichever library prints.
    """

    def __init__(self, stream: TextIO | None) -> None:
        """`stream` is None if the process started without it."""
        self._stream, self._is_closed = stream or io.StringIO(), stream is None
        self.error: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if self._is_closed:
            self.error = OSError(errno.EBADF, os.strerror(errno.EBADF))
        if not self.error:
            with self._record_error():
                self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        if not self.error:
            with self._record_error():
                self._stream.flush()

    @property
    def is_broken_pipe(self) -> bool:
        """Whether the reader closed the pipe, as `head` does. Windows reports that as EINVAL."""
        is_einval = self.error is not None and self.error.errno == errno.EINVAL
        return isinstance(self.error, BrokenPipeError) or (sys.platform == "win32" and is_einval)

    @contextlib.contextmanager
    def _record_error(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.error = error
            # Python flushes the buffer again at exit, and would exit with status 120 if that failed.
            with contextlib.suppress(OSError), open(os.devnull, "wb") as null_device:  # noqa: PTH123
                os.dup2(null_device.fileno(), self._stream.fileno())


@contextlib.contextmanager
def guard_standard_streams() -> Iterator[GuardedStream]:
    """Replace standard output and standard error with guarded streams, and yield the former."""
    _reserve_standard_descriptors()
    output, errors = GuardedStream(sys.stdout), GuardedStream(sys.stderr)
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
        try:
            yield output
        finally:
            errors.flush()


def _reserve_standard_descriptors() -> None:
    """Open the null device on each closed descriptor from 0 to 2.

    Otherwise the next file or pipe gets that number, and receives what C libraries and workers print.
    """
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
