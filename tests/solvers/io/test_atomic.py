import stat
import sys
from pathlib import Path

import pytest

from solvers.errors import InputError
from solvers.io.atomic import check_writable, write_atomically

OPERATIONS = [check_writable, lambda path: write_atomically(path, b"new")]


def test_write_leaves_no_temporary_file(tmp_path):
    check_writable(path := tmp_path / "路线.csv")
    assert not list(tmp_path.iterdir())
    write_atomically(path, b"old")
    write_atomically(path, b"new\n")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"new\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
@pytest.mark.parametrize(("is_private", "expected_mode"), [(False, 0o664), (True, 0o600)])
def test_write_keeps_mode_unless_private(tmp_path, is_private, expected_mode):
    (path := tmp_path / "a.json").touch()
    path.chmod(0o664)
    write_atomically(path, b"new", is_private)
    assert stat.S_IMODE(path.stat().st_mode) == expected_mode


@pytest.mark.parametrize("operation", OPERATIONS)
def test_reports_file_locked_by_another_program(tmp_path, monkeypatch, operation):
    (path := tmp_path / "routes.xlsx").write_bytes(b"old")

    def open_unless_locked(self, mode):
        if self.name == path.name:
            raise PermissionError(13, "Permission denied")
        return original_open(self, mode)

    original_open = Path.open
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_unless_locked)
        with pytest.raises(InputError, match="open in another program"):
            operation(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@pytest.mark.parametrize("operation", OPERATIONS)
def test_rejects_directory_as_target(tmp_path, operation):
    with pytest.raises(InputError, match="not a file"):
        operation(tmp_path)
