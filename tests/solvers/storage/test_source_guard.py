import os
import sys
from pathlib import Path

import pytest

from solvers.api import InputError, export, load, save, solve
from solvers.cli import main

FILES = {
    "stops.csv": "name,x,y\nA,0,0\nB,3,0\nC,3,4\n",
    "orders.csv": "name,x,y,demand\nA,0,0,0\nB,3,0,1\nC,3,4,1\n",
    "matrix.csv": "0,1,2\n1,0,3\n2,3,0\n",
    "jobs.csv": "name,time\nA,1\nB,2\n",
    "points.tsp": "TYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
    "1 0 0\n2 3 0\n3 3 4\n",
}
SOURCES = [
    ("stops.csv", {}, "stops.csv"),
    ("jobs.csv", {}, "jobs.csv"),
    ("points.tsp", {}, "points.tsp"),
    ("stops.csv", {"start": "B", "closed": False}, "stops.csv"),
    ("stops.csv", {"matrix": "matrix.csv"}, "matrix.csv"),
    ("points.tsp", {"matrix": "matrix.csv"}, "matrix.csv"),
    ("orders.csv", {"matrix": "matrix.csv", "capacity": 2}, "matrix.csv"),
]


@pytest.fixture(autouse=True)
def source_files(tmp_path, monkeypatch):
    """Create FILES in the working directory, and check afterwards that they are intact."""
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        Path(name).write_text(content)
    yield
    assert {name: (tmp_path / name).read_text() for name in FILES} == FILES


def assert_refused(result, path):
    with pytest.raises(InputError, match="would be lost"):
        export(result, path)
    with pytest.raises(InputError, match="would be lost"):
        save(result.request.instance, path)


@pytest.mark.parametrize(("name", "options", "target"), SOURCES[:-1])
def test_export_and_save_refuse_sources(name, options, target):
    assert_refused(solve(load(name, **options), "exact", threads=1), target)


@pytest.mark.parametrize("command", ["solve", "compare"])
@pytest.mark.parametrize(("name", "options", "target"), [case for case in SOURCES if ".csv" in case[2]])
def test_commands_refuse_sources(capsys, command, name, options, target):
    arguments = [f"--with={key}={value}" for key, value in options.items()]
    assert main([command, name, *arguments, "--algorithm=annealing", "--steps=9", "--out", target]) == 2
    assert "would be lost" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Links need a privilege on Windows")
@pytest.mark.parametrize("source", ["stops.csv", "symbolic.csv"])
def test_every_spelling_is_refused_after_chdir(tmp_path, source):
    Path("symbolic.csv").symlink_to("stops.csv")
    Path("hard.csv").hardlink_to("stops.csv")
    Path("other").mkdir()
    result = solve(load(source), "exact", threads=1)
    os.chdir("other")
    for path in (
        tmp_path / "stops.csv",
        "../stops.csv",
        "../symbolic.csv",
        "../hard.csv",
        "no/../../stops.csv",
    ):
        assert_refused(result, path)
    for _ in range(2):  # The same name in another directory is no source, even once it exists.
        export(result, source)


def test_edited_instance_keeps_its_sources():
    assert_refused(solve(load("stops.csv").replace_fields(closed=False), "exact", threads=1), "stops.csv")


def test_only_save_may_replace_the_problem_file():
    save(load("stops.csv"), "problem.json")
    instance = load("problem.json")
    with pytest.raises(InputError, match="would be lost"):
        export(solve(instance, "exact", threads=1), "problem.json")
    save(instance.replace_fields(closed=False), "problem.json")
    assert not load("problem.json").closed


def test_saved_files_contain_no_source_path(tmp_path):
    instance = load("stops.csv", matrix="matrix.csv")
    save(instance, "problem.json")
    export(solve(instance, "exact", threads=1), "result.json")
    for name in ("problem.json", "result.json"):
        assert not any(text in Path(name).read_text() for text in (tmp_path.name, ".csv", "source_paths"))
