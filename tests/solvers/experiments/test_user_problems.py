import json
import subprocess
import sys

import pytest

import solvers
from solvers.cli import main
from solvers.errors import UntrustedCodeError
from solvers.experiments.running import estimate_seconds, open_executor
from tests.experiments import BINARY_PROBLEM

OPTIONS = "--algorithm annealing --set move=change,own --steps 30 --seeds 1 --threads 1 --json"
MOVE = """
print("loaded")

def apply_move(x, rng):
    x[x.argmax()] = 0
"""


@pytest.fixture
def problem_path(tmp_path):
    (path := tmp_path / "problem.py").write_text(
        f"open({str(tmp_path / 'marker')!r}, 'w').close()\n{BINARY_PROBLEM}{MOVE}"
    )
    return path


def create_move_sweep(instance):
    sweep = solvers.Sweep("move", ("change", "own"))
    plan = solvers.Plan(
        (instance,), (solvers.Entrant("annealing"),), (sweep,), 1, solvers.Budget(steps=30, threads=1)
    )
    return solvers.Experiment(plan)


def test_saved_code_runs_only_with_trust(problem_path, capsys):
    marker, saved = problem_path.with_name("marker"), problem_path.with_name("saved.json")
    command = [sys.executable, "-m", "gui.main", "compare", problem_path, *OPTIONS.split(), "--out", saved]
    change_run, own_run = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["runs"]
    assert change_run["cost"] > own_run["cost"] == 0
    marker.unlink()

    assert main(["compare", str(saved)]) == 0
    assert main(["compare", str(saved), "--seeds", "2"]) == 2
    out, err = capsys.readouterr()
    assert ("2 of 2 runs" in out, "2 of 4 runs" in out, "--trust" in err) == (True, True, True)
    experiment = solvers.open_experiment(saved)
    experiment.outcomes.popitem()
    assert estimate_seconds(experiment, None) is None
    with pytest.raises(UntrustedCodeError):
        solvers.run_experiment(experiment, None)
    assert not marker.exists()

    assert main(["compare", str(saved), "--seeds", "2", "--trust", "--json"]) == 0
    assert [run["status"] for run in json.loads(capsys.readouterr().out)["runs"]] == ["feasible"] * 4


@pytest.mark.filterwarnings("ignore:::distributed", "ignore::ResourceWarning")
def test_move_sweep_runs_on_cluster(problem_path, dask_cluster):
    experiment = create_move_sweep(solvers.load(problem_path))
    problem_path.unlink()
    with open_executor(experiment.plan, dask_cluster.address) as (executor, parallel_runs):
        solvers.run_experiment(experiment, executor, parallel_runs)
    change_result, own_result = experiment.results.values()
    assert change_result.cost > own_result.cost == 0
