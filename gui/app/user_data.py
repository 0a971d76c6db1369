"""The private directory for copies of the user's data that the window writes unprompted."""

import contextlib
import stat
from pathlib import Path

import platformdirs

from solvers.io.atomic import create_directory


def get_data_directory(name: str = "") -> Path:
    """Return a directory under the user's data, not the cache, which the system may clear."""
    return platformdirs.user_data_path("annealab", appauthor=False) / name


def create_private_directory(directory: Path) -> Path:
    """Create `directory`, a result of `get_data_directory`, with no access for other users."""
    for path in (get_data_directory(), directory):
        restrict_permissions(create_directory(path))
    return directory


def restrict_existing_data() -> None:
    """Make the data directory and its contents private. Version 0.2.0 wrote them with default permissions."""
    root = get_data_directory()
    restrict_permissions(root)
    for path in root.rglob("*"):
        if not path.is_symlink():
            restrict_permissions(path)


def restrict_permissions(path: Path) -> None:
    """Clear the group and other permission bits, if `path` exists and its file system has them."""
    with contextlib.suppress(OSError):
        path.chmod(path.stat().st_mode & stat.S_IRWXU)
