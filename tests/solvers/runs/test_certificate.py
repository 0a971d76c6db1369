import json

import pytest

import solvers
from solvers import cli
from solvers.cli.report import format_report
from solvers.runs.certificate import describe_bound, format_proved_gap


@pytest.mark.parametrize(
    ("gap", "percent"),
    [(0.007, "0.7"), (0.00701, "0.71"), (0.0123, "1.3"), (0.0999, "10"), (2.341, "235"), (1e-11, "0.001")],
)
def test_proved_gap_is_rounded_up(gap, percent):
    assert format_proved_gap(gap) == f"at most {percent}% above optimal"


def test_a_large_gap_is_stated_as_the_bound_alone():
    assert describe_bound(0.007, 1000) == "at most 0.7% above optimal"
    assert describe_bound(0.34, 19) == "the optimum is at least 19"


def test_attacking_queens_keep_their_json_status_and_are_reported_as_not_solved():
    result = solvers.solve(solvers.load("example:eight-queens"), "annealing", steps=1, threads=1)
    assert (result.cost > 0, result.to_json()["status"]) == (True, "feasible")
    assert "not solved" in format_report(result)
    assert "feasible" not in format_report(result)


def test_check_does_not_call_attacking_queens_valid(tmp_path, capsys):
    result = solvers.solve(solvers.load("example:eight-queens"), "annealing", steps=1, threads=1)
    (path := tmp_path / "result.json").write_text(json.dumps(result.to_json()))
    cli.main(["check", "example:eight-queens", str(path)])
    output = capsys.readouterr().out
    assert ("not solved" in output, "Valid" in output) == (True, False)
