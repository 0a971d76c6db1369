"""Commands whose standard streams or output files cannot be written."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.cli import main
from tests.manual import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These tests need sh and /dev/full")

SOLVE = "solve stops.csv --algorithm exact"
COMPARE = "compare stops.csv --algorithm exact --seeds 2 --threads 1"


@pytest.fixture(autouse=True)
def input_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("stops.csv").write_text("name,x,y\nA,0,0\nB,3,0\nC,3,4\n")
    Path("order.json").write_text('{"order": [0, 1, 2]}')


def run_shell(line, **options):
    command = ["sh", "-c", f'exec "$0" -m solvers.cli {line}', sys.executable]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, text=True, **options)


@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"])
@pytest.mark.parametrize("line", ["--version", "solve --help", "list", "check stops.csv order.json"])
def test_unwritable_output_gives_one_message(line, redirection):
    process = run_shell(f"{line} {redirection}")
    assert (process.returncode, process.stderr.count("annealab: ")) == (3, 1)
    assert process.stderr.splitlines()[-1].startswith("annealab: Standard output cannot be written")


@pytest.mark.parametrize(
    ("redirection", "expected_status"),
    [(">&-", 3), (">/dev/full", 3), ("2>&-", 0), ("2>/dev/full", 0), ("<&- >&- 2>&-", 3)],
)
@pytest.mark.parametrize("line", [SOLVE, COMPARE])
def test_files_are_written_despite_unwritable_streams(line, redirection, expected_status):
    process = run_shell(f"{line} --json --out a.json {redirection}")
    assert (process.returncode, "Traceback" in process.stderr) == (expected_status, False)
    saved = json.loads(Path("a.json").read_text())
    assert saved.get("runs", [saved])[0]["cost"] == 12
    assert expected_status or json.loads(process.stdout) == saved


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full", ">&-"])
def test_bad_input_keeps_its_status(redirection):
    process = run_shell(f"solve missing.csv {redirection}")
    assert (process.returncode, process.stdout) == (2, "")


def test_broken_pipe_is_silent():
    read_descriptor, write_descriptor = os.pipe()
    os.close(read_descriptor)
    with os.fdopen(write_descriptor, "wb") as pipe:
        process = run_shell("list", stdout=pipe)
    assert (process.returncode, process.stderr) == (141, "")


@pytest.mark.parametrize("line", [SOLVE, COMPARE])
def test_full_disk_loses_no_other_output(line, capsys, monkeypatch, one_thread):
    def sync_unless_full(descriptor):
        if Path(f"/proc/self/fd/{descriptor}").readlink().parent.name == "full":
            raise OSError(errno.ENOSPC, "No space left on device")

    Path("full").mkdir()
    Path("full/a.json").write_text("old")
    monkeypatch.setattr(os, "fsync", sync_unless_full)
    assert main(f"{line} --out full/a.json --out b.csv".split()) == 3
    output, errors = capsys.readouterr()
    assert errors.count("annealab: ") == errors.count("a.json cannot be written: No space left") == 1
    assert [path.read_text() for path in Path("full").iterdir()] == ["old"]
    assert Path("b.csv").stat().st_size
    assert json.loads(output.splitlines()[-1])


def test_system_error_gives_one_message(capsys, monkeypatch):
    def raise_disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("solvers.runs.runner.run_request", raise_disk_full)
    assert main(SOLVE.split()) == 3
    assert capsys.readouterr().err.endswith("No space left on device\n")
