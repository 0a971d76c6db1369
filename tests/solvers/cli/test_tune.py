import json

import pytest

import solvers
from solvers.cli import main

SEARCH = ["tune", "example:twenty-cities", "--algorithm", "annealing", "--set", "first_temperature=0.1:10000"]
BUDGET = ["--steps", "300", "--runs", "12", "--seeds", "4"]
pytestmark = pytest.mark.usefixtures("one_thread")


def test_json_has_the_best_parameters_and_the_preset_serves_other_commands(capsys):
    assert main([*SEARCH, *BUDGET, "--set", "move=swap", "--json", "--save-preset", "My best"]) == 0
    tuned = json.loads(capsys.readouterr().out)
    assert tuned["complete"] and len(tuned["runs"]) == 12 + 2 * 4
    assert 0.1 <= tuned["parameters"]["first_temperature"] <= 10_000
    assert tuned["parameters"]["move"] == tuned["default_parameters"]["move"] == "swap"
    common = [
        "example:ten-cities",
        "--algorithm",
        "annealing",
        "--preset",
        "my best",
        "--steps",
        "99",
        "--json",
    ]
    assert main(["solve", *common]) == 0
    assert json.loads(capsys.readouterr().out)["parameters"] == tuned["parameters"]
    assert main(["compare", *common, "--seeds", "1"]) == 0
    assert json.loads(capsys.readouterr().out)["runs"][0]["parameters"] == tuned["parameters"]


def test_saved_tuning_resumes_with_more_runs_and_never_loses_any(tmp_path, capsys):
    path = str(tmp_path / "tuning.json")
    assert main([*SEARCH, *BUDGET, "--out", path]) == 0
    assert "The winner is Initial temperature" in capsys.readouterr().out
    first_trials = solvers.open_tuning(path).trials
    for change in (["--runs", "10"], ["--steps", "500"], ["--set", "move=swap"]):
        assert main(["tune", path, *change, "--out", path]) == 2
    assert main(["tune", path, "--runs", "20", "--out", path]) == 0
    resumed = solvers.open_tuning(path)
    assert resumed.trials[: len(first_trials)] == first_trials and len(resumed.runs) == 28


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (SEARCH[:2], "--algorithm"),
        ([*SEARCH, "--out", "tuning.csv"], "saved as .json"),
        ([*SEARCH, "--save-preset", "textbook"], "built-in preset"),
        ([*SEARCH, "--runs", "1"], "runs must be at least 2"),
    ],
)
def test_bad_input_is_refused_before_any_run(arguments, message, capsys):
    assert main(arguments) == 2
    assert message in capsys.readouterr().err


def test_saved_code_runs_only_with_trust(tmp_path, capsys):
    marker, source, path = tmp_path / "marker", tmp_path / "problem.py", str(tmp_path / "tuning.json")
    source.write_text(
        f"from solvers import Binary\nopen({str(marker)!r}, 'w').close()\nvariables = Binary(9)\n"
        "def compute_cost(x):\n    return abs(x.sum() - 4)\n"
    )
    assert main(["tune", str(source), *SEARCH[2:], *BUDGET, "--out", path]) == 0
    marker.unlink()
    assert main(["tune", path]) == 0
    assert main(["tune", path, "--runs", "14"]) == 2
    assert "--trust" in capsys.readouterr().err and not marker.exists()
    assert main(["tune", path, "--runs", "14", "--trust"]) == 0


def test_cluster_gives_the_result_of_local_workers(dask_cluster):
    instance, settings = solvers.load("example:twenty-cities"), {"first_temperature": (0.1, 1e4)}
    local, remote = (
        solvers.tune(instance, "annealing", settings, cluster=address, steps=300, runs=6, seeds=4, threads=1)
        for address in (None, dask_cluster.address)
    )
    assert (remote.parameters, remote.test) == (local.parameters, local.test)
