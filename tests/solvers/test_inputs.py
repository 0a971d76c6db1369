"""Each input case gives its expected result through Python and through the command line."""

import json
import re

import pytest

import solvers
from solvers.cli import main
from tests.input_cases import CASES, INPUT_DIRECTORY

SOLVED = pytest.mark.parametrize("case", [case for case in CASES if not case.question], ids=str)
REJECTED = pytest.mark.parametrize("case", [case for case in CASES if case.question], ids=str)


def build_arguments(case):
    options = [f"--with={key}={value}" for key, value in case.resolved_options.items()]
    return ["solve", str(case.path), *options, "--json", "--steps", "2000", "--threads", "1"]


def assert_expected_result(case, result):
    assert result["problem"] == case.problem
    assert result["cost"] is not None
    assert case.cost is None or result["cost"] == pytest.approx(case.cost, rel=5e-5)


@SOLVED
def test_python_gives_the_expected_result(case):
    loaded = solvers.open_instance(case.path, options=case.resolved_options)
    assert_expected_result(case, solvers.solve(loaded.instance, steps=2000, threads=1).to_json())
    assert not case.names or loaded.instance.locations.names == case.names
    assert re.search(case.warning, "\n".join(loaded.notes))


@SOLVED
def test_command_line_gives_the_expected_result(case, capsys):
    assert main(build_arguments(case)) == 0
    output, errors = capsys.readouterr()
    assert_expected_result(case, json.loads(output))
    assert re.search(case.warning, errors)


@REJECTED
def test_python_raises_the_question(case):
    with pytest.raises(solvers.InputError) as error:
        solvers.load(case.path, **case.resolved_options)
    assert re.search(case.question, error.value.text.removeprefix(str(case.path)))


@REJECTED
def test_command_line_prints_the_question(case, capsys):
    assert main(build_arguments(case)) == 2
    output, errors = capsys.readouterr()
    assert output == ""
    assert re.search(case.question, errors.replace(str(case.path), ""))


def test_unlabelled_matrix_follows_the_row_order_and_not_the_ids():
    instance = solvers.load(INPUT_DIRECTORY / "ids_places.csv", matrix=INPUT_DIRECTORY / "ids_matrix.csv")
    assert "".join(solvers.solve(instance).to_json()["solution"]["names"]) in ("ABCD", "ADCB")


def test_stray_coordinate_is_named_in_the_result():
    assert re.search(r"\bC\b", solvers.solve(solvers.load(INPUT_DIRECTORY / "stray_coordinate.csv")).message)


def test_exported_problem_keeps_its_missing_edges(tmp_path, capsys):
    case = next(case for case in CASES if case.file_name == "one_way_stops.csv")
    assert main([*build_arguments(case), "--out", str(tmp_path / "x.vrp")]) == 0
    (tmp_path / "x.sol").write_text("Route #1: 2 1\n")
    capsys.readouterr()
    assert main(["check", str(tmp_path / "x.vrp"), str(tmp_path / "x.sol")]) == 1
    assert "no road" in capsys.readouterr().err.lower()
