"""Atomic file writes."""

import contextlib
import functools
import os
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path

from solvers.errors import InputError
from solvers.text import Text


def write_atomically(path: str | Path, data: bytes, is_private: bool = False) -> None:
    """Replace `path` with `data`. A full disk or a killed process leaves the old file intact.

    With `is_private`, only the owner can ever read the file. Otherwise it keeps its permissions.
    """
    path = Path(path).resolve()
    opener = functools.partial(os.open, mode=0o600 if is_private else 0o666)
    with _reserve_temporary_path(path) as temporary_path:
        with open(temporary_path, "wb", opener=opener) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and not is_private:
            shutil.copymode(path, temporary_path)
        temporary_path.replace(path)


def check_writable(path: Path) -> None:
    """Raise the error that `write_atomically` would raise, without changing the file."""
    # Not tempfile, which on Windows retries for hours in a directory without write permission.
    with _reserve_temporary_path(path.resolve()) as temporary_path:
        temporary_path.touch()


def create_directory(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _create_write_error(path, error.strerror) from error
    return path


@contextlib.contextmanager
def _reserve_temporary_path(path: Path) -> Iterator[Path]:
    """Yield an unused path in the directory of `path`, and delete that file on exit."""
    temporary_path = path.parent / f".{uuid.uuid4().hex[:12]}.part"
    try:
        if path.exists():
            _check_replaceable(path)
        yield temporary_path
    except OSError as error:
        raise _create_write_error(path, error.strerror) from error
    finally:
        with contextlib.suppress(OSError):
            temporary_path.unlink()


def _check_replaceable(path: Path) -> None:
    """Reject a read-only or locked file. Windows cannot replace one, and other systems silently would."""
    if not path.is_file():
        raise _create_write_error(path, Text("it is not a file"))
    try:
        path.open("r+b").close()
    except PermissionError as error:
        raise _create_write_error(path, Text("it is write-protected, or open in another program")) from error


def _create_write_error(path: Path, cause: str | None) -> InputError:
    return InputError(Text("{file} cannot be written: {cause}.", file=path.name, cause=cause))
